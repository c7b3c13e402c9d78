//! Files, read and written as the `tumi` program does.

use std::path::PathBuf;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use tumi_api::GameRules;
use tumi_arena::files::{self, FileError};
use tumi_arena::snapshots;
use tumi_rules::text;

use crate::errors::refused;

fn failed(error: FileError) -> PyErr {
    PyOSError::new_err(error.to_string())
}

/// The text of a file, however an editor saved it.
#[pyfunction]
pub fn decode(data: &[u8]) -> PyResult<String> {
    text::decode(data).map_err(refused)
}

/// Replaces a file atomically.
#[pyfunction]
pub fn write_file(path: PathBuf, text: &str) -> PyResult<()> {
    files::write(&path, text.as_bytes()).map_err(failed)
}

/// The plain spec of rules that may name a file.
#[pyfunction]
pub fn open_rules(spec: &str, game: Option<&str>) -> PyResult<String> {
    let game = game.map(str::parse).transpose().map_err(|it| refused(format!("game: {it}")))?;
    let rules = GameRules::open(spec, game).map_err(refused)?;
    Ok(rules.spec)
}

/// How a snapshot compares with the file at `path`, as JSON. It can then take the file's place.
#[pyfunction]
pub fn check_snapshot(path: PathBuf, text: String, accept: bool) -> PyResult<String> {
    let finding = snapshots::compare_with_file(&path, text).map_err(failed)?;
    if accept {
        finding.accept().map_err(failed)?;
    }
    serde_json::to_string(&finding).map_err(refused)
}
