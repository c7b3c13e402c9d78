//! Pressing one key at a time, and watching what comes of each.

use super::body::{Body, Pose};
use super::course::{Course, Trust};
use super::movement::Movement;
use super::routes::{Haste, Landing, Routes, Step, TICKS};
use super::timing::Timing;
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

/// A key whose effect is awaited.
#[derive(Clone, Copy, Debug)]
struct Press {
    key: Key,
    at: u64,
    /// Whether it came as soon after itself as is thought possible.
    is_repeat: bool,
    /// Whether it is half of a quick turn, so that the other half is yet to come.
    is_half: bool,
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
struct Flight {
    pose: Pose,
    /// Whether a turn brought it there.
    is_spun: bool,
    /// When it entered its row.
    in_row_since: u64,
    /// Whether it entered it by its own fall, so that its next fall times a row.
    is_timed: bool,
    has_fallen: bool,
    has_rested: bool,
    rests_since: Option<u64>,
    /// Whether it has been sent down to lock.
    is_sent: bool,
    /// Whether a hard drop has left it lying, as in games where that does not lock.
    lies_dropped: bool,
    /// Whether its route takes a kick next.
    awaits_kick: bool,
    has_missed_kick: bool,
    presses: u32,
    /// Set once it no longer shows: how long it had rested, unless it was made to lock.
    ending: Option<Option<u32>>,
}

/// The goal cannot be reached from where the piece is.
pub struct OutOfReach;

/// Steers one piece after another, and learns the host as it goes.
pub struct Pilot {
    pub movement: Movement,
    pub timing: Timing,
    /// The [`TICKS`] of a row by the rules, until one is timed.
    pub told_row_ticks: u32,
    /// The presses that had no effect.
    pub lost_keys: u32,
    pub now: u64,
    fingers: Fingers,
    routes: Routes,
    flight: Flight,
    awaited: Option<Press>,
    /// The last press but for the soft drop's, and when that one's was.
    last: Option<Press>,
    last_down: Option<u64>,
    doubt: Option<Doubt>,
    /// Until then, a key that was given up may still arrive.
    unsure_until: u64,
}

impl Pilot {
    pub fn new(fingers: Fingers) -> Self {
        Self {
            movement: Movement::default(),
            timing: Timing::new(fingers.fps),
            told_row_ticks: 0,
            lost_keys: 0,
            now: 0,
            fingers,
            routes: Routes::default(),
            flight: Flight::default(),
            awaited: None,
            last: None,
            last_down: None,
            doubt: None,
            unsure_until: 0,
        }
    }

    pub fn pose(&self) -> Pose {
        self.flight.pose
    }

    /// Whether the piece has been sent down to lock, so that its move is made.
    pub fn is_sent(&self) -> bool {
        self.flight.is_sent
    }

    pub fn rests(&self) -> bool {
        self.flight.rests_since.is_some()
    }

    fn since(&self, then: u64) -> u32 {
        (self.now - then).min(1 << 20) as u32
    }

    fn row_ticks(&self) -> u32 {
        self.timing.row_ticks().unwrap_or(self.told_row_ticks)
    }

    /// Whether a press of the soft drop may have acted in this frame.
    fn is_lowering(&self) -> bool {
        self.last_down.is_some_and(|at| self.since(at) <= self.timing.delay())
            || self.awaited.is_some_and(|press| matches!(press.key, Key::Down | Key::Drop))
    }

    /// The piece does not show in this frame. It may have locked, or may come back.
    pub fn saw_nothing(&mut self) {
        let Flight { is_sent, rests_since, .. } = self.flight;
        let rested = rests_since.map_or(0, |since| self.since(since));
        let is_own_doing = is_sent && (rests_since.is_none() || self.is_lowering());
        self.flight.ending.get_or_insert((!is_own_doing).then_some(rested));
    }

    /// The piece has locked, whether or not it was at its goal.
    pub fn saw_lock(&mut self, is_astray: bool) {
        self.saw_nothing();
        if is_astray && (self.flight.awaits_kick || self.flight.has_missed_kick) {
            self.movement.trust = self.movement.trust.min(Trust::InPlace);
        } else if let Some(rested) = self.flight.ending.flatten() {
            self.timing.lock_delay = self.timing.lock_delay.min(rested);
        }
        match self.awaited.take() {
            Some(press) if press.key == Key::Drop && !self.rests() => self.saw_work(press),
            Some(press) if !matches!(press.key, Key::Down | Key::Drop) => {
                self.unsure_until = press.at + u64::from(self.timing.delay());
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
        self.flight = Flight { pose, in_row_since: self.now, ..Flight::default() };
    }

    /// The board has changed under the piece, which may have pushed it anywhere.
    pub fn saw_push(&mut self, pose: Pose) {
        let is_moved = (pose.facing, pose.x) != (self.flight.pose.facing, self.flight.pose.x);
        if let Some(press) = self.awaited.take_if(|_| is_moved) {
            self.saw_work(press);
        }
        let Flight { presses, is_sent, .. } = self.flight;
        self.flight =
            Flight { pose, in_row_since: self.now, presses, is_sent, ..Flight::default() };
    }

    /// Takes in where the piece is in this frame. It must fit there.
    pub fn watch(&mut self, course: &Course, mut pose: Pose) {
        let before = self.flight.pose;
        let (is_turned, is_lowering) = (pose.facing != before.facing, self.is_lowering());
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
                let fall = 1 + (2 * TICKS).checked_div(self.row_ticks()).unwrap_or(0) as i32;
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
        (self.flight.pose, self.flight.ending) = (pose, None);
        self.give_up_waiting(course);
    }

    fn time_fall(&mut self, rows: u32) {
        if self.flight.is_timed || rows > 1 {
            let frames = self.since(self.flight.in_row_since);
            self.timing.saw_fall(rows, frames);
        }
        if !std::mem::replace(&mut self.flight.has_fallen, true) {
            self.timing.saw_game_start();
        }
    }

    /// A game that obeys keys is not paused, so a piece that hangs there falls slower than thought.
    fn check_gravity(&mut self) {
        let (frames, ticks) = (self.since(self.flight.in_row_since), self.row_ticks());
        if !self.flight.has_rested && ticks > 0 && frames * TICKS > ticks + 2 * TICKS {
            self.timing.saw_fall(1, frames);
        }
    }

    fn saw_work(&mut self, press: Press) {
        self.movement.saw_work(press.key);
        let (delay, is_timed) = (self.since(press.at), !matches!(press.key, Key::Down | Key::Drop));
        if press.is_repeat {
            self.timing.saw_repeat(true);
        }
        match &mut self.doubt {
            Some(doubt) if doubt.key == press.key => {
                // Either the earlier press was lost, or this is its effect and another will follow.
                let earlier = doubt.at;
                if is_timed && !self.timing.is_sure() && delay > 2 {
                    self.timing.saw_late_answer(self.since(earlier));
                }
                if is_timed {
                    self.unsure_until = press.at + u64::from(self.timing.patience());
                }
                (self.doubt, self.timing.loses_keys) = (None, true);
                return;
            }
            Some(doubt) => doubt.is_game_running |= is_timed,
            None => {}
        }
        if is_timed && !press.is_half {
            self.timing.saw_answer(delay);
        }
    }

    /// The piece has moved with no key awaited, so one that was given up has come after all.
    fn saw_stray_key(&mut self) {
        if let Some(doubt) = self.doubt.take() {
            self.timing.saw_late_answer(self.since(doubt.at).min(4 * self.timing.patience()));
        }
    }

    fn give_up_waiting(&mut self, course: &Course) {
        let Some(press) = self.awaited else { return };
        // A second hard drop would hit the next piece, so that key gets longer.
        let patience = self.timing.patience() * if press.key == Key::Drop { 2 } else { 1 };
        if press.is_half || self.since(press.at) < patience {
            return;
        }
        self.awaited = None;
        if matches!(press.key, Key::Down | Key::Drop) && self.flight.rests_since.is_some() {
            self.flight.lies_dropped |= press.key == Key::Drop;
            return;
        }
        self.flight.has_missed_kick |= self.flight.awaits_kick;
        self.lost_keys += 1;
        self.timing.saw_no_answer();
        if press.is_repeat {
            self.timing.saw_repeat(false);
        }
        let fresh = Doubt { key: press.key, failures: 0, at: press.at, is_game_running: false };
        let doubt = self.doubt.filter(|doubt| doubt.key == press.key).unwrap_or(fresh);
        let failures = doubt.failures + 1;
        self.doubt = Some(Doubt { failures, at: press.at, ..doubt });
        // With no room for a probe, a fall just before the press shows that the game ran.
        let has_fallen = (doubt.at + 1..=press.at).contains(&self.flight.in_row_since);
        let is_proved = doubt.is_game_running
            || self.probe(course, press.key).is_none() && (has_fallen || self.row_ticks() == 0);
        if failures > self.excuses(press.key) && is_proved {
            self.movement.saw_refusal(course, press.key, self.flight.pose);
            self.doubt = None;
        }
    }

    /// How many failures in a row may be bad luck.
    fn excuses(&self, key: Key) -> u32 {
        if self.movement.has_worked(key) && !self.flight.awaits_kick { 3 } else { 2 }
    }

    /// A harmless key that tells a paused game from one that refuses `doubted`.
    fn probe(&self, course: &Course, doubted: Key) -> Option<Key> {
        let works = |key| key != doubted && course.press(self.flight.pose, key).is_some();
        [Key::Left, Key::Right].into_iter().find(|&key| works(key))
    }

    /// The race with gravity for a first key that is pressed in `wait` frames, with time to spare
    /// for so many `losses` of keys if the host loses any.
    pub fn haste(&self, wait: u32, losses: u32) -> Haste {
        let timing = &self.timing;
        let key = self.fingers.key.max(timing.delay()).max(timing.repeat);
        let next_key = self.last.map_or(0, |last| key.saturating_sub(self.since(last.at)));
        let spare = if timing.loses_keys { losses * timing.patience() } else { 0 } + losses.min(1);
        // The soft drop that was held for the last piece may still be on its way to this one.
        let stale = self.last_down.map_or(0, |at| timing.delay().saturating_sub(self.since(at)));
        let sinking = if self.flight.presses == 0 { stale * self.row_ticks() / TICKS } else { 0 };
        Haste {
            row_ticks: self.row_ticks(),
            in_row: self.since(self.flight.in_row_since),
            first_key: wait.max(next_key) + timing.delay() + spare + sinking,
            key,
            on_ground: timing.lock_delay.saturating_sub(1 + spare),
            rested: self.flight.rests_since.map_or(0, |since| self.since(since)),
        }
    }

    /// The same for a piece that is yet to appear.
    pub fn haste_of_next_piece(&self) -> Haste {
        Haste { in_row: 0, rested: 0, ..self.haste(self.fingers.key, 2) }
    }

    /// Shows `visit` every landing that the piece can reach, or would after appearing at `spawn`.
    pub fn survey(
        &mut self,
        course: &Course,
        haste: &Haste,
        spawn: Option<Pose>,
        mut visit: impl FnMut(Landing),
    ) {
        let start = spawn.map_or((self.flight.pose, self.flight.is_spun), |pose| (pose, false));
        if course.fits(start.0) {
            self.routes.search(course, haste, start, |landing| {
                visit(landing);
                false
            });
        }
    }

    /// Whether no key is awaited, and the fingers are free.
    fn is_ready(&self) -> bool {
        let is_rested = self.last.is_none_or(|last| self.since(last.at) >= self.fingers.key);
        let is_sure = self.timing.is_sure() || self.now >= self.unsure_until;
        self.awaited.is_none_or(|press| press.key == Key::Down) && is_rested && is_sure
    }

    /// The key to press in this frame to get the other piece, if it is time for one.
    pub fn hold(&mut self, course: &Course) -> Option<Key> {
        let is_time = self.is_ready() && self.now >= self.unsure_until;
        is_time.then(|| self.press_or_probe(course, Key::Hold))?
    }

    /// The key to press in this frame on the way to `goal`. Only with `may_lock` is the piece sent
    /// down at the end.
    pub fn steer(
        &mut self,
        course: &Course,
        goal: Landing,
        may_lock: bool,
    ) -> Result<Option<Key>, OutOfReach> {
        if let Some(half) = self.awaited.filter(|press| press.is_half) {
            let is_time = self.since(half.at) >= self.timing.repeat.max(self.fingers.key / 2);
            return Ok(if is_time { self.press(half.key) } else { None });
        }
        if !self.is_ready() {
            return Ok(None);
        }
        let start = (self.flight.pose, self.flight.is_spun);
        let is_there = Landing::below(course, start.0, start.1).meets(goal);
        if is_there || self.flight.presses >= MOST_PRESSES {
            self.flight.awaits_kick = false;
            return Ok(if may_lock { self.send_down(course) } else { None });
        }
        let in_time = self.haste(0, 0);
        // A piece that already rests has nothing to lose by trying.
        let haste =
            Haste { rested: 0, on_ground: in_time.on_ground.max(in_time.first_key), ..in_time };
        let haste = if self.flight.rests_since.is_some() { haste } else { in_time };
        if !self.routes.search(course, &haste, start, |landing| landing.meets(goal)) {
            return Err(OutOfReach);
        }
        self.flight.is_sent = false;
        Ok(match self.routes.steps_back().last().ok_or(OutOfReach)? {
            Step::Sink(rows) => {
                self.flight.awaits_kick = false;
                // Where the soft drop locks a resting piece, it must not race with gravity.
                let rows = rows - in_time.rows_by(self.timing.delay());
                if rows > 0 { self.lower(course, rows) } else { None }
            }
            Step::Press(key) => {
                self.flight.awaits_kick = course.press(start.0, key).is_some_and(|it| it.1);
                self.press_or_probe(course, key)
            }
            Step::QuickTurn(key) => {
                let pressed = self.press(key);
                self.awaited.iter_mut().for_each(|press| press.is_half = pressed.is_some());
                pressed
            }
        })
    }

    fn send_down(&mut self, course: &Course) -> Option<Key> {
        if self.now < self.unsure_until {
            return None;
        }
        self.flight.is_sent = true;
        let (room, timing) = (course.room(self.flight.pose), &self.timing);
        // A hard drop that comes after the piece has locked by itself hits the next one.
        let rested = self.flight.rests_since.map_or(0, |since| self.since(since));
        let falling = match self.row_ticks() {
            0 if room > 0 => u32::MAX / 2,
            ticks => (room - 1).max(0) as u32 * ticks / TICKS,
        };
        let is_in_time = rested + timing.delay() + 1 < falling + timing.lock_delay;
        let is_stuck = rested > 2 * self.fingers.fps.max(timing.lock_delay);
        let is_soft =
            self.fingers.drops_softly && rested < self.fingers.fps / 2 && course.controls.soft_drop;
        let drops = is_in_time && !self.flight.lies_dropped && !is_soft || is_stuck;
        if drops && self.movement.has(Key::Drop) && self.awaited.is_none() {
            self.press_or_probe(course, Key::Drop)
        } else {
            self.lower(course, room)
        }
    }

    /// Holds the soft drop for as long as the presses on their way cannot overshoot `rows`.
    fn lower(&mut self, course: &Course, rows: i32) -> Option<Key> {
        let is_far = rows.max(1) as u32 >= self.timing.delay()
            || self.flight.is_sent && self.timing.delay() <= 2;
        let is_time = self.last_down.is_none_or(|at| {
            self.since(at)
                >= if is_far {
                    self.fingers.down
                } else {
                    self.timing.delay().max(self.fingers.down)
                }
        });
        if !is_time || !self.movement.has(Key::Down) {
            return None;
        }
        match self.awaited {
            Some(_) => self.last_down = Some(self.now),
            None => return self.press_or_probe(course, Key::Down),
        }
        Some(Key::Down)
    }

    fn press_or_probe(&mut self, course: &Course, key: Key) -> Option<Key> {
        let is_puzzled = |doubt: &Doubt| {
            doubt.key == key && doubt.failures >= self.excuses(key) && !doubt.is_game_running
        };
        let probe = self.doubt.filter(is_puzzled).and_then(|_| self.probe(course, key));
        self.press(probe.unwrap_or(key))
    }

    fn press(&mut self, key: Key) -> Option<Key> {
        let gap = self.last.filter(|last| last.key == key).map(|last| self.since(last.at));
        if gap.is_some_and(|gap| gap < self.timing.repeat) {
            return None;
        }
        let is_repeat = gap.is_some_and(|gap| gap <= self.timing.repeat) && self.awaited.is_none();
        let press = Press { key, at: self.now, is_repeat, is_half: false };
        if key == Key::Down {
            self.last_down = Some(self.now);
        } else {
            self.last = Some(press);
            // Presses into a paused game do not count.
            self.flight.presses += u32::from(self.doubt.is_none_or(|it| it.is_game_running));
        }
        self.awaited = Some(press);
        Some(key)
    }
}
