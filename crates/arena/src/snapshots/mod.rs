//! A folder of positions, checked against the snapshots that were taken of them.

mod compare;
mod finding;
mod folder;
mod review;
mod scores;
mod suite;

pub use compare::compare_with_file;
pub use finding::{Finding, Status};
pub use folder::positions_in;
pub use review::{CloseCall, MovedTerm, Review};
pub use scores::Tolerance;
pub use suite::{Suite, SuiteError};
