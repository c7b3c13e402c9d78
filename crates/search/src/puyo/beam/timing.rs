//! How long moves and chains take on the host's clock, and what lost time costs.

use tumi_rules::puyo::{COLUMNS, Clock, Field, Placement, ROWS, Rules, frames};

use super::account::Account;

/// The frames of a usual chain step in Tsu, its fall included.
const STEP_FRAMES: u32 = 76;
/// What attacks are planned by on an unknown clock.
const UNKNOWN_STEP_FRAMES: u32 = 68;
/// The frames of a usual move in Tsu, apart from its drop.
const STEERING_FRAMES: u32 = frames::NEW_PAIR + 26;

/// The usual times of one player. An unknown clock has Tsu's.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub clock: Clock,
    /// A move in which the pair does not split.
    pub move_frames: u32,
    pub step_frames: u32,
    /// Whether a pair that lands on columns of different heights takes longer.
    splits_take_time: bool,
}

impl Timing {
    /// The times of a player who has `field`.
    pub fn of(rules: &Rules, field: &Field) -> Self {
        let clock = rules.known_clock();
        if clock == Clock::Turns {
            let move_frames = frames::PER_SECOND;
            return Self { clock, move_frames, step_frames: 0, splits_take_time: false };
        }
        let rows_to_drop = rules.visible_rows().saturating_sub(field.puyo_count() / COLUMNS).max(3);
        let in_tsu = STEERING_FRAMES + 2 * rows_to_drop as u32;
        Self {
            clock,
            move_frames: rules.move_frames.map_or(in_tsu, u32::from).max(1),
            step_frames: rules.step_frames.map_or(STEP_FRAMES, u32::from),
            splits_take_time: rules.move_frames.is_none(),
        }
    }

    /// What to plan attacks by. A chain that `is_running` shows that an unknown clock has frames.
    /// Without one the game may be in turns, and the match network is told of that doubt.
    pub fn assumed(self, is_running: bool) -> Self {
        match self.clock {
            Clock::Unknown if is_running => Self { clock: Clock::Frames, ..self },
            Clock::Unknown => Self { step_frames: UNKNOWN_STEP_FRAMES, ..self },
            _ => self,
        }
    }

    /// How many moves fit in `frames`, in quarters.
    pub fn quarter_moves(&self, frames: u32) -> u32 {
        frames.saturating_mul(4) / self.move_frames
    }
}

/// What moves do to an account's time. By default they do nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// The cost of a split, by the rows that the second puyo falls.
    split_costs: [i32; ROWS + 1],
    step_cost: i32,
    step_frames: u32,
    /// The rules that time each move, while nuisance waits for the end of a chain.
    race: Option<Rules>,
}

impl Pace {
    /// A pace at which the time of each move that is lost costs `haste`.
    pub fn new(timing: &Timing, haste: i32, race: Option<Rules>) -> Self {
        let cost = |frames: u32| {
            let cost = i64::from(haste) * i64::from(frames) / i64::from(timing.move_frames);
            cost.min(16 * i64::from(haste)) as i32
        };
        let split = |rows| if timing.splits_take_time { cost(frames::split(rows)) } else { 0 };
        let step_frames = timing.step_frames;
        Self {
            split_costs: std::array::from_fn(split),
            step_cost: cost(step_frames),
            step_frames,
            race,
        }
    }

    /// Whether `placement` can change an account.
    pub fn books(&self, placement: Placement) -> bool {
        self.race.is_some()
            || self.split_costs[1] > 0 && placement.column() != placement.child_column()
    }

    /// Books a `placement` onto columns of these two `heights`.
    #[inline]
    pub fn book_landing(&self, account: &mut Account, placement: Placement, heights: [u8; 2]) {
        account.bonus -= self.split_costs[usize::from(heights[0].abs_diff(heights[1])).min(ROWS)];
        if let Some(rules) = &self.race {
            // The last move before a drop is often a matter of a few frames.
            account.frames += rules.new_pair_frames()
                + rules.placing_frames_at(heights.map(usize::from), placement);
        }
    }

    /// Books the time of a chain of `steps`.
    pub fn book_chain(&self, account: &mut Account, steps: u32) {
        account.frames += self.race.as_ref().map_or(0, |_| steps * self.step_frames);
    }

    /// What that time costs a line that goes on.
    pub fn chain_cost(&self, steps: u32) -> i32 {
        steps as i32 * self.step_cost
    }
}
