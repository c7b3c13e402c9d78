//! The pieces in sight, in one integer.

use std::fmt::{self, Debug, Formatter};

use crate::tetromino::Piece;

const BITS_A_PIECE: u32 = 3;

/// The piece to place, then the previews.
///
/// ```
/// use tumi_rules::guideline::Queue;
/// use tumi_rules::tetromino::Piece;
///
/// let mut queue = Queue::default();
/// queue.push(Piece::T);
/// assert_eq!((queue.pop(), queue.len()), (Some(Piece::T), 0));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Queue(
    /// One more than each piece's id, the first in the lowest bits.
    u64,
);

impl Queue {
    /// The most pieces that a queue holds.
    pub const CAPACITY: usize = (u64::BITS / BITS_A_PIECE) as usize;

    /// How many pieces it holds.
    #[inline]
    pub fn len(self) -> usize {
        (u64::BITS - self.0.leading_zeros()).div_ceil(BITS_A_PIECE) as usize
    }

    /// Whether it holds none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The piece at `index`, where 0 is the one to place.
    #[inline]
    pub fn get(self, index: usize) -> Option<Piece> {
        let code = self.0 >> (BITS_A_PIECE as usize * index.min(Self::CAPACITY)) & 7;
        Piece::from_id((code as u8).wrapping_sub(1))
    }

    /// The pieces in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Piece> {
        (0..).map_while(move |index| self.get(index))
    }

    /// Adds a piece at the end, unless the queue is full.
    #[inline]
    pub fn push(&mut self, piece: Piece) {
        if self.len() < Self::CAPACITY {
            self.0 |= u64::from(piece.id() + 1) << (BITS_A_PIECE as usize * self.len());
        }
    }

    /// Takes the first piece out.
    #[inline]
    pub fn pop(&mut self) -> Option<Piece> {
        let first = self.get(0);
        self.0 >>= BITS_A_PIECE;
        first
    }
}

impl Debug for Queue {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
