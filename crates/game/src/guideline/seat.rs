//! One player at the guideline referee's table.

use std::collections::VecDeque;
use std::iter::Take;

use tumi_rules::guideline::{Bag, Dealer, Holes, Incoming, Lock, Matrix, Randomizer, Rules, State};
use tumi_rules::tetromino::{Move, Piece};

use crate::rain::Rain;
use crate::summary::SeatSummary;

/// Something that happens to a guideline player.
///
/// ```
/// use tumi_game::{GuidelineReferee, GuidelineVersus, Referee, Refereed, Setup};
/// use tumi_game::guideline::GuidelineEvent;
/// use tumi_rules::guideline::Rules;
///
/// let setup = Setup::GuidelineVersus(GuidelineVersus::new(Rules::PPT, 1));
/// let mut referee = GuidelineReferee::start(&setup)?;
/// let events = referee.step(referee.position(0).moves()[0])?;
/// assert!(matches!(events[0].kind, GuidelineEvent::Chose { .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuidelineEvent {
    /// It has chosen, and the piece is on its way.
    Chose {
        /// The move.
        chosen: Move,
        /// The time until the piece locks.
        frames: u32,
    },
    /// The piece has locked.
    Locked {
        /// What that did. Attacks that came while the piece was on its way have counted.
        lock: Lock,
        /// The board after any clear and garbage.
        matrix: Matrix,
    },
}

/// Where a player's pieces come from.
#[derive(Clone, Debug)]
pub(super) enum Supply {
    Dealt(Take<Dealer>),
    Given(VecDeque<Piece>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// A move is due.
    Choosing,
    /// The piece locks at this frame.
    Steering(Move, u32),
    /// The next piece appears at this frame, unless the last lock has lost the game.
    Waiting { until: u32, tops_out: bool },
}

#[derive(Clone, Debug)]
pub(super) struct Seat {
    pub state: State,
    pub phase: Phase,
    /// The frame at which the first piece of the queue appears, from which `state` counts time.
    pub appearance: u32,
    pub summary: SeatSummary,
    /// The least frames from the appearance of a piece until it locks.
    pub least_steering: u32,
    supply: Supply,
    holes: Holes,
    rain: Option<Rain>,
}

impl Seat {
    pub fn new(rules: &Rules, supply: Supply, holes: Holes, rain: Option<Rain>) -> Self {
        let comes_in_bags = match &supply {
            Supply::Dealt(_) => true,
            Supply::Given(pieces) => {
                let draw = |bag: Bag, &piece| bag.contains(piece).then(|| bag.without(piece));
                pieces.iter().try_fold(Bag::FULL, draw).is_some()
            }
        };
        let mut state = State::default();
        state.bag = (comes_in_bags && rules.randomizer == Randomizer::Bag).then_some(Bag::FULL);
        let (phase, summary) = (Phase::Choosing, SeatSummary::default());
        let mut seat =
            Self { state, phase, appearance: 0, summary, least_steering: 0, supply, holes, rain };
        seat.fill_queue(rules);
        seat.take_rain();
        seat
    }

    /// The frame of the next thing that it does by itself.
    pub fn due(&self) -> Option<u32> {
        match self.phase {
            Phase::Choosing => None,
            Phase::Steering(_, frame) | Phase::Waiting { until: frame, .. } => Some(frame),
        }
    }

    /// Locks the piece, if `now` is the time for that.
    pub fn lock(&mut self, rules: &Rules, now: u32) -> Option<Lock> {
        let Phase::Steering(chosen, frame) = self.phase else { return None };
        if frame != now {
            return None;
        }
        let steering = now - self.appearance;
        let lock =
            self.state.advance(rules, chosen, steering, |is_first| self.holes.next(is_first));
        self.fill_queue(rules);
        self.appearance = self.appearance.saturating_add(lock.frames);
        self.phase = Phase::Waiting { until: self.appearance, tops_out: lock.tops_out };
        self.summary.moves += 1;
        self.summary.lines += lock.cleared;
        self.summary.attacks = self.summary.attacks.saturating_add(lock.attack);
        self.summary.score = self.summary.score.saturating_add(lock.points);
        self.take_rain();
        Some(lock)
    }

    /// Takes an attack of `rows` that can rise from the frame `arrival` on.
    pub fn receive(&mut self, rows: u32, arrival: u32) {
        self.state.waiting.push(Incoming::new(rows, arrival.saturating_sub(self.appearance)));
    }

    /// Takes the rain of the coming move, which can rise as soon as that piece locks.
    fn take_rain(&mut self) {
        if let Some(rain) = self.rain {
            self.receive(rain.on_move(self.summary.moves + 1), self.appearance);
        }
    }

    fn fill_queue(&mut self, rules: &Rules) {
        for _ in self.state.queue.len()..=usize::from(rules.previews) {
            let next = match &mut self.supply {
                Supply::Dealt(dealer) => dealer.next(),
                Supply::Given(pieces) => pieces.pop_front(),
            };
            next.into_iter().for_each(|piece| self.state.reveal(piece));
        }
    }
}
