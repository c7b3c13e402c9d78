//! A game of Puyo for one or two players, as events on a frame clock.

use tumi_rules::puyo::{Clock, MarginTime, Placement, Queue, frames};
use tumi_search::puyo::{Candidate, MAX_PAIRS, Position, Puyo, Rules};

use super::event::{Placing, PuyoEvent, ScoredStep};
use super::seat::{Phase, Seat};
use super::setup::{PuyoSolo, PuyoVersus, rules_in_title};
use super::sight;
use crate::entrant::SeatSight;
use crate::rain::Rain;
use crate::referee::{Event, Events, IllegalMove, Referee, State};
use crate::setup::{SetupError, check_move_limit, check_range};
use crate::summary::{Ending, SeatSummary, Summary};

/// A game of Puyo for one or two players, on a clock of 60 frames a second.
///
/// ```
/// use tumi_game::{PuyoReferee, PuyoSolo, Referee, Refereed, Setup};
///
/// let mut referee = PuyoReferee::start(&Setup::PuyoSolo(PuyoSolo::new(1)))?;
/// referee.step("3U".parse()?)?;
/// assert_eq!(referee.position(0).field.puyo_count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuyoReferee {
    queue: Queue,
    visible: usize,
    max_moves: u32,
    /// The chain score that ends a solo game.
    target: Option<u32>,
    rain: Option<Rain>,
    margin: MarginTime,
    rules: Rules,
    seats: Vec<Seat>,
    /// The present frame.
    now: u32,
    result: Option<Summary>,
}

impl PuyoSolo {
    pub(crate) fn start(&self) -> Result<PuyoReferee, SetupError> {
        check_range("the target", self.target.into(), 1..=u32::MAX.into())?;
        let Self { seed, colors, visible, max_moves, rules, .. } = *self;
        let mut game = PuyoReferee::new(seed, colors, visible, max_moves, rules, 1)?;
        (game.target, game.rain) = (Some(self.target), self.rain);
        game.run_to(rules.new_pair_frames());
        Ok(game)
    }

    pub(crate) fn title(&self) -> String {
        let rain = self.rain.map(|rain| format!(", rain {rain}")).unwrap_or_default();
        format!("Puyo solo, seed {}{}{rain}", self.seed, rules_in_title(&self.rules))
    }

    pub(crate) fn seed_mut(&mut self) -> Option<&mut u64> {
        Some(&mut self.seed)
    }
}

impl PuyoVersus {
    pub(crate) fn start(&self) -> Result<PuyoReferee, SetupError> {
        let Self { seed, colors, visible, max_turns, rules, .. } = *self;
        let mut game = PuyoReferee::new(seed, colors, visible, max_turns, rules, 2)?;
        game.margin.start_frame = self.margin_frame;
        match rules.clock {
            Clock::Turns => game.seats[1].phase = Phase::Wait,
            _ => game.rules.clock = Clock::Frames,
        }
        game.run_to(rules.new_pair_frames());
        Ok(game)
    }

    pub(crate) fn title(&self) -> String {
        format!("Puyo versus, seed {}{}", self.seed, rules_in_title(&self.rules))
    }

    pub(crate) fn seed_mut(&mut self) -> Option<&mut u64> {
        Some(&mut self.seed)
    }
}

impl PuyoReferee {
    fn new(
        seed: u64,
        colors: usize,
        visible: usize,
        max_moves: u32,
        mut rules: Rules,
        seats: u64,
    ) -> Result<Self, SetupError> {
        check_range("the seed of a Puyo queue", seed, 0..=Self::LAST_SEED)?;
        check_range("the number of visible pairs", visible as u64, 1..=MAX_PAIRS as u64)?;
        check_move_limit(max_moves)?;
        let queue = Queue::with_colors(seed as u16, colors).map_err(SetupError::new)?;
        rules.check().map_err(SetupError::new)?;
        rules.colors = queue.colors();
        Ok(Self {
            queue,
            visible,
            max_moves,
            target: None,
            rain: None,
            margin: MarginTime { initial_points: rules.points_per_nuisance, start_frame: u32::MAX },
            rules,
            seats: (0..seats).map(|seat| Seat::new(seed, seat, rules.new_pair_frames())).collect(),
            now: 0,
            result: None,
        })
    }

    fn rules_now(&self) -> Rules {
        let mut rules = self.rules;
        rules.points_per_nuisance = self.margin.points_per_nuisance(match rules.clock {
            // Frames still pass, so that the game can be shown, but each turn counts as a second.
            Clock::Turns => self.turns().saturating_mul(frames::PER_SECOND),
            _ => self.now,
        });
        rules
    }

    /// How many turns both players have ended.
    fn turns(&self) -> u32 {
        let ended = |seat: &Seat| {
            let is_moving = seat.phase < Phase::Control;
            seat.summary.moves - u32::from(is_moving)
        };
        self.seats.iter().map(ended).min().unwrap_or(0)
    }

    /// Like [`play`](Referee::play), for a pair that comes to rest after `frames`. A person has
    /// steered the pair while time ran, so theirs takes none.
    pub fn play_in(
        &mut self,
        index: usize,
        placement: Placement,
        frames: u32,
    ) -> Result<Events<Self>, IllegalMove> {
        if !self.is_to_move(index) {
            return Err(IllegalMove::out_of_turn(&self.state(), index));
        }
        let seat = &mut self.seats[index];
        let pair = self.queue.pair(seat.summary.moves as usize);
        if !self.rules.reachable(&seat.field).contains(placement) {
            return Err(IllegalMove::new(format!("the pair {pair} cannot reach {placement}")));
        }
        let (landed, _) = self.rules.land(&seat.field, pair, placement);
        (seat.landed, seat.due) = (landed, self.now);
        seat.schedule(Phase::Land, frames);
        seat.summary.moves += 1;
        let kind = PuyoEvent::Placed(Placing { pair, placement, landed_frame: seat.due, landed });
        Ok(vec![Event { seat: index, frame: self.now, kind }])
    }

    /// The seat whose phase comes first, among those that do not wait for a move.
    fn next_seat(&self) -> Option<usize> {
        let running = (0..self.seats.len()).filter(|&at| self.seats[at].phase < Phase::Decide);
        running.min_by_key(|&at| (self.seats[at].due, self.seats[at].phase))
    }

    fn enemy_of(&mut self, index: usize) -> Option<&mut Seat> {
        self.seats.get_mut(1 - index)
    }

    /// Plays out the phase that is due for a seat.
    fn run_phase(&mut self, index: usize) -> Option<PuyoEvent> {
        match self.seats[index].phase {
            Phase::Land => self.land(index),
            Phase::Pop => return Some(self.pop(index)),
            Phase::Send(count) => self.send(index, count),
            Phase::Fall => self.fall(index),
            Phase::Commit => return Some(self.commit(index)),
            Phase::Drop => return self.drop_nuisance(index),
            Phase::Spawn => self.spawn(index),
            Phase::Control => self.give_control(index),
            Phase::Decide | Phase::Wait => {}
        }
        None
    }

    fn land(&mut self, index: usize) {
        let seat = &mut self.seats[index];
        seat.field = seat.landed;
        // Most pairs pop nothing, which the bit planes tell many times faster than a trace.
        let pops = self.rules.resolve(&seat.field).steps > 0;
        seat.chain = if pops { self.rules.trace(&seat.field, 0) } else { Vec::new() };
        seat.scored = 0;
        seat.chain_end = seat.due.saturating_add(self.rules.chain_frames(&seat.chain));
        seat.schedule(if seat.chain.is_empty() { Phase::Drop } else { Phase::Pop }, 0);
    }

    fn pop(&mut self, index: usize) -> PuyoEvent {
        let (rules, seat) = (self.rules_now(), &mut self.seats[index]);
        let step = seat.chain[seat.scored].clone();
        let (offset, sent) = rules.attack(&mut seat.ledger, step.score);
        seat.scored += 1;
        seat.field = step.popped_field;
        seat.schedule(Phase::Send(sent), 0);

        seat.summary.attacks = seat.summary.attacks.saturating_add(offset + sent);
        if seat.chain_score() > seat.summary.score {
            (seat.summary.chains, seat.summary.score) = (seat.scored as u32, seat.chain_score());
        }
        PuyoEvent::Popped(ScoredStep { step, offset, sent })
    }

    fn send(&mut self, index: usize, count: u32) {
        if let Some(enemy) = self.enemy_of(index) {
            enemy.ledger.receive(count);
        }
        self.seats[index].schedule(Phase::Fall, self.rules.pop_frames());
    }

    fn fall(&mut self, index: usize) {
        let seat = &mut self.seats[index];
        let step = &seat.chain[seat.scored - 1];
        seat.field = step.field;
        let next = if seat.scored < seat.chain.len() { Phase::Pop } else { Phase::Commit };
        seat.schedule(next, self.rules.chain_step_frames(step) - self.rules.pop_frames());
    }

    fn commit(&mut self, index: usize) -> PuyoEvent {
        if let Some(enemy) = self.enemy_of(index) {
            enemy.ledger.commit();
        }
        let seat = &mut self.seats[index];
        seat.ledger.end_chain(&seat.field);
        seat.schedule(Phase::Drop, 0);
        let (steps, score, field) = (seat.scored as u32, seat.chain_score(), seat.field);
        if self.target.is_some_and(|target| score >= target) {
            self.end(Ending::Target, None);
        }
        PuyoEvent::ChainEnded { steps, score, field }
    }

    fn drop_nuisance(&mut self, index: usize) -> Option<PuyoEvent> {
        let seat = &mut self.seats[index];
        let (count, before) = (self.rules.take_drop(&mut seat.ledger, seat.scored > 0), seat.field);
        self.rules.drop_nuisance(&mut seat.field, count, &mut seat.nuisance_columns);
        seat.schedule(Phase::Spawn, self.rules.drop_frames(&before, count));
        (count > 0).then_some(PuyoEvent::NuisanceFell { count, before, after: seat.field })
    }

    fn spawn(&mut self, index: usize) {
        let now = self.seats[index].due;
        let dies = |seat: &Seat| {
            seat.due == now && seat.phase == Phase::Spawn && self.rules.is_dead(&seat.field)
        };
        let dead: Vec<_> = (0..self.seats.len()).filter(|&at| dies(&self.seats[at])).collect();
        let waiting = self.seats.iter().position(|seat| seat.phase == Phase::Wait);
        let next = waiting.unwrap_or(index);
        match dead[..] {
            [loser] => self.end(Ending::TopOut, Some(loser)),
            [_, _] => self.end(Ending::DoubleTopOut, None),
            _ if self.seats[next].summary.moves == self.max_moves => self.end(Ending::Limit, None),
            _ => {
                (self.seats[index].phase, self.seats[next].due) = (Phase::Wait, now);
                self.seats[next].schedule(Phase::Control, self.rules.new_pair_frames());
            }
        }
    }

    fn give_control(&mut self, index: usize) {
        let seat = &mut self.seats[index];
        let rain = self.rain.map_or(0, |rain| rain.on_move(seat.summary.moves + 1));
        seat.ledger.committed = seat.ledger.committed.saturating_add(rain);
        seat.phase = Phase::Decide;
    }

    fn end(&mut self, ending: Ending, loser: Option<usize>) {
        self.result = Some(Summary::new(ending, loser, self.seats()));
    }
}

impl Referee for PuyoReferee {
    const HAS_CHAINS: bool = true;
    const LAST_SEED: u64 = u16::MAX as u64;
    type Game = Puyo;
    type Move = Placement;
    type EventKind = PuyoEvent;

    fn move_of(candidate: &Candidate) -> Placement {
        candidate.placement
    }

    fn parse_move(text: &str) -> Result<Placement, IllegalMove> {
        text.parse().map_err(IllegalMove::new)
    }

    fn restrict(position: Position, sight: SeatSight) -> Position {
        sight::restrict(position, sight)
    }

    fn slow_down(&mut self, seat: usize, frames: u32) -> bool {
        self.seats[seat].least_placing = frames.saturating_sub(self.rules.new_pair_frames());
        self.rules.clock != Clock::Turns
    }

    fn state(&self) -> State {
        if let Some(result) = &self.result {
            return State::Over(result.clone());
        }
        let next_frame = || self.next_seat().map_or(self.now, |index| self.seats[index].due);
        let to_move = (0..self.seats.len()).find(|&index| self.is_to_move(index));
        to_move.map_or_else(|| State::RunningUntil(next_frame()), State::ToMove)
    }

    fn is_to_move(&self, index: usize) -> bool {
        self.result.is_none() && self.seats.get(index).is_some_and(|it| it.phase == Phase::Decide)
    }

    fn position(&self, index: usize) -> Position {
        let seat = &self.seats[index];
        let queue = self.queue.pairs(seat.summary.moves as usize, self.visible);
        let mut position = Position::new(seat.field, queue);
        position.rules = self.rules_now();
        // A seat that is slowed down is told its own pace, in place of the game's.
        if seat.least_placing > self.rules.placing_frames(&Default::default(), Placement::ALL[0]) {
            let pace = seat.least_placing + self.rules.new_pair_frames();
            (position.rules.clock, position.rules.move_frames) =
                (Clock::Frames, pace.try_into().ok());
        }
        if self.seats.len() > 1 || self.rain.is_some() {
            position.standing = seat.ledger;
        }
        if let Some(enemy) = self.seats.get(1 - index) {
            position.enemies.push(enemy.as_enemy(self.now, &self.queue, self.visible));
        }
        position
    }

    fn seats(&self) -> Vec<SeatSummary> {
        self.seats.iter().map(|seat| seat.summary).collect()
    }

    fn play(&mut self, index: usize, placement: Placement) -> Result<Events<Self>, IllegalMove> {
        let placing =
            |seat: &Seat| self.rules.placing_frames(&seat.field, placement).max(seat.least_placing);
        let placing = self.seats.get(index).map_or(0, placing);
        self.play_in(index, placement, placing)
    }

    fn lock(&mut self, index: usize, placement: Placement) -> Result<Events<Self>, IllegalMove> {
        let resting = self.seats.get(index).map_or(0, |it| frames::resting(&it.field, placement));
        self.play_in(index, placement, resting)
    }

    fn now(&self) -> u32 {
        self.now
    }

    fn run_to(&mut self, mut frame: u32) -> Events<Self> {
        let mut events = Vec::new();
        while self.result.is_none() {
            let Some(seat) = self.next_seat().filter(|&seat| self.seats[seat].due <= frame) else {
                self.now = self.now.max(frame);
                break;
            };
            self.now = self.seats[seat].due;
            events.extend(self.run_phase(seat).map(|kind| Event { seat, frame: self.now, kind }));
            if self.is_to_move(seat) {
                frame = self.now;
            }
        }
        events
    }
}
