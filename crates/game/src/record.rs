//! Saved games.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use tumi_rules::text::{self, TextError};

use crate::analysis::Analysis;
use crate::entrant::Entrant;
use crate::games::{Refereed, Setup};
use crate::referee::{Events, IllegalMove, PositionOf, Referee, State};
use crate::setup::SetupError;
use crate::summary::Summary;

const FORMAT: &str = "tumi-record";
/// Version 2 adds the times of a game that ran in real time. Other games are still written as 1.
const VERSION: u32 = 2;

/// A whole game: enough to play it again without its AIs.
///
/// A [`Recorder`](crate::Recorder) makes one, and its example reads one back.
///
/// ```
/// use tumi_game::{Entrant, PuyoReferee, PuyoVersus, Record, Recorder, Setup};
///
/// let players = vec![Entrant::new("me"); 2];
/// let mut game = Recorder::<PuyoReferee>::new(Setup::PuyoVersus(PuyoVersus::new(1)), players)?;
/// game.step("3U".parse()?, None)?;
/// game.resign(0);
/// let record = Record::decode(game.record().unwrap().encode().as_bytes())?;
/// let turn = &record.turns::<PuyoReferee>()?[0];
/// assert!(turn.played.placement == "3U" && turn.position.field.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The game that was played.
    pub setup: Setup,
    /// The player in each seat.
    pub players: Vec<Entrant>,
    /// How it ended.
    pub result: Summary,
    /// The moves of all players, in the order in which they were chosen.
    pub moves: Vec<Move>,
    /// The frame at which it ended, if it ran in real time.
    #[serde(default)]
    pub frames: Option<u32>,
}

/// One move of a [`Record`].
///
/// ```
/// use tumi_game::{Entrant, PuyoReferee, PuyoVersus, Recorder, Setup};
///
/// let players = vec![Entrant::new("me"); 2];
/// let mut game = Recorder::<PuyoReferee>::new(Setup::PuyoVersus(PuyoVersus::new(1)), players)?;
/// game.step("3U".parse()?, None)?;
/// game.resign(0);
/// assert_eq!(game.record().unwrap().moves[0].placement, "3U");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// Who made it.
    pub seat: usize,
    /// The move as people write it.
    pub placement: String,
    /// The frame at which it was made, if time ran while its player thought.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub frame: Option<u32>,
    /// Whether the piece had been steered to its place by then.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub steered: bool,
    /// The AI's ranked candidates and plan, if they were kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub analysis: Option<Box<Analysis>>,
}

/// One move of a game that has been played again.
///
/// ```
/// use tumi_game::{Entrant, PuyoReferee, PuyoVersus, Recorder, Setup};
///
/// let players = vec![Entrant::new("me"); 2];
/// let mut game = Recorder::<PuyoReferee>::new(Setup::PuyoVersus(PuyoVersus::new(1)), players)?;
/// game.step("3U".parse()?, None)?;
/// game.resign(0);
/// let record = game.record().unwrap();
/// assert!(record.turns::<PuyoReferee>()?[0].position.field.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn<'a, R: Referee> {
    /// The move.
    pub played: &'a Move,
    /// What its AI was shown.
    pub position: PositionOf<R>,
    /// What happened to its player from this move until that player's next, or the game's end.
    pub events: Events<R>,
}

/// Why a record cannot be read or replayed.
///
/// ```
/// use tumi_game::Record;
///
/// assert!(Record::decode(b"{}").unwrap_err().to_string().starts_with("not a game record"));
/// ```
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The bytes are not text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The text is not a record.
    #[error("not a game record: {}", text::inert(.0))]
    Json(String),
    /// The record is of a version that this program does not know.
    #[error("the record is of version {0}, and this Tumi reads versions 1 to {VERSION}")]
    Version(u32),
    /// Its game cannot be set up.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A move is not legal, or is out of turn.
    #[error("move {number}: {}", text::inert(.reason))]
    Move {
        /// The move's place in the record, from 1.
        number: usize,
        /// What is wrong with it.
        reason: String,
    },
    /// The moves lead to another result, or to none.
    #[error("its {0} moves do not lead to the result that the record states")]
    Result(usize),
}

/// The last frame of a game in real time, after 200 days.
const LAST_FRAME: u32 = 1 << 30;

/// Lets time pass until `frame`, which must not lie in the past.
pub(crate) fn wait<R: Referee>(referee: &mut R, frame: u32) -> Result<Events<R>, IllegalMove> {
    let now = referee.now();
    if !(now..=LAST_FRAME).contains(&frame) {
        let cause = format!("the frame must be from {now} to {LAST_FRAME}, not {frame}");
        return Err(IllegalMove::new(cause));
    }
    Ok(referee.run_through(frame))
}

/// Makes a move of `seat`. If time ran while it thought, `steered` is [`Move::steered`]. Otherwise
/// time then passes until the next move is due.
pub(crate) fn make<R: Referee>(
    referee: &mut R,
    seat: usize,
    chosen: R::Move,
    steered: Option<bool>,
) -> Result<Events<R>, IllegalMove> {
    match steered {
        None if referee.state() == State::ToMove(seat) => referee.step(chosen),
        None => Err(IllegalMove::out_of_turn(&referee.state(), seat)),
        Some(true) => referee.lock(seat, chosen),
        Some(false) => referee.play(seat, chosen),
    }
}

impl Record {
    /// The largest record file that is read.
    pub const MAX_BYTES: u64 = 1 << 28;

    /// Reads the contents of a record file, and checks that it replays to its result.
    pub fn decode(bytes: &[u8]) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u32,
        }

        let text = text::decode(bytes)?;
        let not_json = |error: serde_json::Error| {
            RecordError::Json(match error.line() {
                _ if text.trim().is_empty() => "it is empty".into(),
                line if error.is_eof() => format!("it is cut off in line {line}"),
                _ => error.to_string(),
            })
        };
        let header: Header = serde_json::from_str(&text).map_err(not_json)?;
        if header.format != FORMAT {
            return Err(RecordError::Json(format!("its format is not {FORMAT:?}")));
        } else if !(1..=VERSION).contains(&header.version) {
            return Err(RecordError::Version(header.version));
        }
        let record: Self = serde_json::from_str(&text).map_err(not_json)?;
        record.verify()?;
        Ok(record)
    }

    /// The contents of a record file: JSON with a line for each move.
    pub fn encode(&self) -> String {
        let moves: Vec<_> = self.moves.iter().map(|played| format!("\n{}", json(played))).collect();
        let is_timed = self.frames.is_some() || self.moves.iter().any(|it| it.frame.is_some());
        let version = if is_timed { VERSION } else { 1 };
        let frames = self.frames.map(|it| format!("\"frames\":{it},")).unwrap_or_default();
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{version},{frames}\n\"setup\":{},\n\"players\":{},\n\
             \"result\":{},\n\"moves\":[{}\n]}}\n",
            json(&self.setup),
            json(&self.players),
            json(&self.result),
            moves.join(","),
        )
    }

    /// Checks that every move is legal and that they lead to the stated result.
    pub fn verify(&self) -> Result<(), RecordError> {
        with_referee!(self.setup.game(), R => self.replay::<R>(|_, _| {}))
    }

    /// Plays the game again, and tells for each move what its AI saw and what followed.
    pub fn turns<R: Refereed>(&self) -> Result<Vec<Turn<'_, R>>, RecordError> {
        let mut turns: Vec<Turn<R>> = Vec::with_capacity(self.moves.len());
        self.replay::<R>(|made, events| {
            if let Some((played, position)) = made {
                let position = R::restrict(position, self.players[played.seat].sight);
                turns.push(Turn { played, position, events: Vec::new() });
            }
            for event in events {
                let own = turns.iter_mut().rfind(|turn| turn.played.seat == event.seat);
                own.into_iter().for_each(|turn| turn.events.push(event.clone()));
            }
        })?;
        Ok(turns)
    }

    /// Hands `each` the events in turn, with the move that began them and its position, if one did.
    fn replay<'a, R: Refereed>(
        &'a self,
        mut each: impl FnMut(Option<(&'a Move, PositionOf<R>)>, Events<R>),
    ) -> Result<(), RecordError> {
        let mut referee: R = seat_players(&self.setup, &self.players)?;
        for (number, played) in (1..).zip(&self.moves) {
            let refuse = |it: IllegalMove| RecordError::Move { number, reason: it.to_string() };
            if let Some(frame) = played.frame {
                each(None, wait(&mut referee, frame).map_err(refuse)?);
            }
            if !referee.is_to_move(played.seat) {
                return Err(refuse(IllegalMove::out_of_turn(&referee.state(), played.seat)));
            }
            let position = referee.position(played.seat);
            let chosen = R::parse_move(&played.placement).map_err(refuse)?;
            let steered = played.frame.map(|_| played.steered);
            let events = make(&mut referee, played.seat, chosen, steered).map_err(refuse)?;
            each(Some((played, position)), events);
        }
        if let Some(frames) = self.frames {
            let events = wait(&mut referee, frames);
            each(None, events.map_err(|_| RecordError::Result(self.moves.len()))?);
        }
        // In real time a player may give up at any moment.
        let may_forfeit = |seat| match self.frames {
            Some(_) => seat < self.players.len(),
            None => referee.state() == State::ToMove(seat),
        };
        let result = match (referee.state(), self.result.forfeit.clone()) {
            (State::Over(result), _) => Some(result),
            (_, Some(forfeit)) if may_forfeit(forfeit.seat) => {
                Some(Summary::forfeited(forfeit, referee.seats()))
            }
            _ => None,
        };
        if result.as_ref() != Some(&self.result) {
            return Err(RecordError::Result(self.moves.len()));
        }
        Ok(())
    }
}

impl Setup {
    /// Says why `players` cannot play this game, if they cannot.
    pub fn check_players(&self, players: &[Entrant]) -> Result<(), SetupError> {
        with_referee!(self.game(), R => seat_players::<R>(self, players).map(drop))
    }
}

/// Starts the game of `setup`, which must have a seat for each of `players`.
pub(crate) fn seat_players<R: Refereed>(
    setup: &Setup,
    players: &[Entrant],
) -> Result<R, SetupError> {
    let (seats, count) = (setup.seats(), players.len());
    if seats != count {
        return Err(SetupError::new(format!("the game has {seats} seats, but {count} players")));
    }
    let mut referee = R::start(setup)?;
    for (seat, player) in players.iter().enumerate() {
        if player.pace.is_some_and(|frames| !referee.slow_down(seat, frames.into())) {
            return Err(SetupError::new("a game of turns has no time, so a player has no pace"));
        }
    }
    Ok(referee)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data with text keys is always JSON")
}

#[cfg(test)]
mod tests {
    use super::Record;

    #[test]
    fn an_error_quotes_the_file_inertly() {
        let text = r#"{"format":"tumi-record","version":1,"setup":{"kind":"a\u202e\u001b"}}"#;
        let message = Record::decode(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(r"`a\u{202e}\u{1b}`"), "{message}");
    }
}
