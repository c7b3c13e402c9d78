//! What a clear sends and scores.

use super::clock::UNSCALED;
use super::rules::{Combo, Rules};
use crate::tetromino::Spin;

/// Rows that are not yet rounded count in these parts.
const PARTS: u64 = 1 << 16;

/// A lock that completes rows, with all that its attack depends on.
#[derive(Clone, Copy)]
pub(super) struct Clear {
    /// From 1 to 4.
    pub rows: usize,
    pub spin: Spin,
    pub is_perfect: bool,
    pub removes_garbage: bool,
    /// The clears of the combo before this one.
    pub combo: u16,
    /// The hard clears in a row before this one.
    pub hard_clears: u16,
    /// How far attacks have grown, over [`UNSCALED`].
    pub scale: u64,
}

impl Clear {
    /// Whether it starts or continues a back-to-back run.
    #[inline]
    pub fn is_hard(self, rules: &Rules) -> bool {
        self.is_skilled() || self.is_perfect && rules.perfect_clear_hard
    }

    /// Its attacks, as [`Lock::sent`](super::Lock::sent) has them before any cancelling.
    #[inline]
    pub fn attacks(self, rules: &Rules) -> [u32; 5] {
        let surge = self.grown(u64::from(self.surge(rules)) * PARTS);
        let third = (surge + 1) / 3;
        let own = if self.is_perfect && !rules.perfect_clear_adds { 0 } else { self.own(rules) };
        let perfect =
            self.grown(u64::from(self.is_perfect) * u64::from(rules.perfect_clear) * PARTS);
        let apart = if rules.perfect_clear_apart { perfect } else { 0 };
        [third, third, surge - 2 * third, own + perfect - apart, apart]
    }

    /// What it scores.
    #[inline]
    pub fn points(self, rules: &Rules) -> u32 {
        let points = u32::from(self.entry([rules.score, rules.mini_score, rules.spin_score]));
        let is_back_to_back = self.is_hard(rules) && self.hard_clears > 0;
        points
            + u32::from(is_back_to_back) * points * u32::from(rules.back_to_back_score) / 100
            + u32::from(self.combo.min(1000)) * u32::from(rules.combo_score)
            + u32::from(self.is_perfect) * u32::from(rules.perfect_clear_score)
    }

    fn is_skilled(self) -> bool {
        self.rows == 4 || self.spin != Spin::None
    }

    /// Its entry in the tables for no spin, a mini and a full one.
    fn entry<T: Copy>(self, tables: [[T; 4]; 3]) -> T {
        tables[self.spin as usize][self.rows - 1]
    }

    /// The rows that it sends, apart from a surge and from emptying the board.
    fn own(self, rules: &Rules) -> u32 {
        let mut rows = u64::from(self.entry([rules.attack, rules.mini_attack, rules.spin_attack]));
        let is_hard = self.is_hard(rules);
        if is_hard && self.hard_clears > 0 {
            rows += u64::from(rules.back_to_back.at(usize::from(self.hard_clears) - 1));
        }
        let combo = u64::from(self.combo);
        let parts = match &rules.combo {
            Combo::Bonus(ladder) => (rows + u64::from(ladder.at(self.combo.into()))) * PARTS,
            Combo::Multiplier => {
                let least = if combo < 2 { 0 } else { logarithm((4 + 5 * combo) * PARTS / 4) };
                (rows * (4 + combo) * PARTS / 4).max(least)
            }
        };
        let digs = if rules.perfect_clear_apart { self.is_skilled() } else { is_hard };
        self.grown(parts) + u32::from(digs && self.removes_garbage) * u32::from(rules.dig_bonus)
    }

    /// The rows that it sets free by ending a long back-to-back run.
    fn surge(self, rules: &Rules) -> u16 {
        let bonuses = self.hard_clears.saturating_sub(1);
        let is_charged = rules.surge.is_some_and(|least| bonuses >= least.into());
        if is_charged && !self.is_hard(rules) { bonuses } else { 0 }
    }

    /// The whole rows that so many [`PARTS`] have grown to.
    fn grown(self, parts: u64) -> u32 {
        (parts.saturating_mul(self.scale) / (UNSCALED * PARTS)) as u32
    }
}

/// The natural logarithm of a `number` of at least 1, both in [`PARTS`]. It is worked out in
/// integers, so that every machine rounds alike.
fn logarithm(number: u64) -> u64 {
    const LN_2: u64 = 45_426;
    let mut doublings = u64::from((number / PARTS).ilog2());
    let mut rest = number >> doublings;
    for _ in 0..PARTS.ilog2() {
        // Squaring doubles the logarithm, and so brings its next binary digit up.
        rest = rest * rest / PARTS;
        let digit = rest / (2 * PARTS);
        (doublings, rest) = (2 * doublings + digit, rest >> digit);
    }
    doublings * LN_2 / PARTS
}
