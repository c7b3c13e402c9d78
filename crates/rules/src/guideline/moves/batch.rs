//! One piece's landings on many boards at once, with one board in each lane of a vector.

use super::falling::{Falling, HEADROOM};
use super::flood::{COLUMNS, Flood, Places, Start};
use super::landings::{Count, Visitor};
use super::spins::Sink;
use super::turns::Turns;
use crate::Simd;
use crate::guideline::matrix::Matrix;
use crate::guideline::rules::Spins;
use crate::tetromino::{Placement, Spin};
use crate::vector::{Backend, Kernel, Lanes, MAX_LANES, set_bits};

/// The rows that a lane holds.
const LANE_ROWS: usize = u16::BITS as usize;

impl Falling<'_> {
    /// Calls `visit` once with each landing on each of `boards`, and with that board's index.
    ///
    /// It is faster than one board at a time where stacks are at most 13 rows high. Each board's
    /// landings come in the order of [`for_each_landing`](Self::for_each_landing), but the turns
    /// that the boards take depend on `simd`.
    pub fn for_each_landing_on(
        self,
        simd: Simd,
        boards: &[Matrix],
        mut visit: impl FnMut(usize, Placement, Spin),
    ) {
        self.visit_landings_on(simd, boards, Visit(&mut visit));
    }

    /// The kernel is large, so there is one copy of it for all visitors.
    fn visit_landings_on(self, simd: Simd, boards: &[Matrix], output: Visit) {
        simd.run(Batch { falling: self, boards, output });
    }

    /// The number of landings on all of `boards` together.
    pub fn count_landings_on(self, simd: Simd, boards: &[Matrix]) -> u64 {
        simd.run(Batch { falling: self, boards, output: Total(0) }).0
    }
}

/// Takes the spins that [`Falling::find_spins`] finds.
#[doc(hidden)]
pub trait SpinSink<B> {
    /// The piece can spin into the cells of `on_floor`, raised to each of the `bottoms`.
    fn take(&mut self, on_floor: Placement, bottoms: Lanes<B>);
}

impl Falling<'_> {
    /// For use inside a kernel: finds the spins from above on the boards whose lowest 16 rows are
    /// in the lanes of these ten `columns`. It takes soft drop for granted, and ignores gravity.
    #[doc(hidden)]
    #[inline(always)]
    pub fn find_spins<B: Backend>(self, columns: &[Lanes<B>], sink: &mut impl SpinSink<B>) {
        let (Self { rules, piece, .. }, zero) = (self, columns[0].splat(0));
        let mut filled: Places<Lanes<B>> = [!zero; _];
        for (filled, &column) in filled[COLUMNS].iter_mut().zip(columns) {
            *filled = upside_down(column);
        }
        let mut flood = Flood::new(piece, Turns::new(rules, piece), Start::Sky(zero + 1), zero);
        flood.run(&filled, rules.spins, &mut OnlySpins(sink));
    }
}

struct OnlySpins<'a, S>(&'a mut S);

impl<B: Backend, S: SpinSink<B>> Sink<Lanes<B>> for OnlySpins<'_, S> {
    #[inline(always)]
    fn take(&mut self, shape: u8, x: usize, spin: Spin, rows: Lanes<B>) {
        if spin != Spin::None && rows.nonzero_lanes() != 0 {
            self.0.take(Placement { shape, left: x as u8, bottom: 0 }, upside_down(rows));
        }
    }
}

/// What becomes of the landings of a batch.
trait Output {
    /// Floods the boards in the `lanes`. The first of them has the index `first`.
    fn add_lanes<B: Backend>(&mut self, lanes: &mut BoardLanes<B>, first: usize);
    /// Floods a board that is too high for a lane.
    fn add_board(&mut self, falling: Falling, index: usize, board: &Matrix);
}

/// One vector's worth of boards, and the flood that serves each such set in turn.
struct BoardLanes<B> {
    filled: Places<Lanes<B>>,
    flood: Flood<Lanes<B>>,
    spins: Spins,
}

struct Batch<'a, O> {
    falling: Falling<'a>,
    boards: &'a [Matrix],
    output: O,
}

impl<O: Output> Kernel for Batch<'_, O> {
    type Output = O;

    #[inline(always)]
    fn run<B: Backend>(mut self, zero: Lanes<B>) -> O {
        let Falling { rules, piece, .. } = self.falling;
        let flood = Flood::new(piece, Turns::new(rules, piece), Start::Sky(zero.splat(1)), zero);
        let mut lanes = BoardLanes { filled: [!zero; _], flood, spins: rules.spins };
        // A turn from above a lane's top row cannot end below the top of a stack this low.
        let too_high = self.falling.sky_limit().min(LANE_ROWS + 1 - HEADROOM);
        let is_free = self.falling.is_free();
        for (chunk, boards) in self.boards.chunks(B::LANES).enumerate() {
            let first = chunk * B::LANES;
            // A lane that is left full has no landings.
            let mut columns = [[u16::MAX; MAX_LANES]; Matrix::WIDTH];
            for (lane, board) in boards.iter().enumerate() {
                if !is_free || !board.is_lower_than(too_high) {
                    self.output.add_board(self.falling, first + lane, board);
                    continue;
                }
                for (of_each_board, &column) in columns.iter_mut().zip(board.columns()) {
                    of_each_board[lane] = column as u16;
                }
            }
            for (filled, of_each_board) in lanes.filled[COLUMNS].iter_mut().zip(&columns) {
                *filled = upside_down(Lanes(zero.0.load(of_each_board)));
            }
            self.output.add_lanes(&mut lanes, first);
        }
        self.output
    }
}

#[inline(always)]
fn upside_down<B: Backend>(mut rows: Lanes<B>) -> Lanes<B> {
    for (width, low_halves) in [(1, 0x5555), (2, 0x3333), (4, 0x0F0F)] {
        rows = (rows & low_halves) << width | rows >> width & low_halves;
    }
    rows << 8 | rows >> 8
}

/// Hands each landing to a function.
struct Visit<'a>(&'a mut dyn FnMut(usize, Placement, Spin));

impl Output for Visit<'_> {
    #[inline(always)]
    fn add_lanes<B: Backend>(&mut self, lanes: &mut BoardLanes<B>, first: usize) {
        lanes.flood.run(&lanes.filled, lanes.spins, &mut VisitLanes { first, visit: self.0 });
    }

    #[inline(never)]
    fn add_board(&mut self, falling: Falling, index: usize, board: &Matrix) {
        falling.for_each_landing(board, |placement, spin| self.0(index, placement, spin));
    }
}

struct VisitLanes<'a> {
    first: usize,
    visit: &'a mut dyn FnMut(usize, Placement, Spin),
}

impl<B: Backend> Sink<Lanes<B>> for VisitLanes<'_> {
    #[inline(always)]
    fn take(&mut self, shape: u8, x: usize, spin: Spin, rows: Lanes<B>) {
        let lanes = rows.to_array();
        for lane in set_bits(rows.nonzero_lanes()) {
            let visit = |placement, spin| (self.visit)(self.first + lane, placement, spin);
            Visitor(visit).take(shape, x, spin, u64::from(lanes[lane]) << (64 - LANE_ROWS));
        }
    }
}

struct Total(u64);

impl Output for Total {
    #[inline(always)]
    fn add_lanes<B: Backend>(&mut self, lanes: &mut BoardLanes<B>, _: usize) {
        let mut counts = Count(lanes.flood.none);
        lanes.flood.run(&lanes.filled, lanes.spins, &mut counts);
        self.0 += counts.0.to_array().into_iter().map(u64::from).sum::<u64>();
    }

    #[inline(never)]
    fn add_board(&mut self, falling: Falling, _: usize, board: &Matrix) {
        self.0 += falling.count_landings(board);
    }
}

impl<B: Backend> Sink<Lanes<B>> for Count<Lanes<B>> {
    #[inline(always)]
    fn take(&mut self, _: u8, _: usize, _: Spin, rows: Lanes<B>) {
        self.0 += rows.count_ones();
    }
}
