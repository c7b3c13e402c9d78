//! The workings of `libtumi`'s functions, shared with `tumi-ffi`. Not part of the stable API.
//!
//! `tumi.h` says what each does. A function here that returns a `Result` is meant to run inside
//! [`report`], which catches panics and fills the caller's error buffer.

mod ai;
mod cancel;
mod decide;
mod rules;

pub use ai::{extension, game, info, list_ais, open, reload};
pub use cancel::TumiCancel;
pub use decide::{decide, explain, snapshot};
pub use rules::{
    SERVICES, keys, list_moves, option_value, puyo_simulate, read_position, tetromino_simulate,
    write_position,
};

pub use crate::builtins::builtin_entry;
pub use crate::fault::{Fault, report};
pub use crate::memory::{
    Growable, Room, borrow_all, give_bytes, give_text, put, read, read_text, write,
};
pub use crate::puyo::{
    PRUNING, PRUNING2, puyo_keys_from, puyo_reachable, read_field, read_pairs, read_placement,
    write_field, write_pair,
};
pub use crate::served::{TumiAi, destroy, last_error};
pub use crate::tetromino::{
    TETROMINO, read_board, read_candidate, read_pieces, write_board, write_candidate,
};
