//! Explanations into and out of a caller's buffers.

use tumi_search::{Explanation, PlannedChain};

use crate::abi::*;
use crate::fault::Result;
use crate::game::flag;
use crate::memory::{Growable, Room, read, text_array, text_in, write};

/// Writes `explanation`, and says whether there was one. `to` is null or valid, its terms too.
pub(crate) unsafe fn give(
    to: *mut TumiExplanation,
    explanation: Option<Explanation>,
) -> Result<bool> {
    // SAFETY: the caller's promise.
    let asked = unsafe { read(to, "explanation") }?;
    // SAFETY: the caller's promise.
    let room = unsafe { Room::new(asked.terms, asked.term_size, asked.term_capacity, "terms") }?;
    let Some(explanation) = explanation else { return Ok(false) };
    room.fill(explanation.terms.iter().map(|term| TumiTerm {
        value: term.value,
        name: text_array(&term.name),
        ..TumiTerm::default()
    }));
    let chain = explanation.chain.unwrap_or_default();
    let answer = TumiExplanation {
        flags: flag(explanation.chain.is_some(), TUMI_HAS_PLANNED_CHAIN),
        term_count: explanation.terms.len() as u32,
        chain_steps: chain.steps,
        chain_points: chain.score,
        chain_moves_ahead: chain.moves_ahead,
        plan: text_array(&explanation.plan),
        ..asked
    };
    // SAFETY: the caller's promise.
    unsafe { write(to, &answer, "explanation") }.map(|()| true)
}

/// Lends buffers to `fill`, and reads them if it returns `TUMI_OK`.
pub(crate) fn take(
    fill: impl FnOnce(*mut TumiExplanation) -> TumiStatus,
) -> Result<Explanation, TumiStatus> {
    let mut terms = vec![TumiTerm::default(); TUMI_MAX_TERMS as usize];
    let mut answer = TumiExplanation {
        terms: terms.as_mut_ptr(),
        term_size: TumiTerm::SIZE,
        term_capacity: TUMI_MAX_TERMS,
        ..TumiExplanation::default()
    };
    match fill(&raw mut answer) {
        TUMI_OK => {}
        status => return Err(status),
    }
    let mut explanation = terms
        .iter()
        .take(answer.term_count as usize)
        .fold(Explanation::new(text_in(&answer.plan)), |so_far, term| {
            so_far.term(text_in(&term.name), term.value)
        });
    let chain =
        PlannedChain::new(answer.chain_steps, answer.chain_points, answer.chain_moves_ahead);
    explanation.chain = (answer.flags & TUMI_HAS_PLANNED_CHAIN != 0).then_some(chain);
    Ok(explanation)
}
