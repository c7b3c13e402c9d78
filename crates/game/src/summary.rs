//! How a game ended, and what each player did in it.

use std::fmt;

use serde::{Deserialize, Serialize};
use tumi_search::{DeciderError, ErrorKind};

/// Why a game stopped.
///
/// ```
/// use tumi_game::{Ending, Entrant, PuyoReferee, PuyoVersus, Recorder, Setup};
///
/// let players = vec![Entrant::new("me"); 2];
/// let mut game = Recorder::<PuyoReferee>::new(Setup::PuyoVersus(PuyoVersus::new(1)), players)?;
/// game.step("3U".parse()?, None)?;
/// game.resign(0);
/// assert_eq!(game.result().unwrap().ending, Ending::Forfeit);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// A player's next piece could not appear.
    TopOut,
    /// That happened to both players in one frame.
    DoubleTopOut,
    /// A solo player fired a chain that reached the target.
    Target,
    /// The turns, or the script, ran out.
    Limit,
    /// A player's AI failed.
    Forfeit,
}

/// The way in which an AI failed.
///
/// ```
/// use tumi_game::{Entrant, ForfeitCause, PuyoReferee, PuyoVersus, Recorder, Setup};
///
/// let players = vec![Entrant::new("me"); 2];
/// let mut game = Recorder::<PuyoReferee>::new(Setup::PuyoVersus(PuyoVersus::new(1)), players)?;
/// game.step("3U".parse()?, None)?;
/// game.resign(0);
/// assert_eq!(game.result().unwrap().forfeit.unwrap().cause, ForfeitCause::Resignation);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ForfeitCause {
    /// It reported an error, or broke the protocol.
    Error,
    /// It panicked.
    Panic,
    /// Its move was not legal.
    IllegalMove,
    /// It took its process down.
    Crash,
    /// It did not answer in time.
    Timeout,
    /// It is a person, who gave up.
    Resignation,
}

/// An AI's failure, which loses it the game.
///
/// ```
/// use tumi_game::{Entrant, PuyoReferee, PuyoVersus, Recorder, Setup};
///
/// let players = vec![Entrant::new("me"); 2];
/// let mut game = Recorder::<PuyoReferee>::new(Setup::PuyoVersus(PuyoVersus::new(1)), players)?;
/// game.step("3U".parse()?, None)?;
/// game.resign(0);
/// assert_eq!(game.result().unwrap().forfeit.unwrap().seat, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forfeit {
    /// The seat of the AI.
    pub seat: usize,
    /// The kind of failure.
    #[serde(rename = "fault")]
    pub cause: ForfeitCause,
    /// What is known of the cause.
    pub message: String,
}

/// What one player did.
///
/// ```
/// use tumi_game::{PuyoReferee, PuyoSolo, Referee, Refereed, Setup};
///
/// let referee = PuyoReferee::start(&Setup::PuyoSolo(PuyoSolo::new(1)))?;
/// assert_eq!(referee.seats()[0].score, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatSummary {
    /// The pairs or pieces placed.
    pub moves: u32,
    /// Puyo: the steps of the chain that scored most.
    pub chains: u32,
    /// Puyo: the points of that chain.
    pub score: u32,
    /// Tetromino games: the rows removed.
    pub lines: u32,
    /// The nuisance puyos or garbage rows made.
    pub attacks: u32,
}

/// The result of a game.
///
/// ```
/// use tumi_game::{Ending, Entrant, ForfeitCause, PuyoReferee, PuyoVersus, Recorder, Setup};
///
/// let players = vec![Entrant::new("me"); 2];
/// let mut game = Recorder::<PuyoReferee>::new(Setup::PuyoVersus(PuyoVersus::new(1)), players)?;
/// game.step("3U".parse()?, None)?;
/// game.resign(0);
/// let result = game.result().unwrap();
/// assert_eq!((result.ending, result.winner), (Ending::Forfeit, Some(1)));
/// assert_eq!(result.forfeit.unwrap().cause, ForfeitCause::Resignation);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// Why it stopped.
    pub ending: Ending,
    /// The seat that won; none in a draw or a one-player game.
    pub winner: Option<usize>,
    /// The failure that ended it, if one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// What the player in each seat did.
    pub seats: Vec<SeatSummary>,
}

impl Summary {
    /// A game in which any seat but that of the `loser` won.
    pub(crate) fn new(ending: Ending, loser: Option<usize>, seats: Vec<SeatSummary>) -> Self {
        let winner = loser.and_then(|loser| (0..seats.len()).find(|&seat| seat != loser));
        Self { ending, winner, forfeit: None, seats }
    }

    pub(crate) fn forfeited(forfeit: Forfeit, seats: Vec<SeatSummary>) -> Self {
        let lost = Self::new(Ending::Forfeit, Some(forfeit.seat), seats);
        Self { forfeit: Some(forfeit), ..lost }
    }
}

impl From<&DeciderError> for ForfeitCause {
    fn from(error: &DeciderError) -> Self {
        if error.kind == ErrorKind::Panicked { Self::Panic } else { Self::Error }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::TopOut => "top-out",
            Self::DoubleTopOut => "double top-out",
            Self::Target => "target reached",
            Self::Limit => "move limit",
            Self::Forfeit => "forfeit",
        })
    }
}

impl fmt::Display for ForfeitCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Error => "error",
            Self::Panic => "panic",
            Self::IllegalMove => "illegal move",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Resignation => "resignation",
        })
    }
}
