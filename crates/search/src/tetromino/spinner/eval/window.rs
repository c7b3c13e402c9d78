//! The part of a board that a network sees.

use tumi_rules::guideline::Matrix;
use tumi_rules::tetromino::Placement;

use crate::tetromino::spinner::stand::{MIDDLE, Stand};

/// The rows that a lane holds.
const ROWS: usize = u16::BITS as usize;
/// Heights are restated as if pieces appeared in this row.
const USUAL_SPAWN_ROW: i16 = 20;

/// The top 16 rows of a stack, above any that the search cannot clear.
#[derive(Clone, Copy)]
pub struct Window {
    columns: [u16; Matrix::WIDTH],
    /// The row of the board that is its lowest.
    bottom: u16,
    /// How many rows below that could be cleared.
    hidden: u16,
    /// What restates a row of the board for the usual spawn row.
    offset: i16,
}

impl Window {
    /// The size of its [`numbers`](Self::numbers).
    pub const NUMBERS: usize = Matrix::WIDTH + 2;

    /// The window of `stand`, in a game that is lost at about the row `ceiling`.
    #[inline]
    pub fn new(stand: &Stand, ceiling: u8) -> Self {
        let (matrix, floor) = (&stand.state.matrix, stand.floor());
        let hidden = matrix.stack_height().saturating_sub(floor + ROWS);
        Self {
            columns: matrix.columns().map(|column| (column >> (floor + hidden)) as u16),
            bottom: (floor + hidden) as u16,
            hidden: hidden as u16,
            offset: USUAL_SPAWN_ROW - i16::from(ceiling),
        }
    }

    /// The window with `placement` in it, unless that completes a row or lies partly outside.
    #[inline]
    pub fn with(mut self, placement: Placement) -> Option<Self> {
        let bottom = usize::from(self.bottom);
        for (x, cells) in placement.columns() {
            self.columns[x] |= (cells >> bottom) as u16;
        }
        let full = self.columns.iter().fold(u16::MAX, |full, column| full & column);
        (full == 0 && placement.bottom() >= bottom && placement.top() < bottom + ROWS)
            .then_some(self)
    }

    /// The height on the board of the stack where pieces appear, or else of the window's bottom.
    #[inline]
    pub fn middle_height(&self) -> i32 {
        let rows = self.columns[MIDDLE].iter().fold(0, |rows, column| rows | column);
        i32::from(self.bottom) + (u16::BITS - rows.leading_zeros()) as i32
    }

    /// Its columns, its hidden rows, and its signed altitude once `lift` rows have risen under it.
    #[inline]
    pub fn numbers(&self, lift: u32) -> [u16; Self::NUMBERS] {
        let mut numbers = [self.hidden; _];
        numbers[..Matrix::WIDTH].copy_from_slice(&self.columns);
        numbers[Matrix::WIDTH + 1] = (self.bottom + lift as u16).wrapping_add_signed(self.offset);
        numbers
    }
}
