//! The games that the value network learns from.

use tumi_rules::puyo::Field;
use tumi_rules::rng::Rng;
use tumi_search::puyo::teacher::{Aim, Teacher};

use super::recipe::{FieldRecipe, Game, Sample};
use crate::course::pick;

/// How many pairs a look ahead is shown.
pub const PAIRS: usize = 2;
/// A game this long is stalling, and has little more to teach.
const MOST_MOVES: usize = 46;
/// The longest chains need time to clear away what does not fit them.
const MOST_LONG_MOVES: usize = 70;

/// Builds chains until there are `count` samples. Also gives the field of each, with its game.
pub fn play(
    recipe: &FieldRecipe,
    teacher: &mut Teacher,
    count: usize,
    rng: &mut Rng,
) -> (Vec<Sample>, Vec<(Game, Field)>) {
    let (mut samples, mut fields) = (Vec::with_capacity(count), Vec::with_capacity(count));
    let is_long = recipe.aim == Aim::Long;
    let (most_moves, stray_odds) = if is_long { (MOST_LONG_MOVES, 10) } else { (MOST_MOVES, 5) };
    while samples.len() < count {
        let (game, gets_nuisance) = (recipe.draw_game(rng), rng.below(5) == 0 && !is_long);
        game.start(teacher, false);
        // Starting with a pair or without, it meets fields of every size.
        let mut field = game.litter(Field::EMPTY, 2 * rng.below(PAIRS), rng);
        for _ in (0..most_moves / PAIRS).take(count - samples.len()) {
            let lesson = teacher.build(&field, &game.pairs::<PAIRS>(rng));
            samples.push(Sample { inputs: teacher.inputs(&field), target: lesson.target });
            fields.push((game, field));

            // A search meets many fields that are not the best, and must value those well too.
            let choice =
                if rng.below(stray_odds) == 0 { rng.below(lesson.leaves.len()) } else { 0 };
            let Some(&leaf) = lesson.leaves.get(choice) else { break };
            field = leaf;
            if gets_nuisance && rng.below(16) < PAIRS {
                let most = pick(&[3, 6, 12, 30], rng);
                game.rules.drop_nuisance(&mut field, 1 + rng.below(most) as u32, rng);
            }
            if game.rules.is_dead(&field) {
                break;
            }
        }
    }
    (samples, fields)
}
