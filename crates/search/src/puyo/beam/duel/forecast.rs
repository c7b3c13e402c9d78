//! How the enemy is expected to stand at each move of the search.

use crate::puyo::beam::match_inputs::SIGHT_INPUTS;
use crate::puyo::beam::timing::Timing;

/// The counts of moves for which the answer network is asked about the enemy.
pub const ANSWER_SPANS: [usize; 6] = [1, 3, 6, 10, 15, 20];

/// A chain that makes enough nuisance to end a line of the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attack {
    pub steps: u32,
    /// The points that are left to send after offsetting.
    pub sent: i32,
}

/// The most points that can be fired.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shots {
    /// By any chain.
    pub main: i32,
    /// By one of up to five steps.
    pub side: i32,
    /// By one of up to two.
    pub short: i32,
}

impl Shots {
    /// Takes in a chain.
    pub fn note(&mut self, steps: u32, points: i32) {
        let within = |most| if steps <= most { points } else { 0 };
        *self = self.max(Self { main: points, side: within(5), short: within(2) });
    }

    fn max(self, other: Self) -> Self {
        let Self { main, side, short } = other;
        Self { main: self.main.max(main), side: self.side.max(side), short: self.short.max(short) }
    }
}

/// The enemy before one of its moves.
#[derive(Clone, Copy, Debug)]
pub struct Glimpse {
    /// What a match network sees of its field.
    pub sight: [u16; SIGHT_INPUTS],
    /// The steps and the points of the chain that is nearly ready there.
    pub steps: u32,
    pub power: i32,
    /// The empty visible cells of its fullest death column.
    pub headroom: i32,
    /// Its puyos, without the nuisance.
    pub puyos: i32,
    /// The empty cells that it can reach.
    pub room: i32,
    /// The most points that it is expected to fire within each of [`ANSWER_SPANS`].
    pub answers: [i32; ANSWER_SPANS.len()],
}

impl Glimpse {
    /// The most points that it is expected to fire within so many quarter moves.
    pub fn answer(&self, quarters: u32) -> i32 {
        let spans = ANSWER_SPANS.map(|moves| 4 * moves as i32);
        let quarters = (quarters.min(1 << 16) as i32).clamp(spans[0], spans[spans.len() - 1]);
        let above = spans[1..].partition_point(|&span| span < quarters) + 1;
        let (rise, run) =
            (self.answers[above] - self.answers[above - 1], spans[above] - spans[above - 1]);
        self.answers[above - 1] + rise / run * (quarters - spans[above - 1])
    }
}

/// The enemy's next moves, if it goes on building.
#[derive(Clone, Debug)]
pub struct Forecast {
    /// At least one.
    pub glimpses: Vec<Glimpse>,
    /// What it could fire at each move instead.
    pub shots: Vec<Shots>,
    /// How many of its pairs are known.
    pub pairs: usize,
    /// The points that it owes already.
    pub debt: i32,
    pub all_clear: bool,
    /// The frames until it moves again.
    pub busy_frames: u32,
    pub timing: Timing,
}

impl Forecast {
    /// How many moves the enemy has made when the player makes that of `ply`.
    pub fn moves_by(&self, ply: usize) -> usize {
        let frames = (ply as u32 * self.timing.move_frames).saturating_sub(self.busy_frames);
        ((frames / self.timing.move_frames) as usize).min(self.glimpses.len() - 1)
    }

    /// How it then stands.
    pub fn glimpse_at(&self, ply: usize) -> &Glimpse {
        &self.glimpses[self.moves_by(ply)]
    }

    /// The frames that it is then still busy for.
    pub fn busy_at(&self, ply: usize) -> u32 {
        self.busy_frames.saturating_sub(ply as u32 * self.timing.move_frames)
    }

    /// The moves, in quarters, that it has to answer a chain of `steps` fired at `ply`.
    pub fn quarters_to_answer(&self, ply: usize, steps: u32) -> u32 {
        let frames = (steps * self.timing.step_frames).saturating_sub(self.busy_at(ply));
        4 + self.timing.quarter_moves(frames)
    }

    /// The most that it could fire in the `moves` that follow the player's move at `ply`.
    pub fn shots_within(&self, ply: usize, moves: usize) -> Shots {
        let shots = self.shots.iter().skip(self.moves_by(ply)).take(moves);
        shots.fold(Shots::default(), |most, &shots| most.max(shots))
    }
}
