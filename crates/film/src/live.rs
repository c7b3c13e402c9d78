//! A game that is shown and written down while its holder supplies time, keys and moves.

use serde::Serialize;
use tumi_game::{
    Entrant, Events, IllegalMove, Record, RecordError, Recorder, Referee, Setup, SetupError,
    Summary,
};

use crate::{DROP, Filmed, InHand, Incoming, Shot, Stage};

/// A game in progress, with the piece that each player steers.
///
/// ```
/// use tumi_film::Live;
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
/// let record = game.log().record().unwrap();
/// assert_eq!((&*record.moves[0].placement, record.moves[0].frame), ("2R", Some(100)));
/// record.verify()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Live<G: Filmed> {
    log: Recorder<G::Referee>,
    stage: Stage,
    seats: Vec<Seat<G>>,
    /// Those that no scene has told yet.
    shots: Vec<Shot>,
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
        let log = Recorder::<G::Referee>::new(setup, players)?;
        let seat = |seat| {
            let position = log.referee().position(seat);
            Seat { camera: G::camera(&position, seat), latest: (0, position), hand: None }
        };
        let seats = (0..log.players().len()).map(seat).collect();
        Ok(Self { stage: G::stage(&log.referee().position(0)), log, seats, shots: Vec::new() })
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
            let waited = played.frame.map_or(Ok(()), |frame| game.run_to(frame));
            let made = waited.and_then(|()| game.make(played.seat, |log| log.repeat(played)));
            made.map_err(|error| refuse(error.to_string()))?;
        }
        let Some(next) = next else {
            let end = record.frames.unwrap_or(game.now());
            return game.run_to(end).map(|()| game).map_err(|error| refuse(error.to_string()));
        };
        while let Some(frame) = next.frame.filter(|&it| G::Referee::HAS_CLOCK && it > game.now())
            && !game.log.is_to_move(next.seat)
            && game.log.result().is_none()
        {
            let events = game.log.run_until_due(frame);
            game.see(&events);
        }
        Ok(game)
    }

    /// Its moves, its result and its record.
    pub fn log(&self) -> &Recorder<G::Referee> {
        &self.log
    }

    /// What its fields look like.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// What the player in `seat` sees.
    pub fn position(&self, seat: usize) -> Result<G::Position, IllegalMove> {
        self.check_seat(seat).map(|()| self.log.referee().position(seat))
    }

    /// What shows now. Each shot is told once.
    pub fn scene(&mut self) -> Scene {
        let referee = self.log.referee();
        let seats = referee.seats().into_iter().enumerate().map(|(seat, summary)| {
            let (is_to_move, position) = (self.log.is_to_move(seat), referee.position(seat));
            let hand = self.hand(seat, &position).filter(|_| is_to_move);
            SeatScene {
                is_to_move,
                moves: summary.moves,
                incoming: G::incoming(&position),
                hand: hand.and_then(|hand| G::show(&position, &hand)),
            }
        });
        let (seats, result) = (seats.collect(), self.log.result());
        Scene { frame: self.now(), result, seats, shots: std::mem::take(&mut self.shots) }
    }

    /// Lets time pass until `frame`, whoever is to move.
    pub fn run_to(&mut self, frame: u32) -> Result<(), IllegalMove> {
        let events = self.log.run_to(frame)?;
        self.see(&events);
        Ok(())
    }

    /// Makes a move for `seat`, whose piece takes its usual time to get there.
    pub fn play(&mut self, seat: usize, placement: &str) -> Result<(), IllegalMove> {
        let chosen = G::Referee::parse_move(placement)?;
        self.make(seat, |log| log.play(seat, chosen, false))
    }

    /// Makes the move that is due, and lets time pass until the next is.
    pub fn step(&mut self, placement: &str) -> Result<(), IllegalMove> {
        let chosen = G::Referee::parse_move(placement)?;
        self.make(self.log.to_move().unwrap_or(0), |log| log.step(chosen, None))
    }

    /// Presses a key for `seat`, and says whether it did anything. Between moves none does.
    pub fn press(&mut self, seat: usize, key: &str) -> Result<bool, IllegalMove> {
        let position = self.position(seat)?;
        if !self.log.is_to_move(seat) {
            return Ok(false);
        }
        let cannot = || IllegalMove::new(format!("a piece of {} cannot be steered", G::NAME));
        let mut hand = self.hand(seat, &position).ok_or_else(cannot)?;
        if key != DROP {
            let has_moved = G::press(&position, &mut hand, key)?;
            self.seats[seat].hand = Some(hand);
            return Ok(has_moved);
        }
        let InHand { places, ghost, placement, .. } =
            G::show(&position, &hand).ok_or_else(cannot)?;
        let (chosen, placing) = (G::Referee::parse_move(&placement)?, self.shots.len());
        self.make(seat, |log| log.play(seat, chosen, true))?;
        // The piece falls from where it was in hand.
        let shot = &mut self.shots[placing];
        shot.rise.clear();
        for (from, to) in places.into_iter().zip(ghost) {
            shot.lift(to, (from.saturating_sub(to) / self.stage.columns) as isize);
        }
        Ok(true)
    }

    /// Ends the game as a loss of `seat`. A game that is over keeps its result.
    pub fn resign(&mut self, seat: usize) -> Result<(), IllegalMove> {
        self.check_seat(seat)?;
        self.run_to(self.now())?;
        self.log.resign(seat);
        Ok(())
    }

    fn now(&self) -> u32 {
        self.log.referee().now()
    }

    fn check_seat(&self, seat: usize) -> Result<(), IllegalMove> {
        let last = self.seats.len() - 1;
        let fault = || IllegalMove::new(format!("the seat must be from 0 to {last}, not {seat}"));
        (seat <= last).then_some(()).ok_or_else(fault)
    }

    fn hand(&self, seat: usize, position: &G::Position) -> Option<G::Hand> {
        self.seats[seat].hand.or_else(|| G::take(position))
    }

    /// Lets `play` make a move of `seat`, and films what follows.
    fn make(
        &mut self,
        seat: usize,
        play: impl FnOnce(&mut Recorder<G::Referee>) -> Result<Events<G::Referee>, IllegalMove>,
    ) -> Result<(), IllegalMove> {
        let position = self.position(seat)?;
        let events = play(&mut self.log)?;
        (self.seats[seat].latest, self.seats[seat].hand) =
            ((self.log.move_count(), position), None);
        self.see(&events);
        Ok(())
    }

    fn see(&mut self, events: &Events<G::Referee>) {
        for event in events {
            let Seat { camera, latest: (number, position), .. } = &mut self.seats[event.seat];
            self.shots.extend(G::see(camera, *number, position, event));
        }
    }
}
