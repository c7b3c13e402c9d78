//! Learns the chance of winning a Puyo duel, from games in a league.
//!
//! It learns by TD(0.8) from the last 16 rounds. The later rounds have searches of several sizes,
//! since a network that knows only small searches fires too early against large ones.

mod episode;
mod inputs;
mod league;
mod recipe;
mod trainer;

pub use recipe::MatchRecipe;
