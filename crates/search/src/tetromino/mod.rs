//! The interface that [tetrix](crate::tetrix) and [guideline](crate::guideline) share, and its AIs.
//!
//! ```
//! use tumi_rules::tetromino::Piece;
//! use tumi_search::tetromino::{Candidate, Position, TetrominoDecider};
//! use tumi_search::{Stop, decide};
//!
//! struct StayLow;
//!
//! impl TetrominoDecider for StayLow {
//!     fn evaluate_tumi(&mut self, _: &Position, candidate: &Candidate) -> i64 {
//!         -(candidate.placement.top() as i64)
//!     }
//! }
//!
//! let position = Position::new("####..####".parse()?, &[Piece::O]);
//! let decision = decide(&mut StayLow, &position, &Stop::never())?;
//! assert_eq!(decision.best().unwrap().to_string(), "e1e2f1f2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checks;
mod decider;
mod file;
mod game;
mod position;
mod spinner;
mod stacker;
mod tetrix;

pub use checks::{MAX_CANDIDATES, MAX_ENEMIES, MAX_INCOMING, MAX_QUEUE};
pub use decider::TetrominoDecider;
pub use game::Tetromino;
pub use position::Position;
#[doc(hidden)]
pub use spinner::teacher;
pub use spinner::{Spinner, perfect_clear};
pub use stacker::Stacker;
pub use tetrix::Tetrix;
pub use tumi_rules::tetromino::{Move as Candidate, Spin};

pub use crate::tetrix::{Enemy, Hold};
