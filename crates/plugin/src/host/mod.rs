//! Loading an AI and calling it. Not part of the stable API.
//!
//! It has the workings of `libtumi`'s functions, which `tumi-ffi` names and `tumi.h` describes. One
//! that returns a `Result` is meant to run inside [`report`], which catches panics and fills the
//! caller's error buffer. It also opens an AI's own tables, for `tumi check`.

pub(crate) mod builtins;
pub(crate) mod calling;
mod honoured;
pub(crate) mod info;
pub(crate) mod instance;
mod libtumi;
mod loader;
pub(crate) mod origin;

pub use builtins::builtin_entry;
pub use calling::{Called, open_tables};
pub use honoured::{ignored_rules, unhonoured};
pub use info::AiTables;
pub use libtumi::ai::{extension, game, info, list_ais, open, open_descriptor, reload};
pub use libtumi::decide::{decide, explain, snapshot};
pub use libtumi::guideline::guideline_simulate;
pub use libtumi::rules::{
    SERVICES, find_move, keys, list_moves, option_value, puyo_simulate, tetromino_simulate,
    write_move, write_position,
};
pub use libtumi::verdicts::format_snapshot;

pub use crate::abi::TumiCancel;
pub use crate::abi::convert::error::CallError;
pub use crate::abi::convert::guideline::read_guideline_rules;
pub use crate::abi::convert::memory::{
    Room, borrow, borrow_all, free, give_bytes, give_handle, give_keys, put, read, read_all, write,
};
pub use crate::abi::convert::puyo::{
    key_codes, read_field, read_pairs, read_placement, write_field, write_pair,
};
pub use crate::abi::convert::puyo_rules::read_rules;
pub use crate::abi::convert::rules_twin::{RulesTwin, give_rules, rule_value, set_rule};
pub use crate::abi::convert::storage::{Heap, Storage};
pub use crate::abi::convert::tetromino::{
    read_board, read_candidate, read_pieces, write_board, write_candidate,
};
pub use crate::abi::convert::text::{
    give_text, read_optional_text, read_text, read_text_or_empty, report,
};
pub use crate::abi::convert::wire::{Wire, read_position, write_unchecked};
pub use crate::abi::growable::Growable;
pub use crate::export::handle::{TumiAi, destroy, last_error};
pub use crate::export::puyo::thunks::{PRUNING, PRUNING2};
pub use crate::export::session::Session;
pub use crate::export::tetromino::TETROMINO;
