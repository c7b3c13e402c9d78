//! A piece's landings on one board.

use super::falling::{CEILING, Falling, filled_cells};
use super::flood::{Flood, Start};
use super::rows::row;
use super::spins::Sink;
use super::turns::{Turns, shape};
use crate::guideline::matrix::Matrix;
use crate::tetromino::{Placement, SHAPES, Spin};

impl Falling<'_> {
    /// Calls `visit` once with each landing.
    #[inline]
    pub fn for_each_landing(self, matrix: &Matrix, mut visit: impl FnMut(Placement, Spin)) {
        self.visit_landings(matrix, &mut visit);
    }

    /// The flood is large, so there is one copy of it for all visitors.
    fn visit_landings(self, matrix: &Matrix, visit: &mut dyn FnMut(Placement, Spin)) {
        if self.is_free() {
            self.flood(matrix, &mut Visitor(visit));
        } else if self.sink == 0 && matrix.is_lower_than(self.sky_limit()) {
            self.drop_straight(matrix, visit);
        } else {
            self.for_each_route(matrix, &mut |placement, spin, _| visit(placement, spin));
        }
    }

    /// The number of landings.
    pub fn count_landings(self, matrix: &Matrix) -> u64 {
        let mut count = Count(0);
        if self.is_free() {
            self.flood(matrix, &mut count);
        } else {
            self.for_each_landing(matrix, |_, _| count.0 += 1);
        }
        count.0
    }

    /// Visits where each shape comes to rest from above each column.
    fn drop_straight(self, matrix: &Matrix, visit: &mut dyn FnMut(Placement, Spin)) {
        let heights = matrix.columns().map(|column| (u64::BITS - column.leading_zeros()) as u8);
        for shape in (0..self.piece.rotations()).map(|facing| shape(self.piece, facing.into())) {
            let geometry = &SHAPES[usize::from(shape)];
            for left in 0..=Matrix::WIDTH as u8 - geometry.width {
                let rests =
                    geometry.cells.map(|it| heights[usize::from(left + it.x)].saturating_sub(it.y));
                visit(
                    Placement { shape, left, bottom: rests.into_iter().fold(0, u8::max) },
                    Spin::None,
                );
            }
        }
    }

    #[inline]
    fn flood(self, matrix: &Matrix, sink: &mut impl Sink<u64>) {
        let (start, ceiling) = if matrix.is_lower_than(self.sky_limit()) {
            (Start::Sky(1), 0)
        } else {
            let Some(spawn) = self.spawn(matrix) else { return };
            (Start::Spawn(spawn.left.into(), row(spawn.bottom.into())), CEILING)
        };
        let mut flood = Flood::new(self.piece, Turns::new(self.rules, self.piece), start, 0);
        flood.run(&filled_cells(matrix, ceiling), self.rules.spins, sink);
    }
}

/// Hands each landing to a function.
pub(super) struct Visitor<F>(pub F);

impl<F: FnMut(Placement, Spin)> Sink<u64> for Visitor<F> {
    #[inline(always)]
    fn take(&mut self, shape: u8, x: usize, spin: Spin, mut rows: u64) {
        while rows != 0 {
            self.0(
                Placement { shape, left: x as u8, bottom: 63 - rows.trailing_zeros() as u8 },
                spin,
            );
            rows &= rows - 1;
        }
    }
}

/// Counts landings.
pub(super) struct Count<N>(pub N);

impl Sink<u64> for Count<u64> {
    #[inline(always)]
    fn take(&mut self, _: u8, _: usize, _: Spin, rows: u64) {
        self.0 += u64::from(rows.count_ones());
    }
}
