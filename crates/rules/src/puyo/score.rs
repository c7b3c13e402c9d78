//! The score of one chain step.

/// The bonus for each count of colours popped at once.
pub(super) const COLOR_BONUS: [u32; 6] = [0, 0, 3, 6, 12, 24];
pub(super) const MAX_MULTIPLIER: u32 = 999;

/// The bonus of step number `step`, from 1.
#[inline]
pub(super) fn chain_power(step: u32) -> u32 {
    match step {
        0 | 1 => 0,
        2 => 8,
        3 => 16,
        _ => (step - 3).saturating_mul(32).min(MAX_MULTIPLIER),
    }
}

#[inline]
pub(super) fn group_bonus(size: u32) -> u32 {
    match size {
        0..=4 => 0,
        5..=10 => size - 3,
        _ => 10,
    }
}

/// `bonus` is the colour bonus plus every group's.
#[inline]
pub(super) fn step_score(step: u32, popped: u32, bonus: u32) -> u32 {
    10 * popped * (chain_power(step) + bonus).clamp(1, MAX_MULTIPLIER)
}
