//! The 13 by 6 field, as bit planes.

use std::fmt;

use thiserror::Error;

use super::{COLUMNS, Cell, ColorSet, ROWS, SPAWN_COLUMN, VISIBLE_ROWS};

/// One bit for each cell: bit `16 * column + row`.
pub(super) type Bits = u128;

/// The bottom cell of every column.
pub(super) const FLOOR: Bits = 0x0001_0001_0001_0001_0001_0001;
pub(super) const ALL_CELLS: Bits = FLOOR * ((1 << ROWS) - 1);

/// The cells of the lowest `count` rows.
#[inline]
pub(super) fn lowest_rows(count: usize) -> Bits {
    const MASKS: [Bits; ROWS + 1] = {
        let (mut masks, mut count) = ([0; ROWS + 1], 1);
        while count <= ROWS {
            masks[count] = masks[count - 1] << 1 | FLOOR;
            count += 1;
        }
        masks
    };
    MASKS[count]
}

/// A field. It may be caught mid-chain, with floating puyos or groups about to pop.
///
/// It prints as its rows from the top down, joined by `/`, without the empty top ones; `{:#}`
/// puts each row on a line. It reads from either form, from a pasted grid and from a
/// [`Link`](super::Link).
///
/// ```
/// use tumi_rules::puyo::{Cell, Color, Field, Row13};
///
/// let field: Field = "G...../RGG.../RRRG..".parse()?;
/// assert_eq!(field.get(0, 2), Cell::Color(Color::Green));
/// assert_eq!(field.heights(), [3, 2, 2, 1, 0, 0]);
///
/// let chain = field.resolve(Row13::Survives);
/// assert_eq!((chain.steps, chain.score), (2, 360));
/// assert!(chain.field.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Field {
    /// Plane `n` holds bit `n` of every cell's code.
    pub(super) planes: [Bits; 3],
}

/// Why some cells are not a field, or not one that a pair can be placed on.
///
/// ```
/// use tumi_rules::puyo::{Field, FieldError};
///
/// let field: Field = "R...../......".parse()?;
/// assert_eq!(field.check_settled(), Err(FieldError::Floating { column: 0, row: 1 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum FieldError {
    /// A byte is no cell code.
    #[error("unknown cell code {code} at column {}, row {}: codes are 0 to 6", .column + 1, .row + 1)]
    UnknownCode {
        /// The byte.
        code: u8,
        /// Its column, from 0.
        column: usize,
        /// Its row, from 0.
        row: usize,
    },
    /// A puyo has an empty cell under it.
    #[error("the puyo at column {}, row {} floats over an empty cell", .column + 1, .row + 1)]
    Floating {
        /// Its column, from 0.
        column: usize,
        /// Its row, from 0.
        row: usize,
    },
}

impl Field {
    /// The field with nothing on it.
    pub const EMPTY: Self = Self { planes: [0; 3] };

    #[inline]
    pub(super) fn from_columns(columns: [[u16; COLUMNS]; 3]) -> Self {
        let join = |plane: [u16; COLUMNS]| {
            plane.iter().rev().fold(0, |bits, &column| bits << 16 | Bits::from(column))
        };
        Self { planes: columns.map(join) }
    }

    #[inline]
    pub(super) fn to_columns(self) -> [[u16; COLUMNS]; 3] {
        self.planes.map(split_columns)
    }

    /// Every `(column, row)`, row by row from the bottom left.
    pub fn places() -> impl Iterator<Item = (usize, usize)> {
        (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)))
    }

    /// The cell at `column` and `row`; empty outside the field.
    #[inline]
    pub fn get(&self, column: usize, row: usize) -> Cell {
        let bit = cell_bit(column, row);
        let [ones, twos, fours] = self.planes.map(|plane| u8::from(plane & bit != 0));
        Cell::from_code(ones | twos << 1 | fours << 2).unwrap_or_default()
    }

    /// Sets the cell at `column` and `row`. What is put outside the field is lost.
    #[inline]
    pub fn set(&mut self, column: usize, row: usize, cell: Cell) {
        let bit = cell_bit(column, row);
        for (index, plane) in self.planes.iter_mut().enumerate() {
            *plane = if cell.code() >> index & 1 == 1 { *plane | bit } else { *plane & !bit };
        }
    }

    /// Puts `cell` on top of `column` and returns its row. In row 13, over the top, it is lost.
    #[inline]
    pub fn push(&mut self, column: usize, cell: Cell) -> usize {
        let row = self.height(column);
        self.set(column, row, cell);
        row
    }

    /// The field without what lies above its lowest `rows` rows.
    #[inline]
    pub(super) fn cut_to(self, rows: usize) -> Self {
        Self { planes: self.planes.map(|plane| plane & lowest_rows(rows)) }
    }

    #[inline]
    pub(super) fn occupied(&self) -> Bits {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    #[inline]
    pub(super) fn nuisance(&self) -> Bits {
        self.planes[1] & self.planes[2]
    }

    /// The row above the highest puyo of `column`; 0 outside the field.
    #[inline]
    pub fn height(&self, column: usize) -> usize {
        self.heights().get(column).copied().unwrap_or(0)
    }

    /// The height of every column.
    #[inline]
    pub fn heights(&self) -> [usize; COLUMNS] {
        split_columns(self.occupied()).map(|column| 16 - column.leading_zeros() as usize)
    }

    /// How many puyos the field holds, nuisance included.
    pub fn puyo_count(&self) -> usize {
        self.occupied().count_ones() as usize
    }

    /// How many nuisance puyos the field holds.
    pub fn nuisance_count(&self) -> usize {
        self.nuisance().count_ones() as usize
    }

    /// How many puyos the field holds that are not nuisance.
    pub fn colored_count(&self) -> usize {
        self.puyo_count() - self.nuisance_count()
    }

    /// The field with a gap in the place of each nuisance puyo.
    pub fn without_nuisance(&self) -> Self {
        Self { planes: self.planes.map(|plane| plane & !self.nuisance()) }
    }

    /// Whether the field holds nothing, as after an all clear.
    pub fn is_empty(&self) -> bool {
        self.occupied() == 0
    }

    /// The colours on the field.
    pub fn colors(&self) -> ColorSet {
        Self::places().filter_map(|(column, row)| self.get(column, row).color()).collect()
    }

    /// Whether the next pair cannot appear, which loses the game, in Tsu.
    #[inline]
    pub fn is_dead(&self) -> bool {
        self.occupied() & cell_bit(SPAWN_COLUMN, VISIBLE_ROWS - 1) != 0
    }

    /// Checks that every puyo rests on the floor or on another.
    #[inline]
    pub fn check_settled(&self) -> Result<(), FieldError> {
        let floating = self.occupied() & !(self.occupied() << 1 | FLOOR);
        let lowest = floating.trailing_zeros() as usize;
        match floating {
            0 => Ok(()),
            _ => Err(FieldError::Floating { column: lowest / 16, row: lowest % 16 }),
        }
    }
}

#[inline]
fn cell_bit(column: usize, row: usize) -> Bits {
    if column < COLUMNS && row < ROWS { 1 << (16 * column + row) } else { 0 }
}

#[inline]
fn split_columns(bits: Bits) -> [u16; COLUMNS] {
    std::array::from_fn(|column| (bits >> (16 * column)) as u16)
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let height = self.heights().into_iter().fold(1, usize::max);
        let row_text = |row| (0..COLUMNS).map(|column| self.get(column, row).letter()).collect();
        let rows: Vec<String> = (0..height).rev().map(row_text).collect();
        f.pad(&rows.join(if f.alternate() { "\n" } else { "/" }))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Field({self})")
    }
}
