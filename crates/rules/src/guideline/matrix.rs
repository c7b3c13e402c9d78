//! The board of 10 by 40.

use std::fmt::{self, Debug, Formatter};
use std::str::FromStr;

use crate::tetromino::{Board, Placement, SHAPES};
use crate::text::TextError;

/// Where a shape's first column lies in its stamp.
const STAMP_LEFT: usize = Board::MAX_WIDTH - 1;

/// Each shape's columns among empty ones. A window of ten is the shape on a board, so a lock is
/// the same few vector instructions wherever the piece lies.
static STAMPS: [[u64; STAMP_LEFT + Matrix::WIDTH]; SHAPES.len()] = {
    let mut stamps = [[0; _]; _];
    let mut entry = 0;
    while entry < 4 * SHAPES.len() {
        stamps[entry / 4][STAMP_LEFT + entry % 4] = SHAPES[entry / 4].columns[entry % 4] as u64;
        entry += 1;
    }
    stamps
};

/// A [`Board`] that is not 10 by 40.
///
/// ```
/// use tumi_rules::guideline::Matrix;
/// use tumi_rules::tetromino::Board;
///
/// assert!(Matrix::try_from(&Board::default()).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a guideline board is 10x40, hidden rows included, not {width}x{height}")]
pub struct MatrixError {
    width: usize,
    height: usize,
}

/// The settled cells of a guideline game: a [`Board`] of the one size, in less memory.
///
/// Only a row that a piece completes is cleared. One that is full already is *solid*, and stays.
///
/// ```
/// use tumi_rules::guideline::Matrix;
///
/// let mut matrix: Matrix = "######....".parse()?;
/// assert_eq!(matrix.lock("g1h1i1j1".parse()?).count_ones(), 1);
/// assert!(matrix.is_clear());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Matrix([u64; Self::WIDTH]);

impl Matrix {
    /// The number of columns.
    pub const WIDTH: usize = 10;
    /// The number of rows, of which games show the lower half.
    pub const HEIGHT: usize = 40;
    /// One bit for each row.
    pub(super) const ROWS: u64 = (1 << Self::HEIGHT) - 1;

    /// The columns from left to right. Bit `y` is set where row `y` is filled.
    #[inline]
    pub fn columns(&self) -> &[u64; Self::WIDTH] {
        &self.0
    }

    /// The height of the highest column.
    #[inline]
    pub fn stack_height(&self) -> usize {
        (u64::BITS - self.used_rows().leading_zeros()) as usize
    }

    /// Whether the highest column is lower than `height`, which is from 1 to 64.
    #[inline]
    pub(super) fn is_lower_than(&self, height: usize) -> bool {
        self.used_rows() >> (height - 1) == 0
    }

    /// How many solid rows lie on the floor.
    #[inline]
    pub fn solid_rows(&self) -> usize {
        self.full_rows().trailing_ones() as usize
    }

    /// Whether there is nothing but solid rows.
    #[inline]
    pub fn is_clear(&self) -> bool {
        self.used_rows() == self.full_rows()
    }

    /// Whether all four cells are on the board and empty.
    #[inline]
    pub fn fits(&self, placement: Placement) -> bool {
        let is_empty = |(x, cells)| self.0.get::<usize>(x).is_some_and(|it| it & cells == 0);
        placement.top() < Self::HEIGHT && placement.columns().all(is_empty)
    }

    /// Adds the cells and removes the rows that they complete. Gives those rows, one bit each.
    ///
    /// The placement should [fit](Self::fits); cells outside the board are dropped.
    #[inline]
    pub fn lock(&mut self, placement: Placement) -> u64 {
        let Placement { shape, left, bottom } = placement;
        let stamp =
            &STAMPS[usize::from(shape)][STAMP_LEFT - usize::from(left) % Board::MAX_WIDTH..];
        let mut touched = 0;
        for (column, cells) in self.0.iter_mut().zip(stamp) {
            let cells = cells.wrapping_shl(bottom.into()) & Self::ROWS;
            *column |= cells;
            touched |= cells;
        }
        let completed = self.full_rows() & touched;
        let mut rest = completed;
        while rest != 0 {
            let below = (1 << rest.trailing_zeros()) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
            rest = rest >> 1 & !below;
        }
        completed
    }

    /// Lifts the stack and puts a row with a `hole` under it, on top of any solid rows.
    /// Says whether every cell is still on the board.
    pub fn push_garbage(&mut self, hole: usize) -> bool {
        let has_room = self.stack_height() < Self::HEIGHT;
        let row = 1 << self.solid_rows();
        for (x, column) in self.0.iter_mut().enumerate() {
            let lifted = *column << 1 & !row | (row - 1);
            *column = (lifted | if x == hole % Self::WIDTH { 0 } else { row }) & Self::ROWS;
        }
        has_room
    }

    #[inline]
    fn used_rows(&self) -> u64 {
        self.0.iter().fold(0, |any, column| any | column)
    }

    #[inline]
    fn full_rows(&self) -> u64 {
        self.0.iter().fold(Self::ROWS, |all, column| all & column)
    }
}

impl TryFrom<&Board> for Matrix {
    type Error = MatrixError;

    fn try_from(board: &Board) -> Result<Self, MatrixError> {
        let (width, height) = (board.width(), board.height());
        let columns = board.columns().try_into().ok().filter(|_| height == Self::HEIGHT);
        columns.map(Self).ok_or(MatrixError { width, height })
    }
}

impl From<Matrix> for Board {
    fn from(matrix: Matrix) -> Self {
        Self::from_columns(&matrix.0, Matrix::HEIGHT).expect("10x40 is a size of board")
    }
}

/// Reads what a [`Board`] reads. The size may be left out.
impl FromStr for Matrix {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let board = Board::read(text, &Self::default().into())?;
        Self::try_from(&board).map_err(|error| TextError::at(text, text.trim_start(), error))
    }
}

impl Debug for Matrix {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&Board::from(*self), f)
    }
}
