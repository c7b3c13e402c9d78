//! Everything that fixes a game, apart from its players.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use tumi_rules::puyo::MarginTime;

use crate::GameKind;

/// After this many turns a match game is a draw.
const MATCH_TURNS: u32 = 1000;

/// A game to be played. The same setup and the same moves always give the same result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Setup {
    /// One Puyo player builds one chain.
    PuyoSolo(PuyoSolo),
    /// Two Puyo players on the frame clock.
    PuyoVersus(PuyoVersus),
    /// One tetrix player follows a script.
    TetrixScript(TetrixScript),
    /// Two tetrix players take turns.
    TetrixVersus(TetrixVersus),
}

/// A game of the solo benchmark.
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
}

/// A Puyo match game.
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
}

/// A scripted game of tetrix.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TetrixScript {
    /// What to call the script: its file or its seed.
    pub name: String,
    /// The pieces, as a script file has them.
    pub pieces: String,
    /// How many pieces the player sees, the falling one included.
    pub visible: usize,
}

/// A tetrix match game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TetrixVersus {
    /// Fixes the pieces, and each seat's garbage.
    pub seed: u64,
    /// How many pieces each player sees, the falling one included.
    pub visible: usize,
    /// The game is a draw when both players have placed this many pieces.
    pub max_turns: u32,
}

impl PuyoSolo {
    /// The benchmark's own settings: 4 colours, 2 pairs visible, 50 pairs, 80,000 points.
    pub const fn new(seed: u64) -> Self {
        Self { seed, colors: 4, visible: 2, max_moves: 50, target: 80_000 }
    }
}

impl PuyoVersus {
    /// The usual settings: 4 colours, 3 pairs visible, 1,000 turns, margin time at 96 seconds.
    pub fn new(seed: u64) -> Self {
        let margin_frame = MarginTime::default().start_frame;
        Self { seed, colors: 4, visible: 3, max_turns: MATCH_TURNS, margin_frame }
    }
}

impl TetrixVersus {
    /// The usual settings: one preview, 1,000 turns.
    pub const fn new(seed: u64) -> Self {
        Self { seed, visible: 2, max_turns: MATCH_TURNS }
    }
}

impl Setup {
    /// The most moves that one player makes in a game.
    pub const MAX_MOVES: u32 = 1_000_000;

    /// Which game this is.
    pub fn game(&self) -> GameKind {
        match self {
            Self::PuyoSolo(_) | Self::PuyoVersus(_) => GameKind::Puyo,
            Self::TetrixScript(_) | Self::TetrixVersus(_) => GameKind::Tetrix,
        }
    }

    /// How many players it takes.
    pub fn seats(&self) -> usize {
        match self {
            Self::PuyoSolo(_) | Self::TetrixScript(_) => 1,
            Self::PuyoVersus(_) | Self::TetrixVersus(_) => 2,
        }
    }
}

/// Why a game cannot be played as it was set up.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct SetupError(String);

impl SetupError {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self(message.to_string())
    }
}

/// Refuses a `value` outside `allowed`.
pub(crate) fn check_range(
    what: &str,
    value: u64,
    allowed: RangeInclusive<u64>,
) -> Result<(), SetupError> {
    if allowed.contains(&value) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    Err(SetupError(format!("{what} must be from {least} to {most}, not {value}")))
}
