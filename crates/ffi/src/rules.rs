//! The rules of each game, to and from the text of a spec.

use std::ffi::c_char;

use tumi_plugin::abi::*;
use tumi_plugin::host::{self, CallError, RulesTwin, give_text, read_text};
use tumi_search::open_rules;

/// `spec` is null or a string, and `rules` is null or has `struct_size` writable bytes.
unsafe fn parse<T: RulesTwin>(spec: *const c_char, rules: *mut T) -> Result<(), CallError> {
    // SAFETY: `read_text` and `give_rules` need of their pointers what this function does.
    unsafe {
        host::give_rules(rules, &open_rules(read_text(spec, "spec")?).map_err(CallError::invalid)?)
    }
}

/// Reads a rules spec: `PRESET[,key=value...]`, such as "tsu,pop=5,death=3+4", or the path of a
/// rules file in place of the preset.
///
/// The presets are `tsu`, `classic` and `fever-pairs`. A spec names no colours, so `color_mask`
/// becomes 0. An unknown key or a bad value is an error that lists what is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_parse_rules(
    spec: *const c_char,
    rules: *mut TumiPuyoRules,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, parse(spec, rules))
}

/// Checks rules, and writes their spec: the nearest preset, and the keys that differ from it.
///
/// NULL stands for Tsu.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_format_rules(
    rules: *const TumiPuyoRules,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        give_text(text, text_size, length, &host::read_rules(rules)?.to_string())
    })
}

/// Writes the value of one key, such as "clock", as a spec has it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_get_rule(
    rules: *const TumiPuyoRules,
    key: *const c_char,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, give_text(text, text_size, length, &host::rule_value(rules, key)?))
}

/// Sets one key from its value in a spec, such as "clock" and "turns".
///
/// It checks that value. Keys that contradict each other are refused when the rules are used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_set_rule(
    rules: *mut TumiPuyoRules,
    key: *const c_char,
    value: *const c_char,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, host::set_rule(rules, key, value))
}

/// Reads a rules spec, as `tumi_puyo_parse_rules` does.
///
/// The presets are `ppt`, `jstris` and `tetrio`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_guideline_parse_rules(
    spec: *const c_char,
    rules: *mut TumiGuidelineRules,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, parse(spec, rules))
}

/// Checks rules, and writes their spec: the nearest preset, and the keys that differ from it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_guideline_format_rules(
    rules: *const TumiGuidelineRules,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let rules = host::read_guideline_rules(rules)?;
        let spec = rules.ok_or_else(|| CallError::invalid("rules is NULL"))?.to_string();
        give_text(text, text_size, length, &spec)
    })
}

/// Writes the value of one key, as `tumi_puyo_get_rule` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_guideline_get_rule(
    rules: *const TumiGuidelineRules,
    key: *const c_char,
    text: *mut c_char,
    text_size: u32,
    length: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, give_text(text, text_size, length, &host::rule_value(rules, key)?))
}

/// Sets one key, as `tumi_puyo_set_rule` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_guideline_set_rule(
    rules: *mut TumiGuidelineRules,
    key: *const c_char,
    value: *const c_char,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, host::set_rule(rules, key, value))
}
