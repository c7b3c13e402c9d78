//! One module for each command: its arguments, and what it prints.

pub mod list;
pub mod moves;
pub mod queue;
pub mod replay;
pub mod script;
pub mod simulate;
pub mod solo;
pub mod think;
pub mod versus;
