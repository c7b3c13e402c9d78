//! What depends on time: how long a move takes, and what grows as a game goes on.

use super::rules::Rules;
use crate::tetromino::Key;

const MINUTE: u64 = 3600;
/// [`Rules::attack_scale`] of an attack that has not grown.
pub(super) const UNSCALED: u64 = 100 * MINUTE;

impl Rules {
    /// The time from a piece's appearance to its lock, when it is steered by `keys`.
    pub fn steering_frames(&self, keys: &[Key]) -> u32 {
        self.pace.map_or_else(|| keys.iter().map(|&key| self.key_frames(key)).sum(), u32::from)
    }

    /// The time of one key, whatever the pace.
    pub(super) fn key_frames(&self, key: Key) -> u32 {
        u32::from(match key {
            Key::Hold => 0,
            Key::Tick => self.soft_drop_delay,
            Key::Drop => self.hard_drop_delay,
            _ => self.move_delay,
        })
    }

    /// The whole rows that a piece falls in the time of one shift or turn, at this `frame`.
    #[inline]
    pub fn rows_a_key(&self, frame: u32) -> u32 {
        if self.gravity == 0 && self.gravity_growth == 0 {
            return 0;
        }
        let late = u64::from(frame.saturating_sub(self.gravity_margin.into()));
        let gravity = u64::from(self.gravity) + late * u64::from(self.gravity_growth) / MINUTE;
        (gravity * u64::from(self.move_delay.max(1)) / 1000).min(64) as u32
    }

    /// What attacks are multiplied by at this `frame`, over [`UNSCALED`].
    #[inline]
    pub(super) fn attack_scale(&self, frame: u32) -> u64 {
        let late = u64::from(frame.saturating_sub(self.attack_margin.into()));
        (UNSCALED + late * u64::from(self.attack_growth)).min(100 * UNSCALED)
    }

    /// The time until garbage rises after a move that clears `rows`, and from then until the next
    /// piece appears.
    pub(super) fn timing(&self, steering: u32, rows: u32, is_perfect: bool) -> (u32, u32) {
        if let Some(pace) = self.pace {
            return (steering.max(pace.into()), 0);
        }
        let clearing = match rows {
            0 => 0,
            _ if is_perfect => self.perfect_clear_delay,
            rows => self.clear_delay[rows as usize - 1],
        };
        (steering.saturating_add(clearing.into()), self.spawn_delay.into())
    }
}
