//! Calling a tetromino AI through its vtable, with defaults for its empty slots.

use tumi_search::guideline::Guideline;
use tumi_search::tetromino::{Candidate, Position, Tetromino};
use tumi_search::{Decider, Explanation, Game, Stop};

use super::foreign::Foreign;
use crate::abi::convert::storage::Heap;
use crate::abi::convert::tetromino::describe_candidate;
use crate::abi::convert::wire::Wire;
use crate::abi::*;
use crate::export::session::Answer;

pub(super) struct Caller {
    foreign: Foreign,
    vtable: TumiTetrominoDecider,
    /// The position of this move. It points into `storage`.
    position: TumiTetrominoPosition,
    storage: Heap,
}

// SAFETY: only the pointers in `position` stand in the way, and they lead into `storage`, which
// moves with them.
unsafe impl Send for Caller {}

impl Caller {
    pub(super) fn new(foreign: Foreign) -> Self {
        let vtable = foreign.tables.tetromino.unwrap_or_default();
        Self { foreign, vtable, position: Default::default(), storage: Heap::default() }
    }

    /// `position` with its moves as candidates, if the AI would otherwise expect those of tetrix.
    fn with_moves_listed(&self, position: &Position) -> Option<Position> {
        let is_needed = position.rules.is_some() && position.candidates.is_none();
        (is_needed && !self.foreign.tables.honours(Guideline::NAME)).then(|| {
            let mut listed = position.clone();
            listed.candidates = Some(position.moves());
            listed
        })
    }
}

impl Decider<Tetromino> for Caller {
    fn last_pass(&mut self) -> Answer<u32> {
        self.foreign.last_pass(self.vtable.get_max_pass)
    }

    fn init(&mut self, position: &Position, stop: &Stop) -> Answer<()> {
        let this = self.foreign.this;
        self.storage = Heap::default();
        let listed = self.with_moves_listed(position);
        self.position = Tetromino::to_c(listed.as_ref().unwrap_or(position), &mut self.storage);
        if let Some(set_context) = self.foreign.tables.context.set_tetromino_context {
            let (should_stop, stop_data) = self.foreign.lend_stop(stop);
            let context = TumiTetrominoContext { should_stop, stop_data, ..Default::default() };
            // SAFETY: the instance is live, the context outlives the call, and the stop the move.
            let status = unsafe { set_context(this, &context) };
            self.foreign.check_status(status, "set_tetromino_context")?;
        }
        if let Some(init) = self.vtable.init_evaluator {
            // SAFETY: the instance is live, and `self` holds the position and all that it points
            // at.
            unsafe { init(this, &self.position) };
        }
        self.foreign.checked(())
    }

    fn prepare(&mut self, pass: u32, at: &Position, it: &Candidate) -> Answer<bool> {
        let Some(prepare) = self.vtable.prepare_evaluate else { return Ok(true) };
        let (this, candidate) = (self.foreign.this, describe_candidate(at, it));
        // SAFETY: the instance is live and in a move, whose position `self` holds.
        self.foreign.checked(unsafe { prepare(this, pass as i32, &self.position, &candidate) } != 0)
    }

    fn evaluate(&mut self, at: &Position, it: &Candidate) -> Answer<i64> {
        let evaluate = self.vtable.evaluate_tumi.expect("the descriptor has been checked");
        let (this, candidate) = (self.foreign.this, describe_candidate(at, it));
        // SAFETY: the instance is live and in a move, whose position `self` holds.
        self.foreign.checked(unsafe { evaluate(this, &self.position, &candidate) })
    }

    fn explain(&mut self, at: &Position, it: &Candidate) -> Answer<Option<Explanation>> {
        let slot = self.foreign.tables.explanation.explain_tetromino;
        let Some(explain) = slot else { return Ok(None) };
        let (this, candidate) = (self.foreign.this, describe_candidate(at, it));
        // SAFETY: the instance is live and in a move, and `to` is a whole result with its terms.
        self.foreign.explanation(|to| unsafe { explain(this, &self.position, &candidate, to) })
    }
}
