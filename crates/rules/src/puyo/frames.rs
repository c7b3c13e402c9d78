//! How long things take, in frames.
//!
//! The numbers are those of puyoai's planning model: fair to both sides, and exact to no edition.
//! A turn is [`NEW_PAIR`], [`Rules::placing_frames`], each [`chain_step`] and then the [`Rules::drop_frames`].
//! The methods of [`Rules`] give the same times, unless the rules have their own.

use super::{ChainStep, Field, Placement, ROWS, Rules, Side};

/// Frames in a second.
pub const PER_SECOND: u32 = 60;
/// From the end of one turn until the player controls the next pair.
pub const NEW_PAIR: u32 = 12;
/// The popping part of a chain step, at whose start its nuisance is made.
pub const POP: u32 = 50;

/// The bounce of a puyo that has come to rest.
const LANDING: u32 = 20;

/// A free fall of `rows` rows.
pub fn free_fall(rows: usize) -> u32 {
    [0, 10, 16, 22, 24, 28, 32, 34, 36, 40, 42, 44, 46, 48][rows.min(ROWS)]
}

/// The end of a placing: from the pair's touching down until both puyos have come to rest.
pub fn resting(field: &Field, placement: Placement) -> u32 {
    let [axis, child] = [placement.column(), placement.child_column()].map(|at| field.height(at));
    LANDING + split(axis.abs_diff(child))
}

/// What a placing takes longer when one puyo falls `rows` rows further than the other.
pub fn split(rows: usize) -> u32 {
    if rows == 0 { 0 } else { free_fall(rows) + LANDING }
}

/// One step of a chain: the pop, and the fall if anything falls.
pub fn chain_step(step: &ChainStep) -> u32 {
    match step.longest_fall {
        0 => POP,
        rows => POP + 2 * rows as u32 + LANDING,
    }
}

/// A whole chain, as [`Rules::trace`] tells it.
pub fn chain(steps: &[ChainStep]) -> u32 {
    steps.iter().map(chain_step).sum()
}

impl Rules {
    /// From the end of one turn until the player controls the next pair.
    pub fn new_pair_frames(&self) -> u32 {
        self.move_frames.map_or(NEW_PAIR, |frames| NEW_PAIR.min(u32::from(frames) / 2))
    }

    /// The popping part of a chain step, at whose start its nuisance is made.
    pub fn pop_frames(&self) -> u32 {
        self.step_frames.map_or(POP, |frames| (2 * u32::from(frames)).div_ceil(3))
    }

    /// One step of a chain: the pop, and the fall if anything falls.
    pub fn chain_step_frames(&self, step: &ChainStep) -> u32 {
        self.step_frames.map_or_else(|| chain_step(step), u32::from)
    }

    /// A whole chain, as [`Rules::trace`] tells it.
    pub fn chain_frames(&self, steps: &[ChainStep]) -> u32 {
        steps.iter().map(|step| self.chain_step_frames(step)).sum()
    }

    /// Steering a new pair to `placement` on `field`, dropping it, and the split if there is one.
    pub fn placing_frames(&self, field: &Field, placement: Placement) -> u32 {
        let columns = [placement.column(), placement.child_column()];
        self.placing_frames_at(columns.map(|column| field.height(column)), placement)
    }

    /// The same from the heights of the axis's column and the child's.
    #[inline]
    pub fn placing_frames_at(&self, [axis, child]: [usize; 2], placement: Placement) -> u32 {
        if let Some(frames) = self.move_frames {
            return u32::from(frames) - self.new_pair_frames();
        }
        let sideways = [0, 4, 6, 8, 10, 12][placement.column().abs_diff(self.spawn_column())];
        let room = self.visible_rows().saturating_sub(axis.max(child)) as u32;
        let drop = 2 * match placement.side() {
            Side::Up if room > 0 => room,
            Side::Down => room.saturating_sub(1).max(6),
            _ => room.max(3),
        };
        sideways + drop + LANDING + split(axis.abs_diff(child))
    }

    /// A drop of `count` nuisance onto `field`, which is the field before the drop.
    pub fn drop_frames(&self, field: &Field, count: u32) -> u32 {
        let shaking = match count {
            0 => return 0,
            1..=3 => 8,
            4..=18 => 24,
            _ => 32,
        };
        let lowest = field.heights().into_iter().fold(ROWS, usize::min);
        free_fall(self.visible_rows().saturating_sub(lowest)) + shaking
    }
}
