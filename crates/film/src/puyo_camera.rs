//! One Puyo player's events as shots.

use tumi_game::Event;
use tumi_game::puyo::{PuyoEvent, ScoredStep};
use tumi_game::words::{counted, grouped};
use tumi_rules::puyo::{
    COLUMNS, Cell, ChainStep, Color, Field, LandedPuyo, Ledger, Placement, ROWS, Rules, Side,
};
use tumi_search::puyo::Position;

use crate::shot::{Action, Shot, spell};

/// The most puyos that are added to show what a field could fire.
const LONGEST_TRIGGER: usize = 3;
const TRIGGER_FRAMES: u32 = 40;

/// Follows one player's field.
#[derive(Clone, Debug)]
pub struct Camera {
    /// The true rules, which the player may not have been told.
    rules: Rules,
    field: Field,
    /// What the running chain has sent.
    sent: u32,
    last: Shot,
}

impl Camera {
    pub fn new(rules: Rules, seat: usize, field: Field) -> Self {
        Self {
            rules,
            field,
            sent: 0,
            last: Shot { seat, cells: letters(&field), ..Shot::default() },
        }
    }

    /// The latest shot.
    pub fn last(&self) -> &Shot {
        &self.last
    }

    pub fn see(
        &mut self,
        number: usize,
        position: &Position,
        event: &Event<PuyoEvent>,
    ) -> Vec<Shot> {
        let frame = event.frame;
        match event.kind {
            PuyoEvent::Placed(placing) => {
                let frames = placing.landed_frame - frame;
                vec![self.place(number, position, placing.placement, frame, frames)]
            }
            PuyoEvent::Popped(ref scored) => self.pop(frame, scored).into(),
            PuyoEvent::ChainEnded { steps, score, .. } => vec![self.end_chain(frame, steps, score)],
            PuyoEvent::NuisanceFell { count, after, .. } => vec![self.drop(frame, count, after)],
        }
    }

    /// The first pair of `position` on its way to `placement`.
    pub fn place(
        &mut self,
        number: usize,
        position: &Position,
        placement: Placement,
        frame: u32,
        frames: u32,
    ) -> Shot {
        let (landed, landing) = self.rules.land(&position.field, position.queue[0], placement);
        let mut shot = self.last.then(Action::Place, frame, frames, letters(&landed));
        shot.number = number;
        shot.queue = position.queue[1..].iter().map(ToString::to_string).collect();
        shot.counts[0] += 1;
        let side = placement.side();
        let puyos = [(landing.axis, side == Side::Down), (landing.child, side == Side::Up)];
        let kept = puyos.into_iter().filter(|(puyo, _)| puyo.row < self.rules.kept_rows());
        for (LandedPuyo { column, row, .. }, is_on_top) in kept {
            let spawn_row = self.rules.spawn_pose().row + usize::from(is_on_top);
            shot.marked.push(place((column, row)));
            shot.lift(place((column, row)), spawn_row.saturating_sub(row) as isize);
        }
        self.keep(shot, landed)
    }

    /// Whatever pops on the field as it now is, for a player with this `ledger`.
    pub fn play_out(&mut self, mut ledger: Ledger) -> Vec<Shot> {
        let (chain, mut shots) = (self.rules.trace(&self.field, 0), Vec::new());
        let (steps, score) = (chain.len() as u32, chain.iter().map(|step| step.score).sum());
        for step in chain {
            let (offset, sent) = self.rules.attack(&mut ledger, step.score);
            shots.extend(self.pop(self.last.end(), &ScoredStep { step, offset, sent }));
        }
        shots.extend((steps > 0).then(|| self.end_chain(self.last.end(), steps, score)));
        shots
    }

    /// The few puyos of one colour that would set off the best chain, if any would.
    pub fn trigger(&mut self) -> Option<Shot> {
        let columns = (0..COLUMNS).flat_map(|column| Color::ALL.map(|color| (column, color)));
        let fired = columns.filter_map(|(column, color)| {
            let mut field = self.field;
            let room = self.rules.visible_rows().saturating_sub(field.height(column));
            (1..=room.min(LONGEST_TRIGGER)).find_map(|count| {
                field.push(column, color.into());
                let chain = self.rules.resolve(&field);
                (chain.steps > 0).then_some((chain, field, column, count))
            })
        });
        let chains = fired.filter(|(chain, ..)| chain.steps > 1);
        let (_, field, column, count) = chains.max_by_key(|(chain, ..)| chain.score)?;
        let mut shot =
            self.last.then(Action::Place, self.last.end(), TRIGGER_FRAMES, letters(&field));
        let added = counted(count as u64, "more puyo");
        shot.caption = format!("with {added} in column {}", column + 1);
        for row in self.field.height(column)..field.height(column) {
            shot.marked.push(place((column, row)));
            shot.lift(
                place((column, row)),
                (self.rules.visible_rows() - field.height(column)) as isize,
            );
        }
        Some(self.keep(shot, field))
    }

    fn pop(&mut self, frame: u32, scored: &ScoredStep) -> [Shot; 2] {
        let &ScoredStep { ref step, offset, sent } = scored;
        let mut pop =
            self.last.then(Action::Pop, frame, self.rules.pop_frames(), letters(&self.field));
        let popping = step.groups.iter().flat_map(|group| &group.cells).chain(&step.nuisance);
        pop.marked = popping.copied().map(place).collect();
        (pop.size, pop.sent, pop.removed) = (step.number, sent, offset);
        pop.counts[1] += u64::from(step.score);
        pop.counts[2] += u64::from(sent);
        pop.caption = format!("step {}: {} points", step.number, grouped(step.score));
        for (verb, count) in [("offsets", offset), ("sends", sent)] {
            pop.caption.extend((count > 0).then(|| format!(", {verb} {}", grouped(count))));
        }
        self.sent = self.sent.saturating_add(sent);
        let fall = fall(&pop, step, &self.rules);
        [pop, self.keep(fall, step.field)]
    }

    fn end_chain(&mut self, frame: u32, steps: u32, score: u32) -> Shot {
        let mut rest = self.last.then(Action::Rest, frame, 0, letters(&self.field));
        let all_clear = if self.field.is_empty() { ", all clear" } else { "" };
        rest.caption = format!("{steps}-chain, {} points{all_clear}", grouped(score));
        (rest.total, rest.sent) = (rest.caption.clone(), std::mem::take(&mut self.sent));
        self.keep(rest, self.field)
    }

    fn drop(&mut self, frame: u32, count: u32, after: Field) -> Shot {
        let frames = self.rules.drop_frames(&self.field, count);
        let mut shot = self.last.then(Action::Nuisance, frame, frames, letters(&after));
        (shot.caption, shot.removed) = (format!("takes {count} nuisance"), count);
        for column in 0..COLUMNS {
            let height = self.field.height(column);
            for row in height..after.height(column) {
                shot.lift(place((column, row)), (self.rules.visible_rows() + 1 - height) as isize);
            }
        }
        self.keep(shot, after)
    }

    fn keep(&mut self, shot: Shot, field: Field) -> Shot {
        (self.last, self.field) = (shot.clone(), field);
        shot
    }
}

fn fall(pop: &Shot, step: &ChainStep, rules: &Rules) -> Shot {
    let falling = rules.chain_step_frames(step) - rules.pop_frames();
    let mut fall = pop.then(Action::Fall, pop.end(), falling, letters(&step.field));
    (fall.size, fall.caption) = (pop.size, pop.caption.clone());
    for column in 0..COLUMNS {
        let rows = (0..ROWS).filter(|&row| step.popped_field.get(column, row) != Cell::Empty);
        for (to, from) in rows.enumerate() {
            fall.lift(place((column, to)), (from - to) as isize);
        }
    }
    fall
}

pub fn place((column, row): (usize, usize)) -> usize {
    row * COLUMNS + column
}

fn letters(field: &Field) -> String {
    spell(Field::places().map(|(column, row)| field.get(column, row).letter()))
}
