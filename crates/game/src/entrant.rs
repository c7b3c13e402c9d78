//! The player in a seat.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::setup::SetupError;

/// How much of a match a player is shown, besides its own field and queue.
///
/// ```
/// use tumi_game::SeatSight;
///
/// assert_eq!("no-rules".parse::<SeatSight>()?, SeatSight::NoRules);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SeatSight {
    /// Everything that a person at the controls could see.
    #[default]
    Full,
    /// All that, but the usual preset in place of the rules, and a list of the legal moves.
    NoRules,
    /// What the mirrored arguments hold, and nothing from the context extension.
    Arguments,
    /// No enemy, no nuisance or garbage, and no context.
    Blank,
}

impl FromStr for SeatSight {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        match text {
            "full" => Ok(Self::Full),
            "no-rules" => Ok(Self::NoRules),
            "arguments" => Ok(Self::Arguments),
            "blank" => Ok(Self::Blank),
            _ => Err(SetupError::new("give full, no-rules, arguments or blank")),
        }
    }
}

/// A player.
///
/// ```
/// use tumi_game::{Entrant, SeatSight};
///
/// assert_eq!(Entrant::new("beam").with_sight(SeatSight::Blank).sight, SeatSight::Blank);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entrant {
    /// Its AI spec.
    pub ai: String,
    /// What it is shown.
    #[serde(default)]
    pub sight: SeatSight,
    /// The least frames that each of its moves takes, without chains, clears and garbage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace: Option<u16>,
}

impl Entrant {
    /// What a person has in place of an AI spec.
    pub const PERSON: &str = "person";

    /// The AI of this spec, with full sight.
    pub fn new(ai: impl ToString) -> Self {
        Self { ai: ai.to_string(), sight: SeatSight::Full, pace: None }
    }

    /// The same AI with another sight.
    #[must_use]
    pub fn with_sight(self, sight: SeatSight) -> Self {
        Self { sight, ..self }
    }

    /// The same AI at another pace.
    #[must_use]
    pub fn with_pace(self, pace: Option<u16>) -> Self {
        Self { pace, ..self }
    }
}
