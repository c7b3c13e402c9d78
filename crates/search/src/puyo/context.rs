//! What real engines know beyond the mirrored arguments.

use tumi_rules::puyo::Pair;
pub use tumi_rules::puyo::{Ledger, Rules};

use crate::Stop;

/// How far an enemy's chain has got. A group still on its field has not been scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunningChain {
    /// The steps already scored, if known.
    pub steps_scored: Option<u32>,
    /// The frames until it ends, if known.
    pub frames_left: Option<u32>,
}

/// What is known of an enemy besides its field.
#[derive(Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EnemyState {
    /// The pairs that it will place next; empty if unknown.
    pub queue: Vec<Pair>,
    /// Its nuisance account.
    pub standing: Ledger,
    /// Its chain, if one is running.
    pub chain: Option<RunningChain>,
}

clone_reusing!(EnemyState: queue);

/// The context extension. It is set before `init_evaluator`, and holds for that one move.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Context {
    /// The rules of the match.
    pub rules: Rules,
    /// The AI's own nuisance account.
    pub standing: Ledger,
    /// The enemies, in the order of their fields. There may be fewer.
    pub enemies: Vec<EnemyState>,
    /// When to return the best so far.
    pub stop: Stop,
}
