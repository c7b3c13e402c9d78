//! The player: a whole opponent.

use std::ffi::{c_char, c_void};

use tumi_player::Steered;
use tumi_plugin::abi::*;
use tumi_plugin::host::{
    self, CallError, Called, Room, borrow, borrow_all, give_handle, give_keys, give_text, put,
    read, read_text, read_text_or_empty, write,
};
use tumi_search::Verdict;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use crate::opponent::TumiPlayer;
use crate::steering::tetromino_reach;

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
    guarded!(error, error_size, {
        give_handle(player, "player", || {
            let spec = read_text(spec, "spec")?;
            TumiPlayer::open(spec, game, read_text_or_empty(options, "options")?)
        })
    })
}

/// Stops a player's search, waits for its thread and frees it. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_player_close(player: *mut TumiPlayer) {
    // SAFETY: `tumi.h` asks that `player` be null or open, with no call running on it or to follow.
    unsafe { host::free(player) }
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
    guarded!(error, error_size, frame::<Puyo>(player, position, (cells, cell_count), key))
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
    guarded!(error, error_size, frame::<Tetromino>(player, position, (cells, cell_count), key))
}

/// Each pointer is null, or valid as for `tumi_puyo_player_frame`.
unsafe fn frame<G: Steered + Called>(
    player: *const TumiPlayer,
    position: *const G::CPosition,
    (cells, count): (*const i32, u32),
    key: *mut u32,
) -> Result<(), CallError> {
    // SAFETY: each call needs of its pointer no more than this function does.
    unsafe {
        put(key, 0, "key")?;
        let position = read(position, "position")?;
        let cells = borrow_all(cells.cast(), count, 4, "falling")?;
        put(key, borrow(player, "player")?.frame::<G>(&position, cells)?, "key")
    }
}

/// Gives the index of the placement that the pair is being brought to, or -1 if there is none yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_player_goal(
    player: *mut TumiPlayer,
    index: *mut i32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let goal = borrow(player, "player")?.goal::<Puyo>()?;
        put(index, goal.map_or(-1, |it| it.index() as i32), "index")
    })
}

/// Gives the move that the piece is being brought to, or else `TUMI_ERROR_NOT_AVAILABLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_player_goal(
    player: *mut TumiPlayer,
    candidate: *mut TumiTetrominoCandidate,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let none = || CallError::new(TUMI_ERROR_NOT_AVAILABLE, "the player has no move yet");
        let goal = borrow(player, "player")?.goal::<Tetromino>()?.ok_or_else(none)?;
        write(candidate, &host::write_candidate(&goal), "candidate")
    })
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
    guarded!(error, error_size, borrow(player, "player")?.lend_turns(turn, context))
}

/// Gives what has gone wrong in a player's games so far, and the clock that it has measured.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_player_report(
    player: *mut TumiPlayer,
    report: *mut TumiPlayerReport,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, write(report, &borrow(player, "player")?.counts()?, "report"))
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
    guarded!(error, error_size, {
        give_text(text, text_size, length, &borrow(player, "player")?.report()?.to_string())
    })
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
        let room = Room::new(moves, move_size, move_capacity, "moves")?;
        let position = host::read_position::<Tetromino>(position)?;
        let moves = tetromino_reach(&position, &read(falling, "falling")?)?.moves();
        let listed =
            |(place, it)| host::write_move::<Tetromino>(&position, place, it, Verdict::Skipped);
        room.fill(moves.iter().enumerate().map(listed));
        put(move_count, moves.len() as u32, "move_count")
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
        let chosen = host::read_candidate(&read(candidate, "candidate")?)?;
        let position = host::read_position::<Tetromino>(position)?;
        let found = tetromino_reach(&position, &read(falling, "falling")?)?.keys(chosen);
        let codes: Vec<_> = found.into_iter().flatten().map(|key| key as u8).collect();
        give_keys(keys, key_capacity, key_count, &codes)
    })
}
