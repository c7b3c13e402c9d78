//! What is shown of a game.
//!
//! Each game turns its events into [`Shot`]s, and a [`Film`] holds those of a record. The terminal
//! and the pages only draw shots, and know no rules. A [`Live`] game runs in real time for a person.
//!
//! The API may change in any release: depend on an exact version.

// Only Tumi's own crates use this one.
#![doc(hidden)]

mod cut;
mod filmed;
mod guideline;
mod hand;
mod live;
mod note;
mod puyo;
mod puyo_camera;
mod shot;
mod tetrix;
mod well;

pub use cut::{Film, SEATS};
pub use filmed::{Filmed, Stage};
pub use hand::{DROP, InHand};
pub use live::{Live, Scene, SeatScene};
pub use note::{Analyses, Candidate, Note, stored_analyses};
pub use shot::{Action, EMPTY, Incoming, Shot};
pub use well::GARBAGE;
