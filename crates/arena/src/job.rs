//! A setup with its players.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Setup, SetupError};

/// How much of a match a player is shown, besides its own field and queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sight {
    /// Everything that a person at the controls could see.
    #[default]
    Full,
    /// What the mirrored arguments hold, and nothing from the context extension.
    Arguments,
    /// No enemy, no nuisance or garbage, and no context.
    Blank,
}

impl FromStr for Sight {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        match text {
            "full" => Ok(Self::Full),
            "arguments" => Ok(Self::Arguments),
            "blank" => Ok(Self::Blank),
            _ => Err(SetupError::new("give full, arguments or blank")),
        }
    }
}

/// A player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entrant {
    /// Its AI spec.
    pub ai: String,
    /// What it is shown.
    #[serde(default)]
    pub sight: Sight,
}

impl Entrant {
    /// The AI of this spec, with full sight.
    pub fn new(ai: impl ToString) -> Self {
        Self { ai: ai.to_string(), sight: Sight::Full }
    }

    /// The same AI with another sight.
    #[must_use]
    pub fn with_sight(self, sight: Sight) -> Self {
        Self { sight, ..self }
    }
}

/// One game of a run. It depends on no other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Job {
    /// The game.
    pub setup: Setup,
    /// The player in each seat.
    pub players: Vec<Entrant>,
    /// Whether the record gets each move's ranked candidates and plan.
    pub analysis: bool,
}

impl Job {
    /// A game whose record holds the moves alone.
    pub fn new(setup: Setup, players: Vec<Entrant>) -> Self {
        Self { setup, players, analysis: false }
    }

    /// The same game, with or without an analysis of each move.
    #[must_use]
    pub fn with_analysis(self, analysis: bool) -> Self {
        Self { analysis, ..self }
    }
}
