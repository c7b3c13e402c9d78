//! An exact search for a perfect clear, which tries the most promising boards first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use tumi_rules::guideline::{Falling, Matrix, Rules, State};
use tumi_rules::tetromino::{Move, Piece, Placement};

use super::stand::Step;
use crate::Stop;

/// The most rows that a perfect clear may remove. So many of each column fit an integer.
const MOST_ROWS: usize = 12;
/// The lowest row of every column of a [`Room`].
const FLOOR: u128 = ((1 << (MOST_ROWS * Matrix::WIDTH)) - 1) / ((1 << MOST_ROWS) - 1);
/// All of its first column.
const COLUMN: u128 = (1 << MOST_ROWS) - 1;
/// All of every other column.
const EVEN_COLUMNS: u128 = FLOOR / ((1 << MOST_ROWS) + 1) * COLUMN;

/// The fewest moves that empty the board of `state` with the pieces in sight, if any do.
///
/// It misses none of up to 12 rows, unless it has to look at more than `boards` boards for that.
///
/// ```
/// use tumi_rules::guideline::{Rules, State};
/// use tumi_rules::tetromino::Piece::{J, L, S};
/// use tumi_search::tetromino::perfect_clear;
///
/// let state = State::new("###....###/###....###/###....###".parse()?, &[J, S, L]);
/// assert_eq!(perfect_clear(&Rules::PPT, &state, 100).map(|moves| moves.len()), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn perfect_clear(rules: &Rules, state: &State, boards: u64) -> Option<Vec<Move>> {
    let first: Vec<_> = state.moves(rules).into_iter().map(Step::instant).collect();
    let mut hunt = Hunt { rules, holds: true, boards, stop: &Stop::never() };
    Some(hunt.run(state, &first, usize::MAX)?.into_iter().map(|step| step.chosen).collect())
}

/// What stays the same throughout the search.
pub(super) struct Hunt<'a> {
    pub rules: &'a Rules,
    /// Whether later moves may use hold.
    pub holds: bool,
    /// How many more boards it may try the moves of.
    pub boards: u64,
    pub stop: &'a Stop,
}

/// A board whose moves have been tried.
struct Node {
    state: State,
    /// The rows that are left to clear.
    rows: usize,
    /// The index of the node before it, and the move from there.
    origin: Option<(usize, Step)>,
}

impl Hunt<'_> {
    /// A perfect clear that starts with one of the `first` moves, and has at most `most` in all.
    pub fn run(&mut self, state: &State, first: &[Step], most: usize) -> Option<Vec<Step>> {
        let floor = state.matrix.solid_rows();
        let height = state.matrix.stack_height() - floor;
        let has_spare = self.rules.hold && state.held.is_some();
        let most = most.min(state.queue.len() + usize::from(has_spare));
        (height.max(1)..=MOST_ROWS).find_map(|rows| {
            let cells = Room::of(&state.matrix, floor, rows).0.count_ones() as usize;
            let is_in_reach = cells.is_multiple_of(4) && cells / 4 <= most;
            is_in_reach.then(|| self.clear(Node { state: *state, rows, origin: None }, first))?
        })
    }

    fn clear(&mut self, root: Node, first: &[Step]) -> Option<Vec<Step>> {
        let floor = root.state.matrix.solid_rows();
        let (mut nodes, mut moves) = (vec![root], first.to_vec());
        // The heap holds indices into the leads, so that ties fall alike everywhere.
        let (mut heap, mut leads, mut seen) = (BinaryHeap::new(), Vec::new(), HashSet::new());
        loop {
            let (at, Node { state, rows, .. }) = (nodes.len() - 1, nodes.last()?);
            let before = Room::of(&state.matrix, floor, *rows);
            let supplies = [false, true].map(|hold| self.supply(state, hold, before));
            for &step in moves.iter().filter(|it| it.chosen.placement.top() < floor + rows) {
                let (room, rows) = before.after(step.chosen.placement, floor, *rows);
                if room.0 == 0 {
                    return Some(path(&nodes, at, step));
                }
                let supply = supplies[usize::from(step.chosen.hold)];
                if room.can_take(supply) && seen.insert(room.0 | u128::from(supply.key) << 120) {
                    heap.push(Reverse((room.difficulty(rows), leads.len())));
                    leads.push((at, step, rows));
                }
            }
            let node = loop {
                let (parent, step, rows) = leads[heap.pop()?.0.1];
                let mut state = nodes[parent].state;
                let lock = state.advance(self.rules, step.chosen, step.frames.into(), |_| 0);
                if !lock.tops_out && lock.rose == 0 && !state.is_blocked(self.rules) {
                    break Node { state, rows, origin: Some((parent, step)) };
                }
            };
            self.boards = self.boards.checked_sub(1).filter(|_| !self.stop.is_set())?;
            self.list_moves(&node, floor, &mut moves);
            nodes.push(node);
        }
    }

    /// Unlike [`State::moves`], it lets the held piece go last, for a piece that is not yet in sight.
    fn list_moves(&self, Node { state, rows, .. }: &Node, floor: usize, moves: &mut Vec<Step>) {
        moves.clear();
        let (next, spare) = (state.queue.get(0), state.held.or(state.queue.get(1)));
        let spare = spare.filter(|_| self.holds && self.rules.hold && spare != next);
        for (hold, piece) in [(false, next), (true, spare)] {
            let Some(piece) = piece else { continue };
            let falling = Falling::new(self.rules, piece).at_frame(state.frame);
            falling.for_each_landing(&state.matrix, |placement, spin| {
                if placement.top() < floor + rows {
                    let chosen = Move::new(placement, hold, spin);
                    moves.push(Step::estimated(self.rules, &state.matrix, chosen));
                }
            });
        }
    }

    /// The pieces that can fill what one move, with or without `hold`, leaves of `room`.
    fn supply(&self, state: &State, hold: bool, room: Room) -> Supply {
        let (mut queue, mut held) = (state.queue, state.held.filter(|_| self.rules.hold));
        let first = queue.pop();
        if hold && std::mem::replace(&mut held, first).is_none() {
            queue.pop();
        }
        let needed = (room.0.count_ones() as usize / 4).saturating_sub(1);
        let pieces =
            held.into_iter().chain(queue.iter()).take(needed + usize::from(self.rules.hold));
        let key = held.map_or(7, Piece::id) << 5 | queue.len() as u8;
        let mut supply = Supply { key, ..Supply::default() };
        for (place, piece) in pieces.enumerate() {
            supply.has_spare = place == needed;
            match piece {
                Piece::I => supply.bars += 1,
                Piece::T => supply.tees += 1,
                Piece::J | Piece::L => supply.hooks += 1,
                _ => {}
            }
        }
        supply
    }
}

/// The moves to the node with the index `at`, and then `last`.
fn path(nodes: &[Node], at: usize, last: Step) -> Vec<Step> {
    let origins = std::iter::successors(Some((at, last)), |&(at, _)| nodes[at].origin);
    let mut steps: Vec<_> = origins.map(|(_, step)| step).collect();
    steps.reverse();
    steps
}

/// The pieces that are left for a room.
#[derive(Clone, Copy, Default)]
struct Supply {
    /// It differs where the held piece or the length of the queue does.
    key: u8,
    /// How many are an I; a T; a J or an L.
    bars: u32,
    tees: u32,
    hooks: u32,
    /// Whether one of them will not be needed.
    has_spare: bool,
}

/// The empty cells of the rows to clear, column by column.
#[derive(Clone, Copy)]
struct Room(u128);

impl Room {
    fn of(matrix: &Matrix, floor: usize, rows: usize) -> Self {
        let cells = |column: &u64| u128::from(!column >> floor & ((1 << rows) - 1));
        Self(matrix.columns().iter().rfold(0, |room, column| room << MOST_ROWS | cells(column)))
    }

    /// What `placement` leaves of a room of so many `rows`, and the rows that are left.
    fn after(mut self, placement: Placement, floor: usize, mut rows: usize) -> (Self, usize) {
        for (x, cells) in placement.columns() {
            self.0 &= !(u128::from(cells >> floor) << (x * MOST_ROWS));
        }
        for y in (placement.bottom() - floor..=placement.top() - floor).rev() {
            if self.0 & FLOOR << y == 0 {
                let below = FLOOR * ((1 << y) - 1);
                (self.0, rows) = (self.0 & below | (self.0 & !below) >> 1, rows - 1);
            }
        }
        (self, rows)
    }

    /// False only if the pieces cannot fill it, in whatever order its rows are cleared.
    fn can_take(self, supply: Supply) -> bool {
        // No piece spans two columns that are nowhere both empty in one row.
        let (links, mut start, mut bars) = (self.0 & self.0 >> MOST_ROWS, 0, 0);
        for x in (0..Matrix::WIDTH).filter(|x| links >> (x * MOST_ROWS) & COLUMN == 0) {
            let part = (self.0 & ((1 << ((x + 1) * MOST_ROWS)) - 1)) >> (start * MOST_ROWS);
            let cells = part.count_ones();
            if !cells.is_multiple_of(4) {
                return false;
            }
            bars += if start == x { cells / 4 } else { 0 };
            start = x + 1;
        }
        // Between even and odd columns, a J or an L always tips the balance by two cells. A T may do
        // so, an I may tip it by four, and no other piece does.
        let tilt = (self.0 & EVEN_COLUMNS).count_ones().abs_diff(self.0.count_ones() / 2);
        let is_free = supply.tees > 0 || supply.has_spare && supply.hooks > 0;
        bars <= supply.bars
            && tilt <= supply.hooks + supply.tees + 2 * supply.bars
            && (is_free || (tilt + supply.hooks).is_multiple_of(2))
    }

    /// Lower for a room that is small, compact and open to the sky.
    fn difficulty(self, rows: usize) -> u32 {
        let (empty, inside) = (self.0, FLOOR * ((1 << rows) - 1));
        let filled = !empty & inside;
        let roofs = (empty & (filled & !FLOOR) >> 1).count_ones();
        let sides = (empty & !(empty >> MOST_ROWS)).count_ones();
        let shafts = (empty & !(empty >> MOST_ROWS | empty << MOST_ROWS)).count_ones();
        4 * (roofs + sides + shafts) + empty.count_ones()
    }
}
