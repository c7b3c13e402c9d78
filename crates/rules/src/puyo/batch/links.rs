//! Groups, found from which neighbours share a colour.

use super::Fields;
use crate::puyo::{COLUMNS, VISIBLE_ROWS};
use crate::vector::{Backend, Lanes};

const VISIBLE: u16 = (1 << VISIBLE_ROWS) - 1;

/// The visible cells that have the colour of the cell above, and of the cell to the right.
pub struct Links<B> {
    /// The cells that have a colour and are visible.
    pub colored: [Lanes<B>; COLUMNS],
    /// The cells linked to the one above.
    pub up: [Lanes<B>; COLUMNS],
    /// The cells linked to the one on the right.
    pub right: [Lanes<B>; COLUMNS],
}

impl<B: Backend> Links<B> {
    /// The links of `fields`.
    #[inline(always)]
    pub fn of(fields: &Fields<B>) -> Self {
        let [ones, twos, fours] = &fields.planes;
        let none = [ones[0].splat(0); COLUMNS];
        let mut links = Self { colored: none, up: none, right: none };
        for at in 0..COLUMNS {
            let colored = (ones[at] | (twos[at] ^ fours[at])) & VISIBLE;
            links.colored[at] = colored;
            links.up[at] = colored & VISIBLE >> 1 & !fields.differs(at, at, 1);
            if at + 1 < COLUMNS {
                links.right[at] = colored & !fields.differs(at, at + 1, 0);
            }
        }
        links
    }

    /// The cells of `column` that have at least one, two and three links.
    #[inline(always)]
    pub fn degrees(&self, column: usize) -> [Lanes<B>; 3] {
        let (up, down, right) = (self.up[column], self.up[column] << 1, self.right[column]);
        let left = if column > 0 { self.right[column - 1] } else { up.splat(0) };
        let (any_of_three, two_of_three) = (up | down | right, up & down | (up | down) & right);
        [
            any_of_three | left,
            two_of_three | any_of_three & left,
            up & down & right | two_of_three & left,
        ]
    }

    /// The cells that are linked to one of `cells`.
    #[inline(always)]
    pub fn linked_to(&self, cells: &[Lanes<B>; COLUMNS]) -> [Lanes<B>; COLUMNS] {
        let mut linked = *cells;
        for at in 0..COLUMNS {
            linked[at] = (cells[at] & self.up[at]) << 1 | cells[at] >> 1 & self.up[at];
            if at > 0 {
                linked[at] |= cells[at - 1] & self.right[at - 1];
            }
            if at + 1 < COLUMNS {
                linked[at] |= cells[at + 1] & self.right[at];
            }
        }
        linked
    }

    /// `cells` and the cells linked to them.
    #[inline(always)]
    pub fn spread(&self, cells: &[Lanes<B>; COLUMNS]) -> [Lanes<B>; COLUMNS] {
        let mut spread = self.linked_to(cells);
        for at in 0..COLUMNS {
            spread[at] |= cells[at];
        }
        spread
    }

    /// Cells whose [`Links::spread`] is every group of four or more, and the lanes that have any.
    ///
    /// Such a group has a cell with three links, or two linked cells with two each.
    #[inline(always)]
    pub fn seeds(&self) -> ([Lanes<B>; COLUMNS], Lanes<B>) {
        let (mut twos, mut seeds) = (self.up, self.up);
        for at in 0..COLUMNS {
            [_, twos[at], seeds[at]] = self.degrees(at);
        }
        let beside_twos = self.linked_to(&twos);
        let mut any = self.up[0].splat(0);
        for at in 0..COLUMNS {
            seeds[at] |= twos[at] & beside_twos[at];
            any |= seeds[at];
        }
        (seeds, any)
    }
}

impl<B: Backend> Fields<B> {
    /// The cells of `column` whose code is not that of the cell `rise` rows higher in `other`.
    #[inline(always)]
    pub fn differs(&self, column: usize, other: usize, rise: u32) -> Lanes<B> {
        let [ones, twos, fours] = &self.planes;
        (ones[column] ^ ones[other] >> rise)
            | (twos[column] ^ twos[other] >> rise)
            | (fours[column] ^ fours[other] >> rise)
    }

    /// `popped` with the nuisance that it takes along, which must be in one of `rows`.
    #[inline(always)]
    pub(super) fn with_nuisance(
        &self,
        popped: &[Lanes<B>; COLUMNS],
        rows: u16,
    ) -> [Lanes<B>; COLUMNS] {
        let mut cleared = *popped;
        for at in 0..COLUMNS {
            let beside = popped[at.saturating_sub(1)] | popped[(at + 1).min(COLUMNS - 1)];
            cleared[at] |= (popped[at] << 1 & rows | popped[at] >> 1 | beside) & self.nuisance(at);
        }
        cleared
    }
}
