//! The board as one bitboard a column.

use super::placement::{self, Cell, Placement};

/// A board size outside the supported range.
///
/// ```
/// use tumi_rules::tetromino::Board;
///
/// assert!(Board::new(99, 20).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is 4 to 16 columns wide and 4 to 64 rows high, not {width}x{height}")]
pub struct SizeError {
    width: usize,
    height: usize,
}

/// The settled cells of a game. The default is the empty 10x23 board of tetrix.
///
/// The notation is an optional size, then the rows from the top of the stack down to the floor,
/// with `/` or line ends between them: `10x20:##......../#########.`. Pasted grids are read too:
/// see [`FromStr`](#impl-FromStr-for-Board).
///
/// ```
/// use tumi_rules::tetromino::{Board, Piece};
///
/// let mut board: Board = "######....".parse()?;
/// let flat = "g1h1i1j1".parse()?;
/// assert!(board.placements(Piece::I).contains(&flat));
/// assert_eq!(board.lock(flat), 1);
/// assert!(board.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Bit `y` of entry `x`. Bits and entries outside the board are zero.
    columns: [u64; Self::MAX_WIDTH],
    width: u8,
    height: u8,
    /// How many rows on the floor are never cleared.
    solid_rows: u8,
}

impl Default for Board {
    fn default() -> Self {
        Self { columns: [0; Self::MAX_WIDTH], width: 10, height: 23, solid_rows: 0 }
    }
}

impl Board {
    /// The most columns that a board can have.
    pub const MAX_WIDTH: usize = placement::MAX_WIDTH;
    /// The most rows that a board can have.
    pub const MAX_HEIGHT: usize = placement::MAX_HEIGHT;
    /// The fewest columns, and the fewest rows, that a board can have.
    pub const MIN_SIDE: usize = 4;

    /// An empty board. The height includes any rows that a game hides.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if !(Self::MIN_SIDE..=Self::MAX_WIDTH).contains(&width)
            || !(Self::MIN_SIDE..=Self::MAX_HEIGHT).contains(&height)
        {
            return Err(SizeError { width, height });
        }
        Ok(Self { width: width as u8, height: height as u8, ..Self::default() })
    }

    /// A board with these [columns](Self::columns). Cells at `height` and above are dropped.
    pub fn from_columns(columns: &[u64], height: usize) -> Result<Self, SizeError> {
        let mut board = Self::new(columns.len(), height)?;
        let rows = board.rows();
        for (own, column) in board.columns.iter_mut().zip(columns) {
            *own = column & rows;
        }
        Ok(board)
    }

    /// The same cells, of which the lowest `rows` rows are *solid*: no lock clears them.
    /// The notation does not show this.
    #[must_use]
    pub fn with_solid_rows(self, rows: usize) -> Self {
        Self { solid_rows: rows.min(self.height() - 1) as u8, ..self }
    }

    /// The full rows, one bit each.
    #[inline]
    pub fn full_rows(&self) -> u64 {
        self.columns().iter().fold(self.rows(), |full, column| full & column)
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// The columns from left to right. Bit `y` is set where row `y` is filled.
    #[inline]
    pub fn columns(&self) -> &[u64] {
        &self.columns[..self.width()]
    }

    /// Whether a cell is filled. Cells outside the board are not.
    pub fn is_filled(&self, x: usize, y: usize) -> bool {
        x < self.width() && y < self.height() && self.columns[x] >> y & 1 == 1
    }

    /// Fills or empties a cell.
    ///
    /// # Panics
    /// If the cell is outside the board.
    pub fn set(&mut self, x: usize, y: usize, filled: bool) {
        assert!(x < self.width() && y < self.height(), "cell ({x}, {y}) is outside the board");
        self.columns[x] = self.columns[x] & !(1 << y) | u64::from(filled) << y;
    }

    /// Whether no cell is filled.
    pub fn is_empty(&self) -> bool {
        self.stack_height() == 0
    }

    /// The number of rows up to and including the highest filled cell of column `x`.
    ///
    /// # Panics
    /// If there is no such column.
    #[inline]
    pub fn column_height(&self, x: usize) -> usize {
        bit_length(self.columns()[x])
    }

    /// The height of the highest column.
    #[inline]
    pub fn stack_height(&self) -> usize {
        bit_length(self.columns.iter().fold(0, |any, column| any | column))
    }

    /// Whether all four cells are on the board and empty.
    #[inline]
    pub fn fits(&self, placement: Placement) -> bool {
        placement.top() < self.height()
            && placement
                .columns()
                .all(|(x, cells)| x < self.width() && self.columns[x] & cells == 0)
    }

    /// Whether the placement fits and cannot fall further.
    pub fn supports(&self, placement: Placement) -> bool {
        let rests_on = |Cell { x, y }| y == 0 || self.is_filled(x.into(), usize::from(y) - 1);
        self.fits(placement) && placement.cells().into_iter().any(rests_on)
    }

    /// Adds the cells, removes every full row that is not solid, and returns how many were removed.
    ///
    /// The placement should [fit](Self::fits); cells outside the board are dropped.
    #[inline]
    pub fn lock(&mut self, placement: Placement) -> u32 {
        let (width, rows) = (self.width(), self.rows());
        for (x, cells) in placement.columns().filter(|&(x, _)| x < width) {
            self.columns[x] |= cells & rows;
        }
        let mut full = self.full_rows() >> self.solid_rows << self.solid_rows;
        let mut cleared = 0;
        while full != 0 {
            let below = (1 << full.trailing_zeros()) - 1;
            for column in &mut self.columns {
                *column = *column & below | *column >> 1 & !below;
            }
            full = full >> 1 & !below;
            cleared += 1;
        }
        cleared
    }

    /// Shifts everything up one row and fills the floor where bit `x` of `row` is set.
    /// Cells pushed over the ceiling vanish.
    pub fn push_row(&mut self, row: u16) {
        let (width, rows) = (self.width(), self.rows());
        for (x, column) in self.columns[..width].iter_mut().enumerate() {
            *column = (*column << 1 | u64::from(row >> x & 1)) & rows;
        }
    }

    /// One bit for each row of the board.
    #[inline]
    pub(super) fn rows(&self) -> u64 {
        u64::MAX >> (64 - self.height)
    }
}

/// One more than the position of the highest set bit, or 0.
#[inline]
pub(super) fn bit_length(bits: u64) -> usize {
    (u64::BITS - bits.leading_zeros()) as usize
}
