//! The functions that need no AI. Those in [`SERVICES`] have their C signatures already.

use std::ffi::{c_char, c_void};

use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{Settings, Verdict};

use super::guideline::guideline_simulate;
use crate::abi::convert::error::{CallError, Result};
use crate::abi::convert::memory::{Room, put, read, write};
use crate::abi::convert::puyo::{read_field, without_overflow, write_field};
use crate::abi::convert::puyo_rules::read_rules;
use crate::abi::convert::tetromino::{read_board, read_candidate, write_board};
use crate::abi::convert::text::{give_text, read_text, read_text_or_empty, report};
use crate::abi::convert::wire::{Mark, Wire, flag, read_position, write_unchecked};
use crate::abi::growable::Growable;
use crate::abi::*;

/// The table that `create` is given.
///
/// An AI that knows only Tsu may land a puyo higher than the rules keep one, and then pass those
/// rules on. So these slots are `LENIENT`: they lose that puyo, where a host would get an error.
pub static SERVICES: TumiHostServices = TumiHostServices {
    struct_size: TumiHostServices::SIZE,
    reserved: 0,
    option_value: Some(option_value),
    puyo_simulate: Some(puyo_simulate::<true>),
    puyo_list_moves: Some(list_moves::<Puyo, true>),
    tetromino_simulate: Some(tetromino_simulate),
    tetromino_list_moves: Some(list_moves::<Tetromino, true>),
    guideline_simulate: Some(guideline_simulate),
};

/// Checks and writes a position, with what it points at in `storage`.
///
/// # Safety
/// `to` is null or valid, and `storage` is null or has `storage_size` writable bytes.
pub unsafe fn write_position<G: Wire>(
    position: &G::Position,
    to: *mut G::CPosition,
    storage: *mut c_void,
    storage_size: u32,
) -> Result<()> {
    G::candidates(position)?;
    // SAFETY: `write_unchecked` needs of `to` and `storage` what this function does.
    unsafe { write_unchecked::<G>(position, to, storage, storage_size) }
}

/// The legal move that hosts know by `index`.
pub fn find_move<'a, G: Wire>(
    candidates: impl Iterator<Item = &'a G::Candidate>,
    index: i32,
) -> Result<&'a G::Candidate> {
    let found = candidates.enumerate().find(|&(place, it)| G::index(place, it) as i32 == index);
    let missing = || CallError::invalid(format_args!("no legal move has the index {index}"));
    Ok(found.ok_or_else(missing)?.1)
}

/// The legal move at `place` among them all, as C sees it.
pub fn write_move<G: Wire>(
    position: &G::Position,
    place: usize,
    candidate: &G::Candidate,
    verdict: Verdict,
) -> G::CMove {
    let flags = flag(G::is_fatal(position, candidate), TUMI_MOVE_FATAL);
    G::write_move(position, candidate, Mark::new(G::index(place, candidate), verdict, flags))
}

/// Lists the legal moves in order of index.
///
/// # Safety
/// Each pointer is null, or valid for the size or capacity that comes with it.
pub unsafe extern "C" fn list_moves<G: Wire, const LENIENT: bool>(
    position: *const G::CPosition,
    moves: *mut G::CMove,
    move_size: u32,
    move_capacity: u32,
    move_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: by this function's contract the position is null or valid, and each buffer is null or
    // has the room that is given with it.
    unsafe {
        report(error, error_size, || {
            let mut position = read_position::<G>(position)?;
            if LENIENT {
                G::lose_overflow(&mut position);
            }
            let candidates = G::candidates(&position)?;
            let listed = |(place, it)| write_move::<G>(&position, place, it, Verdict::Skipped);
            Room::new(moves, move_size, move_capacity, "moves")?
                .fill(candidates.iter().enumerate().map(listed));
            put(move_count, candidates.len() as u32, "move_count")
        })
    }
}

/// The key presses for the legal move with this `index`.
pub fn keys<G: Wire>(position: &G::Position, index: i32) -> Result<Vec<u8>> {
    let none = || CallError::new(TUMI_ERROR_NOT_AVAILABLE, "no key presses reach this move");
    G::keys(position, find_move::<G>(G::candidates(position)?.iter(), index)?).ok_or_else(none)
}

/// Plays out a chain.
///
/// # Safety
/// Each pointer is null, or valid for the size or capacity that comes with it.
pub unsafe extern "C" fn puyo_simulate<const LENIENT: bool>(
    field: *const TumiField,
    rules: *const TumiPuyoRules,
    steps_scored: u32,
    chain: *mut TumiPuyoChain,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: by this function's contract the field and the rules are null or readable, and `chain`
    // and `error` null or writable for their sizes.
    unsafe {
        report(error, error_size, || {
            let (field, rules) = (read_field(field, "field")?, read_rules(rules)?);
            let field = if LENIENT { without_overflow(field, &rules) } else { field };
            rules.check_field(&field).map_err(|error| CallError::bad("field", error))?;
            let played = rules.resolve_from(&field, steps_scored);
            let (steps, points, field) = (played.steps, played.score, write_field(&played.field));
            write(chain, &TumiPuyoChain { steps, points, field, ..Default::default() }, "chain")
        })
    }
}

/// Locks a piece and clears rows.
///
/// # Safety
/// Each pointer is null, or valid for the size or capacity that comes with it.
pub unsafe extern "C" fn tetromino_simulate(
    board: *const TumiTetrominoBoard,
    candidate: *const TumiTetrominoCandidate,
    after: *mut TumiTetrominoBoard,
    cleared_rows: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: by this function's contract the board and the candidate are null or readable, and the
    // results null or writable. The board is copied before `after`, which may be it, is written.
    unsafe {
        report(error, error_size, || {
            let mut board = read_board(board)?;
            let placement = read_candidate(&read(candidate, "candidate")?)?.placement;
            if !board.supports(placement) {
                let cause = "it floats, or a cell is filled or off the board";
                return Err(CallError::invalid(format_args!("candidate {placement}: {cause}")));
            }
            put(cleared_rows, board.lock(placement), "cleared_rows")?;
            write(after, &write_board(&board), "after")
        })
    }
}

/// Finds the value of `key` in `options`.
///
/// # Safety
/// Each pointer is null, or valid for the size or capacity that comes with it.
pub unsafe extern "C" fn option_value(
    options: *const c_char,
    key: *const c_char,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: by this function's contract `options` and `key` are null or strings, and each buffer
    // is null or has the size that is given with it.
    unsafe {
        report(error, error_size, || {
            let (options, key) = (read_text_or_empty(options, "options")?, read_text(key, "key")?);
            let settings: Settings = options.parse().map_err(CallError::invalid)?;
            let value = settings.get(key).ok_or_else(|| {
                CallError::new(
                    TUMI_ERROR_NOT_AVAILABLE,
                    format_args!("option {key:?} is not given"),
                )
            })?;
            give_text(text, text_size, length, value)
        })
    }
}
