//! Learns a network for `spinner`, by games against itself.

mod brain;
mod game;
mod hosts;
mod recipe;
mod trainer;

pub use recipe::GuidelineRecipe;
