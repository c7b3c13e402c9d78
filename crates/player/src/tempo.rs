//! Noticing a game loop that runs far faster than real time, as one without a display does.
//!
//! A piece would land there before any search could end. So a frame of such a loop waits for the
//! AI, for as long as that frame stands for.

use std::time::{Duration, Instant};

/// A frame is rushed if it comes this many times too soon. No display is that fast.
const RUSH: u32 = 10;
/// More rushed frames than a game runs to catch up after a pause.
const BURST: u32 = 16;

pub struct Tempo {
    frame: Duration,
    /// When the host last had control.
    left_at: Option<Instant>,
    /// It rises with each rushed frame, and halves with any other.
    rushed: u32,
}

impl Tempo {
    pub fn new(fps: u32) -> Self {
        // A loop that rushes from its start is believed at once.
        Self { frame: Duration::from_secs(1) / fps, left_at: None, rushed: BURST - 1 }
    }

    /// A frame starts.
    pub fn tick(&mut self, now: Instant) {
        if let Some(left_at) = self.left_at.replace(now) {
            let is_rushed = now - left_at < self.frame / RUSH;
            self.rushed =
                if is_rushed { (self.rushed + 1).min(4 * BURST) } else { self.rushed / 2 };
        }
    }

    /// The frame has waited until `now`, which says nothing of the host's speed.
    pub fn waited(&mut self, now: Instant) {
        self.left_at = Some(now);
    }

    /// How long this frame may wait for an answer.
    pub fn patience(&self) -> Option<Duration> {
        (self.rushed >= BURST).then_some(self.frame)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many frames would wait, of those that come so many microseconds apart.
    fn waiting(gaps: &[&[u64]]) -> usize {
        let (mut tempo, mut now) = (Tempo::new(60), Instant::now());
        tempo.tick(now);
        let waits = |&gap: &u64| {
            now += Duration::from_micros(gap);
            tempo.tick(now);
            tempo.patience().is_some()
        };
        gaps.concat().iter().map(waits).filter(|&it| it).count()
    }

    #[test]
    fn only_a_loop_that_keeps_rushing_waits() {
        assert_eq!(waiting(&[&[16_667; 100]]), 0);
        // A fast display, with the default `fps`.
        assert_eq!(waiting(&[&[2778; 100]]), 0);
        // Catching up on a quarter of a second.
        assert_eq!(waiting(&[&[16_667; 10], &[250_000], &[20; 15], &[16_667; 10]]), 0);
        assert_eq!(waiting(&[&[20; 100], &[50_000], &[20; 100]]), 201);
        assert_eq!(waiting(&[&[20; 100], &[16_667; 100]]), 102);
    }
}
