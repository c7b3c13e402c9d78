//! How fast a host is, as far as it has shown. Times are in the host's frames.

use super::routes::TICKS;
use crate::key::Key;

/// The latest few measurements.
#[derive(Clone, Copy, Debug)]
pub struct Recent<const N: usize> {
    values: [u32; N],
    count: usize,
}

impl<const N: usize> Default for Recent<N> {
    fn default() -> Self {
        Self { values: [0; N], count: 0 }
    }
}

impl<const N: usize> Recent<N> {
    pub fn push(&mut self, value: u32) {
        self.values[self.count % N] = value;
        self.count += 1;
    }

    pub fn values(&self) -> &[u32] {
        &self.values[..self.count.min(N)]
    }

    /// The middle value, which a pause in the game does not move.
    pub fn median(mut self) -> Option<u32> {
        let values = &mut self.values[..self.count.min(N)];
        tumi_rules::order::sort_by_key(values, |&value| value);
        values.get(values.len().saturating_sub(1) / 2).copied()
    }
}

/// How many delays must be seen before a key without effect is taken for lost, and not for late.
const SURE_DELAYS: usize = 6;
/// After so many keys that worked, the last that did not was a pause or a chance.
const WARY_KEYS: u32 = 200;

/// From a press to its effect, for one kind of key.
#[derive(Clone, Copy, Debug, Default)]
struct Delays {
    seen: Recent<16>,
    /// What one may have taken that was pressed again meanwhile. It holds until the next is seen.
    suspected: u32,
}

impl Delays {
    fn longest(&self) -> Option<u32> {
        self.seen.values().iter().copied().max()
    }
}

/// A host may play out a turn or a hold over several frames, and still obey its other keys at once.
fn kind(key: Key) -> usize {
    usize::from(key == Key::Hold || key.turn_index().is_some())
}

/// The host's delays and gravity.
#[derive(Clone, Debug)]
pub struct Timing {
    /// By [`kind`].
    delays: [Delays; 2],
    /// How long to wait for an effect until a first one has come in time.
    blind_patience: Option<u32>,
    quarter_second: u32,
    /// The [`TICKS`] of a row of free fall.
    rows: Recent<4>,
    /// The same by the rules; 0 if a piece waits.
    pub told_row_ticks: u32,
    /// The shortest time after which a resting piece has locked.
    pub lock_delay: u32,
    /// The least time between two presses of one key. With 2, a button is let go in between.
    pub repeat: u32,
    /// It rises as such repeats fail, and falls as they work, so that chance losses do not add up.
    repeat_doubt: i32,
    /// For how many more keys the last that was lost is remembered.
    wariness: u32,
    /// The shortest time in which no piece has shown between two.
    pub gap: u32,
    /// The longest time for which a piece that obeyed keys has stayed in its row.
    pub longest_hang: u32,
}

impl Timing {
    pub fn new(fps: u32) -> Self {
        let quarter_second = fps.div_ceil(4).max(4);
        Self {
            delays: Default::default(),
            blind_patience: Some(quarter_second),
            quarter_second,
            rows: Recent::default(),
            told_row_ticks: 0,
            lock_delay: fps.div_ceil(2).max(30),
            repeat: 2,
            repeat_doubt: 0,
            wariness: 0,
            gap: u32::MAX,
            longest_hang: 0,
        }
    }

    /// The longest that such a key has lately taken to show; 1 if it shows in the next frame.
    pub fn delay(&self, key: Key) -> u32 {
        let [own, other] = [kind(key), 1 - kind(key)].map(|kind| &self.delays[kind]);
        own.longest().or_else(|| other.longest()).unwrap_or(1).max(1)
    }

    /// A key of the kind that takes longest.
    pub fn slowest_key(&self) -> Key {
        if self.delay(Key::TurnRight) > self.delay(Key::Left) { Key::TurnRight } else { Key::Left }
    }

    pub fn is_sure(&self, key: Key) -> bool {
        self.delays[kind(key)].seen.values().len() >= SURE_DELAYS
    }

    /// How long to wait for a key's effect before pressing again.
    pub fn patience(&self, key: Key) -> u32 {
        let delay = self.delay(key);
        let spare = if self.is_sure(key) { delay / 4 + 2 } else { delay + 4 };
        let feared = self.blind_patience.unwrap_or(0).max(self.delays[kind(key)].suspected);
        // No game could be played whose keys took longer than two rows of its gravity.
        let most = self.timed_row_ticks().map_or(u32::MAX, |ticks| (2 * ticks / TICKS).max(6));
        feared.min(most).max(delay + spare)
    }

    /// The only press of a key has shown after `delay`.
    pub fn saw_answer(&mut self, key: Key, delay: u32) {
        let delays = &mut self.delays[kind(key)];
        delays.seen.push(delay);
        self.wariness = self.wariness.saturating_sub(1);
        (delays.suspected, self.blind_patience) = (0, None);
    }

    /// A key has worked only at a later try.
    pub fn saw_loss(&mut self) {
        self.wariness = WARY_KEYS;
    }

    pub fn loses_keys(&self) -> bool {
        self.wariness > 0
    }

    /// Whether a soft drop that comes too late for one piece would hit the next.
    pub fn spills(&self) -> bool {
        self.gap.saturating_add(1) < self.delay(Key::Down) || self.gap == u32::MAX
    }

    /// A key has shown that may have been pressed as long as `delay` ago.
    pub fn saw_late_answer(&mut self, key: Key, delay: u32) {
        self.delays[kind(key)].suspected = delay + 2;
    }

    /// A key has not shown. In a host that is yet to answer any, that may just take longer.
    pub fn saw_no_answer(&mut self) {
        self.blind_patience =
            self.blind_patience.map(|frames| frames.saturating_mul(2).min(1 << 16));
    }

    /// The piece has started to fall, so a silence until now was a countdown or a pause.
    pub fn saw_game_start(&mut self) {
        self.blind_patience = self.blind_patience.map(|_| self.quarter_second);
    }

    /// Notes whether a key worked that came `gap` frames after itself, which was as soon as it could.
    pub fn saw_repeat(&mut self, gap: u32, has_worked: bool) {
        self.repeat_doubt =
            if has_worked { self.repeat_doubt - 1 } else { self.repeat_doubt.max(-12) + 3 };
        self.repeat = match self.repeat_doubt {
            9.. => (gap * 3 / 2 + 1).min(1 << 16),
            ..-100 => (self.repeat - 1).max(2),
            _ => return,
        };
        self.repeat_doubt = 0;
    }

    /// Counts on no more than a quarter of a second, for pieces that seldom need even that.
    pub fn doubt_lock_delay(&mut self) {
        self.lock_delay = self.lock_delay.min(self.quarter_second.max(15));
    }

    pub fn saw_fall(&mut self, rows: u32, frames: u32) {
        self.rows.push((frames.saturating_mul(TICKS) / rows).max(1));
    }

    /// The [`TICKS`] that a row has lately taken, if any was timed.
    pub fn timed_row_ticks(&self) -> Option<u32> {
        self.rows.median()
    }

    /// The [`TICKS`] of a row, as timed or else as told; 0 if a piece waits.
    pub fn row_ticks(&self) -> u32 {
        self.timed_row_ticks().unwrap_or(self.told_row_ticks)
    }
}
