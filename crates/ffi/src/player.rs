//! The player: a whole opponent.

use std::ffi::{c_char, c_void};

use tumi_plugin::abi::*;
use tumi_plugin::host::Room;
use tumi_plugin::host::player::{self, TumiPlayer};
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

/// Opens a player for a `TUMI_GAME_`, and stores it in `*player`; on failure, NULL.
///
/// `spec` names its AI, as for `tumi_ai_open`. `options` is NULL, or `key=value,key=value`:
///
/// - `pace`: `beginner`, `casual`, `skilled`, `expert` or `flat-out`, the default.
/// - `reaction` (milliseconds), `keys` (a second), `moves` (a minute) and `drop` (`hard` or `soft`)
///   replace a part of that pace.
/// - `fps`: how many frames the host runs in a second; 60.
/// - `think`: `thread`, the default; or `inline`, which searches inside the frame's call and gives
///   the same keys on every machine.
/// - `steer`: `keys`, the default; or `host`, for a game that takes a move and not keys.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_player_open(
    spec: *const c_char,
    game: u32,
    options: *const c_char,
    player: *mut *mut TumiPlayer,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, player::open(spec, game, options, player))
}

/// Stops a player's search, waits for its thread and frees it. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_player_close(player: *mut TumiPlayer) {
    // SAFETY: `tumi.h` asks that `player` be null or open, with no call running on it or to follow.
    unsafe { player::close(player) }
}

/// Shows a player one frame. `*key` gets the `TUMI_KEY_` to press in it, or 0.
///
/// Call it in every frame. `position` is as for a decision: the field is without the falling pair,
/// and the queue starts with it. `cells` has a row and a column for each of its `cell_count` puyos,
/// the axis first, counted from 0 at the bottom left. Give none while no pair can be steered.
/// A quick turn comes as two turns. After an error, the next frame may be given as usual.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_player_frame(
    player: *mut TumiPlayer,
    position: *const TumiPuyoPosition,
    cells: *const i32,
    cell_count: u32,
    key: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, player::frame::<Puyo>(player, position, (cells, cell_count), key))
}

/// As `tumi_puyo_player_frame`, with a tetromino's four cells in any order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_player_frame(
    player: *mut TumiPlayer,
    position: *const TumiTetrominoPosition,
    cells: *const i32,
    cell_count: u32,
    key: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        player::frame::<Tetromino>(player, position, (cells, cell_count), key)
    })
}

/// Gives the index of the placement that the pair is being brought to, or -1 if there is none yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_player_goal(
    player: *mut TumiPlayer,
    index: *mut i32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, player::puyo_goal(player, index))
}

/// Gives the move that the piece is being brought to, or else `TUMI_ERROR_NOT_AVAILABLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_player_goal(
    player: *mut TumiPlayer,
    candidate: *mut TumiTetrominoCandidate,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, player::tetromino_goal(player, candidate))
}

/// Lends a player the host's own turns, so that it can use their kicks; NULL takes them back.
///
/// `turn` is called with `context` inside each later frame's call, on that frame's board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_player_lend_turns(
    player: *mut TumiPlayer,
    turn: TumiTurnFunction,
    context: *mut c_void,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, player::lend_turns(player, turn, context))
}

/// Gives what has gone wrong in a player's games so far, and the clock that it has measured.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_player_report(
    player: *mut TumiPlayer,
    report: *mut TumiPlayerReport,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, player::counts(player, report))
}

/// Writes that report for a developer to read, with each way in which the host differs from its
/// rules. The text is also a file of samples for `tumi rules --check`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_player_format_report(
    player: *mut TumiPlayer,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, player::describe(player, text, text_size, length))
}

/// Lists the moves, without hold, that a falling piece can still make, the nearest first.
///
/// It is for a host that steers by itself. They suit the `candidates` of a decision.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_reachable(
    position: *const TumiTetrominoPosition,
    falling: *const TumiTetrominoFalling,
    moves: *mut TumiTetrominoMove,
    move_size: u32,
    move_capacity: u32,
    move_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let moves = Room::new(moves, move_size, move_capacity, "moves")?;
        player::tetromino_reachable(position, falling, moves, move_count)
    })
}

/// Gives the `TUMI_KEY_` presses that take a falling piece to `candidate`; none if it is out of reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_keys_from(
    position: *const TumiTetrominoPosition,
    falling: *const TumiTetrominoFalling,
    candidate: *const TumiTetrominoCandidate,
    keys: *mut u8,
    key_capacity: u32,
    key_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        player::tetromino_keys_from(position, falling, candidate, (keys, key_capacity, key_count))
    })
}
