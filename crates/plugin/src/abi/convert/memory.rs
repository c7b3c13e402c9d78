//! Reading and writing memory that foreign code owns.
//!
//! Growable structs are copied, never referenced: the other side's may be shorter than ours.

use std::ops::Range;
use std::{ptr, slice};

use super::error::{CallError, Result, discard};
use crate::abi::growable::Growable;
use crate::abi::{TUMI_ERROR_BUFFER_TOO_SMALL, TUMI_MAX_STRUCT_SIZE};

#[inline]
pub(super) fn check_present<T>(pointer: *const T, what: &str) -> Result<()> {
    if pointer.is_null() { Err(CallError::invalid(format_args!("{what} is NULL"))) } else { Ok(()) }
}

/// How many bytes we share with a `T` of `size`. A size that would cut a pointer in two is refused.
fn shared_size<T: Growable>(size: u32, what: &str, member: &str) -> Result<usize> {
    if (8..=TUMI_MAX_STRUCT_SIZE).contains(&size) && (size as usize).is_multiple_of(align_of::<T>())
    {
        return Ok(size.min(T::SIZE) as usize);
    }
    Err(CallError::invalid(format_args!(
        "the {member} of {what} is {size}: set it to the size of the struct, {} in this version",
        T::SIZE
    )))
}

/// How many bytes we share with a struct. It reads only the size, so it suits a result too.
///
/// # Safety
/// `pointer` is null, or its `struct_size` is set.
pub(crate) unsafe fn own_size<T: Growable>(pointer: *const T, what: &str) -> Result<usize> {
    check_present(pointer, what)?;
    // SAFETY: the pointer is not null, and a `Growable` starts with its size, which is set.
    shared_size::<T>(unsafe { pointer.cast::<u32>().read_unaligned() }, what, "struct_size")
}

/// Copies `bytes` of `from`, where they must be set, over a default `T`, which must have them.
unsafe fn read_bytes<T: Growable>(from: *const T, bytes: Range<usize>) -> T {
    let mut value = T::default();
    // SAFETY: both structs have the range by this function's contract, `value` is a local and so
    // apart from `from`, and any bytes are a `T`.
    unsafe {
        let (from, to) = (from.cast::<u8>(), (&raw mut value).cast::<u8>());
        ptr::copy_nonoverlapping(from.add(bytes.start), to.add(bytes.start), bytes.len());
    }
    value
}

/// Writes `value` but for its `struct_size`. `size` comes from [`shared_size`], and `to` has it.
unsafe fn write_members<T: Growable>(to: *mut T, value: &T, size: usize) {
    let from = ptr::from_ref(value).cast::<u8>();
    // SAFETY: both have `size` bytes, which `shared_size` keeps between 8 and the size of `T`.
    unsafe { ptr::copy_nonoverlapping(from.add(4), to.cast::<u8>().add(4), size - 4) };
}

/// Copies a struct, with zeros for the members that it is too short to have.
///
/// # Safety
/// `from` is null, or points at as many bytes as its `struct_size` says.
pub unsafe fn read<T: Growable>(from: *const T, what: &str) -> Result<T> {
    // SAFETY: `own_size` gives no more than `struct_size`, and `from` has that many bytes.
    unsafe { Ok(read_bytes(from, 0..own_size(from, what)?)) }
}

/// Copies the members in `bytes` out of a result, whose other members its owner need not have set.
///
/// # Safety
/// `from` is null, or its size is set, and so are those of `bytes` that lie within that size.
pub(super) unsafe fn read_part<T: Growable>(
    from: *const T,
    bytes: Range<usize>,
    what: &str,
) -> Result<T> {
    // SAFETY: the range is cut to the size that both structs have, and the caller has set it.
    unsafe {
        let size = own_size(from, what)?;
        Ok(read_bytes(from, bytes.start.min(size)..bytes.end.min(size)))
    }
}

/// Like [`read`], where null is allowed.
pub(crate) unsafe fn read_optional<T: Growable>(from: *const T, what: &str) -> Result<Option<T>> {
    // SAFETY: `read` needs null or `struct_size` readable bytes, as this function does.
    (!from.is_null()).then(|| unsafe { read(from, what) }).transpose()
}

/// Fills as much of a struct as its `struct_size` has room for.
///
/// # Safety
/// `to` is null, or points at as many writable bytes as its `struct_size` says.
pub unsafe fn write<T: Growable>(to: *mut T, value: &T, what: &str) -> Result<()> {
    // SAFETY: `own_size` gives no more than `struct_size`, and `to` has that many writable bytes.
    unsafe { write_members(to, value, own_size(to, what)?) };
    Ok(())
}

/// Stores a value whose layout never changes.
///
/// # Safety
/// `to` is null, or points at room for a `T`.
pub unsafe fn put<T>(to: *mut T, value: T, what: &str) -> Result<()> {
    check_present(to, what)?;
    // SAFETY: `to` is not null, so it has room for a `T`, and this write needs no alignment.
    unsafe { to.write_unaligned(value) };
    Ok(())
}

/// Stores what `make` gives as a new handle, or else null.
///
/// # Safety
/// `to` is null or writable.
pub unsafe fn give_handle<T>(
    to: *mut *mut T,
    what: &str,
    make: impl FnOnce() -> Result<T>,
) -> Result<()> {
    // SAFETY: `put` needs null or a writable pointer, as this function does.
    let store = |handle| unsafe { put(to, handle, what) };
    store(ptr::null_mut())?;
    store(Box::into_raw(Box::new(make()?)))
}

/// Frees a handle, even if its destructor panics.
///
/// # Safety
/// `handle` is null, or comes from a `Box` and is not used again.
pub unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: the handle is not null, so it is a box that nothing else uses.
        discard(unsafe { Box::from_raw(handle) });
    }
}

/// Borrows a value whose layout never changes.
///
/// # Safety
/// `from` is null, or points at one that outlives `'a`.
#[inline]
pub unsafe fn borrow<'a, T>(from: *const T, what: &str) -> Result<&'a T> {
    // SAFETY: `borrow_all` needs null or `count` values, which is the one that `from` points at.
    Ok(unsafe { &borrow_all(from, 1, 1, what)?[0] })
}

#[inline]
pub(crate) fn check_count(count: u32, limit: u32, what: &str) -> Result<usize> {
    if count > limit {
        return Err(CallError::invalid(format_args!(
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
        return Err(CallError::invalid(format_args!("{what} is not aligned")));
    }
    // SAFETY: `from` is aligned and not null and `count` is within `limit`, so by this function's
    // contract there are `count` values that outlive `'a`.
    Ok(unsafe { slice::from_raw_parts(from, count as usize) })
}

/// Copies and converts an array of growable structs.
///
/// # Safety
/// `from` is null, or `count` is over `limit`, or it points at `count` elements of `size` bytes.
pub unsafe fn read_all<T: Growable, U>(
    from: *const T,
    shape: (u32, u32, u32),
    what: &str,
    convert: impl FnMut(&T) -> Result<U>,
) -> Result<Vec<U>> {
    // SAFETY: `read_each` needs of the array what this function does, and is used up here.
    unsafe { read_each(from, shape, what, convert) }?.collect()
}

/// Like [`read_all`], one element at a time. The array must outlive the result.
pub(crate) unsafe fn read_each<T: Growable, U>(
    from: *const T,
    (size, count, limit): (u32, u32, u32),
    what: &str,
    mut convert: impl FnMut(&T) -> Result<U>,
) -> Result<impl Iterator<Item = Result<U>>> {
    let mut shared = 0;
    if check_count(count, limit, what)? > 0 {
        check_present(from, what)?;
        shared = shared_size::<T>(size, what, "element size")?;
    }
    Ok((0..count as usize).map(move |index| {
        // SAFETY: the array has `count` elements of `size` bytes, `index` is below `count`, and
        // `shared` is at most `size`.
        let element = unsafe { read_bytes(from.byte_add(index * size as usize), 0..shared) };
        convert(&element).map_err(|fault| fault.within(format_args!("{what}[{index}]")))
    }))
}

/// `list` with nothing but `items` in it, in the memory that it had.
pub(crate) fn refilled<T>(
    list: &mut Vec<T>,
    mut items: impl Iterator<Item = Result<T>>,
) -> Result<Vec<T>> {
    let mut list = std::mem::take(list);
    list.clear();
    items.try_for_each(|item| item.map(|item| list.push(item)))?;
    Ok(list)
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
            // SAFETY: `new` was promised `capacity` writable elements of `size` bytes. `index` is
            // below `capacity`, and `shared` is between 8 and `size`.
            unsafe {
                let to = self.first.byte_add(index * self.size);
                to.cast::<u32>().write_unaligned(self.shared as u32);
                write_members(to, &value, self.shared);
            }
        }
    }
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
    // SAFETY: `put` needs `count` to be null or writable, as this function does.
    unsafe { put(count, items.len() as u32, &format!("the count of {what}")) }?;
    if items.len() > capacity as usize {
        return Err(too_small(what, size_of_val(items), capacity.saturating_mul(N as u32)));
    }
    check_present(to, what)?;
    // SAFETY: `to` is not null, so it has room for `capacity` items, and there are no more than
    // that.
    unsafe { ptr::copy_nonoverlapping(items.as_ptr().cast(), to, size_of_val(items)) };
    Ok(())
}

/// Like [`give_bytes`], for `TUMI_KEY_` codes.
///
/// # Safety
/// `to` is null or has `capacity` writable bytes, and `count` is null or writable.
pub unsafe fn give_keys(to: *mut u8, capacity: u32, count: *mut u32, keys: &[u8]) -> Result<()> {
    // SAFETY: `give_bytes` needs of `to` and `count` what this function does.
    unsafe { give_bytes(to, capacity, count, keys.as_chunks::<1>().0, "keys") }
}

pub(crate) fn too_small(what: &str, needed: usize, size: u32) -> CallError {
    let message = format_args!("{what} needs {needed} bytes, but has {size}");
    CallError::new(TUMI_ERROR_BUFFER_TOO_SMALL, message)
}
