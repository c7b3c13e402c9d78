//! The decider interfaces, the driver that runs them, and Tumi's built-in AIs.
//!
//! An AI implements [`Ai`] and one decider trait of its game, such as
//! [`puyo::DeciderWithPruning2`]. [`decide`] then runs the pass protocol on a position.
//!
//! ```
//! use tumi_rules::puyo::{Field, Landing, Pair};
//! use tumi_search::puyo::{DeciderWithPruning2, Position};
//! use tumi_search::{Stop, decide};
//!
//! struct StayLow;
//!
//! impl DeciderWithPruning2 for StayLow {
//!     fn evaluate_tumi(&mut self, _: usize, _: &Field, _: &Field, at: &Landing, _: &[Pair]) -> i64 {
//!         -((at.axis.row + at.child.row) as i64)
//!     }
//! }
//!
//! let position = Position::new("RG....".parse()?, vec!["BY".parse()?]);
//! let decision = decide(&mut StayLow, &position, &Stop::never())?;
//! assert_eq!(decision.best().unwrap().placement.to_string(), "3R");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod reusing;

mod ai;
mod builtins;
mod decider;
mod driver;
mod explanation;
mod family;
pub mod guideline;
mod network;
mod notice;
mod options;
mod passes;
mod position_file;
pub mod puyo;
mod snapshot;
mod spec;
mod stop;
pub mod tetrix;
pub mod tetromino;

pub use ai::Ai;
pub use builtins::{BoxedDecider, open_builtin};
pub use decider::{Decider, DeciderError, ErrorKind, Game, MAX_PASS};
pub use driver::{Decision, Judged, Outcome, decide};
pub use explanation::{Explanation, PlannedChain, Term};
pub use family::InFamily;
pub use notice::silence_notice;
pub use options::{OptionError, OptionKind, OptionSpec, Options};
pub use passes::{Verdict, run_passes};
pub use position_file::{MAX_POSITION_BYTES, position_game, read_position};
pub use snapshot::{snapshot, snapshot_choice, snapshot_of};
pub use spec::{AiSource, AiSpec, Settings, SpecError, open_rules};
pub use stop::{Clock, Stop};

/// For Tumi's own commands: positions that are put together from a file and flags.
#[doc(hidden)]
pub mod draft {
    pub use crate::position_file::draft::{Draft, Purpose, Remark};
    pub use crate::position_file::{Format, stated_game};
}
