//! An AI's view of one move, in a form that can be stored.

use serde::{Deserialize, Serialize};
use tumi_search::{Decider, DeciderError, Decision, Explanation, Game, Judged};

/// The ranked candidates of a move, and the plan behind the choice.
///
/// ```
/// use tumi_game::Analysis;
/// use tumi_search::puyo::RensaYomi;
/// use tumi_search::{Ai, Stop, decide};
///
/// let (mut ai, position) = (RensaYomi::with_options("")?, "RRR...\nqueue: RG".parse()?);
/// let decision = decide(&mut ai, &position, &Stop::never())?;
/// let analysis = Analysis::of(&mut ai, &position, &decision)?;
/// assert_eq!(analysis.candidates.len(), 22);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The choice, then the other candidates from best to worst.
    pub candidates: Vec<Ranked>,
    /// The AI's account of its choice, if it gives one.
    pub plan: Option<Explanation>,
}

/// A candidate with what the AI made of it.
///
/// ```
/// use tumi_game::Analysis;
/// use tumi_search::puyo::RensaYomi;
/// use tumi_search::{Ai, Stop, decide};
///
/// let (mut ai, position) = (RensaYomi::with_options("")?, "RRR...\nqueue: RG".parse()?);
/// let decision = decide(&mut ai, &position, &Stop::never())?;
/// let analysis = Analysis::of(&mut ai, &position, &decision)?;
/// assert!(analysis.candidates[0].score.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ranked {
    /// The move as people write it.
    pub placement: String,
    /// Its score, if it got one.
    pub score: Option<i64>,
    /// The pass that pruned it, if one did.
    pub pruned_in: Option<u32>,
}

impl Analysis {
    /// Ranks `decision`, which `decider` has just made on `position`, and asks for the plan.
    pub fn of<G: Game, D: Decider<G> + ?Sized>(
        decider: &mut D,
        position: &G::Position,
        decision: &Decision<G>,
    ) -> Result<Self, DeciderError> {
        let explanation =
            decision.best().map(|best| decider.explain(position, best)).transpose()?;
        Ok(Self::new(decision, explanation.flatten()))
    }

    /// Ranks `decision`, whose choice has this `plan`.
    pub fn new<G: Game>(decision: &Decision<G>, plan: Option<Explanation>) -> Self {
        Self { candidates: decision.ranked().into_iter().map(Ranked::from).collect(), plan }
    }
}

impl<G: Game> From<&Judged<G>> for Ranked {
    fn from(judged: &Judged<G>) -> Self {
        let (score, pruned_in) = (judged.verdict.score(), judged.verdict.pruned_in());
        Self { placement: G::label(&judged.candidate), score, pruned_in }
    }
}
