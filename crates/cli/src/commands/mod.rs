//! One module for each command: its arguments, and what it prints.

pub mod check;
pub mod list;
pub mod merge;
pub mod moves;
pub mod queue;
pub mod replay;
pub mod rules;
pub mod script;
pub mod serve;
pub mod simulate;
pub mod snapshot;
pub mod solo;
pub mod sweep;
pub mod tbp;
pub mod think;
pub mod train;
pub mod tune;
pub mod versus;
