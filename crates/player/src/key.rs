//! The buttons of all the games.

/// A key that a [`Player`](crate::Player) presses. The discriminants are C's `TUMI_KEY_` codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
#[non_exhaustive]
pub enum Key {
    /// One column to the left.
    Left = 1,
    /// One column to the right.
    Right = 2,
    /// A clockwise quarter turn.
    TurnRight = 3,
    /// An anticlockwise quarter turn.
    TurnLeft = 4,
    /// The soft drop. It may come in many frames in a row, as a held button.
    Down = 6,
    /// The hard drop. A game that has none ignores it.
    Drop = 7,
    /// Swaps the piece with the one in the hold box.
    Hold = 8,
    /// A half turn.
    HalfTurn = 9,
}

/// One more than the greatest discriminant, for tables by key.
pub(crate) const KEY_SLOTS: usize = 10;

impl Key {
    /// Every key.
    pub const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::TurnRight,
        Self::TurnLeft,
        Self::Down,
        Self::Drop,
        Self::Hold,
        Self::HalfTurn,
    ];

    /// The keys that turn, each with its clockwise quarters.
    pub(crate) const TURNS: [(Self, usize); 3] =
        [(Self::TurnRight, 1), (Self::TurnLeft, 3), (Self::HalfTurn, 2)];

    /// Whether it is one of the two drops.
    pub(crate) fn lowers(self) -> bool {
        matches!(self, Self::Down | Self::Drop)
    }

    /// Its place in [`Key::TURNS`], if it turns.
    pub(crate) fn turn_index(self) -> Option<usize> {
        Self::TURNS.iter().position(|&(key, _)| key == self)
    }
}
