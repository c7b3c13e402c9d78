//! The beam search along one queue, a ply at a time.

use tumi_rules::Simd;
use tumi_rules::puyo::batch::FIELD_ROWS;
use tumi_rules::puyo::{COLUMNS, Field, Pair, Placement, Side};
use tumi_rules::vector::Table;

use super::children::{Children, Entry, Expand, Parent, Path, Pops};
use super::credit::{Credit, DEAD};
use super::eval::{BLOCK, Evaluator, Network};
use super::goal::{Fired, Goal, MAIN_STEPS};
use crate::Stop;

/// The buffers of one thread.
pub struct Workspace {
    simd: Simd,
    children: Children,
    pops: Pops,
    pub evaluator: Evaluator,
    /// Each live child's value above its number, so that they sort.
    ranks: Vec<i64>,
}

impl Workspace {
    pub fn new(simd: Simd, width: usize) -> Self {
        let capacity = width * Placement::COUNT;
        let (children, pops) = (Children::new(capacity), Pops::new(capacity));
        Self {
            simd,
            children,
            pops,
            evaluator: Evaluator::new(simd),
            ranks: Vec::with_capacity(capacity),
        }
    }
}

/// What every line of one decision shares.
pub struct Task<'a> {
    pub goal: &'a Goal,
    pub network: &'a Network,
    pub width: usize,
    pub stop: &'a Stop,
}

/// The highest scores seen fired.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shots {
    /// Of any chain.
    pub main: i32,
    /// Of a short chain that leaves most of the field standing.
    pub side: i32,
}

/// The best fields after some moves of one queue.
pub struct Line {
    fields: Table<FIELD_ROWS>,
    parents: Vec<Parent>,
    /// The first moves that are searched; the unreachable ones are only evaluated.
    reachable: u32,
    /// Which guess this is. It also picks the columns that odd nuisance falls in.
    pub number: usize,
    /// How many moves have been made.
    pub ply: usize,
    /// Whether more plies could change nothing that matters.
    pub is_over: bool,
    pub credit: Credit,
    pub shots: Shots,
    /// The most points seen within three puyos of being fired.
    pub ready: i32,
    /// How many fields have been evaluated.
    pub nodes: u64,
}

impl Line {
    /// Makes every first move. No stop cuts this ply short.
    pub fn start(
        task: &Task,
        space: &mut Workspace,
        number: usize,
        field: &Field,
        pair: Pair,
    ) -> Self {
        let mut line = Self {
            fields: Table::new(task.width),
            parents: Vec::with_capacity(task.width),
            reachable: field.reachable().bits(),
            number,
            ply: 0,
            is_over: false,
            credit: Credit::new(),
            shots: Shots::default(),
            ready: 0,
            nodes: 0,
        };
        space.children.clear(Placement::COUNT);
        for placement in Placement::ALL {
            let chain = dropped(field, pair, placement).resolve(task.goal.rules.row13);
            let path = Path { roots: 1 << placement.index(), account: task.goal.opening_account };
            line.admit(
                task.goal,
                &mut space.children,
                path,
                (chain.steps, chain.score, chain.field.to_entry()),
            );
        }
        line.choose(&Task { stop: &Stop::never(), ..*task }, space);
        line
    }

    /// A copy, to go on with guess `number`.
    pub fn branch(&self, number: usize, width: usize) -> Self {
        let mut fields = Table::new(width);
        (0..self.parents.len()).for_each(|at| fields.push::<FIELD_ROWS>(self.fields.get(at)));
        let nodes = if number == 0 { self.nodes } else { 0 };
        Self {
            fields,
            parents: self.parents.clone(),
            credit: self.credit.clone(),
            number,
            nodes,
            ..*self
        }
    }

    /// The fields of the beam, best first.
    #[cfg(feature = "train")]
    pub fn fields(&self) -> impl Iterator<Item = Field> {
        (0..self.parents.len()).map(|at| Field::from_entry(self.fields.get(at)))
    }

    /// Places `pair` on every field, and keeps the best, unless stopped first.
    pub fn advance(&mut self, task: &Task, space: &mut Workspace, pair: Pair) {
        let Workspace { simd, children, pops, .. } = space;
        children.clear(self.parents.len() * Placement::COUNT);
        let row13 = task.goal.rules.row13;
        let is_whole = simd.run(Expand {
            fields: &self.fields,
            parents: &self.parents,
            pair,
            row13,
            children,
            pops,
            stop: task.stop,
        });
        if !is_whole {
            self.is_over = true;
            return;
        }
        for (chain, &parent) in pops.scorer.results().zip(&pops.parents) {
            self.admit(task.goal, children, self.parents[usize::from(parent)].path, chain);
        }
        self.choose(task, space);
    }

    /// Takes in a move whose chain, if any, has been played out.
    fn admit(
        &mut self,
        goal: &Goal,
        children: &mut Children,
        mut path: Path,
        (steps, score, entry): (u32, u32, Entry),
    ) {
        let field = Field::from_entry(entry);
        if field.is_dead() {
            return;
        }
        self.shots.main = self.shots.main.max(score as i32);
        if steps < MAIN_STEPS && field.puyo_count() as u32 >= 4 * steps {
            self.shots.side = self.shots.side.max(score as i32);
        }
        match goal.fire(&mut path.account, self.ply, steps, score, &field) {
            Fired::GoesOn => children.add(entry, path),
            Fired::Ends { value, is_enough } => {
                self.credit.end(path, goal.discounted(value, self.ply));
                self.is_over |= is_enough && path.roots & self.reachable != 0;
            }
        }
    }

    /// Evaluates the children and makes the best of them the beam, unless stopped first.
    fn choose(&mut self, task: &Task, space: &mut Workspace) {
        let Workspace { children, evaluator, ranks, .. } = space;
        let goal = task.goal;
        let buried = self.drop_nuisance(goal, children);
        ranks.clear();
        for first in (0..children.paths.len()).step_by(BLOCK) {
            if task.stop.is_set() {
                self.is_over = true;
                return;
            }
            evaluator.measure(&children.fields, first, goal.colors, goal.rules.row13);
            for (estimate, child) in evaluator.estimates(task.network).zip(first..) {
                self.ready = self.ready.max(estimate.ready);
                ranks.push(
                    i64::from(goal.worth(estimate, &children.paths[child].account)) << 16
                        | child as i64,
                );
            }
        }
        self.nodes += ranks.len() as u64;
        buried.iter().rev().for_each(|&child| _ = ranks.swap_remove(child));

        let path = |rank: i64| children.paths[usize::from(rank as u16)];
        let value = |rank: i64| goal.discounted((rank >> 16) as i32, self.ply);
        let mut searched = ranks.len();
        if self.ply == 0 {
            ranks.sort_by_key(|&rank| path(rank).roots & self.reachable == 0);
            searched = ranks.partition_point(|&rank| path(rank).roots & self.reachable != 0);
        }
        let kept = searched.min(task.width);
        if kept < searched {
            ranks[..searched].select_nth_unstable_by(kept, |a, b| b.cmp(a));
        }
        let (best, rest) = ranks.split_at_mut(kept);
        best.sort_unstable_by(|a, b| b.cmp(a));

        let expanded = self.parents.iter().fold(0, |roots, parent| roots | parent.path.roots);
        let leader = best.first().or(rest.first()).map(|&rank| value(rank));
        self.credit.begin_ply(self.ply, expanded, leader);
        self.parents.clear();
        self.fields.set_len(0);
        let mut seen = 0;
        for &rank in &*best {
            let (entry, parent) = children.as_parent(usize::from(rank as u16));
            self.credit.see(Path { roots: parent.path.roots & !seen, ..parent.path }, value(rank));
            seen |= parent.path.roots;
            self.fields.push(entry);
            self.parents.push(parent);
        }
        if self.ply == 0 || seen != expanded {
            for &rank in rest.iter().filter(|&&rank| path(rank).roots & !seen != 0) {
                self.credit
                    .see(Path { roots: path(rank).roots & !seen, ..path(rank) }, value(rank));
            }
        }
        self.ply += 1;
        self.is_over |= self.parents.is_empty();
    }

    /// Lets the nuisance that is due fall on the children. Gives those that it kills, in order.
    fn drop_nuisance(&mut self, goal: &Goal, children: &mut Children) -> Vec<usize> {
        let mut buried = Vec::new();
        if !goal.may_drop() {
            return buried;
        }
        for (child, path) in children.paths.iter_mut().enumerate() {
            let count = goal.take_drop(&mut path.account, self.ply);
            if count > 0 {
                let mut entry: Entry = children.fields.get(child);
                add_nuisance(&mut entry, count, self.number + self.ply);
                children.fields.set(child, entry);
                if Field::from_entry(entry).is_dead() {
                    self.credit.end(*path, DEAD + 1 + self.ply as i32);
                    buried.push(child);
                }
            }
        }
        buried
    }
}

/// The field with `pair` at `placement`, even where puyos are lost over the top.
fn dropped(field: &Field, pair: Pair, placement: Placement) -> Field {
    let mut puyos = [(placement.column(), pair.axis), (placement.child_column(), pair.child)];
    if placement.side() == Side::Down {
        puyos.reverse();
    }
    let mut after = *field;
    puyos.into_iter().for_each(|(column, color)| _ = after.push(column, color.into()));
    after
}

/// Drops `count` nuisance. Over six values of `turn`, each column gets its share of the odd ones.
fn add_nuisance(entry: &mut Entry, count: u32, turn: usize) {
    for (place, column) in [2, 5, 1, 4, 0, 3].into_iter().enumerate() {
        let rows = count / 6 + u32::from((place + turn) % COLUMNS < count as usize % COLUMNS);
        let occupied =
            u32::from(entry[column] | entry[COLUMNS + column] | entry[2 * COLUMNS + column]);
        let added = (((occupied + 1) << rows.min(13)) - 1 - occupied) as u16 & 0x1FFF;
        entry[COLUMNS + column] |= added;
        entry[2 * COLUMNS + column] |= added;
    }
}
