//! A sequence of moves that the search follows.

use super::goal::{DEATH, Goal, PATIENCE, WHOLE, part};
use super::pay::ROW;
use super::stand::{Stand, Step};

/// The most moves in a line.
pub const MAX_DEPTH: usize = 12;

/// Moves from the position, and where they lead.
#[derive(Clone, Copy)]
pub struct Line {
    pub stand: Stand,
    pub moves: [Option<Step>; MAX_DEPTH],
    pub depth: usize,
    /// The index of its first move.
    pub root: usize,
    /// The part of the score that later moves keep.
    pub banked: i32,
    /// The share of its worth with which the next move counts.
    pub share: i32,
    /// What the line is worth if it ends here.
    pub score: i32,
}

impl Line {
    /// The line of no moves.
    pub fn new(stand: Stand) -> Self {
        Self { stand, moves: [None; _], depth: 0, root: 0, banked: 0, share: WHOLE, score: 0 }
    }

    /// Its score after a move that is paid `gain` and leads to a stand worth `value`.
    #[inline]
    pub fn score_after(&self, gain: i32, value: i32) -> i32 {
        self.banked + part(gain + part(value, PATIENCE), self.share)
    }

    /// Its score if the next move loses.
    pub fn score_if_lost(&self) -> i32 {
        self.score_after(0, DEATH)
    }

    /// The line with one more move, which does not lose.
    ///
    /// An attack may spoil the plan at any move, so each stand on the way keeps a part in the score.
    pub fn then(&self, goal: &Goal, step: Step, gain: i32, value: i32) -> Self {
        let doubt = goal.weights.doubt * WHOLE / ROW;
        let mut line = *self;
        goal.play(&mut line.stand, step);
        line.moves[self.depth] = Some(step);
        line.depth += 1;
        line.score = self.score_after(gain, value);
        line.banked = self.score_after(gain, part(value, doubt));
        line.share = part(part(self.share, PATIENCE), WHOLE - doubt);
        line
    }
}
