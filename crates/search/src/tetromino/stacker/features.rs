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
    Single "single" -1553 120 "clearing one row"
    Double "double" -1036 675 "clearing two rows"
    Triple "triple" -403 -616 "clearing three rows"
    Quad "quad" 2717 -1311 "clearing four rows"
    Landing "landing" -132 -119 "each row between the floor and the piece"
    Height "height" -5 -40 "each row of each column's height"
    Danger "danger" -15 -12 "the square of the rows by which the stack passes half the board"
    SpawnDanger "spawn_danger" -46 -24 "the same for the four middle columns, where pieces enter"
    Holes "holes" -285 -625 "each empty cell with a filled one above it"
    HoleRuns "hole_runs" -1110 -1418 "each vertical run of such cells"
    HoleRows "hole_rows" -796 -1745 "each row that has a hole"
    Cover "cover" -47 -28 "each filled cell right above a column's top hole, up to six"
    Lid "lid" -35 -107 "each filled cell above the holes of the highest row that has any"
    Overhangs "overhangs" 291 -470 "each column whose top hole is open to one side"
    HoleEdges "hole_edges" 90 -49 "each side of a hole that touches a filled cell or a wall"
    Step1 "step1" -143 -397 "each step of one row between columns, the well left out"
    Step2 "step2" -279 -872 "each step of two rows"
    Step3 "step3" -474 -1319 "each step of three rows or more"
    Cliff "cliff" -195 -391 "each row of a step beyond three"
    Pit2 "pit2" -230 -182 "each column two rows below both neighbours, the well left out"
    Pit3 "pit3" -687 -1556 "each column three or more rows below both"
    Rim "rim" 151 263 "each row, from -3 to 3, by which an outer column tops its neighbour"
    NoFlat "no_flat" -168 289 "having no flat place for an O"
    NoStep "no_step" -111 26 "each of S and Z that has no place without a hole"
    Ready "ready" 187 -69 "each row, up to four, that lacks only its cell in the well"
    QuadReady "quad_ready" -285 65 "having four such rows"
    Reserve "reserve" -106 -179 "each further such row, up to four"
    WellDepth "well_depth" -384 -798 "each row, up to eight, from the well's floor to its lower side"
    InnerWell "inner_well" 20 449 "having the well away from the walls"
    HeldI "held_i" 300 100 "keeping an I in hold"
}

/// The worth of one unit of each [`Feature`].
pub(super) type Weights = [i32; WEIGHTS.len()];

/// Reports each feature of `board` that may not be zero to `count`, perhaps in several parts.
#[inline(always)]
pub(super) fn measure(board: &Board, count: &mut impl FnMut(Feature, i32)) {
    let columns = board.columns();
    let mut heights = [0; Board::MAX_WIDTH];
    let heights = &mut heights[..columns.len()];
    let mut hole_rows = 0;
    for (height, &column) in heights.iter_mut().zip(columns) {
        *height = bit_length(column);
        hole_rows |= holes(column);
    }
    measure_height(heights, board.height() as i32, count);
    let well = measure_well(columns, heights, count);
    measure_surface(heights, well, count);
    if hole_rows != 0 {
        measure_holes(columns, heights, hole_rows, count);
    }
}

#[inline(always)]
fn measure_height(heights: &[i32], ceiling: i32, count: &mut impl FnMut(Feature, i32)) {
    // Tall boards are as safe as tetrix's at the same distance from the ceiling.
    let safe = (ceiling / 2 - 2).max(ceiling - 14);
    let excess = |heights: &[i32]| (heights.iter().fold(safe, |top, &h| top.max(h)) - safe).pow(2);
    let middle = heights.len() / 2;
    count(Feature::Danger, excess(heights));
    count(Feature::SpawnDanger, excess(&heights[middle - 2..middle + 2]));
    count(Feature::Height, heights.iter().sum());
}

/// Returns the well: the lowest column, with the walls preferred.
#[inline(always)]
fn measure_well(columns: &[u64], heights: &[i32], count: &mut impl FnMut(Feature, i32)) -> usize {
    let last = heights.len() - 1;
    let well = (0..last).fold(last, |well, x| if heights[x] < heights[well] { x } else { well });
    let floor = heights[well];
    let others = columns[..well].iter().chain(&columns[well + 1..]);
    let full_rows = others.fold(u64::MAX, |full, column| full & column);
    let ready = full_rows.unbounded_shr(floor as u32).trailing_ones() as i32;
    count(Feature::Ready, ready.min(4));
    count(Feature::QuadReady, i32::from(ready >= 4));
    count(Feature::Reserve, (ready - 4).clamp(0, 4));
    let side = |x: usize| heights.get(x).map_or(i32::MAX, |&height| height);
    count(Feature::WellDepth, (side(well.wrapping_sub(1)).min(side(well + 1)) - floor).min(8));
    count(Feature::InnerWell, i32::from(well != 0 && well != last));
    well
}

#[inline(always)]
fn measure_surface(heights: &[i32], well: usize, count: &mut impl FnMut(Feature, i32)) {
    /// A wall is a step too high to matter.
    const WALL: i32 = 99;
    let (mut flat, mut up, mut down) = (false, false, false);
    let mut drop_before = WALL;
    let mut left = usize::from(well == 0);
    let mut first = true;
    for right in (left + 1..heights.len()).filter(|&x| x != well) {
        let rise = heights[right] - heights[left];
        let size = rise.abs();
        count(Feature::Step1, i32::from(size == 1));
        count(Feature::Step2, i32::from(size == 2));
        count(Feature::Step3, i32::from(size >= 3));
        count(Feature::Cliff, (size - 3).max(0));
        count_pit(drop_before.min(rise), count);
        if std::mem::take(&mut first) && well != 0 {
            count(Feature::Rim, -rise.clamp(-3, 3));
        }
        let adjacent = right == left + 1;
        flat |= adjacent & (rise == 0);
        up |= adjacent & (rise == 1);
        down |= adjacent & (rise == -1);
        (left, drop_before) = (right, -rise);
    }
    count_pit(drop_before, count);
    if well != heights.len() - 1 {
        count(Feature::Rim, -drop_before.clamp(-3, 3));
    }
    count(Feature::NoFlat, i32::from(!flat));
    count(Feature::NoStep, i32::from(!up) + i32::from(!down));
}

#[inline(always)]
fn count_pit(depth: i32, count: &mut impl FnMut(Feature, i32)) {
    count(Feature::Pit2, i32::from(depth == 2));
    count(Feature::Pit3, i32::from(depth >= 3));
}

#[inline(always)]
fn measure_holes(
    columns: &[u64],
    heights: &[i32],
    rows: u64,
    count: &mut impl FnMut(Feature, i32),
) {
    count(Feature::HoleRows, rows.count_ones() as i32);
    let top_row = bit_length(rows);
    for (x, (&column, &height)) in columns.iter().zip(heights).enumerate() {
        let holes = holes(column);
        if holes == 0 {
            continue;
        }
        let [left, right] =
            [x.wrapping_sub(1), x + 1].map(|x| *columns.get(x).unwrap_or(&u64::MAX));
        let top = bit_length(holes);
        count(Feature::Holes, holes.count_ones() as i32);
        count(Feature::HoleRuns, (holes & column >> 1).count_ones() as i32);
        count(
            Feature::HoleEdges,
            ((holes & left).count_ones() + (holes & right).count_ones()) as i32,
        );
        count(Feature::Cover, (height - top).min(6));
        count(Feature::Lid, if top == top_row { height - top } else { 0 });
        count(Feature::Overhangs, i32::from(left.min(right) >> (top - 1) == 0));
    }
}

/// The empty cells of a column that lie under a filled one.
#[inline(always)]
fn holes(column: u64) -> u64 {
    !column & u64::MAX.unbounded_shr(column.leading_zeros())
}

#[inline(always)]
fn bit_length(bits: u64) -> i32 {
    (u64::BITS - bits.leading_zeros()) as i32
}
