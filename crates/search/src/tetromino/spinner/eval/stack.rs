//! A vector of boards, with one column of one board in each lane, and what its rows hold.
//!
//! All of this runs inside a vector kernel, so it is inlined and has no closures.

use std::ops::Range;

use tumi_rules::guideline::Matrix;
use tumi_rules::vector::{Backend, Lanes};

pub const WIDTH: usize = Matrix::WIDTH;
/// The thickness of each wall, so that a pattern needs no test for the edges.
const WALL: usize = 2;
/// The entries of [`Columns`] that are on the board.
pub const BOARD: Range<usize> = WALL..WALL + WIDTH;

/// A set of cells: one bit a row in each column, between walls.
pub type Columns<B> = [Lanes<B>; WIDTH + 2 * WALL];

/// The top 16 rows of each board.
pub struct Stack<B> {
    /// The filled cells. Walls are filled.
    pub filled: Columns<B>,
    /// The empty cells with nothing above them.
    pub open: Columns<B>,
    /// How many cells each row lacks, as four binary digits.
    gaps: [Lanes<B>; 4],
    /// The rows that have an empty cell under a filled one.
    pub hole_rows: Lanes<B>,
    pub zero: Lanes<B>,
}

impl<B: Backend> Stack<B> {
    #[inline(always)]
    pub fn new(columns: &[Lanes<B>], zero: Lanes<B>) -> Self {
        let (filled, open) = ([!zero; _], [zero; _]);
        let mut stack = Self { filled, open, gaps: [zero; _], hole_rows: zero, zero };
        stack.filled[BOARD].copy_from_slice(columns);
        stack.survey();
        stack
    }

    /// Brings all else into step with `filled`.
    #[inline(always)]
    pub fn survey(&mut self) {
        (self.gaps, self.hole_rows) = ([self.zero; _], self.zero);
        for x in BOARD {
            self.open[x] = !and_below(self.filled[x]);
            self.hole_rows |= self.holes(x);
            let mut carry = !self.filled[x];
            for digit in &mut self.gaps {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
    }

    /// Puts `cells` into the `chosen` boards from the column `left` on, and removes full rows.
    #[inline(always)]
    pub fn lock(&mut self, left: Lanes<B>, cells: &[Lanes<B>], chosen: Lanes<B>) {
        let mut full = !self.zero;
        for x in BOARD {
            for (offset, &cells) in cells.iter().enumerate() {
                self.filled[x] |= is(left, x as i16 - offset as i16) & cells & chosen;
            }
            full &= self.filled[x];
        }
        while full.nonzero_lanes() != 0 {
            let below = lowest(full) - 1;
            for column in &mut self.filled[BOARD] {
                *column = below.choose(*column, *column >> 1);
            }
            full = full >> 1 & !below;
        }
        self.survey();
    }

    /// The empty cells of a column that lie under a filled one.
    #[inline(always)]
    pub fn holes(&self, x: usize) -> Lanes<B> {
        !(self.filled[x] | self.open[x])
    }

    /// The rows that lack exactly `count` cells.
    #[inline(always)]
    pub fn rows_lacking(&self, count: usize) -> Lanes<B> {
        let mut rows = !self.zero;
        for (place, &digit) in self.gaps.iter().enumerate() {
            rows &= if count >> place & 1 == 1 { digit } else { !digit };
        }
        rows
    }

    /// How many cells `rows` lack in all.
    #[inline(always)]
    pub fn gaps_in(&self, rows: Lanes<B>) -> Lanes<B> {
        let mut sum = self.zero;
        for &digit in self.gaps.iter().rev() {
            sum = sum + sum + (digit & rows).count_ones();
        }
        sum
    }

    #[inline(always)]
    pub fn heights(&self) -> [Lanes<B>; WIDTH] {
        let mut heights = [self.zero; WIDTH];
        for (height, &open) in heights.iter_mut().zip(&self.open[BOARD]) {
            *height = (!open).count_ones();
        }
        heights
    }
}

/// `rows`, and every row below the highest of them.
#[inline(always)]
pub fn and_below<B: Backend>(mut rows: Lanes<B>) -> Lanes<B> {
    for distance in [1, 2, 4, 8] {
        rows |= rows >> distance;
    }
    rows
}

/// The lowest of `rows`.
#[inline(always)]
pub fn lowest<B: Backend>(rows: Lanes<B>) -> Lanes<B> {
    rows & !(rows - 1)
}

/// 1 where there are any `rows`, and 0 elsewhere.
#[inline(always)]
pub fn any<B: Backend>(rows: Lanes<B>) -> Lanes<B> {
    rows.is_zero() + 1
}

/// All ones where `number` is `value`.
#[inline(always)]
pub fn is<B: Backend>(number: Lanes<B>, value: i16) -> Lanes<B> {
    (number ^ value as u16).is_zero()
}

/// A signed `number` brought within `least` and `most`.
#[inline(always)]
pub fn clamp<B: Backend>(number: Lanes<B>, least: i16, most: i16) -> Lanes<B> {
    number.max(number.splat(least as u16)).min(number.splat(most as u16))
}

/// 1 where a signed `number` is at least `least`, and 0 elsewhere.
#[inline(always)]
pub fn reaches<B: Backend>(number: Lanes<B>, least: i16) -> Lanes<B> {
    clamp(number - (least - 1) as u16, 0, 1)
}

/// A signed `number` without its sign.
#[inline(always)]
pub fn size<B: Backend>(number: Lanes<B>) -> Lanes<B> {
    number.max(number.splat(0) - number)
}
