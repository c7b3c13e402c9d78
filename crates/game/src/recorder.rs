//! Writing a game down while it is played.

use serde::{Deserialize, Serialize};

use crate::analysis::Analysis;
use crate::entrant::Entrant;
use crate::games::{Refereed, Setup};
use crate::record::{Move, Record, make, seat_players, wait};
use crate::referee::{Events, IllegalMove, PositionOf, State};
use crate::setup::SetupError;
use crate::summary::{Forfeit, ForfeitCause, Summary};

/// A game in progress with its players and its moves so far.
///
/// ```
/// use tumi_game::{Entrant, PuyoReferee, PuyoSolo, Record, Recorder, Setup};
/// use tumi_search::{Ai, Stop, decide, puyo::RensaYomi};
///
/// let setup = Setup::PuyoSolo(PuyoSolo { max_moves: 10, ..PuyoSolo::new(1) });
/// let mut game = Recorder::<PuyoReferee>::new(setup, vec![Entrant::new("rensa-yomi")])?;
/// let mut ai = RensaYomi::with_options("")?;
/// while let Some(seat) = game.to_move() {
///     let decision = decide(&mut ai, &game.position(seat), &Stop::never())?;
///     game.step(decision.best().unwrap().placement, None)?;
/// }
/// let file = game.record().unwrap().encode();
/// assert_eq!(Record::decode(file.as_bytes())?.turns::<PuyoReferee>()?.len(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recorder<R: Refereed> {
    setup: Setup,
    players: Vec<Entrant>,
    referee: R,
    /// They are spelt out only for a record, which a learner seldom asks for.
    moves: Vec<Entry<R::Move>>,
    /// Whether time may have run while a move was due, so that the record needs frames.
    is_timed: bool,
    /// The end that a player has made by giving up or failing.
    forfeited: Option<Summary>,
}

/// What has happened in a game that may not be over, apart from its setup and its players.
#[doc(hidden)]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unfinished {
    moves: Vec<Move>,
    frames: Option<u32>,
    forfeit: Option<Forfeit>,
}

/// A [`Move`] as its referee takes it.
#[derive(Clone, Debug)]
struct Entry<M> {
    seat: u8,
    chosen: M,
    frame: Option<u32>,
    steered: bool,
    analysis: Option<Box<Analysis>>,
}

impl<R: Refereed> Recorder<R> {
    /// Starts the game of `setup`, which must have a seat for each of `players`.
    pub fn new(setup: Setup, players: Vec<Entrant>) -> Result<Self, SetupError> {
        let referee = seat_players(&setup, &players)?;
        Ok(Self { setup, players, referee, moves: Vec::new(), is_timed: false, forfeited: None })
    }

    /// Its referee, which knows nothing of a forfeit.
    pub fn referee(&self) -> &R {
        &self.referee
    }

    /// The player in each seat.
    pub fn players(&self) -> &[Entrant] {
        &self.players
    }

    /// How many moves all players have made.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// What the game waits for.
    pub fn state(&self) -> State {
        self.forfeited.clone().map_or_else(|| self.referee.state(), State::Over)
    }

    /// The first seat that has a move due, if any has.
    pub fn to_move(&self) -> Option<usize> {
        if let State::ToMove(seat) = self.state() { Some(seat) } else { None }
    }

    /// Whether `seat` has a move due.
    pub fn is_to_move(&self, seat: usize) -> bool {
        self.forfeited.is_none() && self.referee.is_to_move(seat)
    }

    /// How the game ended, if it has.
    pub fn result(&self) -> Option<Summary> {
        if let State::Over(result) = self.state() { Some(result) } else { None }
    }

    /// What the player in `seat` is shown, given its sight.
    pub fn position(&self, seat: usize) -> PositionOf<R> {
        R::restrict(self.referee.position(seat), self.players[seat].sight)
    }

    /// Makes the move that is due with its `analysis`, and lets time pass until the next is.
    pub fn step(
        &mut self,
        chosen: R::Move,
        analysis: Option<Box<Analysis>>,
    ) -> Result<Events<R>, IllegalMove> {
        let (seat, frame) =
            (self.to_move().unwrap_or(0), self.is_timed.then(|| self.referee.now()));
        let mut events =
            self.make(Entry { seat: seat as u8, chosen, frame, steered: false, analysis })?;
        while let State::RunningUntil(frame) = self.state() {
            events.extend(self.run_to(frame)?);
        }
        Ok(events)
    }

    /// Makes a move for `seat` at the present frame. Unless its piece has been `steered` to its
    /// place already, that takes its usual time.
    pub fn play(
        &mut self,
        seat: usize,
        chosen: R::Move,
        steered: bool,
    ) -> Result<Events<R>, IllegalMove> {
        let (seat, frame) = (seat.try_into().unwrap_or(u8::MAX), Some(self.referee.now()));
        self.make(Entry { seat, chosen, frame, steered, analysis: None })
    }

    /// Makes a move of a record again, once [`run_to`](Self::run_to) has reached any frame of it.
    pub fn repeat(&mut self, played: &Move) -> Result<Events<R>, IllegalMove> {
        let Move { seat, frame, steered, .. } = *played;
        let (seat, chosen) =
            (seat.try_into().unwrap_or(u8::MAX), R::parse_move(&played.placement)?);
        self.make(Entry { seat, chosen, frame, steered, analysis: played.analysis.clone() })
    }

    /// Lets time pass until `frame`, whoever is to move.
    pub fn run_to(&mut self, frame: u32) -> Result<Events<R>, IllegalMove> {
        if self.forfeited.is_some() {
            return Ok(Vec::new());
        }
        let events = wait(&mut self.referee, frame)?;
        self.is_timed = true;
        Ok(events)
    }

    /// Like [`run_to`](Self::run_to), but it stops early when a move becomes due.
    pub fn run_until_due(&mut self, frame: u32) -> Events<R> {
        self.is_timed = true;
        self.referee.run_to(frame)
    }

    /// Ends the game as a loss of `seat`. A game that is over keeps its result.
    pub fn forfeit(&mut self, seat: usize, cause: ForfeitCause, message: String) {
        if self.result().is_none() {
            // Only in real time can a player lose while another is to move.
            self.is_timed |= self.to_move() != Some(seat);
            let forfeit = Forfeit { seat, cause, message };
            self.forfeited = Some(Summary::forfeited(forfeit, self.referee.seats()));
        }
    }

    /// Lets `seat` give up. A game that is over keeps its result.
    pub fn resign(&mut self, seat: usize) {
        self.forfeit(seat, ForfeitCause::Resignation, format!("{}P gave up", seat + 1));
    }

    /// The record of the game, if it is over.
    pub fn record(&self) -> Option<Record> {
        let (result, Unfinished { moves, frames, .. }) = (self.result()?, self.unfinished());
        let (setup, players) = (self.setup.clone(), self.players.clone());
        Some(Record { setup, players, result, moves, frames })
    }

    /// What has happened so far.
    pub fn unfinished(&self) -> Unfinished {
        let spell = |entry: &Entry<R::Move>| Move {
            seat: entry.seat.into(),
            placement: entry.chosen.to_string(),
            frame: entry.frame,
            steered: entry.steered,
            analysis: entry.analysis.clone(),
        };
        Unfinished {
            moves: self.moves.iter().map(spell).collect(),
            frames: self.is_timed.then(|| self.referee.now()),
            forfeit: self.forfeited.as_ref().and_then(|result| result.forfeit.clone()),
        }
    }

    /// Does in a fresh game what has happened in another of its setup.
    pub fn catch_up(&mut self, other: &Unfinished) -> Result<(), IllegalMove> {
        for played in &other.moves {
            played.frame.map(|frame| self.run_to(frame)).transpose()?;
            self.repeat(played)?;
        }
        other.frames.map(|frame| self.run_to(frame)).transpose()?;
        if let Some(Forfeit { seat, cause, message }) = other.forfeit.clone() {
            self.forfeit(seat, cause, message);
        }
        Ok(())
    }

    fn make(&mut self, entry: Entry<R::Move>) -> Result<Events<R>, IllegalMove> {
        let Entry { seat, chosen, frame, steered, .. } = entry;
        if self.forfeited.is_some() {
            return Err(IllegalMove::out_of_turn(&self.state(), seat.into()));
        }
        let mut events = make(&mut self.referee, seat.into(), chosen, frame.map(|_| steered))?;
        self.moves.push(entry);
        if let Some(frame) = frame {
            // What takes no time happens before any other move, as it does in a replay.
            events.extend(self.run_to(frame)?);
        }
        Ok(events)
    }
}
