//! Places for a T-spin, finished or half built. Each pattern is a set of rows for the T's centre.

use tumi_rules::vector::{Backend, Lanes};

use super::inputs::{Input, Inputs};
use super::stack::{BOARD, Stack, any, clamp, lowest, reaches};

/// The best place that each board has for a T-spin.
struct Slot<B> {
    /// One more than the rows that the spin would clear, or 0 where there is no place.
    rank: Lanes<B>,
    /// The column of the T's centre.
    x: Lanes<B>,
    /// The T's cells to the left of that column, in it, and to its right.
    cells: [Lanes<B>; 3],
}

impl<B: Backend> Slot<B> {
    #[inline(always)]
    fn find(stack: &Stack<B>, allowed: Lanes<B>) -> Self {
        let (zero, filled, open) = (stack.zero, &stack.filled, &stack.open);
        let (one, two, three) =
            (stack.rows_lacking(1), stack.rows_lacking(2), stack.rows_lacking(3));
        let mut best = Self { rank: zero, x: zero, cells: [zero; _] };
        for x in BOARD {
            let roofed = filled[x - 1] >> 1 & open[x + 1] | filled[x + 1] >> 1 & open[x - 1];
            let centre = lowest(notches(stack, x) & roofed & allowed);
            let cleared = centre & three | centre >> 1 & one;
            best.offer(x, [centre, centre | centre >> 1, centre], cleared);
            for is_left in [true, false] {
                let centre = lowest(sockets(stack, x, is_left) & filled[x] >> 3 & allowed);
                let ends = centre << 1 | centre >> 1;
                let (left, right) = if is_left { (centre, zero) } else { (zero, centre) };
                best.offer(x, [left, centre | ends, right], centre & two | ends & one);
            }
        }
        best
    }

    #[inline(always)]
    fn offer(&mut self, x: usize, cells: [Lanes<B>; 3], cleared: Lanes<B>) {
        if cells[1].nonzero_lanes() == 0 {
            return;
        }
        let rank = self.rank.max(any(cells[1]) + cleared.count_ones());
        let stays = (rank ^ self.rank).is_zero();
        (self.rank, self.x) = (rank, stays.choose(self.x, rank.splat(x as u16)));
        for (kept, offered) in self.cells.iter_mut().zip(cells) {
            *kept = stays.choose(*kept, offered);
        }
    }
}

/// Where a T that points down would lie on both of its lower corners.
#[inline(always)]
fn notches<B: Backend>(stack: &Stack<B>, x: usize) -> Lanes<B> {
    let (left, right) = (stack.filled[x - 1], stack.filled[x + 1]);
    (stack.open[x] & left & right) << 1 & !(left | right)
}

/// Where an upright T would fit with its point under a ledge, as for a triple. The last kick
/// brings it there once its column has a roof.
#[inline(always)]
fn sockets<B: Backend>(stack: &Stack<B>, x: usize, is_left: bool) -> Lanes<B> {
    let (point, beyond, back) = if is_left { (x - 1, x - 2, x + 1) } else { (x + 1, x + 2, x - 1) };
    let (empty, ledge, back) = (!stack.filled[x], stack.filled[point], stack.filled[back]);
    let fits = empty << 1 & empty & empty >> 1 & empty >> 2 & !ledge & ledge >> 1;
    let corners = back >> 1 & back << 1 | (back >> 1 | back << 1) & ledge << 1;
    let rests = !(empty << 2) | ledge << 1;
    fits & corners & rests & (stack.open[point] & stack.open[beyond]) >> 2
}

/// Counts the best two T-spins and plays them, so that the other inputs see what they would leave
/// and take no roof for a fault. `allowed` is all ones if the rules pay for spins.
#[inline(always)]
pub fn play_out<B: Backend>(stack: &mut Stack<B>, allowed: Lanes<B>, out: &mut Inputs<Lanes<B>>) {
    let (slot, zero) = (Slot::find(stack, allowed), stack.zero);
    let ([left, rows, right], found) = (slot.cells, any(slot.rank));
    let holes_before = stack.hole_rows.count_ones();
    out[Input::Slot] = found;
    out[Input::SlotRows] = slot.rank - found;
    out[Input::SlotGaps] = clamp(stack.gaps_in(rows) - 4, 0, 12);
    out[Input::SlotUpright] = any(left ^ right);
    (out[Input::SlotBlocked], out[Input::SlotHoles], out[Input::SecondSlot]) = (zero, zero, zero);
    if found.nonzero_lanes() == 0 {
        return;
    }
    let mut blocked = zero;
    for x in BOARD {
        let is_apart = (slot.x - x as u16).max(zero.splat(x as u16) - slot.x);
        blocked |= stack.holes(x) & rows & (zero - reaches(is_apart, 2));
    }
    out[Input::SlotBlocked] = blocked.count_ones();
    stack.lock(slot.x - 1, &slot.cells, !zero);
    out[Input::SlotHoles] = clamp(holes_before - stack.hole_rows.count_ones(), 0, 5);

    let second = Slot::find(stack, zero - found);
    out[Input::SecondSlot] = second.rank;
    let clears = zero - reaches(second.rank, 2);
    if clears.nonzero_lanes() != 0 {
        stack.lock(second.x - 1, &second.cells, clears);
    }
}

/// Counts the places that lack one part to be slots.
#[inline(always)]
pub fn measure_unfinished<B: Backend>(
    stack: &Stack<B>,
    allowed: Lanes<B>,
    out: &mut Inputs<Lanes<B>>,
) {
    let (zero, filled, open) = (stack.zero, &stack.filled, &stack.open);
    let (mut bare, mut backed, mut eaves, mut unroofed) = (zero, zero, zero, zero);
    for x in BOARD {
        let notches = notches(stack, x) & open[x - 1] & open[x + 1];
        bare |= notches;
        for (side, other, is_left) in [(x - 1, x + 1, true), (x + 1, x - 1, false)] {
            // A roof needs something to rest on.
            backed |= notches & filled[2 * side - x] & open[2 * side - x] >> 3;
            let niche = filled[side] >> 1 & !filled[side] & filled[side] << 1;
            eaves |= niche & (open[x] & open[other]) << 1;
            unroofed |= sockets(stack, x, is_left) & open[x];
        }
    }
    let centre = lowest(bare & allowed);
    out[Input::Notch] = any(centre);
    out[Input::NotchGaps] = clamp(stack.gaps_in(centre | centre >> 1) - 4, 0, 10);
    out[Input::NotchBacked] = any(backed & centre);
    out[Input::Eave] = any(eaves & allowed);
    out[Input::Socket] = any(unroofed & allowed);
}
