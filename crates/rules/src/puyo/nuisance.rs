//! Making, offsetting and dropping nuisance.

use super::frames::PER_SECOND;
use super::{COLUMNS, Cell, Field, POINTS_PER_NUISANCE, ROWS, Rules};
use crate::rng::Rng;

/// One player's side of the exchange of nuisance. All counts saturate.
///
/// ```
/// use tumi_rules::puyo::{DROP_CAP, Ledger, Rules};
///
/// let (mut attacker, mut victim) = (Ledger::default(), Ledger::default());
/// for step_score in [40, 320, 640] {
///     let (_cancelled, sent) = Rules::TSU.attack(&mut attacker, step_score);
///     victim.receive(sent);
/// }
/// assert_eq!(victim.take_drop(DROP_CAP), 0);
/// victim.commit();
/// assert_eq!(victim.take_drop(DROP_CAP), 14);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ledger {
    /// Points that this player has scored and that have made no nuisance yet.
    pub leftover_points: u32,
    /// Whether this player holds an all clear to spend.
    pub all_clear: bool,
    /// Nuisance sent to this player by a chain that is still running. It cannot fall yet.
    pub pending: u32,
    /// Nuisance that falls once this player has landed a pair and its chain is over.
    pub committed: u32,
}

impl Ledger {
    /// All the nuisance that waits for this player.
    pub fn incoming(&self) -> u32 {
        self.committed.saturating_add(self.pending)
    }

    /// Scores one chain step and returns the nuisance that it makes. A rate of 0 counts as 1.
    fn make(&mut self, step_score: u32, points_per_nuisance: u32, bonus: u32) -> u32 {
        let rate = points_per_nuisance.max(1);
        let points = self.leftover_points.saturating_add(step_score);
        self.leftover_points = points % rate;
        let bonus = if std::mem::take(&mut self.all_clear) { bonus } else { 0 };
        (points / rate).saturating_add(bonus)
    }

    /// Cancels waiting nuisance with `made`, committed first, and returns the excess to send.
    pub fn offset(&mut self, mut made: u32) -> u32 {
        for waiting in [&mut self.committed, &mut self.pending] {
            let cancelled = made.min(*waiting);
            *waiting -= cancelled;
            made -= cancelled;
        }
        made
    }

    /// Ends this player's chain of one step or more, which left `field`.
    pub fn end_chain(&mut self, field: &Field) {
        self.all_clear |= field.is_empty();
    }

    /// Adds nuisance that a step of the enemy's chain sent.
    pub fn receive(&mut self, sent: u32) {
        self.pending = self.pending.saturating_add(sent);
    }

    /// Lets the pending nuisance fall from now on, as the enemy's chain has ended.
    pub fn commit(&mut self) {
        self.committed = self.incoming();
        self.pending = 0;
    }

    /// Takes out the nuisance that falls this turn: what is committed, up to `cap`.
    pub fn take_drop(&mut self, cap: u32) -> u32 {
        let falling = self.committed.min(cap);
        self.committed -= falling;
        falling
    }
}

impl Rules {
    /// Scores one chain step of the player with this `ledger`, and gives the nuisance that it
    /// cancelled there and the nuisance to send, in that order.
    pub fn attack(&self, ledger: &mut Ledger, step_score: u32) -> (u32, u32) {
        let made = ledger.make(step_score, self.points_per_nuisance, self.all_clear);
        let sent = if self.offsetting { ledger.offset(made) } else { made };
        (made - sent, sent)
    }

    /// Takes out of `ledger` the nuisance that falls after a move, which `has_popped` or not.
    pub fn take_drop(&self, ledger: &mut Ledger, has_popped: bool) -> u32 {
        ledger.take_drop(if has_popped && self.continuous_offsetting { 0 } else { self.drop_cap })
    }

    /// Drops `count` nuisance: whole rows, then the rest on different columns drawn from `rng`.
    ///
    /// What has no room is lost. Whole rows draw nothing from `rng`.
    pub fn drop_nuisance(&self, field: &mut Field, count: u32, rng: &mut Rng) {
        let (rows, rest) = (count as usize / COLUMNS, count as usize % COLUMNS);
        let mut columns: [usize; COLUMNS] = std::array::from_fn(|column| column);
        if rest > 0 {
            rng.shuffle(&mut columns);
        }
        for (drawn, column) in columns.into_iter().enumerate() {
            for _ in 0..(rows + usize::from(drawn < rest)).min(ROWS) {
                self.push(field, column, Cell::Nuisance);
            }
        }
    }

    /// Puts `cell` on top of `column`, where it is lost if there is no room.
    #[inline]
    pub fn push(&self, field: &mut Field, column: usize, cell: Cell) {
        if field.height(column) < self.kept_rows() {
            field.push(column, cell);
        }
    }
}

/// How nuisance gets cheaper as a match drags on.
///
/// ```
/// use tumi_rules::puyo::MarginTime;
///
/// let margin = MarginTime::default();
/// assert!(margin.points_per_nuisance(60 * 200) < margin.points_per_nuisance(0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MarginTime {
    /// The points that make one nuisance puyo at first.
    pub initial_points: u32,
    /// The frame of the first cut.
    pub start_frame: u32,
}

impl Default for MarginTime {
    fn default() -> Self {
        Self { initial_points: POINTS_PER_NUISANCE, start_frame: 96 * PER_SECOND }
    }
}

impl MarginTime {
    const FRAMES_BETWEEN_CUTS: u32 = 16 * PER_SECOND;

    /// The points that make one nuisance puyo at `frame`; at least 1.
    ///
    /// The first cut leaves three quarters, and each later one half of the rate two cuts before.
    pub fn points_per_nuisance(&self, frame: u32) -> u32 {
        let late = frame.checked_sub(self.start_frame);
        let cuts = late.map_or(0, |frames| frames / Self::FRAMES_BETWEEN_CUTS + 1);
        let points = self.initial_points;
        let points = if cuts % 2 == 1 { points - points.div_ceil(4) } else { points };
        points.unbounded_shr(cuts / 2).max(1)
    }
}
