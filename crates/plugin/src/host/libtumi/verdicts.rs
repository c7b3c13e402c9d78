//! The snapshot of a decision that a host has made with a pass loop of its own.

use std::collections::HashMap;

use tumi_search::{Stop, Verdict, decide, snapshot_of};

use crate::abi::convert::error::{CallError, Result};
use crate::abi::convert::explanation::read_explanation;
use crate::abi::convert::memory::{read, read_all};
use crate::abi::convert::wire::{Wire, read_position};
use crate::abi::*;
use crate::pipe::Reply;

/// The text for `tumi_puyo_format_snapshot` and its twin. Each array comes with its element size.
///
/// # Safety
/// Each pointer is null, or valid as `tumi.h` describes it for those functions.
pub unsafe fn format_snapshot<G: Wire>(
    position: *const G::CPosition,
    decision: *const TumiDecision,
    (moves, move_size): (*const G::CMove, u32),
    (explanations, explanation_size): (*const TumiExplanation, u32),
) -> Result<String> {
    // SAFETY: both are null or whole structs with valid pointers, by this function's contract.
    let (position, decision) =
        unsafe { (read_position::<G>(position)?, read(decision, "decision")?) };
    let legal = G::candidates(&position)?;
    let count = decision.move_count;
    if count as usize != legal.len() {
        let cause = format!("move_count is {count}, but there are {} legal moves", legal.len());
        return Err(CallError::bad("decision", cause));
    }
    // SAFETY: `moves` is null or has `move_count` elements of `move_size` bytes.
    let marks =
        unsafe { read_all(moves, (move_size, count, count), "moves", |it| Ok(G::read_mark(it))) }?;
    let shape = (explanation_size, if explanations.is_null() { 0 } else { count }, count);
    // SAFETY: `explanations` has `move_count` elements unless it is null, and each has the
    // `term_count` terms that `read_explanation` follows.
    let reasons =
        unsafe { read_all(explanations, shape, "explanations", |it| read_explanation(it)) }?;

    let places: HashMap<_, _> = marks.iter().zip(0..).map(|(mark, at)| (mark.index, at)).collect();
    let mut told = Vec::new();
    for (place, candidate) in legal.iter().enumerate() {
        let index = G::index(place, candidate) as i32;
        let missing = || CallError::bad("moves", format_args!("none has the index {index}"));
        let at: usize = *places.get(&index).ok_or_else(missing)?;
        told.push((
            G::label(candidate),
            marks[at].verdict(),
            reasons.get(at).cloned().unwrap_or_default(),
        ));
    }
    // Playing that back gives the ranking and the text that the same decider would get as a library.
    let mut reply = Reply::of_verdicts(told.clone(), decision.ignored_passes);
    let made = decide::<G, _>(&mut reply, &position, &Stop::never())?;
    for (judged, (label, verdict, _)) in made.candidates.iter().zip(told) {
        if matches!(judged.verdict, Verdict::Scored(_)) && verdict != judged.verdict {
            return Err(CallError::bad(
                "moves",
                format_args!("{label} survives, but has no score"),
            ));
        }
    }
    Ok(snapshot_of(&mut reply, &position, &made)?)
}
