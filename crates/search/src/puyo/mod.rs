//! Deciders for Puyo Puyo.

mod adapters;
mod context;
mod deciders;
mod position;
mod shown;

pub use adapters::{AsDecider1, AsDecider2};
pub use context::{Context, EnemyState, Rules, RunningChain, Standing};
pub use deciders::{DeciderWithPruning, DeciderWithPruning2};
pub use position::{Candidate, Enemy, InitArguments, MAX_ENEMIES, MAX_QUEUE, Position, Puyo};
pub use shown::{Shown, break_ties};
