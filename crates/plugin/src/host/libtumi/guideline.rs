//! Playing one move under guideline rules.

use std::ffi::{c_char, c_void};

use tumi_rules::guideline::Matrix;
use tumi_search::tetromino::{Candidate, Position, Tetromino};

use crate::abi::convert::error::{CallError, Result};
use crate::abi::convert::memory::{read, write};
use crate::abi::convert::tetromino::read_candidate;
use crate::abi::convert::text::report;
use crate::abi::convert::wire::{flag, read_position, write_unchecked};
use crate::abi::*;

/// Plays a candidate, and gives what it did and the position that it leaves.
///
/// # Safety
/// Each pointer is null, or valid for the size that comes with it.
pub unsafe extern "C" fn guideline_simulate(
    position: *const TumiTetrominoPosition,
    candidate: *const TumiTetrominoCandidate,
    hole_column: u32,
    lock: *mut TumiGuidelineLock,
    next: *mut TumiTetrominoPosition,
    storage: *mut c_void,
    storage_size: u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: by this function's contract the position and the candidate are null or readable, and
    // the results null or writable. All is read before anything is written, so they may overlap.
    unsafe {
        report(error, error_size, || {
            let before = read_position::<Tetromino>(position)?;
            let chosen = read_candidate(&read(candidate, "candidate")?)?;
            let (done, after) = play(before, chosen, hole_column as usize)?;
            write(lock, &done, "lock")?;
            if next.is_null() {
                return Ok(());
            }
            write_unchecked::<Tetromino>(&after, next, storage, storage_size)
        })
    }
}

fn play(before: Position, chosen: Candidate, hole: usize) -> Result<(TumiGuidelineLock, Position)> {
    before.check()?;
    before.check_candidate(chosen)?;
    let no_rules = || CallError::invalid("the position has no rules: use tumi_tetromino_simulate");
    let mut position = before.to_guideline().ok_or_else(no_rules)?;
    if hole >= Matrix::WIDTH {
        return Err(CallError::invalid(format_args!("hole_column is {hole}: give 0 to 9")));
    }
    let lock = position.advance(chosen, hole);
    let done = TumiGuidelineLock {
        flags: flag(lock.tops_out || position.state.is_blocked(&position.rules), TUMI_MOVE_FATAL)
            | flag(lock.is_perfect_clear, TUMI_LOCK_PERFECT_CLEAR)
            | flag(lock.is_back_to_back, TUMI_LOCK_BACK_TO_BACK),
        cleared_rows: lock.cleared,
        attack_rows: lock.attack,
        cancelled_rows: lock.cancelled,
        sent_rows: lock.sent.iter().sum(),
        risen_rows: lock.rose,
        frames: lock.frames,
        ..TumiGuidelineLock::default()
    };
    Ok((done, Position::from(&position)))
}
