//! Position files: `key: value` lines and grids. Each game's module says which keys it has.

pub(crate) mod draft;
mod format;
mod game;
mod read;
mod write;

pub use format::{Format, MAX_POSITION_BYTES};
pub(crate) use game::named_game;
pub use game::{position_game, read_position, stated_game};
pub(crate) use read::{Section, flag, list, number, one_of};
pub(crate) use write::{Writer, yes_or_no};
