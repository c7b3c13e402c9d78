//! Choosing the key of each frame, by all that the lookout has seen.

use super::course::Course;
use super::lookout::{Lookout, Press};
use super::routes::{Haste, Landing, Routes, Step, TICKS};
use crate::key::Key;

/// A piece that has taken this many presses goes round in circles, and is let fall.
const MOST_PRESSES: u32 = 60;

/// How fast the keys may come, in frames.
#[derive(Clone, Copy, Debug)]
pub struct Fingers {
    /// From one press to the next.
    pub key: u32,
    /// From one press of the soft drop to the next.
    pub down: u32,
    /// Whether a piece is lowered all the way, and not dropped.
    pub drops_softly: bool,
    pub fps: u32,
}

/// The goal cannot be reached from where the piece is.
pub struct OutOfReach;

/// Steers one piece after another, a key at a time.
pub struct Pilot {
    pub lookout: Lookout,
    fingers: Fingers,
    routes: Routes,
    /// The last press but for the soft drop's.
    last: Option<Press>,
}

impl Pilot {
    pub fn new(fingers: Fingers) -> Self {
        Self { lookout: Lookout::new(fingers.fps), fingers, routes: Routes::default(), last: None }
    }

    /// The race with gravity for a first key that is pressed in `wait` frames, with time to spare
    /// for so many `losses` of keys if the host loses any.
    pub fn haste(&self, wait: u32, losses: u32) -> Haste {
        let (lookout, timing) = (&self.lookout, &self.lookout.timing);
        let (slowest, row_ticks) = (timing.slowest_key(), timing.row_ticks());
        let key = self.fingers.key.max(timing.delay(slowest)).max(timing.repeat);
        let next_key = self.last.map_or(0, |last| key.saturating_sub(lookout.since(last.at)));
        let retry = if timing.loses_keys() { timing.patience(slowest) } else { 0 };
        let spare = losses * retry + losses.min(1);
        Haste {
            row_ticks,
            in_row: lookout.in_row(),
            first_key: wait.max(next_key) + timing.delay(slowest) + spare,
            key,
            on_ground: timing.lock_delay.saturating_sub(1 + spare),
            rested: lookout.rested().unwrap_or(0),
        }
    }

    /// The same for a piece that is yet to appear.
    pub fn haste_of_next_piece(&self, wait: u32) -> Haste {
        Haste { in_row: 0, rested: 0, ..self.haste(wait.max(self.fingers.key), 2) }
    }

    /// Whether no key is awaited, and the fingers are free.
    fn is_ready(&self) -> bool {
        let lookout = &self.lookout;
        self.last.is_none_or(|last| lookout.since(last.at) >= self.fingers.key)
            && lookout.awaited.is_none_or(|press| press.key == Key::Down)
            && !lookout.is_unsure()
    }

    /// The key to press in this frame to get the other piece, if it is time for one.
    pub fn hold(&mut self, course: &Course) -> Option<Key> {
        self.is_ready().then(|| self.press_or_probe(course, Key::Hold))?
    }

    /// The key to press in this frame on the way to `goal`. Only with `may_lock` is the piece sent
    /// down at the end.
    pub fn steer(
        &mut self,
        course: &Course,
        goal: Landing,
        mut haste: Haste,
        may_lock: bool,
    ) -> Result<Option<Key>, OutOfReach> {
        let Lookout { flight, timing, awaited, .. } = &self.lookout;
        if let Some(half) = awaited.filter(|press| press.is_half) {
            let is_time = self.lookout.since(half.at) >= timing.repeat.max(self.fingers.key / 2);
            return Ok(if is_time { self.press(half.key, false) } else { None });
        }
        if !self.is_ready() {
            return Ok(None);
        }
        let start = (flight.pose, flight.is_spun);
        if Landing::below(course, start.0, start.1).meets(goal) || flight.presses >= MOST_PRESSES {
            self.lookout.flight.awaits_kick = false;
            return Ok(if may_lock { self.send_down(course) } else { None });
        }
        // A piece that already rests has nothing to lose by trying.
        if self.lookout.rested().is_some() {
            (haste.rested, haste.on_ground) = (0, haste.on_ground.max(haste.first_key));
        }
        if !self.routes.search(course, &haste, start, |landing| landing.meets(goal)) {
            return Err(OutOfReach);
        }
        let Lookout { flight, timing, .. } = &mut self.lookout;
        flight.is_sent = false;
        Ok(match self.routes.steps_back().last().ok_or(OutOfReach)? {
            Step::Sink(rows) => {
                flight.awaits_kick = false;
                // Where the soft drop locks a resting piece, it must not race with gravity.
                let rows = rows - haste.rows_by(timing.delay(Key::Down));
                if rows > 0 { self.lower(course, rows) } else { None }
            }
            Step::Press(key) => {
                flight.awaits_kick = course.press(start.0, key).is_some_and(|it| it.1);
                self.press_or_probe(course, key)
            }
            Step::QuickTurn(key) => {
                flight.awaits_kick = true;
                self.press(key, true)
            }
        })
    }

    fn send_down(&mut self, course: &Course) -> Option<Key> {
        self.lookout.flight.is_sent = true;
        let Lookout { flight, timing, movement, awaited, .. } = &self.lookout;
        let (room, rested) = (course.room(flight.pose), self.lookout.rested().unwrap_or(0));
        // A hard drop that comes after the piece has locked by itself hits the next one.
        let falling = match timing.row_ticks() {
            0 if room > 0 => u32::MAX / 2,
            ticks => (room - 1).max(0) as u32 * ticks / TICKS,
        };
        let is_in_time = rested + timing.delay(Key::Drop) + 1 < falling + timing.lock_delay;
        let is_stuck = rested > 2 * self.fingers.fps.max(timing.lock_delay);
        let is_soft =
            self.fingers.drops_softly && rested < self.fingers.fps / 2 && course.controls.soft_drop;
        let drops = is_in_time && !flight.lies_dropped && !is_soft || is_stuck;
        if drops && movement.has(Key::Drop) && awaited.is_none() {
            self.press_or_probe(course, Key::Drop)
        } else if !timing.spills() {
            self.lower(course, i32::MAX)
        } else if (2 * timing.delay(Key::Down)..self.fingers.fps).contains(&rested) {
            // The soft drop does not lock it, and it may lock by itself at any moment.
            None
        } else {
            self.lower(course, room)
        }
    }

    /// Holds the soft drop for as long as the presses on their way cannot overshoot `rows`.
    fn lower(&mut self, course: &Course, rows: i32) -> Option<Key> {
        let lookout = &self.lookout;
        let delay = lookout.timing.delay(Key::Down);
        let gap =
            if rows as u32 > delay { self.fingers.down } else { self.fingers.down.max(delay) };
        let is_time = lookout.last_down.is_none_or(|at| lookout.since(at) >= gap);
        match lookout.awaited {
            _ if !is_time || !lookout.movement.has(Key::Down) => None,
            Some(_) => self.press(Key::Down, false),
            None => self.press_or_probe(course, Key::Down),
        }
    }

    fn press_or_probe(&mut self, course: &Course, key: Key) -> Option<Key> {
        self.press(self.lookout.probe(course, key).unwrap_or(key), false)
    }

    fn press(&mut self, key: Key, is_half: bool) -> Option<Key> {
        let Lookout { timing, awaited, now, .. } = &self.lookout;
        let gap = self.last.filter(|last| last.key == key).map(|last| self.lookout.since(last.at));
        if gap.is_some_and(|gap| gap < timing.repeat) {
            return None;
        }
        let is_at_once =
            |&gap: &u32| gap <= timing.repeat.max(timing.delay(key)) && awaited.is_none();
        let press = Press { key, at: *now, repeats_after: gap.filter(is_at_once), is_half };
        if key != Key::Down {
            self.last = Some(press);
        }
        self.lookout.saw_press(press);
        Some(key)
    }
}
