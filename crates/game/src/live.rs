//! A game that is shown and written down while its holder supplies time, keys and moves.

use serde::Serialize;

use crate::film::{DROP, Filmed, InHand, Incoming, SEATS, Shot, Stage};
use crate::record::{seat_players, wait};
use crate::{
    Entrant, Events, Forfeit, ForfeitCause, IllegalMove, Move, Record, RecordError, Referee, Setup,
    SetupError, State, Summary,
};

/// A game in progress, with the piece that each player steers.
///
/// ```
/// use tumi_game::live::Live;
/// use tumi_game::{Entrant, PuyoSolo, Setup};
/// use tumi_search::puyo::Puyo;
///
/// let person = vec![Entrant::new(Entrant::PERSON)];
/// let mut game = Live::<Puyo>::new(Setup::PuyoSolo(PuyoSolo::new(1)), person)?;
/// game.run_to(100)?;
/// for key in ["left", "turn-right", "drop"] {
///     game.press(0, key)?;
/// }
/// game.resign(0)?;
/// let record = game.record().unwrap();
/// assert_eq!((&*record.moves[0].placement, record.moves[0].frame), ("2R", Some(100)));
/// record.verify()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Live<G: Filmed> {
    setup: Setup,
    players: Vec<Entrant>,
    referee: G::Referee,
    stage: Stage,
    moves: Vec<Move>,
    seats: Vec<Seat<G>>,
    /// Those that no scene has told yet.
    shots: Vec<Shot>,
    /// Whether time may have run while a move was due, so that the record needs frames.
    is_timed: bool,
    resignation: Option<Summary>,
}

#[derive(Clone, Debug)]
struct Seat<G: Filmed> {
    camera: G::Camera,
    /// The number of its latest move, and the position before that.
    latest: (usize, G::Position),
    /// Where its piece is, once a key has been pressed.
    hand: Option<G::Hand>,
}

/// What shows of a [`Live`] game at one moment.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Scene {
    /// The present frame.
    pub frame: u32,
    /// How the game ended, if it has.
    pub result: Option<Summary>,
    /// Each player.
    pub seats: Vec<SeatScene>,
    /// The shots that have been made since the last scene. Some may start in the future.
    pub shots: Vec<Shot>,
}

/// One player of a [`Scene`].
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SeatScene {
    /// Whether it has a move due.
    pub is_to_move: bool,
    /// The moves that it has made.
    pub moves: u32,
    /// What waits for it.
    pub incoming: Incoming,
    /// The piece that it steers.
    pub hand: Option<InHand>,
}

impl<G: Filmed> Live<G> {
    /// Starts the game of `setup`, which must have a seat for each of `players`.
    pub fn new(setup: Setup, players: Vec<Entrant>) -> Result<Self, SetupError> {
        let referee: G::Referee = seat_players(&setup, &players)?;
        let seat = |seat| Seat {
            camera: G::camera(&referee.position(seat), seat),
            latest: (0, referee.position(seat)),
            hand: None,
        };
        Ok(Self {
            seats: (0..players.len()).map(seat).collect(),
            stage: G::stage(&referee.position(0)),
            setup,
            players,
            referee,
            moves: Vec::new(),
            shots: Vec::new(),
            is_timed: false,
            resignation: None,
        })
    }

    /// The game of `record` when its move `number`, from 1, has become due, with other `players`.
    /// A game that was given up also goes on from its end, as the move after its last.
    pub fn resume(
        record: &Record,
        number: usize,
        players: Vec<Entrant>,
    ) -> Result<Self, RecordError> {
        let refuse = |reason: String| RecordError::Move { number, reason };
        let next = number.checked_sub(1).and_then(|index| record.moves.get(index));
        let count = record.moves.len();
        let is_at_end = number == count + 1 && record.result.forfeit.is_some();
        if next.is_none() && !is_at_end {
            return Err(refuse(format!("the game has moves 1 to {count}")));
        }
        let mut game = Self::new(record.setup.clone(), players)?;
        for played in &record.moves[..number - 1] {
            game.make(played.clone(), None).map_err(|error| refuse(error.to_string()))?;
        }
        let Some(next) = next else {
            let end = record.frames.unwrap_or(game.referee.now());
            return game.run_to(end).map(|()| game).map_err(|error| refuse(error.to_string()));
        };
        while let Some(frame) =
            next.frame.filter(|&it| G::Referee::HAS_CLOCK && it > game.referee.now())
            && !game.referee.is_to_move(next.seat)
            && game.result().is_none()
        {
            let events = game.referee.run_to(frame);
            game.see(&events);
        }
        game.is_timed |= next.frame.is_some();
        Ok(game)
    }

    /// What its fields look like.
    pub fn stage(&self) -> Stage {
        self.stage.clone()
    }

    /// What the player in `seat` sees.
    pub fn position(&self, seat: usize) -> Result<G::Position, IllegalMove> {
        self.check_seat(seat).map(|()| self.referee.position(seat))
    }

    /// The first seat that has a move due, if any has.
    pub fn to_move(&self) -> Option<usize> {
        (0..self.seats.len()).find(|&it| self.resignation.is_none() && self.referee.is_to_move(it))
    }

    /// How the game ended, if it has.
    pub fn result(&self) -> Option<Summary> {
        match self.referee.state() {
            State::Over(result) => Some(result),
            _ => self.resignation.clone(),
        }
    }

    /// What shows now. Each shot is told once.
    pub fn scene(&mut self) -> Scene {
        let result = self.result();
        let seats = self.referee.seats().into_iter().enumerate().map(|(seat, summary)| {
            let is_to_move = result.is_none() && self.referee.is_to_move(seat);
            let position = self.referee.position(seat);
            let hand = self.hand(seat, &position).filter(|_| is_to_move);
            SeatScene {
                is_to_move,
                moves: summary.moves,
                incoming: G::incoming(&position),
                hand: hand.and_then(|hand| G::show(&position, &hand)),
            }
        });
        let seats = seats.collect();
        Scene { frame: self.referee.now(), result, seats, shots: std::mem::take(&mut self.shots) }
    }

    /// Lets time pass until `frame`, whoever is to move.
    pub fn run_to(&mut self, frame: u32) -> Result<(), IllegalMove> {
        if self.resignation.is_none() {
            let events = wait(&mut self.referee, frame)?;
            self.see(&events);
            self.is_timed = true;
        }
        Ok(())
    }

    /// Makes a move for `seat`, whose piece takes its usual time to get there.
    pub fn play(&mut self, seat: usize, placement: &str) -> Result<(), IllegalMove> {
        self.make(self.timed(seat, placement)?, None)?;
        self.run_to(self.referee.now())
    }

    /// Makes the move that is due, and lets time pass until the next is.
    pub fn step(&mut self, placement: &str) -> Result<(), IllegalMove> {
        let seat = self.to_move().unwrap_or(0);
        if !self.is_timed {
            return self.make(Move { frame: None, ..self.timed(seat, placement)? }, None);
        }
        self.play(seat, placement)?;
        while let State::RunningUntil(frame) = self.referee.state() {
            self.run_to(frame)?;
        }
        Ok(())
    }

    /// Presses a key for `seat`, and says whether it did anything. Between moves none does.
    pub fn press(&mut self, seat: usize, key: &str) -> Result<bool, IllegalMove> {
        let position = self.position(seat)?;
        if self.resignation.is_some() || !self.referee.is_to_move(seat) {
            return Ok(false);
        }
        let cannot = || IllegalMove::new(format!("a piece of {} cannot be steered", G::NAME));
        let mut hand = self.hand(seat, &position).ok_or_else(cannot)?;
        if key != DROP {
            let has_moved = G::press(&position, &mut hand, key)?;
            self.seats[seat].hand = Some(hand);
            return Ok(has_moved);
        }
        let shown = G::show(&position, &hand).ok_or_else(cannot)?;
        self.make(Move { steered: true, ..self.timed(seat, &shown.placement)? }, Some(&shown))?;
        self.run_to(self.referee.now()).map(|()| true)
    }

    /// Ends the game as a loss of `seat`. A game that is over keeps its result.
    pub fn resign(&mut self, seat: usize) -> Result<(), IllegalMove> {
        self.check_seat(seat)?;
        self.run_to(self.referee.now())?;
        let message = format!("{} gave up", SEATS[seat]);
        let forfeit = Forfeit { seat, cause: ForfeitCause::Resignation, message };
        self.resignation.get_or_insert(Summary::forfeited(forfeit, self.referee.seats()));
        Ok(())
    }

    /// The record of the game, if it is over.
    pub fn record(&self) -> Option<Record> {
        Some(Record {
            result: self.result()?,
            setup: self.setup.clone(),
            players: self.players.clone(),
            moves: self.moves.clone(),
            frames: self.is_timed.then(|| self.referee.now()),
        })
    }

    fn check_seat(&self, seat: usize) -> Result<(), IllegalMove> {
        let last = self.seats.len() - 1;
        let fault = || IllegalMove::new(format!("the seat must be from 0 to {last}, not {seat}"));
        (seat <= last).then_some(()).ok_or_else(fault)
    }

    fn hand(&self, seat: usize, position: &G::Position) -> Option<G::Hand> {
        self.seats[seat].hand.or_else(|| G::take(position))
    }

    /// A move at the present frame, spelt as records have it.
    fn timed(&self, seat: usize, placement: &str) -> Result<Move, IllegalMove> {
        if self.resignation.is_some() {
            return Err(IllegalMove::new("the game is over"));
        }
        let placement = G::Referee::parse_move(placement)?.to_string();
        Ok(Move { frame: Some(self.referee.now()), ..Move::new(seat, placement) })
    }

    /// Makes a move just as a record is replayed. A piece that was `in_hand` falls from there.
    fn make(&mut self, played: Move, in_hand: Option<&InHand>) -> Result<(), IllegalMove> {
        if let Some(frame) = played.frame {
            let events = wait(&mut self.referee, frame)?;
            self.see(&events);
        }
        let (position, events) = played.make(&mut self.referee)?;
        let (seat, placing) = (&mut self.seats[played.seat], self.shots.len());
        (seat.latest, seat.hand) = ((self.moves.len() + 1, position), None);
        self.is_timed |= played.frame.is_some();
        self.moves.push(played);
        self.see(&events);
        if let Some(InHand { places, ghost, .. }) = in_hand {
            let (columns, shot) = (self.stage.columns, &mut self.shots[placing]);
            shot.rise.clear();
            for (&from, &to) in places.iter().zip(ghost) {
                shot.lift(to, (from.saturating_sub(to) / columns) as isize);
            }
        }
        Ok(())
    }

    fn see(&mut self, events: &Events<G::Referee>) {
        for event in events {
            let Seat { camera, latest: (number, position), .. } = &mut self.seats[event.seat];
            self.shots.extend(G::see(camera, *number, position, event));
        }
    }
}
