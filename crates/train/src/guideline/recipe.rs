//! What to train for.

use serde::{Deserialize, Serialize};
use tumi_game::as_spec;
use tumi_rules::guideline::Rules;

/// Everything that decides the bytes of a network file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuidelineRecipe {
    /// The rules to learn.
    #[serde(with = "as_spec")]
    pub rules: Rules,
    /// Whether each game draws its own rules, which a wider network is told, in place of `rules`.
    #[serde(default)]
    pub mixed: bool,
    /// The style of `spinner` whose rewards are learned. It must be one of its styles.
    pub style: String,
    /// Rounds of play and learning.
    pub rounds: u32,
    /// The pieces that are placed in an average round.
    pub samples: u32,
    /// The seed of everything random.
    pub seed: u64,
}
