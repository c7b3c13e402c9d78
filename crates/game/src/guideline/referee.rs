//! The guideline referee: each player on its own clock, with attacks that travel between them.

use tumi_rules::guideline::Rules;
use tumi_rules::tetromino::{Key, Move};
use tumi_search::guideline::{Guideline, Position};
use tumi_search::tetrix::Enemy;

use super::seat::{GuidelineEvent, Phase, Seat};
use crate::entrant::SeatSight;
use crate::referee::{Event, Events, IllegalMove, Referee, State};
use crate::summary::{Ending, SeatSummary, Summary};

/// A guideline game for one or two players.
///
/// A move takes the time of its fewest keys, or the [pace](Rules::pace) of the rules. Pieces that
/// lock in one frame do so together, so neither seat has an edge.
///
/// ```
/// use tumi_game::{GuidelineReferee, GuidelineVersus, Referee, Refereed, Setup};
/// use tumi_rules::guideline::Rules;
///
/// let setup = Setup::GuidelineVersus(GuidelineVersus::new(Rules::TETRIO, 1));
/// let mut referee = GuidelineReferee::start(&setup)?;
/// referee.step(referee.position(0).moves()[0])?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GuidelineReferee {
    rules: Rules,
    seats: Vec<Seat>,
    /// The game ends when a player has placed this many pieces.
    max_moves: u32,
    now: u32,
    result: Option<Summary>,
}

impl GuidelineReferee {
    pub(super) fn new(rules: Rules, seats: Vec<Seat>, max_moves: u32) -> Self {
        Self { rules, seats, max_moves, now: 0, result: None }
    }

    fn next_frame(&self) -> Option<u32> {
        self.seats.iter().filter_map(Seat::due).min()
    }

    /// Sends the piece on its way. One that `is_steered` is there already.
    fn choose(
        &mut self,
        seat: usize,
        chosen: Move,
        is_steered: bool,
    ) -> Result<Events<Self>, IllegalMove> {
        if !self.is_to_move(seat) {
            return Err(IllegalMove::out_of_turn(&self.state(), seat));
        }
        let player = &mut self.seats[seat];
        let keys = player.state.keys(&self.rules, chosen).ok_or_else(|| {
            IllegalMove::new(format!("no keys make the move {chosen}, with exactly that spin"))
        })?;
        // At a fixed pace the time spent on choosing is part of the piece's time.
        let start = if self.rules.pace.is_some() { player.appearance } else { self.now };
        let steering = if is_steered {
            0
        } else {
            self.rules.steering_frames(&keys).max(player.least_steering)
        };
        let lock_frame = start.saturating_add(steering).max(self.now);
        player.phase = Phase::Steering(chosen, lock_frame);
        let kind = GuidelineEvent::Chose { chosen, frames: lock_frame - self.now };
        Ok(vec![Event { seat, frame: self.now, kind }])
    }

    fn lock_pieces(&mut self, events: &mut Events<Self>) {
        let (rules, now) = (&self.rules, self.now);
        let locks: Vec<_> = self.seats.iter_mut().map(|seat| seat.lock(rules, now)).collect();
        let arrival = now.saturating_add(rules.garbage_delay.into());
        for (seat, lock) in locks.into_iter().enumerate() {
            let Some(lock) = lock else { continue };
            if let Some(enemy) = self.seats.get_mut(1 - seat) {
                lock.sent.into_iter().for_each(|rows| enemy.receive(rows, arrival));
            }
            let kind = GuidelineEvent::Locked { lock, matrix: self.seats[seat].state.matrix };
            events.push(Event { seat, frame: now, kind });
        }
    }

    /// Brings on the pieces that are due, or ends the game. Says whether any were due.
    fn spawn_pieces(&mut self) -> bool {
        let (mut losers, mut is_at_limit, mut any_was_due) = (Vec::new(), false, false);
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if let Phase::Waiting { until, tops_out } = seat.phase
                && until == self.now
            {
                if tops_out || seat.state.is_blocked(&self.rules) {
                    losers.push(index);
                }
                is_at_limit |= seat.summary.moves == self.max_moves || seat.state.queue.is_empty();
                (seat.phase, any_was_due) = (Phase::Choosing, true);
            }
        }
        let ending = match losers[..] {
            [] => is_at_limit.then_some((Ending::Limit, None)),
            [loser] => Some((Ending::TopOut, Some(loser))),
            _ => Some((Ending::DoubleTopOut, None)),
        };
        self.result = ending.map(|(ending, loser)| Summary::new(ending, loser, self.seats()));
        any_was_due
    }

    /// The part of each move's time that comes before the steering.
    fn pause(&self) -> u32 {
        if self.rules.pace.is_some() { 0 } else { self.rules.spawn_delay.into() }
    }
}

impl Referee for GuidelineReferee {
    type Game = Guideline;
    type Move = Move;
    type EventKind = GuidelineEvent;

    fn move_of(candidate: &Move) -> Move {
        *candidate
    }

    fn parse_move(text: &str) -> Result<Move, IllegalMove> {
        text.parse::<Move>().map_err(|error| IllegalMove::new(error.cause))
    }

    fn restrict(mut position: Position, sight: SeatSight) -> Position {
        if sight == SeatSight::Blank {
            position.enemies.clear();
            position.state.waiting = Default::default();
        } else if sight == SeatSight::NoRules {
            // The moves and the pieces stay those of the real game.
            let mut told = Rules::default();
            (told.hold, told.randomizer) = (position.rules.hold, position.rules.randomizer);
            position.candidates = Some(position.moves());
            position.rules = told;
        }
        position
    }

    fn slow_down(&mut self, seat: usize, frames: u32) -> bool {
        self.seats[seat].least_steering = frames.saturating_sub(self.pause());
        true
    }

    fn state(&self) -> State {
        if let Some(result) = &self.result {
            return State::Over(result.clone());
        }
        let to_move = (0..self.seats.len()).find(|&seat| self.is_to_move(seat));
        to_move.map_or(State::RunningUntil(self.next_frame().unwrap_or(self.now)), State::ToMove)
    }

    fn is_to_move(&self, seat: usize) -> bool {
        self.result.is_none() && self.seats.get(seat).is_some_and(|it| it.phase == Phase::Choosing)
    }

    fn position(&self, seat: usize) -> Position {
        let Seat { state, summary, least_steering, .. } = &self.seats[seat];
        let mut position = Position::new(self.rules, *state);
        // A seat that is slowed down is told its own pace, in place of the game's.
        if *least_steering > self.rules.steering_frames(&[Key::Left, Key::Rotate, Key::Drop]) {
            position.rules.pace = (least_steering + self.pause()).try_into().ok();
        }
        (position.lines, position.attacks) = (summary.lines, summary.attacks);
        if let Some(Seat { state, .. }) = self.seats.get(1 - seat) {
            position.enemies.push(Enemy::new(state.matrix.into(), state.waiting.rows()));
        }
        position
    }

    fn seats(&self) -> Vec<SeatSummary> {
        self.seats.iter().map(|seat| seat.summary).collect()
    }

    fn play(&mut self, seat: usize, chosen: Move) -> Result<Events<Self>, IllegalMove> {
        self.choose(seat, chosen, false)
    }

    fn lock(&mut self, seat: usize, chosen: Move) -> Result<Events<Self>, IllegalMove> {
        self.choose(seat, chosen, true)
    }

    fn now(&self) -> u32 {
        self.now
    }

    fn run_to(&mut self, frame: u32) -> Events<Self> {
        let mut events = Vec::new();
        while self.result.is_none() {
            let Some(next) = self.next_frame().filter(|&next| next <= frame) else {
                self.now = self.now.max(frame);
                break;
            };
            self.now = next;
            self.lock_pieces(&mut events);
            if self.spawn_pieces() {
                break;
            }
        }
        events
    }
}
