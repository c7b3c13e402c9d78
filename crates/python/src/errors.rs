//! The package's exceptions, and the refusal of calls that overlap.

use std::ffi::CString;
use std::sync::{Mutex, MutexGuard, TryLockError};

use pyo3::create_exception;
use pyo3::exceptions::{PyRuntimeError, PyUserWarning, PyValueError};
use pyo3::prelude::*;

create_exception!(tumi, TumiError, PyValueError, "Bad input. The message names its cause.");
create_exception!(tumi, AiError, PyRuntimeError, "An AI in a library, or a bot, has failed.");
create_exception!(tumi, RulesWarning, PyUserWarning, "An AI may not know the rules that it plays.");

pub fn refused(cause: impl ToString) -> PyErr {
    TumiError::new_err(cause.to_string())
}

/// `seat`, if a game of this many `seats` has it.
pub fn check_seat(seat: i64, seats: usize) -> PyResult<usize> {
    let refusal = || refused(format!("the seat must be from 0 to {}, not {seat}", seats - 1));
    usize::try_from(seat).ok().filter(|&seat| seat < seats).ok_or_else(refusal)
}

/// The warning names the line that has called the package, however deep the call has gone.
pub fn warn_of_rules(py: Python, message: String) -> PyResult<()> {
    let (mut frame, mut level) = (py.import("sys")?.call_method0("_getframe")?, 1);
    let package_of = |frame: &Bound<'_, PyAny>| {
        frame.getattr("f_globals")?.get_item("__package__")?.extract::<String>()
    };
    while package_of(&frame).is_ok_and(|package| package == "tumi") {
        (frame, level) = (frame.getattr("f_back")?, level + 1);
    }
    PyErr::warn(py, &py.get_type::<RulesWarning>(), &CString::new(message)?, level)
}

/// Waiting would hang a call that comes from inside another, as one of a Python AI may.
pub fn claim<'a, T>(shared: &'a Mutex<T>, what: &str) -> PyResult<MutexGuard<'a, T>> {
    shared.try_lock().map_err(|error| {
        PyRuntimeError::new_err(match error {
            TryLockError::WouldBlock => {
                format!("this {what} is busy with another call: give each thread its own")
            }
            TryLockError::Poisoned(_) => format!("this {what} has failed: make a new one"),
        })
    })
}
