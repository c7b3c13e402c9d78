//! What a decision has found, and the score of each move.

use tumi_rules::puyo::Placement;
use tumi_rules::vector::set_bits;

use super::credit::Worth;
use super::eval::{CERTAIN, risk_of};
use super::goal::Goal;
use super::opening::Opening;
use super::search::Findings;
use super::units::{BIT, share};

/// What the built-in match network adds to the logit of an even game, from its weaker opponents.
const LEAGUE_LEAD: i32 = 3 * BIT / 4;

/// What a decision found.
pub struct Thought {
    pub goal: Goal,
    pub findings: Findings,
    /// In a duel, one for each placement.
    pub openings: Vec<Opening>,
    /// What each first move gains or loses beside what the search found for it.
    pub shifts: [i32; Placement::COUNT],
    /// Whether the field was at risk before the move.
    pub is_in_danger: bool,
    /// How many fields were evaluated.
    pub nodes: u64,
}

impl Thought {
    /// What the search found for first move `root`.
    pub fn worth(&self, root: usize) -> Worth {
        self.findings.worths[root]
    }

    /// What the match network makes of that move itself, in a duel.
    pub fn opening(&self, root: usize) -> Option<&Opening> {
        self.openings.get(root)
    }

    /// What first move `root` is chosen by.
    ///
    /// No line of the search has the enemy attack, so the state that the move leaves counts too.
    pub fn score(&self, root: usize) -> i32 {
        let found = self.worth(root).value;
        let mixed =
            |now: &Opening| now.value + share(found - now.value, self.goal.weights.foresight);
        self.opening(root).map_or(found, mixed) + self.shifts[root]
    }

    /// In a duel, the chance of winning against an equal after first move `root`, from 0 to 1.
    pub fn chance(&self, root: usize) -> Option<f64> {
        let best = self.best()?;
        // The search's values are hopeful, so they only say how far a move trails the best.
        let logit = i32::from(self.opening(best)?.logit) - LEAGUE_LEAD + self.score(root)
            - self.score(best);
        let risk = risk_of(logit.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        Some(1.0 - f64::from(risk) / f64::from(CERTAIN))
    }

    /// The best of the moves that were searched.
    pub fn best(&self) -> Option<usize> {
        self.best_of(|_| true)
    }

    /// The best of those that `is_wanted` picks.
    pub fn best_of(&self, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let roots = set_bits(self.findings.searched).filter(|&root| is_wanted(root));
        roots.max_by_key(|&root| self.score(root))
    }

    /// Whether first move `root` attacks, in a duel.
    pub fn attacks(&self, root: usize) -> bool {
        self.opening(root).is_some_and(|opening| opening.finish.attack.steps > 0)
    }
}
