//! Everywhere that a piece can land, and the keys that bring it there.
//!
//! A piece's place is the lower left corner of its bounding box. A set of places is one bitboard
//! for each facing and column, and a flood fill grows the reachable set by whole bitboards.

mod batch;
mod falling;
mod flood;
mod keys;
mod landings;
mod rows;
mod spins;
mod turns;

pub use batch::SpinSink;
pub use falling::Falling;
pub use keys::Pose;
