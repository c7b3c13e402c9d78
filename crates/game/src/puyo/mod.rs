//! The Puyo referee, its setups, and what it tells.

mod event;
mod referee;
mod seat;
mod setup;
mod sight;

pub use event::{Placing, PuyoEvent, ScoredStep};
pub use referee::PuyoReferee;
pub use setup::{PuyoSolo, PuyoVersus};
