//! How fast a host is, as far as it has shown. Times are in the host's frames.

use super::routes::TICKS;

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

/// The host's delays and gravity.
#[derive(Clone, Debug)]
pub struct Timing {
    /// From a press to its effect.
    delays: Recent<16>,
    /// How long to wait for an effect until a first one has come in time.
    blind_patience: Option<u32>,
    least_blind_patience: u32,
    /// The [`TICKS`] of a row of free fall.
    rows: Recent<4>,
    /// The shortest time after which a resting piece has locked.
    pub lock_delay: u32,
    /// The least time between two presses of one key. With 2, a button is let go in between.
    pub repeat: u32,
    /// It rises as such repeats fail, and falls as they work.
    repeat_doubt: i32,
    /// Whether a key has been lost.
    pub loses_keys: bool,
}

impl Timing {
    pub fn new(fps: u32) -> Self {
        let patience = fps.div_ceil(4).max(4);
        Self {
            delays: Recent::default(),
            blind_patience: Some(patience),
            least_blind_patience: patience,
            rows: Recent::default(),
            lock_delay: fps.div_ceil(2).max(30),
            repeat: 2,
            repeat_doubt: 0,
            loses_keys: false,
        }
    }

    /// The longest that a key has lately taken to show; 1 if it shows in the next frame.
    pub fn delay(&self) -> u32 {
        self.delays.values().iter().fold(1, |longest, &delay| longest.max(delay))
    }

    pub fn is_sure(&self) -> bool {
        self.delays.values().len() >= SURE_DELAYS
    }

    /// How long to wait for a key's effect before pressing again.
    pub fn patience(&self) -> u32 {
        let delay = self.delay();
        let spare = if self.is_sure() { delay / 4 + 2 } else { delay + 4 };
        self.blind_patience.unwrap_or(0).min(self.longest_delay()).max(delay + spare)
    }

    /// No game could be played whose keys took longer than two rows of its gravity.
    fn longest_delay(&self) -> u32 {
        self.row_ticks().map_or(u32::MAX, |ticks| (2 * ticks / TICKS).max(6))
    }

    /// The only press of a key has shown after `delay`.
    pub fn saw_answer(&mut self, delay: u32) {
        self.delays.push(delay);
        self.blind_patience = None;
    }

    /// A key has shown that may have been pressed as long as `delay` ago.
    pub fn saw_late_answer(&mut self, delay: u32) {
        self.delays.push(delay.min(self.longest_delay()));
    }

    /// A key has not shown. In a host that is yet to answer any, that may just take longer.
    pub fn saw_no_answer(&mut self) {
        self.blind_patience =
            self.blind_patience.map(|frames| frames.saturating_mul(2).min(1 << 16));
    }

    /// The piece has started to fall, so a silence until now was a countdown or a pause.
    pub fn saw_game_start(&mut self) {
        self.blind_patience = self.blind_patience.map(|_| self.least_blind_patience);
    }

    /// Notes whether a key worked that came [`repeat`](Self::repeat) frames after itself.
    pub fn saw_repeat(&mut self, has_worked: bool) {
        self.repeat_doubt =
            if has_worked { self.repeat_doubt - 1 } else { self.repeat_doubt.max(0) + 2 };
        self.repeat = match self.repeat_doubt {
            6.. => (self.repeat * 3 / 2 + 1).min(1 << 16),
            ..-100 => (self.repeat - 1).max(2),
            _ => return,
        };
        self.repeat_doubt = 0;
    }

    pub fn saw_fall(&mut self, rows: u32, frames: u32) {
        self.rows.push((frames.saturating_mul(TICKS) / rows).max(1));
    }

    /// The least [`TICKS`] that a row has lately taken, if any was timed.
    pub fn row_ticks(&self) -> Option<u32> {
        self.rows.values().iter().copied().min()
    }
}
