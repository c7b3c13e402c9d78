//! What every game's referee does.

use std::fmt::{Debug, Display};

use thiserror::Error;
use tumi_search::Game;

use crate::entrant::SeatSight;
use crate::summary::{SeatSummary, Summary};

/// What a player of `R`'s game sees.
pub type PositionOf<R> = <<R as Referee>::Game as Game>::Position;
/// What an AI for `R`'s game chooses among.
pub type CandidateOf<R> = <<R as Referee>::Game as Game>::Candidate;
/// What has happened in `R`'s game, in order of time.
pub type Events<R> = Vec<Event<<R as Referee>::EventKind>>;

/// What a game waits for.
///
/// ```
/// use tumi_game::{PuyoReferee, PuyoSolo, Referee, Refereed, Setup, State};
///
/// let referee = PuyoReferee::start(&Setup::PuyoSolo(PuyoSolo::new(1)))?;
/// assert_eq!(referee.state(), State::ToMove(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    /// A move of this seat. If both seats have a move due, this is the first.
    ToMove(usize),
    /// Time: no move is due, and the next thing happens at this frame.
    RunningUntil(u32),
    /// Nothing: the game has ended.
    Over(Summary),
}

/// Something that happened to one player.
///
/// ```
/// use tumi_game::{PuyoReferee, PuyoSolo, Referee, Refereed, Setup};
///
/// let mut referee = PuyoReferee::start(&Setup::PuyoSolo(PuyoSolo::new(1)))?;
/// for event in referee.step("3U".parse()?)? {
///     println!("frame {}: {:?}", event.frame, event.kind);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event<Kind> {
    /// The player.
    pub seat: usize,
    /// The frame, from the start of the game. A game without a clock counts moves instead.
    pub frame: u32,
    /// What happened.
    pub kind: Kind,
}

/// Why a move was refused. The game is as it was.
///
/// ```
/// use tumi_game::{PuyoReferee, PuyoSolo, Referee, Refereed, Setup};
///
/// let mut referee = PuyoReferee::start(&Setup::PuyoSolo(PuyoSolo::new(1)))?;
/// assert!(referee.play(1, "3U".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct IllegalMove(String);

impl IllegalMove {
    /// A refusal for this `reason`.
    pub fn new(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }

    /// The refusal of a move by a `seat` that has none due.
    pub(crate) fn out_of_turn(state: &State, seat: usize) -> Self {
        Self(match state {
            State::ToMove(due) => format!("seat {due} is to move, not seat {seat}"),
            State::RunningUntil(_) => format!("seat {seat} has no move due"),
            State::Over(_) => "the game is over".into(),
        })
    }
}

/// One game in progress. It asks no AI and reads no clock: its holder supplies moves and time.
///
/// A batch, a trainer or a learning loop calls [`step`](Self::step), where thinking takes no time.
/// A clone is a game of its own, so a search can try moves on it.
///
/// ```
/// use tumi_game::{PuyoReferee, PuyoSolo, Referee, Refereed, Setup, State};
///
/// let mut referee = PuyoReferee::start(&Setup::PuyoSolo(PuyoSolo::new(0)))?;
/// let opening = referee.clone();
/// while let State::ToMove(_) = referee.state() {
///     referee.step("3U".parse()?)?;
/// }
/// assert_eq!((referee.seats()[0].moves, opening.seats()[0].moves), (6, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A game for a person calls [`run_to`](Self::run_to) as the frames go by, and
/// [`play`](Self::play) whenever a player has chosen. One player does not wait for the other.
///
/// ```
/// use tumi_game::{PuyoReferee, PuyoVersus, Referee, Refereed, Setup};
///
/// let mut referee = PuyoReferee::start(&Setup::PuyoVersus(PuyoVersus::new(1)))?;
/// for frame in 0..200 {
///     if referee.is_to_move(1) {
///         referee.play(1, "6U".parse()?)?;
///     }
///     referee.run_to(frame);
/// }
/// assert!(referee.is_to_move(0) && referee.seats()[1].moves > 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Referee: Clone + Debug {
    /// Whether results count chains and their points, and not cleared rows.
    const HAS_CHAINS: bool = false;
    /// Whether it counts frames, and not only turns.
    const HAS_CLOCK: bool = true;
    /// The greatest seed.
    const LAST_SEED: u64 = u64::MAX;

    /// The game as AIs know it.
    type Game: Game;
    /// A move. It prints as records have it.
    type Move: Copy + Debug + Display + Send + Sync;
    /// What can happen to a player.
    type EventKind: Clone + Debug;

    /// The move that an AI means by `candidate`.
    fn move_of(candidate: &CandidateOf<Self>) -> Self::Move;

    /// Reads a move as it prints.
    fn parse_move(text: &str) -> Result<Self::Move, IllegalMove>;

    /// What is left of `position` for a player with this `sight`.
    fn restrict(position: PositionOf<Self>, sight: SeatSight) -> PositionOf<Self>;

    /// Makes each later move of `seat` take at least `frames`. False if the game has no such time.
    fn slow_down(&mut self, _seat: usize, _frames: u32) -> bool {
        false
    }

    /// What the game waits for.
    fn state(&self) -> State;

    /// Whether `seat` has a move due.
    fn is_to_move(&self, seat: usize) -> bool {
        self.state() == State::ToMove(seat)
    }

    /// What the player in `seat` sees. Panics if the game has no such seat.
    fn position(&self, seat: usize) -> PositionOf<Self>;

    /// What each player has done so far.
    fn seats(&self) -> Vec<SeatSummary>;

    /// Makes a move for `seat` at the present frame, and lets no time pass.
    fn play(&mut self, seat: usize, chosen: Self::Move) -> Result<Events<Self>, IllegalMove>;

    /// Like [`play`](Self::play), for a piece that has been steered to its place while time ran.
    fn lock(&mut self, seat: usize, chosen: Self::Move) -> Result<Events<Self>, IllegalMove> {
        self.play(seat, chosen)
    }

    /// The present frame, from the start of the game. A game without a clock stays at 0.
    fn now(&self) -> u32 {
        0
    }

    /// Lets time pass until `frame` or the end of the game, whatever moves become due.
    fn run_through(&mut self, frame: u32) -> Events<Self> {
        let mut events = self.run_to(frame);
        while Self::HAS_CLOCK && self.now() < frame && !matches!(self.state(), State::Over(_)) {
            events.extend(self.run_to(frame));
        }
        events
    }

    /// Lets time pass until `frame`, even while a move is due. It stops early when another move
    /// becomes due or the game ends. Nothing happens in a game without a clock.
    fn run_to(&mut self, _frame: u32) -> Events<Self> {
        Vec::new()
    }

    /// Makes the move of the seat that [`state`](Self::state) names, and lets time pass until a
    /// move is due or the game has ended.
    fn step(&mut self, chosen: Self::Move) -> Result<Events<Self>, IllegalMove> {
        let seat = if let State::ToMove(seat) = self.state() { seat } else { 0 };
        let mut events = self.play(seat, chosen)?;
        while let State::RunningUntil(frame) = self.state() {
            events.extend(self.run_to(frame));
        }
        Ok(events)
    }
}
