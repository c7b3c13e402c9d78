//! The rules of the games that Tumi plays. No I/O and no AI.

pub mod guideline;
mod header;
pub mod order;
pub mod puyo;
pub mod rng;
pub mod spec;
pub mod tetromino;
pub mod text;
mod turn_keys;
#[doc(hidden)]
pub mod vector;

pub use header::Header;
pub use turn_keys::TurnKeys;
pub use vector::{Simd, SimdError};
