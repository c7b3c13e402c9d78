//! Trying every move after some lines, and judging where each leads.

use tumi_rules::Simd;
use tumi_rules::tetromino::Move;

use super::eval::{BLOCK, Block, Board, Ground, INPUTS, Look, Scene, Stamp, Supply, Window};
use super::goal::{Goal, PAR};
use super::line::Line;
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

impl Child {
    /// A number that is lower for a better score after `beam`, and then for a lower `index`. Its
    /// lowest 32 bits are that index.
    #[inline]
    pub fn rank(&self, beam: &[Line], index: usize) -> u64 {
        let score = beam[usize::from(self.parent)].score_after(self.gain, self.value);
        u64::from(i32::MAX.abs_diff(score)) << 32 | index as u64
    }
}

/// The inputs of a stand, and a network's output for them.
pub type View = ([u16; INPUTS], f32);

/// One thread's buffers.
pub struct Workspace {
    pub children: Vec<Child>,
    /// The boards of the last children, which have yet to be judged.
    boards: Vec<Board>,
    scenes: Vec<Scene>,
    block: Block,
    moves: Vec<Step>,
    ranks: Vec<u64>,
}

impl Workspace {
    pub fn new(simd: Simd) -> Self {
        let (children, boards, scenes, moves, ranks) = Default::default();
        Self { children, boards, scenes, block: Block::new(simd), moves, ranks }
    }

    /// Forgets the children.
    pub fn clear(&mut self) {
        self.children.clear();
        self.boards.clear();
        self.scenes.clear();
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
    /// it leaves out the [clumsy](Ground::is_clumsy) ones that clear nothing.
    pub fn add(&mut self, goal: &Goal, stand: &Stand, parent: usize, moves: &[Step], picky: bool) {
        let (rules, height) = (&goal.rules, stand.state.matrix.stack_height());
        let garbage = stand.state.waiting.rows() as i32;
        let ceiling = i32::from(goal.ceiling) - 1 - garbage;
        let window = Window::new(stand, goal.ceiling);
        let (ground, mut quiet, mut supply) = (Ground::new(&window), None, None);
        let mut scene = |window: &Window, lift, after: &Stand| {
            let supply = supply.get_or_insert_with(|| Supply::new(rules, &after.state));
            self.scenes.push(Scene::new(window, lift, &supply.situation(rules, after)));
            self.scenes.len() as u32 - 1
        };
        for &step @ Step { chosen, frames } in moves {
            let stamp = ground.stamp(chosen.placement);
            if picky && stamp.is_some_and(|stamp| ground.is_clumsy(stamp, goal.all_spin())) {
                continue;
            }
            let stays_low = (height.max(chosen.placement.top()) as i32) < ceiling;
            let (board, gain) = if let Some(stamp) = stamp.filter(|_| stays_low) {
                // Moves that clear nothing and stay low differ only in their cells.
                let scene = *quiet.get_or_insert_with(|| {
                    let mut after = *stand;
                    let rose = after.play(rules, step).map_or(0, |lock| lock.rose);
                    scene(&window, rose, &after)
                });
                let top = height.max(chosen.placement.top() + 1) as i32;
                let risk = goal.risk(ground.middle_height(stamp) + garbage, top + garbage);
                (Board { scene, stamp }, goal.time(frames.into()) + risk)
            } else {
                let mut after = *stand;
                let Some((_, gain)) = goal.play(&mut after, step) else { continue };
                let scene = scene(&Window::new(&after, goal.ceiling), 0, &after);
                (Board { scene, stamp: Stamp::default() }, gain.total())
            };
            self.boards.push(board);
            self.children.push(Child { parent: parent as u16, step, gain, value: 0 });
        }
    }

    /// Gives the latest children their values.
    pub fn judge(&mut self, goal: &Goal) {
        self.value(goal.look());
        self.scenes.clear();
        self.boards.clear();
    }

    /// Like [`judge`](Self::judge) for children of `beam`, but drops all but the `most` that are
    /// best at a glance. Each parent keeps one. It says how many it looked at.
    pub fn judge_best(&mut self, goal: &Goal, beam: &[Line], most: usize) -> usize {
        let (count, first) = (self.boards.len(), self.children.len() - self.boards.len());
        if let Some(glance) = goal.glance().filter(|_| count > most) {
            self.value(glance);
            let Self { children, boards, ranks, .. } = self;
            ranks.clear();
            for siblings in children[first..].chunk_by(|one, other| one.parent == other.parent) {
                let start = ranks.len();
                ranks.extend((start..).zip(siblings).map(|(at, child)| child.rank(beam, at)));
                let best = ranks[start..].iter().copied().min().unwrap_or(0) as u32;
                ranks[best as usize] = best.into();
            }
            ranks.select_nth_unstable(most);
            ranks[..most].sort_unstable_by_key(|&rank| rank as u32);
            for (to, from) in ranks[..most].iter().map(|&rank| rank as u32 as usize).enumerate() {
                (children[first + to], boards[to]) = (children[first + from], boards[from]);
            }
            children.truncate(first + most);
            boards.truncate(most);
        }
        self.judge(goal);
        count
    }

    fn value(&mut self, look: Look) {
        let first = self.children.len() - self.boards.len();
        let blocks = self.children[first..].chunks_mut(BLOCK).zip(self.boards.chunks(BLOCK));
        for (children, boards) in blocks {
            let outputs = self.block.judge(look, &self.scenes, boards);
            for (child, &output) in children.iter_mut().zip(outputs) {
                child.value = PAR + i32::from(output as i16);
            }
        }
    }

    /// What the network of `look` sees of each of `stands`, and what it says of that.
    pub fn views(&mut self, look: Look, ceiling: u8, stands: &[Stand]) -> Vec<View> {
        let scene = |stand: &Stand| {
            let situation = Supply::new(look.rules, &stand.state).situation(look.rules, stand);
            Scene::new(&Window::new(stand, ceiling), 0, &situation)
        };
        let scenes: Vec<_> = stands.iter().map(scene).collect();
        let board = |scene| Board { scene, stamp: Stamp::default() };
        let boards: Vec<_> = (0..stands.len() as u32).map(board).collect();
        let mut views = Vec::with_capacity(stands.len());
        for boards in boards.chunks(BLOCK) {
            let outputs = self.block.judge(look, &scenes, boards).to_vec();
            let view = |(at, output)| (self.block.inputs(at), f32::from(output as i16) / 1024.0);
            views.extend(outputs.into_iter().enumerate().map(view));
        }
        views
    }
}
