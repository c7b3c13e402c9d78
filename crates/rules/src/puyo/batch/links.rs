//! Groups, found from which neighbours share a colour.

use super::{Fields, Shape};
use crate::puyo::COLUMNS;
use crate::vector::{Backend, Lanes};

/// Some cells of each field.
type Cells<B> = [Lanes<B>; COLUMNS];

/// The cells that have the colour of the cell above, and of the cell to the right.
pub struct Links<B> {
    /// The cells that have a colour, in the rows where puyos form groups.
    pub colored: Cells<B>,
    /// The cells linked to the one above.
    pub up: Cells<B>,
    /// The cells linked to the one on the right.
    pub right: Cells<B>,
    /// The smallest group that pops.
    pop: u8,
}

impl Shape {
    /// The links of `fields`.
    #[inline(always)]
    pub fn links<B: Backend>(self, fields: &Fields<B>) -> Links<B> {
        let [ones, twos, fours] = &fields.planes;
        let none = [ones[0].splat(0); COLUMNS];
        let mut links = Links { colored: none, up: none, right: none, pop: self.pop };
        let mut grouping = ones[0].splat(self.grouping);
        if let Some(overflow) = self.overflow(fields) {
            grouping &= overflow.is_zero();
        }
        for at in 0..COLUMNS {
            let colored = (ones[at] | (twos[at] ^ fours[at])) & grouping;
            links.colored[at] = colored;
            links.up[at] = colored & self.grouping >> 1 & !fields.differs(at, at, 1);
            if at + 1 < COLUMNS {
                links.right[at] = colored & !fields.differs(at, at + 1, 0);
            }
        }
        links
    }
}

impl<B: Backend> Links<B> {
    /// The cells of `column` that have at least one, two and three links.
    #[inline(always)]
    pub fn degrees(&self, column: usize) -> [Lanes<B>; 3] {
        let (up, right) = (self.up[column], self.right[column]);
        at_least([up, up << 1, right, self.left(column)])
    }

    /// The cells of `column` that are linked to the one on the left.
    #[inline(always)]
    fn left(&self, column: usize) -> Lanes<B> {
        if column > 0 { self.right[column - 1] } else { self.up[0].splat(0) }
    }

    /// For each direction, the cells of `column` that are linked that way to one of `cells`.
    #[inline(always)]
    fn toward(&self, cells: &Cells<B>, column: usize) -> [Lanes<B>; 4] {
        let (up, none) = (self.up[column], self.up[0].splat(0));
        [
            cells[column] >> 1 & up,
            (cells[column] & up) << 1,
            if column + 1 < COLUMNS { cells[column + 1] & self.right[column] } else { none },
            if column > 0 { cells[column - 1] & self.right[column - 1] } else { none },
        ]
    }

    /// The cells that are linked to one of `cells`.
    #[inline(always)]
    pub fn linked_to(&self, cells: &Cells<B>) -> Cells<B> {
        let mut linked = *cells;
        for (at, linked) in linked.iter_mut().enumerate() {
            let [up, down, right, left] = self.toward(cells, at);
            *linked = up | down | right | left;
        }
        linked
    }

    /// `cells` and the cells linked to them.
    #[inline(always)]
    pub fn spread(&self, cells: &Cells<B>) -> Cells<B> {
        let mut spread = self.linked_to(cells);
        for at in 0..COLUMNS {
            spread[at] |= cells[at];
        }
        spread
    }

    /// Some cells of every group that pops, and a vector that is zero in the lanes that have none.
    #[inline(always)]
    pub fn seeds(&self) -> (Cells<B>, Lanes<B>) {
        let seeds = self.seeds_of(self.pop);
        let mut any = seeds[0];
        for &column in &seeds[1..] {
            any |= column;
        }
        (seeds, any)
    }

    /// Every cell that pops, given the [`Links::seeds`].
    #[inline(always)]
    pub fn popped(&self, seeds: &Cells<B>) -> Cells<B> {
        self.grow(seeds, self.pop)
    }

    /// The whole groups of the `seeds` that were found for `size`.
    #[inline(always)]
    fn grow(&self, seeds: &Cells<B>, size: u8) -> Cells<B> {
        let mut cells = self.spread(seeds);
        // Up to a size of four, every cell of a group is a seed or lies beside one.
        let mut is_whole = size <= 4;
        while !is_whole {
            let (grown, mut added) = (self.spread(&cells), cells[0].splat(0));
            for at in 0..COLUMNS {
                added |= grown[at] ^ cells[at];
            }
            (cells, is_whole) = (grown, added.nonzero_lanes() == 0);
        }
        cells
    }

    /// At least one cell of each group of `size` or more, and none of any other.
    #[inline(always)]
    fn seeds_of(&self, size: u8) -> Cells<B> {
        let (mut twos, mut threes) = (self.up, self.up);
        for at in 0..COLUMNS {
            [_, twos[at], threes[at]] = self.degrees(at);
        }
        match size {
            4 => {
                // Such a group has a cell with three links, or two linked cells with two each.
                let beside_twos = self.linked_to(&twos);
                for at in 0..COLUMNS {
                    threes[at] |= twos[at] & beside_twos[at];
                }
                threes
            }
            3 => twos,
            ..=2 => self.linked_to(&self.colored),
            5.. => self.large_seeds(&twos, &threes, size),
        }
    }

    /// The seeds for a `size` of 5 or 6, from the cells with at least two and three links.
    ///
    /// Each pattern is one that only so large a group can hold. Counting a cell's neighbours and
    /// theirs meets no cell twice, except round a square of four, so squares are set apart.
    #[inline(always)]
    fn large_seeds(&self, twos: &Cells<B>, threes: &Cells<B>, size: u8) -> Cells<B> {
        let mut squares = [self.up[0].splat(0); COLUMNS];
        for at in 0..COLUMNS - 1 {
            let corner = self.up[at] & self.up[at + 1] & self.right[at];
            squares[at] |= corner | corner << 1;
            squares[at + 1] = corner | corner << 1;
        }
        // The middle cells of winding lines of five.
        let (mut middles, mut beside_twos, mut fours) = (squares, squares, squares);
        for at in 0..COLUMNS {
            let [one, two, _] = at_least(self.toward(twos, at));
            (beside_twos[at], middles[at]) = (one, two & !squares[at]);
            fours[at] = self.up[at] & self.up[at] << 1 & self.right[at] & self.left(at);
        }
        let mut seeds = middles;
        if size == 5 {
            for at in 0..COLUMNS {
                seeds[at] |= fours[at] | threes[at] & beside_twos[at];
            }
            return seeds;
        }
        let (beside_middles, beside_squares) = (self.linked_to(&middles), self.linked_to(&squares));
        for at in 0..COLUMNS {
            let [beside_three, between_threes, _] = at_least(self.toward(threes, at));
            let longer_line = middles[at] & (threes[at] | beside_three | beside_middles[at]);
            let square_with_tail = twos[at] & !squares[at] & beside_squares[at];
            let forks = fours[at] & beside_twos[at] | threes[at] & beside_three | between_threes;
            seeds[at] = longer_line | square_with_tail | forks;
        }
        seeds
    }
}

/// The cells that are in at least one, two and three of four sets.
#[inline(always)]
fn at_least<B: Backend>([up, down, right, left]: [Lanes<B>; 4]) -> [Lanes<B>; 3] {
    let (any_of_three, two_of_three) = (up | down | right, up & down | (up | down) & right);
    [
        any_of_three | left,
        two_of_three | any_of_three & left,
        up & down & right | two_of_three & left,
    ]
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
