//! Explanations into and out of a caller's buffers.

use std::ffi::c_char;
use std::mem::offset_of;

use tumi_search::{Explanation, PlannedChain};

use super::error::Result;
use super::memory::{Room, read_all, read_part, write};
use super::text::{text_array, text_in};
use super::wire::flag;
use crate::abi::growable::Growable;
use crate::abi::*;

const WORTH_STEPS: f64 = 1000.0;

/// Writes `explanation`, and says whether there was one.
///
/// # Safety
/// `to` is null, or is writable and has its size and its room for terms set.
pub(crate) unsafe fn give(
    to: *mut TumiExplanation,
    explanation: Option<Explanation>,
) -> Result<bool> {
    let inputs = offset_of!(TumiExplanation, terms)..offset_of!(TumiExplanation, term_count);
    // SAFETY: only the size and the members from `terms` to `term_capacity` are read, and they are
    // set.
    let asked = unsafe { read_part(to, inputs, "explanation") }?;
    // SAFETY: `terms` is null or has `term_capacity` elements of `term_size` bytes, as its owner
    // set them, and the room does not outlive this call.
    let room = unsafe { Room::new(asked.terms, asked.term_size, asked.term_capacity, "terms") }?;
    let Some(explanation) = explanation else { return Ok(false) };
    room.fill(explanation.terms.iter().map(|term| TumiTerm {
        value: term.value,
        name: text_array(&term.name),
        ..TumiTerm::default()
    }));
    let chain = explanation.chain.unwrap_or_default();
    let answer = TumiExplanation {
        flags: flag(explanation.chain.is_some(), TUMI_HAS_PLANNED_CHAIN)
            | flag(explanation.worth.is_some(), TUMI_HAS_WORTH),
        term_count: explanation.terms.len() as u32,
        chain_steps: chain.steps,
        chain_points: chain.score,
        chain_moves_ahead: chain.moves_ahead,
        plan: text_array(&explanation.plan),
        moves: whole_moves(&explanation.moves),
        worth: (explanation.worth.unwrap_or(0.0) * WORTH_STEPS).round() as i32,
        ..asked
    };
    // SAFETY: `to` is writable for its `struct_size` by this function's contract.
    unsafe { write(to, &answer, "explanation") }.map(|()| true)
}

/// As many of `moves` as fit.
fn whole_moves<const N: usize>(moves: &[String]) -> [c_char; N] {
    let mut text = moves.join(" ");
    while text.len() >= N {
        text.truncate(text.rfind(' ').unwrap_or(0));
    }
    text_array(&text)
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
    terms.truncate(answer.term_count as usize);
    Ok(assemble(&answer, &terms))
}

/// Reads an explanation that a host has filled in.
///
/// # Safety
/// `given.terms` is null, or has `term_count` elements of `term_size` bytes.
pub(crate) unsafe fn read_explanation(given: &TumiExplanation) -> Result<Explanation> {
    let shape = (given.term_size, given.term_count, TUMI_MAX_TERMS);
    // SAFETY: `read_all` needs null or an array of that shape, as this function does.
    let terms = unsafe { read_all(given.terms, shape, "terms", |term| Ok(*term)) }?;
    Ok(assemble(given, &terms))
}

fn assemble(given: &TumiExplanation, terms: &[TumiTerm]) -> Explanation {
    let plan = Explanation::new(text_in(&given.plan));
    let mut explanation =
        terms.iter().fold(plan, |so_far, it| so_far.term(text_in(&it.name), it.value));
    let chain = PlannedChain::new(given.chain_steps, given.chain_points, given.chain_moves_ahead);
    explanation.chain = (given.flags & TUMI_HAS_PLANNED_CHAIN != 0).then_some(chain);
    let worth = f64::from(given.worth) / WORTH_STEPS;
    explanation.worth = (given.flags & TUMI_HAS_WORTH != 0).then_some(worth);
    explanation.with_moves(text_in(&given.moves).split_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worth_and_whole_moves_cross() {
        let mut given = Explanation::new("dig").with_moves(["a1a2a3a4+hold"; 40]);
        given.worth = Some(-1.25);
        // SAFETY: `take` lends a result with its size and its room set.
        let taken = take(|to| unsafe { give(to, Some(given.clone())) }.map_or(-1, |_| TUMI_OK));
        given.moves.truncate(512 / 14);
        assert_eq!(taken, Ok(given));
    }
}
