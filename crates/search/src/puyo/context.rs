//! What real engines know beyond the mirrored arguments.

use tumi_rules::puyo::Pair;
pub use tumi_rules::puyo::{Ledger, Rules};

use crate::Stop;

/// How far an enemy's chain has got. A group still on its field has not been scored.
///
/// ```
/// use tumi_search::puyo::{Enemy, RunningChain};
///
/// let mut chain = RunningChain::default();
/// chain.frames_left = Some(90);
/// Enemy::default().state.chain = Some(chain);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunningChain {
    /// The steps already scored, if known.
    pub steps_scored: Option<u32>,
    /// The frames until it ends, if known.
    pub frames_left: Option<u32>,
}

/// What is known of an enemy besides its field.
///
/// ```
/// use tumi_search::puyo::Position;
///
/// let position: Position = "......\nqueue: RG\nenemy: B.....\nenemy-committed: 6".parse()?;
/// assert_eq!(position.enemies[0].state.standing.committed, 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
///
/// ```
/// use tumi_search::puyo::Position;
/// use tumi_search::Stop;
///
/// let position: Position = "RRR...\nqueue: RG\nrules: tsu,pop=3".parse()?;
/// assert_eq!(position.context(&Stop::never()).rules.pop, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
