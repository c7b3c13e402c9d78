//! The operations that need nothing open.

use pyo3::prelude::*;
use tumi_api::json::Session;

use crate::errors::refused;

/// Does an operation of `tumi-api`.
#[pyfunction]
pub fn call(operation: &str, request: &str) -> PyResult<String> {
    Session::new(Default::default).call(operation, request).map_err(refused)
}
