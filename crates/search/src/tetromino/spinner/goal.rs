//! What the moves of one decision are worth.

use tumi_rules::guideline::{Falling, Lock, LockOut, Rules, State};
use tumi_rules::tetromino::Move;

use super::eval::{Look, Networks, Terms};
use super::pay::{Pay, ROW};
use super::stand::{MIDDLE, MOST_PRESSURE, PRESSURE_UNIT, Stand, Step, middle_height, rows_sent};
use super::style::Weights;

/// The share of its worth, over [`WHOLE`], that anything keeps for each move of waiting.
pub const PATIENCE: i32 = 983;
/// The whole of which shares are parts.
pub const WHOLE: i32 = 1024;
/// What a stand is worth when the network's output is 0.
pub const PAR: i32 = 5 * ROW;
/// What a lost game is worth.
pub const DEATH: i32 = -40 * ROW;
/// No move gains or costs more than this, whatever the rules, so that no sum overflows.
const MOST_GAIN: i64 = 1000 * ROW as i64;
/// The most that a move's time costs, so that no line of slow moves looks worse than a loss.
const MOST_DELAY: i64 = 4 * ROW as i64;
/// Where a plain move takes longer than this, a frame costs that much less.
const SLOW_MOVE: i64 = 30;
/// What a cell above the visible rows costs where the host may call that a loss.
const OVERFLOW: i32 = 20 * ROW;
/// A piece needs about so many keys to get anywhere.
const KEYS_TO_A_WALL: u32 = 5;

/// The rules, and what a player wants under them.
pub struct Goal<'a> {
    pub rules: Rules,
    pub weights: Weights,
    networks: &'a Networks,
    terms: Terms,
    /// The row near which the game is lost.
    pub ceiling: u8,
    /// Whether every column must stay under it, and not only those in which pieces appear.
    minds_top: bool,
    /// Whether a cell above the visible rows may lose.
    has_lid: bool,
    pay: Pay,
    /// The rules without gravity, whose moves are far quicker to list.
    weightless: Rules,
    /// What [`SLOW_MOVE`] frames cost.
    tempo: i64,
}

/// The parts of what one move is paid.
#[derive(Clone, Copy, Default)]
pub struct Gain {
    pub attack: i32,
    pub clear: i32,
    pub time: i32,
    pub risk: i32,
}

impl Gain {
    pub fn total(self) -> i32 {
        self.attack + self.clear + self.time + self.risk
    }
}

/// `share` over [`WHOLE`] of `worth`.
#[inline]
pub fn part(worth: i32, share: i32) -> i32 {
    (i64::from(worth) * i64::from(share) / i64::from(WHOLE)) as i32
}

impl<'a> Goal<'a> {
    /// The goal of the player of `state`. With no enemy and no garbage, height gains nothing, so it
    /// takes any cell at the top for a loss, as some hosts do without saying so.
    pub fn new(
        rules: Rules,
        (state, has_enemy): (&State, bool),
        mut weights: Weights,
        networks: &'a Networks,
    ) -> Self {
        let is_alone = !has_enemy && state.waiting.rows() == 0 && state.garbage_rows == 0;
        let has_lid = is_alone || rules.lock_out == LockOut::Any;
        let ceiling =
            if has_lid { rules.spawn_row.min(rules.visible_rows) } else { rules.spawn_row };
        let minds_top = has_lid || usize::from(rules.spawn_column) != MIDDLE.start;
        let (pay, wants_pay) = (Pay::new(&rules, has_enemy), weights.attack > 0);
        let terms = Terms::new(&rules, &pay, &networks.full, wants_pay, minds_top);
        // Holding back pays where spins can be stored up, unless a surge does the storing.
        if has_enemy && terms.values_slots && rules.surge.is_none() {
            weights.attack -= weights.attack * weights.restraint / ROW;
        }
        let mut weightless = rules;
        (weightless.gravity, weightless.gravity_growth) = (0, 0);

        let plain_move = 3 * i64::from(rules.move_delay) + i64::from(rules.hard_drop_delay);
        // Points are the same whenever they come.
        let is_timed = rules.pace.is_none() && (pay.points_a_row.is_none() || !wants_pay);
        let tempo = i64::from(weights.tempo) * SLOW_MOVE * SLOW_MOVE / plain_move.max(SLOW_MOVE);
        let tempo = if is_timed { tempo } else { 0 };
        Self {
            rules,
            weights,
            networks,
            terms,
            ceiling,
            minds_top,
            has_lid,
            pay,
            weightless,
            tempo,
        }
    }

    /// How boards are judged.
    pub fn look(&self) -> Look<'_> {
        let Self { rules, terms, networks, .. } = self;
        Look { network: &networks.full, rules, terms, spinners: terms.spinners }
    }

    /// The quick way, if there is one. It asks the move generator for nothing.
    pub fn glance(&self) -> Option<Look<'_>> {
        Some(Look { network: self.networks.glance.as_ref()?, spinners: &[], ..self.look() })
    }

    /// Whether the spins of every piece are worth building for.
    #[inline]
    pub fn all_spin(&self) -> bool {
        self.terms.spinners.len() > 1
    }

    /// How many children must pass a glance for each that is wanted. Where every piece can spin, a
    /// glance misses more.
    pub fn shortlist(&self) -> usize {
        if self.all_spin() { 5 } else { 3 }
    }

    /// The piece that `state` places with or without `hold`. Gravity counts once the stack is high
    /// enough for it to matter.
    #[inline]
    pub fn falling(&self, state: &State, hold: bool) -> Option<Falling<'_>> {
        let fall = KEYS_TO_A_WALL * self.rules.rows_a_key(state.frame);
        let matters =
            fall > 0 && state.matrix.stack_height() as u32 + fall >= self.rules.spawn_row.into();
        state.falling(if matters { &self.rules } else { &self.weightless }, hold)
    }

    /// The first `moves` of `state`, with their times under the rules as they were `told`. Finding
    /// the keys is slow, so those are exact only if garbage is on its way, or if time is the aim.
    pub fn timed(&self, told: &Rules, state: &State, moves: &[Move]) -> Vec<Step> {
        let estimated = |&chosen: &Move| Step::estimated(told, &state.matrix, chosen);
        let mut steps: Vec<_> = moves.iter().map(estimated).collect();
        let matters = told.pace.is_none() && (state.waiting.rows() > 0 || self.weights.attack == 0);
        for hold in [false, true].into_iter().filter(|_| matters) {
            let Some(falling) = state.falling(told, hold) else { continue };
            falling.for_each_route(&state.matrix, &mut |placement, spin, frames| {
                let chosen = Move::new(placement, hold, spin);
                if let Some(step) = steps.iter_mut().find(|step| step.chosen == chosen) {
                    step.frames = frames.try_into().unwrap_or(u16::MAX);
                }
            });
        }
        steps
    }

    /// Plays `step` from `stand`. Gives nothing if it loses.
    pub fn play(&self, stand: &mut Stand, step: Step) -> Option<(Lock, Gain)> {
        let (pressure, stored) = (stand.pressure, self.stored_rows(stand));
        let (steering, lock) = (u32::from(step.frames), stand.play(&self.rules, step)?);

        let Weights { attack, burst, cancel, clear, .. } = self.weights;
        let sent = rows_sent(&lock);
        let midway = (pressure + sent * PRESSURE_UNIT / 2).min(MOST_PRESSURE * PRESSURE_UNIT);
        let attack = match self.pay.points_a_row {
            Some(rate) => i64::from(lock.points) * i64::from(attack) / i64::from(rate),
            None => {
                i64::from(sent) * i64::from(attack + burst * midway / PRESSURE_UNIT)
                    + i64::from(lock.cancelled) * i64::from(cancel)
                    + i64::from(self.stored_rows(stand) - stored) * i64::from(attack)
            }
        };
        // Every row has to be cleared some time, so a clear is charged only for being a slow one.
        let quickest = lock.cleared * u32::from(self.rules.clear_delay[3]) / 4;
        let waited = lock.frames.saturating_sub(steering + u32::from(self.rules.spawn_delay));
        let waiting = stand.state.waiting.rows() as i32;
        let matrix = &stand.state.matrix;
        let overflows =
            self.has_lid && step.chosen.placement.top() >= self.rules.visible_rows.into();
        let risk =
            self.risk(middle_height(matrix) + waiting, matrix.stack_height() as i32 + waiting);
        let gain = Gain {
            attack: attack.clamp(-MOST_GAIN, MOST_GAIN) as i32,
            clear: lock.cleared as i32 * clear,
            time: self.time(steering + waited.saturating_sub(quickest)),
            risk: if overflows { risk - OVERFLOW } else { risk },
        };
        Some((lock, gain))
    }

    /// What so many `frames` cost.
    #[inline]
    pub fn time(&self, frames: u32) -> i32 {
        -(i64::from(frames) * self.tempo / SLOW_MOVE).min(MOST_DELAY) as i32
    }

    /// What it costs to stand for a move at these heights. The search foresees no new attack, so
    /// without this it would pass through any danger on its way to a good board.
    #[inline]
    pub fn risk(&self, middle: i32, top: i32) -> i32 {
        let height = if self.minds_top { top } else { middle };
        let headroom = (i32::from(self.ceiling) - height).clamp(0, 40);
        let cost = self.weights.caution >> (headroom / 2);
        -(if headroom % 2 == 0 { cost } else { cost * 181 / 256 })
    }

    /// The rows that the end of a back-to-back run will send.
    fn stored_rows(&self, stand: &Stand) -> i32 {
        let bonuses = i32::from(stand.state.hard_clears.saturating_sub(1));
        self.rules
            .surge
            .map_or(0, |least| if bonuses < least.into() { bonuses / 2 } else { bonuses })
    }
}
