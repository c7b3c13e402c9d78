//! The referees, and matches of many games.

use std::ffi::{c_char, c_void};

use tumi_game::ForfeitCause;
use tumi_plugin::abi::*;
use tumi_plugin::host::{self, borrow, give_handle, give_text, read_optional_text, write};
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use crate::contest::TumiMatch;
use crate::referee::{TumiGame, read_setup};

/// Starts a game with its first move due, and stores it in `*game`; on failure, NULL.
///
/// A game asks no AI and reads no clock. Ask `tumi_game_state` who is to move, get that seat's
/// position, decide, and pass the choice to `tumi_game_step`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_game_start(
    setup: *const TumiGameSetup,
    game: *mut *mut TumiGame,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        give_handle(game, "game", || {
            let (unseeded, seed) = read_setup(setup)?;
            TumiGame::start(unseeded.setup(seed), unseeded.players, 0)
        })
    })
}

/// Stores in `*copy` a game of its own that starts as this one stands; on failure, NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_game_copy(
    game: *const TumiGame,
    copy: *mut *mut TumiGame,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, give_handle(copy, "copy", || Ok(borrow(game, "game")?.copy())))
}

/// Frees a game. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_game_free(game: *mut TumiGame) {
    // SAFETY: `tumi.h` asks for null or a handle that nothing uses any more, and each is a box.
    unsafe { host::free(game) }
}

/// Tells who is to move, what each player has done, and how the game has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_game_state(
    game: *const TumiGame,
    state: *mut TumiGameState,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let game = borrow(game, "game")?;
        let first_player_seat = (game.number % 2) as u32;
        write(state, &TumiGameState { first_player_seat, ..game.log().state() }, "state")
    })
}

/// Gives what a seat of a Puyo game sees. `storage` is as for `tumi_puyo_parse_position`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_game_position(
    game: *const TumiGame,
    seat: u32,
    position: *mut TumiPuyoPosition,
    storage: *mut c_void,
    storage_size: u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let seen = borrow(game, "game")?.position::<Puyo>(seat)?;
        host::write_unchecked::<Puyo>(&seen, position, storage, storage_size)
    })
}

/// The same for a game of tetrix, or one under guideline rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_game_position(
    game: *const TumiGame,
    seat: u32,
    position: *mut TumiTetrominoPosition,
    storage: *mut c_void,
    storage_size: u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let seen = borrow(game, "game")?.position::<Tetromino>(seat)?;
        host::write_unchecked::<Tetromino>(&seen, position, storage, storage_size)
    })
}

/// Makes the move that is due, and lets time pass until the next is. Thinking takes no time.
///
/// `index` is that of a legal move in the position of the seat to move. After a failure, the game
/// is as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_game_step(
    game: *mut TumiGame,
    index: i32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, borrow(game, "game")?.log().make(None, index))
}

/// Makes a move for a seat at the present frame, and lets no time pass. It is for a game in real time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_game_play(
    game: *mut TumiGame,
    seat: u32,
    index: i32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, borrow(game, "game")?.log().make(Some(seat), index))
}

/// Lets time pass until `frame` or the end of the game. One player goes on while the other thinks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_game_run_to(
    game: *mut TumiGame,
    frame: u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, borrow(game, "game")?.log().run_to(frame))
}

/// Ends the game as a loss of `seat`, whose AI has failed by `cause`; NULL if it gives up.
///
/// A game that is over keeps its result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_game_forfeit(
    game: *mut TumiGame,
    seat: u32,
    cause: *const c_char,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let (kind, message) = match read_optional_text(cause, "cause")? {
            None => (ForfeitCause::Resignation, "it gave up"),
            Some(cause) => (ForfeitCause::Error, cause),
        };
        borrow(game, "game")?.log().forfeit(seat, kind, message.to_owned())
    })
}

/// Writes the record of a game that is over, which `tumi replay` and the site open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_game_format_record(
    game: *const TumiGame,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        give_text(text, text_size, length, &borrow(game, "game")?.log().record()?.encode())
    })
}

/// Starts a match of `games`, and stores it in `*contest`; on failure, NULL.
///
/// Its games are those of `tumi versus`. Get each from `tumi_match_game`, play it to its end, and
/// pass it to `tumi_match_add`. `flags` has `TUMI_MATCH_` bits. Unless `folder` is NULL, each
/// game's record is saved there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_match_start(
    setup: *const TumiGameSetup,
    games: u32,
    flags: u32,
    folder: *const c_char,
    contest: *mut *mut TumiMatch,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        give_handle(contest, "contest", || {
            let folder = read_optional_text(folder, "folder")?;
            let one_sided = flags & TUMI_MATCH_ONE_SIDED != 0;
            TumiMatch::new(read_setup(setup)?, games, one_sided, folder.map(Into::into))
        })
    })
}

/// Starts the match's game with this `number`, from 0, and stores it in `*game`; on failure, NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_match_game(
    contest: *const TumiMatch,
    number: u32,
    game: *mut *mut TumiGame,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        give_handle(game, "game", || borrow(contest, "contest")?.game(number.into()))
    })
}

/// Counts one of the match's games that is over. They may come in any order. Free the game afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_match_add(
    contest: *mut TumiMatch,
    game: *const TumiGame,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, borrow(contest, "contest")?.add(borrow(game, "game")?))
}

/// Gives the totals of the games that have been counted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_match_result(
    contest: *const TumiMatch,
    result: *mut TumiMatchResult,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, write(result, &borrow(contest, "contest")?.result(), "result"))
}

/// Frees a match. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_match_free(contest: *mut TumiMatch) {
    // SAFETY: `tumi.h` asks for null or a handle that nothing uses any more, and each is a box.
    unsafe { host::free(contest) }
}
