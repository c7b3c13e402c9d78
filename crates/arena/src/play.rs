//! The game loop: asking the players for moves, and writing the moves down.

use std::panic::{AssertUnwindSafe, catch_unwind};

use cpu_time::ProcessTime;
use serde::{Deserialize, Serialize};
use tumi_search::{Decider, DeciderError, ErrorKind, Stop, decide};

use crate::referee::start;
use crate::stats::Timings;
use crate::{Analysis, Fault, Forfeit, Job, Move, Record, Referee, Refereed, SetupError, Summary};

/// A finished game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Played {
    /// Its moves and its result.
    pub record: Record,
    /// The CPU time of each seat's decisions.
    pub cpu: Vec<Timings>,
}

/// A finished game without its moves: all that the [tallies](crate::tally) need.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The result, which is the same on every machine.
    pub summary: Summary,
    /// The CPU time of each seat's decisions.
    pub cpu: Vec<Timings>,
}

impl Played {
    /// The game without its moves.
    pub fn report(&self) -> Report {
        Report { summary: self.record.result.clone(), cpu: self.cpu.clone() }
    }
}

/// Plays `job` in this process, with one of `deciders` in each seat.
///
/// An error or a panic loses a decider the game. The CPU times are those of the whole process, so
/// they count an AI's own threads, and are right only if nothing else runs in it.
pub fn play<G: Refereed>(
    job: &Job,
    deciders: &mut [&mut dyn Decider<G>],
) -> Result<Played, SetupError> {
    if deciders.len() != job.players.len() {
        return Err(SetupError::new("each player needs one decider"));
    }
    Ok(Game::<G>::new(job)?.run(|game, seat| game.ask(seat, deciders[seat])))
}

/// What a player says when it is asked for a move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move { placement: String, cpu_ns: u64, analysis: Option<Box<Analysis>> },
    Failed(Fault, String),
}

/// A game that is being played and written down.
pub(crate) struct Game<'a, G: Refereed> {
    job: &'a Job,
    referee: Box<dyn Referee<G>>,
}

impl<'a, G: Refereed> Game<'a, G> {
    pub fn new(job: &'a Job) -> Result<Self, SetupError> {
        Ok(Self { job, referee: start(&job.setup, &job.players)? })
    }

    /// Plays to the end, with moves from `answer`, which is told the seat that is to move.
    pub fn run(mut self, mut answer: impl FnMut(&Self, usize) -> Answer) -> Played {
        let mut moves = Vec::new();
        let mut cpu = vec![Timings::default(); self.job.players.len()];
        let result = loop {
            let seat = match self.referee.turn() {
                Ok(seat) => seat,
                Err(result) => break result,
            };
            let (fault, message) = match answer(&self, seat) {
                Answer::Failed(fault, message) => (fault, message),
                Answer::Move { placement, cpu_ns, analysis } => {
                    cpu[seat].add_nanoseconds(cpu_ns);
                    match self.referee.play(&placement) {
                        Err(reason) => (Fault::IllegalMove, reason),
                        Ok(()) => {
                            moves.push(Move { seat, placement, analysis });
                            continue;
                        }
                    }
                }
            };
            break Summary::forfeited(Forfeit { seat, fault, message }, self.referee.seats());
        };
        let Job { setup, players, .. } = self.job.clone();
        Played { record: Record { setup, players, result, moves }, cpu }
    }

    /// Shows `decider` what the player in `seat` sees.
    pub fn ask(&self, seat: usize, decider: &mut dyn Decider<G>) -> Answer {
        let position = G::restrict(self.referee.position(seat), self.job.players[seat].sight);
        let think = AssertUnwindSafe(|| {
            let began = ProcessTime::now();
            let decision = decide(decider, &position, &Stop::never())?;
            let cpu_ns = began.elapsed().as_nanos() as u64;
            let best = decision.best().ok_or_else(|| DeciderError::invalid("no move is legal"))?;
            let analysis = self.job.analysis.then(|| Analysis::of(decider, &position, &decision));
            let analysis = analysis.transpose()?.map(Box::new);
            Ok(Answer::Move { placement: G::label(best), cpu_ns, analysis })
        });
        let answer = catch_unwind(think).unwrap_or_else(|payload| {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
            Err(DeciderError::new(ErrorKind::Panicked, text))
        });
        answer.unwrap_or_else(|error| Answer::Failed(Fault::from(&error), error.message))
    }
}
