//! The seven pieces and their rotations.

/// A kind of tetromino. The discriminants are the ids that scripts use.
///
/// ```
/// use tumi_rules::tetromino::Piece;
///
/// assert_eq!(("t".parse::<Piece>()?, Piece::T.letter()), (Piece::T, 'T'));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Piece {
    /// Four in a line.
    I,
    /// Three in a line with a foot, bent like the letter J.
    J,
    /// The mirror image of J.
    L,
    /// The square.
    O,
    /// Two pairs, the upper one shifted right.
    S,
    /// Three in a line with one on the middle.
    T,
    /// The mirror image of S.
    Z,
}

/// Four `(dx, dy)` offsets from an anchor.
pub(super) type Offsets = [(i8, i8); 4];

/// The distinct rotations of all pieces, in id order and then clockwise.
pub(super) const ROTATIONS: [(Piece, Offsets); 19] = [
    (Piece::I, [(-2, 0), (-1, 0), (0, 0), (1, 0)]),
    (Piece::I, [(0, -2), (0, -1), (0, 0), (0, 1)]),
    (Piece::J, [(-1, 0), (0, 0), (1, -1), (1, 0)]),
    (Piece::J, [(-1, -1), (0, -1), (0, 0), (0, 1)]),
    (Piece::J, [(-1, -1), (-1, 0), (0, -1), (1, -1)]),
    (Piece::J, [(-1, -1), (-1, 0), (-1, 1), (0, 1)]),
    (Piece::L, [(-1, -1), (-1, 0), (0, 0), (1, 0)]),
    (Piece::L, [(-1, 1), (0, -1), (0, 0), (0, 1)]),
    (Piece::L, [(-1, -1), (0, -1), (1, -1), (1, 0)]),
    (Piece::L, [(-1, -1), (-1, 0), (-1, 1), (0, -1)]),
    (Piece::O, [(-1, -1), (-1, 0), (0, -1), (0, 0)]),
    (Piece::S, [(-1, -1), (0, -1), (0, 0), (1, 0)]),
    (Piece::S, [(-1, 0), (-1, 1), (0, -1), (0, 0)]),
    (Piece::T, [(-1, 0), (0, 0), (0, 1), (1, 0)]),
    (Piece::T, [(0, -1), (0, 0), (0, 1), (1, 0)]),
    (Piece::T, [(-1, 0), (0, -1), (0, 0), (1, 0)]),
    (Piece::T, [(-1, 0), (0, -1), (0, 0), (0, 1)]),
    (Piece::Z, [(-1, 0), (0, -1), (0, 0), (1, -1)]),
    (Piece::Z, [(-1, -1), (-1, 0), (0, 0), (0, 1)]),
];

/// Where each piece starts in [`ROTATIONS`].
const FIRST_ROTATION: [u8; 8] = [0, 2, 6, 10, 11, 13, 17, 19];

impl Piece {
    /// Every piece, in id order.
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    /// The id, from 0 to 6.
    #[inline]
    pub const fn id(self) -> u8 {
        self as u8
    }

    /// The piece with this id.
    #[inline]
    pub fn from_id(id: u8) -> Option<Self> {
        Self::ALL.get(usize::from(id)).copied()
    }

    /// The capital letter that names the piece.
    pub const fn letter(self) -> char {
        b"IJLOSTZ"[self as usize] as char
    }

    /// The piece named by a letter in either case, or by its id as a digit.
    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| {
            symbol.to_ascii_uppercase() == piece.letter() || symbol == char::from(b'0' + piece.id())
        })
    }

    /// How many distinct rotations the piece has: 1, 2 or 4.
    #[inline]
    pub const fn rotations(self) -> u8 {
        FIRST_ROTATION[self as usize + 1] - FIRST_ROTATION[self as usize]
    }

    /// The index in [`ROTATIONS`] after `turns` clockwise turns.
    #[inline]
    pub(crate) const fn shape(self, turns: u8) -> u8 {
        FIRST_ROTATION[self as usize] + (turns & (self.rotations() - 1))
    }
}
