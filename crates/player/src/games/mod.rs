//! What a player needs to know of each game.

mod game;
mod puyo;
mod tetromino;

pub use game::{Learned, MOVES, Queue, Stage, Steered};
