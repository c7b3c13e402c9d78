//! Reading and writing memory that foreign code owns.
//!
//! Growable structs are copied, never referenced: the other side's may be shorter than ours.

use std::ffi::{CStr, c_char};
use std::{ptr, slice};

use crate::abi::{TUMI_ERROR_BUFFER_TOO_SMALL, TUMI_MAX_STRUCT_SIZE};
use crate::fault::{Fault, Result};

/// A struct of `tumi.h` that later versions may lengthen.
///
/// # Safety
/// It is `repr(C)`, starts with `struct_size: u32`, and any bytes are a value of it.
pub unsafe trait Growable: Copy + Default {
    /// Its size in this version.
    const SIZE: u32 = size_of::<Self>() as u32;
}

macro_rules! growable {
    ($($name:ident,)*) => {$(
        // SAFETY: it holds only numbers, raw pointers and optional function pointers.
        unsafe impl $crate::memory::Growable for $name {}
        const _: () = assert!(std::mem::offset_of!($name, struct_size) == 0);
        // Otherwise a later version that adds a pointer would refuse this one's size.
        const _: () = assert!(size_of::<$name>().is_multiple_of(align_of::<usize>()));

        impl Default for $name {
            fn default() -> Self {
                // SAFETY: zero is a value of every member.
                Self { struct_size: size_of::<Self>() as u32, ..unsafe { std::mem::zeroed() } }
            }
        }
    )*};
}
pub(crate) use growable;

#[inline]
fn check_present<T>(pointer: *const T, what: &str) -> Result<()> {
    if pointer.is_null() { Err(Fault::invalid(format_args!("{what} is NULL"))) } else { Ok(()) }
}

/// How many bytes we share with a `T` of `size`. A size that would cut a pointer in two is refused.
fn shared_size<T: Growable>(size: u32, what: &str, member: &str) -> Result<usize> {
    if (8..=TUMI_MAX_STRUCT_SIZE).contains(&size) && (size as usize).is_multiple_of(align_of::<T>())
    {
        return Ok(size.min(T::SIZE) as usize);
    }
    Err(Fault::invalid(format_args!(
        "the {member} of {what} is {size}: set it to the size of the struct, {} in this version",
        T::SIZE
    )))
}

unsafe fn own_size<T: Growable>(pointer: *const T, what: &str) -> Result<usize> {
    check_present(pointer, what)?;
    // SAFETY: every caller promises a struct that starts with its size.
    shared_size::<T>(unsafe { pointer.cast::<u32>().read_unaligned() }, what, "struct_size")
}

unsafe fn read_bytes<T: Growable>(from: *const T, size: usize) -> T {
    let mut value = T::default();
    // SAFETY: both hold `size` bytes, and any bytes are a `T`.
    unsafe { ptr::copy_nonoverlapping(from.cast::<u8>(), (&raw mut value).cast(), size) };
    value
}

/// Writes the first `size` bytes of `value`, but for its `struct_size`.
unsafe fn write_members<T: Growable>(to: *mut T, value: &T, size: usize) {
    let from = ptr::from_ref(value).cast::<u8>();
    // SAFETY: both hold `size` bytes, which is at least 8.
    unsafe { ptr::copy_nonoverlapping(from.add(4), to.cast::<u8>().add(4), size - 4) };
}

/// Copies a struct, with zeros for the members that it is too short to have.
///
/// # Safety
/// `from` is null, or points at as many bytes as its `struct_size` says.
pub unsafe fn read<T: Growable>(from: *const T, what: &str) -> Result<T> {
    // SAFETY: the caller's promise.
    unsafe { Ok(read_bytes(from, own_size(from, what)?)) }
}

/// Like [`read`], where null is allowed.
pub(crate) unsafe fn read_optional<T: Growable>(from: *const T, what: &str) -> Result<Option<T>> {
    // SAFETY: as for `read`.
    (!from.is_null()).then(|| unsafe { read(from, what) }).transpose()
}

/// Fills as much of a struct as its `struct_size` has room for.
///
/// # Safety
/// `to` is null, or points at as many writable bytes as its `struct_size` says.
pub unsafe fn write<T: Growable>(to: *mut T, value: &T, what: &str) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { write_members(to, value, own_size(to, what)?) };
    Ok(())
}

/// Stores a value whose layout never changes.
///
/// # Safety
/// `to` is null, or points at room for a `T`.
pub unsafe fn put<T>(to: *mut T, value: T, what: &str) -> Result<()> {
    check_present(to, what)?;
    // SAFETY: the caller's promise.
    unsafe { to.write_unaligned(value) };
    Ok(())
}

/// Borrows a value whose layout never changes. `from` is null or points at one.
#[inline]
pub(crate) unsafe fn borrow<'a, T>(from: *const T, what: &str) -> Result<&'a T> {
    // SAFETY: the caller's promise.
    Ok(unsafe { &borrow_all(from, 1, 1, what)?[0] })
}

#[inline]
pub(crate) fn check_count(count: u32, limit: u32, what: &str) -> Result<usize> {
    if count > limit {
        return Err(Fault::invalid(format_args!(
            "{what} has {count} entries: give at most {limit}"
        )));
    }
    Ok(count as usize)
}

/// Borrows an array of values whose layout never changes.
///
/// # Safety
/// `from` is null, or `count` is over `limit`, or it points at `count` values that outlive `'a`.
#[inline]
pub unsafe fn borrow_all<'a, T>(
    from: *const T,
    count: u32,
    limit: u32,
    what: &str,
) -> Result<&'a [T]> {
    if check_count(count, limit, what)? == 0 {
        return Ok(&[]);
    }
    check_present(from, what)?;
    if !from.is_aligned() {
        return Err(Fault::invalid(format_args!("{what} is not aligned")));
    }
    // SAFETY: the caller's promise, and the checks above.
    Ok(unsafe { slice::from_raw_parts(from, count as usize) })
}

/// Copies and converts an array of growable structs. `from` is null or points at all of it.
pub(crate) unsafe fn read_all<T: Growable, U>(
    from: *const T,
    (size, count, limit): (u32, u32, u32),
    what: &str,
    mut convert: impl FnMut(&T) -> Result<U>,
) -> Result<Vec<U>> {
    if check_count(count, limit, what)? == 0 {
        return Ok(Vec::new());
    }
    check_present(from, what)?;
    let shared = shared_size::<T>(size, what, "element size")?;
    let element = |index: usize| {
        // SAFETY: the caller's promise.
        let element = unsafe { read_bytes(from.byte_add(index * size as usize), shared) };
        convert(&element).map_err(|fault| fault.within(format_args!("{what}[{index}]")))
    };
    (0..count as usize).map(element).collect()
}

/// A caller's array of growable structs, to be filled.
#[derive(Debug)]
pub struct Room<T> {
    first: *mut T,
    size: usize,
    shared: usize,
    capacity: usize,
}

impl<T: Growable> Room<T> {
    /// Checks an array of `capacity` elements that are `size` bytes apart.
    ///
    /// # Safety
    /// `first` is null, or that much is writable for as long as the result lives.
    pub unsafe fn new(first: *mut T, size: u32, capacity: u32, what: &str) -> Result<Self> {
        let mut shared = 0;
        if capacity > 0 {
            check_present(first, what)?;
            shared = shared_size::<T>(size, what, "element size")?;
        }
        Ok(Self { first, size: size as usize, shared, capacity: capacity as usize })
    }

    /// Writes as many of `values` as fit.
    pub fn fill(self, values: impl IntoIterator<Item = T>) {
        for (index, value) in (0..self.capacity).zip(values) {
            // SAFETY: the promise made to `new`.
            unsafe {
                let to = self.first.byte_add(index * self.size);
                to.cast::<u32>().write_unaligned(self.shared as u32);
                write_members(to, &value, self.shared);
            }
        }
    }
}

/// Borrows UTF-8 text.
///
/// # Safety
/// `from` is null, or points at a NUL-terminated string that outlives `'a`.
pub unsafe fn read_text<'a>(from: *const c_char, what: &str) -> Result<&'a str> {
    check_present(from, what)?;
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(from) }.to_str().map_err(|error| {
        Fault::invalid(format_args!("{what} is not UTF-8 at byte {}", error.valid_up_to() + 1))
    })
}

/// Like [`read_text`], where null stands for "".
pub(crate) unsafe fn read_optional_text<'a>(from: *const c_char, what: &str) -> Result<&'a str> {
    // SAFETY: as for `read_text`.
    if from.is_null() { Ok("") } else { unsafe { read_text(from, what) } }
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
        // SAFETY: `length` is below `size`.
        unsafe {
            ptr::copy_nonoverlapping(text.as_ptr().cast(), to, length);
            to.add(length).write(0);
        }
    }
}

/// `text` in an array, cut to fit.
pub(crate) fn text_array<const N: usize>(text: &str) -> [c_char; N] {
    let mut array = [0; N];
    // SAFETY: the array has `N` bytes.
    unsafe { write_text(array.as_mut_ptr(), N as u32, text) };
    array
}

/// Gives the caller all of `text`, or else "" and an error. Either way `length` gets its length.
///
/// # Safety
/// `to` is null or has `size` writable bytes, and `length` is null or writable.
pub unsafe fn give_text(to: *mut c_char, size: u32, length: *mut u32, text: &str) -> Result<()> {
    let fits = text.len() < size as usize;
    // SAFETY: the caller's promise.
    unsafe {
        if !length.is_null() {
            length.write_unaligned(text.len() as u32);
        }
        write_text(to, size, if fits { text } else { "" });
    }
    if fits { check_present(to, "text") } else { Err(too_small("text", text.len() + 1, size)) }
}

/// Gives the caller all of `items`, or else an error. Either way `count` gets how many there are.
///
/// # Safety
/// `to` is null or has room for `capacity` items, and `count` is null or writable.
pub unsafe fn give_bytes<const N: usize>(
    to: *mut u8,
    capacity: u32,
    count: *mut u32,
    items: &[[u8; N]],
    what: &str,
) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { put(count, items.len() as u32, &format!("the count of {what}")) }?;
    if items.len() > capacity as usize {
        return Err(too_small(what, size_of_val(items), capacity.saturating_mul(N as u32)));
    }
    check_present(to, what)?;
    // SAFETY: they fit.
    unsafe { ptr::copy_nonoverlapping(items.as_ptr().cast(), to, size_of_val(items)) };
    Ok(())
}

pub(crate) fn too_small(what: &str, needed: usize, size: u32) -> Fault {
    let message = format_args!("{what} needs {needed} bytes, but has {size}");
    Fault::new(TUMI_ERROR_BUFFER_TOO_SMALL, message)
}
