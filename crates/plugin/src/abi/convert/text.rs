//! Text that foreign code owns, and the error buffer of a C function.

use std::ffi::{CStr, c_char};
use std::ptr;

use super::error::{CallError, Result, catch};
use super::memory::{check_present, too_small};
use crate::abi::{TUMI_OK, TumiStatus};

/// Borrows UTF-8 text.
///
/// # Safety
/// `from` is null, or points at a NUL-terminated string that outlives `'a`.
pub unsafe fn read_text<'a>(from: *const c_char, what: &str) -> Result<&'a str> {
    check_present(from, what)?;
    // SAFETY: `from` is not null, so by this function's contract it is a string that outlives `'a`.
    unsafe { CStr::from_ptr(from) }.to_str().map_err(|error| {
        CallError::invalid(format_args!("{what} is not UTF-8 at byte {}", error.valid_up_to() + 1))
    })
}

/// Like [`read_text`], where null is allowed.
///
/// # Safety
/// `from` is null, or points at a NUL-terminated string that outlives `'a`.
pub unsafe fn read_optional_text<'a>(from: *const c_char, what: &str) -> Result<Option<&'a str>> {
    // SAFETY: `read_text` needs null or a string that outlives `'a`, as this function does.
    (!from.is_null()).then(|| unsafe { read_text(from, what) }).transpose()
}

/// Like [`read_text`], where null stands for "".
///
/// # Safety
/// `from` is null, or points at a NUL-terminated string that outlives `'a`.
pub unsafe fn read_text_or_empty<'a>(from: *const c_char, what: &str) -> Result<&'a str> {
    // SAFETY: the callee needs of `from` what this function does.
    Ok(unsafe { read_optional_text(from, what) }?.unwrap_or_default())
}

/// The text in a buffer that foreign code filled, perhaps without a NUL or not in UTF-8.
pub(crate) fn text_in(buffer: &[c_char]) -> String {
    let bytes: Vec<u8> = buffer.iter().map(|&it| it as u8).take_while(|&it| it != 0).collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Writes as many whole characters as fit, and a NUL. `to` is null or has `size` bytes.
pub(crate) unsafe fn write_text(to: *mut c_char, size: u32, text: &str) {
    if let Some(room) = (size as usize).checked_sub(1).filter(|_| !to.is_null()) {
        let length = text.floor_char_boundary(room);
        // SAFETY: `to` has `size` bytes, and the text and its NUL take `length + 1`, which is no
        // more.
        unsafe {
            ptr::copy_nonoverlapping(text.as_ptr().cast(), to, length);
            to.add(length).write(0);
        }
    }
}

/// `text` in an array, cut to fit.
pub(crate) fn text_array<const N: usize>(text: &str) -> [c_char; N] {
    let mut array = [0; N];
    // SAFETY: `write_text` needs `N` writable bytes, and the array has them.
    unsafe { write_text(array.as_mut_ptr(), N as u32, text) };
    array
}

/// Gives the caller all of `text`, or else "" and an error. Either way `length` gets its length.
///
/// # Safety
/// `to` is null or has `size` writable bytes, and `length` is null or writable.
pub unsafe fn give_text(to: *mut c_char, size: u32, length: *mut u32, text: &str) -> Result<()> {
    let fits = text.len() < size as usize;
    // SAFETY: by this function's contract, `length` is writable unless null, and `to` is null or
    // has `size` bytes.
    unsafe {
        if !length.is_null() {
            length.write_unaligned(text.len() as u32);
        }
        write_text(to, size, if fits { text } else { "" });
    }
    if fits { check_present(to, "text") } else { Err(too_small("text", text.len() + 1, size)) }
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
    // SAFETY: `write_text` needs null or `error_size` writable bytes, as this function does.
    unsafe { write_text(error, error_size, fault.as_ref().map_or("", |fault| &fault.message)) };
    fault.map_or(TUMI_OK, |fault| fault.status)
}
