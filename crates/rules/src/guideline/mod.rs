//! The rules that most modern tetromino games share: wall kicks, a bag of seven, hold, spins,
//! combos and back-to-back clears, on a board of 10 by 40.
//!
//! Pieces, placements and moves are those of [`tetromino`](crate::tetromino).
//!
//! ```
//! use tumi_rules::guideline::{Rules, State};
//! use tumi_rules::tetromino::{Move, Piece};
//!
//! let rules: Rules = "ppt,spin-attack=2+5+6+10".parse()?;
//! let board = "10x40:##......../#...######/##.#######".parse()?;
//! let mut state = State::new(board, &[Piece::T, Piece::I]);
//!
//! let spin: Move = "b2c1c2d2+spin".parse()?;
//! assert!(state.moves(&rules).contains(&spin));
//! let lock = state.advance(&rules, spin, 0, |_| 0);
//! assert_eq!((lock.cleared, lock.attack), (2, 5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attack;
mod bag;
mod clock;
mod garbage;
mod ladder;
mod matrix;
mod moves;
mod perft;
mod queue;
mod rules;
mod spec;
mod state;

pub use bag::{Bag, BagError, Dealer};
pub use garbage::{Holes, Incoming, Waiting};
pub use ladder::Ladder;
pub use matrix::{Matrix, MatrixError};
pub use moves::{Falling, Pose, SpinSink};
pub use perft::perft;
pub use queue::Queue;
pub use rules::{Combo, HalfTurn, Kicks, LastKick, LockOut, Randomizer, Rules, Spins};
pub use state::{Lock, State};
