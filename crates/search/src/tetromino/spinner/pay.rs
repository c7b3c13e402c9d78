//! What the rules pay for each kind of clear, in one unit for attacks and for points.

use tumi_rules::guideline::{Combo, Kicks, Rules, Spins};

/// The unit of scores: a row of attack is worth about this much. A network's output counts in it.
pub const ROW: i32 = 256;

/// Each is in rows, over [`ROW`].
#[derive(Clone, Copy)]
pub struct Pay {
    /// The points that count as a row, if the player is after points and not attacks.
    pub points_a_row: Option<u32>,
    /// For one to four rows.
    pub clears: [i32; 4],
    /// For a T-spin double, or 0 if it cannot be made.
    pub spin: i32,
    /// What a clear of four rows gains by following another.
    pub back_to_back: i32,
    /// What the fifth clear of a combo gains.
    pub combo: i32,
}

impl Pay {
    /// Whether next to nothing pays but a clear of four rows.
    pub fn is_for_fours(&self) -> bool {
        let [one, two, three, four] = self.clears;
        self.combo == 0 && 3 * one.max(two).max(three).max(self.spin) < four
    }

    /// A player who `has_enemy` is after attacks, and so is one whose game keeps no score.
    pub fn new(rules: &Rules, has_enemy: bool) -> Self {
        let can_spin = rules.spins != Spins::None && rules.kicks != Kicks::None && rules.soft_drop;
        // Points are scaled so that the best plain clear pays a row for a row, as attacks usually do.
        let rates = (1..).zip(rules.score).map(|(rows, points)| points.div_ceil(rows));
        let rate = rates.fold(rules.spin_score[1].div_ceil(8), u16::max);
        if has_enemy || rate == 0 {
            let rows = |rows: u8| i32::from(rows) * ROW;
            return Self {
                points_a_row: None,
                clears: rules.attack.map(rows),
                spin: if can_spin { rows(rules.spin_attack[1]) } else { 0 },
                back_to_back: rows(rules.back_to_back.at(1)),
                combo: rows(if let Combo::Bonus(ladder) = &rules.combo { ladder.at(4) } else { 1 }),
            };
        }
        let rows = |points: u16| i32::from(points) * ROW / i32::from(rate);
        Self {
            points_a_row: Some(rate.into()),
            clears: rules.score.map(rows),
            spin: if can_spin { rows(rules.spin_score[1]) } else { 0 },
            back_to_back: rows(rules.score[3]) * i32::from(rules.back_to_back_score) / 100,
            combo: 4 * rows(rules.combo_score),
        }
    }
}
