//! The games that the safety network learns from.

use tumi_rules::puyo::Field;
use tumi_rules::rng::Rng;
use tumi_search::puyo::teacher::Teacher;

use super::recipe::{Game, Sample};
use crate::course::pick;

/// How many pairs a look ahead is shown: it knows the next two at its first move and none at
/// its last, which is about as good as always knowing one.
const PAIRS: usize = 3;
/// The most look aheads in one game.
const MOST_LESSONS: usize = 24;
/// Under this risk a field has little to teach, so it is mostly filled up or left.
const SAFE: f32 = 0.0005;

/// Tries to stay alive from the `built` fields, until there are `count` samples.
///
/// A death counts `foresight` times as much for each look ahead that it is further away.
pub fn play(
    built: &[(Game, Field)],
    teacher: &mut Teacher,
    (count, foresight): (usize, f32),
    rng: &mut Rng,
) -> Vec<Sample> {
    let mut samples = Vec::with_capacity(count);
    while samples.len() < count {
        let rain = rng.below(4) == 0;
        // Rain endangers any field. Without it, the fullest of several has the most to teach.
        let tries = if rain { 1 } else { pick(&[1, 4, 12, 12], rng) };
        let starts = (0..tries).map(|_| pick(built, rng));
        let Some((game, mut field)) = starts.max_by_key(|(_, field)| field.puyo_count()) else {
            break;
        };
        game.start(teacher, rain);
        let lessons = if rain { MOST_LESSONS } else { MOST_LESSONS / 4 };
        for _ in (0..lessons).take(count - samples.len()) {
            let inputs = teacher.inputs(&field);
            if rain && rng.below(2) == 0 {
                game.rules.drop_nuisance(&mut field, pick(&[3, 4, 6, 6, 6, 6, 8, 9], rng), rng);
            }
            let lesson = teacher.survive(&field, &game.pairs::<PAIRS>(rng));
            let Some(&safest) = lesson.leaves.first() else {
                samples.push(Sample { inputs, target: 1.0 });
                break;
            };
            samples.push(Sample { inputs, target: foresight * lesson.target });

            // The search is shown careless fields too, and would seek out any that look too safe.
            let is_safe = lesson.target < SAFE;
            field = match rng.below(if is_safe { 3 } else { 8 }) {
                0 => game.litter(field, 2 + 2 * rng.below(2), rng),
                1 => {
                    *teacher.build(&field, &game.pairs::<2>(rng)).leaves.first().unwrap_or(&safest)
                }
                _ if is_safe && !rain => break,
                2 | 3 => pick(&lesson.leaves, rng),
                _ => safest,
            };
            if game.rules.is_dead(&field) {
                break;
            }
        }
    }
    samples
}
