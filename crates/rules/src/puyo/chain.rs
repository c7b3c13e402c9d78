//! Chains on one field, all cells at once.

use super::field::{ALL_CELLS, Bits, FLOOR, lowest_rows};
use super::{Field, Row13, Rules};

/// The result of letting a field pop until it is still.
///
/// ```
/// use tumi_rules::puyo::Rules;
///
/// let chain = Rules::TSU.resolve(&"RRRRG.".parse()?);
/// assert_eq!((chain.steps, chain.score, chain.field), (1, 40, "....G.".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

impl Rules {
    /// Lets floating puyos fall, then plays out the chain.
    #[inline]
    pub fn resolve(&self, field: &Field) -> Chain {
        self.resolve_from(field, 0)
    }

    /// Like [`Rules::resolve`], for the rest of a chain that has already scored `steps_done` steps.
    pub fn resolve_from(&self, field: &Field, steps_done: u32) -> Chain {
        self.play_chain(field, steps_done)
    }

    /// Inlined, so that Tsu gets a copy with its rules as constants.
    #[inline(always)]
    fn play_chain(&self, field: &Field, steps_done: u32) -> Chain {
        let mut chain = Chain { steps: 0, score: 0, field: field.settled() };
        if self.has_overflowed(&chain.field) {
            return chain;
        }
        loop {
            let field = &mut chain.field;
            let links = Links::of(field, self);
            let popped = links.popping(self);
            if popped == 0 {
                return chain;
            }
            chain.steps += 1;
            let count = popped.count_ones();
            let bonus =
                self.bonus_of_one_group(count).unwrap_or_else(|| links.bonus(field, popped, self));
            chain.score += self.step_score(steps_done.saturating_add(chain.steps), count, bonus);

            let touched = popped << 1 | popped >> 1 | popped << 16 | popped >> 16;
            field.close_gaps(
                popped | touched & field.nuisance() & lowest_rows(self.clearing_rows()),
            );
        }
    }

    /// The colour bonus and the group bonuses of the step that is about to pop on `field`.
    pub(super) fn next_bonus(&self, field: &Field) -> u32 {
        let links = Links::of(field, self);
        links.bonus(field, links.popping(self), self)
    }
}

impl Field {
    /// [`Rules::resolve`] in Tsu, whatever the rules of the match are.
    #[inline]
    pub fn resolve(&self, row13: Row13) -> Chain {
        match row13 {
            Row13::Survives => Rules::TSU.play_chain(self, 0),
            Row13::Clears => Rules { row13, ..Rules::TSU }.resolve(self),
        }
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

/// The cells that have the colour of the cell above, and of the cell to the right.
struct Links {
    up: Bits,
    right: Bits,
}

impl Links {
    #[inline(always)]
    fn of(field: &Field, rules: &Rules) -> Self {
        let ([ones, twos, fours], rows) = (field.planes, rules.grouping_rows());
        let colored = field.occupied() & !field.nuisance() & lowest_rows(rows);
        let differs = |by: u32| (ones ^ ones >> by) | (twos ^ twos >> by) | (fours ^ fours >> by);
        Self { up: colored & lowest_rows(rows - 1) & !differs(1), right: colored & !differs(16) }
    }

    /// The cells of every group that is large enough to pop.
    #[inline(always)]
    fn popping(&self, rules: &Rules) -> Bits {
        let (up, down, right, left) = (self.up, self.up << 1, self.right, self.right << 16);
        let (both_vertical, both_horizontal) = (up & down, left & right);
        let crossing = (up | down) & (left | right);
        let three_links = crossing & (both_vertical | both_horizontal);
        let two_links = crossing | both_vertical | both_horizontal;
        let seeds = match rules.pop_size() {
            2 => up | right,
            3 => two_links,
            _ => three_links | two_links & self.linked_to(two_links),
        };
        match rules.pop_size() {
            ..=4 => seeds | self.linked_to(seeds),
            size => self.groups(seeds).filter(|group| group.count_ones() >= size).sum(),
        }
    }

    #[inline]
    fn linked_to(&self, cells: Bits) -> Bits {
        (cells & self.up) << 1
            | cells >> 1 & self.up
            | (cells & self.right) << 16
            | cells >> 16 & self.right
    }

    /// Each group that holds one of `cells`.
    fn groups(&self, mut cells: Bits) -> impl Iterator<Item = Bits> {
        std::iter::from_fn(move || {
            let (mut group, mut grown) = (0, cells & cells.wrapping_neg());
            while grown != group {
                group = grown;
                grown |= self.linked_to(group);
            }
            cells &= !group;
            (group != 0).then_some(group)
        })
    }

    /// The colour bonus and the group bonuses of `popped`.
    fn bonus(&self, field: &Field, popped: Bits, rules: &Rules) -> u32 {
        let (mut bonus, mut colors) = (0, 0_u8);
        for group in self.groups(popped) {
            let [ones, twos, fours] = field.planes.map(|plane| u8::from(plane & group != 0));
            colors |= 1 << (ones | twos << 1 | fours << 2);
            bonus += rules.bonus_of_group(group.count_ones());
        }
        bonus + rules.bonus_of_colors(colors.count_ones())
    }
}
