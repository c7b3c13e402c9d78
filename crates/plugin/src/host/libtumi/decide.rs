//! A whole decision in one call.

use std::time::Duration;

use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{
    Decider, Decision, Explanation, Outcome, PlannedChain, Stop, Verdict, snapshot_of,
};

use super::ai::origin;
use super::rules::{find_move, write_move};
use crate::abi::convert::error::{CallError, Result};
use crate::abi::convert::explanation;
use crate::abi::convert::memory::{Room, borrow, own_size, read_optional, write};
use crate::abi::convert::wire::{flag, read_position};
use crate::abi::*;
use crate::export::handle::TumiAi;
use crate::export::session::Session;
use crate::host::calling::Called;

/// Runs the pass protocol on a position, and gives the moves from best to worst.
///
/// # Safety
/// `ai` is null or live, `position` and `limits` are null or valid with all that they point at, and
/// `decision` is null or has `struct_size` writable bytes.
pub unsafe fn decide<G: Called>(
    ai: *const TumiAi,
    position: *const G::CPosition,
    limits: *const TumiLimits,
    decision: *mut TumiDecision,
    moves: Room<G::CMove>,
) -> Result<()> {
    // SAFETY: by this function's contract each pointer is null or valid. Of `decision`, which is a
    // result, only the size is read.
    let (stop, ai, position) = unsafe {
        own_size(decision, "decision")?;
        (start_clock(limits)?, borrow(ai, "ai")?, read_position::<G>(position)?)
    };
    let summary = ai.enter(|session: &mut Session<G>| {
        session.decided = None;
        let made = tumi_search::decide(session, &position, &stop)?;
        let best = made.choice.map(|place| &made.candidates[place]);
        let explanation = match best.filter(|best| matches!(best.verdict, Verdict::Scored(_))) {
            Some(best) => session.explain(&position, &best.candidate)?,
            None => None,
        };
        moves.fill(made.ranking().into_iter().map(|place| {
            let judged = &made.candidates[place];
            write_move::<G>(&position, place, &judged.candidate, judged.verdict)
        }));
        let mut summary = summarise(&position, &made, explanation.and_then(|it| it.chain));
        summary.flags |= flag(ignores_rules::<G>(ai, &position), TUMI_DECISION_RULES_IGNORED);
        session.decided = Some((position, made));
        Ok(summary)
    })?;
    // SAFETY: `write` needs `struct_size` writable bytes, as this function does of `decision`.
    unsafe { write(decision, &summary, "decision") }
}

/// When the decision must end. `limits` is null or readable, and its token null or live.
unsafe fn start_clock(limits: *const TumiLimits) -> Result<Stop> {
    // SAFETY: `read_optional` needs null or a readable struct, as this function does.
    let limits = unsafe { read_optional(limits, "limits") }?.unwrap_or_default();
    let mut stop = Stop::never();
    if limits.time_budget_us > 0 || limits.flags & TUMI_HAS_TIME_BUDGET != 0 {
        stop = Stop::after(Duration::from_micros(limits.time_budget_us));
    }
    // SAFETY: the token is null or live during this call, and the clone owns its share of the flag.
    if let Some(token) = unsafe { limits.cancel.as_ref() }.cloned() {
        stop = Stop::when(move || token.is_set()).or(stop);
    }
    Ok(stop)
}

fn ignores_rules<G: Called>(ai: &TumiAi, position: &G::Position) -> bool {
    origin(ai).is_ok_and(|origin| !origin.info.ignored_rules::<G>(position).is_empty())
}

fn summarise<G: Called>(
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
/// `ai` is null or live, and `position` is null or valid with all that it points at.
pub unsafe fn snapshot<G: Called>(
    ai: *const TumiAi,
    position: *const G::CPosition,
) -> Result<String> {
    // SAFETY: by this function's contract the handle is null or live, and the position null or
    // valid.
    let (ai, position) = unsafe { (borrow(ai, "ai")?, read_position::<G>(position)?) };
    ai.enter(|session: &mut Session<G>| {
        session.decided = None;
        let made = tumi_search::decide(session, &position, &Stop::never())?;
        let text = snapshot_of(session, &position, &made)?;
        session.decided = Some((position, made));
        Ok(text)
    })
}

/// Explains the move with this `index` in the last decision.
///
/// # Safety
/// `ai` is null or live, and `to` is null, or writable with its size and room for terms set.
pub unsafe fn explain(ai: *const TumiAi, index: i32, to: *mut TumiExplanation) -> Result<()> {
    // SAFETY: `borrow` needs null or a live handle, as this function does.
    let ai = unsafe { borrow(ai, "ai") }?;
    let explanation = match ai.game {
        TUMI_GAME_PUYO => ai.enter(|session| ask::<Puyo>(session, index)),
        _ => ai.enter(|session| ask::<Tetromino>(session, index)),
    };
    // SAFETY: `give` needs null or a result with its size and room set, as this function does.
    if unsafe { explanation::give(to, explanation?) }? {
        return Ok(());
    }
    Err(CallError::new(TUMI_ERROR_NOT_AVAILABLE, "the AI has no explanation of this move"))
}

fn ask<G: Called>(session: &mut Session<G>, index: i32) -> Result<Option<Explanation>> {
    let (position, made) = session.decided.as_ref().ok_or_else(|| {
        CallError::new(TUMI_ERROR_OUT_OF_ORDER, "there is no decision to explain: decide first")
    })?;
    let candidates = made.candidates.iter().map(|judged| &judged.candidate);
    let (position, candidate) = (position.clone(), find_move::<G>(candidates, index)?.clone());
    Ok(session.explain(&position, &candidate)?)
}
