//! The instance behind `self`: one call at a time, no panic out, and the last error kept.
//!
//! An AI exported from Rust and an AI opened through `libtumi` are both served from here.

use std::any::Any;
use std::cell::UnsafeCell;
use std::ffi::{CStr, c_char, c_void};
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering};

use tumi_search::{Decider, Explanation};

use super::session::{Served, Session};
use super::stop::StopCallback;
use crate::abi::convert::error::{CallError, Result, catch};
use crate::abi::convert::explanation;
use crate::abi::convert::memory::{borrow, free};
use crate::abi::convert::text::write_text;
use crate::abi::*;

const BUSY: &CStr = c"another call is running on this instance";

/// An open AI. One call at a time may run on it, from any thread.
pub struct TumiAi {
    /// The [`Session`] of its game.
    session: Mutex<Box<dyn Any + Send>>,
    status: AtomicI32,
    /// It never moves and its last byte stays 0, so a pointer to it is a string until the end.
    message: UnsafeCell<[c_char; TUMI_ERROR_SIZE as usize]>,
    pub(crate) game: u32,
    /// What its maker keeps with it: for a host, where it came from.
    pub(crate) note: Box<dyn Any + Send + Sync>,
}

impl TumiAi {
    pub(crate) fn new<G: Served>(session: Session<G>, note: impl Any + Send + Sync) -> Self {
        Self {
            session: Mutex::new(Box::new(session)),
            status: AtomicI32::new(TUMI_OK),
            message: UnsafeCell::new([0; _]),
            game: G::CODE,
            note: Box::new(note),
        }
    }

    /// Runs `call` on the session, unless another call is running.
    pub(crate) fn enter<G: Served, T>(
        &self,
        call: impl FnOnce(&mut Session<G>) -> Result<T>,
    ) -> Result<T> {
        let busy = |_| CallError::new(TUMI_ERROR_BUSY, BUSY.to_string_lossy());
        run(&mut **self.session.try_lock().map_err(busy)?, call)
    }

    /// Runs a vtable call, and keeps its failure for `last_error`.
    fn serve<G: Served, T>(
        &self,
        starts_move: bool,
        call: impl FnOnce(&mut Session<G>) -> Result<T>,
    ) -> Result<T, TumiStatus> {
        let Ok(mut session) = self.session.try_lock() else {
            let relaxed = Ordering::Relaxed;
            _ = self.status.compare_exchange(TUMI_OK, TUMI_ERROR_BUSY, relaxed, relaxed);
            return Err(TUMI_ERROR_BUSY);
        };
        if starts_move {
            self.clear_error();
        }
        let if_alive = |session: &mut Session<G>| {
            session.check_alive()?;
            call(session)
        };
        run(&mut **session, if_alive).map_err(|error| {
            // The calls after a failed `init_evaluator` must not hide why it failed.
            let is_first = self.status.load(Ordering::Relaxed) == TUMI_OK;
            if is_first || error.status != TUMI_ERROR_OUT_OF_ORDER {
                // SAFETY: the buffer has this size, and the lock keeps other writers out.
                unsafe { write_text(self.message.get().cast(), TUMI_ERROR_SIZE, &error.message) };
                self.status.store(error.status, Ordering::Release);
            }
            error.status
        })
    }

    pub(crate) fn clear_error(&self) {
        self.status.store(TUMI_OK, Ordering::Relaxed);
    }
}

/// Runs `call` on `session` if that plays `G`. No panic gets out, so none poisons the lock.
fn run<G: Served, T>(
    session: &mut (dyn Any + Send),
    call: impl FnOnce(&mut Session<G>) -> Result<T>,
) -> Result<T> {
    let other_game = || CallError::invalid(format_args!("this instance does not play {}", G::NAME));
    catch(|| call(session.downcast_mut().ok_or_else(other_game)?))
}

/// Runs a vtable call on `this`, which is null or a live [`TumiAi`].
pub(super) unsafe fn serve<G: Served, T>(
    this: *mut c_void,
    starts_move: bool,
    call: impl FnOnce(&mut Session<G>) -> Result<T>,
) -> Result<T, TumiStatus> {
    // SAFETY: `this` is null or live, and the ABI forbids `destroy` while this call runs.
    let ai = unsafe { borrow(this.cast::<TumiAi>(), "self") };
    ai.map_err(|error| error.status)?.serve(starts_move, call)
}

pub(super) unsafe extern "C" fn get_max_pass<G: Served>(this: *mut c_void) -> i32 {
    // SAFETY: `serve` needs null or a live `TumiAi`, and only those come with this slot.
    unsafe { serve::<G, _>(this, false, |session| Ok(session.last_pass()?)) }.unwrap_or(0) as i32
}

/// Keeps what `read` gives for the next move of `this`, which is null or a live [`TumiAi`].
pub(super) unsafe fn set_context<G: Served>(
    this: *mut c_void,
    read: impl FnOnce() -> Result<(G::Context, Option<StopCallback>)>,
) -> TumiStatus {
    let set = |session: &mut Session<G>| {
        session.context = None;
        session.context = Some(read()?);
        Ok(())
    };
    // SAFETY: `serve` needs null or a live `TumiAi`, as this function does.
    unsafe { serve(this, false, set) }.err().unwrap_or(TUMI_OK)
}

/// Writes what `ask` gives. `this` is null or a live [`TumiAi`], and `to` null or a host's result.
pub(super) unsafe fn explain<G: Served>(
    this: *mut c_void,
    to: *mut TumiExplanation,
    ask: impl FnOnce(&mut Session<G>) -> Result<Option<Explanation>>,
) -> TumiStatus {
    // SAFETY: `this` is null or live, and a host's result has its size and room for terms set.
    match unsafe { serve(this, false, |session| explanation::give(to, ask(session)?)) } {
        Ok(true) => TUMI_OK,
        Ok(false) => TUMI_ERROR_NOT_AVAILABLE,
        Err(status) => status,
    }
}

/// The `last_error` of a [`TumiAi`].
///
/// # Safety
/// `this` is null or a live `TumiAi`, and `message` is null or writable.
pub unsafe extern "C" fn last_error(this: *mut c_void, message: *mut *const c_char) -> TumiStatus {
    // SAFETY: `as_ref` needs null or a live `TumiAi`, as this function does.
    let (status, text) = match unsafe { this.cast::<TumiAi>().as_ref() } {
        None => (TUMI_ERROR_INVALID_ARGUMENT, c"self is NULL".as_ptr()),
        Some(ai) => match ai.status.load(Ordering::Acquire) {
            TUMI_OK => (TUMI_OK, c"".as_ptr()),
            TUMI_ERROR_BUSY => (TUMI_ERROR_BUSY, BUSY.as_ptr()),
            status => (status, ai.message.get().cast_const().cast()),
        },
    };
    if !message.is_null() {
        // SAFETY: `message` is not null, so it is writable, and this write needs no alignment.
        unsafe { message.write_unaligned(text) };
    }
    status
}

/// Frees a [`TumiAi`].
///
/// # Safety
/// `this` is null or a live `TumiAi`, on which no call is running or will run.
pub unsafe extern "C" fn destroy(this: *mut c_void) {
    // SAFETY: every `TumiAi` is a box from `give_handle`, and nothing else uses this one.
    unsafe { free(this.cast::<TumiAi>()) }
}
