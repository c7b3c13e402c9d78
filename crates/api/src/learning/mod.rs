//! Games as numbers, for reinforcement learning.
//!
//! A move is an *action*, which is a number below a fixed bound, and a position is a few arrays.
//! [`Tables`] steps many games at once, and a [`View`] holds what one seat sees of them all.

mod observed;
mod puyo;
mod table;
mod tables;
mod tetromino;
mod view;

pub use observed::{Layout, Learned, Observations};
pub use table::Table;
pub use tables::{Opponent, Saved, Tables};
pub use tetromino::add_board;
pub use view::View;
