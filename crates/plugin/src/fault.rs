//! Failures as they cross the boundary: a status and a message, and never a panic.

use std::any::Any;
use std::ffi::c_char;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use thiserror::Error;
use tumi_search::{DeciderError, ErrorKind};

use crate::abi::*;
use crate::memory::write_text;

/// A failed call, as C sees it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Fault {
    /// One of the `TUMI_ERROR_` codes.
    pub status: TumiStatus,
    /// The cause and the place.
    pub message: String,
}

pub(crate) type Result<T, E = Fault> = std::result::Result<T, E>;

const KINDS: [(ErrorKind, TumiStatus); 4] = [
    (ErrorKind::InvalidArgument, TUMI_ERROR_INVALID_ARGUMENT),
    (ErrorKind::OutOfOrder, TUMI_ERROR_OUT_OF_ORDER),
    (ErrorKind::Busy, TUMI_ERROR_BUSY),
    (ErrorKind::Panicked, TUMI_ERROR_PANICKED),
];

impl Fault {
    /// A fault with this status.
    #[cold]
    pub fn new(status: TumiStatus, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    /// A fault in the caller's arguments.
    pub fn invalid(message: impl Display) -> Self {
        Self::new(TUMI_ERROR_INVALID_ARGUMENT, message)
    }

    /// Puts `place` before the message.
    #[must_use]
    pub(crate) fn within(self, place: impl Display) -> Self {
        Self::new(self.status, format_args!("{place}: {self}"))
    }

    pub(crate) fn of_panic(payload: Box<dyn Any + Send>) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref::<&str>().copied());
        let fault = Self::new(
            TUMI_ERROR_PANICKED,
            format_args!("panicked: {}", text.unwrap_or("no message")),
        );
        if text.is_none() {
            // Dropping a payload of unknown type might panic again.
            std::mem::forget(payload);
        }
        fault
    }
}

impl From<DeciderError> for Fault {
    fn from(error: DeciderError) -> Self {
        let known = KINDS.iter().find(|(kind, _)| *kind == error.kind);
        Self { status: known.map_or(TUMI_ERROR_FAILED, |known| known.1), message: error.message }
    }
}

impl From<Fault> for DeciderError {
    fn from(fault: Fault) -> Self {
        let known = KINDS.iter().find(|(_, status)| *status == fault.status);
        Self::new(known.map_or(ErrorKind::Failed, |known| known.0), fault)
    }
}

/// Runs `body`, and turns a panic into a fault.
pub(crate) fn catch<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|payload| Err(Fault::of_panic(payload)))
}

/// Runs the body of a C function: catches panics, and writes the message, or "", into `error`.
///
/// # Safety
/// `error` is null, or points at `error_size` writable bytes.
pub unsafe fn report(
    error: *mut c_char,
    error_size: u32,
    body: impl FnOnce() -> Result<()>,
) -> TumiStatus {
    let fault = catch(body).err();
    // SAFETY: the caller's promise.
    unsafe { write_text(error, error_size, fault.as_ref().map_or("", |fault| &fault.message)) };
    fault.map_or(TUMI_OK, |fault| fault.status)
}
