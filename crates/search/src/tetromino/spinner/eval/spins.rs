//! Spins of any piece, as the move generator finds them under the kicks of the rules.

use tumi_rules::guideline::{Falling, Rules, SpinSink};
use tumi_rules::tetromino::{Piece, Placement};
use tumi_rules::vector::{Backend, Lanes};

use super::inputs::{Input, Inputs, SPINS};
use super::situation::{SURE, WAITS};
use super::stack::{BOARD, Stack, any, clamp, is, lowest, reaches};

/// More than any wait for a piece.
const NEVER: u16 = 31;

/// The best spin of each board: one that clears, and of those the one whose piece comes first.
struct Finder<B> {
    /// The rows that lack one to four cells.
    lacking: [Lanes<B>; 4],
    /// The wait for the piece whose spins are being taken, and the most rows that one clears, plus 1.
    wait: Lanes<B>,
    outcome: Lanes<B>,
    /// The rank of the best spin, or 0; its leftmost column; and its cells from there on.
    rank: Lanes<B>,
    left: Lanes<B>,
    cells: [Lanes<B>; 4],
}

impl<B: Backend> SpinSink<B> for Finder<B> {
    #[inline(always)]
    fn take(&mut self, on_floor: Placement, bottoms: Lanes<B>) {
        let (bottom, zero) = (lowest(bottoms), bottoms.splat(0));
        let (mut cells, mut widths, mut cleared) = ([zero; 4], [0; 4], zero);
        let left = on_floor.left() as u8;
        for cell in on_floor.cells() {
            cells[usize::from(cell.x - left) % 4] |= bottom << u32::from(cell.y);
            widths[usize::from(cell.y) % 4] += 1;
        }
        for (y, width) in (0..).zip(widths) {
            if width > 0 {
                cleared |= bottom << y & self.lacking[(width - 1) % 4];
            }
        }
        let rows = cleared.count_ones();
        self.outcome = self.outcome.max(any(bottom) + rows);
        let soon = (zero + NEVER - self.wait) << 3;
        let rank = self.rank.max((any(rows) << 8 | soon | rows) & !bottom.is_zero());
        let stays = (rank ^ self.rank).is_zero();
        (self.rank, self.left) = (rank, stays.choose(self.left, zero.splat(left.into())));
        for (kept, offered) in self.cells.iter_mut().zip(cells) {
            *kept = stays.choose(*kept, offered);
        }
    }
}

/// Counts the spins that `pieces` have, and plays the best one if it clears.
#[inline(always)]
pub fn play_out<B: Backend>(
    stack: &mut Stack<B>,
    (rules, pieces): (&Rules, &[Piece]),
    out: &mut Inputs<Lanes<B>>,
) {
    let zero = stack.zero;
    out.0[SPINS].fill(zero);
    if pieces.is_empty() {
        return;
    }
    let lacking = [
        stack.rows_lacking(1),
        stack.rows_lacking(2),
        stack.rows_lacking(3),
        stack.rows_lacking(4),
    ];
    let mut best =
        Finder { lacking, wait: zero, outcome: zero, rank: zero, left: zero, cells: [zero; _] };
    for &piece in pieces {
        let id = usize::from(piece.id());
        let chance = out.from(Input::NextI)[id];
        let is_at_hand = is(chance, SURE as i16);
        (best.wait, best.outcome) = (out[WAITS[id]] & !is_at_hand, zero);
        Falling::new(rules, piece).find_spins(&stack.filled[BOARD], &mut best);
        out[Input::SpinKinds] += reaches(best.outcome, 2);
        out[Input::SpinNearKinds] += is(best.outcome, 1) & 1;
        out[Input::SpinChance] += chance & (zero - reaches(best.outcome, 2));
    }
    let (clears, soon) = (zero - (best.rank >> 8), clamp((best.rank >> 3 & NEVER) - 15, 0, 16));
    let rows = best.cells[0] | best.cells[1] | best.cells[2] | best.cells[3];
    out[Input::SpinRows] = best.rank & 7;
    out[Input::SpinWait] = soon & clears;
    out[Input::SpinNearWait] = soon & !clears;
    out[Input::SpinGaps] = clamp(stack.gaps_in(rows) - 4, 0, 12);
    if clears.nonzero_lanes() != 0 {
        let holes_before = stack.hole_rows.count_ones();
        stack.lock(best.left + BOARD.start as u16, &best.cells, clears);
        out[Input::SpinHoles] = clamp(holes_before - stack.hole_rows.count_ones(), 0, 5);
    }
}
