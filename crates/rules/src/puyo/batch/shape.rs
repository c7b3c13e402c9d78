//! The rules as the kernels want them, and what they decide for a vector of fields.

use super::Fields;
use crate::TurnKeys;
use crate::puyo::{COLUMNS, HiddenRow, Pair, Placement, Rules, Side};
use crate::vector::{Backend, Lanes, set_bits};

/// What a kernel needs of some [`Rules`], as masks over a column. It is cheap to make and to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The cells of a column in which puyos form groups.
    pub grouping: u16,
    /// The cells that can hold a puyo.
    pub kept: u16,
    /// The cells in which nuisance goes with a popping neighbour.
    pub(super) clearing: u16,
    /// The smallest group that pops, 2 to 6.
    pub pop: u8,
    /// The top visible row, from 0.
    top: u8,
    spawn: u8,
    death: u8,
    climb: bool,
    quick_turn: bool,
    /// Whether the child of a new pair is below the axis.
    hangs: bool,
    has_one_key: bool,
    is_hidden_row_fatal: bool,
}

impl Shape {
    /// The shape of `rules`.
    #[inline(always)]
    pub fn of(rules: &Rules) -> Self {
        let has_one_key = rules.turn_keys != TurnKeys::Both;
        Self {
            grouping: (1 << rules.grouping_rows()) - 1,
            kept: (1 << rules.kept_rows()) - 1,
            clearing: (1 << rules.clearing_rows()) - 1,
            pop: rules.pop_size() as u8,
            top: rules.visible_rows() as u8 - 1,
            spawn: rules.spawn_column() as u8,
            death: rules.death_bits(),
            climb: rules.climb && !has_one_key,
            has_one_key,
            quick_turn: rules.quick_turn,
            hangs: rules.spawn_side == Side::Down,
            is_hidden_row_fatal: rules.hidden_row == HiddenRow::Fatal,
        }
    }

    /// Not zero in the lanes whose settled field has lost.
    #[inline(always)]
    pub fn dead<B: Backend>(self, fields: &Fields<B>) -> Lanes<B> {
        let mut occupied = fields.planes[0][0].splat(0);
        for column in set_bits(self.death.into()) {
            occupied |= fields.occupied(column);
        }
        match self.overflow(fields) {
            Some(overflow) => occupied >> self.top.into() | overflow,
            None => occupied >> self.top.into(),
        }
    }

    /// If the hidden row is fatal: not zero in the lanes that have a puyo there.
    #[inline(always)]
    pub(super) fn overflow<B: Backend>(self, fields: &Fields<B>) -> Option<Lanes<B>> {
        if !self.is_hidden_row_fatal {
            return None;
        }
        let mut occupied = fields.occupied(0);
        for column in 1..COLUMNS {
            occupied |= fields.occupied(column);
        }
        Some(occupied >> u32::from(self.top + 1))
    }

    /// Drops `pair` on settled fields, and pops nothing.
    #[inline(always)]
    pub fn land<B: Backend>(self, fields: &mut Fields<B>, pair: Pair, placement: Placement) {
        let mut puyos = [(placement.column(), pair.axis), (placement.child_column(), pair.child)];
        if placement.side() == Side::Down {
            puyos.reverse();
        }
        for (column, color) in puyos {
            fields.fill(column, (fields.occupied(column) + 1) & self.kept, color.into());
        }
    }

    /// For each column of live, settled fields: 1 where a pair can be steered over it, else 0.
    ///
    /// [`Rules::reachable`] gives the rule. With one turn key that takes a search, so the kernels
    /// leave out whatever needs a floor kick.
    #[inline(always)]
    pub fn open_columns<B: Backend>(self, fields: &Fields<B>) -> [Lanes<B>; COLUMNS] {
        let (zero, spawn) = (fields.planes[0][0].splat(0), usize::from(self.spawn));
        let mut occupied = zero;
        for column in 0..COLUMNS {
            occupied |= fields.occupied(column);
        }
        if (occupied >> self.top.into()).nonzero_lanes() == 0 {
            return [zero + 1; COLUMNS];
        }
        // Bit 0 says that a column is at least one short of full, bit 1 full, and bit 2 overfull.
        let mut tops = [zero; COLUMNS];
        for (column, top) in tops.iter_mut().enumerate() {
            *top = fields.occupied(column) >> u32::from(self.top - 1);
        }
        // The same for the tallest column on the way there from the spawn.
        let mut tallest = tops;
        for column in 1..COLUMNS {
            if column > spawn {
                let nearer = tallest[column - 1];
                tallest[column] |= nearer;
            }
        }
        for column in (0..COLUMNS - 1).rev() {
            if column < spawn {
                let nearer = tallest[column + 1];
                tallest[column] |= nearer;
            }
        }
        let (mut low, mut low_count, mut has_step) = (tops, zero, zero);
        for column in 0..COLUMNS {
            low[column] = !(tallest[column] >> 1) & 1;
            low_count += low[column];
            has_step |= low[column] & tops[column];
        }
        let is_boxed_in = (low_count >> 1).is_zero();
        let is_lifted = is_boxed_in.choose(zero.splat(self.quick_turn.into()), has_step);
        let can_climb = (is_lifted | u16::from(self.hangs)) & u16::from(self.climb);
        for column in 0..COLUMNS {
            low[column] |= !(tallest[column] >> 2) & can_climb;
        }
        low
    }

    /// The lanes in which `placement` is reachable, given their [`Shape::open_columns`].
    #[inline(always)]
    pub fn reaches<B: Backend>(
        self,
        fields: &Fields<B>,
        open: &[Lanes<B>; COLUMNS],
        placement: Placement,
    ) -> u32 {
        let column = placement.column();
        let mut fits = open[column] & open[placement.child_column()];
        if placement.side() == Side::Down {
            fits &= !(fields.occupied(column) >> (self.top - u8::from(self.has_one_key)).into());
        }
        if !self.quick_turn && placement.side() == if self.hangs { Side::Up } else { Side::Down } {
            // The child swings through a neighbouring column. At a wall there is only one.
            let right = if column + 1 < COLUMNS { column + 1 } else { column - 1 };
            fits &= open[column.abs_diff(1)] | open[right];
        }
        fits.nonzero_lanes()
    }
}
