//! A beam over the pieces in sight, then an average over the seven that may follow.

use std::cell::Cell;
use std::cmp::Reverse;

use tumi_rules::order::sort_by_key;
use tumi_rules::rng::Rng;
use tumi_rules::tetromino::{Board, Piece, Placement, Pose};

use super::features::{self, Feature, WEIGHTS, Weights};
use crate::tetromino::{Candidate, Position};

/// The most previews that a search uses.
pub(super) const MAX_PREVIEWS: usize = 11;

/// What an unseen piece costs if it cannot spawn.
const LOSS: i64 = -100_000;

/// How far a search looks, and what it values.
#[derive(Clone, Debug)]
pub(super) struct Search {
    pub weights: Weights,
    pub previews: usize,
    pub width: usize,
    pub guesses: usize,
    pub guess_width: usize,
    pub margin: usize,
    pub blur: usize,
    pub hold: bool,
}

/// The best continuation found for one candidate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    /// How far it got: 0 if it loses at once, 1 if it loses to the pending garbage, and one more
    /// for each piece followed, seen or not. Only lines of equal depth have comparable values.
    pub depth: usize,
    pub value: i64,
    /// The candidate's own misjudgement, which `value` includes.
    pub blur: i64,
    root: usize,
    board: Board,
    /// The piece that hold can swap in.
    spare: Option<Piece>,
    /// The worth of the moves, apart from the board that they leave.
    earned: i64,
    /// Only the first `length` are real.
    moves: [(Placement, u8); MAX_PREVIEWS + 1],
    length: usize,
}

/// A way to go on from a line, not yet played out.
#[derive(Clone, Copy)]
struct Step {
    value: i64,
    parent: usize,
    placement: Placement,
    spare: Option<Piece>,
}

/// What ends a search early: the caller's stop, or the position's node budget.
struct Limits<'a> {
    should_stop: &'a dyn Fn() -> bool,
    nodes_left: Cell<u64>,
}

impl Limits<'_> {
    fn are_reached(&self) -> bool {
        self.nodes_left.get() == 0 || (self.should_stop)()
    }

    fn spend(&self, nodes: usize) {
        self.nodes_left.set(self.nodes_left.get().saturating_sub(nodes as u64));
    }
}

impl Line {
    /// Whether the game goes on after the candidate and the pending garbage.
    pub fn lives(&self) -> bool {
        self.depth > 1
    }

    /// Each placement with the rows that it clears, starting with the candidate's.
    pub fn moves(&self) -> &[(Placement, u8)] {
        &self.moves[..self.length]
    }

    /// How much there is of each feature along the line and at its end.
    pub fn counts(&self) -> [i64; WEIGHTS.len()] {
        let mut counts = [0; WEIGHTS.len()];
        let mut count = |feature, units| counts[feature as usize] += i64::from(units);
        for &(placement, cleared) in self.moves() {
            measure_move(placement, cleared.into(), &mut count);
        }
        measure_rest(&self.board, self.spare, &mut count);
        counts
    }

    fn keep_if_better(&mut self, other: &Self) {
        if (other.depth, other.value) > (self.depth, self.value) {
            *self = *other;
        }
    }
}

impl Search {
    /// The best line of each candidate. A stop, or a spent budget, leaves the lines of the last
    /// finished depth.
    pub fn run(
        &self,
        position: &Position,
        candidates: &[Candidate],
        should_stop: &dyn Fn() -> bool,
    ) -> Vec<Line> {
        let nodes_left = Cell::new(position.node_budget.unwrap_or(u64::MAX));
        let limits = Limits { should_stop, nodes_left };
        limits.spend(candidates.len());
        let seen = &position.queue[..position.queue.len().min(self.previews + 1)];
        let upcoming = &seen[seen.len().min(1 + usize::from(self.fills_hold(position)))..];
        let start = |(root, &candidate)| self.start(position, root, candidate);
        let mut best: Vec<_> = candidates.iter().enumerate().map(start).collect();
        let mut beam: Vec<_> = best.iter().filter(|line| line.lives()).copied().collect();
        sort_by_key(&mut beam, |line| Reverse(line.value));
        beam.truncate(self.width);

        for (index, &piece) in upcoming.iter().enumerate() {
            let next = upcoming.get(index + 1).copied();
            let mut steps = Vec::with_capacity(beam.len() * 4 * Board::MAX_WIDTH);
            for (parent, line) in beam.iter().enumerate() {
                if limits.are_reached() {
                    return best;
                }
                let before = steps.len();
                self.for_each_step(line, parent, piece, next, |step| steps.push(step));
                limits.spend(steps.len() - before);
            }
            for siblings in steps.chunk_by(|a, b| a.parent == b.parent) {
                if let Some(step) = siblings.iter().max_by_key(|step| step.value) {
                    let line = self.advance(&beam[step.parent], step);
                    best[line.root].keep_if_better(&line);
                }
            }
            beam = match next {
                Some(_) => self.select(&beam, steps, self.width, self.width),
                None if self.guesses == 0 => return best,
                // Guesses are spent on telling candidates apart, so no one may have them all.
                None => self.select(&beam, steps, self.guess_width, self.guess_width.div_ceil(4)),
            };
        }

        for round in 0..self.guesses {
            beam.truncate((self.guess_width >> (2 * round)).max(2));
            let floor =
                beam.first().map_or(0, |leader| leader.value - (self.margin >> round) as i64);
            beam.retain(|line| line.value >= floor);
            for line in &mut beam {
                if limits.are_reached() {
                    return best;
                }
                line.value = self.expect(line, round + 1, &limits);
                line.depth += 1;
            }
            beam.iter().for_each(|line| best[line.root].keep_if_better(line));
            sort_by_key(&mut beam, |line| Reverse(line.value));
        }
        best
    }

    /// An empty hold offers the same choices as one that already has the next piece in it, so the
    /// search puts it there and every line of one depth stands at the same place in the queue.
    fn fills_hold(&self, position: &Position) -> bool {
        self.hold && position.hold.is_some_and(|hold| hold.piece.is_none())
    }

    fn start(&self, position: &Position, root: usize, candidate: Candidate) -> Line {
        let (board, cleared) = position.after(candidate);
        let (garbage, lives) = position.garbage_after(candidate);
        // Garbage of unknown shape is no use and no harm, except that it brings the ceiling nearer.
        let board = position.below_ceiling(&board, garbage);
        let spare = match position.hold.filter(|_| self.hold) {
            None => None,
            Some(_) if candidate.hold => position.queue.first().copied(),
            Some(hold) => {
                hold.piece.or(position.queue.get(1).filter(|_| self.previews > 0).copied())
            }
        };
        let blur = self.misjudge(&board);
        let earned = blur + self.move_worth(candidate.placement, cleared);
        Line {
            depth: if position.is_fatal(candidate) { 0 } else { 1 + usize::from(lives) },
            value: earned + self.rest_worth(&board, spare),
            blur,
            root,
            board,
            spare,
            earned,
            moves: [(candidate.placement, cleared as u8); MAX_PREVIEWS + 1],
            length: 1,
        }
    }

    /// An error of up to `blur` either way that depends on the board alone.
    fn misjudge(&self, board: &Board) -> i64 {
        if self.blur == 0 {
            return 0;
        }
        let seed =
            board.columns().iter().fold(0, |seed, &column| Rng::new(seed ^ column).next_u64());
        Rng::new(seed).below(2 * self.blur + 1) as i64 - self.blur as i64
    }

    /// Visits each placement of `piece`, or of the spare piece, that lets `next` spawn.
    fn for_each_step(
        &self,
        line: &Line,
        parent: usize,
        piece: Piece,
        next: Option<Piece>,
        mut visit: impl FnMut(Step),
    ) {
        let swap = line.spare.filter(|&spare| spare != piece).map(|spare| (spare, Some(piece)));
        for (played, spare) in [(piece, line.spare)].into_iter().chain(swap) {
            let Some(pose) = Pose::spawn(&line.board, played) else { return };
            pose.for_each_placement(&line.board, |placement| {
                let mut board = line.board;
                let cleared = board.lock(placement);
                if next.is_none_or(|next| can_spawn(&board, next)) {
                    let worth =
                        self.move_worth(placement, cleared) + self.rest_worth(&board, spare);
                    visit(Step { value: line.earned + worth, parent, placement, spare });
                }
            });
        }
    }

    fn advance(&self, line: &Line, step: &Step) -> Line {
        let mut line =
            Line { depth: line.depth + 1, value: step.value, spare: step.spare, ..*line };
        let cleared = line.board.lock(step.placement);
        line.earned += self.move_worth(step.placement, cleared);
        if let Some(slot) = line.moves.get_mut(line.length) {
            *slot = (step.placement, cleared as u8);
            line.length += 1;
        }
        line
    }

    /// The best `width` distinct results of `steps`, at most `share` of them from one candidate.
    fn select(&self, beam: &[Line], mut steps: Vec<Step>, width: usize, share: usize) -> Vec<Line> {
        steps.sort_unstable_by_key(|step| (Reverse(step.value), step.parent, step.placement));
        let mut kept: Vec<Line> = Vec::with_capacity(width);
        let mut taken = vec![0; beam.iter().map(|line| line.root + 1).max().unwrap_or(0)];
        for step in &steps {
            let parent = &beam[step.parent];
            if taken[parent.root] == share {
                continue;
            }
            let line = self.advance(parent, step);
            let mut equals = kept.iter().rev().take_while(|other| other.value == line.value);
            if !equals.any(|other| other.board == line.board && other.spare == line.spare) {
                taken[line.root] += 1;
                kept.push(line);
            }
            if kept.len() == width {
                break;
            }
        }
        kept
    }

    /// The mean value of `line` after `pieces` more that are not yet known, each placed at its best.
    fn expect(&self, line: &Line, pieces: usize, limits: &Limits) -> i64 {
        let after = |piece| {
            let mut best: Option<Step> = None;
            self.for_each_step(line, 0, piece, None, |step| {
                limits.spend(1);
                if best.is_none_or(|best| step.value > best.value) {
                    best = Some(step);
                }
            });
            match best {
                None => line.earned + self.rest_worth(&line.board, None) + LOSS,
                Some(step) if pieces == 1 => step.value,
                Some(step) => self.expect(&self.advance(line, &step), pieces - 1, limits),
            }
        };
        Piece::ALL.into_iter().map(after).sum::<i64>() / Piece::ALL.len() as i64
    }

    #[inline]
    fn move_worth(&self, placement: Placement, cleared: u32) -> i64 {
        let mut worth = 0;
        measure_move(placement, cleared, &mut |feature, units| worth += self.worth(feature, units));
        worth
    }

    fn rest_worth(&self, board: &Board, spare: Option<Piece>) -> i64 {
        let mut worth = 0;
        measure_rest(board, spare, &mut |feature, units| worth += self.worth(feature, units));
        worth
    }

    #[inline(always)]
    fn worth(&self, feature: Feature, units: i32) -> i64 {
        i64::from(self.weights[feature as usize]) * i64::from(units)
    }
}

fn can_spawn(board: &Board, piece: Piece) -> bool {
    Pose::spawn(board, piece).is_some()
}

#[inline(always)]
fn measure_move(placement: Placement, cleared: u32, count: &mut impl FnMut(Feature, i32)) {
    count(Feature::Landing, placement.bottom() as i32);
    match cleared {
        0 => {}
        1 => count(Feature::Single, 1),
        2 => count(Feature::Double, 1),
        3 => count(Feature::Triple, 1),
        _ => count(Feature::Quad, 1),
    }
}

#[inline(always)]
fn measure_rest(board: &Board, spare: Option<Piece>, count: &mut impl FnMut(Feature, i32)) {
    count(Feature::HeldI, i32::from(spare == Some(Piece::I)));
    features::measure(board, count);
}
