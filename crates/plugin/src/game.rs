//! What differs between the games at the boundary. Everything else is written once over it.

use tumi_search::{Explanation, Game, Stop, Verdict};

use crate::abi::{TUMI_VERDICT_NONE, TUMI_VERDICT_PRUNED, TUMI_VERDICT_SCORED};
use crate::fault::Result;
use crate::foreign::Foreign;
use crate::memory::Growable;
use crate::served::Player;
use crate::session::Session;
use crate::storage::Storage;

/// A game that has a C vtable: [`Puyo`](tumi_search::puyo::Puyo) or
/// [`Tetromino`](tumi_search::tetromino::Tetromino).
pub trait Playable: Wire {}

impl<G: Wire> Playable for G {}

/// The part of [`Playable`] that other crates can neither name nor implement.
pub trait Wire: Game {
    /// Its `TUMI_GAME_` code.
    const CODE: u32;
    /// What the context extension tells, but for `should_stop`.
    type Context: Default + Send;
    /// What an AI is told when a move starts.
    type Start: Send;
    /// What it is told about one candidate.
    type Step<'a>;
    type CPosition: Growable;
    type CMove: Growable;

    fn player(session: Session<Self>) -> Player;
    fn session(player: &mut Player) -> Option<&mut Session<Self>>;
    /// Calls `foreign` through its vtable for this game, which it must have.
    fn caller(foreign: Foreign) -> Box<dyn Calls<Self>>;

    fn start(position: &Self::Position) -> Self::Start;
    /// Leaves only what the arguments of the four calls tell.
    fn forget_context(_: &mut Self::Start) {}
    fn step<'a>(position: &'a Self::Position, candidate: &'a Self::Candidate) -> Self::Step<'a>;

    /// # Safety
    /// The pointers in `position` are null or valid.
    unsafe fn read_position(position: &Self::CPosition) -> Result<Self::Position>;
    /// `position` must have passed [`Game::candidates`].
    fn write_position(position: &Self::Position, storage: &mut impl Storage) -> Self::CPosition;
    /// The `index` that hosts know a candidate by, given its `place` among the legal ones.
    fn index(place: usize, candidate: &Self::Candidate) -> usize;
    fn write_move(position: &Self::Position, it: &Self::Candidate, mark: Mark) -> Self::CMove;
    /// The `TUMI_KEY_` presses from the spawn position.
    fn keys(position: &Self::Position, candidate: &Self::Candidate) -> Option<Vec<u8>>;
}

/// The four calls and the explanation, with checked arguments, of a Rust AI or a foreign one.
pub trait Calls<G: Wire>: Send {
    fn last_pass(&mut self) -> Result<i64>;
    fn init(&mut self, start: &G::Start, stop: &Stop) -> Result<()>;
    fn prepare(&mut self, pass: u32, start: &G::Start, step: &G::Step<'_>) -> Result<bool>;
    fn evaluate(&mut self, start: &G::Start, step: &G::Step<'_>) -> Result<i64>;
    fn explain(&mut self, start: &G::Start, step: &G::Step<'_>) -> Result<Option<Explanation>>;
}

/// The members that the moves of both games have.
#[derive(Clone, Copy)]
pub struct Mark {
    pub(crate) index: i32,
    pub(crate) score: i64,
    pub(crate) verdict: u32,
    pub(crate) pruned_in_pass: u32,
    pub(crate) flags: u32,
}

impl Mark {
    pub(crate) fn new(index: usize, verdict: Verdict, flags: u32) -> Self {
        let (verdict, score, pruned_in_pass) = match verdict {
            Verdict::Pruned(pass) => (TUMI_VERDICT_PRUNED, 0, pass),
            Verdict::Skipped => (TUMI_VERDICT_NONE, 0, 0),
            Verdict::Scored(score) => (TUMI_VERDICT_SCORED, score, 0),
        };
        Self { index: index as i32, score, verdict, pruned_in_pass, flags }
    }
}

/// `bit` if `condition` holds, or else 0.
pub(crate) fn flag(condition: bool, bit: u32) -> u32 {
    if condition { bit } else { 0 }
}
