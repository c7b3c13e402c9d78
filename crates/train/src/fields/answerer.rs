//! The games that the answer network learns from.

use tumi_rules::puyo::Field;
use tumi_rules::rng::Rng;
use tumi_search::puyo::teacher::{ANSWER_MOVES, Teacher};

use super::builder::PAIRS;
use super::recipe::{FieldRecipe, Sample};
use crate::course::pick;

/// The most look aheads that pass before a deadline is set.
const MOST_EARLY_LESSONS: usize = 17;

/// Builds for a while, and then against a deadline, until there are `count` samples.
pub fn play(
    recipe: &FieldRecipe,
    teacher: &mut Teacher,
    count: usize,
    rng: &mut Rng,
) -> Vec<Sample> {
    let mut samples = Vec::with_capacity(count);
    while samples.len() < count {
        let game = recipe.draw_game(rng);
        game.start(teacher, false);
        // A deadline that keeps moving away lets the field grow, and each lesson is still true.
        let mut deadlines: Vec<_> = (0..rng.below(MOST_EARLY_LESSONS))
            .map(|_| ANSWER_MOVES - rng.below(ANSWER_MOVES / 2))
            .collect();
        let mishap = rng.below(2 * deadlines.len() + 1);
        deadlines.extend((1..=ANSWER_MOVES - rng.below(ANSWER_MOVES / 2)).rev().step_by(PAIRS));

        let mut field = game.litter(Field::EMPTY, 2 * rng.below(PAIRS), rng);
        for (number, moves) in deadlines.into_iter().enumerate().take(count - samples.len()) {
            let (lesson, inputs) = teacher.answer(&field, &game.pairs::<PAIRS>(rng), moves);
            samples.push(Sample { inputs, target: lesson.target });
            let choice = if rng.below(5) == 0 { rng.below(lesson.leaves.len()) } else { 0 };
            let Some(&leaf) = lesson.leaves.get(choice) else { break };
            // A real answer often starts from the remains of an attack, or under some nuisance.
            field = leaf;
            if number == mishap && rng.below(2) == 0 {
                field = game.litter(field, pick(&[2, 4, 6], rng), rng);
            } else if number == mishap {
                game.rules.drop_nuisance(&mut field, pick(&[1, 2, 4, 6, 12], rng), rng);
            }
            if game.rules.is_dead(&field) {
                break;
            }
        }
    }
    samples
}
