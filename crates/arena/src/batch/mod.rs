//! Many games at once, each in a worker process.
//!
//! A process to each game in progress is what makes the CPU times exact, whatever threads an AI
//! starts, and lets an AI that crashes or hangs lose only the game that it is playing. A worker
//! sends each move as it is made, and the parent referees the moves again.

mod adviser;
mod consult;
mod error;
pub(crate) mod family;
pub(crate) mod messages;
mod order;
mod pinned;
mod play;
mod player;
mod process;
mod runner;
mod stopwatch;
mod warning;
mod worker;

pub use adviser::{NoAnswer, Thought, advise};
pub use consult::Consultation;
pub use error::BatchError;
pub use order::InOrder;
pub use player::{Claims, open_player};
pub use runner::Runner;
pub(crate) use stopwatch::{Stopwatch, WATCH_INTERVAL};
pub use warning::rules_warning;
pub use worker::serve;
