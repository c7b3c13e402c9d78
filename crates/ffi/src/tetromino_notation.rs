//! The tetromino game as text.

use std::ffi::{c_char, c_void};

use tumi_plugin::abi::*;
use tumi_plugin::host::{self, TumiAi, borrow_all, give_bytes, give_text, read, write};
use tumi_rules::tetromino::Script;
use tumi_search::Game;
use tumi_search::tetromino::Tetromino;

use crate::notation::{parse, parse_position};

/// Reads a board: a size if it is not 10x23, then rows from the top down, as in "4x8:#.../##.#".
///
/// A pasted grid or a fumen may stand for the rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_parse_board(
    text: *const c_char,
    board: *mut TumiTetrominoBoard,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, write(board, &host::write_board(&parse(text)?), "board"))
}

/// Writes a board in that form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_format_board(
    board: *const TumiTetrominoBoard,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        give_text(text, text_size, length, &host::read_board(board)?.to_string())
    })
}

/// Reads pieces such as "TIO" as `TUMI_PIECE_` codes.
///
/// `*piece_count` gets how many there are, even with `TUMI_ERROR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_parse_queue(
    text: *const c_char,
    pieces: *mut u8,
    piece_capacity: u32,
    piece_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let codes: Vec<_> = parse::<Script>(text)?.pieces().iter().map(|it| [it.id()]).collect();
        give_bytes(pieces, piece_capacity, piece_count, &codes, "pieces")
    })
}

/// Writes up to a million pieces as letters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_format_queue(
    pieces: *const u8,
    piece_count: u32,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let codes = borrow_all(pieces, piece_count, Script::MAX_PIECES as u32, "pieces")?;
        let letters: String = host::read_pieces(codes, "pieces")
            .map(|it| it.map(|piece| piece.letter()))
            .collect::<Result<_, _>>()?;
        give_text(text, text_size, length, &letters)
    })
}

/// Reads a candidate: its cells as on a chessboard, and any flags, as in "d1e1e2f1+hold".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_parse_candidate(
    text: *const c_char,
    candidate: *mut TumiTetrominoCandidate,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        write(candidate, &host::write_candidate(&parse(text)?), "candidate")
    })
}

/// Writes a candidate in that form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_format_candidate(
    candidate: *const TumiTetrominoCandidate,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let candidate = host::read_candidate(&read(candidate, "candidate")?)?;
        give_text(text, text_size, length, &candidate.to_string())
    })
}

/// Reads a position file, as `tumi_puyo_parse_position` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_parse_position(
    file: *const c_void,
    file_size: u32,
    position: *mut TumiTetrominoPosition,
    storage: *mut c_void,
    storage_size: u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let parsed = parse_position::<Tetromino>(file, file_size)?;
        host::write_position::<Tetromino>(&parsed, position, storage, storage_size)
    })
}

/// Writes the text of a position file, which `tumi think` reads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_format_position(
    position: *const TumiTetrominoPosition,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let position = host::read_position::<Tetromino>(position)?;
        Tetromino::candidates(&position)?;
        give_text(text, text_size, length, &position.to_string())
    })
}

/// Decides, and writes the position, every verdict and the choice as `tumi snapshot` does.
///
/// It counts as the handle's last decision.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_snapshot(
    ai: *mut TumiAi,
    position: *const TumiTetrominoPosition,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        give_text(text, text_size, length, &host::snapshot::<Tetromino>(ai, position)?)
    })
}
