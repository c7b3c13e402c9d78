//! What to train a match network for.

use serde::{Deserialize, Serialize};
use tumi_game::{PuyoVersus, as_spec};
use tumi_rules::puyo::{Clock, HiddenRow, Row13, Rules};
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
    /// Whether some games have other numbers of colours, and some other rules.
    pub mixed: bool,
    /// Rounds of play and learning.
    pub rounds: u32,
    /// The games of a round.
    pub games: u32,
    /// The seed of everything random.
    pub seed: u64,
}

impl MatchRecipe {
    /// The host of one game. Its clock is drawn too, unless the rules have one.
    pub(super) fn draw_host(&self, rng: &mut Rng) -> PuyoVersus {
        let mut host = PuyoVersus { rules: self.rules, colors: self.colors, ..PuyoVersus::new(0) };
        host.visible = pick(&[3, 3, 3, 3, 3, 2], rng);
        if self.mixed {
            host.colors = pick(&[4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 3], rng);
            vary(&mut host.rules, rng);
        }
        let rules = &mut host.rules;
        (rules.clock, rules.move_frames, rules.step_frames) = match self.rules.known_clock() {
            Clock::Unknown => draw_clock(rng),
            clock => (clock, self.rules.move_frames, self.rules.step_frames),
        };
        host
    }
}

fn draw_clock(rng: &mut Rng) -> (Clock, Option<u16>, Option<u16>) {
    let step_frames = Some(pick(&[20, 30, 30, 40, 40, 60, 90], rng));
    match rng.below(20) {
        0..6 => (Clock::Turns, None, None),
        6..8 => (Clock::Frames, None, step_frames),
        8..10 => (Clock::Frames, Some(pick(&[40, 60, 90, 150, 150], rng)), step_frames),
        _ => (Clock::Frames, None, None),
    }
}

/// Changes the rules of one game in five.
fn vary(rules: &mut Rules, rng: &mut Rng) {
    if rng.below(5) > 0 {
        return;
    }
    *rules = pick(&[*rules, *rules, Rules::CLASSIC, Rules::FEVER_PAIRS], rng);
    for _ in 0..2 {
        match rng.below(12) {
            0 => rules.rows = pick(&[8, 10, 11], rng),
            1 => rules.pop = pick(&[3, 3, 5], rng),
            2 => rules.drop_cap = pick(&[6, 18, u32::MAX], rng),
            3 => rules.all_clear = 0,
            4 => rules.points_per_nuisance = pick(&[30, 50, 120], rng),
            5 => (rules.hidden_row, rules.row13) = (HiddenRow::None, Row13::Survives),
            6 => rules.climb = false,
            7 => rules.death = 63,
            8 => (rules.hidden_row, rules.row13) = (HiddenRow::Fatal, Row13::Survives),
            _ => {}
        }
    }
}
