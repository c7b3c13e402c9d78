//! What fixes a game of Puyo.

use serde::{Deserialize, Serialize};
use tumi_rules::puyo::{MarginTime, Rules, frames};

use crate::rain::Rain;
use crate::setup::{MATCH_TURNS, MatchOptions, SetupError, as_spec};

/// A game of the solo benchmark.
///
/// ```
/// use tumi_game::{PuyoSolo, Setup};
///
/// Setup::PuyoSolo(PuyoSolo { max_moves: 60, target: 130_000, ..PuyoSolo::new(1) }).check()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuyoSolo {
    /// The eSports queue, 0 to 65,535.
    pub seed: u64,
    /// How many colours the queue deals, 3 to 5.
    pub colors: usize,
    /// How many pairs the player sees, the one being placed included.
    pub visible: usize,
    /// The game ends after this many pairs.
    pub max_moves: u32,
    /// The game ends at the first chain of this many points.
    pub target: u32,
    /// The rules. Their colours are those of the queue, whatever is set here.
    #[serde(with = "as_spec", default, skip_serializing_if = "is_tsu")]
    pub rules: Rules,
    /// Nuisance that comes with no enemy to send it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rain: Option<Rain>,
}

/// A Puyo match game.
///
/// ```
/// use tumi_game::{PuyoVersus, Setup};
///
/// Setup::PuyoVersus(PuyoVersus { rules: "tsu,pop=3".parse()?, ..PuyoVersus::new(1) }).check()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuyoVersus {
    /// The eSports queue, 0 to 65,535. It also fixes each seat's nuisance columns.
    pub seed: u64,
    /// How many colours the queue deals, 3 to 5.
    pub colors: usize,
    /// How many pairs each player sees, the one being placed included.
    pub visible: usize,
    /// The game is a draw when a player has placed this many pairs.
    pub max_turns: u32,
    /// The frame at which margin time starts.
    pub margin_frame: u32,
    /// The rules. Their colours are those of the queue, whatever is set here.
    #[serde(with = "as_spec", default, skip_serializing_if = "is_tsu")]
    pub rules: Rules,
}

fn is_tsu(rules: &Rules) -> bool {
    *rules == Rules::TSU
}

/// The end of a title, which names any rules but Tsu.
pub(super) fn rules_in_title(rules: &Rules) -> String {
    if is_tsu(rules) { String::new() } else { format!(", rules {rules}") }
}

impl PuyoSolo {
    /// The benchmark's own settings: 4 colours, 2 pairs visible, 50 pairs, 80,000 points.
    pub const fn new(seed: u64) -> Self {
        Self {
            seed,
            colors: 4,
            visible: 2,
            max_moves: 50,
            target: 80_000,
            rules: Rules::TSU,
            rain: None,
        }
    }

    /// Whether the moves alone tell the game, as they must in a simulator's link.
    pub fn is_plain_tsu(&self) -> bool {
        is_tsu(&self.rules) && self.rain.is_none()
    }
}

impl PuyoVersus {
    /// The usual settings: 4 colours, 3 pairs visible, 1,000 turns, margin time at 96 seconds.
    pub fn new(seed: u64) -> Self {
        let margin_frame = MarginTime::default().start_frame;
        Self {
            seed,
            colors: 4,
            visible: 3,
            max_turns: MATCH_TURNS,
            margin_frame,
            rules: Rules::TSU,
        }
    }

    pub(crate) fn with_options(options: &MatchOptions) -> Result<Self, SetupError> {
        let usual = Self::new(0);
        let to_frames = |seconds: u32| seconds.saturating_mul(frames::PER_SECOND);
        let rules = options.rules.as_deref().map(str::parse::<Rules>).transpose();
        Ok(Self {
            rules: rules.map_err(|error| SetupError::new(error.cause))?.unwrap_or(usual.rules),
            colors: options.colors.unwrap_or(usual.colors),
            visible: options.visible.unwrap_or(usual.visible),
            max_turns: options.max_turns.unwrap_or(usual.max_turns),
            margin_frame: options.margin_seconds.map_or(usual.margin_frame, to_frames),
            ..usual
        })
    }
}
