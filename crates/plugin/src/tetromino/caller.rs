//! Calling a tetromino AI through its vtable, with defaults for its empty slots.

use tumi_search::tetromino::{Candidate, Position, Tetromino};
use tumi_search::{Explanation, Stop};

use super::convert::{write_candidate, write_position};
use crate::abi::*;
use crate::fault::Result;
use crate::foreign::Foreign;
use crate::game::Calls;
use crate::storage::Heap;

pub(super) struct Caller {
    foreign: Foreign,
    vtable: TumiTetrominoDecider,
    /// The position of this move. It points into `storage`.
    position: TumiTetrominoPosition,
    storage: Heap,
}

// SAFETY: the pointers in `position` lead only to what the caller owns.
unsafe impl Send for Caller {}

impl Caller {
    pub(super) fn new(foreign: Foreign) -> Self {
        let vtable = foreign.tables.tetromino.unwrap_or_default();
        Self { foreign, vtable, position: Default::default(), storage: Heap::default() }
    }
}

// Each unsafe block below calls a live instance, with arguments that outlive the call.
impl Calls<Tetromino> for Caller {
    fn last_pass(&mut self) -> Result<i64> {
        self.foreign.last_pass(self.vtable.get_max_pass)
    }

    fn init(&mut self, position: &Position, stop: &Stop) -> Result<()> {
        let this = self.foreign.this;
        self.storage = Heap::default();
        self.position = write_position(position, &mut self.storage);
        if let Some(set_context) = self.foreign.tables.context.set_tetromino_context {
            let (should_stop, stop_data) = self.foreign.lend_stop(stop);
            let context = TumiTetrominoContext { should_stop, stop_data, ..Default::default() };
            // SAFETY: see above.
            let status = unsafe { set_context(this, &context) };
            self.foreign.check_status(status, "set_tetromino_context")?;
        }
        if let Some(init) = self.vtable.init_evaluator {
            // SAFETY: see above.
            unsafe { init(this, &self.position) };
        }
        self.foreign.checked(())
    }

    fn prepare(&mut self, pass: u32, _: &Position, it: &Candidate) -> Result<bool> {
        let Some(prepare) = self.vtable.prepare_evaluate else { return Ok(true) };
        let (this, candidate) = (self.foreign.this, write_candidate(it));
        // SAFETY: see above.
        self.foreign.checked(unsafe { prepare(this, pass as i32, &self.position, &candidate) } != 0)
    }

    fn evaluate(&mut self, _: &Position, it: &Candidate) -> Result<i64> {
        let evaluate = self.vtable.evaluate_tumi.expect("the descriptor has been checked");
        let (this, candidate) = (self.foreign.this, write_candidate(it));
        // SAFETY: see above.
        self.foreign.checked(unsafe { evaluate(this, &self.position, &candidate) })
    }

    fn explain(&mut self, _: &Position, it: &Candidate) -> Result<Option<Explanation>> {
        let slot = self.foreign.tables.explanation.explain_tetromino;
        let Some(explain) = slot else { return Ok(None) };
        let (this, candidate) = (self.foreign.this, write_candidate(it));
        // SAFETY: see above.
        self.foreign.explanation(|to| unsafe { explain(this, &self.position, &candidate, to) })
    }
}
