//! What the setups of all games share.

use std::ops::RangeInclusive;

use thiserror::Error;

/// The most moves that one player makes in a game.
pub const MAX_MOVES: u32 = 1_000_000;
/// After this many turns a match game is a draw, unless its setup says otherwise.
pub(crate) const MATCH_TURNS: u32 = 1000;

/// How a match game differs from the usual one. What is not given keeps the game's default.
///
/// ```
/// use tumi_game::{GameKind, MatchOptions};
///
/// let mut options = MatchOptions::default();
/// options.max_turns = Some(100);
/// assert_eq!(GameKind::Tetrix.versus(&options)?.seats(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchOptions {
    /// The spec of the rules. It cannot name a file.
    pub rules: Option<String>,
    /// How many pairs or pieces each player sees, the one being placed included.
    pub visible: Option<usize>,
    /// The game is a draw after this many turns.
    pub max_turns: Option<u32>,
    /// Puyo: how many colours the queue deals.
    pub colors: Option<usize>,
    /// Puyo: the second at which margin time starts.
    pub margin_seconds: Option<u32>,
}

/// Why a game cannot be played as it was set up.
///
/// ```
/// use tumi_game::{PuyoSolo, Setup};
///
/// assert!(Setup::PuyoSolo(PuyoSolo::new(70_000)).check().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct SetupError(String);

impl SetupError {
    /// An error with this message.
    pub fn new(message: impl ToString) -> Self {
        Self(message.to_string())
    }
}

/// Keeps a game's rules in a setup as their spec: `#[serde(with = "as_spec")]`.
pub mod as_spec {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use tumi_rules::spec::RulesSpec;

    /// Writes a spec that keeps its meaning if a preset is corrected.
    pub fn serialize<S: Serializer>(rules: &impl RulesSpec, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&rules.to_stored())
    }

    /// Reads such a spec.
    pub fn deserialize<'de, R: RulesSpec, D: Deserializer<'de>>(from: D) -> Result<R, D::Error> {
        R::from_stored(&String::deserialize(from)?).map_err(|error| D::Error::custom(error.cause))
    }
}

/// Refuses a `value` outside `allowed`.
#[doc(hidden)]
pub fn check_range(what: &str, value: u64, allowed: RangeInclusive<u64>) -> Result<(), SetupError> {
    if allowed.contains(&value) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    Err(SetupError(format!("{what} must be from {least} to {most}, not {value}")))
}

pub(crate) fn check_move_limit(limit: u32) -> Result<(), SetupError> {
    check_range("the move limit", limit.into(), 1..=MAX_MOVES.into())
}
