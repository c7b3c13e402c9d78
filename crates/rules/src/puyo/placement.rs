//! The 22 ways to put a pair down.

use std::fmt;
use std::ops::BitAnd;
use std::str::FromStr;

use thiserror::Error;

use super::COLUMNS;
use crate::text::to_ascii_width;

/// Where the child is, seen from the axis. The discriminant counts clockwise quarter turns.
///
/// ```
/// use tumi_rules::puyo::{Placement, Side};
///
/// assert_eq!("3R".parse::<Placement>()?.side(), Side::Right);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Side {
    /// `U`: the axis ends up lower.
    Up = 0,
    /// `R`
    Right = 1,
    /// `D`: the child ends up lower.
    Down = 2,
    /// `L`
    Left = 3,
}

impl Side {
    /// Every side, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The letter that notations use.
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }
}

/// The axis column and the child's side, written as in `3U` with the column from 1.
///
/// ```
/// use tumi_rules::puyo::{Placement, Side};
///
/// let placement: Placement = "3R".parse()?;
/// assert_eq!((placement.column(), placement.child_column()), (2, 3));
/// assert_eq!((placement.side(), placement.index()), (Side::Right, 8));
/// assert_eq!(Placement::new(5, Side::Right), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    column: u8,
    side: Side,
}

impl Placement {
    /// How many placements there are.
    pub const COUNT: usize = 22;

    /// Every placement in order of index: `1U 1R 1D 2U 2R 2D 2L` ... `6U 6D 6L`.
    pub const ALL: [Self; Self::COUNT] = {
        let mut all = [Self { column: 0, side: Side::Up }; Self::COUNT];
        let mut slot = 0;
        while slot < 4 * COLUMNS {
            if let Some(placement) = Self::new(slot / 4, Side::ALL[slot % 4]) {
                all[placement.index()] = placement;
            }
            slot += 1;
        }
        all
    };

    /// The placement with its axis in `column`, unless a puyo would be outside the walls.
    pub const fn new(column: usize, side: Side) -> Option<Self> {
        match (column, side) {
            (COLUMNS.., _) | (0, Side::Left) | (5, Side::Right) => None,
            _ => Some(Self { column: column as u8, side }),
        }
    }

    /// The placement with this index, 0 to 21.
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The place in [`Placement::ALL`].
    pub const fn index(self) -> usize {
        // Of the 24 slots, 3 (1L) and 21 (6R) are outside the walls.
        let slot = 4 * self.column as usize + self.side as usize;
        slot - (slot > 3) as usize - (slot > 21) as usize
    }

    /// The column of the axis.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The column of the child.
    pub const fn child_column(self) -> usize {
        match self.side {
            Side::Right => self.column() + 1,
            Side::Left => self.column() - 1,
            Side::Up | Side::Down => self.column(),
        }
    }

    /// Where the child is, seen from the axis.
    pub const fn side(self) -> Side {
        self.side
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.column + 1, self.side.letter()))
    }
}

/// A text that is not a placement.
///
/// ```
/// use tumi_rules::puyo::Placement;
///
/// assert!("6R".parse::<Placement>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not a placement: write a column 1 to 6 and U, R, D or L, but not 1L or 6R")]
pub struct ParsePlacementError(String);

impl FromStr for Placement {
    type Err = ParsePlacementError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let plain: String = text.trim().chars().take(16).map(to_ascii_width).collect();
        let mut all = Self::ALL.into_iter();
        all.find(|placement| placement.to_string().eq_ignore_ascii_case(&plain))
            .ok_or(ParsePlacementError(plain))
    }
}

/// A set of placements.
///
/// ```
/// use tumi_rules::puyo::Field;
///
/// // A column of 13 is a wall, so nothing to its right is in reach.
/// let field: Field = ["...O.."; 13].join("/").parse()?;
/// let names: Vec<_> = field.reachable().iter().map(|it| it.to_string()).collect();
/// assert_eq!(names.join(" "), "1U 1R 1D 2U 2R 2D 2L 3U 3D 3L");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PlacementSet(u32);

impl PlacementSet {
    /// All 22 placements.
    pub const ALL: Self = Self((1 << Placement::COUNT) - 1);

    /// The set with bit `n` for the placement of index `n`, unless a higher bit is set.
    pub fn from_bits(bits: u32) -> Option<Self> {
        (bits <= Self::ALL.0).then_some(Self(bits))
    }

    /// Bit `n` for the placement of index `n`.
    pub fn bits(self) -> u32 {
        self.0
    }

    /// Whether `placement` is in the set.
    pub fn contains(self, placement: Placement) -> bool {
        self.0 >> placement.index() & 1 == 1
    }

    /// How many placements the set holds.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no placement.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The placements, in order of index.
    pub fn iter(self) -> impl Iterator<Item = Placement> {
        Placement::ALL.into_iter().filter(move |&placement| self.contains(placement))
    }
}

/// The placements that are in both sets.
impl BitAnd for PlacementSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Placement> for PlacementSet {
    fn from_iter<I: IntoIterator<Item = Placement>>(placements: I) -> Self {
        Self(placements.into_iter().fold(0, |bits, placement| bits | 1 << placement.index()))
    }
}
