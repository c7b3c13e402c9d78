//! What to train a match network for.

use serde::{Deserialize, Serialize};
use tumi_game::as_spec;
use tumi_rules::puyo::Rules;
use tumi_rules::rng::Rng;

use crate::course::pick;

/// Everything that decides the bytes of a match network's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRecipe {
    /// The rules to learn. They must pass [`Rules::check`].
    #[serde(with = "as_spec")]
    pub rules: Rules,
    /// How many colours are dealt, 3 to 5.
    pub colors: usize,
    /// Whether some games have other numbers of colours, and some the other presets.
    pub mixed: bool,
    /// Rounds of play and learning.
    pub rounds: u32,
    /// The games of a round.
    pub games: u32,
    /// The seed of everything random.
    pub seed: u64,
}

impl MatchRecipe {
    /// The rules and the number of colours of one game.
    pub(super) fn draw_game(&self, rng: &mut Rng) -> (Rules, usize) {
        let preset = |name: &str| name.parse().expect("this is a preset");
        match if self.mixed { rng.below(20) } else { 0 } {
            0..13 => (self.rules, self.colors),
            13..16 => (self.rules, pick(&[3, 5, 5, 5, 5], rng)),
            16..19 => (preset("classic"), pick(&[4, 4, 4, 5], rng)),
            _ => (preset("fever-pairs"), 4),
        }
    }
}
