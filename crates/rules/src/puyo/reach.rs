//! Which placements a player can steer a pair to, and when none is left.

use super::field::lowest_rows;
use super::{COLUMNS, Field, HiddenRow, Placement, PlacementSet, Rules, Side};
use crate::TurnKeys;

impl Rules {
    /// Whether `field` has lost: a death column is full, or a fatal hidden row holds a puyo.
    #[inline]
    pub fn is_dead(&self, field: &Field) -> bool {
        let top = self.visible_rows() - 1;
        self.death_columns().any(|column| field.occupied() >> (16 * column + top) & 1 == 1)
            || self.has_overflowed(field)
    }

    /// Whether a puyo is in a fatal hidden row. Nothing pops after that.
    #[inline]
    pub(super) fn has_overflowed(&self, field: &Field) -> bool {
        self.hidden_row == HiddenRow::Fatal
            && field.occupied() & !lowest_rows(self.visible_rows()) != 0
    }

    /// The placements that shifts, turns, kicks and quick turns can reach; none on a dead field.
    pub fn reachable(&self, field: &Field) -> PlacementSet {
        let (heights, rows, spawn) = (field.heights(), self.visible_rows(), self.spawn_column());
        // With one key, even a column that is one short can kick a pair away from its goal.
        let has_one_key = self.turn_keys != TurnKeys::Both;
        if heights.iter().all(|&height| height + usize::from(has_one_key) < rows) {
            return PlacementSet::ALL;
        }
        if self.is_dead(field) {
            return PlacementSet::default();
        }
        if has_one_key {
            return self.reachable_from(field, self.spawn_pose(), None);
        }
        let run_up_to = |limit| {
            let wall = |column: &usize| heights[*column] > limit;
            let first = (0..spawn).rfind(wall).map_or(0, |column| column + 1);
            first..(spawn..COLUMNS).find(wall).unwrap_or(COLUMNS)
        };
        let low_run = run_up_to(rows - 1);
        let is_boxed_in = low_run.len() == 1;
        // A full column is passed with the axis in the hidden row. A floor kick on a column that
        // is one short lifts it there, and so does a quick turn between two walls. A pair whose
        // child hangs down appears there.
        let has_step = heights[low_run.clone()].contains(&(rows - 1));
        let is_lifted = if is_boxed_in { self.quick_turn } else { has_step };
        let is_lifted = is_lifted || self.spawn_side == Side::Down;
        let run = if self.climb && is_lifted { run_up_to(rows) } else { low_run };
        if run.len() == 1 && !self.quick_turn {
            return Placement::new(spawn, self.spawn_side).into_iter().collect();
        }
        let fits = |placement: &Placement| {
            run.contains(&placement.column())
                && run.contains(&placement.child_column())
                && (placement.side() != Side::Down || heights[placement.column()] < rows)
        };
        Placement::ALL.into_iter().filter(fits).collect()
    }
}

impl Field {
    /// [`Rules::reachable`] in Tsu.
    pub fn reachable(&self) -> PlacementSet {
        Rules::TSU.reachable(self)
    }
}
