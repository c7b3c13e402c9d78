//! Trying every move after a line, and judging where each leads.

use tumi_rules::Simd;
use tumi_rules::guideline::Matrix;
use tumi_rules::tetromino::{Move, Placement};

use super::eval::{Block, INPUTS, Situation, Window, situation};
use super::goal::{Goal, PAR};
use super::stand::{Stand, Step};

/// A move that does not lose.
#[derive(Clone, Copy)]
pub struct Child {
    /// The index of what it follows.
    pub parent: u16,
    pub step: Step,
    pub gain: i32,
    /// What the stand after it is worth.
    pub value: i32,
}

/// What all of one piece's moves share if they clear nothing and stay low.
struct Quiet {
    situation: Situation,
    rose: u32,
    /// The garbage rows that rise or still wait.
    garbage: i32,
}

/// One thread's buffers.
pub struct Workspace {
    pub children: Vec<Child>,
    /// How many of the children have their values.
    judged: usize,
    block: Block,
    moves: Vec<Step>,
}

impl Workspace {
    pub fn new(simd: Simd) -> Self {
        Self { children: Vec::new(), judged: 0, block: Block::new(simd), moves: Vec::new() }
    }

    /// Forgets the children, which have all been judged.
    pub fn clear(&mut self) {
        self.children.clear();
        self.judged = 0;
    }

    /// Adds the moves of `stand`, with hold too if it `holds`.
    pub fn expand(&mut self, goal: &Goal, stand: &Stand, parent: usize, holds: bool) {
        let (state, floor) = (&stand.state, stand.floor());
        let mut moves = std::mem::take(&mut self.moves);
        for hold in [false, true] {
            let is_idle = hold && (!holds || state.held == state.queue.get(0));
            let Some(falling) = goal.falling(state, hold).filter(|_| !is_idle) else {
                continue;
            };
            moves.clear();
            falling.for_each_landing(&state.matrix, |placement, spin| {
                if placement.bottom() >= floor {
                    let chosen = Move::new(placement, hold, spin);
                    moves.push(Step::estimated(&goal.rules, &state.matrix, chosen));
                }
            });
            let before = self.children.len();
            self.add(goal, stand, parent, &moves, true);
            if self.children.len() == before {
                self.add(goal, stand, parent, &moves, false);
            }
        }
        self.moves = moves;
    }

    /// Adds those of `moves` that do not lose. Either all of them hold, or none. If it is `picky`,
    /// it leaves out those that clear nothing and roof several columns, which are seldom any good.
    pub fn add(&mut self, goal: &Goal, stand: &Stand, parent: usize, moves: &[Step], picky: bool) {
        let (before, height) = (&stand.state.matrix, stand.state.matrix.stack_height());
        let ceiling = i64::from(goal.ceiling) - 1 - i64::from(stand.state.waiting.rows());
        let is_low = (height as i64) < ceiling;
        let (window, mut quiet) = (Window::new(stand, goal.ceiling), None);
        for &step @ Step { chosen, frames } in moves {
            let built = window.with(chosen.placement);
            if picky && built.is_some() && roofed_columns(before, chosen.placement) > 1 {
                continue;
            }
            let stays_low = is_low && (chosen.placement.top() as i64) < ceiling;
            let gain = if let Some(built) = built.filter(|_| stays_low) {
                let quiet = quiet.get_or_insert_with(|| Quiet::new(goal, *stand, step));
                self.block.push(&built, quiet.rose, &quiet.situation);
                let top = height.max(chosen.placement.top() + 1) as i32;
                goal.time(frames.into())
                    + goal.risk(built.middle_height() + quiet.garbage, top + quiet.garbage)
            } else {
                let mut after = *stand;
                let Some((_, gain)) = goal.play(&mut after, step) else { continue };
                self.push(goal, &after);
                gain.total()
            };
            self.children.push(Child { parent: parent as u16, step, gain, value: 0 });
            if self.block.is_full() {
                self.judge(goal);
            }
        }
    }

    /// Gives the latest children their values.
    pub fn judge(&mut self, goal: &Goal) {
        let outputs = self.block.judge(goal.network, &goal.rules, &goal.terms);
        for (child, &output) in self.children[self.judged..].iter_mut().zip(outputs) {
            child.value = PAR + i32::from(output as i16);
        }
        self.judged = self.children.len();
    }

    /// What the network sees of `stand`. All children must have been judged.
    pub fn inputs(&mut self, goal: &Goal, stand: &Stand) -> [u16; INPUTS] {
        self.push(goal, stand);
        self.block.judge(goal.network, &goal.rules, &goal.terms);
        self.block.first_inputs()
    }

    fn push(&mut self, goal: &Goal, stand: &Stand) {
        self.block.push(&Window::new(stand, goal.ceiling), 0, &situation(&goal.rules, stand));
    }
}

impl Quiet {
    fn new(goal: &Goal, mut stand: Stand, step: Step) -> Self {
        let garbage = stand.state.waiting.rows() as i32;
        let rose = stand.play(&goal.rules, step).map_or(0, |lock| lock.rose);
        Self { situation: situation(&goal.rules, &stand), rose, garbage }
    }
}

/// In how many columns `placement` has an empty cell right under it.
#[inline]
fn roofed_columns(matrix: &Matrix, placement: Placement) -> usize {
    let is_hollow = |&(x, cells): &(usize, u64)| cells >> 1 & !cells & !matrix.columns()[x] != 0;
    placement.columns().filter(is_hollow).count()
}
