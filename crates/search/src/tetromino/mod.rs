//! Deciders for the tetromino game.
//!
//! ```
//! use tumi_rules::tetromino::{Script, State, Status};
//! use tumi_search::tetromino::{Candidate, Position, TetrominoDecider, play};
//!
//! struct StayLow;
//!
//! impl TetrominoDecider for StayLow {
//!     fn evaluate_tumi(&mut self, _: &Position, candidate: &Candidate) -> i64 {
//!         -(candidate.placement.top() as i64)
//!     }
//! }
//!
//! let mut game = State::new("OOOOO".parse::<Script>()?);
//! play(&mut StayLow, &mut game, 2)?;
//! assert_eq!((game.status(), game.counters().lines), (Status::Finished, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod decider;
mod file;
mod game;
mod position;
mod stacker;
mod tetrix;
mod turn;

pub use decider::TetrominoDecider;
pub use game::{MAX_CANDIDATES, MAX_ENEMIES, MAX_QUEUE, Tetromino};
pub use position::{Candidate, Enemy, Hold, Position, Spin};
pub use stacker::Stacker;
pub use tetrix::Tetrix;
pub use turn::{play, take_turn};
