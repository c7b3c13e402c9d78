//! The outline of the stack, and its well.

use tumi_rules::vector::{Backend, Lanes};

use super::inputs::{Input, Inputs};
use super::stack::{BOARD, Stack, WIDTH, clamp, is, reaches, size};

/// The columns beside the well whose heights are inputs, counted towards the middle.
const BANKS: [i16; 5] = [-2, -1, 1, 2, 3];
/// A bank that is higher than this counts as a wall.
const HIGHEST_BANK: i16 = 7;

/// Measures each board as if it were mirrored so that its well lies in the left half. That halves
/// what a network has to learn. The pieces that mirror each other change places too.
#[inline(always)]
pub fn measure<B: Backend>(stack: &Stack<B>, out: &mut Inputs<Lanes<B>>) {
    let (zero, upright) = (stack.zero, stack.heights());
    // The well is the lowest column, and of equals the nearest to a wall.
    let mut key = zero.splat(i16::MAX as u16);
    for (x, &height) in upright.iter().enumerate() {
        let from_wall = x.min(WIDTH - 1 - x);
        key = key.min(height << 4 | (2 * from_wall + usize::from(from_wall != x)) as u16);
    }
    let (floor, well, is_mirrored) = (key >> 4, key >> 1 & 7, zero - (key & 1));
    let mut heights = upright;
    for (x, height) in heights.iter_mut().enumerate() {
        *height = is_mirrored.choose(upright[WIDTH - 1 - x], *height);
    }
    for (one, other) in [
        (Input::NextJ, Input::NextL),
        (Input::NextS, Input::NextZ),
        (Input::WaitJ, Input::WaitL),
        (Input::WaitS, Input::WaitZ),
    ] {
        let difference = (out[one] ^ out[other]) & is_mirrored;
        (out[one], out[other]) = (out[one] ^ difference, out[other] ^ difference);
    }
    out[Input::WellHeight] = floor;
    measure_well(&heights, well, floor, out);
    measure_steps(&heights, well, out);

    let mut parity = zero;
    for pair in heights.chunks_exact(2) {
        parity += (pair[0] & 1) - (pair[1] & 1);
    }
    out[Input::Parity] = size(parity);

    let mut above_well = zero;
    for x in BOARD {
        above_well |= stack.open[x];
    }
    for (place, gaps) in out.from(Input::Gaps1)[..4].iter_mut().enumerate() {
        *gaps = clamp(stack.gaps_in((zero - above_well) << place as u32), 0, 7);
    }
}

#[inline(always)]
fn measure_well<B: Backend>(
    heights: &[Lanes<B>; WIDTH],
    well: Lanes<B>,
    floor: Lanes<B>,
    out: &mut Inputs<Lanes<B>>,
) {
    out[Input::Well] = well;
    out[Input::WellAtWall] = is(well, 0) & 1;
    out[Input::WellNearWall] = is(well, 1) & 1;
    let mut banks = [floor + 16; BANKS.len()];
    for place in 0..WIDTH as i16 / 2 {
        for (bank, offset) in banks.iter_mut().zip(BANKS) {
            if place + offset >= 0 {
                *bank = is(well, place).choose(heights[(place + offset) as usize], *bank);
            }
        }
    }
    for (input, bank) in out.from(Input::Bank1).iter_mut().zip(banks) {
        *input = clamp(bank - floor, 0, HIGHEST_BANK);
    }
    out[Input::Uneven] = clamp(size(banks[1] - banks[2]), 0, 3);
}

/// Measures the columns other than the well, as if they stood side by side.
#[inline(always)]
fn measure_steps<B: Backend>(
    heights: &[Lanes<B>; WIDTH],
    well: Lanes<B>,
    out: &mut Inputs<Lanes<B>>,
) {
    let zero = well.splat(0);
    let mut others = [zero; WIDTH - 1];
    for (x, other) in others.iter_mut().enumerate() {
        *other = (zero - reaches(well, x as i16 + 1)).choose(heights[x], heights[x + 1]);
    }
    let (mut steps, mut pits, mut fits, mut cliffs) = ([zero; 3], [zero; 2], [zero; 3], zero);
    let mut fall = zero + 16;
    for x in 0..others.len() {
        let rise = if x + 1 < others.len() { others[x + 1] - others[x] } else { zero + 16 };
        pits[0] += reaches(fall.min(rise), 2);
        pits[1] += reaches(fall.min(rise), 3);
        fall = zero - rise;
        if x + 1 < others.len() {
            out.from(Input::Rise1)[x] = clamp(rise, -3, 3) + 3;
            for (least, count) in (1..).zip(&mut steps) {
                *count += reaches(size(rise), least);
            }
            cliffs += clamp(size(rise) - 3, 0, 8);
            // No piece rests on both sides of the well.
            let are_neighbours = !is(well, x as i16 + 1) & 1;
            for (count, wanted) in fits.iter_mut().zip([0, -1, 1]) {
                *count += is(rise, wanted) & are_neighbours;
            }
        }
    }
    out.from(Input::Steps1)[..3].copy_from_slice(&steps);
    out.from(Input::Pits2)[..2].copy_from_slice(&pits);
    out[Input::Cliffs] = cliffs;
    for (input, count) in out.from(Input::FitsO).iter_mut().zip(fits) {
        *input = clamp(count, 0, 2);
    }
}
