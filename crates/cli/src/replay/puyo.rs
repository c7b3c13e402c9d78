//! The shots of a Puyo game, on the referee's clock.

use std::collections::BTreeMap;

use tumi_arena::puyo::{Effect, NuisanceDrop, ScoredStep};
use tumi_arena::{Ending, Record, Summary, Turn};
use tumi_rules::puyo::{
    COLUMNS, Cell, Field, LandedPuyo, Ledger, LinkMove, ROWS, SPAWN_COLUMN, Side, Site,
    VISIBLE_ROWS, frames,
};
use tumi_search::puyo::{Position, Puyo};

use super::film::{Filmed, Stage};
use super::shot::{Action, Shot, spell};
use crate::figures::grouped;

/// What the start of a shot does to the nuisance accounts.
#[derive(Clone, Copy)]
enum Entry {
    Nothing,
    Step { offset: u32, sent: u32 },
    ChainEnd,
    Drop(u32),
}

/// One player's shots.
struct Reel(Vec<(Shot, Entry)>);

impl Filmed for Puyo {
    fn stage() -> Stage {
        Stage {
            columns: COLUMNS,
            rows: ROWS,
            visible_rows: VISIBLE_ROWS,
            fatal_place: Some(place((SPAWN_COLUMN, VISIBLE_ROWS - 1))),
            count_names: ["Pairs", "Score", "Sent"],
            incoming_per_row: COLUMNS,
            shapes: BTreeMap::new(),
        }
    }

    fn shoot(record: &Record, turns: &[Turn<Self>]) -> (Vec<Shot>, u32) {
        let empty = |seat| Reel(vec![(Shot { seat, ..Shot::default() }, Entry::Nothing)]);
        let mut reels: Vec<_> = (0..record.players.len()).map(empty).collect();
        for (number, turn) in (1..).zip(turns) {
            reels[turn.played.seat].add_turn(number, &turn.position, &turn.effect);
        }
        let end = last_frame(&record.result, &reels);
        let mut ledgers = vec![Ledger::default(); reels.len()];
        let mut entries: Vec<_> = reels.into_iter().flat_map(|reel| reel.0).collect();
        entries.sort_by_key(|(shot, _)| (shot.frame, shot.action));
        let shots = entries.into_iter().map(|(shot, entry)| {
            entry.book(&mut ledgers, shot.seat);
            let incoming = ledgers.iter().map(|it| [it.committed, it.pending]).collect();
            Shot { incoming, ..shot }
        });
        (shots.collect(), end)
    }

    fn piece(position: &Position) -> String {
        position.queue[0].to_string()
    }

    fn places(position: &Position, label: &str) -> Vec<usize> {
        let landed = label.parse().ok().and_then(|at| position.field.land(position.queue[0], at));
        let puyos = landed.into_iter().flat_map(|(_, landing)| [landing.axis, landing.child]);
        puyos.map(|puyo| place((puyo.column, puyo.row))).collect()
    }

    fn link(record: &Record, turns: &[Turn<Self>]) -> Option<String> {
        let moves = turns.iter().map(|turn| (turn.effect.pair, turn.effect.placement).into());
        let moves: Option<Vec<LinkMove>> = (record.players.len() == 1).then(|| moves.collect());
        Site::Puyop.game_link(&Field::EMPTY, &moves?)
    }
}

impl Entry {
    fn book(self, ledgers: &mut [Ledger], seat: usize) {
        // What a solo player sends goes nowhere.
        let mut nobody = Ledger::default();
        match self {
            Self::Nothing => {}
            Self::Step { offset, sent } => {
                ledgers[seat].offset(offset);
                ledgers.get_mut(1 - seat).unwrap_or(&mut nobody).receive(sent);
            }
            Self::ChainEnd => ledgers.get_mut(1 - seat).unwrap_or(&mut nobody).commit(),
            Self::Drop(count) => {
                ledgers[seat].take_drop(count);
            }
        }
    }
}

impl Reel {
    fn last(&self) -> &Shot {
        &self.0[self.0.len() - 1].0
    }

    fn add_turn(&mut self, number: usize, position: &Position, effect: &Effect) {
        self.add_placing(number, position, effect);
        let mut field = effect.landed;
        for scored in &effect.steps {
            self.add_step(&field, scored);
            field = scored.step.field;
        }
        if !effect.steps.is_empty() {
            let mut rest = self.last().then(Action::Rest, self.last().end(), 0, letters(&field));
            let all_clear = if field.is_empty() { ", all clear" } else { "" };
            let (steps, points) = (effect.steps.len(), grouped(effect.score()));
            rest.caption = format!("{steps}-chain, {points} points{all_clear}");
            self.0.push((rest, Entry::ChainEnd));
        }
        if let Some(drop) = effect.drop {
            self.add_drop(&field, &effect.field, drop);
        }
    }

    fn add_placing(&mut self, number: usize, position: &Position, effect: &Effect) {
        let (frame, frames) = (effect.decided_frame, effect.landed_frame - effect.decided_frame);
        let mut shot = self.last().then(Action::Place, frame, frames, letters(&effect.landed));
        shot.number = number;
        shot.queue = position.queue[1..].iter().map(ToString::to_string).collect();
        shot.counts[0] += 1;
        let side = effect.placement.side();
        let landing = position.field.land(effect.pair, effect.placement).map(|landed| landed.1);
        let puyos = landing
            .iter()
            .flat_map(|it| [(it.axis, side == Side::Down), (it.child, side == Side::Up)]);
        for (LandedPuyo { column, row, .. }, is_on_top) in puyos.filter(|it| it.0.row < ROWS) {
            let spawn_row = VISIBLE_ROWS - 1 + usize::from(is_on_top);
            shot.marked.push(place((column, row)));
            shot.lift(place((column, row)), spawn_row.saturating_sub(row) as isize);
        }
        self.0.push((shot, Entry::Nothing));
    }

    fn add_step(&mut self, before: &Field, scored: &ScoredStep) {
        let &ScoredStep { frame, ref step, offset, sent, .. } = scored;
        let mut pop = self.last().then(Action::Pop, frame, frames::POP, letters(before));
        let popping = step.groups.iter().flat_map(|group| &group.cells).chain(&step.nuisance);
        pop.marked = popping.copied().map(place).collect();
        pop.size = step.number;
        pop.counts[1] += u64::from(step.score);
        pop.counts[2] += u64::from(sent);
        pop.caption = format!("step {}: {} points", step.number, grouped(step.score));
        for (verb, count) in [("offsets", offset), ("sends", sent)] {
            pop.caption.extend((count > 0).then(|| format!(", {verb} {}", grouped(count))));
        }

        let falling = frames::chain_step(step) - frames::POP;
        let mut fall = pop.then(Action::Fall, pop.end(), falling, letters(&step.field));
        (fall.size, fall.caption) = (pop.size, pop.caption.clone());
        for column in 0..COLUMNS {
            let rows = (0..ROWS).filter(|&row| step.popped_field.get(column, row) != Cell::Empty);
            for (to, from) in rows.enumerate() {
                fall.lift(place((column, to)), (from - to) as isize);
            }
        }
        self.0.extend([(pop, Entry::Step { offset, sent }), (fall, Entry::Nothing)]);
    }

    fn add_drop(&mut self, before: &Field, after: &Field, drop: NuisanceDrop) {
        let frames = frames::nuisance_drop(before, drop.count);
        let mut shot = self.last().then(Action::Nuisance, drop.frame, frames, letters(after));
        shot.caption = format!("takes {} nuisance", drop.count);
        for column in 0..COLUMNS {
            let height = before.height(column);
            for row in height..after.height(column) {
                shot.lift(place((column, row)), (ROWS - height) as isize);
            }
        }
        self.0.push((shot, Entry::Drop(drop.count)));
    }
}

/// The game ends with a turn of the loser, or else of the first player to make all its moves.
fn last_frame(result: &Summary, reels: &[Reel]) -> u32 {
    let most = result.seats.iter().map(|seat| seat.moves).max();
    let ends_it = |&seat: &usize| match result.winner {
        Some(winner) => seat != winner,
        None => Some(result.seats[seat].moves) == most,
    };
    let end = (0..reels.len()).filter(ends_it).map(|seat| reels[seat].last().end()).min();
    // An AI fails when it is asked for the next move.
    end.unwrap_or(0) + if result.ending == Ending::Forfeit { frames::NEW_PAIR } else { 0 }
}

fn place((column, row): (usize, usize)) -> usize {
    row * COLUMNS + column
}

fn letters(field: &Field) -> String {
    spell(Field::places().map(|(column, row)| field.get(column, row).letter()))
}
