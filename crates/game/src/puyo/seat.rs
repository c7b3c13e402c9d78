//! One player's field, nuisance account and place in its turn.

use tumi_rules::puyo::{ChainStep, Field, Ledger, Queue};
use tumi_rules::rng::Rng;
use tumi_search::puyo::{Enemy, RunningChain};

use crate::summary::SeatSummary;

/// What happens to a player next. Within one frame, the phases happen in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    /// The pair comes to rest.
    Land,
    /// A chain step is scored, and offsets.
    Pop,
    /// What is left of this step's nuisance reaches the enemy.
    Send(u32),
    /// The puyos above a popped step fall.
    Fall,
    /// The chain ends, and what it sent is committed.
    Commit,
    /// Committed nuisance falls.
    Drop,
    /// The next pair is due.
    Spawn,
    /// The player gets control of it.
    Control,
    /// The player is to move. This phase lasts until it does.
    Decide,
    /// In a game of turns, the other player has its turn. This phase lasts until that ends.
    Wait,
}

#[derive(Clone, Debug)]
pub(super) struct Seat {
    /// The field as the enemy sees it.
    pub field: Field,
    pub ledger: Ledger,
    pub phase: Phase,
    /// The frame of `phase`.
    pub due: u32,
    /// The chain of the pair last placed.
    pub chain: Vec<ChainStep>,
    /// How many of its steps have been scored.
    pub scored: usize,
    /// The frame at which it ends.
    pub chain_end: u32,
    /// The field with that pair landed and nothing popped.
    pub landed: Field,
    /// The least frames from getting control of a pair until it comes to rest.
    pub least_placing: u32,
    pub nuisance_columns: Rng,
    pub summary: SeatSummary,
}

impl Seat {
    pub fn new(seed: u64, seat: u64, first_frame: u32) -> Self {
        Self {
            field: Field::EMPTY,
            ledger: Ledger::default(),
            phase: Phase::Control,
            due: first_frame,
            chain: Vec::new(),
            scored: 0,
            chain_end: 0,
            landed: Field::EMPTY,
            least_placing: 0,
            nuisance_columns: Rng::stream(seed, seat),
            summary: SeatSummary::default(),
        }
    }

    pub fn schedule(&mut self, phase: Phase, frames_from_now: u32) {
        self.phase = phase;
        self.due = self.due.saturating_add(frames_from_now);
    }

    /// The points of the steps that have been scored.
    pub fn chain_score(&self) -> u32 {
        self.chain[..self.scored].iter().map(|step| step.score).sum()
    }

    /// What the other player sees of this one at frame `now`.
    pub fn as_enemy(&self, now: u32, queue: &Queue, visible: usize) -> Enemy {
        let placed = self.summary.moves as usize;
        let mut enemy = Enemy::default();
        enemy.field = self.field;
        enemy.state.standing = self.ledger;
        enemy.state.queue = match self.phase {
            // Its move stays hidden until the pair lands.
            Phase::Land => queue.pairs(placed - 1, visible),
            Phase::Decide | Phase::Wait => queue.pairs(placed, visible),
            // Between two pairs only the previews show.
            _ => queue.pairs(placed, visible - 1),
        };
        if matches!(self.phase, Phase::Pop | Phase::Fall | Phase::Commit) {
            let mut chain = RunningChain::default();
            chain.steps_scored = Some(self.scored as u32);
            chain.frames_left = Some(self.chain_end.saturating_sub(now));
            enemy.state.chain = Some(chain);
        }
        enemy
    }
}
