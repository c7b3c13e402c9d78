//! The keys with which a player can turn a piece, in any game.

/// Which quarter turns have a key.
///
/// ```
/// use tumi_rules::TurnKeys;
/// use tumi_rules::puyo::Rules;
///
/// assert_eq!("tsu,turn-keys=left".parse::<Rules>()?.turn_keys, TurnKeys::Left);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TurnKeys {
    /// Clockwise and anticlockwise.
    #[default]
    Both,
    /// Clockwise alone.
    Right,
    /// Anticlockwise alone.
    Left,
}

impl TurnKeys {
    /// Each one's word in a rules spec.
    pub(crate) const WORDS: [(&str, Self); 3] =
        [("both", Self::Both), ("right", Self::Right), ("left", Self::Left)];

    /// Whether there is a key that turns clockwise.
    pub fn has_right(self) -> bool {
        self != Self::Left
    }

    /// Whether there is a key that turns anticlockwise.
    pub fn has_left(self) -> bool {
        self != Self::Right
    }
}
