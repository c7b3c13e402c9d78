//! What the arena needs of a game.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tumi_plugin::Playable;
use tumi_search::Game;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use crate::{Entrant, SeatSummary, Setup, SetupError, Sight, Summary};

/// One of the games, as a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    /// Puyo Puyo Tsu.
    Puyo,
    /// The tetromino game.
    Tetrix,
}

impl GameKind {
    /// The built-in AI that plays when none is named.
    pub fn default_ai(self) -> &'static str {
        match self {
            Self::Puyo => Puyo::DEFAULT_AI,
            Self::Tetrix => Tetromino::DEFAULT_AI,
        }
    }
}

impl Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Puyo => Puyo::NAME,
            Self::Tetrix => Tetromino::NAME,
        })
    }
}

impl FromStr for GameKind {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let mut games = [Self::Puyo, Self::Tetrix].into_iter();
        games.find(|game| game.to_string() == text).ok_or(SetupError::new("give puyo or tetrix"))
    }
}

/// A game that has a referee.
pub trait Refereed: Playable {
    /// What follows from one move.
    type Effect: Clone + Debug;

    /// Starts the game of `setup`.
    fn referee(setup: &Setup) -> Result<Box<dyn Referee<Self>>, SetupError>;

    /// What is left of `position` for a player with this `sight`.
    fn restrict(position: Self::Position, sight: Sight) -> Self::Position;
}

/// One game in progress. It asks no AI: whoever holds it supplies the moves.
pub trait Referee<G: Refereed> {
    /// The seat that is to move, or the result once the game is over.
    fn turn(&self) -> Result<usize, Summary>;

    /// What the player in `seat` sees.
    fn position(&self, seat: usize) -> G::Position;

    /// Makes the move with this [label](Game::label) for the seat that is to move, and goes on
    /// until the next move is due. An illegal move changes nothing, and gives the reason.
    fn play(&mut self, label: &str) -> Result<(), String>;

    /// What each player has done so far.
    fn seats(&self) -> Vec<SeatSummary>;

    /// What has followed from each move so far.
    fn effects(&self) -> &[G::Effect];
}

/// Starts the game of `setup`, which must have a seat for each of `players`.
pub(crate) fn start<G: Refereed>(
    setup: &Setup,
    players: &[Entrant],
) -> Result<Box<dyn Referee<G>>, SetupError> {
    let (seats, count) = (setup.seats(), players.len());
    if seats != count {
        return Err(SetupError::new(format!("the game has {seats} seats, but {count} players")));
    }
    G::referee(setup)
}

pub(crate) fn wrong_game<G: Game>(setup: &Setup) -> SetupError {
    SetupError::new(format!("this is a game of {}, not of {}", setup.game(), G::NAME))
}
