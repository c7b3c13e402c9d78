//! An AI of a vtable that several games share, as an AI of one of them.

use std::borrow::Cow;

use crate::{Decider, DeciderError, Explanation, Game, Stop};

type Shared<G> = <<G as Game>::Family as Game>::Position;
type Answer<T> = Result<T, DeciderError>;

/// Lets an AI of the [family](Game::Family) of `G` play `G`. It converts once a move.
///
/// ```
/// use tumi_search::guideline::Guideline;
/// use tumi_search::tetromino::Stacker;
/// use tumi_search::{Ai, InFamily, Stop, decide};
///
/// let mut ai = InFamily::<Guideline, _>::new(Box::new(Stacker::with_options("")?));
/// let position = "queue: TSZ\nboard: ####..####".parse()?;
/// assert!(decide(&mut ai, &position, &Stop::never())?.best().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct InFamily<G: Game, D: ?Sized> {
    /// The AI.
    pub ai: Box<D>,
    /// The position of this move, unless it needed no converting.
    converted: Option<Shared<G>>,
}

impl<G: Game, D: Decider<G::Family> + ?Sized> InFamily<G, D> {
    /// Wraps `ai`.
    pub fn new(ai: Box<D>) -> Self {
        Self { ai, converted: None }
    }

    fn ask<T>(&mut self, position: &G::Position, call: impl FnOnce(&mut D, &Shared<G>) -> T) -> T {
        match &self.converted {
            Some(converted) => call(&mut self.ai, converted),
            None => call(&mut self.ai, &G::in_family(position)),
        }
    }
}

impl<G: Game, D: Decider<G::Family> + ?Sized> Decider<G> for InFamily<G, D> {
    fn last_pass(&mut self) -> Answer<u32> {
        self.ai.last_pass()
    }

    fn init(&mut self, position: &G::Position, stop: &Stop) -> Answer<()> {
        self.converted = match G::in_family(position) {
            Cow::Owned(converted) => Some(converted),
            Cow::Borrowed(_) => None,
        };
        self.ask(position, |ai, at| ai.init(at, stop))
    }

    fn prepare(&mut self, pass: u32, at: &G::Position, it: &G::Candidate) -> Answer<bool> {
        self.ask(at, |ai, at| ai.prepare(pass, at, it))
    }

    fn evaluate(&mut self, at: &G::Position, it: &G::Candidate) -> Answer<i64> {
        self.ask(at, |ai, at| ai.evaluate(at, it))
    }

    fn explain(&mut self, at: &G::Position, it: &G::Candidate) -> Answer<Option<Explanation>> {
        self.ask(at, |ai, at| ai.explain(at, it))
    }
}
