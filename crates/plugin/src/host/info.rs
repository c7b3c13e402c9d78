//! An AI's descriptor, copied and checked.

use std::ffi::{CStr, c_char};

use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{Game, OptionSpec};

use super::honoured::{honours, split_keys, unhonoured};
use crate::abi::convert::error::{CallError, Result};
use crate::abi::convert::memory::{read, read_optional};
use crate::abi::convert::options::read_declared;
use crate::abi::convert::text::{read_text, read_text_or_empty};
use crate::abi::convert::wire::{Wire, flag};
use crate::abi::growable::Growable;
use crate::abi::*;

/// What an AI says of itself.
///
/// ```
/// use tumi_search::puyo::Puyo;
///
/// let info = tumi_plugin::describe::<Puyo>(&"beam".parse()?)?;
/// assert!(info.options.unwrap().iter().any(|option| option.name == "width"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// The keys of a rules spec that it says it takes into account. `*` stands for all.
    pub honoured_rules: Vec<&'static str>,
    tables: &'static AiTables,
}

/// Full-length copies of an AI's tables. A missing extension has only null slots.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each is named as in the descriptor, or after its extension")]
pub struct AiTables {
    original: *const TumiAiDescriptor,
    pub descriptor: TumiAiDescriptor,
    pub pruning: Option<TumiDeciderWithPruning>,
    pub pruning2: Option<TumiDeciderWithPruning2>,
    pub tetromino: Option<TumiTetrominoDecider>,
    pub context: TumiContextExtension,
    pub position: TumiPositionExtension,
    pub explanation: TumiExplanationExtension,
    pub options: Option<TumiOptionsExtension>,
    pub rules: Option<TumiRulesExtension>,
    /// The keys in `rules`.
    honoured: Vec<&'static str>,
}

// SAFETY: only the raw pointers stand in the way, and they lead to data that the ABI says never
// changes and is never freed.
unsafe impl Sync for AiTables {}

impl AiInfo {
    /// Reads the descriptors that `entry` gives. The result is never freed.
    ///
    /// # Safety
    /// Each is null, or it and all that it leads to keep to the ABI for the rest of the process.
    pub(crate) unsafe fn read_all(
        entry: impl Fn(u32) -> *const TumiAiDescriptor,
    ) -> Result<Vec<Self>> {
        let descriptors = (0..TUMI_MAX_AIS).map(entry).take_while(|it| !it.is_null());
        let read = |(index, descriptor)| {
            // SAFETY: the descriptor is not null, so it keeps to the ABI for good, as `read` needs.
            unsafe { Self::read(descriptor) }.map_err(|it| it.within(format_args!("AI {index}")))
        };
        descriptors.enumerate().map(read).collect()
    }

    /// `original` and all that it leads to keep to the ABI for the rest of the process.
    pub(crate) unsafe fn read(original: *const TumiAiDescriptor) -> Result<Self> {
        // SAFETY: `AiTables::read` needs a descriptor that keeps to the ABI, as this function does.
        let tables = Box::leak(Box::new(unsafe { AiTables::read(original) }?));
        let AiTables { descriptor, pruning, pruning2, tetromino, .. } = &*tables;
        let vtables = [
            ("TumiDeciderWithPruning", pruning.map(|it| it.evaluate_tumi.is_some())),
            ("TumiDeciderWithPruning2", pruning2.map(|it| it.evaluate_tumi.is_some())),
            ("TumiTetrominoDecider", tetromino.map(|it| it.evaluate_tumi.is_some())),
        ];
        if let Some((name, _)) = vtables.iter().find(|vtable| vtable.1 == Some(false)) {
            return Err(CallError::invalid(format_args!(
                "the evaluate_tumi of its {name} is NULL"
            )));
        }
        let games = [
            (pruning.is_some() || pruning2.is_some()).then_some(Puyo::NAME),
            tetromino.map(|_| Tetromino::NAME),
        ];
        // SAFETY: these strings and tables must never be freed, and the ABI says that of all that a
        // descriptor leads to.
        let info = unsafe {
            Self {
                name: read_text(descriptor.name, "its name")?,
                version: read_text_or_empty(descriptor.version, "its version")?,
                description: read_text_or_empty(descriptor.description, "its description")?,
                options: tables.options.map(|table| read_declared(&table)).transpose()?,
                games: games.into_iter().flatten().collect(),
                interfaces: vtables.iter().filter_map(|it| it.1.and(Some(it.0))).collect(),
                honoured_rules: tables.honoured.clone(),
                tables,
            }
        };
        if info.name.is_empty() { Err(CallError::invalid("its name is empty")) } else { Ok(info) }
    }

    /// The AI's own descriptor, for callers that drive it without Tumi's checks.
    ///
    /// It lasts for the rest of the process, and may be shorter than this version's.
    pub fn descriptor(&self) -> *const TumiAiDescriptor {
        self.tables.original
    }

    /// The keys of the unusual rules in `position` that the AI does not say it honours.
    ///
    /// It still makes legal moves there, but they may be poor ones.
    ///
    /// ```
    /// use tumi_search::puyo::{Position, Puyo};
    ///
    /// let mut position = Position::default();
    /// position.rules = "tsu,pop=5,climb=no".parse()?;
    /// let info = tumi_plugin::describe::<Puyo>(&"beam".parse()?)?;
    /// assert!(info.ignored_rules::<Puyo>(&position).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ignored_rules<G: Wire>(&self, position: &G::Position) -> Vec<&'static str> {
        unhonoured::<G>(position, &self.tables.honoured)
    }

    /// Checked copies of its tables.
    #[doc(hidden)]
    pub fn tables(&self) -> &'static AiTables {
        self.tables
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
            honoured_rules: text(tables.rules.unwrap_or_default().keys),
        }
    }
}

impl AiTables {
    /// Whether the AI says that it takes the rule `key` into account.
    pub(super) fn honours(&self, key: &str) -> bool {
        honours(&self.honoured, key)
    }

    /// `original` and all that it leads to keep to the ABI for the rest of the process.
    unsafe fn read(original: *const TumiAiDescriptor) -> Result<Self> {
        // SAFETY: by the ABI each pointer in a descriptor is null or leads to a table of its type,
        // and each extension is asked for with the type that belongs to its name.
        unsafe {
            let descriptor = read(original, "its descriptor")?;
            let rules = extension::<TumiRulesExtension>(&descriptor, TUMI_EXTENSION_RULES)?;
            let keys = read_text_or_empty(rules.unwrap_or_default().keys, "its rules")?;
            Ok(Self {
                original,
                descriptor,
                pruning: read_optional(descriptor.pruning, "pruning")?,
                pruning2: read_optional(descriptor.pruning2, "pruning2")?,
                tetromino: read_optional(descriptor.tetromino, "tetromino")?,
                context: extension(&descriptor, TUMI_EXTENSION_CONTEXT)?.unwrap_or_default(),
                position: extension(&descriptor, TUMI_EXTENSION_POSITION)?.unwrap_or_default(),
                explanation: extension(&descriptor, TUMI_EXTENSION_EXPLANATION)?
                    .unwrap_or_default(),
                // Hosts are shown these copies, so they must not claim the originals' lengths.
                options: extension(&descriptor, TUMI_EXTENSION_OPTIONS)?.map(|table| {
                    TumiOptionsExtension { struct_size: TumiOptionsExtension::SIZE, ..table }
                }),
                rules: rules
                    .map(|it| TumiRulesExtension { struct_size: TumiRulesExtension::SIZE, ..it }),
                honoured: split_keys(keys),
            })
        }
    }
}

/// The table called `name`, which the ABI must give the type `T`. The descriptor keeps to the ABI.
unsafe fn extension<T: Growable>(descriptor: &TumiAiDescriptor, name: &CStr) -> Result<Option<T>> {
    let Some(get) = descriptor.get_extension else { return Ok(None) };
    // SAFETY: `get_extension` takes any string at any time, and for this one gives null or a `T`.
    unsafe { read_optional(get(name.as_ptr()).cast(), &name.to_string_lossy()) }
}
