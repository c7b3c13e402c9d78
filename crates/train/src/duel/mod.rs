//! Learns the chance of winning a Puyo duel, from games in a league.

mod episode;
mod inputs;
mod league;
mod recipe;
mod trainer;

pub use recipe::MatchRecipe;
