//! The rules that an AI says it honours, against those of a position.

use std::ffi::c_char;

use tumi_search::Game;

use crate::abi::convert::error::Result;
use crate::abi::convert::text::read_text_or_empty;
use crate::abi::convert::wire::{Wire, read_position};

/// The keys in the text of a `TumiRulesExtension`.
pub(super) fn split_keys(keys: &str) -> Vec<&str> {
    keys.split(',').map(str::trim).filter(|key| !key.is_empty()).collect()
}

/// Whether the `honoured` keys cover `key`.
pub(super) fn honours(honoured: &[&str], key: &str) -> bool {
    honoured.iter().any(|it| ["*", key].contains(it))
}

/// The keys of the unusual rules in `position` that are not among `honoured`.
pub fn unhonoured<G: Game<Family: Wire>>(
    position: &G::Position,
    honoured: &[&str],
) -> Vec<&'static str> {
    let unusual = G::Family::unusual_rules(&G::in_family(position));
    unusual.into_iter().filter(|key| !honours(honoured, key)).collect()
}

/// The text for `tumi_puyo_ignored_rules` and its twin.
///
/// # Safety
/// `position` is null or valid as `tumi.h` describes it, and `honoured` is null or a string.
pub unsafe fn ignored_rules<G: Wire>(
    position: *const G::CPosition,
    honoured: *const c_char,
) -> Result<String> {
    // SAFETY: each reader needs of its pointer just what this function does.
    let (position, honoured) =
        unsafe { (read_position::<G>(position)?, read_text_or_empty(honoured, "honoured_rules")?) };
    Ok(unhonoured::<G>(&position, &split_keys(honoured)).join(","))
}
