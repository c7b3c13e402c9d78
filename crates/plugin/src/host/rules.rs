//! The functions that need no AI. Those in [`SERVICES`] have their C signatures already.

use std::ffi::{c_char, c_void};

use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{Settings, Verdict};

use super::decide::find;
use crate::Playable;
use crate::abi::*;
use crate::fault::{Fault, Result, report};
use crate::game::{Mark, flag};
use crate::memory::{
    Growable, Room, give_bytes, give_text, put, read, read_optional_text, read_text, write,
};
use crate::puyo::{read_field, read_rules, write_field};
use crate::storage::Lent;
use crate::tetromino::{read_board, read_candidate, write_board};

/// The table that `create` is given.
pub static SERVICES: TumiHostServices = TumiHostServices {
    struct_size: TumiHostServices::SIZE,
    reserved: 0,
    option_value: Some(option_value),
    puyo_simulate: Some(puyo_simulate),
    puyo_list_moves: Some(list_moves::<Puyo>),
    tetromino_simulate: Some(tetromino_simulate),
    tetromino_list_moves: Some(list_moves::<Tetromino>),
};

/// Reads a position. [`Game::candidates`](tumi_search::Game::candidates) checks that it can occur.
///
/// # Safety
/// `position` is null or as `tumi.h` asks.
pub unsafe fn read_position<G: Playable>(position: *const G::CPosition) -> Result<G::Position> {
    // SAFETY: the caller's promise.
    unsafe { G::read_position(&read(position, "position")?) }
}

/// Checks and writes a position, with what it points at in `storage`.
///
/// # Safety
/// `to` is null or valid, and `storage` is null or has `storage_size` writable bytes.
pub unsafe fn write_position<G: Playable>(
    position: &G::Position,
    to: *mut G::CPosition,
    storage: *mut c_void,
    storage_size: u32,
) -> Result<()> {
    G::candidates(position)?;
    // SAFETY: the caller's promise.
    let mut storage = unsafe { Lent::new(storage.cast(), storage_size) };
    let written = G::write_position(position, &mut storage);
    storage.finish()?;
    // SAFETY: the caller's promise.
    unsafe { write(to, &written, "position") }
}

pub(super) fn write_move<G: Playable>(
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
/// Each pointer is null or as `tumi.h` asks.
pub unsafe extern "C" fn list_moves<G: Playable>(
    position: *const G::CPosition,
    moves: *mut G::CMove,
    move_size: u32,
    move_capacity: u32,
    move_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: the caller's promise.
    unsafe {
        report(error, error_size, || {
            let position = read_position::<G>(position)?;
            let candidates = G::candidates(&position)?;
            let listed = |(place, it)| write_move::<G>(&position, place, it, Verdict::Skipped);
            Room::new(moves, move_size, move_capacity, "moves")?
                .fill(candidates.iter().enumerate().map(listed));
            put(move_count, candidates.len() as u32, "move_count")
        })
    }
}

/// Gives the key presses for the legal move with this `index`.
///
/// # Safety
/// Each pointer is null or as `tumi.h` asks.
pub unsafe fn keys<G: Playable>(
    position: *const G::CPosition,
    index: i32,
    keys: *mut u8,
    key_capacity: u32,
    key_count: *mut u32,
) -> Result<()> {
    // SAFETY: the caller's promise.
    let position = unsafe { read_position::<G>(position) }?;
    let presses = G::keys(&position, find::<G>(G::candidates(&position)?.iter(), index)?)
        .ok_or_else(|| Fault::new(TUMI_ERROR_NOT_AVAILABLE, "no key presses reach this move"))?;
    // SAFETY: the caller's promise.
    unsafe { give_bytes(keys, key_capacity, key_count, presses.as_chunks::<1>().0, "keys") }
}

/// Plays out a chain.
///
/// # Safety
/// Each pointer is null or as `tumi.h` asks.
pub unsafe extern "C" fn puyo_simulate(
    field: *const TumiField,
    rules: *const TumiPuyoRules,
    steps_scored: u32,
    chain: *mut TumiPuyoChain,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: the caller's promise.
    unsafe {
        report(error, error_size, || {
            let played =
                read_field(field, "field")?.resolve_from(steps_scored, read_rules(rules)?.row13);
            let (steps, points, field) = (played.steps, played.score, write_field(&played.field));
            write(chain, &TumiPuyoChain { steps, points, field, ..Default::default() }, "chain")
        })
    }
}

/// Locks a piece and clears rows.
///
/// # Safety
/// Each pointer is null or as `tumi.h` asks.
pub unsafe extern "C" fn tetromino_simulate(
    board: *const TumiTetrominoBoard,
    candidate: *const TumiTetrominoCandidate,
    after: *mut TumiTetrominoBoard,
    cleared_rows: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: the caller's promise.
    unsafe {
        report(error, error_size, || {
            let mut board = read_board(board)?;
            let placement = read_candidate(&read(candidate, "candidate")?)?.placement;
            if !board.supports(placement) {
                let cause = "it floats, or a cell is filled or off the board";
                return Err(Fault::invalid(format_args!("candidate {placement}: {cause}")));
            }
            put(cleared_rows, board.lock(placement), "cleared_rows")?;
            write(after, &write_board(&board), "after")
        })
    }
}

/// Finds the value of `key` in `options`.
///
/// # Safety
/// Each pointer is null or as `tumi.h` asks.
pub unsafe extern "C" fn option_value(
    options: *const c_char,
    key: *const c_char,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: the caller's promise.
    unsafe {
        report(error, error_size, || {
            let (options, key) = (read_optional_text(options, "options")?, read_text(key, "key")?);
            let settings: Settings = options.parse().map_err(Fault::invalid)?;
            let value = settings.get(key).ok_or_else(|| {
                Fault::new(TUMI_ERROR_NOT_AVAILABLE, format_args!("option {key:?} is not given"))
            })?;
            give_text(text, text_size, length, value)
        })
    }
}
