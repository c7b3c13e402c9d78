//! Puyo Puyo as text.

use std::ffi::{c_char, c_void};

use tumi_plugin::abi::*;
use tumi_plugin::host::{
    self, CallError, TumiAi, borrow_all, give_bytes, give_text, put, read_text,
};
use tumi_rules::puyo::{Placement, Site, format_pairs, parse_pairs};
use tumi_search::Game;
use tumi_search::puyo::Puyo;

use crate::notation::{parse, parse_position};

/// Reads a field: rows from the top down such as "R...../RRGGO.", a pasted grid, or a simulator link.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_parse_field(
    text: *const c_char,
    field: *mut TumiField,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, put(field, host::write_field(&parse(text)?), "field"))
}

/// Writes a field as its rows from the top down, joined by `/`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_format_field(
    field: *const TumiField,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        give_text(text, text_size, length, &host::read_field(field, "field")?.to_string())
    })
}

/// Writes a link that shows a field on puyop.com.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_format_link(
    field: *const TumiField,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        give_text(text, text_size, length, &Site::Puyop.link(&host::read_field(field, "field")?))
    })
}

/// Reads pairs such as "RG,BY" into `pairs`, two bytes each: the colours of axis and child.
///
/// `*pair_count` gets how many there are, even with `TUMI_ERROR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_parse_queue(
    text: *const c_char,
    pairs: *mut u8,
    pair_capacity: u32,
    pair_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let parsed = parse_pairs(read_text(text, "text")?).map_err(CallError::invalid)?;
        let codes: Vec<_> = parsed.iter().map(host::write_pair).collect();
        give_bytes(pairs, pair_capacity, pair_count, &codes, "pairs")
    })
}

/// Writes up to 65536 pairs, two bytes each, as "RG,BY".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_format_queue(
    pairs: *const u8,
    pair_count: u32,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let codes = borrow_all(pairs.cast(), pair_count, 1 << 16, "pairs")?;
        let pairs = host::read_pairs(codes, "pairs").collect::<Result<Vec<_>, _>>()?;
        give_text(text, text_size, length, &format_pairs(&pairs))
    })
}

/// Reads a placement such as "3U" as its index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_parse_placement(
    text: *const c_char,
    index: *mut i32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, put(index, parse::<Placement>(text)?.index() as i32, "index"))
}

/// Writes the placement with this index, such as "3U".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_format_placement(
    index: i32,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        give_text(text, text_size, length, &host::read_placement(index)?.to_string())
    })
}

/// Reads the bytes of a position file, in UTF-8 or UTF-16.
///
/// The pointers in `*position` lead into `storage`, so keep that for as long as the position.
/// `TUMI_POSITION_STORAGE_SIZE` bytes are always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_parse_position(
    file: *const c_void,
    file_size: u32,
    position: *mut TumiPuyoPosition,
    storage: *mut c_void,
    storage_size: u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let parsed = parse_position::<Puyo>(file, file_size)?;
        host::write_position::<Puyo>(&parsed, position, storage, storage_size)
    })
}

/// Writes the text of a position file, which `tumi think` reads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_format_position(
    position: *const TumiPuyoPosition,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let position = host::read_position::<Puyo>(position)?;
        Puyo::candidates(&position)?;
        give_text(text, text_size, length, &position.to_string())
    })
}

/// Decides, and writes the position, every verdict and the choice as `tumi snapshot` does.
///
/// It counts as the handle's last decision.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_snapshot(
    ai: *mut TumiAi,
    position: *const TumiPuyoPosition,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        give_text(text, text_size, length, &host::snapshot::<Puyo>(ai, position)?)
    })
}
