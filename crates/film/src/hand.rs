//! The piece that a player steers.

use std::fmt::Display;

use serde::Serialize;

use tumi_game::IllegalMove;

/// The key that sends a piece all the way down and locks it.
pub const DROP: &str = "drop";

/// A piece that has yet to be placed. Its places are those of a [`Shot`](crate::Shot).
#[derive(Clone, Debug, Serialize)]
pub struct InHand {
    /// Its letters.
    pub piece: String,
    /// Where its cells are.
    pub places: Vec<usize>,
    /// Where each of them would land.
    pub ghost: Vec<usize>,
    /// The move that a drop would make.
    pub placement: String,
    /// Whether it cannot sink any further.
    pub rests: bool,
    /// The pieces that come next.
    pub queue: Vec<String>,
    /// The piece in the hold box.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held: Option<char>,
}

/// The one of `keys` that prints as `name`.
pub(crate) fn key_named<K: Copy + Display>(keys: &[K], name: &str) -> Result<K, IllegalMove> {
    keys.iter().copied().find(|key| key.to_string() == name).ok_or_else(|| {
        let names: Vec<_> = keys.iter().map(K::to_string).collect();
        IllegalMove::new(format!("unknown key {name:?}: give {} or {DROP}", names.join(", ")))
    })
}
