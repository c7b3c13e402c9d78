//! Putting a position to the AI, and collecting its answer without holding up a game in real time.

use std::mem::{swap, take};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use tumi_search::{BoxedDecider, DeciderError, ErrorKind, OptionError, Stop, decide};

use crate::games::Steered;
use crate::options::{PlayerOptions, Think};
use crate::question::Question;
use crate::steering::course::TurnFunction;
use crate::tempo::Tempo;

/// The moves from best to worst.
type Answer<G> = Result<Vec<<G as Steered>::Move>, DeciderError>;

fn think<G: Steered>(
    ai: &mut BoxedDecider<G>,
    question: &mut Question<G>,
    stop: &Stop,
) -> Answer<G> {
    let panicked = |_| Err(DeciderError::new(ErrorKind::Panicked, "the AI panicked"));
    let decided = catch_unwind(AssertUnwindSafe(|| {
        question.prepare(None);
        decide(&mut **ai, &question.told, stop)
    }));
    let decision = decided.unwrap_or_else(panicked)?;
    Ok(decision.ranked().into_iter().map(|judged| G::move_of(&judged.candidate)).collect())
}

/// What the two threads hand each other. Both only swap values while they hold it.
struct Desk<G: Steered> {
    question: Question<G>,
    /// The number of a question that the thread has yet to take.
    asked: Option<u64>,
    answer: Option<(u64, Answer<G>)>,
}

struct Shared<G: Steered> {
    desk: Mutex<Desk<G>>,
    answered: Condvar,
    /// The search for any other question than this one stops.
    wanted: AtomicU64,
    is_closing: AtomicBool,
}

struct Worker<G: Steered> {
    shared: Arc<Shared<G>>,
    thread: Option<JoinHandle<()>>,
    tempo: Tempo,
}

impl<G: Steered> Worker<G> {
    fn start(mut ai: BoxedDecider<G>, fps: u32) -> std::io::Result<Self> {
        let desk = Mutex::new(Desk { question: Question::new(), asked: None, answer: None });
        let (answered, wanted, is_closing) = Default::default();
        let shared = Arc::new(Shared { desk, answered, wanted, is_closing });
        let own = Arc::clone(&shared);
        let thread = thread::Builder::new().name("tumi-player".into()).spawn(move || {
            let desk = || own.desk.lock().unwrap_or_else(PoisonError::into_inner);
            let mut question = Question::new();
            while !own.is_closing.load(Ordering::Acquire) {
                let taken = {
                    let mut desk = desk();
                    desk.asked.take().inspect(|_| swap(&mut desk.question, &mut question))
                };
                let Some(number) = taken else {
                    thread::park();
                    continue;
                };
                let watched = Arc::clone(&own);
                let stop = Stop::when(move || watched.wanted.load(Ordering::Relaxed) != number);
                let answer = think(&mut ai, &mut question, &stop);
                // The old answer is freed here, and not on the game's thread.
                let _old = desk().answer.replace((number, answer));
                own.answered.notify_one();
            }
        })?;
        Ok(Self { shared, thread: Some(thread), tempo: Tempo::new(fps) })
    }

    /// In a loop that outruns real time, waits one frame for the answer to question `number`.
    fn give_time(&mut self, number: u64) {
        let Some(patience) = self.tempo.patience() else { return };
        let desk = self.shared.desk.lock().unwrap_or_else(PoisonError::into_inner);
        let is_open = |desk: &mut Desk<G>| desk.answer.as_ref().is_none_or(|it| it.0 != number);
        drop(self.shared.answered.wait_timeout_while(desk, patience, is_open));
        self.tempo.waited(Instant::now());
    }

    fn wake(&self) {
        self.thread.iter().for_each(|it| it.thread().unpark());
    }
}

impl<G: Steered> Drop for Worker<G> {
    fn drop(&mut self) {
        self.shared.is_closing.store(true, Ordering::Release);
        self.shared.wanted.store(0, Ordering::Relaxed);
        self.wake();
        // The AI's library may be unloaded next, so its code must have ended.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

enum Place<G: Steered> {
    Inline(BoxedDecider<G>),
    Thread(Worker<G>),
    Host(Option<Answer<G>>),
}

/// The AI, wherever it thinks. A new question cancels the one before.
pub struct Mind<G: Steered> {
    place: Place<G>,
    /// The next question, which is written here before [`Mind::ask`].
    pub question: Question<G>,
    number: u64,
    is_unsent: bool,
    is_thinking: bool,
}

impl<G: Steered> Mind<G> {
    pub fn new(ai: Option<BoxedDecider<G>>, options: &PlayerOptions) -> Result<Self, OptionError> {
        let place = match (ai, options.think) {
            (Some(ai), Think::Inline) => Place::Inline(ai),
            (Some(ai), Think::Thread) => {
                Place::Thread(Worker::start(ai, options.fingers.fps).map_err(|error| {
                    OptionError::new(format!(
                        "no thread can be started: {error}; give think=inline"
                    ))
                })?)
            }
            _ => Place::Host(None),
        };
        let question = Question::new();
        Ok(Self { place, question, number: 0, is_unsent: false, is_thinking: false })
    }

    /// A frame starts.
    pub fn tick(&mut self) {
        if let Place::Thread(worker) = &mut self.place {
            worker.tempo.tick(Instant::now());
        }
    }

    pub fn is_inline(&self) -> bool {
        matches!(self.place, Place::Inline(_))
    }

    pub fn is_thinking(&self) -> bool {
        self.is_thinking
    }

    /// Puts the [`question`](Self::question). A `lent` function cannot go to another thread.
    pub fn ask(&mut self, lent: Option<TurnFunction>) {
        if lent.is_some() || matches!(self.place, Place::Host(_)) {
            self.question.prepare(lent);
        }
        (self.number, self.is_unsent, self.is_thinking) = (self.number + 1, true, true);
        match &mut self.place {
            Place::Thread(worker) => worker.shared.wanted.store(self.number, Ordering::Relaxed),
            Place::Host(answer) => *answer = None,
            Place::Inline(_) => {}
        }
    }

    /// Has the search answer with the best that it has.
    pub fn hurry(&mut self) {
        if let Place::Thread(worker) = &self.place {
            worker.shared.wanted.store(0, Ordering::Relaxed);
        }
    }

    /// Gives up the question.
    pub fn forget(&mut self) {
        self.hurry();
        (self.is_unsent, self.is_thinking) = (false, false);
    }

    /// Says whether the answer has just come, and if so puts it in `ranking`.
    pub fn collect(&mut self, ranking: &mut Vec<G::Move>) -> Result<bool, DeciderError> {
        let mut copy = |answer: &Answer<G>| {
            ranking.clear();
            answer.as_ref().map(|moves| ranking.extend_from_slice(moves)).map_err(Clone::clone)
        };
        let copied = match &mut self.place {
            _ if !self.is_thinking => None,
            Place::Inline(ai) => Some(copy(&think(ai, &mut self.question, &Stop::never()))),
            Place::Host(answer) => answer.take().as_ref().map(copy),
            Place::Thread(worker) => {
                if !self.is_unsent {
                    worker.give_time(self.number);
                }
                let Ok(mut desk) = worker.shared.desk.try_lock() else { return Ok(false) };
                if take(&mut self.is_unsent) {
                    swap(&mut desk.question, &mut self.question);
                    desk.asked = Some(self.number);
                    drop(desk);
                    worker.wake();
                    return Ok(false);
                }
                desk.answer.as_ref().filter(|it| it.0 == self.number).map(|it| copy(&it.1))
            }
        };
        self.is_thinking &= copied.is_none();
        Ok(copied.transpose()?.is_some())
    }

    pub fn take_question(&mut self) -> Option<(u64, &G::Position)> {
        let is_new = matches!(self.place, Place::Host(_)) && take(&mut self.is_unsent);
        is_new.then_some((self.number, &self.question.told))
    }

    pub fn give_answer(&mut self, number: u64, ranking: &[G::Move]) {
        if let (Place::Host(answer), true) = (&mut self.place, number == self.number) {
            *answer = Some(Ok(ranking.to_vec()));
        }
    }
}
