//! `libtumi`: the names, signatures and comments of the functions in `tumi.h`.
//!
//! [`tumi_plugin::host`] does the work. Every function has the same safety contract, which the top
//! of the header states: each pointer is null, or valid for what the function's comment says.

#[cfg(panic = "abort")]
compile_error!("libtumi must be built with panic = \"unwind\", or a panic would end the host");

/// Runs a function's body, and reports how it went in `$error`.
///
/// The body may follow the function's own pointer arguments, and no other pointer.
macro_rules! guarded {
    ($error:ident, $error_size:ident, $body:expr) => {
        // SAFETY: `report` needs null or `error_size` bytes at `error`, and the body needs each
        // argument to be null or valid. `tumi.h` asks both of every caller.
        unsafe { tumi_plugin::host::report($error, $error_size, || $body) }
    };
}

mod ai;
mod contest;
mod game;
mod guideline;
mod honoured;
mod library;
mod notation;
mod opponent;
mod passes;
mod player;
mod puyo;
mod puyo_notation;
mod referee;
mod rules;
mod serve;
mod snapshot;
mod steering;
mod tetromino;
mod tetromino_notation;
