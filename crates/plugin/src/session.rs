//! The order of the calls in a move.

use tumi_search::{Decision, MAX_PASS, Stop};

use crate::abi::{TUMI_ERROR_FAILED, TUMI_ERROR_OUT_OF_ORDER};
use crate::fault::{Fault, Result};
use crate::game::{Calls, Wire};
use crate::stop::{Gate, StopCallback};

/// An AI, and the move that it is in.
pub struct Session<G: Wire> {
    calls: Box<dyn Calls<G>>,
    /// What the context extension has told of the next move.
    pub(crate) context: Option<(G::Context, Option<StopCallback>)>,
    /// The current move, if a decide function made it.
    pub(crate) decided: Option<(G::Position, Decision<G>)>,
    /// Whether Tumi's driver gives an empty context.
    pub(crate) hides_context: bool,
    start: Option<G::Start>,
    last_pass: u32,
    gate: Gate,
}

impl<G: Wire> Session<G> {
    pub(crate) fn new(calls: Box<dyn Calls<G>>) -> Self {
        Self {
            calls,
            context: None,
            decided: None,
            hides_context: false,
            start: None,
            last_pass: 0,
            gate: Gate::NONE,
        }
    }

    pub(crate) fn max_pass(&mut self) -> Result<u32> {
        let asked = self.gate.open_for(|| self.calls.last_pass())?;
        let allowed = u32::try_from(asked).ok().filter(|&pass| pass <= MAX_PASS);
        self.last_pass = allowed.ok_or_else(|| {
            let message = format_args!("get_max_pass gives {asked}, but must give 0 to {MAX_PASS}");
            Fault::new(TUMI_ERROR_FAILED, message)
        })?;
        Ok(self.last_pass)
    }

    /// Starts a move for a C host. `read` checks its arguments, and may use up the context.
    pub(crate) fn init_from(
        &mut self,
        read: impl FnOnce(G::Context) -> Result<G::Start>,
    ) -> Result<()> {
        let (context, callback) = self.end_move().unwrap_or_default();
        let start = read(context)?;
        let stop;
        (self.gate, stop) = Gate::around(callback);
        self.begin(start, &stop)
    }

    /// Starts a move for Tumi's driver.
    pub(crate) fn init_at(&mut self, position: &G::Position, stop: &Stop) -> Result<()> {
        self.end_move();
        let mut start = G::start(position);
        if self.hides_context {
            G::forget_context(&mut start);
        }
        self.begin(start, stop)
    }

    fn end_move(&mut self) -> Option<(G::Context, Option<StopCallback>)> {
        (self.start, self.decided, self.gate) = (None, None, Gate::NONE);
        self.context.take()
    }

    fn begin(&mut self, start: G::Start, stop: &Stop) -> Result<()> {
        self.gate.open_for(|| self.calls.init(&start, stop))?;
        self.max_pass()?;
        self.start = Some(start);
        Ok(())
    }

    pub(crate) fn check_pass(&self, pass: i64) -> Result<u32> {
        let last = self.last_pass;
        let allowed = u32::try_from(pass).ok().filter(|&pass| pass <= last || self.start.is_none());
        allowed.ok_or_else(|| Fault::invalid(format_args!("pass is {pass}: give 0 to {last}")))
    }

    /// Makes a call that belongs inside a move.
    pub(crate) fn in_move<T>(
        &mut self,
        call: impl FnOnce(&mut dyn Calls<G>, &G::Start) -> Result<T>,
    ) -> Result<T> {
        let start = self.start.as_ref().ok_or_else(|| {
            Fault::new(TUMI_ERROR_OUT_OF_ORDER, "no move has begun: call init_evaluator first")
        })?;
        self.gate.open_for(|| call(&mut *self.calls, start))
    }
}
