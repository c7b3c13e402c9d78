//! Calls into Python that a daemon thread may still be in when the interpreter exits.

use std::{mem, thread};

#[cfg(windows)]
use pyo3::ffi::PyObject_CallObject;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

// PyO3 declares this as a function that never unwinds. That holds on Windows alone, where a thread
// ends without unwinding.
#[cfg(not(windows))]
unsafe extern "C-unwind" {
    fn PyObject_CallObject(
        callable: *mut pyo3::ffi::PyObject,
        arguments: *mut pyo3::ffi::PyObject,
    ) -> *mut pyo3::ffi::PyObject;
}

/// Stops an unwinding thread for good.
struct Parking;

impl Drop for Parking {
    fn drop(&mut self) {
        loop {
            thread::park();
        }
    }
}

/// Calls a method of `object`.
///
/// At exit, CPython before 3.14 ends a daemon thread by unwinding its stack, which crashes once it
/// reaches Rust's frames. This parks the thread instead, as later versions do.
pub fn call_method<'py>(
    object: &Bound<'py, PyAny>,
    name: &str,
    arguments: &Bound<'py, PyTuple>,
) -> PyResult<Bound<'py, PyAny>> {
    let method = object.getattr(name)?;
    let parking = Parking;
    // SAFETY: the thread is attached, both objects are alive, and the second is a tuple.
    let result = unsafe { PyObject_CallObject(method.as_ptr(), arguments.as_ptr()) };
    mem::forget(parking);
    // SAFETY: the call gives a new reference, or null with an exception set.
    unsafe { Bound::from_owned_ptr_or_err(object.py(), result) }
}
