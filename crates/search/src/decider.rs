//! The four calls of the pass protocol, for any game.

use std::borrow::Cow;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use thiserror::Error;
use tumi_rules::text::TextError;

use crate::position_file::Format;
use crate::position_file::draft::Draft;
use crate::{Explanation, Stop};

/// The highest pass number that a decider may ask for.
pub const MAX_PASS: u32 = 63;

/// What the driver needs to know of a game.
///
/// ```
/// use tumi_search::puyo::Puyo;
/// use tumi_search::Game;
///
/// fn first_move<G: Game>(file: &str) -> Option<String> {
///     G::candidates(&file.parse().ok()?).ok()?.first().map(G::label)
/// }
///
/// assert_eq!(first_move::<Puyo>("RRR...\nqueue: RG").as_deref(), Some("1U"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Game: Copy + Debug + Send + Sync + 'static {
    /// The name in files and on the command line.
    const NAME: &'static str;
    /// The built-in AI that plays when none is named.
    const DEFAULT_AI: &'static str;
    /// The keys of its position files.
    #[doc(hidden)]
    const FORMAT: Format;
    /// Everything that a player can see when it is to move. Its text is a position file.
    type Position: Clone + Debug + Display + FromStr<Err = TextError> + Send + Sync;
    /// One way to put the current piece down.
    type Candidate: Clone + Debug + Send + Sync;
    /// The game whose vtable its AIs have: itself, unless it shares one with other games.
    type Family: Game<Family = Self::Family, Candidate = Self::Candidate>;

    /// `position` as that vtable carries it.
    fn in_family(position: &Self::Position) -> Cow<'_, <Self::Family as Game>::Position>;

    /// Reads a position that is put together from a file and other values.
    #[doc(hidden)]
    fn read_draft(draft: &Draft) -> Result<Self::Position, TextError>;

    /// The legal moves in order of index, or why `position` cannot occur.
    fn candidates(position: &Self::Position) -> Result<Vec<Self::Candidate>, DeciderError>;

    /// Whether playing `candidate` loses at once.
    fn is_fatal(position: &Self::Position, candidate: &Self::Candidate) -> bool;

    /// The move as people write it.
    fn label(candidate: &Self::Candidate) -> String;
}

/// A decider as the driver sees it: each call gets the whole position, and may fail.
///
/// AI authors implement a trait of their game's module instead, and get this one from it.
///
/// ```
/// use tumi_search::puyo::{Puyo, RensaYomi};
/// use tumi_search::{Ai, Decider, Stop, decide};
///
/// let mut ai: Box<dyn Decider<Puyo>> = Box::new(RensaYomi::with_options("")?);
/// assert!(decide(&mut *ai, &"RRR...\nqueue: RG".parse()?, &Stop::never())?.best().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Decider<G: Game> {
    /// The last pass. Passes run from 0 to this number inclusive.
    fn last_pass(&mut self) -> Result<u32, DeciderError>;

    /// Starts a move.
    fn init(&mut self, position: &G::Position, stop: &Stop) -> Result<(), DeciderError>;

    /// Whether `candidate` survives `pass`.
    fn prepare(
        &mut self,
        pass: u32,
        position: &G::Position,
        candidate: &G::Candidate,
    ) -> Result<bool, DeciderError>;

    /// The score of `candidate`. Higher is better.
    fn evaluate(
        &mut self,
        position: &G::Position,
        candidate: &G::Candidate,
    ) -> Result<i64, DeciderError>;

    /// Why a candidate of the current move scores as it does, if the AI can say.
    fn explain(
        &mut self,
        position: &G::Position,
        candidate: &G::Candidate,
    ) -> Result<Option<Explanation>, DeciderError>;
}

/// The kind of a [`DeciderError`].
///
/// ```
/// use tumi_search::puyo::{Position, Puyo};
/// use tumi_search::{ErrorKind, Game};
///
/// assert_eq!(Puyo::candidates(&Position::default()).unwrap_err().kind, ErrorKind::InvalidArgument);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The position or another argument cannot occur.
    InvalidArgument,
    /// A call came before the one that must precede it.
    OutOfOrder,
    /// Another call is running on the same instance.
    Busy,
    /// The AI panicked, now or earlier.
    Panicked,
    /// The AI reported an error of its own, or broke the protocol.
    Failed,
}

/// Why a decision could not be made.
///
/// ```
/// use tumi_search::puyo::{Position, Puyo};
/// use tumi_search::Game;
///
/// let error = Puyo::candidates(&Position::default()).unwrap_err();
/// assert!(error.message.contains("queue"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct DeciderError {
    /// The kind of failure.
    pub kind: ErrorKind,
    /// The cause and the place.
    pub message: String,
}

impl DeciderError {
    /// An error of `kind`.
    pub fn new(kind: ErrorKind, message: impl ToString) -> Self {
        Self { kind, message: message.to_string() }
    }

    /// An error of kind [`ErrorKind::InvalidArgument`].
    pub fn invalid(message: impl ToString) -> Self {
        Self::new(ErrorKind::InvalidArgument, message)
    }
}
