//! An outside bot as a decider: it keeps the moves that the bot suggests, and scores them by rank.

use std::any::Any;
use std::time::Duration;

use tumi_game::{ForfeitCause, SetupError};
use tumi_search::guideline::Position;
use tumi_search::tetromino::Candidate;
use tumi_search::{Decider, DeciderError, ErrorKind, Explanation, Game, Stop};
use tumi_tbp::{BotMessage, Frontend, HostMessage, Situation};

use super::spec::{BotSpec, ONLY_GUIDELINE};
use crate::batch::Stopwatch;
use crate::outside::{Failure, Peer};

/// How long a bot that has found no move yet searches before it is asked again.
const RETRY_INTERVAL: Duration = Duration::from_millis(10);

pub(crate) struct Bot {
    spec: BotSpec,
    process: Peer,
    frontend: Frontend,
    is_ready: bool,
    /// Its legal moves in the present position, the best first.
    suggested: Vec<Candidate>,
    /// How long it ran for its last move.
    pub time_taken: Duration,
    pub failure: Option<Failure>,
}

impl Bot {
    pub fn start(spec: BotSpec) -> Result<Self, SetupError> {
        let process = Peer::start(&spec.launch).map_err(SetupError::new)?;
        let (frontend, is_ready, suggested, time_taken, failure) = Default::default();
        Ok(Self { spec, process, frontend, is_ready, suggested, time_taken, failure })
    }

    /// `position`, if the protocol can describe its game.
    pub fn playable<'a>(&self, position: &'a dyn Any) -> Result<&'a Position, SetupError> {
        let cause = match position.downcast_ref::<Position>() {
            Some(position) if position.rules.hold => return Ok(position),
            Some(_) => "the protocol cannot tell a bot that there is no hold",
            None => ONLY_GUIDELINE,
        };
        Err(SetupError::new(format!("{}: {cause}", self.spec.launch.program.display())))
    }

    fn choose(&mut self, position: &Position, stop: &Stop) -> Result<Vec<Candidate>, Failure> {
        if !self.is_ready {
            self.expect("info", |it| matches!(it, BotMessage::Info(_)).then_some(()))?;
            self.process.send(HostMessage::Rules(Situation::of(position).randomizer()));
            self.expect("ready", |it| (it == BotMessage::Ready).then_some(()))?;
            self.is_ready = true;
        }
        self.frontend.update(position).into_iter().for_each(|message| self.process.send(message));

        let mut taken = Stopwatch::start();
        self.let_think(self.spec.thinking, stop, &mut taken)?;
        let deadline = taken.elapsed() + self.spec.patience;
        let moves = loop {
            self.process.send(HostMessage::Suggest);
            let moves =
                self.expect_by(deadline, &mut taken, "suggestion", |message| match message {
                    BotMessage::Suggestion(moves) => Some(moves),
                    _ => None,
                })?;
            // Some bots answer at once with no move, if their search has yet to find one.
            if !moves.is_empty() || taken.elapsed() + self.spec.patience / 2 > deadline {
                break moves;
            }
            self.let_think(RETRY_INTERVAL, &Stop::never(), &mut taken)?;
        };
        self.time_taken = taken.elapsed();
        let legal = self.frontend.read(position, &moves);
        legal.map_err(|error| Failure::new(ForfeitCause::IllegalMove, error))
    }

    /// What it says meanwhile answers nothing.
    fn let_think(
        &mut self,
        time: Duration,
        stop: &Stop,
        clock: &mut Stopwatch,
    ) -> Result<(), Failure> {
        let end = clock.elapsed() + time;
        while let Some(left) = end.checked_sub(clock.elapsed()).filter(|_| !stop.is_set()) {
            self.receive(left)?;
        }
        Ok(())
    }

    fn expect(&mut self, kind: &str, pick: fn(BotMessage) -> Option<()>) -> Result<(), Failure> {
        self.expect_by(self.spec.patience, &mut Stopwatch::start(), kind, pick)
    }

    /// Waits for a message that `pick` takes, until `clock` shows `deadline`.
    fn expect_by<T>(
        &mut self,
        deadline: Duration,
        clock: &mut Stopwatch,
        kind: &str,
        pick: fn(BotMessage) -> Option<T>,
    ) -> Result<T, Failure> {
        while let Some(left) = deadline.checked_sub(clock.elapsed()) {
            if let Some(picked) = self.receive(left)?.and_then(pick) {
                return Ok(picked);
            }
        }
        let message = format!("no {kind} message within {:?}", self.spec.patience);
        Err(Failure::new(ForfeitCause::Timeout, message))
    }

    /// A line that does not start as JSON does, such as a banner, is no message.
    fn receive(&mut self, time: Duration) -> Result<Option<BotMessage>, Failure> {
        let line = self.process.receive(time)?.filter(|line| line.trim_start().starts_with('{'));
        let malformed =
            |error| Failure::new(ForfeitCause::Error, format!("a malformed message: {error}"));
        match line.map(|line| line.parse().map_err(malformed)).transpose()? {
            Some(BotMessage::Error(reason)) => Err(Failure::new(
                ForfeitCause::Error,
                format!("it reports the error {:?}", format!("{reason:.200}")),
            )),
            message => Ok(message),
        }
    }

    /// The place of `candidate` among the suggestions, from 0.
    fn rank(&self, candidate: &dyn Any) -> Option<usize> {
        self.suggested.iter().position(|it| Some(it) == candidate.downcast_ref())
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.process.set_paused(false);
        self.process.send(HostMessage::Quit);
    }
}

/// Workers are written for any game, so a position of another is refused when it comes.
impl<G: Game> Decider<G> for Bot {
    fn last_pass(&mut self) -> Result<u32, DeciderError> {
        Ok(0)
    }

    fn init(&mut self, position: &G::Position, stop: &Stop) -> Result<(), DeciderError> {
        let position = self.playable(position).map_err(DeciderError::invalid)?;
        self.process.start_move();
        self.process.set_paused(false);
        let chosen = self.choose(position, stop).map_err(|failure| self.process.end_with(failure));
        // Most bots search whenever they can. They would get more time than is stated, and take it
        // from their opponent.
        self.process.set_paused(true);
        self.failure = chosen.as_ref().err().cloned();
        self.suggested = chosen.map_err(|it| DeciderError::new(ErrorKind::Failed, it.message))?;
        Ok(())
    }

    fn prepare(
        &mut self,
        _: u32,
        _: &G::Position,
        it: &G::Candidate,
    ) -> Result<bool, DeciderError> {
        Ok(self.rank(it).is_some())
    }

    fn evaluate(&mut self, _: &G::Position, it: &G::Candidate) -> Result<i64, DeciderError> {
        Ok(self.rank(it).map_or(i64::MIN, |rank| -(rank as i64)))
    }

    fn explain(
        &mut self,
        _: &G::Position,
        _: &G::Candidate,
    ) -> Result<Option<Explanation>, DeciderError> {
        Ok(None)
    }
}
