//! The pieces of a tetromino game for one player.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tumi_rules::guideline::{Dealer, Randomizer};
use tumi_rules::tetromino::Script;

use crate::setup::SetupError;

/// The pieces of a script. A record has them as text, however they were made.
///
/// ```
/// use tumi_game::Pieces;
///
/// assert_eq!(String::from(Pieces::Seeded { seed: 1, count: 9, randomizer: None }).len(), 9);
/// ```
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Pieces {
    /// As a script file has them.
    Given(String),
    /// So many from a seed. A referee deals them as they are needed, so a long game starts at once.
    Seeded {
        /// The seed.
        seed: u64,
        /// How many there are.
        count: usize,
        /// That of guideline rules; none for tetrix.
        randomizer: Option<Randomizer>,
    },
}

impl Pieces {
    /// All of them.
    pub(crate) fn script(&self) -> Result<Script, SetupError> {
        match *self {
            Self::Given(ref text) => Script::decode(text.as_bytes())
                .map_err(|error| SetupError::new(format!("the script: {error}"))),
            Self::Seeded { seed, count, randomizer: None } => Ok(Script::seeded(seed, count)),
            Self::Seeded { seed, count, randomizer: Some(randomizer) } => {
                Ok(Dealer::new(randomizer, seed).take(count).collect())
            }
        }
    }

    fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Given(text) => text.into(),
            seeded => format!("{:#}", seeded.script().unwrap_or_default()).into(),
        }
    }
}

impl PartialEq for Pieces {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl From<String> for Pieces {
    fn from(text: String) -> Self {
        Self::Given(text)
    }
}

impl From<&str> for Pieces {
    fn from(text: &str) -> Self {
        Self::Given(text.into())
    }
}

impl From<Pieces> for String {
    fn from(pieces: Pieces) -> Self {
        pieces.text().into_owned()
    }
}
