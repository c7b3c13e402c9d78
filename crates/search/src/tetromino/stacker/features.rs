//! What `stacker` measures on a board, and what each measure is worth.

use tumi_rules::tetromino::Board;

/// Declares [`Feature`] and [`WEIGHTS`] from one table, so that they cannot fall out of step.
macro_rules! features {
    ($($variant:ident $name:literal $attack:literal $survive:literal $help:literal)*) => {
        /// One measure of a move or of the board that it leaves.
        #[derive(Clone, Copy)]
        pub(super) enum Feature {
            $(#[doc = $help] $variant,)*
        }

        /// The weight of each [`Feature`], in order.
        pub(super) const WEIGHTS: &[Weight] = &[
            $(Weight { name: $name, attack: $attack, survive: $survive, help: $help },)*
        ];
    };
}

/// A feature's option, with its default in each style.
pub(super) struct Weight {
    pub name: &'static str,
    pub attack: i32,
    pub survive: i32,
    pub help: &'static str,
}

features! {
    Single "single" -2506 -540 "clearing one row"
    Double "double" -1352 250 "clearing two rows"
    Triple "triple" -441 -275 "clearing three rows"
    Quad "quad" 2518 -127 "clearing four rows"
    Landing "landing" -72 -256 "each row between the floor and the piece"
    Height "height" 13 -45 "each row of each column's height"
    Bulk "bulk" -69 -13 "the square of the rows by which the mean height passes a quarter of the board"
    Danger "danger" -47 -6 "the square of the rows by which the stack passes half the board"
    SpawnDanger "spawn_danger" -44 -30 "the same for the four middle columns, where pieces enter"
    Holes "holes" -60 -712 "each empty cell with a filled one above it"
    HoleRuns "hole_runs" -1442 -1283 "each vertical run of such cells"
    HoleRows "hole_rows" -82 -1463 "each row that has a hole"
    HoleLayers "hole_layers" -1136 -1283 "each row in which such a run ends, so that digging must open it anew"
    Cover "cover" -95 33 "each filled cell right above a column's top hole, up to six"
    Lid "lid" -32 -252 "each filled cell above the holes of the highest row that has any"
    Overhangs "overhangs" 165 213 "each column whose top hole is open to one side"
    HoleEdges "hole_edges" 33 -115 "each side of a hole that touches a filled cell or a wall"
    Step1 "step1" -249 -482 "each step of one row between columns, the well left out"
    Step2 "step2" -460 -914 "each step of two rows"
    Step3 "step3" -758 -1364 "each step of three rows or more"
    Cliff "cliff" -223 -349 "each row of a step beyond three"
    Pit2 "pit2" -196 -182 "each column two rows below both neighbours, the well left out"
    Pit3 "pit3" -705 -1341 "each column three or more rows below both"
    Rim "rim" 180 270 "each row, from -3 to 3, by which an outer column tops its neighbour"
    NoFlat "no_flat" -394 -151 "having no flat place for an O"
    NoStep "no_step" -320 -198 "each of S and Z that has no place without a hole"
    Ready "ready" 243 -72 "each row, up to four, that lacks only its cell in the well"
    QuadReady "quad_ready" 308 300 "having four such rows"
    Reserve "reserve" 34 -21 "each further such row"
    WellDepth "well_depth" -320 -869 "each row, up to eight, from the well's floor to its lower side"
    Shoulder "shoulder" -43 -497 "each row, up to three, by which that side tops the ready rows"
    TallShoulder "tall_shoulder" -129 -18 "the same, times the ready rows beyond two"
    InnerWell "inner_well" -565 293 "having the well away from the walls"
    HeldI "held_i" 450 100 "keeping an I in hold"
}

/// The worth of one unit of each [`Feature`].
pub(super) type Weights = [i32; WEIGHTS.len()];

/// Higher than any column.
const WALL: u8 = 100;

/// Reports each feature of `board` that may not be zero to `count`, perhaps in several parts.
#[inline(always)]
pub(super) fn measure(board: &Board, count: &mut impl FnMut(Feature, i32)) {
    let columns = board.columns();
    let last = columns.len() - 1;
    let mut heights = [0; Board::MAX_WIDTH];
    let heights = &mut heights[..=last];
    let (mut any, mut full, mut one_gap, mut holed) = (0, u64::MAX, u64::MAX, 0);
    let (mut cells, mut lowest) = (0, usize::MAX);
    for (x, (slot, &column)) in heights.iter_mut().zip(columns).enumerate() {
        let height = bit_length(column);
        *slot = height as u8;
        cells += height;
        lowest = lowest.min(height as usize * Board::MAX_WIDTH + x);
        (any, full, one_gap) = (any | column, full & column, one_gap & column | full);
        holed |= u32::from(has_holes(column)) << x;
    }
    // The well is the lowest column, and of equals one at a wall.
    let floor = lowest / Board::MAX_WIDTH;
    let well = if usize::from(heights[last]) == floor { last } else { lowest % Board::MAX_WIDTH };
    let ready = one_gap.unbounded_shr(floor as u32).trailing_ones() as i32;

    measure_height(board, bit_length(any), cells, count);
    measure_well(heights, well, ready, count);
    measure_surface(heights, well, count);
    if holed != 0 {
        measure_holes(columns, holed, count);
    }
}

/// `top` is the height of the highest column, and `cells` the sum of all heights.
#[inline(always)]
fn measure_height(board: &Board, top: i32, cells: i32, count: &mut impl FnMut(Feature, i32)) {
    let (width, ceiling) = (board.width() as i32, board.height() as i32);
    // Tall boards are as safe as tetrix's at the same distance from the ceiling.
    let safe = (ceiling / 2 - 2).max(ceiling - 14);
    let middle = &board.columns()[board.width() / 2 - 2..][..4];
    let middle_top = bit_length(middle.iter().fold(0, |any, column| any | column));
    count(Feature::Danger, (top - safe).max(0).pow(2));
    count(Feature::SpawnDanger, (middle_top - safe).max(0).pow(2));
    count(Feature::Height, cells);
    count(Feature::Bulk, (cells - (safe - 5).max(0) * width).max(0).pow(2) / width.pow(2));
}

#[inline(always)]
fn measure_well(heights: &[u8], well: usize, ready: i32, count: &mut impl FnMut(Feature, i32)) {
    count(Feature::Ready, ready.min(4));
    count(Feature::QuadReady, i32::from(ready >= 4));
    count(Feature::Reserve, (ready - 4).max(0));
    let side = |x: usize| heights.get(x).copied().unwrap_or(WALL);
    let depth = i32::from(side(well.wrapping_sub(1)).min(side(well + 1)) - heights[well]);
    count(Feature::WellDepth, depth.min(8));
    // Only a low side lets other pieces than the I clear a row.
    let shoulder = (depth - ready).min(3);
    count(Feature::Shoulder, shoulder);
    count(Feature::TallShoulder, shoulder * (ready - 2).max(0));
    count(Feature::InnerWell, i32::from(well != 0 && well != heights.len() - 1));
}

/// Measures the columns other than the well, as if they stood side by side.
#[inline(always)]
fn measure_surface(heights: &[u8], well: usize, count: &mut impl FnMut(Feature, i32)) {
    let length = heights.len() - 1;
    let height = |index: usize| i32::from(heights[index + usize::from(index >= well)]);
    // Four-bit tallies by size, of which the last takes everything from three up.
    let tally = |size: i32| 1_u32 << (4 * size.clamp(0, 3));
    let tallied = |tallies: u32, size: u32| (tallies >> (4 * size) & 15) as i32;
    let (mut steps, mut pits, mut cliffs, mut rises) = (0, 0, 0, 0);
    let (mut here, mut drop) = (height(0), i32::from(WALL));
    for next in 1..length {
        let rise = height(next) - here;
        steps += tally(rise.abs());
        pits += tally(drop.min(rise));
        cliffs += (rise.abs() - 3).max(0);
        // No piece rests on both sides of the well.
        rises |= u32::from(next != well) << (rise + 2).clamp(0, 4);
        (here, drop) = (here + rise, -rise);
    }
    pits += tally(drop);
    count(Feature::Step1, tallied(steps, 1));
    count(Feature::Step2, tallied(steps, 2));
    count(Feature::Step3, tallied(steps, 3));
    count(Feature::Cliff, cliffs);
    count(Feature::Pit2, tallied(pits, 2));
    count(Feature::Pit3, tallied(pits, 3));
    count(Feature::Rim, i32::from(well != 0) * (height(0) - height(1)).clamp(-3, 3));
    count(Feature::Rim, i32::from(well != length) * -drop.clamp(-3, 3));
    let lacks = |rise: i32| i32::from(rises >> (rise + 2) & 1 == 0);
    count(Feature::NoFlat, lacks(0));
    count(Feature::NoStep, lacks(1) + lacks(-1));
}

/// `holed` has one bit for each column with holes.
#[inline(always)]
fn measure_holes(columns: &[u64], mut holed: u32, count: &mut impl FnMut(Feature, i32)) {
    let (mut rows, mut layers, mut top_row, mut lid) = (0, 0, 0, 0);
    while holed != 0 {
        let x = holed.trailing_zeros() as usize;
        holed &= holed - 1;
        let column = columns[x];
        let holes = !column & u64::MAX >> column.leading_zeros();
        let [left, right] =
            [x.wrapping_sub(1), x + 1].map(|x| *columns.get(x).unwrap_or(&u64::MAX));
        let top = bit_length(holes);
        let cover = bit_length(column) - top;
        let run_tops = holes & column >> 1;
        (rows, layers) = (rows | holes, layers | run_tops);
        lid = i32::from(top <= top_row) * lid + i32::from(top >= top_row) * cover;
        top_row = top_row.max(top);
        count(Feature::Holes, holes.count_ones() as i32);
        count(Feature::HoleRuns, run_tops.count_ones() as i32);
        count(
            Feature::HoleEdges,
            ((holes & left).count_ones() + (holes & right).count_ones()) as i32,
        );
        count(Feature::Cover, cover.min(6));
        count(Feature::Overhangs, i32::from(left.min(right) >> (top - 1) == 0));
    }
    count(Feature::HoleRows, rows.count_ones() as i32);
    count(Feature::HoleLayers, layers.count_ones() as i32);
    count(Feature::Lid, lid);
}

/// Whether some empty cell of the column lies under a filled one.
#[inline(always)]
pub(super) fn has_holes(column: u64) -> bool {
    column & column.wrapping_add(1) != 0
}

#[inline(always)]
fn bit_length(bits: u64) -> i32 {
    (u64::BITS - bits.leading_zeros()) as i32
}
