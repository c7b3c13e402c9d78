//! The AIs that come with Tumi.

use std::sync::LazyLock;

use tumi_search::{puyo, tetromino};

use crate::abi::TumiAiDescriptor;
use crate::export::{Exported, entry};
use crate::{AiInfo, ai_table};

/// The default of each game comes first among that game's.
static TABLE: &[fn() -> &'static Exported] = ai_table![
    pruning2: puyo::Beam,
    pruning2: puyo::RensaYomi,
    tetromino: tetromino::Stacker,
    tetromino: tetromino::Tetrix,
];

/// The `tumi_ai_entry_v1` of the built-in AIs.
pub extern "C" fn builtin_entry(index: u32) -> *const TumiAiDescriptor {
    entry(TABLE, index)
}

/// The built-in AIs.
pub fn builtins() -> Vec<AiInfo> {
    builtin_infos().to_vec()
}

pub(crate) fn builtin_infos() -> &'static [AiInfo] {
    static INFOS: LazyLock<Vec<AiInfo>> = LazyLock::new(|| {
        // SAFETY: these descriptors are static.
        unsafe { AiInfo::read_all(|index| builtin_entry(index)) }
            .unwrap_or_else(|fault| panic!("a built-in descriptor is unsound: {fault}"))
    });
    &INFOS
}
