//! A whole decision in one call.

use std::cmp::Reverse;

use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{
    Decider, Decision, Explanation, Outcome, PlannedChain, Stop, Verdict, snapshot_of,
};

use super::cancel;
use super::rules::{read_position, write_move};
use crate::abi::*;
use crate::fault::{Fault, Result};
use crate::game::flag;
use crate::instance::Borrowed;
use crate::memory::{Room, borrow, read, write};
use crate::served::TumiAi;
use crate::session::Session;
use crate::{Playable, explanation};

/// Runs the pass protocol on a position, and gives the moves from best to worst.
///
/// # Safety
/// Each pointer is null or as `tumi.h` asks.
pub unsafe fn decide<G: Playable>(
    ai: *const TumiAi,
    position: *const G::CPosition,
    limits: *const TumiLimits,
    decision: *mut TumiDecision,
    moves: Room<G::CMove>,
) -> Result<()> {
    // SAFETY: the caller's promise.
    let (stop, ai, position) = unsafe {
        read(decision, "decision")?;
        (cancel::start(limits)?, borrow(ai, "ai")?, read_position::<G>(position)?)
    };
    let summary = ai.enter()?.run(|session: &mut Session<G>| {
        session.decided = None;
        let mut decider = Borrowed { session };
        let made = tumi_search::decide(&mut decider, &position, &stop)?;
        let best = made.choice.map(|place| &made.candidates[place]);
        let explanation = match best.filter(|best| matches!(best.verdict, Verdict::Scored(_))) {
            Some(best) => decider.explain(&position, &best.candidate)?,
            None => None,
        };
        let mut places: Vec<_> = (0..made.candidates.len()).collect();
        places.sort_by_key(|&at| Reverse((Some(at) == made.choice, made.candidates[at].verdict)));
        moves.fill(places.into_iter().map(|place| {
            let judged = &made.candidates[place];
            write_move::<G>(&position, place, &judged.candidate, judged.verdict)
        }));
        let summary = summarise(&position, &made, explanation.and_then(|it| it.chain));
        session.decided = Some((position, made));
        Ok(summary)
    })?;
    // SAFETY: the caller's promise.
    unsafe { write(decision, &summary, "decision") }
}

fn summarise<G: Playable>(
    position: &G::Position,
    made: &Decision<G>,
    planned: Option<PlannedChain>,
) -> TumiDecision {
    let chain = planned.unwrap_or_default();
    let mut summary = TumiDecision {
        outcome: match made.outcome {
            Outcome::Move => TUMI_OUTCOME_MOVE,
            Outcome::OnlyFatal => TUMI_OUTCOME_ONLY_FATAL,
            Outcome::NoMove => TUMI_OUTCOME_NO_MOVE,
        },
        flags: flag(planned.is_some(), TUMI_HAS_PLANNED_CHAIN)
            | flag(made.stopped, TUMI_DECISION_STOPPED),
        choice: made.choice.zip(made.best()).map_or(-1, |(at, best)| G::index(at, best) as i32),
        ignored_passes: made.ignored_passes.iter().map(|pass| 1 << pass).sum(),
        move_count: made.candidates.len() as u32,
        chain_steps: chain.steps,
        chain_points: chain.score,
        chain_moves_ahead: chain.moves_ahead,
        ..TumiDecision::default()
    };
    if let Some(keys) = made.best().and_then(|best| G::keys(position, best))
        && let Some(room) = summary.keys.get_mut(..keys.len())
    {
        room.copy_from_slice(&keys);
        summary.key_count = keys.len() as u32;
        summary.flags |= TUMI_DECISION_HAS_KEYS;
    }
    summary
}

/// Decides, and gives the text of the snapshot.
///
/// # Safety
/// Each pointer is null or as `tumi.h` asks.
pub unsafe fn snapshot<G: Playable>(
    ai: *const TumiAi,
    position: *const G::CPosition,
) -> Result<String> {
    // SAFETY: the caller's promise.
    let (ai, position) = unsafe { (borrow(ai, "ai")?, read_position::<G>(position)?) };
    ai.enter()?.run(|session: &mut Session<G>| {
        session.decided = None;
        let mut decider = Borrowed { session };
        let made = tumi_search::decide(&mut decider, &position, &Stop::never())?;
        let text = snapshot_of(&mut decider, &position, &made)?;
        session.decided = Some((position, made));
        Ok(text)
    })
}

/// Explains the move with this `index` in the last decision.
///
/// # Safety
/// Each pointer is null or as `tumi.h` asks.
pub unsafe fn explain(ai: *const TumiAi, index: i32, to: *mut TumiExplanation) -> Result<()> {
    // SAFETY: the caller's promise.
    let ai = unsafe { borrow(ai, "ai") }?;
    let explanation = match ai.game {
        TUMI_GAME_PUYO => ai.enter()?.run(|session| ask::<Puyo>(session, index)),
        _ => ai.enter()?.run(|session| ask::<Tetromino>(session, index)),
    };
    // SAFETY: the caller's promise.
    if unsafe { explanation::give(to, explanation?) }? {
        return Ok(());
    }
    Err(Fault::new(TUMI_ERROR_NOT_AVAILABLE, "the AI has no explanation of this move"))
}

fn ask<G: Playable>(session: &mut Session<G>, index: i32) -> Result<Option<Explanation>> {
    let (position, made) = session.decided.as_ref().ok_or_else(|| {
        Fault::new(TUMI_ERROR_OUT_OF_ORDER, "there is no decision to explain: decide first")
    })?;
    let candidates = made.candidates.iter().map(|judged| &judged.candidate);
    let (position, candidate) = (position.clone(), find::<G>(candidates, index)?.clone());
    Ok(Borrowed { session }.explain(&position, &candidate)?)
}

/// The legal move that hosts know by `index`.
pub(super) fn find<'a, G: Playable>(
    candidates: impl Iterator<Item = &'a G::Candidate>,
    index: i32,
) -> Result<&'a G::Candidate> {
    let found = candidates.enumerate().find(|&(place, it)| G::index(place, it) as i32 == index);
    let missing = || Fault::invalid(format_args!("no legal move has the index {index}"));
    Ok(found.ok_or_else(missing)?.1)
}
