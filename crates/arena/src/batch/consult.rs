//! Asking AIs about single positions. A foreign one answers from a worker, which it may bring down.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use tumi_game::{GameKind, SeatSight};
use tumi_search::{AiSource, AiSpec};

use super::adviser::{Adviser, NoAnswer, Question, Reply, Seat, Task, Thought};
use super::process::{Slot, Supervisor, Timekeeper};
use super::runner::Runner;
use super::stopwatch::WATCH_INTERVAL;
use crate::outside::ProgramSpec;
use crate::tbp::BotSpec;

/// Open AIs, each under a number. The built-in ones run in this process.
pub struct Consultation<'a> {
    here: Adviser,
    worker: Supervisor<'a>,
    /// The numbers of the AIs that are open in the worker.
    foreign: BTreeMap<usize, Timekeeper>,
    warn: fn(&str),
}

impl Runner {
    /// Runs `work` with one worker at hand, whose program must call [`advise`](super::advise).
    ///
    /// The [`move_timeout`](Self::move_timeout) holds for each thing that the worker is asked.
    pub fn consult<T>(&self, work: impl FnOnce(&mut Consultation) -> T) -> T {
        let slot = &Slot::default();
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        thread::scope(|scope| {
            // The watch ends when the sender is dropped, which is after the worker has gone.
            let (_is_running, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while ended.recv_timeout(WATCH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    slot.enforce(self.move_timeout);
                }
            });
            let worker = Supervisor::new(command, &self.interrupt, slot, self.move_timeout);
            let mut consultation = Consultation {
                here: Adviser::default(),
                worker,
                foreign: BTreeMap::new(),
                warn: self.warn,
            };
            let result = work(&mut consultation);
            consultation.close();
            result
        })
    }
}

fn is_foreign(ai: &AiSpec) -> bool {
    !matches!(ai.source, AiSource::Builtin(_))
        || BotSpec::is_meant_by(ai)
        || ProgramSpec::is_meant_by(ai)
}

fn out_of_step() -> NoAnswer {
    NoAnswer::Failed("its process answered another question".into())
}

impl Consultation<'_> {
    /// The games that `ai` plays. There is at least one.
    pub(crate) fn games(&mut self, ai: &AiSpec) -> Result<Vec<GameKind>, NoAnswer> {
        let (ai, keeper) = self.entrust(ai);
        match self.ask(keeper, &Question::Games(ai))? {
            Reply::Games(games) if !games.is_empty() => Ok(games),
            _ => Err(out_of_step()),
        }
    }

    /// Opens `ai` under a `number` that is not in use.
    pub fn open(
        &mut self,
        number: usize,
        ai: &AiSpec,
        game: GameKind,
        sight: SeatSight,
    ) -> Result<(), NoAnswer> {
        let (ai, keeper) = self.entrust(ai);
        self.ask(keeper, &Question::Open(number, Seat { ai, game, sight }))?;
        self.foreign.extend(keeper.map(|keeper| (number, keeper)));
        Ok(())
    }

    /// The snapshot that the AI of this `number` gives of `position`.
    pub fn snapshot(&mut self, number: usize, position: &impl Display) -> Result<String, NoAnswer> {
        match self.ask_about(number, position, Task::Snapshot)? {
            Reply::Snapshot(text) => Ok(text),
            _ => Err(out_of_step()),
        }
    }

    /// What the AI of this `number` makes of `position`, within `time` if that is given.
    pub fn think(
        &mut self,
        number: usize,
        position: &impl Display,
        time: Option<Duration>,
    ) -> Result<Thought, NoAnswer> {
        match self.ask_about(number, position, Task::Think(time))? {
            Reply::Thought(thought) => Ok(thought),
            _ => Err(out_of_step()),
        }
    }

    /// Destroys every AI. One that fails in this has still given its answers.
    pub(crate) fn close(&mut self) {
        self.here = Adviser::default();
        if !std::mem::take(&mut self.foreign).is_empty() {
            let _ = self.ask(Some(Timekeeper::Parent), &Question::Close);
        }
    }

    fn ask_about(
        &mut self,
        number: usize,
        position: &impl Display,
        task: Task,
    ) -> Result<Reply, NoAnswer> {
        let question = Question::Ask(number, position.to_string(), task);
        match self.ask(self.foreign.get(&number).copied(), &question)? {
            Reply::Warned(warning, reply) => {
                (self.warn)(&warning);
                Ok(*reply)
            }
            reply => Ok(reply),
        }
    }

    /// The spec to ask with, and who keeps the time if the AI runs in the worker.
    fn entrust(&self, ai: &AiSpec) -> (String, Option<Timekeeper>) {
        let (spec, keeper) = self.worker.entrust(&ai.to_string());
        (spec, is_foreign(ai).then_some(keeper))
    }

    fn ask(&mut self, keeper: Option<Timekeeper>, question: &Question) -> Result<Reply, NoAnswer> {
        let Some(keeper) = keeper else { return self.here.answer(question) };
        let no_worker =
            |error| NoAnswer::Refused(format!("cannot start a worker process: {error}"));
        self.worker.ask(question, keeper).map_err(no_worker)?.unwrap_or_else(|how| {
            self.foreign.clear();
            Err(NoAnswer::Failed(how))
        })
    }
}
