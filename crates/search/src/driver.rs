//! One decision: list the moves, run the passes, pick the best.

use std::cmp::Reverse;
use std::time::Duration;

use tumi_rules::order::sort_by_key;

use crate::passes::{Verdict, run_passes};
use crate::{Decider, DeciderError, Game, Stop};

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
    let moves = G::candidates(position)?;
    let (mut verdicts, mut ignored_passes) = (vec![Verdict::Skipped; moves.len()], Vec::new());
    if !moves.is_empty() {
        decider.init(position, stop)?;
        let mut patience = Patience::new(stop);
        ignored_passes = run_passes(&mut verdicts, decider.last_pass()?, |place, pass| {
            Ok(match pass {
                _ if patience.has_run_out() => None,
                Some(pass) => Some(decider.prepare(pass, position, &moves[place])?.into()),
                None => Some(decider.evaluate(position, &moves[place])?),
            })
        })?;
    }
    let judged = |(candidate, verdict)| Judged::<G> { candidate, verdict };
    let candidates: Vec<_> = moves.into_iter().zip(verdicts).map(judged).collect();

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
