//! Referees for solo and versus games, and their records.
//!
//! A [`Setup`] fixes everything in a game but the players. A [`Referee`] is that game in progress:
//! it takes moves and tells what happens. A [`Recorder`] writes the moves down as a [`Record`],
//! which [replays](Record::turns) without the AIs. [`GameKind`] is the table of games.
//!
//! Nothing here touches a process, a thread, a clock, a file or C, so the crate builds for wasm32.
//! Records keep their format, but the API may change in any release: depend on an exact version.

#[macro_use]
mod games;

mod analysis;
mod entrant;
pub mod guideline;
mod pieces;
pub mod puyo;
mod rain;
mod record;
mod recorder;
mod referee;
mod setup;
mod summary;
pub mod tetrix;
pub mod words;

pub use analysis::{Analysis, Ranked};
pub use entrant::{Entrant, SeatSight};
pub use games::{GameKind, Played, Position, Refereed, Setup};
pub use guideline::{GuidelineReferee, GuidelineScript, GuidelineVersus};
pub use pieces::Pieces;
pub use puyo::{PuyoReferee, PuyoSolo, PuyoVersus};
pub use rain::Rain;
pub use record::{Move, Record, RecordError, Turn};
pub use recorder::{Recorder, Unfinished};
pub use referee::{CandidateOf, Event, Events, IllegalMove, PositionOf, Referee, State};
pub use setup::{MAX_MOVES, MatchOptions, SetupError, as_spec, check_range};
pub use summary::{Ending, Forfeit, ForfeitCause, SeatSummary, Summary};
pub use tetrix::{TetrixReferee, TetrixScript, TetrixVersus};
