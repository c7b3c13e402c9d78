//! Puyo fields, pairs, landings and keys to and from their codes.

use std::fmt::Display;

use tumi_rules::puyo::{Color, Field, Key, LandedPuyo, Landing, Pair, Placement, Rules};

use super::error::{CallError, Result};
use super::memory::{borrow, borrow_all, check_count, refilled};
use crate::abi::*;

pub(super) fn field_of(field: &TumiField, what: impl Display) -> Result<Field> {
    Field::from_codes(&field.cells).map_err(|error| CallError::bad(what, error))
}

/// Reads a field, in which puyos may float.
///
/// # Safety
/// `field` is null or points at a field.
pub unsafe fn read_field(field: *const TumiField, what: &str) -> Result<Field> {
    // SAFETY: `borrow` needs null or a field, as this function does.
    field_of(unsafe { borrow(field, what) }?, what)
}

/// A field as C sees it.
pub fn write_field(field: &Field) -> TumiField {
    TumiField { cells: field.to_codes() }
}

/// `fields` is null or points at `count` of them.
pub(crate) unsafe fn read_enemy_fields(fields: *const TumiField, count: u32) -> Result<Vec<Field>> {
    // SAFETY: `borrow_all` needs null or `count` fields, as this function does.
    let fields = unsafe { borrow_all(fields, count, TUMI_PUYO_MAX_ENEMIES, "enemy_fields") }?;
    let read = |(index, field)| field_of(field, format_args!("enemy_fields[{index}]"));
    fields.iter().enumerate().map(read).collect()
}

#[inline]
fn read_color(code: u8, what: impl Display) -> Result<Color> {
    Color::ALL.get(usize::from(code).wrapping_sub(1)).copied().ok_or_else(|| {
        let known = match code {
            TUMI_CELL_EMPTY => " (empty)",
            TUMI_CELL_NUISANCE => " (nuisance)",
            _ => "",
        };
        CallError::bad(what, format_args!("code {code}{known} is no colour: give 1 to 5"))
    })
}

/// Reads pairs that are given as the codes of axis and child.
pub fn read_pairs(codes: &[[u8; 2]], what: &str) -> impl Iterator<Item = Result<Pair>> {
    codes.iter().enumerate().map(move |(index, &[axis, child])| {
        let color = |code| read_color(code, format_args!("{what}[{index}]"));
        Ok(Pair::new(color(axis)?, color(child)?))
    })
}

/// The codes of axis and child.
#[inline]
pub fn write_pair(pair: &Pair) -> [u8; 2] {
    [pair.axis.code(), pair.child.code()]
}

/// Reads a queue into the memory of an `old` one.
pub(super) fn read_queue(queue: &[[u8; 2]], count: u32, old: &mut Vec<Pair>) -> Result<Vec<Pair>> {
    refilled(old, read_pairs(&queue[..check_count(count, TUMI_PUYO_MAX_PAIRS, "queue")?], "queue"))
}

#[inline]
pub(crate) fn write_queue(queue: &[Pair]) -> ([[u8; 2]; 8], u32) {
    let codes = std::array::from_fn(|index| queue.get(index).map_or([0; 2], write_pair));
    (codes, queue.len().min(codes.len()) as u32)
}

#[inline]
pub(crate) fn read_landing(it: &TumiLanding) -> Result<Landing> {
    let puyo = |column: u8, row: u8, color| -> Result<_> {
        let color = read_color(color, "fallen_tumi")?;
        Ok(LandedPuyo { column: column.into(), row: row.into(), color })
    };
    Ok(Landing {
        axis: puyo(it.axis_column, it.axis_row, it.axis_color)?,
        child: puyo(it.child_column, it.child_row, it.child_color)?,
    })
}

#[inline]
pub(crate) fn write_landing(Landing { axis, child }: &Landing) -> TumiLanding {
    TumiLanding {
        axis_column: axis.column as u8,
        axis_row: axis.row as u8,
        axis_color: axis.color.code(),
        child_column: child.column as u8,
        child_row: child.row as u8,
        child_color: child.color.code(),
    }
}

/// The codes of `after`, which is `before` with `landing` on it. This is far quicker than
/// converting the whole field.
#[inline]
pub(crate) fn with_landing(before: &TumiField, landing: &Landing, after: &Field) -> TumiField {
    let mut codes = *before;
    for &LandedPuyo { column, row, .. } in [&landing.axis, &landing.child] {
        if let Some(cell) = codes.cells.get_mut(row).and_then(|row| row.get_mut(column)) {
            // It stays empty if the rules lose a puyo there.
            *cell = after.get(column, row).code();
        }
    }
    codes
}

/// `field` without the puyos that lie higher than `rules` keep one.
pub(crate) fn without_overflow(field: Field, rules: &Rules) -> Field {
    if rules.kept_rows() == TUMI_PUYO_ROWS as usize {
        return field;
    }
    let mut cells = field.to_codes();
    cells[rules.kept_rows()..].fill([TUMI_CELL_EMPTY; _]);
    Field::from_codes(&cells).unwrap_or(field)
}

/// The `TUMI_KEY_` codes of `keys`, and the drop.
pub fn key_codes(keys: Vec<Key>) -> Vec<u8> {
    let code = |key| match key {
        Key::Left => TUMI_KEY_LEFT,
        Key::Right => TUMI_KEY_RIGHT,
        Key::TurnRight => TUMI_KEY_TURN_RIGHT,
        Key::TurnLeft => TUMI_KEY_TURN_LEFT,
        Key::QuickTurn => TUMI_KEY_QUICK_TURN,
        Key::Down => TUMI_KEY_DOWN,
    };
    keys.into_iter().map(code).chain([TUMI_KEY_DROP]).collect()
}

/// The placement with this index.
pub fn read_placement(index: i32) -> Result<Placement> {
    let placement = usize::try_from(index).ok().and_then(Placement::from_index);
    placement.ok_or_else(|| CallError::invalid(format_args!("index is {index}: give 0 to 21")))
}
