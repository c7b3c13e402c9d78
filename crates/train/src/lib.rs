//! Learns the networks of `beam` and `spinner` from nothing, by self-play.
//!
//! A [`Training`] runs the rounds of any [`Course`]. It touches no file and starts no thread: its
//! holder plays each round's parts wherever it likes. This crate serves `tumi train`, and its API
//! may change.
//!
//! ```
//! use tumi_train::{Aim, Course, FieldRecipe, Training};
//!
//! let rules = "tsu,pop=3".parse()?;
//! let recipe = FieldRecipe { rules, colors: 4, mixed: false, aim: Aim::Usual, rounds: 2, samples: 500, seed: 10_000 };
//! let mut training = Training::new(recipe.clone());
//! while training.rounds_done() < recipe.rounds {
//!     let lessons = (0..recipe.parts()).flat_map(|part| training.play(part)).collect();
//!     training.learn(lessons)?;
//! }
//! assert!(training.network_file().starts_with("tumi-network 2"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Only Tumi's own crates use this one.
#![doc(hidden)]

mod course;
mod duel;
mod fields;
mod guideline;
mod layer;
mod model;
pub mod stored;
mod training;

pub use course::{Course, Figures, Round};
pub use duel::MatchRecipe;
pub use fields::FieldRecipe;
pub use guideline::GuidelineRecipe;
pub use training::{Diverged, Training};
pub use tumi_search::puyo::teacher::Aim;
