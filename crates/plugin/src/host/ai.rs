//! Opening, describing and reloading the AI behind a handle.

use std::ffi::{c_char, c_void};
use std::path::Path;
use std::ptr;
use std::sync::{MutexGuard, PoisonError};

use tumi_search::AiSpec;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use crate::abi::*;
use crate::fault::{Fault, Result};
use crate::instance::Origin;
use crate::memory::{Room, borrow, put, read_text, write};
use crate::served::{self, TumiAi};
use crate::{AiInfo, Playable, builtins, library_ais};

/// Opens an AI for the game with this `TUMI_GAME_` code. [`destroy`](super::destroy) frees it.
///
/// # Safety
/// `spec` is null or a string, and `ai` is null or writable.
pub unsafe fn open(spec: *const c_char, game: u32, ai: *mut *mut TumiAi) -> Result<()> {
    fn open_for<G: Playable>(spec: &AiSpec) -> Result<*mut TumiAi> {
        let (origin, session) = Origin::open::<G>(spec)?;
        Ok(TumiAi::create(session, Some(origin)))
    }
    // SAFETY: the caller's promise.
    let spec = unsafe { put(ai, ptr::null_mut(), "ai").and(read_text(spec, "spec")) }?;
    let spec = spec.parse().map_err(|error| Fault::new(TUMI_ERROR_CANNOT_OPEN, error))?;
    let opened = match game {
        TUMI_GAME_PUYO => open_for::<Puyo>(&spec),
        TUMI_GAME_TETROMINO => open_for::<Tetromino>(&spec),
        _ => Err(Fault::invalid(format_args!("game is {game}: give a TUMI_GAME_ code"))),
    };
    // SAFETY: the caller's promise.
    unsafe { put(ai, opened?, "ai") }
}

impl TumiAi {
    fn origin(&self) -> Result<MutexGuard<'_, Origin>> {
        let origin = self.origin.as_ref();
        let origin = origin.ok_or_else(|| Fault::invalid("ai does not come from tumi_ai_open"))?;
        Ok(origin.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn reload<G: Playable>(&self) -> Result<()> {
        let mut player = self.enter()?;
        let old = self.origin()?.clone();
        let (origin, session) = old.reopen::<G>()?;
        *self.origin()? = origin;
        player.replace(G::player(session));
        self.clear_error();
        Ok(())
    }
}

/// Puts a new instance behind the handle, or leaves the old one.
///
/// # Safety
/// `ai` is null or live.
pub unsafe fn reload(ai: *const TumiAi) -> Result<()> {
    // SAFETY: the caller's promise.
    let ai = unsafe { borrow(ai, "ai") }?;
    if ai.game == TUMI_GAME_PUYO { ai.reload::<Puyo>() } else { ai.reload::<Tetromino>() }
}

/// The `TUMI_GAME_` code that the AI was opened for, or 0 for null.
///
/// # Safety
/// `ai` is null or live.
pub unsafe fn game(ai: *const TumiAi) -> u32 {
    // SAFETY: the caller's promise.
    unsafe { ai.as_ref() }.map_or(0, |ai| ai.game)
}

/// Says what the AI says of itself.
///
/// # Safety
/// Each pointer is null or valid.
pub unsafe fn info(ai: *const TumiAi, info: *mut TumiAiInfo) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { write(info, &borrow(ai, "ai")?.origin()?.info.to_c(), "info") }
}

/// A checked extension table, or null.
///
/// # Safety
/// `ai` is null or live, and `name` is null or a string.
pub unsafe fn extension(ai: *const TumiAi, name: *const c_char) -> *const c_void {
    // SAFETY: the caller's promise.
    unsafe {
        let options = borrow(ai, "ai").and_then(|ai| Ok(ai.origin()?.info.to_c().options));
        options.map_or(ptr::null(), |options| served::extension(name, options))
    }
}

/// Lists the AIs of the library at `path`, or for null the built-in ones.
///
/// # Safety
/// `path` is null or a string, and `count` is null or writable.
pub unsafe fn list_ais(path: *const c_char, room: Room<TumiAiInfo>, count: *mut u32) -> Result<()> {
    // SAFETY: the caller's promise.
    let path = (!path.is_null()).then(|| unsafe { read_text(path, "path") }).transpose()?;
    let ais = path.map_or_else(|| Ok(builtins()), |path| library_ais(Path::new(path)))?;
    room.fill(ais.iter().map(AiInfo::to_c));
    // SAFETY: the caller's promise.
    unsafe { put(count, ais.len() as u32, "info_count") }
}
