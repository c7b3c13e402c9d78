//! Opening, describing and reloading the AI behind a handle.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ffi::{c_char, c_void};
use std::path::Path;
use std::ptr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{AiSpec, Settings};

use crate::abi::convert::error::{CallError, Result, discard};
use crate::abi::convert::memory::{Room, borrow, give_handle, put, write};
use crate::abi::convert::text::{read_optional_text, read_text, read_text_or_empty};
use crate::abi::*;
use crate::export::extensions;
use crate::export::handle::TumiAi;
use crate::export::session::Session;
use crate::host::builtins::builtins;
use crate::host::calling::Called;
use crate::host::info::AiInfo;
use crate::host::origin::{OpenError, Origin, library_ais};

/// Opens an AI for the game with this `TUMI_GAME_` code. [`destroy`](crate::host::destroy) frees it.
///
/// # Safety
/// `spec` is null or a string, and `ai` is null or writable.
pub unsafe fn open(spec: *const c_char, game: u32, ai: *mut *mut TumiAi) -> Result<()> {
    let open = || {
        // SAFETY: `read_text` needs null or a string, as this function does.
        let spec = unsafe { read_text(spec, "spec") }?;
        let spec: AiSpec = spec.parse().map_err(CallError::cannot_open)?;
        handle(game, || Origin::open(&spec), || Origin::open(&spec))
    };
    // SAFETY: `give_handle` needs null or a writable pointer, as this function does.
    unsafe { give_handle(ai, "ai", open) }
}

/// Like [`open`], for an AI whose descriptor is in the host's own program.
///
/// # Safety
/// `descriptor` is null, or keeps to the ABI for the rest of the process. `options` is null or a
/// string, and `ai` is null or writable.
pub unsafe fn open_descriptor(
    descriptor: *const TumiAiDescriptor,
    options: *const c_char,
    game: u32,
    ai: *mut *mut TumiAi,
) -> Result<()> {
    /// What is read of a descriptor is never freed, so each is read once.
    static READ: Mutex<BTreeMap<usize, &AiInfo>> = Mutex::new(BTreeMap::new());
    let open = || {
        // SAFETY: the reader needs null or a string, as this function does.
        let options = unsafe { read_text_or_empty(options, "options") }?;
        let settings: Settings = options.parse().map_err(CallError::cannot_open)?;
        let info =
            match READ.lock().unwrap_or_else(PoisonError::into_inner).entry(descriptor.addr()) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    // SAFETY: `read` needs null or a descriptor that keeps to the ABI for good.
                    *new.insert(Box::leak(Box::new(unsafe { AiInfo::read(descriptor) }?)))
                }
            };
        handle(game, || Origin::open_own(info, &settings), || Origin::open_own(info, &settings))
    };
    // SAFETY: `give_handle` needs null or a writable pointer, as this function does.
    unsafe { give_handle(ai, "ai", open) }
}

type Opened<G> = std::result::Result<(Origin, Session<G>), OpenError>;

/// A handle of the AI that is opened for the game with this `TUMI_GAME_` code.
fn handle(
    game: u32,
    puyo: impl FnOnce() -> Opened<Puyo>,
    tetromino: impl FnOnce() -> Opened<Tetromino>,
) -> Result<TumiAi> {
    fn keep<G: Called>((origin, session): (Origin, Session<G>)) -> TumiAi {
        TumiAi::new(session, Mutex::new(origin))
    }
    match game {
        TUMI_GAME_PUYO => Ok(keep(puyo()?)),
        TUMI_GAME_TETROMINO => Ok(keep(tetromino()?)),
        _ => Err(CallError::unknown_game(game)),
    }
}

pub(super) fn origin(ai: &TumiAi) -> Result<MutexGuard<'_, Origin>> {
    let origin = ai.note.downcast_ref::<Mutex<Origin>>();
    let origin = origin.ok_or_else(|| CallError::invalid("ai does not come from tumi_ai_open"))?;
    Ok(origin.lock().unwrap_or_else(PoisonError::into_inner))
}

fn reopen<G: Called>(ai: &TumiAi) -> Result<()> {
    ai.enter(|session| {
        let old = origin(ai)?.clone();
        let (new, opened) = old.reopen::<G>()?;
        *origin(ai)? = new;
        discard(std::mem::replace(session, opened));
        ai.clear_error();
        Ok(())
    })
}

/// Puts a new instance behind the handle, or leaves the old one.
///
/// # Safety
/// `ai` is null or live.
pub unsafe fn reload(ai: *const TumiAi) -> Result<()> {
    // SAFETY: `borrow` needs null or a live handle, as this function does.
    let ai = unsafe { borrow(ai, "ai") }?;
    if ai.game == TUMI_GAME_PUYO { reopen::<Puyo>(ai) } else { reopen::<Tetromino>(ai) }
}

/// The `TUMI_GAME_` code that the AI was opened for, or 0 for null.
///
/// # Safety
/// `ai` is null or live.
pub unsafe fn game(ai: *const TumiAi) -> u32 {
    // SAFETY: `as_ref` needs null or a live handle, as this function does.
    unsafe { ai.as_ref() }.map_or(0, |ai| ai.game)
}

/// Says what the AI says of itself.
///
/// # Safety
/// `ai` is null or live, and `info` is null or has `struct_size` writable bytes.
pub unsafe fn info(ai: *const TumiAi, info: *mut TumiAiInfo) -> Result<()> {
    // SAFETY: by this function's contract the handle is null or live, and `info` null or writable.
    unsafe { write(info, &origin(borrow(ai, "ai")?)?.info.to_c(), "info") }
}

/// A checked extension table, or null.
///
/// # Safety
/// `ai` is null or live, and `name` is null or a string.
pub unsafe fn extension(ai: *const TumiAi, name: *const c_char) -> *const c_void {
    // SAFETY: by this function's contract the handle is null or live, and `name` null or a string.
    unsafe {
        let Ok(tables) = borrow(ai, "ai").and_then(|ai| Ok(origin(ai)?.info.tables())) else {
            return ptr::null();
        };
        let options = tables.options.as_ref().map_or(ptr::null(), ptr::from_ref);
        extensions::extension(
            name,
            options,
            tables.rules.as_ref().map_or(ptr::null(), ptr::from_ref),
        )
    }
}

/// Lists the AIs of the library at `path`, or for null the built-in ones.
///
/// # Safety
/// `path` is null or a string, and `count` is null or writable.
pub unsafe fn list_ais(path: *const c_char, room: Room<TumiAiInfo>, count: *mut u32) -> Result<()> {
    // SAFETY: the reader needs null or a string, as this function does.
    let path = unsafe { read_optional_text(path, "path") }?;
    let ais = path.map_or_else(|| Ok(builtins()), |path| library_ais(Path::new(path)))?;
    room.fill(ais.iter().map(AiInfo::to_c));
    // SAFETY: `put` needs null or a writable pointer, as this function does of `count`.
    unsafe { put(count, ais.len() as u32, "info_count") }
}
