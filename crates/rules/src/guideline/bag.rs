//! The bag of seven, and the seeded stream of pieces.

use std::fmt::{self, Debug, Display, Formatter};
use std::str::FromStr;

use super::rules::Randomizer;
use crate::rng::Rng;
use crate::tetromino::{Piece, Script};
use crate::text::TextError;

/// Pieces that no bag of seven could have given.
///
/// ```
/// use tumi_rules::guideline::Bag;
/// use tumi_rules::tetromino::Piece;
///
/// assert!(Bag::new(&[Piece::T, Piece::T]).is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bag is impossible: {0}")]
pub struct BagError(String);

/// The pieces left in the bag. It is never empty: a new one takes the place of the last.
///
/// It reads from, and prints as, its letters.
///
/// ```
/// use tumi_rules::guideline::Bag;
/// use tumi_rules::tetromino::Piece;
///
/// assert_eq!("ST".parse::<Bag>()?.without(Piece::S), "T".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bag(u8);

impl Bag {
    /// All seven pieces.
    pub const FULL: Self = Self(0x7F);

    /// The bag with these pieces. None at all means a new bag.
    pub fn new(pieces: &[Piece]) -> Result<Self, BagError> {
        let mut bits = 0;
        for piece in pieces {
            if bits >> piece.id() & 1 == 1 {
                return Err(BagError(format!("it holds {piece} twice")));
            }
            bits |= 1 << piece.id();
        }
        Ok(Self::refilled(bits))
    }

    /// Whether `piece` can come next.
    #[inline]
    pub fn contains(self, piece: Piece) -> bool {
        self.0 >> piece.id() & 1 == 1
    }

    /// The pieces that can come next, in order of id.
    #[inline]
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().filter(move |&piece| self.contains(piece))
    }

    /// What is left after `piece` is drawn.
    #[inline]
    #[must_use]
    pub fn without(self, piece: Piece) -> Self {
        Self::refilled(self.0 & !(1 << piece.id()))
    }

    /// What it held before `piece` was drawn.
    #[must_use]
    pub fn before(self, piece: Piece) -> Self {
        Self(if self == Self::FULL { 0 } else { self.0 } | 1 << piece.id())
    }

    /// Says why this cannot be what is left after the pieces `drawn`, if it cannot.
    pub fn check_after(self, drawn: &[Piece]) -> Result<(), BagError> {
        let (mut bag, mut is_last_bag) = (self.0, true);
        for piece in drawn.iter().rev() {
            if bag == Self::FULL.0 {
                (bag, is_last_bag) = (0, false);
            }
            if bag >> piece.id() & 1 == 1 {
                let is_left = is_last_bag && self.contains(*piece);
                let fault =
                    if is_left { "still in it, yet drawn" } else { "drawn twice from one bag" };
                let queue: Script = drawn.iter().copied().collect();
                return Err(BagError(format!(
                    "with {self} left after the queue {queue:#}, {piece} is {fault}"
                )));
            }
            bag |= 1 << piece.id();
        }
        Ok(())
    }

    #[inline]
    fn refilled(bits: u8) -> Self {
        if bits == 0 { Self::FULL } else { Self(bits) }
    }
}

impl FromStr for Bag {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::new(text.parse::<Script>()?.pieces()).map_err(|error| TextError::new(1, 1, error))
    }
}

impl Display for Bag {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&self.pieces().map(Piece::letter).collect::<String>())
    }
}

impl Debug for Bag {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// The endless stream of pieces of one seed.
///
/// ```
/// use tumi_rules::guideline::{Dealer, Randomizer};
/// use tumi_rules::tetromino::Piece;
///
/// let first: Vec<_> = Dealer::new(Randomizer::Bag, 1).take(7).collect();
/// assert!(Piece::ALL.iter().all(|piece| first.contains(piece)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    rng: Rng,
    randomizer: Randomizer,
    bag: Bag,
}

impl Dealer {
    /// Starts the stream of `seed`.
    pub fn new(randomizer: Randomizer, seed: u64) -> Self {
        Self { rng: Rng::new(seed), randomizer, bag: Bag::FULL }
    }
}

impl Iterator for Dealer {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        let piece = self.bag.pieces().nth(self.rng.below(self.bag.0.count_ones() as usize))?;
        if self.randomizer == Randomizer::Bag {
            self.bag = self.bag.without(piece);
        }
        Some(piece)
    }
}
