//! What to train for, and the games that are drawn from that.

use serde::{Deserialize, Serialize};
use tumi_game::as_spec;
use tumi_rules::puyo::{COLUMNS, Color, Field, HiddenRow, Pair, Rules};
use tumi_rules::rng::Rng;
use tumi_search::puyo::teacher::{Aim, INPUTS, Inputs, Teacher};

use crate::course::pick;
use crate::model::{self, Design, Input, Loss};

/// A field's inputs, and what a network should say of them.
pub(crate) type Sample = model::Sample<INPUTS>;

/// Everything that decides the bytes of a network file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldRecipe {
    /// The rules to learn. They must pass [`Rules::check`].
    #[serde(with = "as_spec")]
    pub rules: Rules,
    /// How many colours are dealt, 3 to 5.
    pub colors: usize,
    /// Whether each game draws its own colours and field, so that only `pop` and the tables stay.
    pub mixed: bool,
    /// What to learn to build. Only the usual aim learns safety too.
    #[serde(with = "AimName")]
    pub aim: Aim,
    /// Rounds of play and learning.
    pub rounds: u32,
    /// The fields that the value network learns from in an average round.
    pub samples: u32,
    /// The seed of everything random.
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Aim", rename_all = "lowercase")]
enum AimName {
    Usual,
    Long,
    Strike,
    Answer,
}

impl FieldRecipe {
    /// The value network. It runs on every field, so it is spared what inputs it can be.
    pub(crate) fn value_design(&self) -> Design {
        let more: &[Inputs] =
            if self.mixed { &[Inputs::Room, Inputs::Rules] } else { &[Inputs::Growth] };
        let deadline: &[Inputs] = if self.aim == Aim::Answer { &[Inputs::Deadline] } else { &[] };
        design(self.aim.role(), Loss::Squares, &[&[Inputs::Building], more, deadline].concat())
    }

    /// The safety network.
    pub(crate) fn safety_design(&self) -> Design {
        let groups = [Inputs::Building, Inputs::Room, Inputs::Pops, Inputs::Rain, Inputs::Rules];
        design("safety", Loss::Risk, &groups[..if self.mixed { 5 } else { 4 }])
    }

    pub(crate) fn draw_game(&self, rng: &mut Rng) -> Game {
        if !self.mixed {
            return Game { rules: self.rules, colors: self.colors, aim: self.aim };
        }
        // Common rules come most often, and every value of every key comes at times.
        let mut rules = self.rules;
        rules.rows = pick(&[12, 12, 12, 12, 12, 11, 11, 10, 10, 10, 9, 8, 7, 6], rng);
        let (ghost, live, none) = (HiddenRow::Ghost, HiddenRow::Live, HiddenRow::None);
        rules.hidden_row = pick(&[ghost, ghost, live, none, none], rng);
        rules.spawn = pick(&[2, 2, 2, 3, 3, 0, 1, 4, 5], rng);
        let (facing, any) = (1 << (COLUMNS as u8 - 1 - rules.spawn), 1 << rng.below(COLUMNS));
        let others = pick(&[0, 0, 0, 0, facing, facing, any, rng.below(64) as u8, 63], rng);
        rules.death = 1 << rules.spawn | others;
        (rules.climb, rules.quick_turn) = (rng.below(2) == 0, rng.below(4) > 0);
        Game { rules, colors: pick(&[3, 4, 4, 4, 4, 5, 5], rng), aim: self.aim }
    }
}

fn design(role: &'static str, loss: Loss, groups: &[Inputs]) -> Design {
    let input = |row| {
        let name = Inputs::name(row);
        let spread = match name {
            "ready_points" | "points_by_1" | "points_by_2" => 16.0,
            "tail_by_1" | "tail_by_2" => 0.7,
            _ if row >= Inputs::Rules.rows().start => 0.5,
            _ => 2.0,
        };
        Input { row, name, spread }
    };
    Design { role, loss, inputs: groups.iter().flat_map(|group| group.rows()).map(input).collect() }
}

/// The rules and colours of one game.
#[derive(Clone, Copy)]
pub(crate) struct Game {
    pub rules: Rules,
    pub colors: usize,
    aim: Aim,
}

impl Game {
    /// Tells `teacher` that the next lessons are of this game.
    pub fn start(&self, teacher: &mut Teacher, rain: bool) {
        let colors = Color::ALL[..self.colors].iter().copied().collect();
        teacher.start(&self.rules, colors, rain, self.aim);
    }

    pub fn color(&self, rng: &mut Rng) -> Color {
        Color::ALL[rng.below(self.colors)]
    }

    pub fn pairs<const N: usize>(&self, rng: &mut Rng) -> [Pair; N] {
        std::array::from_fn(|_| Pair::new(self.color(rng), self.color(rng)))
    }

    /// `field` after `count` puyos have fallen anywhere, and what they pop has popped.
    pub fn litter(&self, mut field: Field, count: usize, rng: &mut Rng) -> Field {
        for _ in 0..count {
            self.rules.push(&mut field, rng.below(COLUMNS), self.color(rng).into());
        }
        self.rules.resolve(&field).field
    }
}
