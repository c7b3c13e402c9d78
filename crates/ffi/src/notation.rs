//! Reading a host's text, for either game.

use std::ffi::{c_char, c_void};
use std::fmt::Display;
use std::str::FromStr;

use tumi_plugin::host::{Fault, borrow_all, read_text};
use tumi_search::{Game, read_position};

pub(crate) unsafe fn parse<T: FromStr<Err: Display>>(text: *const c_char) -> Result<T, Fault> {
    // SAFETY: the crate's contract.
    unsafe { read_text(text, "text") }?.parse().map_err(Fault::invalid)
}

pub(crate) unsafe fn parse_position<G: Game>(
    file: *const c_void,
    size: u32,
) -> Result<G::Position, Fault> {
    let limit = tumi_search::MAX_POSITION_BYTES as u32;
    // SAFETY: the crate's contract.
    read_position::<G>(unsafe { borrow_all(file.cast(), size, limit, "file") }?)
        .map_err(Fault::invalid)
}
