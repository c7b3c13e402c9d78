//! Reading a host's text, for either game.

use std::ffi::{c_char, c_void};
use std::fmt::Display;
use std::str::FromStr;

use tumi_plugin::host::{CallError, borrow_all, read_text};
use tumi_search::{Game, read_position};

/// `text` is null or a string.
pub(crate) unsafe fn parse<T: FromStr<Err: Display>>(text: *const c_char) -> Result<T, CallError> {
    // SAFETY: `read_text` needs null or a string, as this function does.
    unsafe { read_text(text, "text") }?.parse().map_err(CallError::invalid)
}

/// `file` is null or has `size` bytes.
pub(crate) unsafe fn parse_position<G: Game>(
    file: *const c_void,
    size: u32,
) -> Result<G::Position, CallError> {
    let limit = tumi_search::MAX_POSITION_BYTES as u32;
    // SAFETY: `borrow_all` needs null or `size` bytes, as this function does.
    read_position::<G>(unsafe { borrow_all(file.cast(), size, limit, "file") }?)
        .map_err(CallError::invalid)
}
