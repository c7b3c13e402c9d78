//! The pass protocol: prune in passes, score the survivors, pick the best.

use std::cmp::Reverse;
use std::time::Duration;

use tumi_rules::order::sort_by_key;

use crate::{Decider, DeciderError, ErrorKind, Game, MAX_PASS, Stop};

/// What became of a candidate. Better verdicts compare greater.
///
/// ```
/// use tumi_search::Verdict;
///
/// assert!(Verdict::Scored(-5) > Verdict::Pruned(0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The AI pruned it in this pass.
    Pruned(u32),
    /// The decision was stopped before the AI scored it.
    Skipped,
    /// The AI gave it this score.
    Scored(i64),
}

impl Verdict {
    /// The score, if it got one.
    pub fn score(self) -> Option<i64> {
        if let Self::Scored(score) = self { Some(score) } else { None }
    }

    /// The pass that pruned it, if one did.
    pub fn pruned_in(self) -> Option<u32> {
        if let Self::Pruned(pass) = self { Some(pass) } else { None }
    }
}

/// A candidate with its verdict.
///
/// ```
/// use tumi_search::puyo::{Position, RensaYomi};
/// use tumi_search::{Ai, Stop, decide};
///
/// let position: Position = "RRR...\nqueue: RG".parse()?;
/// let decision = decide(&mut RensaYomi::with_options("")?, &position, &Stop::never())?;
/// for judged in decision.ranked() {
///     println!("{} {:?}", judged.candidate.placement, judged.verdict);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judged<G: Game> {
    /// The move.
    pub candidate: G::Candidate,
    /// What the AI made of it.
    pub verdict: Verdict,
}

/// What kind of choice there was.
///
/// ```
/// use tumi_search::puyo::{Position, RensaYomi};
/// use tumi_search::{Ai, Outcome, Stop, decide};
///
/// let position: Position = "RRR...\nqueue: RG".parse()?;
/// let decision = decide(&mut RensaYomi::with_options("")?, &position, &Stop::never())?;
/// assert_eq!(decision.outcome, Outcome::Move);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Some legal move does not lose at once.
    Move,
    /// Every legal move loses at once. One is still chosen.
    OnlyFatal,
    /// There is no legal move.
    NoMove,
}

/// The result of [`decide`].
///
/// ```
/// use tumi_search::puyo::{Position, RensaYomi};
/// use tumi_search::{Ai, Stop, decide};
///
/// let position: Position = "RRR...\nqueue: RG".parse()?;
/// let decision = decide(&mut RensaYomi::with_options("")?, &position, &Stop::never())?;
/// assert_eq!(decision.best(), Some(&decision.ranked()[0].candidate));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decision<G: Game> {
    /// Every legal move, in order of index.
    pub candidates: Vec<Judged<G>>,
    /// Where the chosen move is in `candidates`; `None` only if there is no legal move.
    pub choice: Option<usize>,
    /// What kind of choice there was.
    pub outcome: Outcome,
    /// The passes that would have pruned everything, and so pruned nothing.
    pub ignored_passes: Vec<u32>,
    /// Whether a deadline or a cancel came before the end.
    pub stopped: bool,
}

impl<G: Game> Decision<G> {
    /// The chosen move.
    pub fn best(&self) -> Option<&G::Candidate> {
        Some(&self.candidates[self.choice?].candidate)
    }

    /// The choice, then the other candidates from best to worst.
    pub fn ranked(&self) -> Vec<&Judged<G>> {
        self.ranking().into_iter().map(|at| &self.candidates[at]).collect()
    }

    /// Where each of [`Decision::ranked`] is in `candidates`.
    pub fn ranking(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.candidates.len()).collect();
        sort_by_key(&mut order, |&at| {
            Reverse((Some(at) == self.choice, self.candidates[at].verdict))
        });
        order
    }
}

/// Runs `decider` on `position`. The highest score wins, and the lowest index on a tie.
///
/// After `stop` is set the decider is still asked for its scores, as long as it answers quickly.
pub fn decide<G: Game, D: Decider<G> + ?Sized>(
    decider: &mut D,
    position: &G::Position,
    stop: &Stop,
) -> Result<Decision<G>, DeciderError> {
    let unjudged = |candidate| Judged::<G> { candidate, verdict: Verdict::Skipped };
    let mut candidates: Vec<_> = G::candidates(position)?.into_iter().map(unjudged).collect();
    let mut ignored_passes = Vec::new();
    if !candidates.is_empty() {
        decider.init(position, stop)?;
        judge(decider, position, &mut candidates, &mut ignored_passes, Patience::new(stop))?;
    }

    let is_safe = |judged: &Judged<G>| !G::is_fatal(position, &judged.candidate);
    let choice = (0..candidates.len()).rev().max_by_key(|&at| {
        let judged = &candidates[at];
        (judged.verdict, judged.verdict == Verdict::Skipped && is_safe(judged))
    });
    let outcome = match choice {
        None => Outcome::NoMove,
        Some(_) if candidates.iter().any(is_safe) => Outcome::Move,
        Some(_) => Outcome::OnlyFatal,
    };
    Ok(Decision { candidates, choice, outcome, ignored_passes, stopped: stop.is_set() })
}

fn judge<G: Game, D: Decider<G> + ?Sized>(
    decider: &mut D,
    position: &G::Position,
    candidates: &mut [Judged<G>],
    ignored_passes: &mut Vec<u32>,
    mut patience: Patience,
) -> Result<(), DeciderError> {
    let last_pass = decider.last_pass()?;
    if last_pass > MAX_PASS {
        let message =
            format!("the AI's last pass is {last_pass}, but at most {MAX_PASS} is allowed");
        return Err(DeciderError::new(ErrorKind::Failed, message));
    }
    let survives = |judged: &Judged<G>| judged.verdict == Verdict::Skipped;
    for pass in 0..=last_pass {
        for judged in candidates.iter_mut().filter(|judged| survives(judged)) {
            if patience.has_run_out() {
                return Ok(());
            }
            if !decider.prepare(pass, position, &judged.candidate)? {
                judged.verdict = Verdict::Pruned(pass);
            }
        }
        if !candidates.iter().any(survives) {
            ignored_passes.push(pass);
            let pruned_now = candidates.iter_mut().filter(|it| it.verdict == Verdict::Pruned(pass));
            pruned_now.for_each(|judged| judged.verdict = Verdict::Skipped);
        }
    }
    for judged in candidates.iter_mut().filter(|judged| survives(judged)) {
        if patience.has_run_out() {
            break;
        }
        judged.verdict = Verdict::Scored(decider.evaluate(position, &judged.candidate)?);
    }
    Ok(())
}

/// Tells an AI that only reports its best so far from one that ignores the stop.
struct Patience<'a> {
    stop: &'a Stop,
    call_began: Option<Duration>,
    spent: Duration,
    longest_call: Duration,
}

impl<'a> Patience<'a> {
    const GRACE: Duration = Duration::from_millis(2);

    fn new(stop: &'a Stop) -> Self {
        Self { stop, call_began: None, spent: Duration::ZERO, longest_call: Duration::ZERO }
    }

    /// To be asked before each call.
    fn has_run_out(&mut self) -> bool {
        if self.call_began.is_some() || self.stop.is_set() {
            let now = self.stop.now();
            let call = now.saturating_sub(self.call_began.replace(now).unwrap_or(now));
            self.spent += call;
            self.longest_call = self.longest_call.max(call);
        }
        // One slow call is forgiven: the thread may just have lost its core.
        self.spent - self.longest_call > Self::GRACE
    }
}
