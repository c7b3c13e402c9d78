//! Moves under guideline rules, and the fumen codes in which players share boards.

use std::ffi::{c_char, c_void};

use tumi_plugin::abi::*;
use tumi_plugin::host::{self, CallError, give_text, write};
use tumi_rules::guideline::Matrix;
use tumi_rules::tetromino::{Board, Fumen};
use tumi_search::tetromino::{Hold, Position, Tetromino};

use crate::notation::parse;

/// Plays a candidate by the position's rules: holds, locks, clears, attacks, cancels, and lets
/// garbage rise with its holes in `hole_column`.
///
/// Unless `next` is NULL, it gets the position that is left, whose pointers lead into `storage` as
/// with `tumi_tetromino_parse_position`. It may be `position`, with the same storage. Its queue is
/// shorter and may be empty: add the pieces that come into sight, and take them out of `bag_mask`.
/// After a failure, `next` and `storage` are as they were.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_guideline_simulate(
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
    // SAFETY: this only forwards, and `tumi.h` asks the same of each pointer as the callee does:
    // null, or valid for the size that comes with it.
    unsafe {
        host::guideline_simulate(
            position,
            candidate,
            hole_column,
            lock,
            next,
            storage,
            storage_size,
            error,
            error_size,
        )
    }
}

/// Reads a page of a fumen, alone or in a link: the first, unless `#` and a number follow the code.
///
/// The position gets the board, and the hold box and queue of a quiz comment. Without one, its
/// queue is the page's piece, or empty. With `rules` the board is 10x40, and with NULL 10x23.
/// `storage` is as for `tumi_tetromino_parse_position`. Unless `placement` is NULL, it gets the
/// cells of the page's piece, which are all 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_parse_fumen(
    text: *const c_char,
    rules: *const TumiGuidelineRules,
    position: *mut TumiTetrominoPosition,
    storage: *mut c_void,
    storage_size: u32,
    placement: *mut TumiTetrominoCandidate,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let fumen = parse::<Fumen>(text)?;
        let mut page = Position::new(fumen.board, &fumen.queue);
        page.queue.truncate(TUMI_TETROMINO_MAX_QUEUE as usize);
        page.hold = fumen.hold.map(|piece| Hold { piece: Some(piece), used: false });
        if let Some(rules) = host::read_guideline_rules(rules)? {
            let board = Board::from_columns(fumen.board.columns(), Matrix::HEIGHT);
            page.board = board.map_err(CallError::invalid)?;
            page.set_rules(rules);
        }
        if !placement.is_null() {
            let cells = fumen.placement.map(|it| host::write_candidate(&it.into()));
            write(placement, &cells.unwrap_or_default(), "placement")?;
        }
        host::write_unchecked::<Tetromino>(&page, position, storage, storage_size)
    })
}

/// Writes the fumen of a position's board, hold box and queue, with a page for each move of `plan`.
///
/// Each move's cells are on the board that the moves before it leave. `plan` may be NULL if
/// `plan_count` is 0. With "https://fumen.zui.jp/?" before it, the code is a link.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_format_fumen(
    position: *const TumiTetrominoPosition,
    plan: *const TumiTetrominoCandidate,
    candidate_size: u32,
    plan_count: u32,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let at = host::read_position::<Tetromino>(position)?;
        let shape = (candidate_size, plan_count, TUMI_TETROMINO_MAX_CANDIDATES);
        let plan =
            host::read_all(plan, shape, "plan", |it| Ok(host::read_candidate(it)?.placement))?;
        let code = Fumen::write(&at.board, at.hold.and_then(|hold| hold.piece), &at.queue, &plan);
        give_text(text, text_size, length, &code.map_err(CallError::invalid)?)
    })
}
