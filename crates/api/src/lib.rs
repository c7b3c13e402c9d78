//! What people do with Tumi, written once for every game: the program, its workers and the bindings
//! all call these operations.
//!
//! ```
//! use tumi_api::{Given, think};
//! use tumi_search::puyo::Puyo;
//! use tumi_search::{Game, Stop, open_builtin};
//!
//! let mut given = Given::text("RRR...");
//! given.replace("queue", "RG,BY");
//! assert_eq!(given.game(None)?.to_string(), "puyo");
//! let (position, _) = given.read::<Puyo>(tumi_search::draft::Purpose::Move)?;
//!
//! let mut ai = open_builtin::<Puyo>(&"beam,target=40".parse()?)?;
//! let thought = think(&mut *ai, &position, 2, &Stop::never)?;
//! assert_eq!((thought.line.len(), thought.plan.unwrap().chain.unwrap().steps), (2, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`json`] is the form in which they reach JavaScript, and [`learning`] has games as arrays. This
//! crate has no process, thread or clock of its own, and its API may change in any release.

// Only Tumi's own crates use this one.
#![doc(hidden)]

mod aftermath;
mod error;
mod given;
pub mod json;
mod judgement;
pub mod learning;
mod moves;
mod options;
mod play;
mod player;
mod presented;
mod reasons;
mod rules;
mod simulation;
mod thought;

pub use error::Error;
pub use given::Given;
pub use judgement::{Judgement, Opinion, judge};
pub use moves::{Described, check_playable, check_queue, find_move, play_line};
pub use options::{GameOptions, Unseeded};
pub use play::{Answer, play_out};
pub use player::AnyPlayer;
pub use presented::{Face, Presented};
pub use rules::GameRules;
pub use simulation::{SimulatedStep, Simulation};
pub use thought::{Thought, follow, line_length, think, time_limit};
