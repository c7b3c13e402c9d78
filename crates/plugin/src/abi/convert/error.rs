//! Failures as they cross the boundary: a status and a message, and never a panic.

use std::any::Any;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use thiserror::Error;
use tumi_search::{DeciderError, ErrorKind};

use crate::abi::*;

/// A failed call, as C sees it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct CallError {
    /// One of the `TUMI_ERROR_` codes.
    pub status: TumiStatus,
    /// The cause and the place.
    pub message: String,
}

pub(crate) type Result<T, E = CallError> = std::result::Result<T, E>;

const KINDS: [(ErrorKind, TumiStatus); 4] = [
    (ErrorKind::InvalidArgument, TUMI_ERROR_INVALID_ARGUMENT),
    (ErrorKind::OutOfOrder, TUMI_ERROR_OUT_OF_ORDER),
    (ErrorKind::Busy, TUMI_ERROR_BUSY),
    (ErrorKind::Panicked, TUMI_ERROR_PANICKED),
];

impl CallError {
    /// An error with this status.
    #[cold]
    pub fn new(status: TumiStatus, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    /// An error in the caller's arguments.
    pub fn invalid(message: impl Display) -> Self {
        Self::new(TUMI_ERROR_INVALID_ARGUMENT, message)
    }

    /// The refusal of a `code` that names no game.
    pub fn unknown_game(code: u32) -> Self {
        Self::invalid(format_args!("game is {code}: give a TUMI_GAME_ code"))
    }

    /// The reason why there is no new instance.
    pub fn cannot_open(cause: impl Display) -> Self {
        Self::new(TUMI_ERROR_CANNOT_OPEN, cause)
    }

    /// An error in the argument called `what`.
    pub fn bad(what: impl Display, cause: impl Display) -> Self {
        Self::invalid(cause).within(what)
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

impl From<DeciderError> for CallError {
    fn from(error: DeciderError) -> Self {
        let known = KINDS.iter().find(|(kind, _)| *kind == error.kind);
        Self { status: known.map_or(TUMI_ERROR_FAILED, |known| known.1), message: error.message }
    }
}

impl From<CallError> for DeciderError {
    fn from(fault: CallError) -> Self {
        let known = KINDS.iter().find(|(_, status)| *status == fault.status);
        Self::new(known.map_or(ErrorKind::Failed, |known| known.0), fault)
    }
}

/// Runs `body`, and turns a panic into an error.
pub(crate) fn catch<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|payload| Err(CallError::of_panic(payload)))
}

/// Drops a value whose destructor may panic.
pub(crate) fn discard<T>(value: T) {
    _ = catch_unwind(AssertUnwindSafe(|| drop(value))).map_err(CallError::of_panic);
}
