//! The parent's side of one worker.

use std::io::{self, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tumi_game::{ForfeitCause, Refereed, with_referee};

use super::error::BatchError;
use super::family::{self, Family};
use super::messages::read_message;
use super::play::{Answer, play_out, start};
use super::stopwatch::{Stopwatch, WATCH_INTERVAL};
use super::worker::Message;
use crate::outside::ProgramSpec;
use crate::saved::json;
use crate::{Job, Played};

/// A scheduler signals the processes of a job one by one. This is how long the parent waits for
/// its own signal after a worker has had one.
const SIGNAL_SPREAD: Duration = Duration::from_millis(500);

/// The handle by which the thread that watches a run can end a worker.
#[derive(Default)]
pub(super) struct Slot(Mutex<SlotState>);

#[derive(Default)]
struct SlotState {
    family: Option<Family>,
    waiting: Option<Stopwatch>,
    /// The limit that the child was killed for passing.
    timed_out: Option<Duration>,
    closed: bool,
}

impl SlotState {
    fn kill(&mut self) {
        if let Some(family) = &mut self.family {
            family.kill();
        }
    }
}

impl Slot {
    /// Ends the worker, and lets no other start.
    pub fn close(&self) {
        let mut state = lock(&self.0);
        state.closed = true;
        state.kill();
    }

    /// Ends the worker if it has been silent for longer than `timeout`, and clears up if it has died.
    pub fn enforce(&self, timeout: Option<Duration>) {
        let mut state = lock(&self.0);
        if timeout.zip(state.waiting.as_mut()).is_some_and(|(limit, it)| it.elapsed() > limit) {
            state.timed_out = timeout;
            state.kill();
        } else if state.family.as_mut().is_some_and(Family::worker_has_ended) {
            // A process that its AI started would keep the pipe open, and the reader waiting.
            state.kill();
        }
    }
}

/// Who ends an AI that hangs. A worker does so for an `exec:` program, so that the program's start
/// does not count against it, and a hang is told with its last words.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Timekeeper {
    Parent,
    Worker,
}

/// Plays jobs on one worker, and replaces the worker when it dies.
pub(super) struct Supervisor<'a> {
    command: Command,
    interrupt: &'a AtomicBool,
    slot: &'a Slot,
    move_timeout: Option<Duration>,
    pipes: Option<(ChildStdin, BufReader<ChildStdout>)>,
    cut_off: bool,
    /// Whether a signal from outside ended the last game.
    was_signalled: bool,
}

impl<'a> Supervisor<'a> {
    pub fn new(
        command: Command,
        interrupt: &'a AtomicBool,
        slot: &'a Slot,
        move_timeout: Option<Duration>,
    ) -> Self {
        Self {
            command,
            interrupt,
            slot,
            move_timeout,
            pipes: None,
            cut_off: false,
            was_signalled: false,
        }
    }

    /// The spec of `ai` as a worker gets it, and who keeps the time of its answers.
    pub fn entrust(&self, ai: &str) -> (String, Timekeeper) {
        match ai.parse() {
            Ok(spec) if ProgramSpec::is_meant_by(&spec) => {
                (ProgramSpec::with_limit(spec, self.move_timeout).to_string(), Timekeeper::Worker)
            }
            _ => (ai.to_owned(), Timekeeper::Parent),
        }
    }

    /// Whether the end of the run spoilt the last game, which is then no AI's fault.
    pub fn was_cut_off(&self) -> bool {
        self.cut_off
    }

    /// A game that a signal from outside ends is played once more. If that one ends likewise, the
    /// AI brings the signal on itself, as by using up the memory.
    pub fn play(&mut self, job: &Job) -> Result<Played, BatchError> {
        let played = self.attempt(job);
        if self.was_signalled && !self.cut_off { self.attempt(job) } else { played }
    }

    fn attempt(&mut self, job: &Job) -> Result<Played, BatchError> {
        self.was_signalled = false;
        let played = with_referee!(job.setup.game(), R => self.referee::<R>(job));
        let mut waited = Stopwatch::start();
        while self.was_signalled && !self.cut_off && waited.elapsed() < SIGNAL_SPREAD {
            thread::sleep(WATCH_INTERVAL);
            self.cut_off = self.run_is_ending();
        }
        played
    }

    fn run_is_ending(&self) -> bool {
        lock(&self.slot.0).closed || self.interrupt.load(Ordering::Relaxed)
    }

    fn referee<R: Refereed>(&mut self, job: &Job) -> Result<Played, BatchError> {
        let game = start::<R>(job)?;
        let (mut entrusted, mut keepers) = (job.clone(), Vec::new());
        for player in &mut entrusted.players {
            let (ai, keeper) = self.entrust(&player.ai);
            player.ai = ai;
            keepers.push(keeper);
        }
        self.hand_over(&entrusted).map_err(|error| BatchError::Worker(error.to_string()))?;
        for (player, &keeper) in job.players.iter().zip(&keepers) {
            match self.receive(keeper) {
                Some(Message::Opened) => {}
                Some(Message::Refused(reason)) => return Err(BatchError::Open(reason)),
                _ => {
                    let (_, how) = self.bury();
                    return Err(BatchError::Open(format!("opening {}: {how}", player.ai)));
                }
            }
        }
        let played =
            play_out(game, job.players.len(), |_, seat| match self.receive(keepers[seat]) {
                Some(Message::Answer(answer)) => {
                    self.was_signalled = matches!(answer, Answer::Signalled(_));
                    answer
                }
                _ => {
                    let (cause, how) = self.bury();
                    Answer::Failed(cause, how)
                }
            });
        // An AI that dies in `destroy` has still played its game.
        if self.pipes.is_some()
            && !matches!(self.receive(Timekeeper::Parent), Some(Message::Closed))
        {
            self.bury();
            (self.cut_off, self.was_signalled) = (false, false);
        } else if self.pipes.is_some() && played.record.result.forfeit.is_some() {
            // What a failed AI has started must not run on beside the next game.
            let verdict = (self.cut_off, self.was_signalled);
            self.dismiss();
            (self.cut_off, self.was_signalled) = verdict;
        }
        Ok(played)
    }

    /// The worker's reply to `request`, or else how the worker has failed.
    pub fn ask<M: DeserializeOwned>(
        &mut self,
        request: &impl Serialize,
        keeper: Timekeeper,
    ) -> io::Result<Result<M, String>> {
        self.hand_over(request)?;
        Ok(self.receive(keeper).ok_or_else(|| self.bury().1))
    }

    fn hand_over(&mut self, request: &impl Serialize) -> io::Result<()> {
        if self.pipes.is_some() && lock(&self.slot.0).timed_out.is_some() {
            self.bury();
        }
        if self.pipes.is_none() {
            self.spawn()?;
        }
        if let Some((input, _)) = &mut self.pipes {
            // A dead worker shows in the missing reply.
            let _ = input.write_all(format!("{}\n", json(request)).as_bytes());
        }
        Ok(())
    }

    fn spawn(&mut self) -> io::Result<()> {
        let mut state = lock(&self.slot.0);
        if state.closed {
            return Ok(());
        }
        let mut family = Family::spawn(self.command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let child = &mut family.worker;
        self.pipes = child.stdin.take().zip(child.stdout.take().map(BufReader::new));
        state.family = Some(family);
        Ok(())
    }

    /// The next message; none if the worker has died or talks nonsense.
    fn receive<M: DeserializeOwned>(&mut self, keeper: Timekeeper) -> Option<M> {
        let (_, output) = self.pipes.as_mut()?;
        lock(&self.slot.0).waiting = (keeper == Timekeeper::Parent).then(Stopwatch::start);
        let message = read_message(output);
        lock(&self.slot.0).waiting = None;
        message
    }

    /// Ends the worker, and says how it had failed.
    fn bury(&mut self) -> (ForfeitCause, String) {
        let mut state = lock(&self.slot.0);
        state.kill();
        self.pipes = None;
        let status = state.family.take().and_then(|mut family| family.end().ok());
        let timed_out = state.timed_out.take();
        drop(state);
        self.cut_off = self.run_is_ending();
        self.was_signalled = timed_out.is_none() && status.is_some_and(family::was_told_to_end);
        match (timed_out, status) {
            (Some(limit), _) => (ForfeitCause::Timeout, format!("no answer within {limit:?}")),
            (None, Some(status)) => {
                (ForfeitCause::Crash, format!("its process ended with {status}"))
            }
            (None, None) => (ForfeitCause::Crash, "its process was lost".into()),
        }
    }

    /// Lets the worker exit by itself, so that what its AIs have printed is flushed.
    fn dismiss(&mut self) {
        if let Some((input, mut output)) = self.pipes.take() {
            drop(input);
            lock(&self.slot.0).waiting = Some(Stopwatch::start());
            while read_message::<Message>(&mut output).is_some() {}
            lock(&self.slot.0).waiting = None;
        }
        self.bury();
    }
}

impl Drop for Supervisor<'_> {
    fn drop(&mut self) {
        self.dismiss();
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
