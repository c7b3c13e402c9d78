//! Deciders for Puyo Puyo.

mod beam;
mod context;
mod deciders;
mod file;
mod game;
mod gathered;
mod greedy;
mod position;
mod rensa_yomi;
mod shown;

pub use beam::Beam;
#[doc(hidden)]
pub use beam::teacher;
pub use context::{Context, EnemyState, Ledger, Rules, RunningChain};
pub use deciders::{DeciderWithPruning, DeciderWithPruning2};
pub use game::Puyo;
pub use gathered::Gathered;
pub use greedy::Greedy;
pub use position::{Candidate, Enemy, InitArguments, MAX_ENEMIES, MAX_PAIRS, MAX_QUEUE, Position};
pub use rensa_yomi::RensaYomi;
pub use shown::{Shown, break_ties};
