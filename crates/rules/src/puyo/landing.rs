//! A pair after gravity.

use thiserror::Error;

use super::{COLUMNS, Color, Field, Pair, Placement, ROWS, Rules, Side};
use crate::order::sort_by_key;

/// One puyo of a landed pair.
///
/// ```
/// use tumi_rules::puyo::{Field, Rules};
///
/// let (_, landing) = Rules::TSU.land(&Field::EMPTY, "RG".parse()?, "1U".parse()?);
/// assert_eq!((landing.child.column, landing.child.row), (0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LandedPuyo {
    /// Its column, from 0.
    pub column: usize,
    /// Its row, from 0. From [`Rules::kept_rows`] up, 13 in Tsu, it was lost over the top.
    pub row: usize,
    /// Its colour.
    pub color: Color,
}

/// Where both puyos of a pair came to rest: the `fallenTumi` of the decider interfaces.
///
/// ```
/// use tumi_rules::puyo::{Field, Rules};
///
/// let field: Field = "..B...".parse()?;
/// let (after, landing) = Rules::TSU.land(&field, "RG".parse()?, "3R".parse()?);
/// assert_eq!(after.to_string(), "..R.../..BG..");
/// assert_eq!((landing.axis.row, landing.child.row), (1, 0));
/// assert_eq!(Rules::TSU.with_landing(&field, &landing), Ok(after));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Landing {
    /// The puyo that the pair turns about.
    pub axis: LandedPuyo,
    /// The other puyo.
    pub child: LandedPuyo,
}

/// Why a landing cannot have happened on a field.
///
/// ```
/// use tumi_rules::puyo::{Field, Rules};
///
/// let (after, landing) = Rules::TSU.land(&Field::EMPTY, "RG".parse()?, "1U".parse()?);
/// assert!(Rules::TSU.with_landing(&after, &landing).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LandingError {
    /// A puyo is outside the walls, or higher than just over the top.
    #[error("column {}, row {} is outside the field", .0.column.saturating_add(1), .0.row.saturating_add(1))]
    Outside(LandedPuyo),
    /// The puyos are not in one column or two neighbouring ones.
    #[error("the two puyos are in columns {} and {}, which do not touch", .0 + 1, .1 + 1)]
    Apart(usize, usize),
    /// A puyo floats or is buried.
    #[error(
        "the puyo at column {}, row {} does not rest on the field: it would stop in row {}",
        .puyo.column + 1, .puyo.row + 1, .resting_row + 1
    )]
    NotResting {
        /// The puyo.
        puyo: LandedPuyo,
        /// The row, from 0, where it would stop.
        resting_row: usize,
    },
}

impl Landing {
    /// The colours that landed.
    pub fn pair(&self) -> Pair {
        Pair::new(self.axis.color, self.child.color)
    }

    /// The placement that lands like this, if the puyos lie as a pair can.
    pub fn placement(&self) -> Option<Placement> {
        let side = match self.child.column.checked_signed_diff(self.axis.column)? {
            -1 => Side::Left,
            0 if self.child.row < self.axis.row => Side::Down,
            0 => Side::Up,
            1 => Side::Right,
            _ => return None,
        };
        Placement::new(self.axis.column, side)
    }
}

impl Rules {
    /// Drops `pair` at `placement`, reachable or not, and pops nothing. What has no room is lost.
    #[inline]
    pub fn land(&self, field: &Field, pair: Pair, placement: Placement) -> (Field, Landing) {
        let (after, landing) = field.drop_pair(pair, placement);
        (after.cut_to(self.kept_rows()), landing)
    }

    /// `field` with `landing` on it and nothing popped, after checking that it rests there.
    pub fn with_landing(&self, field: &Field, landing: &Landing) -> Result<Field, LandingError> {
        Ok(field.with_landing(landing)?.cut_to(self.kept_rows()))
    }
}

impl Field {
    /// Drops `pair` at `placement` in Tsu, reachable or not, and pops nothing.
    ///
    /// Gives `None` if there is no room for the axis. A child over the top is lost.
    #[inline]
    pub fn land(&self, pair: Pair, placement: Placement) -> Option<(Self, Landing)> {
        Some(self.drop_pair(pair, placement)).filter(|(_, landing)| landing.axis.row < ROWS)
    }

    #[inline]
    fn drop_pair(&self, pair: Pair, placement: Placement) -> (Self, Landing) {
        let mut after = *self;
        let mut drop = |column, color: Color| LandedPuyo {
            column,
            row: after.push(column, color.into()),
            color,
        };
        let (axis, child) = if placement.side() == Side::Down {
            let child = drop(placement.column(), pair.child);
            (drop(placement.column(), pair.axis), child)
        } else {
            (drop(placement.column(), pair.axis), drop(placement.child_column(), pair.child))
        };
        (after, Landing { axis, child })
    }

    /// The field with `landing` on it and nothing popped, after checking that it rests there.
    fn with_landing(&self, landing: &Landing) -> Result<Self, LandingError> {
        let mut puyos = [landing.axis, landing.child];
        if let Some(&puyo) = puyos.iter().find(|puyo| puyo.column >= COLUMNS || puyo.row > ROWS) {
            return Err(LandingError::Outside(puyo));
        }
        if landing.placement().is_none() {
            return Err(LandingError::Apart(landing.axis.column, landing.child.column));
        }
        sort_by_key(&mut puyos, |puyo| puyo.row);
        let mut after = *self;
        for puyo in puyos {
            let resting_row = after.push(puyo.column, puyo.color.into());
            if resting_row != puyo.row {
                return Err(LandingError::NotResting { puyo, resting_row });
            }
        }
        Ok(after)
    }
}
