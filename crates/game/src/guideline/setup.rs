//! The setups of guideline games.

use serde::{Deserialize, Serialize};
use tumi_rules::guideline::{Dealer, Holes, Queue, Rules};
use tumi_rules::rng::Rng;
use tumi_rules::tetromino::{Piece, Script};

use super::referee::GuidelineReferee;
use super::seat::{Seat, Supply};
use crate::pieces::Pieces;
use crate::rain::Rain;
use crate::setup::{MATCH_TURNS, MatchOptions, SetupError, as_spec, check_move_limit, check_range};

/// Guideline rules, which a record or a log keeps as their spec.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StoredRules(#[serde(with = "as_spec")] pub Rules);

/// A guideline game for one player.
///
/// ```
/// use tumi_game::{GuidelineScript, Setup};
/// use tumi_rules::guideline::Rules;
///
/// let setup = Setup::GuidelineScript(GuidelineScript::seeded(Rules::PPT, 1, 100));
/// assert_eq!(setup.seats(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuidelineScript {
    /// What to call the script: its file or its seed.
    pub name: String,
    /// The game ends when they run out, with any piece still in hold.
    pub pieces: Pieces,
    /// The rules.
    pub rules: StoredRules,
    /// If given, the game ends after this many locks, and any further pieces are only previews.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_moves: Option<u32>,
    /// Garbage that comes with no enemy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rain: Option<Rain>,
    /// What fixes the rain's holes. Without it the pieces do, so they must all be dealt at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed_of_holes: Option<u64>,
}

/// A guideline match game.
///
/// ```
/// use tumi_game::{GuidelineVersus, Setup};
/// use tumi_rules::guideline::Rules;
///
/// let game = GuidelineVersus { max_turns: 200, ..GuidelineVersus::new(Rules::PPT, 1) };
/// Setup::GuidelineVersus(game).check()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuidelineVersus {
    /// Fixes each seat's pieces and garbage holes.
    pub seed: u64,
    /// The rules.
    pub rules: StoredRules,
    /// The game is a draw when a player has placed this many pieces.
    pub max_turns: u32,
}

impl StoredRules {
    /// The rules of a spec, or else the usual ones, with `visible` pieces in sight if that is given.
    pub fn new(spec: Option<&str>, visible: Option<usize>) -> Result<Self, SetupError> {
        let rules = spec.map(str::parse::<Rules>).transpose();
        let mut rules = rules.map_err(|error| SetupError::new(error.cause))?.unwrap_or_default();
        if let Some(visible) = visible {
            check_range(
                "the number of visible pieces",
                visible as u64,
                1..=Queue::CAPACITY as u64,
            )?;
            rules.previews = visible as u8 - 1;
        }
        Ok(Self(rules))
    }
}

impl GuidelineScript {
    /// A game of `moves` locks on the pieces that `rules` deal for `seed`.
    pub fn seeded(rules: Rules, seed: u64, moves: u32) -> Self {
        // With pieces to spare for hold and the previews, the end does not show.
        let count = (moves as usize + 1 + usize::from(rules.previews)).min(Script::MAX_PIECES);
        Self {
            name: format!("seed {seed}"),
            pieces: Pieces::Seeded { seed, count, randomizer: Some(rules.randomizer) },
            rules: StoredRules(rules),
            max_moves: Some(moves),
            rain: None,
            seed_of_holes: None,
        }
    }

    pub(crate) fn start(&self) -> Result<GuidelineReferee, SetupError> {
        let rules = self.rules.0;
        let mix = |seed, piece: &Piece| Rng::stream(seed, piece.id().into()).next_u64();
        let (supply, count, seed_of_pieces) = match self.pieces {
            Pieces::Seeded { seed, count, randomizer: Some(randomizer) }
                if (self.rain.is_none() || self.seed_of_holes.is_some())
                    && randomizer == rules.randomizer =>
            {
                (Supply::Dealt(Dealer::new(randomizer, seed).take(count)), count, 0)
            }
            _ => {
                let script = self.pieces.script()?;
                let pieces = script.pieces();
                (
                    Supply::Given(pieces.iter().copied().collect()),
                    pieces.len(),
                    pieces.iter().fold(0, mix),
                )
            }
        };
        let max_moves = self.max_moves.unwrap_or(count as u32);
        check_move_limit(max_moves)?;
        let holes = Holes::new(self.seed_of_holes.unwrap_or(seed_of_pieces), 0, &rules);
        let seat = Seat::new(&rules, supply, holes, self.rain);
        Ok(GuidelineReferee::new(rules, vec![seat], max_moves))
    }

    pub(crate) fn title(&self) -> String {
        let rain = self.rain.map(|rain| format!(", rain {rain}")).unwrap_or_default();
        format!("Guideline script ({}), {}{rain}", self.rules.0, self.name)
    }

    pub(crate) fn seed_mut(&mut self) -> Option<&mut u64> {
        None
    }
}

impl GuidelineVersus {
    /// A game of at most 1,000 turns under `rules`.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self { seed, rules: StoredRules(rules), max_turns: MATCH_TURNS }
    }

    pub(crate) fn with_options(options: &MatchOptions) -> Result<Self, SetupError> {
        let usual = Self::new(StoredRules::new(options.rules.as_deref(), options.visible)?.0, 0);
        Ok(Self { max_turns: options.max_turns.unwrap_or(usual.max_turns), ..usual })
    }

    pub(crate) fn start(&self) -> Result<GuidelineReferee, SetupError> {
        let rules = self.rules.0;
        check_move_limit(self.max_turns)?;
        let seat = |seat: u64| {
            // Streams 0 and 1 of the seed are the holes.
            let dealer = Dealer::new(rules.randomizer, Rng::stream(self.seed, 2 + seat).next_u64());
            let holes = Holes::new(self.seed, seat, &rules);
            Seat::new(&rules, Supply::Dealt(dealer.take(usize::MAX)), holes, None)
        };
        Ok(GuidelineReferee::new(rules, vec![seat(0), seat(1)], self.max_turns))
    }

    pub(crate) fn title(&self) -> String {
        format!("Guideline versus ({}), seed {}", self.rules.0, self.seed)
    }

    pub(crate) fn seed_mut(&mut self) -> Option<&mut u64> {
        Some(&mut self.seed)
    }
}
