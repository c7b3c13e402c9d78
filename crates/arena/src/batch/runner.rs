//! Keeping a number of workers busy with a list of jobs.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::error::BatchError;
use super::pinned::Pinned;
use super::process::{Slot, Supervisor, lock};
use super::stopwatch::WATCH_INTERVAL;
use super::warning::Screened;
use crate::{Job, Played};

/// Plays lists of jobs.
#[derive(Clone, Debug)]
pub struct Runner {
    /// A program that calls [`serve`](super::serve).
    pub program: PathBuf,
    /// The arguments that make it do so.
    pub arguments: Vec<OsString>,
    /// How many games are played at once.
    pub workers: NonZeroUsize,
    /// An AI that takes longer than this over one move loses the game.
    pub move_timeout: Option<Duration>,
    /// Setting this abandons the games in progress and ends the run.
    pub interrupt: Arc<AtomicBool>,
    /// Is told, perhaps more than once, of an AI that may not know the rules it plays under.
    pub warn: fn(&str),
    /// Each file that a spec names is read once for all of this runner's games.
    pinned: Arc<Mutex<Pinned>>,
}

type Delivery<K> = Result<(K, Played), BatchError>;

impl Runner {
    /// A runner with a worker for each core, and no time limit.
    pub fn new(program: PathBuf, arguments: Vec<OsString>) -> Self {
        let workers = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self {
            program,
            arguments,
            workers,
            move_timeout: None,
            interrupt: Arc::default(),
            warn: |_| {},
            pinned: Arc::default(),
        }
    }

    /// Plays `jobs`, and hands each game to `finished` with its job's key as soon as it ends.
    ///
    /// Jobs are taken one at a time, so the list may be endless. `finished` runs on the calling
    /// thread. When it breaks, the games in progress are abandoned and its value is returned.
    pub fn run<K: Send, B>(
        &self,
        jobs: impl Iterator<Item = (K, Job)> + Send,
        mut finished: impl FnMut(K, Played) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, BatchError> {
        let count = self.workers.get().min(jobs.size_hint().1.unwrap_or(usize::MAX));
        let slots: Vec<Slot> = (0..count).map(|_| Slot::default()).collect();
        let mut screened = Screened::default();
        let jobs =
            jobs.inspect(|(_, job)| screened.warnings(job).iter().for_each(|it| (self.warn)(it)));
        let jobs = Mutex::new(jobs);
        thread::scope(|scope| {
            let _closer = Closer(&slots);
            let (sender, deliveries) = mpsc::sync_channel(count);
            for slot in &slots {
                let (sender, jobs) = (sender.clone(), &jobs);
                thread::Builder::new()
                    .spawn_scoped(scope, move || self.feed(slot, jobs, &sender))
                    .map_err(|error| BatchError::Worker(error.to_string()))?;
            }
            drop(sender);
            loop {
                let interrupted = self.interrupt.load(Ordering::Relaxed);
                for slot in &slots {
                    if interrupted { slot.close() } else { slot.enforce(self.move_timeout) }
                }
                match deliveries.recv_timeout(WATCH_INTERVAL) {
                    Ok(delivery) => {
                        let (key, played) = delivery?;
                        if let stop @ ControlFlow::Break(_) = finished(key, played) {
                            return Ok(stop);
                        }
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    // A worker's thread may have seen the interrupt first, and left its game out.
                    Err(_) if self.interrupt.load(Ordering::Relaxed) => {
                        return Err(BatchError::Interrupted);
                    }
                    Err(_) => return Ok(ControlFlow::Continue(())),
                }
            }
        })
    }

    /// Plays `job` with the run's copies of its files, which do not show in the result.
    fn play_pinned(&self, supervisor: &mut Supervisor, job: &Job) -> Result<Played, BatchError> {
        let mut pinned = job.clone();
        for player in &mut pinned.players {
            player.ai = lock(&self.pinned).spec(&player.ai);
        }
        let unpin = |message: &str| lock(&self.pinned).unpin(message);
        let mut played = supervisor.play(&pinned).map_err(|error| match error {
            BatchError::Open(message) => BatchError::Open(unpin(&message)),
            error => error,
        })?;
        played.record.players = job.players.clone();
        if let Some(forfeit) = &mut played.record.result.forfeit {
            forfeit.message = unpin(&forfeit.message);
        }
        Ok(played)
    }

    /// Keeps one worker busy until the jobs run out or its slot is closed.
    fn feed<K>(
        &self,
        slot: &Slot,
        jobs: &Mutex<impl Iterator<Item = (K, Job)>>,
        deliveries: &SyncSender<Delivery<K>>,
    ) {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        let mut supervisor = Supervisor::new(command, &self.interrupt, slot, self.move_timeout);
        loop {
            let Some((key, job)) = lock(jobs).next() else { return };
            let played = self.play_pinned(&mut supervisor, &job);
            if supervisor.was_cut_off() || deliveries.send(played.map(|it| (key, it))).is_err() {
                return;
            }
        }
    }
}

/// Ends the workers however a run is left, so that their threads can be joined.
struct Closer<'a>(&'a [Slot]);

impl Drop for Closer<'_> {
    fn drop(&mut self) {
        self.0.iter().for_each(Slot::close);
    }
}
