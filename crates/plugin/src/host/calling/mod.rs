//! Calling an AI through its C tables.

mod foreign;
mod puyo;
mod tetromino;

use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{Game, Settings};

use self::foreign::Foreign;
use super::info::AiTables;
use crate::export::session::{Served, Session};

/// A game whose AIs have a C vtable: each of Tumi's.
///
/// ```
/// use tumi_plugin::search::{guideline::Guideline, puyo::Puyo};
/// use tumi_plugin::{Instance, Playable};
///
/// fn has_default<G: Playable>() -> bool {
///     G::DEFAULT_AI.parse().is_ok_and(|spec| Instance::<G>::open(&spec).is_ok())
/// }
///
/// assert!(has_default::<Puyo>() && has_default::<Guideline>());
/// ```
pub trait Playable: Game<Family: Called> {}

impl<G: Game<Family: Called>> Playable for G {}

/// A [family](Game::Family) of games, whose vtable Tumi can call.
pub trait Called: Served {
    /// Calls `foreign` through its vtable for this game, which it must have.
    fn caller(foreign: Foreign) -> Box<Self::Ai>;
}

impl Called for Puyo {
    fn caller(foreign: Foreign) -> Box<Self::Ai> {
        Box::new(puyo::Caller::new(foreign))
    }
}

impl Called for Tetromino {
    fn caller(foreign: Foreign) -> Box<Self::Ai> {
        Box::new(tetromino::Caller::new(foreign))
    }
}

/// Makes an instance through `tables`, or says why there is none. Its later errors name `label`.
///
/// # Safety
/// The slots of `tables` belong to one AI, keep to the ABI, and stay loaded.
pub unsafe fn open_tables<G: Called>(
    tables: &'static AiTables,
    settings: &Settings,
    label: String,
) -> Result<Session<G>, String> {
    // SAFETY: `create` needs slots that keep to the ABI and stay loaded, as this function does.
    let foreign = unsafe { Foreign::create(tables, settings) }?;
    Ok(Session::new(G::caller(foreign), Some(label)))
}
