//! Small integer networks and their files, for any game. `docs/formats.md` has the format.

mod file;
mod forward;

pub use file::{Reader, read_option};
pub use forward::{Forward, Network};
