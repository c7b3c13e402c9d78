//! What an AI makes of a position, and the moves that it would go on with.

use std::time::Duration;

use tumi_search::{Decider, DeciderError, Decision, Explanation, Stop, decide};

use crate::error::Error;
use crate::judgement::planned_line;
use crate::presented::Presented;

/// The most moves of a line that a person may ask for.
const LONGEST_LINE: i64 = 64;

/// What an AI has made of a position.
#[derive(Clone, Debug)]
pub struct Thought<G: Presented> {
    /// Every legal move with its verdict.
    pub decision: Decision<G>,
    /// The AI's account of its choice, if it gives one.
    pub plan: Option<Explanation>,
    /// Its choice, and the moves that it would go on with.
    pub line: Vec<G::Candidate>,
}

/// Lets `ai` decide, and [follow] its choice for up to `length` moves in all. `limit` makes the
/// stop of each search.
pub fn think<G: Presented>(
    ai: &mut dyn Decider<G>,
    position: &G::Position,
    length: usize,
    limit: &dyn Fn() -> Stop,
) -> Result<Thought<G>, DeciderError> {
    let decision = decide(ai, position, &limit())?;
    let Some(best) = decision.best() else {
        return Ok(Thought { decision, plan: None, line: Vec::new() });
    };
    let plan = ai.explain(position, best)?;
    let choose = |next: &_, _| Ok(decide(ai, next, &limit())?.best().cloned());
    let line = follow::<G, DeciderError>(position, best, plan.as_ref(), length, choose)?;
    Ok(Thought { decision, plan, line })
}

/// Up to `length` moves: `first`, the rest of its `plan`, and then whatever `choose` picks. That is
/// told the number of its move, from 1. The line ends with the queue, or where chance has a say.
pub fn follow<G: Presented, E>(
    position: &G::Position,
    first: &G::Candidate,
    plan: Option<&Explanation>,
    length: usize,
    mut choose: impl FnMut(&G::Position, usize) -> Result<Option<G::Candidate>, E>,
) -> Result<Vec<G::Candidate>, E> {
    let mut line = planned_line::<G>(position, first, plan.filter(|_| length > 1));
    while line.len() < length
        && let Some(next) = line.last().and_then(|(reached, last)| G::after(reached, last))
        && let Some(choice) = choose(&next, line.len() + 1)?
    {
        line.push((next, choice));
    }
    Ok(line.into_iter().take(length).map(|(_, chosen)| chosen).collect())
}

/// The length of a line, from the option `line`.
pub fn line_length(moves: i64) -> Result<usize, Error> {
    let refusal = || Error::at("line", format!("give 1 to {LONGEST_LINE} moves, not {moves}"));
    (1..=LONGEST_LINE).contains(&moves).then_some(moves as usize).ok_or_else(refusal)
}

/// A time for thinking, from the milliseconds of the option `key`. Infinity is no limit.
pub fn time_limit(key: &str, milliseconds: f64) -> Result<Duration, Error> {
    if milliseconds.is_nan() || milliseconds < 0.0 {
        return Err(Error::at(key, format!("expected 0 or more milliseconds, not {milliseconds}")));
    }
    Ok(Duration::try_from_secs_f64(milliseconds.abs() / 1000.0).unwrap_or(Duration::MAX))
}
