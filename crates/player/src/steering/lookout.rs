//! Watching a falling piece, to learn what came of each key and how the host moves.

use super::body::{Body, Pose};
use super::course::{Course, Trust};
use super::movement::Movement;
use super::routes::TICKS;
use super::timing::Timing;
use crate::key::Key;

/// A key whose effect is awaited.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub key: Key,
    pub at: u64,
    /// The time since the press before, if that was of the same key and this came at once.
    pub repeats_after: Option<u32>,
    /// Whether it is half of a quick turn, so that the other half is yet to come.
    pub is_half: bool,
}

/// A key that has lately done nothing.
#[derive(Clone, Copy, Debug)]
struct Doubt {
    key: Key,
    failures: u32,
    /// When it was last pressed in vain.
    at: u64,
    /// Whether another key has worked since, so that the game is not paused.
    is_game_running: bool,
}

/// What is known of the piece that is falling.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flight {
    pub pose: Pose,
    /// Whether a turn brought it there.
    pub is_spun: bool,
    /// Whether it has been sent down to lock, so that its move is made.
    pub is_sent: bool,
    /// Whether a hard drop has left it lying, as in games where that does not lock.
    pub lies_dropped: bool,
    /// Whether its route takes a kick next.
    pub awaits_kick: bool,
    /// The keys that it has had, but for the soft drop.
    pub presses: u32,
    has_missed_kick: bool,
    /// The row in which it appeared.
    first_row: i32,
    /// When it was last seen.
    seen_at: u64,
    /// When it entered its row.
    in_row_since: u64,
    /// Whether it entered it by its own fall, so that its next fall times a row.
    is_timed: bool,
    has_fallen: bool,
    has_rested: bool,
    rests_since: Option<u64>,
    /// Set once it no longer shows: how long it had rested, unless it was made to lock.
    ending: Option<Option<u32>>,
}

/// Follows one piece after another, and learns the host from them.
pub struct Lookout {
    pub now: u64,
    pub movement: Movement,
    pub timing: Timing,
    pub flight: Flight,
    /// The presses that had no effect.
    pub lost_keys: u32,
    pub awaited: Option<Press>,
    /// When the soft drop was last pressed.
    pub last_down: Option<u64>,
    doubt: Option<Doubt>,
    /// Until then, a key that was given up may still arrive.
    unsure_until: u64,
}

impl Lookout {
    pub fn new(fps: u32) -> Self {
        Self {
            now: 0,
            movement: Movement::default(),
            timing: Timing::new(fps),
            flight: Flight::default(),
            lost_keys: 0,
            awaited: None,
            last_down: None,
            doubt: None,
            unsure_until: 0,
        }
    }

    pub fn since(&self, then: u64) -> u32 {
        (self.now - then).min(1 << 20) as u32
    }

    /// How long the piece has been in its row.
    pub fn in_row(&self) -> u32 {
        self.since(self.flight.in_row_since)
    }

    /// How long the piece has rested, if it rests.
    pub fn rested(&self) -> Option<u32> {
        self.flight.rests_since.map(|since| self.since(since))
    }

    /// Whether a key that was given up may still arrive.
    pub fn is_unsure(&self) -> bool {
        self.now < self.unsure_until
    }

    /// Whether a drop is awaited, or the soft one was pressed within so many `delays`.
    fn is_lowering(&self, delays: u32) -> bool {
        self.last_down.is_some_and(|at| self.since(at) <= delays * self.timing.delay(Key::Down))
            || self.awaited.is_some_and(|press| press.key.lowers())
    }

    /// A key has been pressed. Of a held soft drop, the first press is the one awaited.
    pub fn saw_press(&mut self, mut press: Press) {
        // A second try fails for the same cause as the first, however soon it comes.
        press.repeats_after.take_if(|_| self.doubt.is_some_and(|it| it.key == press.key));
        if press.key == Key::Down {
            self.last_down = Some(self.now);
            self.awaited.get_or_insert(press);
        } else {
            // Presses into a paused game do not count.
            self.flight.presses += u32::from(self.doubt.is_none_or(|it| it.is_game_running));
            self.awaited = Some(press);
        }
    }

    /// The piece does not show in this frame. It may have locked, or may come back.
    pub fn saw_nothing(&mut self) {
        let rested = self.rested();
        let is_own_doing = self.flight.is_sent && (rested.is_none() || self.is_lowering(1));
        self.flight.ending.get_or_insert((!is_own_doing).then_some(rested.unwrap_or(0)));
    }

    /// The piece has locked, whether or not it was at its goal.
    pub fn saw_lock(&mut self, is_astray: bool) {
        self.saw_nothing();
        self.timing.gap = self.timing.gap.min(self.since(self.flight.seen_at).saturating_sub(1));
        if is_astray && (self.flight.awaits_kick || self.flight.has_missed_kick) {
            self.movement.trust = self.movement.trust.min(Trust::InPlace);
        } else if let Some(rested) = self.flight.ending.flatten() {
            self.timing.lock_delay = self.timing.lock_delay.min(rested);
        }
        match self.awaited.take() {
            Some(press) if press.key == Key::Drop && self.rested().is_none() => {
                self.saw_work(press)
            }
            Some(press) if !press.key.lowers() => {
                self.unsure_until = press.at + u64::from(self.timing.delay(press.key));
            }
            _ => {}
        }
    }

    /// A piece has appeared, from the queue or from the hold box.
    pub fn saw_spawn(&mut self, body: &Body, pose: Pose) {
        if let Some(press) = self.awaited.take().filter(|press| press.key == Key::Hold) {
            self.saw_work(press);
        }
        self.movement.saw_spawn(body, pose);
        if body.is_pair {
            self.timing.doubt_lock_delay();
        }
        self.flight =
            Flight { pose, first_row: pose.y, in_row_since: self.now, ..Flight::default() };
    }

    /// The board has changed under the piece, which may have pushed it anywhere.
    pub fn saw_push(&mut self, pose: Pose) {
        let is_moved = (pose.facing, pose.x) != (self.flight.pose.facing, self.flight.pose.x);
        if let Some(press) = self.awaited.take_if(|_| is_moved) {
            self.saw_work(press);
        }
        let Flight { presses, is_sent, .. } = self.flight;
        self.flight = Flight {
            pose,
            in_row_since: self.now,
            seen_at: self.now,
            presses,
            is_sent,
            ..Flight::default()
        };
    }

    /// Takes in where the piece is in this frame. It must fit there.
    pub fn watch(&mut self, course: &Course, mut pose: Pose) {
        let before = self.flight.pose;
        let (is_turned, is_lowering) = (pose.facing != before.facing, self.is_lowering(2));
        let shows = |press: &Press| match press.key {
            Key::Left => !is_turned && pose.x < before.x,
            Key::Right => !is_turned && pose.x > before.x,
            Key::Down => !is_turned && pose.y < before.y,
            Key::Drop => pose.y + 1 < before.y && course.room(pose) == 0,
            Key::Hold => false,
            Key::TurnRight | Key::TurnLeft | Key::HalfTurn => is_turned,
        };
        if let Some(press) = self.awaited.filter(shows) {
            let is_quick = course.body.is_pair && pose.facing == before.facing ^ 2;
            if is_turned && !is_quick && course.fits(before) {
                // Gravity that has just grown may have pulled twice as far as it is known to.
                let fall = 1 + (2 * TICKS).checked_div(self.timing.row_ticks()).unwrap_or(0) as i32;
                pose.facing = self.movement.saw_turn(course, press.key, [before, pose], fall);
            }
            self.flight.lies_dropped |= press.key == Key::Drop;
            self.awaited = None;
            self.saw_work(press);
            self.check_gravity();
        } else if is_turned || pose.x != before.x {
            self.saw_stray_key();
        }

        let rests = course.room(pose) == 0;
        if pose != before {
            self.flight.is_spun = is_turned && rests;
        }
        if pose.y != before.y {
            // A host that queues its keys may obey a soft drop well after the one before.
            let is_free_fall = pose.y < before.y && !is_turned && !is_lowering;
            if is_free_fall {
                self.time_fall((before.y - pose.y) as u32);
            }
            (self.flight.in_row_since, self.flight.is_timed) = (self.now, is_free_fall);
            self.flight.rests_since = None;
        }
        self.flight.is_timed &= !rests;
        self.flight.has_rested |= rests;
        self.flight.rests_since = self.flight.rests_since.or(Some(self.now)).filter(|_| rests);
        (self.flight.pose, self.flight.seen_at, self.flight.ending) = (pose, self.now, None);
        self.give_up_waiting(course);
    }

    fn time_fall(&mut self, rows: u32) {
        // A quick player may never see two falls in a row. Most games start a row as a piece appears.
        let is_whole_row = !self.flight.has_fallen
            && self.flight.pose.y == self.flight.first_row
            && self.timing.timed_row_ticks().is_none()
            && self.in_row() >= self.timing.longest_hang.max(2);
        if self.flight.is_timed || rows > 1 || is_whole_row {
            self.timing.saw_fall(rows, self.in_row());
        }
        if !std::mem::replace(&mut self.flight.has_fallen, true) {
            self.timing.saw_game_start();
        }
    }

    /// A game that obeys keys is not paused, so a piece that hangs there falls slower than thought.
    fn check_gravity(&mut self) {
        let (frames, ticks) = (self.in_row(), self.timing.row_ticks());
        if self.flight.has_rested {
            return;
        }
        self.timing.longest_hang = self.timing.longest_hang.max(frames);
        if ticks > 0 && frames * TICKS > ticks + 2 * TICKS {
            self.timing.saw_fall(1, frames);
        }
    }

    fn saw_work(&mut self, press: Press) {
        let (key, delay) = (press.key, self.since(press.at));
        self.movement.saw_work(key);
        if let Some(gap) = press.repeats_after {
            self.timing.saw_repeat(gap, true);
        }
        let doubt = self.doubt.take_if(|doubt| doubt.key == key);
        if doubt.is_some() {
            self.timing.saw_loss();
        }
        if key.lowers() {
            return;
        }
        if let Some(doubt) = doubt {
            // Either the earlier press was lost, or this is its effect and another will follow.
            if !self.timing.is_sure(key) && delay != self.timing.delay(key) {
                self.timing.saw_late_answer(key, self.since(doubt.at));
                self.unsure_until = press.at + u64::from(self.timing.patience(key));
            }
        } else if !press.is_half {
            self.timing.saw_answer(key, delay);
        }
        self.doubt.iter_mut().for_each(|doubt| doubt.is_game_running = true);
    }

    /// The piece has moved with no key awaited, so one that was given up has come after all.
    fn saw_stray_key(&mut self) {
        if let Some(Doubt { key, at, .. }) = self.doubt.take() {
            self.timing.saw_late_answer(key, self.since(at).min(4 * self.timing.patience(key)));
        }
    }

    fn give_up_waiting(&mut self, course: &Course) {
        let Some(press @ Press { key, .. }) = self.awaited else { return };
        // A second hard drop would hit the next piece, so that key gets longer.
        let patience = self.timing.patience(key) * if key == Key::Drop { 2 } else { 1 };
        if press.is_half || self.since(press.at) < patience {
            return;
        }
        self.awaited = None;
        if key.lowers() && self.rested().is_some() {
            self.flight.lies_dropped |= key == Key::Drop;
            return;
        }
        self.flight.has_missed_kick |= self.flight.awaits_kick;
        self.lost_keys += 1;
        self.timing.saw_no_answer();
        if let Some(gap) = press.repeats_after {
            self.timing.saw_repeat(gap, false);
        }
        let fresh = Doubt { key, failures: 0, at: press.at, is_game_running: false };
        let doubt = self.doubt.filter(|doubt| doubt.key == key).unwrap_or(fresh);
        let failures = doubt.failures + 1;
        self.doubt = Some(Doubt { failures, at: press.at, ..doubt });
        // With no room for a probe, a fall just before the press shows that the game ran.
        let has_fallen = (doubt.at + 1..=press.at).contains(&self.flight.in_row_since);
        let is_proved = doubt.is_game_running
            || self.other_key(course, key).is_none()
                && (has_fallen || self.timing.row_ticks() == 0);
        // A pair needs a kick only on top of the stack, where there is no time for a second try.
        let is_rash = course.body.is_pair && self.flight.awaits_kick && !self.movement.has_climbed;
        if is_rash || failures > self.excuses(key) && is_proved {
            self.movement.saw_refusal(course, key, self.flight.pose);
            self.doubt = None;
        }
    }

    /// How many failures in a row may be bad luck.
    fn excuses(&self, key: Key) -> u32 {
        if self.movement.has_worked(key) && !self.flight.awaits_kick { 3 } else { 2 }
    }

    /// A harmless key to press first, if that must tell a paused game from one that refuses `key`.
    pub fn probe(&self, course: &Course, key: Key) -> Option<Key> {
        let is_puzzled = |doubt: Doubt| {
            doubt.key == key && doubt.failures >= self.excuses(key) && !doubt.is_game_running
        };
        self.doubt.is_some_and(is_puzzled).then(|| self.other_key(course, key))?
    }

    fn other_key(&self, course: &Course, doubted: Key) -> Option<Key> {
        let works = |key| key != doubted && course.press(self.flight.pose, key).is_some();
        [Key::Left, Key::Right].into_iter().find(|&key| works(key))
    }
}
