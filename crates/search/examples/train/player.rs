//! The games that samples come from.

use tumi_rules::puyo::{COLUMNS, Color, Field, Pair, Row13};
use tumi_rules::rng::Rng;
use tumi_search::puyo::Teacher;

use crate::model::Sample;

/// A game this long is stalling, and has little more to teach.
const MOST_MOVES: usize = 46;

#[derive(Default)]
pub struct Player {
    field: Field,
    moves: usize,
    gets_nuisance: bool,
}

impl Player {
    /// Values the field by a look ahead over `depth` new pairs, and moves on to where that ended.
    pub fn play(&mut self, teacher: &mut Teacher, depth: usize, rng: &mut Rng) -> Sample {
        let pairs: Vec<_> = (0..depth).map(|_| Pair::new(color(rng), color(rng))).collect();
        let lesson = teacher.look_ahead(&self.field, &pairs);
        let sample = Sample { inputs: teacher.inputs(&self.field), value: lesson.value };

        // A search meets many fields that are not the best, and must value those well too.
        let pick = if rng.below(5) == 0 { rng.below(lesson.leaves.len()) } else { 0 };
        self.moves += depth;
        self.field = lesson.leaves.get(pick).copied().unwrap_or_default();
        if self.gets_nuisance && rng.below(16) < depth {
            let most = [3, 6, 12, 30][rng.below(4)];
            self.field.drop_nuisance(1 + rng.below(most) as u32, rng);
        }
        if lesson.leaves.is_empty() || self.field.is_dead() || self.moves >= MOST_MOVES {
            self.restart(depth, rng);
        }
        sample
    }

    /// Starts from a few random pairs, so that fields of every size are met.
    fn restart(&mut self, depth: usize, rng: &mut Rng) {
        let mut field = Field::EMPTY;
        for _ in 0..2 * rng.below(depth) {
            field.push(rng.below(COLUMNS), color(rng).into());
        }
        *self = Self {
            field: field.resolve(Row13::default()).field,
            moves: 0,
            gets_nuisance: rng.below(5) == 0,
        };
    }
}

fn color(rng: &mut Rng) -> Color {
    Color::ALL[rng.below(4)]
}
