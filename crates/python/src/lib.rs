//! `tumi._native`, the native module of the Python package: it holds the positions, games and AIs
//! of `tumi-api` for Python.
//!
//! `python/tumi/_native.pyi` is the other side. Without the feature `python` this crate is empty.

#![cfg(feature = "python")]

mod ai;
mod batches;
mod callbacks;
mod errors;
mod files;
mod games;
mod grids;
mod guest;
mod interrupts;
mod lessons;
mod moves;
mod operations;
mod player;
mod positions;
mod records;
mod server;
mod watched;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::ai::Ai;
    #[pymodule_export]
    use crate::batches::{land_all, resolve_all};
    #[pymodule_export]
    use crate::errors::{AiError, RulesWarning, TumiError};
    #[pymodule_export]
    use crate::files::{check_snapshot, decode, open_rules, write_file};
    #[pymodule_export]
    use crate::games::Game;
    #[pymodule_export]
    use crate::grids::{read_board, read_field, resolve, write_field};
    #[pymodule_export]
    use crate::lessons::Lessons;
    #[pymodule_export]
    use crate::moves::Moves;
    #[pymodule_export]
    use crate::operations::call;
    #[pymodule_export]
    use crate::player::Player;
    #[pymodule_export]
    use crate::positions::Position;
    #[pymodule_export]
    use crate::records::Record;
    #[pymodule_export]
    use crate::server::Server;
}
