//! An `exec:` AI as a decider for one game. In a worker its process goes on to the next game.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tumi_game::{ForfeitCause, SetupError};
use tumi_plugin::pipe::{Question, Reply, Request};
use tumi_search::{Decider, DeciderError, ErrorKind, Explanation, Game, Stop};

use super::peer::Failure;
use super::running::{Declarations, Running, START_TIME};
use super::spec::ProgramSpec;
use crate::batch::family::is_worker;

/// Enough for both seats, and for a few rows of a sweep over command lines.
const MOST_IDLE: usize = 4;

/// The programs that wait for a game, the latest last.
fn idle() -> MutexGuard<'static, Vec<Running>> {
    static IDLE: Mutex<Vec<Running>> = Mutex::new(Vec::new());
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Lets the programs that wait exit by themselves, and passes on the last of what they print.
pub(crate) fn dismiss_idle() {
    idle().clear();
}

pub(crate) struct Program {
    /// It is taken only when this is dropped.
    running: Option<Running>,
    patience: Duration,
    reply: Reply,
    pub declarations: &'static Declarations,
    /// Whether it is asked for its plans and the terms of its scores, which may cost it time.
    pub explains: bool,
    /// How long its last answer took.
    pub time_taken: Duration,
    pub failure: Option<Failure>,
}

impl Program {
    pub fn open(spec: &ProgramSpec) -> Result<Self, SetupError> {
        let new_game = |mut running: Running| {
            spec.check_options(running.declarations)?;
            let request = Request::NewGame(spec.settings.clone());
            let started = running.ask(&request, Reply::default(), START_TIME.max(spec.patience));
            started.map(|_| running).map_err(|failure| spec.fault(failure.message))
        };
        let mut waiting = idle();
        let at = waiting.iter().rposition(|it| it.launch == spec.launch);
        let used = at.map(|at| waiting.remove(at));
        drop(waiting);
        // One that has died between two games has lost neither.
        let running = match used.map(new_game) {
            Some(Ok(running)) => running,
            _ => new_game(Running::start(&spec.launch).map_err(|cause| spec.fault(cause))?)?,
        };
        Ok(Self {
            declarations: running.declarations,
            running: Some(running),
            patience: spec.patience,
            reply: Reply::default(),
            explains: true,
            time_taken: Duration::ZERO,
            failure: None,
        })
    }

    fn ask(&mut self, question: Question, reply: Reply) -> Result<Reply, Failure> {
        let running = self.running.as_mut().expect("it has not been dropped");
        let (patience, began) = (self.patience + question.time.unwrap_or_default(), Instant::now());
        let mut reply = running.ask(&Request::Decide(question), reply, patience)?;
        self.time_taken = began.elapsed();
        let illegal = |cause| running.peer.end_with(Failure::new(ForfeitCause::IllegalMove, cause));
        reply.settle().map_err(illegal)?;
        Ok(reply)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if is_worker() && self.failure.is_none() {
            let mut waiting = idle();
            waiting.extend(self.running.take());
            let excess = waiting.len().saturating_sub(MOST_IDLE);
            waiting.drain(..excess);
        }
    }
}

type Answer<T> = Result<T, DeciderError>;

impl<G: Game> Decider<G> for Program {
    fn last_pass(&mut self) -> Answer<u32> {
        Decider::<G>::last_pass(&mut self.reply)
    }

    fn init(&mut self, position: &G::Position, stop: &Stop) -> Answer<()> {
        let labels: Vec<_> = G::candidates(position)?.iter().map(G::label).collect();
        let question = Question {
            position: position.to_string(),
            moves: labels.join(" "),
            explain: self.explains,
            keys: false,
            time: stop.time_left(),
        };
        let reply = self.ask(question, Reply::about(labels));
        self.failure = reply.as_ref().err().cloned();
        self.reply = reply.map_err(|it| DeciderError::new(ErrorKind::Failed, it.message))?;
        Ok(())
    }

    fn prepare(&mut self, pass: u32, at: &G::Position, it: &G::Candidate) -> Answer<bool> {
        Decider::<G>::prepare(&mut self.reply, pass, at, it)
    }

    fn evaluate(&mut self, at: &G::Position, it: &G::Candidate) -> Answer<i64> {
        Decider::<G>::evaluate(&mut self.reply, at, it)
    }

    fn explain(&mut self, at: &G::Position, it: &G::Candidate) -> Answer<Option<Explanation>> {
        Decider::<G>::explain(&mut self.reply, at, it)
    }
}
