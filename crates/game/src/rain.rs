//! An attack from nowhere, for games that are played alone.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::setup::SetupError;

/// Nuisance or garbage at a steady rate, written `6/4` for 6 puyos or rows after every 4th move.
///
/// It is committed as that move becomes due, so the player sees it and may offset it.
///
/// ```
/// use tumi_game::Rain;
///
/// assert_eq!("2/5".parse::<Rain>()?.every.get(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rain {
    /// How many puyos or rows come each time.
    pub count: NonZeroU32,
    /// The moves from one time to the next.
    pub every: NonZeroU32,
}

impl Rain {
    /// What comes for move number `number`, from 1.
    pub fn on_move(self, number: u32) -> u32 {
        if number.is_multiple_of(self.every.get()) { self.count.get() } else { 0 }
    }
}

impl FromStr for Rain {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let rain = text.split_once('/').and_then(|(count, every)| {
            Some(Self { count: count.trim().parse().ok()?, every: every.trim().parse().ok()? })
        });
        rain.ok_or(SetupError::new(
            "give N/M for N puyos or rows after every Mth move, both at least 1",
        ))
    }
}

impl fmt::Display for Rain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.count, self.every)
    }
}
