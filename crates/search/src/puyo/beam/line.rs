//! The beam search along one queue, a ply at a time.

use tumi_rules::order::sort_by_key;
use tumi_rules::puyo::batch::FIELD_ROWS;
use tumi_rules::puyo::{Field, Pair, Placement, PlacementSet};
use tumi_rules::vector::LaneTable;

use super::account::{Account, Path};
use super::children::{Children, Entry, Expand, Parent, add_nuisance};
use super::credit::Credit;
use super::duel::{Attack, Opinions, Shots};
use super::eval::BLOCK;
use super::finish::Finish;
use super::goal::Goal;
use super::rank::{Rank, bring_best_forward};
use super::setting::Aim;
use super::strike;
use super::units::{ONE, share};
use super::workspace::{Endings, Workspace};
use crate::Stop;

/// A chain that leaves more peril than this is not enough, whatever it scores.
const SLIGHT_PERIL: i32 = ONE / 64;

/// What every line of one decision shares.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub goal: &'a Goal,
    /// The fields to keep after each move. The last holds for any later one.
    pub widths: &'a [usize],
    /// First moves that the host offers, though they look out of reach.
    pub offered: PlacementSet,
    pub stop: &'a Stop,
}

impl Task<'_> {
    fn widest(&self) -> usize {
        self.widths.iter().copied().max().unwrap_or(0)
    }
}

/// The best fields after some moves of one queue.
pub struct Line {
    fields: LaneTable<FIELD_ROWS>,
    parents: Vec<Parent>,
    /// The first moves that are searched; the others are only evaluated.
    pub searched: u32,
    /// Which guess this is. It also picks the columns that odd nuisance falls in.
    pub number: usize,
    /// How many moves have been made.
    pub ply: usize,
    /// Whether more plies could change nothing that matters.
    pub is_over: bool,
    pub credit: Credit,
    /// The most that the last move could have fired.
    pub shots: Shots,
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
        let (goal, rules) = (task.goal, &task.goal.setting.rules);
        let mut line = Self {
            fields: LaneTable::new(task.widest()),
            parents: Vec::new(),
            searched: rules.reachable(field).bits() | task.offered.bits(),
            number,
            ply: 0,
            is_over: false,
            credit: Credit::new(goal.death(0, &Account::default())),
            shots: Shots::default(),
            nodes: 0,
        };
        space.children.clear(Placement::COUNT);
        for placement in Placement::ALL {
            let chain = rules.resolve(&rules.land(field, pair, placement).0);
            let account = goal.account_after(field, placement);
            let path = Path { roots: 1 << placement.index(), account };
            let played = (chain.steps, chain.score, chain.field.to_entry());
            line.admit(goal, &mut space.children, &mut space.endings, path, played);
        }
        line.choose(&Task { stop: &Stop::never(), ..*task }, space);
        line
    }

    /// A copy, to go on with guess `number`.
    pub fn branch(&self, number: usize, task: &Task) -> Self {
        let mut fields = LaneTable::new(task.widest());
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
    pub fn fields(&self) -> Vec<Field> {
        (0..self.parents.len()).map(|at| Field::from_entry(self.fields.get(at))).collect()
    }

    /// The best field of the beam, unless the line is over.
    pub fn leader(&self) -> Field {
        Field::from_entry(self.fields.get(0))
    }

    /// Places `pair` on every field, and keeps the best, unless stopped first.
    pub fn advance(&mut self, task: &Task, space: &mut Workspace, pair: Pair) {
        let (goal, Workspace { simd, children, pops, .. }) = (task.goal, &mut *space);
        children.clear(self.parents.len() * Placement::COUNT);
        let (fields, parents, setting) = (&self.fields, &self.parents[..], &goal.setting);
        if !simd.run(Expand {
            fields,
            parents,
            pair,
            setting,
            pace: &goal.pace,
            children,
            pops,
            stop: task.stop,
        }) {
            self.is_over = true;
            return;
        }
        let Workspace { pops, children, endings, .. } = space;
        self.shots = Shots::default();
        for (chain, &(parent, placement)) in pops.scorer.results().zip(&pops.moves) {
            let path = self.parents[parent].path_after(placement, &goal.pace);
            self.admit(goal, children, endings, path, chain);
        }
        self.choose(task, space);
    }

    /// Takes in a move whose chain, if any, has been played out, as a child or as an ending.
    fn admit(
        &mut self,
        goal: &Goal,
        children: &mut Children,
        endings: &mut Endings,
        mut path: Path,
        (steps, score, mut entry): (u32, u32, Entry),
    ) {
        let (rules, field) = (&goal.setting.rules, Field::from_entry(entry));
        if rules.is_dead(&field) {
            return;
        }
        if steps > 0 {
            self.shots.note(steps, goal.points(&path.account, score));
        }
        let Some(finish) = goal.fire(&mut path.account, self.ply, (steps, score), &field) else {
            return children.add(entry, path);
        };
        if finish.attack.steps == 0 && !goal.is_certain(self.ply) {
            self.end(goal, path, finish);
        } else if self.survives_drop(goal, &mut path, &mut entry) {
            endings.chains.push((path, finish));
            endings.left.push(entry);
        }
    }

    fn end(&mut self, goal: &Goal, path: Path, Finish { value, is_enough, .. }: Finish) {
        self.credit.end(path, goal.discounted(value, self.ply) - path.account.peril);
        self.is_over |=
            is_enough && path.account.peril <= SLIGHT_PERIL && path.roots & self.searched != 0;
    }

    /// Evaluates the children and makes the best of them the beam, unless stopped first.
    fn choose(&mut self, task: &Task, space: &mut Workspace) {
        self.weigh_endings(task.goal, space);
        let buried = self.drop_nuisance(task.goal, &mut space.children);
        if !self.rank_children(task, space) {
            self.is_over = true;
            return;
        }
        let Workspace { children, ranks, polishes, .. } = space;
        buried.iter().rev().for_each(|&child| _ = ranks.swap_remove(child));

        let searched = self.bring_searched_forward(children, ranks);
        let width = task.widths[self.ply.min(task.widths.len() - 1)];
        let kept = bring_best_forward(&mut ranks[..searched], width);
        // Only the polish that a field lacks beside the best one counts against it.
        let polish = ranks.first().map_or(0, |leader| polishes[leader.child()]);
        self.credit_first_moves(task.goal, children, (ranks, polish), kept);
        for child in ranks[..kept].iter().map(|rank| rank.child()) {
            children.paths[child].account.roughness = polish - polishes[child]
                + share(children.paths[child].account.bonus, task.goal.weights.polish);
        }
        self.keep(children, &ranks[..kept]);
    }

    /// Credits the endings of this ply, by the fields that they leave.
    fn weigh_endings(&mut self, goal: &Goal, space: &mut Workspace) {
        let Workspace { evaluator, judge, endings: Endings { chains, left }, .. } = space;
        for (first, chains) in (0..).step_by(BLOCK).zip(chains.chunks_mut(BLOCK)) {
            if let Some(scene) = goal.scene() {
                let moves = chains.iter().map(|(path, finish)| (&path.account, finish.attack));
                let logits = judge.weigh(evaluator, (left, first), (scene, self.ply), moves).logits;
                for ((_, finish), logit) in chains.iter_mut().zip(logits) {
                    finish.value = finish.worth(logit);
                }
            } else {
                let values = evaluator.values_for(Aim::Usual, left, first);
                let fields = values.into_iter().zip(evaluator.best_chains());
                let attacks = chains.iter_mut().zip(fields).filter(|it| it.0.1.attack.steps > 0);
                for ((_, finish), (value, (steps, _))) in attacks {
                    finish.value = i32::from(value) + strike::backed(finish.value, steps);
                }
            }
            if goal.is_certain(self.ply) {
                for ((path, _), risk) in chains.iter_mut().zip(evaluator.risks(left, first)) {
                    path.account.peril = goal.peril(risk);
                }
            }
            chains.iter().for_each(|&(path, finish)| self.end(goal, path, finish));
        }
        self.nodes += left.len() as u64;
        chains.clear();
        left.set_len(0);
    }

    /// Lets the nuisance that is due fall on the children. Gives those that it kills, in order.
    fn drop_nuisance(&mut self, goal: &Goal, children: &mut Children) -> Vec<usize> {
        let mut buried = Vec::new();
        if goal.may_drop() {
            for (child, path) in children.paths.iter_mut().enumerate() {
                if path.account.owed > 0 {
                    let mut entry: Entry = children.fields.get(child);
                    if !self.survives_drop(goal, path, &mut entry) {
                        buried.push(child);
                    }
                    children.fields.set(child, entry);
                }
            }
        }
        buried
    }

    /// Lets what is due on `path` fall on its field, and credits its death if that kills.
    fn survives_drop(&mut self, goal: &Goal, path: &mut Path, entry: &mut Entry) -> bool {
        let count = goal.take_drop(&mut path.account);
        if count == 0 {
            return true;
        }
        add_nuisance(entry, count, self.number + self.ply, goal.setting.shape);
        let is_dead = goal.setting.rules.is_dead(&Field::from_entry(*entry));
        if is_dead {
            self.credit.end(*path, goal.burial(self.ply, &path.account));
        }
        !is_dead
    }

    /// Gives every child a rank, in order of number. Says whether it finished before a stop.
    fn rank_children(&mut self, task: &Task, space: &mut Workspace) -> bool {
        let (goal, Workspace { children, evaluator, judge, ranks, polishes, .. }) =
            (task.goal, space);
        let Children { fields, paths, .. } = children;
        ranks.clear();
        polishes.clear();
        polishes.resize(paths.len(), 0);
        for (first, paths) in (0..).step_by(BLOCK).zip(paths.chunks_mut(BLOCK)) {
            if task.stop.is_set() {
                return false;
            }
            let mut worths = [0; BLOCK];
            if let Some(scene) = goal.scene() {
                let moves = paths.iter().map(|path| (&path.account, Attack::default()));
                let Opinions { builds, logits } =
                    judge.weigh(evaluator, (fields, first), (scene, self.ply), moves);
                for (at, path) in paths.iter().enumerate() {
                    let build = i32::from(builds[at]) + path.account.bonus;
                    polishes[first + at] = share(build, goal.weights.polish);
                    worths[at] = polishes[first + at] + Finish::default().worth(logits[at]);
                }
            } else {
                if goal.setting.aim == Aim::Answer {
                    evaluator.set_moves_left(std::iter::repeat(
                        goal.threat.last_ply.saturating_sub(self.ply),
                    ));
                }
                worths = evaluator.values(fields, first).map(|value| goal.worth_alone(value));
            }
            if goal.edge == Some(self.ply) {
                for (path, risk) in paths.iter_mut().zip(evaluator.risks(fields, first)) {
                    path.account.peril = goal.peril(risk);
                }
            }
            let worths = paths.iter().zip(worths).map(|(path, worth)| worth - path.account.peril);
            ranks.extend(worths.zip(first..).map(|(worth, child)| Rank::new(worth, child)));
        }
        self.nodes += ranks.len() as u64;
        true
    }

    /// Moves the children that may be searched on to the front, and says how many those are.
    fn bring_searched_forward(&self, children: &Children, ranks: &mut [Rank]) -> usize {
        if self.ply > 0 {
            return ranks.len();
        }
        let is_searched = |rank: &Rank| children.paths[rank.child()].roots & self.searched != 0;
        sort_by_key(ranks, |rank| !is_searched(rank));
        ranks.partition_point(is_searched)
    }

    /// Tells the credit how far each first move trails. The first `kept` of `ranks` are in order.
    fn credit_first_moves(
        &mut self,
        goal: &Goal,
        children: &Children,
        (ranks, polish): (&[Rank], i32),
        kept: usize,
    ) {
        let path = |rank: &Rank| children.paths[rank.child()];
        // Waiting lessens what is to be gained, but not what has been risked.
        let discounted = |rank: &Rank| {
            let peril = path(rank).account.peril;
            goal.discounted(rank.value() - polish + peril, self.ply) - peril
        };
        // In a duel only the outlook fades with distance, and not how much better a field is built.
        let value = |rank: &Rank| match goal.duel {
            Some(_) => discounted(&ranks[0]) - (ranks[0].value() - rank.value()),
            None => discounted(rank),
        };
        let expanded = self.parents.iter().fold(0, |roots, parent| roots | parent.path.roots);
        let last_account = self.parents.first().map(|it| it.path.account).unwrap_or_default();
        let leader = ranks.first().map_or_else(|| goal.death(self.ply, &last_account), value);
        self.credit.begin_ply(expanded, leader);
        // A first move that has been seen among the ordered ranks can do no better later.
        let mut settled = 0;
        for (place, rank) in ranks.iter().enumerate() {
            if self.ply > 0 && settled == expanded {
                break;
            }
            let path = Path { roots: path(rank).roots & !settled, ..path(rank) };
            if path.roots != 0 {
                self.credit.see(path, value(rank));
                self.credit.end(path, goal.death(self.ply + 1, &path.account));
            }
            if place < kept {
                settled |= path.roots;
            }
        }
    }

    /// Makes the children of `ranks` the beam.
    fn keep(&mut self, children: &Children, ranks: &[Rank]) {
        self.parents.clear();
        self.fields.set_len(0);
        for rank in ranks {
            let (entry, parent) = children.as_parent(rank.child());
            self.fields.push(entry);
            self.parents.push(parent);
        }
        self.ply += 1;
        self.is_over |= self.parents.is_empty();
    }
}
