//! Snapshots of deciders that a host runs itself, and the files that hold snapshots.

use std::ffi::c_char;

use tumi_arena::snapshots;
use tumi_plugin::abi::*;
use tumi_plugin::host::{CallError, format_snapshot, give_text, read_text};
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use crate::notation::parse;

/// Writes the text of `tumi snapshot` for a decider that the host has run through the passes itself.
///
/// Of `decision`, only `move_count` and `ignored_passes` are read. `moves` has every legal move, in
/// any order, with its `index`, `verdict`, and `score` or `pruned_in_pass`. `explanations` is NULL,
/// or has one for each of those moves, with `term_count` terms; one of zeros says nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_format_snapshot(
    position: *const TumiPuyoPosition,
    decision: *const TumiDecision,
    moves: *const TumiPuyoMove,
    move_size: u32,
    explanations: *const TumiExplanation,
    explanation_size: u32,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let (moves, reasons) = ((moves, move_size), (explanations, explanation_size));
        let snapshot = format_snapshot::<Puyo>(position, decision, moves, reasons)?;
        give_text(text, text_size, length, &snapshot)
    })
}

/// Writes a snapshot from a host's own verdicts, as `tumi_puyo_format_snapshot` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_tetromino_format_snapshot(
    position: *const TumiTetrominoPosition,
    decision: *const TumiDecision,
    moves: *const TumiTetrominoMove,
    move_size: u32,
    explanations: *const TumiExplanation,
    explanation_size: u32,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let (moves, reasons) = ((moves, move_size), (explanations, explanation_size));
        let snapshot = format_snapshot::<Tetromino>(position, decision, moves, reasons)?;
        give_text(text, text_size, length, &snapshot)
    })
}

/// Compares `snapshot` with the file at `path`, however an editor saved that.
///
/// `text` gets "" if they agree, and otherwise the change and a diff for a test to fail with. With
/// `accept`, a new or changed snapshot is stored, and `text` gets "".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_check_snapshot(
    path: *const c_char,
    snapshot: *const c_char,
    accept: u32,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let (path, snapshot) = (read_text(path, "path")?, read_text(snapshot, "snapshot")?);
        let finding = snapshots::compare_with_file(path.as_ref(), snapshot.to_owned());
        let complaint = finding.and_then(|finding| match accept {
            0 => Ok(finding.complaint()),
            _ => finding.accept().map(|()| None),
        });
        give_text(
            text,
            text_size,
            length,
            &complaint.map_err(CallError::invalid)?.unwrap_or_default(),
        )
    })
}

/// Writes the paths of the position files under `folder`, in order and one a line.
///
/// `game` is "puyo", "tetrix" or "guideline" to leave out those of other games, or else NULL.
/// It is an error if there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_list_positions(
    folder: *const c_char,
    game: *const c_char,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let game = (!game.is_null()).then(|| parse(game)).transpose()?;
        let paths = snapshots::positions_in(read_text(folder, "folder")?.as_ref(), game);
        let lines: Vec<_> =
            paths.map_err(CallError::invalid)?.iter().map(|it| it.display().to_string()).collect();
        give_text(text, text_size, length, &lines.join("\n"))
    })
}
