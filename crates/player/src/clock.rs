//! Timing a host's moves and chains.

use crate::steering::timing::Recent;

/// A time is told to the AI once it has been measured this often.
const LEAST_MOVES: usize = 3;
/// Two players in real time do not stay in step for this many moves.
const ALTERNATIONS: u32 = 16;

/// What has been measured of the host's clock, in its own frames.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    moves: Recent<15>,
    steps: Recent<7>,
    /// For how many moves in a row the enemy has made one move too, and never during ours.
    alternations: u32,
}

impl Stopwatch {
    /// Notes a move with a chain of `steps`, after which nothing fell on the field.
    pub fn saw_move(&mut self, frames: u32, steps: u32) {
        match self.move_frames() {
            _ if steps == 0 => self.moves.push(frames),
            Some(plain) => self.steps.push(frames.saturating_sub(plain) / steps),
            None => {}
        }
    }

    pub fn saw_enemy(&mut self, has_alternated: bool) {
        self.alternations = if has_alternated { self.alternations + 1 } else { 0 };
    }

    pub fn move_frames(&self) -> Option<u32> {
        self.moves.median().filter(|_| self.moves.values().len() >= LEAST_MOVES)
    }

    pub fn step_frames(&self) -> Option<u32> {
        self.steps.median()
    }

    pub fn is_in_turns(&self) -> bool {
        self.alternations >= ALTERNATIONS
    }
}
