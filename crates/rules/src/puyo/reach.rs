//! Which placements a player can steer a pair to.

use super::{COLUMNS, Field, Placement, PlacementSet, SPAWN_COLUMN, Side, VISIBLE_ROWS};

impl Field {
    /// The placements that shifts, turns, kicks and quick turns can reach; none on a dead field.
    pub fn reachable(&self) -> PlacementSet {
        let heights = self.heights();
        if heights.iter().all(|&height| height < VISIBLE_ROWS) {
            return PlacementSet::ALL;
        }
        if heights[SPAWN_COLUMN] >= VISIBLE_ROWS {
            return PlacementSet::default();
        }
        let run_up_to = |limit| {
            let wall = |column: &usize| heights[*column] > limit;
            let first = (0..SPAWN_COLUMN).rfind(wall).map_or(0, |column| column + 1);
            first..(SPAWN_COLUMN..COLUMNS).find(wall).unwrap_or(COLUMNS)
        };
        // A column of 12 is passed with the axis in the hidden row. A floor kick on a column of 11
        // lifts it there, and so does a quick turn between two walls.
        let low_run = run_up_to(VISIBLE_ROWS - 1);
        let can_climb =
            low_run.len() == 1 || heights[low_run.clone()].contains(&(VISIBLE_ROWS - 1));
        let run = if can_climb { run_up_to(VISIBLE_ROWS) } else { low_run };
        let fits = |placement: &Placement| {
            run.contains(&placement.column())
                && run.contains(&placement.child_column())
                && (placement.side() != Side::Down || heights[placement.column()] < VISIBLE_ROWS)
        };
        Placement::ALL.into_iter().filter(fits).collect()
    }
}
