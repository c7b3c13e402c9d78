//! How the rules of any game look in C.

use std::ffi::c_char;

use tumi_rules::TurnKeys;
use tumi_rules::spec::RulesSpec;

use super::error::{CallError, Result};
use super::memory::{read, write};
use super::text::read_text;
use crate::abi::growable::Growable;
use crate::abi::{TUMI_TURN_KEYS_BOTH, TUMI_TURN_KEYS_LEFT, TUMI_TURN_KEYS_RIGHT};

pub(super) const TURN_KEYS: [(u8, TurnKeys); 3] = [
    (TUMI_TURN_KEYS_BOTH, TurnKeys::Both),
    (TUMI_TURN_KEYS_RIGHT, TurnKeys::Right),
    (TUMI_TURN_KEYS_LEFT, TurnKeys::Left),
];

/// The C struct of a game's rules.
pub trait RulesTwin: Growable {
    /// The rules that it stands for.
    type Rules: RulesSpec + PartialEq;

    /// Reads the members, but checks neither their ranges nor whether they agree.
    fn to_rules(&self) -> Result<Self::Rules>;
    /// Sets every member, so that a reader need not know the defaults.
    fn of_rules(rules: &Self::Rules) -> Self;
}

/// Fills a host's struct, unless it is from an older header and too short for these rules.
///
/// # Safety
/// `to` is null, or has as many writable bytes as its `struct_size` says.
pub unsafe fn give_rules<T: RulesTwin>(to: *mut T, rules: &T::Rules) -> Result<()> {
    // SAFETY: `write` needs what this function does, and it sets every byte that `read` copies.
    let kept = unsafe { write(to, &T::of_rules(rules), "rules").and_then(|()| read(to, "rules")) }?;
    match differing_keys(rules, &kept.to_rules()?).first() {
        Some(key) => {
            Err(CallError::invalid(format!("the rules' struct_size has no room for {key}")))
        }
        None => Ok(()),
    }
}

/// The value of one key, as a spec writes it.
///
/// # Safety
/// `rules` is null or has `struct_size` bytes, and `key` is null or a string.
pub unsafe fn rule_value<T: RulesTwin>(rules: *const T, key: *const c_char) -> Result<String> {
    // SAFETY: each reader needs of its pointer just what this function does.
    let (rules, key) = unsafe { (read(rules, "rules")?, read_text(key, "key")?) };
    rules.to_rules()?.value(key).map_err(CallError::invalid)
}

/// Sets one key from its text in a spec.
///
/// # Safety
/// `rules` is null or has `struct_size` writable bytes, and `key` and `value` are null or strings.
pub unsafe fn set_rule<T: RulesTwin>(
    rules: *mut T,
    key: *const c_char,
    value: *const c_char,
) -> Result<()> {
    // SAFETY: each call needs of its pointer no more than this function does.
    unsafe {
        let mut changed = read(rules, "rules")?.to_rules()?;
        changed
            .set(read_text(key, "key")?, read_text(value, "value")?)
            .map_err(CallError::invalid)?;
        give_rules(rules, &changed)
    }
}

/// What `code` stands for in `codes`, as the value of the rule `key`.
pub(super) fn of_code<T: Copy>(codes: &[(u8, T)], code: u8, key: &str) -> Result<T> {
    let unknown = || CallError::invalid(format!("{key} is {code}: give 0 to {}", codes.len() - 1));
    Ok(codes.iter().find(|known| known.0 == code).ok_or_else(unknown)?.1)
}

/// The code of `value` in `codes`.
pub(super) fn code_of<T: PartialEq>(codes: &[(u8, T)], value: T) -> u8 {
    codes.iter().find(|known| known.1 == value).map_or(0, |known| known.0)
}

/// The column of a `spawn_mask`, unless that is 0.
pub(super) fn spawn_column(mask: u8) -> Result<Option<u8>> {
    if mask.count_ones() > 1 {
        return Err(CallError::invalid(format!("spawn_mask is {mask:#x}: set only one bit")));
    }
    Ok((mask != 0).then_some(mask.trailing_zeros() as u8))
}

/// Copies a member in which 0 stands for the value that `rule` has.
pub(super) fn set_unless_zero<T: Default + PartialEq>(rule: &mut T, given: T) {
    if given != T::default() {
        *rule = given;
    }
}

/// The keys whose values differ between two sets of rules.
pub(super) fn differing_keys<R: RulesSpec + PartialEq>(rules: &R, usual: &R) -> Vec<&'static str> {
    let keys = if rules == usual { &[] } else { R::KEYS };
    keys.iter().filter(|key| (key.write)(rules) != (key.write)(usual)).map(|key| key.name).collect()
}
