//! A whole move: where the piece locks, whether hold came first, and its spin.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::placement::Placement;
use crate::text::TextError;

/// Whether a piece was turned into its place, in a game that rewards it.
///
/// ```
/// use tumi_rules::tetromino::{Move, Spin};
///
/// assert_eq!("b2c1c2d2+spin".parse::<Move>()?.spin, Spin::Full);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// The lesser kind of spin.
    Mini,
    /// A full spin.
    Full,
}

/// One move. It reads and prints as its cells, then any of `+hold`, `+mini` and `+spin`.
///
/// ```
/// use tumi_rules::tetromino::{Move, Piece};
///
/// let chosen: Move = "b2c1c2d2+hold+spin".parse()?;
/// assert_eq!((chosen.placement.piece(), chosen.hold), (Piece::T, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The four cells where the piece locks.
    pub placement: Placement,
    /// Whether hold is pressed first, so that the piece is the held one, or the first preview if
    /// the box is empty.
    pub hold: bool,
    /// The spin that the game awards.
    pub spin: Spin,
}

impl Move {
    /// The move with these parts.
    #[inline]
    pub fn new(placement: Placement, hold: bool, spin: Spin) -> Self {
        Self { placement, hold, spin }
    }
}

impl From<Placement> for Move {
    fn from(placement: Placement) -> Self {
        Self::new(placement, false, Spin::None)
    }
}

impl Display for Move {
    #[expect(clippy::recursive_format_impl, reason = "the inner call has no width")]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.width().is_some() || f.precision().is_some() {
            return f.pad(&self.to_string());
        }
        Display::fmt(&self.placement, f)?;
        if self.hold {
            f.write_str("+hold")?;
        }
        match self.spin {
            Spin::None => Ok(()),
            Spin::Mini => f.write_str("+mini"),
            Spin::Full => f.write_str("+spin"),
        }
    }
}

impl FromStr for Move {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let mut parts = text.split('+');
        let mut read = Self::from(parts.next().unwrap_or(text).parse::<Placement>()?);
        for mark in parts {
            match &*mark.to_ascii_lowercase() {
                "hold" => read.hold = true,
                "mini" | "spin" if read.spin != Spin::None => {
                    return Err(TextError::at(text, mark, "a move has only one kind of spin"));
                }
                "mini" => read.spin = Spin::Mini,
                "spin" => read.spin = Spin::Full,
                _ => {
                    let excerpt: String = mark.chars().take(24).collect();
                    let cause = format!("expected hold or mini or spin, not {excerpt:?}");
                    return Err(TextError::at(text, mark, cause));
                }
            }
        }
        Ok(read)
    }
}
