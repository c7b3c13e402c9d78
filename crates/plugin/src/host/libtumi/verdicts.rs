//! The snapshot of a decision that a host has made with a pass loop of its own.

use std::collections::HashMap;

use tumi_search::{Decider, DeciderError, Explanation, Stop, snapshot};

use crate::abi::convert::error::{CallError, Result};
use crate::abi::convert::explanation::read_explanation;
use crate::abi::convert::memory::{read, read_all};
use crate::abi::convert::wire::{Mark, Wire, read_position};
use crate::abi::*;

/// What the host's decider said of each move, by the move's label. Playing that back to the driver
/// gives the ranking and the text that the same decider would get as a library.
struct Playback {
    answers: HashMap<String, (Mark, Option<Explanation>)>,
    ignored_passes: u64,
}

type Answer<T> = std::result::Result<T, DeciderError>;

impl<G: Wire> Decider<G> for Playback {
    fn last_pass(&mut self) -> Answer<u32> {
        Ok(TUMI_MAX_PASS)
    }

    fn init(&mut self, _: &G::Position, _: &Stop) -> Answer<()> {
        Ok(())
    }

    fn prepare(&mut self, pass: u32, _: &G::Position, it: &G::Candidate) -> Answer<bool> {
        let (mark, _) = self.answers[&G::label(it)];
        let is_pruned = mark.verdict == TUMI_VERDICT_PRUNED && mark.pruned_in_pass == pass;
        Ok(!is_pruned && self.ignored_passes >> pass & 1 == 0)
    }

    fn evaluate(&mut self, _: &G::Position, it: &G::Candidate) -> Answer<i64> {
        let label = G::label(it);
        let (mark, _) = self.answers[&label];
        if mark.verdict != TUMI_VERDICT_SCORED {
            return Err(DeciderError::invalid(format!(
                "moves: {label} survives, but has no score"
            )));
        }
        Ok(mark.score)
    }

    fn explain(&mut self, _: &G::Position, it: &G::Candidate) -> Answer<Option<Explanation>> {
        Ok(self.answers[&G::label(it)].1.clone())
    }
}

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
    let mut answers = HashMap::new();
    for (place, candidate) in legal.iter().enumerate() {
        let index = G::index(place, candidate) as i32;
        let missing = || CallError::bad("moves", format_args!("none has the index {index}"));
        let at: usize = *places.get(&index).ok_or_else(missing)?;
        answers.insert(G::label(candidate), (marks[at], reasons.get(at).cloned()));
    }
    let mut playback = Playback { answers, ignored_passes: decision.ignored_passes };
    Ok(snapshot::<G, _>(&mut playback, &position)?)
}
