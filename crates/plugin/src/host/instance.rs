//! An open AI, for Tumi's driver.

use std::fmt;

use tumi_search::{AiSpec, Decider, DeciderError, Explanation, InFamily, Stop};

use super::calling::Playable;
use super::info::AiInfo;
use super::origin::{OpenError, Origin};
use crate::export::session::Session;

/// An instance of a built-in AI or of one in a library.
///
/// A built-in AI gets each position as it is, and one in a library through its C tables. Either
/// way a panic becomes an error.
///
/// ```
/// use tumi_plugin::Instance;
/// use tumi_search::puyo::{Position, Puyo};
/// use tumi_search::{Stop, decide};
///
/// let mut ai = Instance::<Puyo>::open(&"rensa-yomi".parse()?)?;
/// let position = Position::new("RG....".parse()?, vec!["BY".parse()?]);
/// assert!(decide(&mut ai, &position, &Stop::never())?.best().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Instance<G: Playable> {
    origin: Origin,
    session: InFamily<G, Session<G::Family>>,
}

impl<G: Playable> Instance<G> {
    /// Opens the AI that `spec` names. Loading a library runs its code.
    pub fn open(spec: &AiSpec) -> Result<Self, OpenError> {
        let (origin, session) = Origin::open(spec)?;
        Ok(Self { origin, session: InFamily::new(Box::new(session)) })
    }

    /// Opens the spec again, from the library and the weights file as they are now.
    ///
    /// If that fails, the old instance goes on as it was.
    pub fn reload(&mut self) -> Result<(), OpenError> {
        let hides_context = self.session.ai.hides_context;
        (self.origin, *self.session.ai) = self.origin.reopen()?;
        self.session.ai.hides_context = hides_context;
        Ok(())
    }

    /// Tells the AI only the arguments of the four calls, and when to stop.
    #[must_use]
    pub fn without_context(mut self) -> Self {
        self.session.ai.hides_context = true;
        self
    }

    /// What the AI says of itself.
    pub fn info(&self) -> &AiInfo {
        self.origin.info
    }

    /// The spec that it was opened with.
    pub fn spec(&self) -> &AiSpec {
        &self.origin.spec
    }
}

impl<G: Playable> fmt::Debug for Instance<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Instance<{}>({})", G::NAME, self.spec())
    }
}

type Answer<T> = Result<T, DeciderError>;

impl<G: Playable> Decider<G> for Instance<G> {
    fn last_pass(&mut self) -> Answer<u32> {
        self.session.last_pass()
    }

    fn init(&mut self, position: &G::Position, stop: &Stop) -> Answer<()> {
        self.session.init(position, stop)
    }

    fn prepare(&mut self, pass: u32, at: &G::Position, it: &G::Candidate) -> Answer<bool> {
        self.session.prepare(pass, at, it)
    }

    fn evaluate(&mut self, at: &G::Position, it: &G::Candidate) -> Answer<i64> {
        self.session.evaluate(at, it)
    }

    fn explain(&mut self, at: &G::Position, it: &G::Candidate) -> Answer<Option<Explanation>> {
        self.session.explain(at, it)
    }
}
