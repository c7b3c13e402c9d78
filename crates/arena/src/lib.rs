//! Referees for solo and versus games, their records, batches of them, and statistics.
//!
//! A [`Setup`] fixes everything in a game but the players. [`play`] referees one game in this
//! process, and [`batch`] referees many in worker processes. Either way the product is a
//! [`Record`], which [replays](Record::turns) without the AIs.
//!
//! This crate is the workings of the `tumi` program. Its files keep their formats, but its API may
//! change in any release: depend on an exact version.
//!
//! ```
//! use tumi_arena::{Entrant, Job, PuyoSolo, Setup, play};
//! use tumi_search::Ai;
//! use tumi_search::puyo::{Puyo, RensaYomi};
//!
//! let setup = Setup::PuyoSolo(PuyoSolo { max_moves: 10, ..PuyoSolo::new(1) });
//! let job = Job::new(setup, vec![Entrant::new("rensa-yomi")]);
//! let played = play::<Puyo>(&job, &mut [&mut RensaYomi::with_options("")?])?;
//! assert_eq!(played.record.turns::<Puyo>()?.len(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
pub mod batch;
pub mod check;
pub mod files;
mod job;
mod measure;
mod play;
pub mod puyo;
mod record;
mod referee;
pub mod run;
mod saved;
mod seeds;
mod setup;
pub mod snapshots;
pub mod stats;
mod summary;
pub mod sweep;
pub mod tally;
pub mod tetromino;
pub mod tune;

pub use analysis::{Analysis, Plan, PlanChain, PlanTerm, Ranked};
pub use job::{Entrant, Job, Sight};
pub use measure::{Measure, Series};
pub use play::{Played, Report, play};
pub use record::{Move, Record, RecordError, Turn};
pub use referee::{GameKind, Referee, Refereed};
pub use seeds::{ParseSeedsError, Seeds};
pub use setup::{PuyoSolo, PuyoVersus, Setup, SetupError, TetrixScript, TetrixVersus};
pub use summary::{Ending, Fault, Forfeit, SeatSummary, Summary};
