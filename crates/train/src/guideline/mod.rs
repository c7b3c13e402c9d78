//! Learns a network for `spinner`, by games against itself.

mod game;
mod recipe;
mod trainer;

pub use recipe::GuidelineRecipe;
