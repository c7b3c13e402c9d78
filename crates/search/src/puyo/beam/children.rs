//! The distinct fields one move on from a beam.

use tumi_rules::puyo::batch::{
    CHAIN_ROWS, Chains, FIELD_ROWS, Fields, Scorer, Shape, TAG_ROW, play_out,
};
use tumi_rules::puyo::{COLUMNS, Color, Field, Pair, Placement, Side};
use tumi_rules::rng::Rng;
use tumi_rules::vector::{Backend, Kernel, LaneTable, Lanes, lanes_in_use, set_bits};

use super::account::Path;
use super::setting::Setting;
use super::timing::Pace;
use crate::Stop;

pub type Entry = [u16; FIELD_ROWS];

/// The bits of a tag that number a field of the widest beam.
const PARENT_BITS: u32 = 11;
const SALT_FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;

/// A field of the beam, beside its entry in the table.
#[derive(Clone, Copy)]
pub struct Parent {
    pub path: Path,
    /// Of the field and the account.
    hash: u64,
    heights: [u8; COLUMNS],
}

impl Parent {
    /// The way to the field after `placement`.
    #[inline]
    pub fn path_after(&self, placement: Placement, pace: &Pace) -> Path {
        let (mut path, columns) = (self.path, [placement.column(), placement.child_column()]);
        path.account.note_move(placement);
        pace.book_landing(&mut path.account, placement, columns.map(|column| self.heights[column]));
        path
    }
}

/// A hash that is linear in the columns, so that a child's is its parent's plus two terms.
struct Hasher {
    by_row: [u64; FIELD_ROWS],
    by_puyo: [[u64; COLUMNS]; Color::ALL.len()],
}

impl Hasher {
    fn new() -> Self {
        let mut rng = Rng::new(0);
        let by_row: [u64; FIELD_ROWS] = std::array::from_fn(|_| rng.next_u64());
        let mut hasher = Self { by_row, by_puyo: Default::default() };
        hasher.by_puyo = Color::ALL.map(|color| {
            std::array::from_fn(|column| {
                let mut field = Field::EMPTY;
                field.push(column, color.into());
                hasher.hash(&field.to_entry(), 0)
            })
        });
        hasher
    }

    fn hash(&self, entry: &Entry, salt: u64) -> u64 {
        let terms =
            entry.iter().zip(&self.by_row).map(|(&bits, factor)| factor.wrapping_mul(bits.into()));
        terms.fold(salt.wrapping_mul(SALT_FACTOR), u64::wrapping_add)
    }

    fn puyo(&self, color: Color, column: usize) -> u64 {
        self.by_puyo[usize::from(color.code() - 1)][column]
    }
}

/// Quiet, live fields, each once. Their order does not depend on the instruction set.
pub struct Children {
    pub fields: LaneTable<FIELD_ROWS>,
    pub paths: Vec<Path>,
    /// Open addressing. A slot has the high bits of a hash above the child's number, from 1.
    slots: Vec<u64>,
    slot_shift: u32,
    hasher: Hasher,
}

impl Children {
    pub fn new(capacity: usize) -> Self {
        assert!(capacity < usize::from(u16::MAX), "a slot numbers its child in 16 bits");
        let (fields, paths) = (LaneTable::new(capacity), Vec::with_capacity(capacity));
        Self { fields, paths, slots: Vec::new(), slot_shift: 0, hasher: Hasher::new() }
    }

    /// Empties the list, to take up to `count` fields.
    pub fn clear(&mut self, count: usize) {
        self.fields.set_len(0);
        self.paths.clear();
        self.slots.clear();
        self.slots.resize((4 * count.max(1)).next_power_of_two(), 0);
        self.slot_shift = 64 - self.slots.len().trailing_zeros();
    }

    pub fn add(&mut self, entry: Entry, path: Path) {
        if self.is_new(self.hasher.hash(&entry, path.account.salt()), path) {
            self.fields.push(entry);
        }
    }

    /// Child number `child` as a member of the next beam.
    pub fn as_parent(&self, child: usize) -> (Entry, Parent) {
        let (entry, path): (Entry, _) = (self.fields.get(child), self.paths[child]);
        let heights = std::array::from_fn(|at| {
            (entry[at] | entry[COLUMNS + at] | entry[2 * COLUMNS + at]).trailing_ones() as u8
        });
        (entry, Parent { path, hash: self.hasher.hash(&entry, path.account.salt()), heights })
    }

    /// Notes the path of a field that the caller will add, or gives its first moves to its twin.
    #[inline(always)]
    fn is_new(&mut self, hash: u64, path: Path) -> bool {
        let mut at = (hash >> self.slot_shift) as usize;
        loop {
            let slot = self.slots[at];
            if slot == 0 {
                self.paths.push(path);
                self.slots[at] = hash & !0xFFFF | self.paths.len() as u64;
                return true;
            }
            if (slot ^ hash) >> 16 == 0 {
                self.paths[usize::from(slot as u16) - 1].roots |= path.roots;
                return false;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }
}

/// The placements that pop something, and their chains.
pub struct Pops {
    work: LaneTable<CHAIN_ROWS>,
    /// The parent and the placement of each, in the order of the scorer's results.
    pub moves: Vec<(usize, Placement)>,
    pub scorer: Scorer,
}

impl Pops {
    pub fn new(capacity: usize) -> Self {
        Self { work: LaneTable::new(capacity), moves: Vec::new(), scorer: Scorer::new(capacity) }
    }
}

/// Puts `pair` everywhere on every parent. Quiet fields become children, and chains are played out.
pub struct Expand<'a> {
    pub fields: &'a LaneTable<FIELD_ROWS>,
    pub parents: &'a [Parent],
    pub pair: Pair,
    pub setting: &'a Setting,
    pub pace: &'a Pace,
    pub children: &'a mut Children,
    pub pops: &'a mut Pops,
    pub stop: &'a Stop,
}

impl Kernel for Expand<'_> {
    /// Whether it finished before a stop.
    type Output = bool;

    #[inline(always)]
    fn run<B: Backend>(self, zero: Lanes<B>) -> bool {
        let shape = self.setting.shape;
        let Self { pair, children, pops, .. } = self;
        // A stop may have left chains here.
        pops.work.set_len(0);
        for placement in Placement::ALL {
            if pair.axis == pair.child && matches!(placement.side(), Side::Down | Side::Left) {
                continue;
            }
            if self.stop.is_set() {
                return false;
            }
            let columns = [placement.column(), placement.child_column()];
            let may_cost = self.pace.books(placement);
            let [axis_term, child_term] =
                [(pair.axis, columns[0], Side::Down), (pair.child, columns[1], Side::Up)].map(
                    |(color, column, on_top)| {
                        children.hasher.puyo(color, column) << u32::from(placement.side() == on_top)
                    },
                );
            for at in (0..self.parents.len()).step_by(B::LANES) {
                let mut fields = Fields::from_rows(&self.fields.load::<B, FIELD_ROWS>(zero, at));
                let legal = shape.reaches(&fields, &shape.open_columns(&fields), placement)
                    & lanes_in_use::<B>(self.parents.len(), at);
                shape.land(&mut fields, pair, placement);
                let popping = shape.links(&fields).seeds().1.nonzero_lanes() & legal;
                let tags =
                    zero.counting_from(at as u16) | (placement.index() as u16) << PARENT_BITS;
                pops.work.push_lanes(&Chains::new(fields, tags).to_rows(), popping);

                let mut kept = 0;
                for lane in set_bits(legal & !popping & !shape.dead(&fields).nonzero_lanes()) {
                    let Parent { mut path, mut hash, heights } = self.parents[at + lane];
                    let heights = columns.map(|column| heights[column]);
                    path.account.note_move(placement);
                    if may_cost {
                        let before = path.account.salt();
                        self.pace.book_landing(&mut path.account, placement, heights);
                        let change = path.account.salt().wrapping_sub(before);
                        hash = hash.wrapping_add(change.wrapping_mul(SALT_FACTOR));
                    }
                    let added = (axis_term << heights[0]).wrapping_add(child_term << heights[1]);
                    kept |= u32::from(children.is_new(hash.wrapping_add(added), path)) << lane;
                }
                children.fields.push_lanes(&fields.to_rows::<FIELD_ROWS>(&[]), kept);
            }
        }

        let count = pops.work.len();
        pops.moves.clear();
        for (number, tag) in pops.work.row_mut(TAG_ROW)[..count].iter_mut().enumerate() {
            let tag = usize::from(std::mem::replace(tag, number as u16));
            pops.moves.push((tag % (1 << PARENT_BITS), Placement::ALL[tag >> PARENT_BITS]));
        }
        pops.scorer.start_under(count, &self.setting.rules);
        play_out(zero, &mut pops.work, shape, &mut pops.scorer);
        true
    }
}

/// Drops `count` nuisance. Over six values of `turn`, each column gets its share of the odd ones.
pub fn add_nuisance(entry: &mut Entry, count: u32, turn: usize, shape: Shape) {
    for (place, column) in [2, 5, 1, 4, 0, 3].into_iter().enumerate() {
        let rows = count / 6 + u32::from((place + turn) % COLUMNS < count as usize % COLUMNS);
        let occupied =
            u32::from(entry[column] | entry[COLUMNS + column] | entry[2 * COLUMNS + column]);
        let added = (((occupied + 1) << rows.min(13)) - 1 - occupied) as u16 & shape.kept;
        entry[COLUMNS + column] |= added;
        entry[2 * COLUMNS + column] |= added;
    }
}
