//! One decision: a beam through the pieces in sight, beside a search for a perfect clear.

use std::collections::HashSet;

use tumi_rules::order::sort_by_key;
use tumi_rules::rng::Rng;
use tumi_rules::vector::MAX_LANES;

use super::children::{Child, Workspace};
use super::goal::Goal;
use super::line::{Line, MAX_DEPTH};
use super::pay::ROW;
use super::perfect::Hunt;
use super::stand::{Stand, Step};
use crate::Stop;

/// About how many moves a line has, for sharing out a node budget.
pub const BRANCHES: u64 = 50;
/// A line that trails the best by more than this is dropped, even if the beam has room.
const HOPELESS: i32 = 10 * ROW;
/// The width of a beam whose lines all start alike. It goes on only to finish the plan.
const SETTLED_WIDTH: usize = 4;
/// The most lines whose children compete at a glance. A thread takes whole groups.
const GROUP: usize = 32;

/// How much a player sees and plans.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The most pieces in sight that it places.
    pub depth: usize,
    pub width: usize,
    /// How many lines go on with each guessed queue.
    pub guess_width: usize,
    /// How many pieces a guessed queue has, and about how many such queues there are.
    pub guess_depth: usize,
    pub guesses: usize,
    /// The most boards that the search for a perfect clear looks at.
    pub perfect: usize,
    /// The most by which it misjudges a first move.
    pub blur: i32,
    pub holds: bool,
}

/// What the search found for each first move.
pub struct Findings {
    /// The best of its longest lines, unless it loses at once.
    pub lines: Vec<Option<Line>>,
    /// Its score before any further move was tried.
    pub first_looks: Vec<i32>,
    /// How many boards were judged.
    pub nodes: u64,
}

impl Findings {
    /// The best of the longest lines, and of equals the first.
    pub fn best(&self) -> Option<&Line> {
        self.lines.iter().flatten().rev().max_by_key(|line| (line.depth, line.score))
    }
}

/// What stays the same throughout a search.
pub struct Search<'a> {
    pub goal: &'a Goal<'a>,
    pub sight: Sight,
    pub node_budget: u64,
    pub stop: &'a Stop,
}

impl Search<'_> {
    /// Searches the `first_moves` of `stand`, in which those with hold come last. When it is
    /// stopped, it answers from the last depth that it finished, which is at least one move.
    pub fn run(&self, spaces: &mut [Workspace], stand: &Stand, first_moves: &[Step]) -> Findings {
        let mut beam = self.start(&mut spaces[0], stand, first_moves);
        let mut found = Findings {
            lines: vec![None; first_moves.len()],
            first_looks: vec![i32::MIN; first_moves.len()],
            nodes: beam.len() as u64,
        };
        for line in &beam {
            (found.lines[line.root], found.first_looks[line.root]) = (Some(*line), line.score);
        }
        sort_by_key(&mut beam, |line| -line.score);
        let perfect = self.perfect_line(&mut spaces[0], stand, first_moves, &mut found);
        if let Some(beam) = self.deepen(spaces, stand, beam, perfect, &mut found) {
            self.guess(spaces, beam, &mut found);
        }
        // The beam does not reach a perfect clear that takes every piece in sight.
        let deepest = found.best().map_or(0, |line| line.depth);
        if let Some(line) = perfect.filter(|line| line.depth >= deepest) {
            found.offer(Line { depth: deepest, ..line });
        }
        found
    }

    /// Takes `beam` through the pieces in sight. Gives its last lines, if guesses should follow.
    fn deepen(
        &self,
        spaces: &mut [Workspace],
        Stand { state, .. }: &Stand,
        mut beam: Vec<Line>,
        perfect: Option<Line>,
        found: &mut Findings,
    ) -> Option<Vec<Line>> {
        // An empty hold box takes a piece out of the queue for good.
        let is_box_empty = self.goal.rules.hold && self.sight.holds && state.held.is_none();
        let in_sight = state.queue.len() - usize::from(is_box_empty && state.queue.len() > 1);
        let depth = in_sight.min(self.sight.depth).min(MAX_DEPTH - 1);
        let guesses = depth == in_sight && self.sight.guess_width > 0;
        for done in 1..depth {
            let steps_left = (depth - done + usize::from(guesses)) as u64;
            self.narrow(&mut beam, self.sight.width, found, steps_left * BRANCHES);
            let width = if done + 1 == depth { self.sight.guess_width } else { self.sight.width };
            let children = self.expand(spaces, &beam, width, found)?;
            if children.is_empty() {
                beam.iter().for_each(|line| found.lose(line));
                return None;
            }
            beam = self.choose(&beam, children, width, Some(found));
            if let Some(line) = perfect.filter(|line| line.depth == done + 1) {
                found.offer(line);
                beam.insert(beam.partition_point(|other| other.score >= line.score), line);
            }
        }
        guesses.then_some(beam)
    }

    /// The line of the quickest perfect clear, if there is one in sight.
    fn perfect_line(
        &self,
        space: &mut Workspace,
        stand: &Stand,
        first_moves: &[Step],
        found: &mut Findings,
    ) -> Option<Line> {
        let (Sight { holds, depth, perfect, .. }, goal) = (self.sight, self.goal);
        // A board costs about as much here as judging ten, and this may take a quarter of a budget.
        let boards = (self.node_budget / 40).min(perfect as u64);
        let mut hunt = Hunt { rules: &goal.rules, holds, boards, stop: self.stop };
        let steps = (boards > 0).then(|| hunt.run(&stand.state, first_moves, depth));
        found.nodes += 10 * (boards - hunt.boards);
        let steps = steps.flatten()?;
        let root = first_moves.iter().position(|it| it.chosen == steps[0].chosen)?;
        steps[1..].iter().try_fold(found.lines[root]?, |line, &step| {
            space.clear();
            space.add(goal, &line.stand, 0, &[step], false);
            space.judge(goal);
            let child = space.children.first()?;
            Some(line.then(goal, step, child.gain, child.value))
        })
    }

    fn start(&self, space: &mut Workspace, stand: &Stand, first_moves: &[Step]) -> Vec<Line> {
        space.clear();
        for moves in first_moves.chunk_by(|one, other| one.chosen.hold == other.chosen.hold) {
            space.add(self.goal, stand, 0, moves, false);
        }
        space.judge(self.goal);
        let (empty, key, blur) = (Line::new(*stand), stand.key(), self.sight.blur);
        let mut roots = first_moves.iter().enumerate();
        let line = |child: &Child| {
            let root =
                roots.find(|(_, it)| it.chosen == child.step.chosen).map_or(0, |(root, _)| root);
            let mut rng = Rng::stream(key, child.step.chosen.placement.code().into());
            let gain = child.gain + rng.below(2 * blur as usize + 1) as i32 - blur;
            Line { root, ..empty.then(self.goal, child.step, gain, child.value) }
        };
        space.children.iter().map(line).collect()
    }

    /// Cuts `beam`, whose best lines come first, to those that are worth their `cost` in nodes.
    pub fn narrow(&self, beam: &mut Vec<Line>, width: usize, found: &Findings, cost: u64) {
        let left = self.node_budget.saturating_sub(found.nodes);
        let affordable = (left / cost).max(u64::from(left >= 2 * BRANCHES));
        beam.truncate(affordable.min(width as u64) as usize);
        let Some(&Line { score, .. }) = beam.first() else { return };
        beam.retain(|line| line.score >= score - HOPELESS);
        if found.is_settled(beam) {
            beam.truncate(SETTLED_WIDTH);
        }
    }

    /// Those children of `beam` that may be among the best `width`, and one of each line that has
    /// any. It gives nothing if there is nothing to do, or the search is stopped.
    pub fn expand<'s>(
        &self,
        spaces: &'s mut [Workspace],
        beam: &[Line],
        width: usize,
        found: &mut Findings,
    ) -> Option<&'s [Child]> {
        let groups = beam.len().div_ceil(GROUP).max(1);
        let share = groups.div_ceil(spaces.len());
        let wanted = width.max(beam.len()).div_ceil(groups);
        // A vector costs the same however full it is.
        let most = (wanted * self.goal.shortlist()).next_multiple_of(MAX_LANES);
        let work = |index: usize, space: &mut Workspace| {
            space.clear();
            (0..groups).skip(index * share).take(share).try_fold(0, |nodes, group| {
                // Lines are dealt in turn, so that each group has its part of the best.
                for (parent, line) in beam.iter().enumerate().skip(group).step_by(groups) {
                    space.expand(self.goal, &line.stand, parent, self.sight.holds);
                    (!self.stop.is_set()).then_some(())?;
                }
                Some(nodes + space.judge_best(self.goal, beam, most) as u64)
            })
        };
        let (first, others) = spaces[..groups.div_ceil(share)].split_first_mut()?;
        let mut counts = vec![None; others.len()];
        // Alone, it leaves the thread library be, which would keep a block for the host's thread.
        let mut nodes = if others.is_empty() {
            work(0, first)
        } else {
            std::thread::scope(|scope| {
                for ((index, space), count) in (1..).zip(&mut *others).zip(&mut counts) {
                    let work = move || *count = work(index, space);
                    _ = std::thread::Builder::new().spawn_scoped(scope, work);
                }
                work(0, first)
            })
        }?;
        for ((index, space), count) in (1..).zip(others).zip(counts) {
            // There is work left only after a stop, or if the system refused a thread.
            nodes += count.or_else(|| work(index, space))?;
            first.children.extend(&space.children);
        }
        found.nodes += nodes;
        (!beam.is_empty()).then_some(&first.children)
    }

    /// Gives the `width` best children that differ, best first. `found` gets each first move's best.
    pub fn choose(
        &self,
        beam: &[Line],
        children: &[Child],
        width: usize,
        found: Option<&mut Findings>,
    ) -> Vec<Line> {
        let line_of = |key: u64| {
            let Child { parent, step, gain, value } = children[key as u32 as usize];
            beam[usize::from(parent)].then(self.goal, step, gain, value)
        };
        let roots = beam.iter().map(|line| line.root + 1).max().unwrap_or(0);
        let mut best_keys = vec![u64::MAX; roots];
        let key = |(index, child): (usize, &Child)| {
            let (root, key) = (beam[usize::from(child.parent)].root, child.rank(beam, index));
            best_keys[root] = best_keys[root].min(key);
            key
        };
        let mut keys: Vec<u64> = children.iter().enumerate().map(key).collect();
        for (line, key) in found.into_iter().flat_map(|it| &mut it.lines).zip(best_keys) {
            *line = (key < u64::MAX).then(|| line_of(key)).or(*line);
        }

        let (mut next, mut seen) = (Vec::with_capacity(width), HashSet::with_capacity(width));
        let mut rest = &mut keys[..];
        while next.len() < width && !rest.is_empty() {
            let count = rest.len().min(2 * width);
            rest.select_nth_unstable(count - 1);
            let best;
            (best, rest) = rest.split_at_mut(count);
            best.sort_unstable();
            let lines = best.iter().map(|&key| line_of(key));
            let room = width - next.len();
            next.extend(lines.filter(|line| seen.insert(line.stand.key())).take(room));
        }
        next
    }
}

impl Findings {
    /// Whether `beam` has chosen among the first moves. A host that offers only one wants its score.
    pub fn is_settled(&self, beam: &[Line]) -> bool {
        self.lines.len() > 1 && beam.iter().all(|line| line.root == beam[0].root)
    }

    /// Keeps `line` if it is the best of its first move.
    pub fn offer(&mut self, line: Line) {
        let kept = &mut self.lines[line.root];
        if kept.is_none_or(|kept| (line.depth, line.score) > (kept.depth, kept.score)) {
            *kept = Some(line);
        }
    }

    /// Notes that every move after `line` loses.
    fn lose(&mut self, line: &Line) {
        self.offer(Line { depth: line.depth + 1, score: line.score_if_lost(), ..*line });
    }
}
