//! The pass protocol, for bindings whose deciders native code does not call back.

use std::cmp::Reverse;
use std::ffi::c_char;

use tumi_plugin::abi::*;
use tumi_plugin::host::{CallError, borrow_all, give_bytes, put};
use tumi_search::{DeciderError, Verdict, run_passes};

/// Tells a host that runs a decider itself which calls come next, given all its `answers` so far.
///
/// `places` gets up to `move_count` places among the legal moves. If `*pass` is at most
/// `last_pass`, add to the answers whether each survives that pass, as 1 or 0. If it is one more,
/// add their scores. If it is -1, the decision is over: `places` has every move from best to worst,
/// and `*ignored_passes` is as in `TumiDecision`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_next_calls(
    move_count: u32,
    last_pass: i32,
    answers: *const i64,
    answer_count: u32,
    pass: *mut i32,
    ignored_passes: *mut u64,
    places: *mut u32,
    place_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let most = TUMI_TETROMINO_MAX_CANDIDATES;
        if move_count > most {
            return Err(CallError::invalid(format!(
                "move_count is {move_count}: give 0 to {most}"
            )));
        }
        let negative =
            |_| CallError::new(TUMI_ERROR_FAILED, format!("the AI's last pass is {last_pass}"));
        let last_pass = last_pass.try_into().map_err(negative)?;
        let answers = borrow_all(answers, answer_count, most * (TUMI_MAX_PASS + 2), "answers")?;
        let next = next_calls(move_count as usize, last_pass, answers)?;
        put(pass, next.pass, "pass")?;
        put(ignored_passes, next.ignored_passes, "ignored_passes")?;
        let each = next.places.iter().map(|&place| (place as u32).to_ne_bytes());
        give_bytes(places.cast(), move_count, place_count, &each.collect::<Vec<_>>(), "places")
    })
}

struct Next {
    pass: i32,
    ignored_passes: u64,
    places: Vec<usize>,
}

/// Runs the protocol on `answers`, and on through the first round that they do not cover.
fn next_calls(count: usize, last_pass: u32, answers: &[i64]) -> Result<Next, DeciderError> {
    let (mut verdicts, mut answers) = (vec![Verdict::Skipped; count], answers.iter());
    let (mut open_round, mut places) = (None, Vec::new());
    let ignored = run_passes(&mut verdicts, last_pass, |place, pass| {
        Ok(answers.next().copied().or_else(|| {
            (*open_round.get_or_insert(pass) == pass).then(|| places.push(place)).map(|()| 1)
        }))
    })?;
    if open_round.is_none() {
        places.extend(0..count);
        places.sort_by_key(|&place| Reverse(verdicts[place]));
    }
    Ok(Next {
        pass: open_round.map_or(-1, |pass| pass.unwrap_or(last_pass + 1) as i32),
        ignored_passes: ignored.iter().filter(|_| count > 0).map(|pass| 1 << pass).sum(),
        places,
    })
}
