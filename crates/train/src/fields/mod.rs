//! Learns the networks of `beam` that judge a field alone.
//!
//! In each round, a small search with the networks so far judges the fields that it plays into, and
//! the networks learn those judgements.

mod answerer;
mod builder;
mod recipe;
mod survivor;
mod trainer;

pub use recipe::FieldRecipe;
