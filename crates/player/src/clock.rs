//! Timing a host's moves and chains, and telling real time from turns.

use std::mem::replace;

use tumi_rules::puyo::{Clock, Field, Rules};

use crate::steering::timing::Recent;

/// A time is told to the AI once it has been measured this often.
const LEAST_MOVES: usize = 3;
/// Two players in real time do not stay in step for this many moves.
const ALTERNATIONS: i32 = 16;
/// What one move out of step outweighs. It takes two to show real time, as one may be misread.
const MISSTEP: i32 = 4;

/// A chain of the enemy's, as it last showed.
#[derive(Clone, Copy, Debug)]
struct Running {
    result: Field,
    steps_left: u32,
    /// When it came to that, unless this is its start, which hosts show at different moments.
    since: Option<u64>,
}

/// What has been measured of the host's clock, in its own frames.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    moves: Recent<15>,
    steps: Recent<7>,
    /// It rises with each move that is out of step with the enemy's, and falls with each in step.
    real_time: i32,
    enemy: Option<Field>,
    enemy_changed: u64,
    /// Whether the host has shown the enemy move between two pieces of ours.
    is_always_shown: bool,
    enemy_chain: Option<Running>,
    /// The time from the enemy's last plain move to our next piece.
    lag: u64,
    /// The enemy's coloured puyos when our last piece appeared, unless it moved while that fell.
    enemy_puyos: Option<usize>,
}

impl Stopwatch {
    /// Notes a move with a chain of `steps`, after which nothing fell on the field.
    pub fn saw_move(&mut self, frames: u32, steps: u32) {
        match self.move_frames() {
            _ if steps == 0 => self.moves.push(frames),
            // A longer chain times a step better, so it counts more often.
            Some(plain) => (0..steps.min(3))
                .for_each(|_| self.steps.push(frames.saturating_sub(plain) / steps)),
            None => {}
        }
    }

    /// Notes the enemy's field as a piece of ours appears.
    ///
    /// In turns the enemy has made one move since our last, and always the same time ago.
    pub fn saw_enemy_at_spawn(&mut self, field: &Field, rules: &Rules, now: u64) {
        let was_watched = self.enemy.is_some();
        self.saw_enemy(field, rules, now, self.is_always_shown);
        let (puyos, lag) = (field.colored_count(), now - self.enemy_changed);
        let evidence = match self.enemy_puyos.replace(puyos) {
            _ if !was_watched || field.is_empty() => 0,
            _ if self.enemy_chain.is_some() => 2 * MISSTEP - self.real_time.min(0),
            Some(was) if puyos < was => 0,
            Some(was) if puyos == was + 2 && replace(&mut self.lag, lag) == lag => -1,
            Some(was) if puyos == was + 2 => MISSTEP / 2,
            _ => MISSTEP,
        };
        self.real_time = (self.real_time + evidence).clamp(-2 * ALTERNATIONS, 2 * ALTERNATIONS);
    }

    /// Notes the enemy's field in any other frame, in which a piece of ours `is_falling` or not.
    pub fn saw_enemy_later(&mut self, field: &Field, rules: &Rules, now: u64, is_falling: bool) {
        self.enemy_puyos.take_if(|was| is_falling && *was != field.colored_count());
        self.is_always_shown |= !is_falling && self.enemy.is_some_and(|it| it != *field);
        self.saw_enemy(field, rules, now, true);
    }

    /// Times the steps of the enemy's chain, by when its field has one less to go. A host need
    /// not show the enemy between two pieces, so not every change `is_fresh`.
    fn saw_enemy(&mut self, field: &Field, rules: &Rules, now: u64, is_fresh: bool) {
        if self.enemy.replace(*field) == Some(*field) {
            return;
        }
        self.enemy_changed = now;
        let (chain, now) = (rules.resolve(field), is_fresh.then_some(now));
        let (result, steps_left) = (chain.field, chain.steps);
        self.enemy_chain = match self.enemy_chain {
            Some(last) if last.result == result && last.steps_left == steps_left => Some(last),
            Some(last) if last.result == result && last.steps_left == steps_left + 1 => {
                if let Some((since, now)) = last.since.zip(now) {
                    self.steps.push((now - since).min(1 << 20) as u32);
                }
                Some(Running { result, steps_left, since: now })
            }
            // Some hosts take puyos off the field while they fall.
            Some(last) if steps_left == 0 && is_fresh => Some(last),
            _ => Some(Running { result, steps_left, since: None }),
        }
        .filter(|it| it.steps_left > 0);
    }

    pub fn move_frames(&self) -> Option<u32> {
        self.moves.median().filter(|_| self.moves.values().len() >= LEAST_MOVES)
    }

    pub fn step_frames(&self) -> Option<u32> {
        self.steps.median()
    }

    /// The clock, as far as it has shown. A player who is alone has no turns to wait for.
    pub fn clock(&self) -> Clock {
        match self.real_time {
            evidence if evidence <= -ALTERNATIONS => Clock::Turns,
            evidence if evidence > MISSTEP || self.enemy.is_none() => Clock::Frames,
            _ => Clock::Unknown,
        }
    }
}
