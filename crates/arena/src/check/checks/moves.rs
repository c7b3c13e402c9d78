//! The checks that make moves through the AI's own tables.

use std::cmp::Reverse;
use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

use tumi_plugin::abi::TumiContextExtension;
use tumi_plugin::host::Called;
use tumi_search::{Decider, DeciderError, Explanation, Stop, decide};

use super::positions::{self, Case};
use super::subject::{Finding, Subject, Tested, Trial, require, require_all_same};

const THREADS: usize = 4;

pub(super) fn check_positions<G: Called>(subject: &impl Tested) -> Finding {
    Ok(format!("{} positions", subject.answers(&subject.cases::<G>())?.len()))
}

pub(super) fn check_no_context<G: Called>(subject: &Subject) -> Finding {
    let bare = subject.altered(|tables| tables.context = TumiContextExtension::default());
    bare.answers(&positions::usual::<G>()).map(|_| String::new())
}

pub(super) fn check_stop<G: Called>(subject: &Subject) -> Finding {
    let mut trial = subject.open::<G>()?;
    for case in positions::usual() {
        trial.answer(&case, &Stop::when(|| true))?;
    }
    Ok(String::new())
}

pub(super) fn check_determinism<G: Called>(subject: &impl Tested) -> Finding {
    let mut cases = subject.cases::<G>();
    cases.truncate(positions::USUAL);
    let mut trial = subject.open()?;
    let mut expected = trial.answers(&cases)?;
    cases.reverse();
    expected.reverse();
    require_all_same(&expected, &trial.answers(&cases)?, "when the instance is asked again")?;
    require_all_same(&expected, &subject.answers(&cases)?, "on a new instance, in another order")?;
    Ok(String::new())
}

pub(super) fn check_loop_order<G: Called>(subject: &Subject) -> Finding {
    let mut trial = subject.open::<G>()?;
    for case in positions::usual() {
        let by_pass = trial.answer(&case, &Stop::never())?;
        // Only a host that finishes each pass can tell that one would prune everything.
        if by_pass.decision.ignored_passes.is_empty() {
            let by_candidate = trial.on(&case, |ai| choose_by_candidate(ai, &case.position))?;
            by_pass.require_choice(
                by_candidate.as_ref(),
                ["pass by pass", "candidate by candidate"],
            )?;
        }
    }
    Ok(String::new())
}

pub(super) fn check_whole_position<G: Called>(subject: &Subject) -> Finding {
    let Some(whole) = subject.by_whole_positions() else { return Ok("not offered".into()) };
    // The usual positions come first, and the mirrored arguments carry all of those.
    let answers = whole.answers(&positions::all::<G>())?;
    for (mirrored, whole) in subject.answers(&positions::usual::<G>())?.iter().zip(&answers) {
        let routes = ["after init_evaluator", "after init_puyo"];
        mirrored.require_choice(whole.decision.best(), routes)?;
    }
    check_stop::<G>(&whole)
}

/// Takes each candidate through every pass and its evaluation before the next one is shown.
fn choose_by_candidate<G: Called>(
    ai: &mut dyn Decider<G>,
    position: &G::Position,
) -> Result<Option<G::Candidate>, DeciderError> {
    ai.init(position, &Stop::never())?;
    let last_pass = ai.last_pass()?;
    let mut scored = Vec::new();
    'candidates: for candidate in G::candidates(position)? {
        for pass in 0..=last_pass {
            if !ai.prepare(pass, position, &candidate)? {
                continue 'candidates;
            }
        }
        scored.push((ai.evaluate(position, &candidate)?, candidate));
    }
    Ok(scored.into_iter().min_by_key(|(score, _)| Reverse(*score)).map(|(_, best)| best))
}

pub(super) fn check_instances<G: Called>(subject: &Subject) -> Finding {
    let cases = positions::usual::<G>();
    let expected = subject.answers(&cases)?;

    // Taking turns finds shared state every time, where threads would need luck.
    let (mut trial, mut other) = (subject.open::<G>()?, subject.open()?);
    let decision = trial.on(&cases[0], |ai| {
        let mut interrupted =
            Interrupted { ai: &mut *ai, other: &mut other, case: &cases[1], calls: 0 };
        decide(&mut interrupted, &cases[0].position, &Stop::never())
    })?;
    expected[0].require_same(&decision, "when another instance moves between its calls")?;

    let trials: Vec<_> = (0..THREADS).map(|_| subject.open::<G>()).collect::<Result<_, _>>()?;
    let start = Barrier::new(THREADS);
    let play = |first: usize, mut trial: Trial<G>| {
        start.wait();
        // Other threads call `create` and `destroy` at the same time.
        subject.open::<G>()?;
        (first..first + cases.len()).map(|at| at % cases.len()).try_for_each(|at| {
            let decision = trial.answer(&cases[at], &Stop::never())?.decision;
            expected[at].require_same(&decision, "on another thread, beside other instances")
        })
    };
    thread::scope(|scope| {
        let spawn = |(first, trial)| scope.spawn(move || play(first, trial));
        let threads: Vec<_> = trials.into_iter().enumerate().map(spawn).collect();
        threads.into_iter().try_for_each(|it| it.join().unwrap_or(Err("a thread panicked".into())))
    })?;
    Ok(format!("{THREADS} threads"))
}

/// A decider that lets `other` make a whole move on `case` after its first two calls.
struct Interrupted<'a, 'b, G: Called> {
    ai: &'a mut dyn Decider<G>,
    other: &'a mut Trial<'b, G>,
    case: &'a Case<G>,
    calls: usize,
}

impl<G: Called> Interrupted<'_, '_, G> {
    fn give_way(&mut self) -> Result<(), DeciderError> {
        self.calls += 1;
        if self.calls <= 2 {
            self.other.answer(self.case, &Stop::never()).map_err(DeciderError::invalid)?;
        }
        Ok(())
    }
}

impl<G: Called> Decider<G> for Interrupted<'_, '_, G> {
    fn last_pass(&mut self) -> Result<u32, DeciderError> {
        self.ai.last_pass()
    }

    fn init(&mut self, position: &G::Position, stop: &Stop) -> Result<(), DeciderError> {
        self.ai.init(position, stop)?;
        self.give_way()
    }

    fn prepare(
        &mut self,
        pass: u32,
        position: &G::Position,
        candidate: &G::Candidate,
    ) -> Result<bool, DeciderError> {
        let survives = self.ai.prepare(pass, position, candidate)?;
        self.give_way().map(|()| survives)
    }

    fn evaluate(&mut self, at: &G::Position, it: &G::Candidate) -> Result<i64, DeciderError> {
        self.ai.evaluate(at, it)
    }

    fn explain(
        &mut self,
        position: &G::Position,
        candidate: &G::Candidate,
    ) -> Result<Option<Explanation>, DeciderError> {
        self.ai.explain(position, candidate)
    }
}

pub(super) fn check_time<G: Called>(subject: &impl Tested, limit: Duration) -> Finding {
    let mut trial = subject.open::<G>()?;
    let mut times = Vec::new();
    for case in subject.cases() {
        let mut time_once = || {
            trial.on(&case, |ai| {
                let began = Instant::now();
                decide(ai, &case.position, &Stop::never()).map(|_| began.elapsed())
            })
        };
        // One slow move is forgiven: the process may just have lost its core.
        let time =
            time_once().and_then(|time| if time > limit { time_once() } else { Ok(time) })?;
        let fault =
            format!("on {}: a move takes {time:.1?}, over the limit of {limit:?}", case.name);
        require(time <= limit, fault)?;
        times.push(time.as_secs_f64() * 1e3);
    }
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    Ok(format!("{mean:.3} ms a move, {:.3} ms at most", times.into_iter().fold(0.0, f64::max)))
}
