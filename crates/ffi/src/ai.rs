//! AI handles and cancel tokens.

use std::ffi::{c_char, c_void};
use std::ptr;

use tumi_plugin::abi::*;
use tumi_plugin::host::{self, TumiAi, TumiCancel};

/// Opens an AI for a `TUMI_GAME_`, and stores it in `*ai`; on failure, NULL.
///
/// `spec` is `NAME[,key=value...]` for a built-in AI, such as "beam,width=64" or "stacker", or
/// `PATH[#NAME][,key=value...]` for one in a library. A relative path starts at the working
/// directory. Loading a library runs its code.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_ai_open(
    spec: *const c_char,
    game: u32,
    ai: *mut *mut TumiAi,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, host::open(spec, game, ai))
}

/// Opens an AI that is part of your own program, with `options` as `key=value,...` or NULL.
///
/// The descriptor, and all that it leads to, must stay as it is for the rest of the process.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_ai_open_descriptor(
    descriptor: *const TumiAiDescriptor,
    options: *const c_char,
    game: u32,
    ai: *mut *mut TumiAi,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, host::open_descriptor(descriptor, options, game, ai))
}

/// Frees an AI. NULL is allowed.
///
/// No call may be running on it: to end a decision early, set its token and wait for it to return.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_ai_close(ai: *mut TumiAi) {
    // SAFETY: `tumi.h` asks that `ai` be null or open, with no call running on it or to follow.
    unsafe { host::destroy(ai.cast()) }
}

/// Opens the AI's spec again, from the library and the weights file as they are now.
///
/// The handle and its vtables stay the same, and the current move ends. If it fails, the old AI
/// goes on as it was. It also revives a handle whose AI has panicked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_ai_reload(
    ai: *mut TumiAi,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, host::reload(ai))
}

/// Gives the AI's name, version and options. It may be called while another call is running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_ai_info(
    ai: *const TumiAi,
    info: *mut TumiAiInfo,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, host::info(ai, info))
}

/// Explains the move with this `index` in the last decision that was made on this handle.
///
/// It returns `TUMI_ERROR_NOT_AVAILABLE` if the AI has nothing to say.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_ai_explain(
    ai: *mut TumiAi,
    index: i32,
    explanation: *mut TumiExplanation,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, host::explain(ai, index, explanation))
}

/// The AI's first Puyo vtable, or NULL if it was opened for another game. Pass `ai` as `self`.
///
/// The table is static and has every slot, whichever interface the AI implements, and its calls
/// check their arguments. An AI of the second interface gets its nuisance from the context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_ai_pruning(ai: *const TumiAi) -> *const TumiDeciderWithPruning {
    // SAFETY: `tumi.h` asks that `ai` be null or open, which is all that this call needs.
    unsafe { table_for(ai, TUMI_GAME_PUYO, &host::PRUNING) }
}

/// The AI's second Puyo vtable, on the same terms as `tumi_ai_pruning`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_ai_pruning2(ai: *const TumiAi) -> *const TumiDeciderWithPruning2 {
    // SAFETY: `tumi.h` asks that `ai` be null or open, which is all that this call needs.
    unsafe { table_for(ai, TUMI_GAME_PUYO, &host::PRUNING2) }
}

/// The AI's tetromino vtable, on the same terms as `tumi_ai_pruning`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_ai_tetromino(ai: *const TumiAi) -> *const TumiTetrominoDecider {
    // SAFETY: `tumi.h` asks that `ai` be null or open, which is all that this call needs.
    unsafe { table_for(ai, TUMI_GAME_TETROMINO, &host::TETROMINO) }
}

unsafe fn table_for<T>(ai: *const TumiAi, game: u32, table: &'static T) -> *const T {
    // SAFETY: `game` needs null or an open handle, which each caller above is given.
    if unsafe { host::game(ai) } == game { table } else { ptr::null() }
}

/// The table that a `TUMI_EXTENSION_` name stands for, or NULL. Pass `ai` as `self`.
///
/// The context, position and explanation tables are always there, static, complete and checked. The
/// options and rules tables are there if the AI declares them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_ai_extension(
    ai: *const TumiAi,
    name: *const c_char,
) -> *const c_void {
    // SAFETY: `tumi.h` asks that `ai` be null or open, and `name` null or a string.
    unsafe { host::extension(ai, name) }
}

/// The `last_error` for the calls in those tables: see `TumiAiDescriptor`.
///
/// The `tumi_` functions return their errors, and do not touch it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_ai_last_error(
    ai: *mut TumiAi,
    message: *mut *const c_char,
) -> TumiStatus {
    // SAFETY: `tumi.h` asks that `ai` be null or open, and `message` null or writable.
    unsafe { host::last_error(ai.cast(), message) }
}

/// Makes a token that is not set, for one decision. Never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn tumi_cancel_new() -> *mut TumiCancel {
    Box::into_raw(Box::default())
}

/// Sets a token for good, from any thread, before or during its decision. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_cancel_set(cancel: *mut TumiCancel) {
    // SAFETY: `tumi.h` asks for null or a token that has not been freed, and its flag is atomic.
    unsafe { cancel.as_ref().map_or((), TumiCancel::set) }
}

/// Whether a token has been set. NULL has not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_cancel_is_set(cancel: *const TumiCancel) -> TumiBool {
    // SAFETY: `tumi.h` asks for null or a token that has not been freed, and its flag is atomic.
    unsafe { cancel.as_ref().is_some_and(TumiCancel::is_set).into() }
}

/// Frees a token, once its decision has returned and no thread will set it. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_cancel_free(cancel: *mut TumiCancel) {
    // SAFETY: every token is a box from `tumi_cancel_new`, and `tumi.h` asks that nothing use this
    // one any more.
    unsafe { host::free(cancel) }
}
