//! Saved games.

use std::path::Path;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use tumi_rules::text::{self, TextError};
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use crate::files::{self, FileError};
use crate::referee::start;
use crate::{Analysis, Entrant, GameKind, Referee, Refereed, Setup, SetupError, Summary};

const FORMAT: &str = "tumi-record";
const VERSION: u32 = 1;

/// A whole game: enough to play it again without its AIs.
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
}

/// One move of a [`Record`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// Who made it.
    pub seat: usize,
    /// The move as people write it.
    pub placement: String,
    /// The AI's ranked candidates and plan, if they were kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub analysis: Option<Box<Analysis>>,
}

/// One move of a game that has been played again.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn<'a, G: Refereed> {
    /// The move.
    pub played: &'a Move,
    /// What its AI was shown.
    pub position: G::Position,
    /// What followed from it.
    pub effect: G::Effect,
}

/// Why a record cannot be read or replayed.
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
    #[error("the record is of version {0}, and this Tumi reads version {VERSION}")]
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

impl Record {
    /// The largest file that [`Record::load`] reads.
    pub const MAX_BYTES: u64 = 1 << 28;

    /// Reads a record file, and checks that it replays to its result.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let bytes = files::read(path, Self::MAX_BYTES)?;
        Self::decode(&bytes).map_err(|error| FileError::new(path, error))
    }

    /// Writes a record file, whole or not at all.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        files::write(path, self.encode().as_bytes())
    }

    /// Reads the contents of a record file, and checks that it replays to its result.
    pub fn decode(bytes: &[u8]) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u32,
        }

        let text = text::decode(bytes)?;
        let not_json = |error: serde_json::Error| RecordError::Json(error.to_string());
        let header: Header = serde_json::from_str(&text).map_err(not_json)?;
        if header.format != FORMAT {
            return Err(RecordError::Json(format!("its format is not {FORMAT:?}")));
        } else if header.version != VERSION {
            return Err(RecordError::Version(header.version));
        }
        let record: Self = serde_json::from_str(&text).map_err(not_json)?;
        record.verify()?;
        Ok(record)
    }

    /// The contents of a record file: JSON with a line for each move.
    pub fn encode(&self) -> String {
        let moves: Vec<_> = self.moves.iter().map(|played| format!("\n{}", json(played))).collect();
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"setup\":{},\n\"players\":{},\n\
             \"result\":{},\n\"moves\":[{}\n]}}\n",
            json(&self.setup),
            json(&self.players),
            json(&self.result),
            moves.join(","),
        )
    }

    /// Checks that every move is legal and that they lead to the stated result.
    pub fn verify(&self) -> Result<(), RecordError> {
        match self.setup.game() {
            GameKind::Puyo => self.replay::<Puyo>(|_, _| {}).map(drop),
            GameKind::Tetrix => self.replay::<Tetromino>(|_, _| {}).map(drop),
        }
    }

    /// Plays the game again, and tells for each move what its AI saw and what followed.
    pub fn turns<G: Refereed>(&self) -> Result<Vec<Turn<'_, G>>, RecordError> {
        let mut positions = Vec::with_capacity(self.moves.len());
        let referee = self.replay::<G>(|referee, seat| {
            positions.push(G::restrict(referee.position(seat), self.players[seat].sight));
        })?;
        let turns = self.moves.iter().zip(positions).zip(referee.effects().iter().cloned());
        Ok(turns.map(|((played, position), effect)| Turn { played, position, effect }).collect())
    }

    fn replay<G: Refereed>(
        &self,
        mut before_move: impl FnMut(&dyn Referee<G>, usize),
    ) -> Result<Box<dyn Referee<G>>, RecordError> {
        let mut referee = start::<G>(&self.setup, &self.players)?;
        for (number, played) in (1..).zip(&self.moves) {
            let refuse = |reason| RecordError::Move { number, reason };
            let seat = referee.turn().map_err(|_| refuse("the game is over".into()))?;
            if seat != played.seat {
                return Err(refuse(format!("seat {seat} is to move, not seat {}", played.seat)));
            }
            before_move(referee.as_ref(), seat);
            referee.play(&played.placement).map_err(refuse)?;
        }
        let result = match referee.turn() {
            Err(result) => Some(result),
            Ok(seat) => (self.result.forfeit.clone())
                .filter(|forfeit| forfeit.seat == seat)
                .map(|forfeit| Summary::forfeited(forfeit, referee.seats())),
        };
        if result.as_ref() != Some(&self.result) {
            return Err(RecordError::Result(self.moves.len()));
        }
        Ok(referee)
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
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
