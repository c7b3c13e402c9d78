//! Playing the tetromino game.

use std::ffi::c_char;

use tumi_plugin::abi::*;
use tumi_plugin::host::{self, Room, TumiAi, give_keys};
use tumi_search::tetromino::Tetromino;

/// Chooses a move, as `tumi_puyo_decide` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_decide(
    ai: *mut TumiAi,
    position: *const TumiTetrominoPosition,
    limits: *const TumiLimits,
    decision: *mut TumiDecision,
    moves: *mut TumiTetrominoMove,
    move_size: u32,
    move_capacity: u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let moves = Room::new(moves, move_size, move_capacity, "moves")?;
        host::decide::<Tetromino>(ai, position, limits, decision, moves)
    })
}

/// Lists the legal moves in order of index. `*move_count` gets how many there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_list_moves(
    position: *const TumiTetrominoPosition,
    moves: *mut TumiTetrominoMove,
    move_size: u32,
    move_capacity: u32,
    move_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: this only forwards, and `tumi.h` asks the same of each pointer as the callee does:
    // null, or valid for the size that comes with it.
    unsafe {
        host::list_moves::<Tetromino, false>(
            position,
            moves,
            move_size,
            move_capacity,
            move_count,
            error,
            error_size,
        )
    }
}

/// Gives key presses as `tumi_puyo_keys` does, by the position's rules.
///
/// It returns `TUMI_ERROR_NOT_AVAILABLE` for a host's candidate that those keys cannot reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_keys(
    position: *const TumiTetrominoPosition,
    index: i32,
    keys: *mut u8,
    key_capacity: u32,
    key_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let found = host::keys::<Tetromino>(&host::read_position::<Tetromino>(position)?, index)?;
        give_keys(keys, key_capacity, key_count, &found)
    })
}

/// Locks a piece and removes the full rows, as in tetrix. `after` may be `board`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_simulate(
    board: *const TumiTetrominoBoard,
    candidate: *const TumiTetrominoCandidate,
    after: *mut TumiTetrominoBoard,
    cleared_rows: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: this only forwards, and `tumi.h` asks the same of each pointer as the callee does:
    // null, or valid for the size that comes with it.
    unsafe { host::tetromino_simulate(board, candidate, after, cleared_rows, error, error_size) }
}
