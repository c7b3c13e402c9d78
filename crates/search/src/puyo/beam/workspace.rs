//! The buffers of one thread.

use tumi_rules::Simd;
use tumi_rules::puyo::Placement;
use tumi_rules::puyo::batch::FIELD_ROWS;
use tumi_rules::vector::LaneTable;

use super::account::Path;
use super::children::{Children, Pops};
use super::duel::Judge;
use super::eval::Evaluator;
use super::finish::Finish;
use super::rank::Rank;

/// What a line needs while it makes one move. Nothing in it lasts to the next.
pub struct Workspace {
    pub simd: Simd,
    pub children: Children,
    pub pops: Pops,
    pub evaluator: Evaluator,
    pub judge: Judge,
    /// The ranks of the live children.
    pub ranks: Vec<Rank>,
    /// The part of each child's rank that only tells how well it is built.
    pub polishes: Vec<i32>,
    pub endings: Endings,
}

/// Chains that end a line, and whose values wait for the fields that they leave to be judged.
pub struct Endings {
    pub chains: Vec<(Path, Finish)>,
    /// The field that each leaves.
    pub left: LaneTable<FIELD_ROWS>,
}

impl Workspace {
    /// Room for a beam of `width`.
    pub fn new(simd: Simd, width: usize, evaluator: Evaluator) -> Self {
        let capacity = width * Placement::COUNT;
        Self {
            simd,
            children: Children::new(capacity),
            pops: Pops::new(capacity),
            evaluator,
            judge: Judge::new(simd),
            ranks: Vec::with_capacity(capacity),
            polishes: Vec::with_capacity(capacity),
            endings: Endings { chains: Vec::new(), left: LaneTable::new(capacity) },
        }
    }
}
