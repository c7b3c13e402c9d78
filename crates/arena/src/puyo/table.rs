//! A game of Puyo for one or two players, as events on a frame clock.

use tumi_rules::puyo::{DROP_CAP, MarginTime, Placement, Queue, Row13, frames};
use tumi_search::puyo::{MAX_QUEUE, Position, Puyo, Rules};

use super::seat::{Phase, Seat};
use super::{Effect, NuisanceDrop, ScoredStep};
use crate::setup::check_range;
use crate::{Ending, PuyoSolo, PuyoVersus, Referee, SeatSummary, Setup, SetupError, Summary};

pub(super) struct Table {
    queue: Queue,
    visible: usize,
    max_moves: u32,
    /// The chain score that ends a solo game.
    target: Option<u32>,
    margin: MarginTime,
    rules: Rules,
    seats: Vec<Seat>,
    effects: Vec<Effect>,
    result: Option<Summary>,
}

impl Table {
    pub fn solo(solo: &PuyoSolo) -> Result<Self, SetupError> {
        check_range("the target", solo.target.into(), 1..=u32::MAX.into())?;
        let table = Self::new(solo.seed, solo.colors, solo.visible, solo.max_moves, 1)?;
        let margin = MarginTime { start_frame: u32::MAX, ..table.margin };
        Ok(Self { target: Some(solo.target), margin, ..table })
    }

    pub fn versus(versus: &PuyoVersus) -> Result<Self, SetupError> {
        let table = Self::new(versus.seed, versus.colors, versus.visible, versus.max_turns, 2)?;
        Ok(Self {
            margin: MarginTime { start_frame: versus.margin_frame, ..table.margin },
            ..table
        })
    }

    fn new(
        seed: u64,
        colors: usize,
        visible: usize,
        max_moves: u32,
        seats: u64,
    ) -> Result<Self, SetupError> {
        check_range("the seed of a Puyo queue", seed, 0..=u16::MAX.into())?;
        check_range("the number of visible pairs", visible as u64, 1..=MAX_QUEUE as u64)?;
        check_range("the move limit", max_moves.into(), 1..=Setup::MAX_MOVES.into())?;
        let queue = Queue::with_colors(seed as u16, colors).map_err(SetupError::new)?;
        let mut rules = Rules::default();
        rules.colors = queue.colors();
        Ok(Self {
            queue,
            visible,
            max_moves,
            target: None,
            margin: MarginTime::default(),
            rules,
            seats: (0..seats).map(|seat| Seat::new(seed, seat)).collect(),
            effects: Vec::new(),
            result: None,
        })
    }

    /// The seat whose event comes first.
    fn next_seat(&self) -> usize {
        let order = |&index: &usize| (self.seats[index].due, self.seats[index].phase);
        (0..self.seats.len()).min_by_key(order).unwrap_or(0)
    }

    fn enemy_of(&mut self, index: usize) -> Option<&mut Seat> {
        self.seats.get_mut(1 - index)
    }

    fn run_until_a_move_is_due(&mut self) {
        while self.result.is_none() {
            let index = self.next_seat();
            match self.seats[index].phase {
                Phase::Land => self.land(index),
                Phase::Pop => self.pop(index),
                Phase::Send(count) => self.send(index, count),
                Phase::Fall => self.fall(index),
                Phase::Commit => self.commit(index),
                Phase::Drop => self.drop_nuisance(index),
                Phase::Spawn => self.spawn(index),
                Phase::Decide => return,
            }
        }
    }

    fn land(&mut self, index: usize) {
        let seat = &mut self.seats[index];
        seat.field = self.effects[seat.effect].landed;
        seat.chain = seat.field.trace(0, Row13::default());
        seat.scored = 0;
        seat.chain_end = seat.due + frames::chain(&seat.chain);
        seat.schedule(if seat.chain.is_empty() { Phase::Drop } else { Phase::Pop }, 0);
    }

    fn pop(&mut self, index: usize) {
        let seat = &mut self.seats[index];
        let step = seat.chain[seat.scored].clone();
        let made = seat.ledger.make(step.score, self.margin.points_per_nuisance(seat.due));
        let sent = seat.ledger.offset(made);
        seat.scored += 1;
        seat.field = step.popped_field;
        seat.schedule(Phase::Send(sent), 0);

        let effect = &mut self.effects[seat.effect];
        effect.field = step.field;
        effect.steps.push(ScoredStep { frame: seat.due, step, offset: made - sent, sent });
        let summary = &mut seat.summary;
        summary.attacks = summary.attacks.saturating_add(made);
        if effect.score() > summary.score {
            (summary.chains, summary.score) = (seat.scored as u32, effect.score());
        }
    }

    fn send(&mut self, index: usize, count: u32) {
        if let Some(enemy) = self.enemy_of(index) {
            enemy.ledger.receive(count);
        }
        self.seats[index].schedule(Phase::Fall, frames::POP);
    }

    fn fall(&mut self, index: usize) {
        let seat = &mut self.seats[index];
        let step = &seat.chain[seat.scored - 1];
        seat.field = step.field;
        let next = if seat.scored < seat.chain.len() { Phase::Pop } else { Phase::Commit };
        seat.schedule(next, frames::chain_step(step) - frames::POP);
    }

    fn commit(&mut self, index: usize) {
        if let Some(enemy) = self.enemy_of(index) {
            enemy.ledger.commit();
        }
        let seat = &mut self.seats[index];
        seat.ledger.end_chain(&seat.field);
        seat.schedule(Phase::Drop, 0);
        if self.target.is_some_and(|target| self.seats[index].summary.score >= target) {
            self.end(Ending::Target, None);
        }
    }

    fn drop_nuisance(&mut self, index: usize) {
        let seat = &mut self.seats[index];
        let count = seat.ledger.take_drop(DROP_CAP);
        let duration = frames::nuisance_drop(&seat.field, count);
        seat.field.drop_nuisance(count, &mut seat.nuisance_columns);
        let effect = &mut self.effects[seat.effect];
        effect.drop = (count > 0).then_some(NuisanceDrop { frame: seat.due, count });
        effect.field = seat.field;
        seat.schedule(Phase::Spawn, duration);
    }

    fn spawn(&mut self, index: usize) {
        let now = self.seats[index].due;
        let dies =
            |seat: &Seat| seat.due == now && seat.phase == Phase::Spawn && seat.field.is_dead();
        let dead: Vec<_> = (0..self.seats.len()).filter(|&at| dies(&self.seats[at])).collect();
        match dead[..] {
            [loser] => self.end(Ending::TopOut, Some(loser)),
            [_, _] => self.end(Ending::DoubleTopOut, None),
            _ if self.seats[index].summary.moves == self.max_moves => self.end(Ending::Limit, None),
            _ => self.seats[index].schedule(Phase::Decide, frames::NEW_PAIR),
        }
    }

    fn end(&mut self, ending: Ending, loser: Option<usize>) {
        self.result = Some(Summary::new(ending, loser, self.seats()));
    }
}

impl Referee<Puyo> for Table {
    fn turn(&self) -> Result<usize, Summary> {
        self.result.clone().map_or_else(|| Ok(self.next_seat()), Err)
    }

    fn position(&self, index: usize) -> Position {
        let seat = &self.seats[index];
        let queue = self.queue.pairs(seat.summary.moves as usize, self.visible);
        let mut position = Position::new(seat.field, queue);
        position.rules = self.rules;
        if let Some(enemy) = self.seats.get(1 - index) {
            let now = self.seats[self.next_seat()].due;
            position.rules.points_per_nuisance = self.margin.points_per_nuisance(now);
            position.standing = seat.standing();
            position.enemies.push(enemy.as_enemy(now, &self.queue, self.visible));
        }
        position
    }

    fn play(&mut self, label: &str) -> Result<(), String> {
        let index = self.turn().map_err(|_| "the game is over")?;
        let seat = &mut self.seats[index];
        let placement = label.parse::<Placement>().map_err(|error| error.to_string())?;
        let pair = self.queue.pair(seat.summary.moves as usize);
        let (landed, _) = (seat.field.land(pair, placement))
            .filter(|_| seat.field.reachable().contains(placement))
            .ok_or_else(|| format!("the pair {pair} cannot reach {placement}"))?;

        let decided_frame = seat.due;
        seat.schedule(Phase::Land, frames::placing(&seat.field, placement));
        seat.summary.moves += 1;
        seat.effect = self.effects.len();
        self.effects.push(Effect {
            pair,
            placement,
            decided_frame,
            landed_frame: seat.due,
            landed,
            steps: Vec::new(),
            drop: None,
            field: landed,
        });
        self.run_until_a_move_is_due();
        Ok(())
    }

    fn seats(&self) -> Vec<SeatSummary> {
        self.seats.iter().map(|seat| seat.summary).collect()
    }

    fn effects(&self) -> &[Effect] {
        &self.effects
    }
}
