//! The instance behind `self`: one call at a time, no panic out, and the last error kept.
//!
//! An AI exported from Rust and an AI opened through `libtumi` are both served from here.

use std::cell::UnsafeCell;
use std::ffi::{CStr, c_char, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Mutex, MutexGuard};

use tumi_search::Explanation;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use crate::abi::*;
use crate::fault::{Fault, Result, catch};
use crate::game::Wire;
use crate::instance::Origin;
use crate::memory::{Growable, borrow, write_text};
use crate::session::Session;
use crate::stop::StopCallback;
use crate::{explanation, puyo, tetromino};

const BUSY: &CStr = c"another call is running on this instance";

/// A session of either game.
pub enum Player {
    Puyo(Box<Session<Puyo>>),
    Tetromino(Box<Session<Tetromino>>),
    /// What is left after a panic.
    Poisoned(Fault),
}

/// An open AI. One call at a time may run on it, from any thread.
pub struct TumiAi {
    player: Mutex<Player>,
    status: AtomicI32,
    /// It never moves and its last byte stays 0, so a pointer to it is a string until the end.
    message: UnsafeCell<[c_char; TUMI_ERROR_SIZE as usize]>,
    pub(crate) game: u32,
    /// Where it came from, if a host opened it by spec.
    pub(crate) origin: Option<Mutex<Origin>>,
}

impl TumiAi {
    pub(crate) fn create<G: Wire>(session: Session<G>, origin: Option<Origin>) -> *mut Self {
        Box::into_raw(Box::new(Self {
            player: Mutex::new(G::player(session)),
            status: AtomicI32::new(TUMI_OK),
            message: UnsafeCell::new([0; _]),
            game: G::CODE,
            origin: origin.map(Mutex::new),
        }))
    }

    pub(crate) fn enter(&self) -> Result<MutexGuard<'_, Player>> {
        self.player.try_lock().map_err(|_| Fault::new(TUMI_ERROR_BUSY, BUSY.to_string_lossy()))
    }

    /// Runs a vtable call, and keeps its failure for `last_error`.
    fn serve<G: Wire, T>(
        &self,
        starts_move: bool,
        call: impl FnOnce(&mut Session<G>) -> Result<T>,
    ) -> Result<T, TumiStatus> {
        let Ok(mut player) = self.player.try_lock() else {
            let relaxed = Ordering::Relaxed;
            _ = self.status.compare_exchange(TUMI_OK, TUMI_ERROR_BUSY, relaxed, relaxed);
            return Err(TUMI_ERROR_BUSY);
        };
        if starts_move {
            self.clear_error();
        }
        player.run(call).map_err(|fault| {
            // The calls after a failed `init_evaluator` must not hide why it failed.
            let is_first = self.status.load(Ordering::Relaxed) == TUMI_OK;
            if is_first || fault.status != TUMI_ERROR_OUT_OF_ORDER {
                // SAFETY: the lock is held, and the buffer has this size.
                unsafe { write_text(self.message.get().cast(), TUMI_ERROR_SIZE, &fault.message) };
                self.status.store(fault.status, Ordering::Release);
            }
            fault.status
        })
    }

    pub(crate) fn clear_error(&self) {
        self.status.store(TUMI_OK, Ordering::Relaxed);
    }
}

impl Player {
    /// Runs `call` on the session. A panic poisons it.
    pub(crate) fn run<G: Wire, T>(
        &mut self,
        call: impl FnOnce(&mut Session<G>) -> Result<T>,
    ) -> Result<T> {
        let Some(session) = G::session(self) else {
            return Err(match self {
                Self::Poisoned(fault) => fault.clone(),
                _ => Fault::invalid(format_args!("this instance does not play {}", G::NAME)),
            });
        };
        catch_unwind(AssertUnwindSafe(|| call(session))).unwrap_or_else(|payload| {
            let fault = Fault::of_panic(payload);
            self.replace(Self::Poisoned(fault.clone()));
            Err(fault)
        })
    }

    /// Puts `new` in its place. The old AI's destructor may panic.
    pub(crate) fn replace(&mut self, new: Self) {
        let old = std::mem::replace(self, new);
        _ = catch(move || {
            drop(old);
            Ok(())
        });
    }
}

// In the functions below, `this` is null or a live `TumiAi`.

pub(crate) unsafe fn serve<G: Wire, T>(
    this: *mut c_void,
    starts_move: bool,
    call: impl FnOnce(&mut Session<G>) -> Result<T>,
) -> Result<T, TumiStatus> {
    // SAFETY: see above.
    let ai = unsafe { borrow(this.cast::<TumiAi>(), "self") };
    ai.map_err(|fault| fault.status)?.serve(starts_move, call)
}

pub(crate) unsafe extern "C" fn get_max_pass<G: Wire>(this: *mut c_void) -> i32 {
    // SAFETY: see above.
    unsafe { serve(this, false, Session::<G>::max_pass) }.unwrap_or(0) as i32
}

pub(crate) unsafe fn set_context<G: Wire>(
    this: *mut c_void,
    read: impl FnOnce() -> Result<(G::Context, Option<StopCallback>)>,
) -> TumiStatus {
    let set = |session: &mut Session<G>| {
        session.context = None;
        session.context = Some(read()?);
        Ok(())
    };
    // SAFETY: see above.
    unsafe { serve(this, false, set) }.err().unwrap_or(TUMI_OK)
}

/// `to` is null or valid.
pub(crate) unsafe fn explain<G: Wire>(
    this: *mut c_void,
    to: *mut TumiExplanation,
    ask: impl FnOnce(&mut Session<G>) -> Result<Option<Explanation>>,
) -> TumiStatus {
    // SAFETY: see above, and the caller's promise.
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
    // SAFETY: the caller's promise.
    let (status, text) = match unsafe { this.cast::<TumiAi>().as_ref() } {
        None => (TUMI_ERROR_INVALID_ARGUMENT, c"self is NULL".as_ptr()),
        Some(ai) => match ai.status.load(Ordering::Acquire) {
            TUMI_OK => (TUMI_OK, c"".as_ptr()),
            TUMI_ERROR_BUSY => (TUMI_ERROR_BUSY, BUSY.as_ptr()),
            status => (status, ai.message.get().cast_const().cast()),
        },
    };
    if !message.is_null() {
        // SAFETY: the caller's promise.
        unsafe { message.write_unaligned(text) };
    }
    status
}

/// Frees a [`TumiAi`].
///
/// # Safety
/// `this` is null or a live `TumiAi`, on which no call is running or will run.
pub unsafe extern "C" fn destroy(this: *mut c_void) {
    if !this.is_null() {
        // SAFETY: it came from `TumiAi::create`.
        let ai = unsafe { Box::from_raw(this.cast::<TumiAi>()) };
        _ = catch(move || {
            drop(ai);
            Ok(())
        });
    }
}

static CONTEXT: TumiContextExtension = TumiContextExtension {
    struct_size: TumiContextExtension::SIZE,
    reserved: 0,
    set_puyo_context: Some(puyo::set_context),
    set_tetromino_context: Some(tetromino::set_context),
};

static EXPLANATION: TumiExplanationExtension = TumiExplanationExtension {
    struct_size: TumiExplanationExtension::SIZE,
    reserved: 0,
    explain_puyo: Some(puyo::explain),
    explain_tetromino: Some(tetromino::explain),
};

/// The extension of a served AI that has these `options`. `name` is null or a string.
pub(crate) unsafe fn extension(
    name: *const c_char,
    options: *const TumiOptionsExtension,
) -> *const c_void {
    let tables = [
        (TUMI_EXTENSION_CONTEXT, ptr::from_ref(&CONTEXT).cast()),
        (TUMI_EXTENSION_EXPLANATION, ptr::from_ref(&EXPLANATION).cast()),
        (TUMI_EXTENSION_OPTIONS, options.cast()),
    ];
    // SAFETY: the caller's promise.
    let name = (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) });
    tables.into_iter().find(|table| Some(table.0) == name).map_or(ptr::null(), |table| table.1)
}
