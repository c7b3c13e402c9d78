//! A piece under some rules, and where it appears.

use super::flood::{COLUMNS, Places};
use super::turns::shape;
use crate::guideline::matrix::Matrix;
use crate::guideline::rules::Rules;
use crate::tetromino::{Piece, Placement};

/// How far above the stack a piece can shift and turn as it likes.
pub(super) const HEADROOM: usize = 3;
/// The rows above the board.
pub(super) const CEILING: u64 = !Matrix::ROWS;

/// A piece that is about to appear.
///
/// A *landing* is a place where keys can bring it to rest, with the spin that it earns there. The
/// same cells may be up to three landings: plain, mini and full.
///
/// ```
/// use tumi_rules::guideline::{Falling, Matrix, Rules};
/// use tumi_rules::tetromino::Piece;
///
/// let mut landings = 0;
/// Falling::new(&Rules::PPT, Piece::O).for_each_landing(&Matrix::default(), |_, _| landings += 1);
/// assert_eq!(landings, 9);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Falling<'a> {
    pub(super) rules: &'a Rules,
    pub(super) piece: Piece,
    /// How many rows higher it may appear when it is blocked.
    rise: usize,
    /// How many rows it falls as it appears, and after each shift or turn.
    pub(super) sink: u32,
}

impl<'a> Falling<'a> {
    /// `piece`, after a lock that cleared nothing, at the start of a game.
    #[inline]
    pub fn new(rules: &'a Rules, piece: Piece) -> Self {
        Self { rules, piece, rise: rules.spawn_rise.into(), sink: rules.rows_a_key(0) }
    }

    /// Says how long the game has run, which matters where gravity grows.
    #[inline]
    #[must_use]
    pub fn at_frame(self, frame: u32) -> Self {
        Self { sink: self.rules.rows_a_key(frame), ..self }
    }

    /// Says whether the last lock cleared rows, which matters under [`Rules::clutch`].
    #[inline]
    #[must_use]
    pub fn after_clear(self, cleared: bool) -> Self {
        if cleared && self.rules.clutch { Self { rise: Matrix::HEIGHT, ..self } } else { self }
    }

    /// Which piece it is.
    #[inline]
    pub fn piece(self) -> Piece {
        self.piece
    }

    /// Where it appears, if it has room.
    #[inline]
    pub fn spawn(self, matrix: &Matrix) -> Option<Placement> {
        let (shape, column) = (shape(self.piece, 0), self.rules.spawn_column.min(7));
        let left = match self.piece {
            Piece::O => column + 1,
            Piece::I => column.min(6),
            _ => column,
        };
        let rows = (self.spawn_row()..Matrix::HEIGHT).take(self.rise + 1);
        rows.map(|row| Placement { shape, left, bottom: row as u8 }).find(|&at| matrix.fits(at))
    }

    /// Whether it can be steered at leisure at any height, which is what a flood assumes.
    #[inline]
    pub(super) fn is_free(self) -> bool {
        self.rules.soft_drop && self.sink == 0
    }

    /// A stack lower than this leaves the piece its [`HEADROOM`].
    #[inline]
    pub(super) fn sky_limit(self) -> usize {
        self.spawn_row() + 1 - HEADROOM
    }

    /// The row, from 0, of its lowest cells when nothing blocks it.
    #[inline]
    fn spawn_row(self) -> usize {
        usize::from(self.rules.spawn_row).clamp(HEADROOM + 1, Matrix::HEIGHT - 4) - 1
    }
}

/// The cells of `matrix` between walls, and the rows of `ceiling`, as a flood takes them.
#[inline]
pub(super) fn filled_cells(matrix: &Matrix, ceiling: u64) -> Places<u64> {
    let mut filled: Places<u64> = [u64::MAX; _];
    filled[COLUMNS].copy_from_slice(&matrix.columns().map(|it| (it | ceiling).reverse_bits()));
    filled
}
