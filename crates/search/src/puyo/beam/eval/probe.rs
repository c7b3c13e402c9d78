//! What each field could fire with up to three more puyos of one colour in one column.

use std::ops::Range;

use tumi_rules::Simd;
use tumi_rules::puyo::batch::{
    CHAIN_ROWS, Chains, FIELD_ROWS, Fields, STEPS_ROW, Shape, TAG_ROW, TALLY_ROW, Watcher,
    play_out, total_ones,
};
use tumi_rules::puyo::{COLUMNS, Color};
use tumi_rules::vector::{Backend, Kernel, LaneTable, Lanes, lanes_in_use};

use super::keys::{Fours, Touched, Trigger, bearing, holding};
use crate::puyo::beam::setting::Setting;

/// How many fields are evaluated at a time. A tag has eight bits for the field.
pub const BLOCK: usize = 256;
const MOST_TRIGGERS: usize = BLOCK * COLUMNS * Color::ALL.len();

// Above the field's place in the block, a tag holds the column, the colour, and how many of the
// three keys were not needed.
pub const COLUMN_SHIFT: u32 = 8;
const COLOR_SHIFT: u32 = 11;
pub const SPARE_KEYS_SHIFT: u32 = 14;

// Above the count of steps, a chain's row of steps holds a bit for each column that its last step
// popped in, and the lowest row of that step.
pub const STEPS_MASK: u16 = (1 << TAIL_COLUMNS_SHIFT) - 1;
pub const TAIL_COLUMNS_SHIFT: u32 = 6;
pub const TAIL_ROW_SHIFT: u32 = 12;

/// The rows of [`Probe::reach`]: the longest chain by column, by spare keys and by colour, then
/// the count of triggers.
pub const BY_COLUMN: usize = 0;
pub const BY_SPARE_KEYS: usize = BY_COLUMN + COLUMNS;
pub const BY_COLOR: usize = BY_SPARE_KEYS + 3;
pub const TRIGGERS: usize = BY_COLOR + Color::ALL.len();
/// Then comes the richest chain by spare keys, and by kind: two steps with a key to spare, two steps
/// without, three steps, four, and more.
pub const POINTS_BY_SPARE_KEYS: usize = TRIGGERS + 1;
pub const POINTS_BY_KIND: usize = POINTS_BY_SPARE_KEYS + 3;
pub const REACH_ROWS: usize = POINTS_BY_KIND + 5;

/// The chains of two or more steps that a block of fields could fire.
pub struct Probe {
    work: LaneTable<CHAIN_ROWS>,
    ended: LaneTable<CHAIN_ROWS>,
    /// Each field's richest chain, played out; or the field itself if it has none.
    pub best: LaneTable<CHAIN_ROWS>,
    pub reach: [[u16; BLOCK]; REACH_ROWS],
}

impl Probe {
    pub fn new() -> Self {
        Self {
            work: LaneTable::new(MOST_TRIGGERS),
            ended: LaneTable::new(MOST_TRIGGERS),
            best: LaneTable::new(BLOCK),
            reach: [[0; BLOCK]; REACH_ROWS],
        }
    }

    pub fn run(
        &mut self,
        simd: Simd,
        fields: &LaneTable<FIELD_ROWS>,
        block: Range<usize>,
        setting: &Setting,
    ) {
        self.best.set_len(0);
        self.ended.set_len(0);
        simd.run(Triggers { fields, block, setting, work: &mut self.work, best: &mut self.best });
        simd.run(Fire { work: &mut self.work, ended: &mut self.ended, shape: setting.shape });
        self.summarize();
    }

    /// Every row of [`Self::reach`], for the vector of fields from `at` on.
    #[inline(always)]
    pub fn reach_at<B: Backend>(&self, zero: Lanes<B>, at: usize) -> [Lanes<B>; REACH_ROWS] {
        let mut reach = [zero; REACH_ROWS];
        for (vector, row) in reach.iter_mut().zip(&self.reach) {
            vector.0 = zero.0.load(&row[at..]);
        }
        reach
    }

    fn summarize(&mut self) {
        self.reach.iter_mut().for_each(|row| row[..self.best.len()].fill(0));
        let mut richest = [0_u64; BLOCK];
        let [tags, steps, tallies] =
            [TAG_ROW, STEPS_ROW, TALLY_ROW].map(|row| &self.ended.row(row)[..self.ended.len()]);
        for (place, ((&tag, &steps), &tally)) in tags.iter().zip(steps).zip(tallies).enumerate() {
            let part = |shift: u32| usize::from(tag >> shift & 7);
            let (field, steps) = (usize::from(tag as u8), steps & STEPS_MASK);
            let spare_keys = part(SPARE_KEYS_SHIFT);
            let kind = usize::from(steps.min(5)) - 1 - usize::from(steps == 2 && spare_keys > 0);
            for row in [POINTS_BY_SPARE_KEYS + spare_keys, POINTS_BY_KIND + kind] {
                self.reach[row][field] = self.reach[row][field].max(tally);
            }
            for row in [
                BY_COLUMN + part(COLUMN_SHIFT),
                BY_SPARE_KEYS + spare_keys,
                BY_COLOR + part(COLOR_SHIFT),
            ] {
                self.reach[row][field] = self.reach[row][field].max(steps);
            }
            self.reach[TRIGGERS][field] += 1;
            // Tags differ, so the place, which depends on the instruction set, never decides.
            let rank = u64::from(tally) << 32 | u64::from(tag) << 16 | place as u64;
            richest[field] = richest[field].max(rank);
        }
        for (field, &rank) in richest[..self.best.len()].iter().enumerate() {
            if rank != 0 {
                self.best.set::<CHAIN_ROWS>(field, self.ended.get(usize::from(rank as u16)));
            }
        }
    }
}

/// Fills the work list with every field that has keys added and might then chain.
struct Triggers<'a> {
    fields: &'a LaneTable<FIELD_ROWS>,
    block: Range<usize>,
    setting: &'a Setting,
    work: &'a mut LaneTable<CHAIN_ROWS>,
    best: &'a mut LaneTable<CHAIN_ROWS>,
}

impl Kernel for Triggers<'_> {
    type Output = ();

    #[inline(always)]
    fn run<B: Backend>(self, zero: Lanes<B>) {
        let Setting { shape, colors, .. } = *self.setting;
        for at in self.block.clone().step_by(B::LANES) {
            let fields = Fields::from_rows(&self.fields.load::<B, FIELD_ROWS>(zero, at));
            let in_use = lanes_in_use::<B>(self.block.end, at);
            self.best.push_lanes(&Chains::new(fields, zero).to_rows(), in_use);

            let places = zero.counting_from((at - self.block.start) as u16);
            let mut list = WorkList { work: self.work, fields: &fields, places, in_use };
            let (links, mut tops) = (shape.links(&fields), shape.open_columns(&fields));
            let bearing = bearing(&fields, &links);
            for (column, top) in tops.iter_mut().enumerate() {
                *top = (fields.occupied(column) + 1) * *top;
            }
            if shape.pop == 4 {
                let groups = Fours::of(&links, &bearing);
                for color in colors.iter() {
                    let mut colored = [zero; COLUMNS + 2];
                    colored[1..=COLUMNS].copy_from_slice(&holding(&fields, color, shape));
                    for (column, &top) in tops.iter().enumerate() {
                        list.add(column, color, groups.trigger(&colored, column, top, shape));
                    }
                }
            } else {
                for (column, &top) in tops.iter().enumerate() {
                    let touched = Touched::of(&links, column, top, shape);
                    for color in colors.iter() {
                        let colored = holding(&fields, color, shape);
                        list.add(column, color, touched.trigger(&colored, &bearing));
                    }
                }
            }
        }
    }
}

/// The work list, with the vector of fields whose triggers are going into it.
struct WorkList<'a, B> {
    work: &'a mut LaneTable<CHAIN_ROWS>,
    fields: &'a Fields<B>,
    places: Lanes<B>,
    in_use: u32,
}

impl<B: Backend> WorkList<'_, B> {
    #[inline(always)]
    fn add(&mut self, column: usize, color: Color, Trigger { keys, spare, useful }: Trigger<B>) {
        let lanes = useful.nonzero_lanes() & self.in_use;
        if lanes != 0 {
            let tag = (column as u16) << COLUMN_SHIFT | u16::from(color.code() - 1) << COLOR_SHIFT;
            let mut chains =
                Chains::new(*self.fields, self.places | spare << SPARE_KEYS_SHIFT | tag);
            chains.fields.fill(column, keys, color.into());
            self.work.push_lanes(&chains.to_rows(), lanes);
        }
    }
}

/// Plays out the triggers. The tally is the score by Tsu's tables in units of 80 points, bonuses left out.
struct Fire<'a> {
    work: &'a mut LaneTable<CHAIN_ROWS>,
    ended: &'a mut LaneTable<CHAIN_ROWS>,
    shape: Shape,
}

impl Kernel for Fire<'_> {
    type Output = ();

    #[inline(always)]
    fn run<B: Backend>(self, zero: Lanes<B>) {
        play_out(zero, self.work, self.shape, &mut Tally(self.ended));
    }
}

struct Tally<'a>(&'a mut LaneTable<CHAIN_ROWS>);

impl Watcher for Tally<'_> {
    #[inline(always)]
    fn step<B: Backend>(&mut self, chains: &mut Chains<B>, popped: &[Lanes<B>; COLUMNS], _: u32) {
        let steps = chains.steps & STEPS_MASK;
        chains.tally += total_ones(popped) * ((steps - 3) << 2).max(steps - 1);

        let [mut columns, mut rows] = [steps.splat(0); 2];
        for (column, &cells) in popped.iter().enumerate() {
            columns |= cells.min(steps.splat(1)) << (TAIL_COLUMNS_SHIFT + column as u32);
            rows |= cells;
        }
        let lowest = ((rows - 1) & !rows).count_ones() << TAIL_ROW_SHIFT;
        chains.steps = rows.is_zero().choose(chains.steps, steps | columns | lowest);
    }

    #[inline(always)]
    fn end<B: Backend>(&mut self, chains: &Chains<B>, lanes: u32) {
        let two_or_more = (chains.steps & STEPS_MASK) >> 1;
        self.0.push_lanes(&chains.to_rows(), two_or_more.nonzero_lanes() & lanes);
    }
}
