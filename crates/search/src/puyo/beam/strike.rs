//! What the strike network learns to build: a quick attack with a main chain behind it.
//!
//! A chain of two rich steps ends before an enemy can do much. It must then take the nuisance, or
//! fire its main chain too early. These numbers are only that network's training reward. In play,
//! the match network says what an attack is worth.

use super::units::ONE;

/// By the attack's steps, from 2: the nuisance that an enemy usually offsets in the time they take.
const USUAL_OFFSETS: [i32; 3] = [4, 14, 34];
/// What each nuisance puyo beyond that is worth.
const PUYO_WORTH: i32 = 3 * ONE / 100;
/// More puyos than this beyond it do no more harm.
const MOST_SURPLUS: i32 = 22;
/// An attack counts for nothing with a main chain of the first length behind it, and in full from
/// the second on.
const BACKING_STEPS: [i32; 2] = [2, 8];

/// The worth of sending `puyos` in `steps`, if that is a quick attack and has full backing.
pub fn power(steps: u32, puyos: i32) -> Option<i32> {
    let surplus = puyos - USUAL_OFFSETS.get(steps.checked_sub(2)? as usize)?;
    (surplus > 0).then(|| surplus.min(MOST_SURPLUS) * PUYO_WORTH)
}

/// What is left of that `power` with a main chain of `steps` behind the attack.
pub fn backed(power: i32, steps: u16) -> i32 {
    let [least, full] = BACKING_STEPS;
    power * (i32::from(steps).clamp(least, full) - least) / (full - least)
}
