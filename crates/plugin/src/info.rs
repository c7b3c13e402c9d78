//! An AI's descriptor, copied and checked.

use std::ffi::{CStr, c_char};

use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{Game, OptionSpec};

use crate::abi::*;
use crate::fault::{Fault, Result};
use crate::game::flag;
use crate::memory::{Growable, read, read_optional, read_optional_text, read_text};
use crate::options::read_declared;

/// What an AI says of itself.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AiInfo {
    /// Its name in AI specs.
    pub name: &'static str,
    /// Its version, or "".
    pub version: &'static str,
    /// One line about it, or "".
    pub description: &'static str,
    /// Its options, if it declares them. Otherwise its `create` checks what it is given.
    pub options: Option<&'static [OptionSpec]>,
    /// The [`Game::NAME`] of each game that it plays.
    pub games: Vec<&'static str>,
    /// The C name of each vtable that it has.
    pub interfaces: Vec<&'static str>,
    pub(crate) tables: &'static Tables,
}

/// Full-length copies of an AI's tables. A missing extension has only null slots.
#[derive(Clone, Debug)]
pub(crate) struct Tables {
    original: *const TumiAiDescriptor,
    pub(crate) descriptor: TumiAiDescriptor,
    pub(crate) pruning: Option<TumiDeciderWithPruning>,
    pub(crate) pruning2: Option<TumiDeciderWithPruning2>,
    pub(crate) tetromino: Option<TumiTetrominoDecider>,
    pub(crate) context: TumiContextExtension,
    pub(crate) explanation: TumiExplanationExtension,
    pub(crate) options: Option<TumiOptionsExtension>,
}

// SAFETY: the pointers lead to data that never changes and is never freed.
unsafe impl Sync for Tables {}

impl AiInfo {
    /// Reads the descriptors that `entry` gives. They, and the result, are never freed.
    pub(crate) unsafe fn read_all(
        entry: impl Fn(u32) -> *const TumiAiDescriptor,
    ) -> Result<Vec<Self>> {
        let descriptors = (0..TUMI_MAX_AIS).map(entry).take_while(|it| !it.is_null());
        let read = |(index, descriptor)| {
            // SAFETY: the caller's promise.
            unsafe { Self::read(descriptor) }.map_err(|it| it.within(format_args!("AI {index}")))
        };
        descriptors.enumerate().map(read).collect()
    }

    unsafe fn read(original: *const TumiAiDescriptor) -> Result<Self> {
        // SAFETY: the promise made to `read_all`.
        let tables = Box::leak(Box::new(unsafe { Tables::read(original) }?));
        let Tables { descriptor, pruning, pruning2, tetromino, .. } = &*tables;
        let vtables = [
            ("TumiDeciderWithPruning", pruning.map(|it| it.evaluate_tumi.is_some())),
            ("TumiDeciderWithPruning2", pruning2.map(|it| it.evaluate_tumi.is_some())),
            ("TumiTetrominoDecider", tetromino.map(|it| it.evaluate_tumi.is_some())),
        ];
        if let Some((name, _)) = vtables.iter().find(|vtable| vtable.1 == Some(false)) {
            return Err(Fault::invalid(format_args!("the evaluate_tumi of its {name} is NULL")));
        }
        let games = [
            (pruning.is_some() || pruning2.is_some()).then_some(Puyo::NAME),
            tetromino.map(|_| Tetromino::NAME),
        ];
        // SAFETY: the promise made to `read_all`.
        let info = unsafe {
            Self {
                name: read_text(descriptor.name, "its name")?,
                version: read_optional_text(descriptor.version, "its version")?,
                description: read_optional_text(descriptor.description, "its description")?,
                options: tables.options.map(|table| read_declared(&table)).transpose()?,
                games: games.into_iter().flatten().collect(),
                interfaces: vtables.iter().filter_map(|it| it.1.and(Some(it.0))).collect(),
                tables,
            }
        };
        if info.name.is_empty() { Err(Fault::invalid("its name is empty")) } else { Ok(info) }
    }

    /// The AI's own descriptor, for callers that drive it without Tumi's checks.
    ///
    /// It lasts for the rest of the process, and may be shorter than this version's.
    pub fn descriptor(&self) -> *const TumiAiDescriptor {
        self.tables.original
    }

    pub(crate) fn to_c(&self) -> TumiAiInfo {
        let tables = self.tables;
        let text = |text: *const c_char| if text.is_null() { c"".as_ptr() } else { text };
        TumiAiInfo {
            struct_size: TumiAiInfo::SIZE,
            interfaces: flag(tables.pruning.is_some(), TUMI_INTERFACE_PRUNING)
                | flag(tables.pruning2.is_some(), TUMI_INTERFACE_PRUNING2)
                | flag(tables.tetromino.is_some(), TUMI_INTERFACE_TETROMINO),
            name: tables.descriptor.name,
            version: text(tables.descriptor.version),
            description: text(tables.descriptor.description),
            options: tables.options.as_ref().map_or(std::ptr::null(), std::ptr::from_ref),
        }
    }
}

impl Tables {
    unsafe fn read(original: *const TumiAiDescriptor) -> Result<Self> {
        // SAFETY: the promise made to `AiInfo::read_all` covers all that a descriptor leads to.
        unsafe {
            let descriptor = read(original, "its descriptor")?;
            Ok(Self {
                original,
                descriptor,
                pruning: read_optional(descriptor.pruning, "pruning")?,
                pruning2: read_optional(descriptor.pruning2, "pruning2")?,
                tetromino: read_optional(descriptor.tetromino, "tetromino")?,
                context: extension(&descriptor, TUMI_EXTENSION_CONTEXT)?.unwrap_or_default(),
                explanation: extension(&descriptor, TUMI_EXTENSION_EXPLANATION)?
                    .unwrap_or_default(),
                // Hosts are shown this copy, so it must not claim the original's length.
                options: extension(&descriptor, TUMI_EXTENSION_OPTIONS)?.map(|table| {
                    TumiOptionsExtension { struct_size: TumiOptionsExtension::SIZE, ..table }
                }),
            })
        }
    }
}

unsafe fn extension<T: Growable>(descriptor: &TumiAiDescriptor, name: &CStr) -> Result<Option<T>> {
    let Some(get) = descriptor.get_extension else { return Ok(None) };
    // SAFETY: the ABI says that this name gives null or a `T`.
    unsafe { read_optional(get(name.as_ptr()).cast(), &name.to_string_lossy()) }
}
