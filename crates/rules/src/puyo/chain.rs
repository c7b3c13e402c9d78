//! Chains on one field, all cells at once.

use super::Field;
use super::field::{ALL_CELLS, Bits, FLOOR, VISIBLE_CELLS};
use super::score::{COLOR_BONUS, group_bonus, step_score};

/// What happens to nuisance in the hidden row when the puyo under it pops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Row13 {
    /// It stays, as in Compile's games.
    #[default]
    Survives,
    /// It goes, as in Sega's games.
    Clears,
}

/// The result of letting a field pop until it is still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// How many steps popped; 0 if nothing did.
    pub steps: u32,
    /// The points of those steps.
    pub score: u32,
    /// What is left.
    pub field: Field,
}

impl Field {
    /// Lets floating puyos fall, then plays out the chain.
    #[inline]
    pub fn resolve(&self, row13: Row13) -> Chain {
        self.resolve_from(0, row13)
    }

    /// Like [`Field::resolve`], for the rest of a chain that has already scored `steps_done` steps.
    pub fn resolve_from(&self, steps_done: u32, row13: Row13) -> Chain {
        let clearable = if row13 == Row13::Clears { ALL_CELLS } else { VISIBLE_CELLS };
        let mut chain = Chain { steps: 0, score: 0, field: self.settled() };
        loop {
            let field = &mut chain.field;
            let links = Links::of(field);
            let popped = links.popping();
            if popped == 0 {
                return chain;
            }
            chain.steps += 1;
            let count = popped.count_ones();
            // Fewer than eight puyos can only be one group.
            let bonus = if count < 8 { group_bonus(count) } else { links.bonus(field, popped) };
            chain.score += step_score(steps_done.saturating_add(chain.steps), count, bonus);

            let touched = popped << 1 | popped >> 1 | popped << 16 | popped >> 16;
            field.close_gaps(popped | touched & field.nuisance() & clearable);
        }
    }

    /// The colour bonus and the group bonuses of the step that is about to pop.
    pub(super) fn next_bonus(&self) -> u32 {
        let links = Links::of(self);
        links.bonus(self, links.popping())
    }

    /// The field after floating puyos have fallen.
    #[inline]
    #[must_use]
    pub fn settled(&self) -> Self {
        let mut field = *self;
        if self.check_settled().is_err() {
            field.close_gaps(ALL_CELLS & !self.occupied());
        }
        field
    }

    /// Takes the cells of `gaps` out, the lowest of each column at a time.
    #[inline]
    fn close_gaps(&mut self, mut gaps: Bits) {
        // Keeps a column with no gap from borrowing from the next.
        const GUARD: Bits = FLOOR << 15;
        while gaps != 0 {
            let stay = ((gaps | GUARD) - FLOOR) & !gaps;
            let fall = !stay & ALL_CELLS;
            self.planes = self.planes.map(|plane| plane & stay | plane >> 1 & fall);
            gaps = gaps >> 1 & fall;
        }
    }
}

/// The visible cells that have the colour of the cell above, and of the cell to the right.
struct Links {
    up: Bits,
    right: Bits,
}

impl Links {
    #[inline]
    fn of(field: &Field) -> Self {
        let [ones, twos, fours] = field.planes;
        let colored = field.occupied() & !field.nuisance() & VISIBLE_CELLS;
        let differs = |by: u32| (ones ^ ones >> by) | (twos ^ twos >> by) | (fours ^ fours >> by);
        Self { up: colored & VISIBLE_CELLS >> 1 & !differs(1), right: colored & !differs(16) }
    }

    /// The cells of every group of four or more.
    #[inline]
    fn popping(&self) -> Bits {
        let (up, down, right, left) = (self.up, self.up << 1, self.right, self.right << 16);
        let (both_vertical, both_horizontal) = (up & down, left & right);
        let crossing = (up | down) & (left | right);
        let three_links = crossing & (both_vertical | both_horizontal);
        let two_links = crossing | both_vertical | both_horizontal;
        let seeds = three_links | two_links & self.linked_to(two_links);
        seeds | self.linked_to(seeds)
    }

    #[inline]
    fn linked_to(&self, cells: Bits) -> Bits {
        (cells & self.up) << 1
            | cells >> 1 & self.up
            | (cells & self.right) << 16
            | cells >> 16 & self.right
    }

    /// The colour bonus and the group bonuses of `popped`.
    fn bonus(&self, field: &Field, mut popped: Bits) -> u32 {
        let (mut bonus, mut colors) = (0, 0_u8);
        while popped != 0 {
            let first = popped.trailing_zeros() as usize;
            colors |= 1 << field.get(first / 16, first % 16).code();
            let (mut group, mut grown) = (0, 1 << first);
            while grown != group {
                group = grown;
                grown |= self.linked_to(group);
            }
            bonus += group_bonus(group.count_ones());
            popped &= !group;
        }
        bonus + COLOR_BONUS[colors.count_ones() as usize]
    }
}
