//! Exact results for a list of fields.

use super::{
    CHAIN_ROWS, Chains, FIELD_ROWS, Fields, STEPS_ROW, Shape, TAG_ROW, Watcher, play_out,
    total_ones,
};
use crate::puyo::{COLUMNS, Chain, Field, Rules};
use crate::vector::{Backend, Kernel, LaneTable, Lanes, MAX_LANES, Simd, lanes_in_use, set_bits};

/// How many fields are worked on at a time: what the first-level cache holds.
const BLOCK: usize = 512;

/// Fields laid out for the vector kernels, which play out 8, 16 or 32 chains at once.
///
/// ```
/// use tumi_rules::Simd;
/// use tumi_rules::puyo::{Batch, Field, Rules};
///
/// let fields: [Field; 2] = ["RRR...".parse()?, "G...../RGG.../RRRG..".parse()?];
/// assert_eq!(Batch::new(&fields).count_steps(&Rules::TSU, Simd::best()), [0, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Batch(LaneTable<FIELD_ROWS>);

impl Batch {
    /// Lays out `fields`, after letting floating puyos fall.
    pub fn new(fields: &[Field]) -> Self {
        let mut batch = Self::with_capacity(fields.len());
        fields.iter().for_each(|field| batch.push(field));
        batch
    }

    /// An empty batch with room for `capacity` fields. Going past that panics.
    pub fn with_capacity(capacity: usize) -> Self {
        Self(LaneTable::new(capacity))
    }

    /// Adds a field, after letting floating puyos fall.
    #[inline]
    pub fn push(&mut self, field: &Field) {
        self.0.push(field.settled().to_entry());
    }

    /// How many steps each field's chain has under `rules`.
    pub fn count_steps(&self, rules: &Rules, simd: Simd) -> Vec<u8> {
        let mut steps = Vec::with_capacity(self.0.len());
        let (mut work, mut counter) = (LaneTable::new(BLOCK), Counter(LaneTable::new(BLOCK)));
        for first in (0..self.0.len()).step_by(BLOCK) {
            counter.0.set_len(0);
            simd.run(Block {
                fields: &self.0,
                first,
                work: &mut work,
                shape: Shape::of(rules),
                watcher: &mut counter,
            });
            let ended = &counter.0;
            steps.resize(first + ended.len(), 0);
            for (&tag, &count) in ended.row(0).iter().zip(ended.row(1)).take(ended.len()) {
                steps[first + usize::from(tag)] = count as u8;
            }
        }
        steps
    }

    /// Each field's chain, as [`Rules::resolve`] gives it.
    pub fn resolve(&self, rules: &Rules, simd: Simd) -> Vec<Chain> {
        let mut chains = Vec::with_capacity(self.0.len());
        self.for_each_chain(rules, simd, |chain| chains.push(chain));
        chains
    }

    /// Like [`resolve`](Self::resolve), and hands over each chain in turn.
    #[inline]
    pub fn for_each_chain(&self, rules: &Rules, simd: Simd, mut take: impl FnMut(Chain)) {
        let (mut work, mut scorer) = (LaneTable::new(BLOCK), Scorer::new(BLOCK));
        for first in (0..self.0.len()).step_by(BLOCK) {
            self.score_block(first, rules, simd, &mut work, &mut scorer);
            for (steps, score, entry) in scorer.results() {
                take(Chain { steps, score, field: Field::from_entry(entry) });
            }
        }
    }

    fn score_block(
        &self,
        first: usize,
        rules: &Rules,
        simd: Simd,
        work: &mut LaneTable<CHAIN_ROWS>,
        scorer: &mut Scorer,
    ) {
        scorer.start_under((self.0.len() - first).min(BLOCK), rules);
        simd.run(Block { fields: &self.0, first, work, shape: Shape::of(rules), watcher: scorer });
    }
}

/// Plays out one block of a batch, with each field tagged by its place in the block.
struct Block<'a, W> {
    fields: &'a LaneTable<FIELD_ROWS>,
    first: usize,
    work: &'a mut LaneTable<CHAIN_ROWS>,
    shape: Shape,
    watcher: &'a mut W,
}

impl<W: Watcher> Kernel for Block<'_, W> {
    type Output = ();

    #[inline(always)]
    fn run<B: Backend>(self, zero: Lanes<B>) {
        let len = self.fields.len().min(self.first + BLOCK);
        for at in (self.first..len).step_by(B::LANES) {
            let fields = Fields::from_rows(&self.fields.load::<B, FIELD_ROWS>(zero, at));
            let chains = Chains::new(fields, zero.counting_from((at - self.first) as u16));
            self.work.push_lanes(&chains.to_rows(), lanes_in_use::<B>(len, at));
        }
        play_out(zero, self.work, self.shape, self.watcher);
    }
}

/// Keeps the tag and the steps of each chain.
struct Counter(LaneTable<2>);

impl Watcher for Counter {
    #[inline(always)]
    fn step<B: Backend>(&mut self, _: &mut Chains<B>, _: &[Lanes<B>; COLUMNS], _: u32) {}

    #[inline(always)]
    fn end<B: Backend>(&mut self, chains: &Chains<B>, lanes: u32) {
        self.0.push_lanes(&[chains.tags, chains.steps], lanes);
    }
}

/// Keeps the exact score and the last field of chains that are tagged from 0 up.
#[derive(Debug)]
pub struct Scorer {
    rules: Rules,
    scores: Vec<u32>,
    ended: LaneTable<CHAIN_ROWS>,
    places: Vec<u16>,
}

impl Scorer {
    /// A scorer for up to `capacity` chains at a time.
    pub fn new(capacity: usize) -> Self {
        Self {
            rules: Rules::TSU,
            scores: Vec::new(),
            ended: LaneTable::new(capacity),
            places: Vec::new(),
        }
    }

    /// Gets ready for the tags below `count`, whose chains are played by `rules`.
    pub fn start_under(&mut self, count: usize, rules: &Rules) {
        self.rules = *rules;
        self.scores.clear();
        self.scores.resize(count, 0);
        self.places.resize(count, 0);
        self.ended.set_len(0);
    }

    /// The steps, the score and the last field of each chain, in order of tag.
    pub fn results(&mut self) -> impl Iterator<Item = (u32, u32, [u16; FIELD_ROWS])> {
        for (place, &tag) in self.ended.row(TAG_ROW)[..self.ended.len()].iter().enumerate() {
            self.places[usize::from(tag)] = place as u16;
        }
        self.places.iter().zip(&self.scores).map(|(&place, &score)| {
            let place = usize::from(place);
            (self.ended.row(STEPS_ROW)[place].into(), score, self.ended.get(place))
        })
    }
}

impl Watcher for Scorer {
    #[inline(always)]
    fn step<B: Backend>(
        &mut self,
        chains: &mut Chains<B>,
        popped: &[Lanes<B>; COLUMNS],
        lanes: u32,
    ) {
        let popped = total_ones(popped);
        let (counts, steps, tags) =
            (popped.to_array(), chains.steps.to_array(), chains.tags.to_array());
        let Self { rules, scores, .. } = self;
        let mut score = |lane: usize, bonus| {
            let (step, count) = (steps[lane].into(), counts[lane].into());
            scores[usize::from(tags[lane])] += rules.step_score(step, count, bonus);
        };
        let mut several = 0;
        for lane in set_bits(lanes) {
            match rules.bonus_of_one_group(counts[lane].into()) {
                Some(bonus) => score(lane, bonus),
                None => several |= 1 << lane,
            }
        }
        // Steps that may pop several groups are rare enough to work out a field at a time.
        if several != 0 {
            let mut rows = [[0; MAX_LANES]; FIELD_ROWS];
            for (row, vector) in rows.iter_mut().zip(chains.fields.planes.as_flattened()) {
                vector.0.store(row);
            }
            for lane in set_bits(several) {
                let field = Field::from_entry(std::array::from_fn(|row| rows[row][lane]));
                score(lane, rules.next_bonus(&field));
            }
        }
    }

    #[inline(always)]
    fn end<B: Backend>(&mut self, chains: &Chains<B>, lanes: u32) {
        self.ended.push_lanes(&chains.to_rows(), lanes);
    }
}
