//! Everywhere that a piece can land, and the keys that bring it there.
//!
//! A piece's place is the lower left corner of its bounding box. A set of places is one bitboard
//! for each facing and column, and a flood fill grows the reachable set by whole bitboards.
//! A column is held upside down, so that one addition lets every piece in it fall. Kicks are tried
//! only into columns that still have a place to reach, which a board without overhangs has not.
//! The same code runs on one board's 64-bit columns, or on vectors with one board in each 16-bit
//! lane, for stacks of up to 13 rows.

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
