//! The units and bounds that every part of the search counts in.

use tumi_rules::puyo::{COLUMNS, Rules};

/// The value of firing 100,000 standard points now, which takes about the whole field.
pub const ONE: i32 = 8192;
/// What doubling the odds of winning adds to a move's score.
pub const BIT: i32 = 1024;
/// No logit counts for more than this either way, so that a sure win or loss always does.
pub const DECIDED: i32 = 10 * BIT;
/// The most moves that a line may look ahead.
pub const MAX_DEPTH: usize = 32;
/// In a match, chains shorter than this are side chains.
pub const MAIN_STEPS: u32 = 6;
/// The most moves that a network is told are left for an answer. An 18-chain lasts about this long.
pub const ANSWER_MOVES: usize = 20;
/// Points are cut to this, which is far beyond any chain, so that sums of them cannot overflow.
pub const MOST_POINTS: u32 = 1 << 24;

/// The points of one nuisance puyo, cut to what keeps every sum in range.
pub fn rate(rules: &Rules) -> i32 {
    rules.points_per_nuisance.clamp(1, 1 << 16) as i32
}

/// `amount` times a weight.
#[inline]
pub fn share(amount: i32, weight: i32) -> i32 {
    (i64::from(amount) * i64::from(weight) / i64::from(ONE)) as i32
}

/// The nuisance that fills an empty field.
pub fn lethal(rules: &Rules) -> i32 {
    (COLUMNS * rules.visible_rows()) as i32
}

/// The points that an all clear adds to the next chain.
pub fn all_clear_points(rules: &Rules) -> i32 {
    rules.all_clear.saturating_mul(rate(rules) as u32).min(MOST_POINTS) as i32
}
