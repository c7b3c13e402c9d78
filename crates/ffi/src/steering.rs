//! Where a piece that is already on its way down can still go.

use tumi_player::{Cell, Reach};
use tumi_plugin::abi::*;
use tumi_plugin::host::{CallError, key_codes, read_placement};
use tumi_rules::puyo::{Pace, Pose, Side};
use tumi_search::puyo::Position;
use tumi_search::tetromino::{self, Tetromino};

type Result<T> = std::result::Result<T, CallError>;

fn read_pose(
    Position { field, rules, .. }: &Position,
    [column, row, side]: [i32; 3],
) -> Result<Pose> {
    rules.check_field(field).map_err(|error| CallError::bad("field", error))?;
    let below = |value: i32, end: usize, what| match usize::try_from(value) {
        Ok(value) if value < end => Ok(value),
        _ => Err(CallError::invalid(format_args!("{what} is {value}: give 0 to {}", end - 1))),
    };
    let pose = Pose {
        column: below(column, TUMI_PUYO_COLUMNS as usize, "column")?,
        row: below(row, rules.visible_rows() + 1, "row")?,
        side: Side::ALL[below(side, Side::ALL.len(), "side")?],
    };
    if !rules.fits(field, pose) {
        let place = format_args!("a pair at column {column}, row {row}, side {side}");
        return Err(CallError::invalid(format!("{place} is inside a puyo, a wall or the floor")));
    }
    Ok(pose)
}

/// The key presses from a column, row and side to the placement with this `index`.
pub(crate) fn puyo_keys(at: &Position, pose: [i32; 3], index: i32) -> Result<Vec<u8>> {
    let found =
        at.rules.keys_from(&at.field, read_pose(at, pose)?, read_placement(index)?, at.pace);
    Ok(found.map(key_codes).unwrap_or_default())
}

/// The mask of the placements that a pair can still reach from a column, row and side.
pub(crate) fn puyo_reach(at: &Position, pose: [i32; 3]) -> Result<u32> {
    Ok(at.rules.reachable_from(&at.field, read_pose(at, pose)?, at.pace).bits())
}

pub(crate) fn tetromino_reach<'a>(
    at: &'a tetromino::Position,
    falling: &TumiTetrominoFalling,
) -> Result<Reach<'a, Tetromino>> {
    let pace = (falling.row_ms > 0).then(|| Pace::new(falling.row_ms, falling.key_ms));
    Ok(Reach::new(at, &falling.cells.each_ref().map(cell), falling.turns as usize, pace)?)
}

pub(crate) fn cell(&[row, column]: &[i32; 2]) -> Cell {
    Cell { row, column }
}
