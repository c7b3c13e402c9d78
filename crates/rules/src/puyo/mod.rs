//! Puyo Puyo: Tsu, and other games by their [`Rules`].
//!
//! In code, columns and rows count from 0 at the bottom left. Text for people counts from 1.

#[doc(hidden)]
pub mod batch;
mod cell;
mod chain;
mod codes;
mod field;
#[doc(hidden)]
pub mod frames;
mod keys;
mod landing;
mod notation;
mod nuisance;
mod placement;
mod queue;
mod reach;
mod reference;
mod routes;
mod rules;
mod score;
mod spec;

pub use batch::Batch;
pub use cell::{Cell, Color, ColorSet, Pair, ParsePairError};
pub use chain::Chain;
pub use field::{Field, FieldError};
pub use keys::{Key, Pose};
pub use landing::{LandedPuyo, Landing, LandingError};
pub use notation::{Link, LinkMove, MAX_NOTATION_BYTES, Pasted, Site, format_pairs, parse_pairs};
pub use nuisance::{Ledger, MarginTime};
pub use placement::{ParsePlacementError, Placement, PlacementSet, Side};
pub use queue::{ColorCountError, Queue};
pub use reference::{ChainStep, Group};
pub use routes::Pace;
pub use rules::{ALL_CLEAR_BONUS, Clock, DROP_CAP, HiddenRow, POINTS_PER_NUISANCE, Row13, Rules};
pub use spec::RulesError;

/// Columns in a field.
pub const COLUMNS: usize = 6;
/// Rows in a field, the hidden top one included.
pub const ROWS: usize = 13;
/// Rows in which puyos form groups in Tsu, and the most that any rules show.
pub const VISIBLE_ROWS: usize = 12;
/// The column where pairs appear, and whose top visible cell loses the game when filled, in Tsu.
pub const SPAWN_COLUMN: usize = 2;
