//! Descriptors for AIs written in Rust.

use std::any::Any;
use std::ffi::{c_char, c_void};
use std::ptr;

use tumi_search::Ai;
use tumi_search::puyo::{DeciderWithPruning, DeciderWithPruning2, Puyo};
use tumi_search::tetromino::{Tetromino, TetrominoDecider};

use super::extensions::extension;
use super::handle::{TumiAi, destroy, last_error};
use super::puyo::ai::FirstInterface;
use super::puyo::thunks::{PRUNING, PRUNING2};
use super::session::{Served, Session};
use super::tetromino::TETROMINO;
use crate::abi::convert::error::{CallError, Result, catch};
use crate::abi::convert::memory::{give_handle, put, read};
use crate::abi::convert::options::{declare, lasting_text};
use crate::abi::convert::text::{read_text_or_empty, report};
use crate::abi::convert::wire::Wire;
use crate::abi::*;

type GetExtension = unsafe extern "C" fn(*const c_char) -> *const c_void;
/// Makes an AI of game `G` from its options.
type Make<G> = fn(&str) -> Result<Box<<G as Served>::Ai>>;

/// The descriptor at `index` in `table`, or null.
pub fn entry(table: &[fn() -> &'static Exported], index: u32) -> *const TumiAiDescriptor {
    let exported = table.get(index as usize).and_then(|get| catch(|| Ok(get())).ok());
    exported.map_or(ptr::null(), |exported| &exported.descriptor)
}

/// The static tables of one AI.
pub struct Exported {
    descriptor: TumiAiDescriptor,
    options: TumiOptionsExtension,
    rules: TumiRulesExtension,
    /// The [`Make`] of its game.
    make: Box<dyn Any + Send + Sync>,
}

// SAFETY: only the raw pointers stand in the way, and they lead to data that is never freed.
unsafe impl Send for Exported {}
// SAFETY: only the raw pointers stand in the way, and they lead to data that never changes.
unsafe impl Sync for Exported {}

/// How an `A` that implements one of the Rust interfaces becomes an AI of its game.
trait Interface<A: Ai> {
    type Game: Served;

    fn boxed(ai: A) -> Box<<Self::Game as Served>::Ai>;

    fn make(options: &str) -> Result<Box<<Self::Game as Served>::Ai>> {
        let ai = A::with_options(options);
        ai.map(Self::boxed).map_err(CallError::cannot_open)
    }
}

/// Makes a C vtable stand for the Rust `$interface` that it mirrors.
macro_rules! interface {
    ($vtable:ty, $interface:path, $game:ty, $wrap:expr) => {
        impl<A: Ai + $interface> Interface<A> for $vtable {
            type Game = $game;

            fn boxed(ai: A) -> Box<<$game as Served>::Ai> {
                Box::new($wrap(ai))
            }
        }
    };
}

interface!(TumiDeciderWithPruning, DeciderWithPruning, Puyo, FirstInterface::new);
interface!(TumiDeciderWithPruning2, DeciderWithPruning2, Puyo, std::convert::identity);
interface!(TumiTetrominoDecider, TetrominoDecider, Tetromino, std::convert::identity);

impl Exported {
    /// An AI of the first Puyo interface.
    pub fn pruning<A: Ai + DeciderWithPruning>(version: Option<&str>, get: GetExtension) -> Self {
        Self::new::<A, TumiDeciderWithPruning>(version, get)
    }

    /// An AI of the second Puyo interface.
    pub fn pruning2<A: Ai + DeciderWithPruning2>(version: Option<&str>, get: GetExtension) -> Self {
        Self::new::<A, TumiDeciderWithPruning2>(version, get)
    }

    /// A tetromino AI.
    pub fn tetromino<A: Ai + TetrominoDecider>(version: Option<&str>, get: GetExtension) -> Self {
        Self::new::<A, TumiTetrominoDecider>(version, get)
    }

    fn new<A: Ai, I: Interface<A>>(version: Option<&str>, get_extension: GetExtension) -> Self {
        let mut descriptor = TumiAiDescriptor {
            name: lasting_text(A::NAME),
            version: version.map_or(ptr::null(), lasting_text),
            description: lasting_text(A::DESCRIPTION),
            create: Some(create::<A, I>),
            destroy: Some(destroy),
            last_error: Some(last_error),
            get_extension: Some(get_extension),
            ..TumiAiDescriptor::default()
        };
        match I::Game::CODE {
            TUMI_GAME_PUYO => (descriptor.pruning, descriptor.pruning2) = (&PRUNING, &PRUNING2),
            _ => descriptor.tetromino = &TETROMINO,
        }
        let make: Make<I::Game> = I::make;
        let keys = lasting_text(&A::HONOURED_RULES.join(","));
        let rules = TumiRulesExtension { keys, ..TumiRulesExtension::default() };
        Self { descriptor, options: declare(A::OPTIONS), rules, make: Box::new(make) }
    }

    /// Makes an instance for a caller in this binary, which needs no C table to reach it.
    pub(crate) fn open<G: Served>(&self, options: &str, label: String) -> Result<Session<G>> {
        let other_game = || CallError::invalid(format_args!("it does not play {}", G::NAME));
        let make = self.make.downcast_ref::<Make<G>>().ok_or_else(other_game)?;
        Ok(Session::new(catch(|| make(options))?, Some(label)))
    }

    /// The AI's `get_extension`.
    ///
    /// # Safety
    /// `name` is null or a string.
    pub unsafe fn extension(&'static self, name: *const c_char) -> *const c_void {
        // SAFETY: `extension` needs null or a string, as this function does.
        unsafe { extension(name, &self.options, &self.rules) }
    }
}

unsafe extern "C" fn create<A: Ai, I: Interface<A>>(
    info: *const TumiCreateInfo,
    this: *mut *mut c_void,
) -> TumiStatus {
    // SAFETY: the ABI asks that `this` be null or writable and `info` null or readable, with
    // `error_size` bytes at its `error` and null or a string as its options.
    unsafe {
        let Ok(info) = read(info, "info") else {
            _ = put(this, ptr::null_mut(), "self");
            return TUMI_ERROR_INVALID_ARGUMENT;
        };
        report(info.error, info.error_size, || {
            give_handle(this.cast(), "self", || {
                let ai = I::make(read_text_or_empty(info.options, "options")?)?;
                Ok(TumiAi::new(Session::<I::Game>::new(ai, None), ()))
            })
        })
    }
}
