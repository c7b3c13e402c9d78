//! What a position file is made of.

use tumi_rules::Header;
use tumi_rules::text::{TextError, check_size};

/// The longest position file, in bytes.
pub const MAX_POSITION_BYTES: usize = 1 << 20;

pub(super) const HEADER: Header = Header { name: "tumi-position", newest: 1 };
pub(super) const GAME: &str = "game";
pub(super) const ENEMY: &str = "enemy";
pub(super) const NONE: &str = "none";

/// The keys of one game.
pub struct Format {
    /// The name of the game.
    pub(crate) game: &'static str,
    /// The key of the player's own grid, which may be left out before it.
    pub grid: &'static str,
    /// The player's other keys.
    pub(crate) keys: &'static [&'static str],
    /// The keys that follow `enemy-`.
    pub(crate) enemy_keys: &'static [&'static str],
    pub(crate) max_enemies: usize,
}

pub(super) fn check_length(bytes: &[u8]) -> Result<(), TextError> {
    check_size(bytes.len(), MAX_POSITION_BYTES, "a position")
}
