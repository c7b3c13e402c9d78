//! The checked tetromino vtable. In every function, each pointer is null or as `tumi.h` asks.

use std::ffi::c_void;

use tumi_search::tetromino::{Candidate, Position, Tetromino};

use super::convert::{read_candidate, read_position};
use crate::abi::*;
use crate::fault::Result;
use crate::game::Calls;
use crate::memory::{Growable, read};
use crate::served::{self, get_max_pass, serve};
use crate::session::Session;
use crate::stop::StopCallback;

/// The tetromino vtable of every [`TumiAi`](crate::host::TumiAi).
pub static TETROMINO: TumiTetrominoDecider = TumiTetrominoDecider {
    struct_size: TumiTetrominoDecider::SIZE,
    reserved: 0,
    get_max_pass: Some(get_max_pass::<Tetromino>),
    init_evaluator: Some(init),
    prepare_evaluate: Some(prepare),
    evaluate_tumi: Some(evaluate),
};

type At = *const TumiTetrominoPosition;
type It = *const TumiTetrominoCandidate;

unsafe extern "C" fn init(this: *mut c_void, at: At) {
    let start = |()| {
        // SAFETY: see the top of the file.
        let position = unsafe { read_position(&read(at, "position")?) }?;
        position.check()?;
        Ok(position)
    };
    // SAFETY: see the top of the file.
    _ = unsafe { serve::<Tetromino, _>(this, true, |session| session.init_from(start)) };
}

/// Checks a candidate against the position that `init_evaluator` got, and hands both to `call`.
unsafe fn show<T>(
    session: &mut Session<Tetromino>,
    (at, it): (At, It),
    call: impl FnOnce(&mut dyn Calls<Tetromino>, &Position, &Candidate) -> Result<T>,
) -> Result<T> {
    session.in_move(|ai, position| {
        // SAFETY: see the top of the file.
        let given = unsafe { read(at, "position").and(read(it, "candidate")) }?;
        let candidate = read_candidate(&given)?;
        position.check_candidate(candidate)?;
        call(ai, position, &candidate)
    })
}

unsafe extern "C" fn prepare(this: *mut c_void, pass: i32, at: At, it: It) -> TumiBool {
    // SAFETY: see the top of the file.
    let survives = unsafe {
        serve(this, false, |session| {
            let pass = session.check_pass(pass.into())?;
            show(session, (at, it), |ai, at, it| ai.prepare(pass, at, it))
        })
    };
    survives.unwrap_or(false).into()
}

unsafe extern "C" fn evaluate(this: *mut c_void, at: At, it: It) -> i64 {
    // SAFETY: see the top of the file.
    unsafe {
        serve(this, false, |session| show(session, (at, it), |ai, at, it| ai.evaluate(at, it)))
    }
    .unwrap_or(i64::MIN)
}

pub(crate) unsafe extern "C" fn explain(
    this: *mut c_void,
    at: At,
    it: It,
    to: *mut TumiExplanation,
) -> TumiStatus {
    // SAFETY: see the top of the file.
    unsafe {
        served::explain(this, to, |session| {
            show(session, (at, it), |ai, at, it| ai.explain(at, it))
        })
    }
}

pub(crate) unsafe extern "C" fn set_context(
    this: *mut c_void,
    context: *const TumiTetrominoContext,
) -> TumiStatus {
    // SAFETY: see the top of the file.
    unsafe {
        served::set_context::<Tetromino>(this, || {
            let given = read(context, "context")?;
            Ok(((), StopCallback::new(given.should_stop, given.stop_data)))
        })
    }
}
