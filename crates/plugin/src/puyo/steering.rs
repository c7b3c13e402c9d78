//! Key presses, for a pair at its spawn or anywhere on its way down.

use tumi_rules::puyo::{Field, Key, Placement, Pose, Side};

use super::read_field;
use crate::abi::*;
use crate::fault::{Fault, Result};
use crate::memory::{give_bytes, put};

/// The `TUMI_KEY_` presses from `start` to `placement`, and the drop.
pub(super) fn key_codes(field: &Field, start: Pose, placement: Placement) -> Option<Vec<u8>> {
    let code = |key| match key {
        Key::Left => TUMI_KEY_LEFT,
        Key::Right => TUMI_KEY_RIGHT,
        Key::TurnRight => TUMI_KEY_TURN_RIGHT,
        Key::TurnLeft => TUMI_KEY_TURN_LEFT,
        Key::QuickTurn => TUMI_KEY_QUICK_TURN,
        Key::Down => TUMI_KEY_DOWN,
    };
    let keys = field.keys_from(start, placement)?;
    Some(keys.into_iter().map(code).chain([TUMI_KEY_DROP]).collect())
}

/// The placement with this index.
pub fn read_placement(index: i32) -> Result<Placement> {
    let placement = usize::try_from(index).ok().and_then(Placement::from_index);
    placement.ok_or_else(|| Fault::invalid(format_args!("index is {index}: give 0 to 21")))
}

fn read_pose(field: &Field, [column, row, side]: [i32; 3]) -> Result<Pose> {
    let below = |value: i32, end: u32, what| match u32::try_from(value) {
        Ok(value) if value < end => Ok(value as usize),
        _ => Err(Fault::invalid(format_args!("{what} is {value}: give 0 to {}", end - 1))),
    };
    let pose = Pose {
        column: below(column, TUMI_PUYO_COLUMNS, "column")?,
        row: below(row, TUMI_PUYO_ROWS, "row")?,
        side: Side::ALL[below(side, Side::ALL.len() as u32, "side")?],
    };
    if !pose.fits(field) {
        let place = format_args!("a pair at column {column}, row {row}, side {side}");
        return Err(Fault::invalid(format_args!("{place} is inside a puyo, a wall or the floor")));
    }
    Ok(pose)
}

/// Gives the key presses from a column, row and side to the placement with this `index`.
///
/// # Safety
/// Each pointer is null or as `tumi.h` asks.
pub unsafe fn puyo_keys_from(
    field: *const TumiField,
    pose: [i32; 3],
    index: i32,
    keys: *mut u8,
    key_capacity: u32,
    key_count: *mut u32,
) -> Result<()> {
    // SAFETY: the caller's promise.
    let field = unsafe { read_field(field, "field") }?;
    let codes = key_codes(&field, read_pose(&field, pose)?, read_placement(index)?);
    // SAFETY: the caller's promise.
    unsafe {
        give_bytes(
            keys,
            key_capacity,
            key_count,
            codes.unwrap_or_default().as_chunks::<1>().0,
            "keys",
        )
    }
}

/// Gives the placements that a pair can still reach from a column, row and side.
///
/// # Safety
/// Each pointer is null or as `tumi.h` asks.
pub unsafe fn puyo_reachable(
    field: *const TumiField,
    pose: [i32; 3],
    mask: *mut u32,
) -> Result<()> {
    // SAFETY: the caller's promise.
    let field = unsafe { read_field(field, "field") }?;
    let placements = field.reachable_from(read_pose(&field, pose)?);
    // SAFETY: the caller's promise.
    unsafe { put(mask, placements.bits(), "mask") }
}
