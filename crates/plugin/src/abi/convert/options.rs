//! Declared options into and out of the options extension.

use std::ffi::{CString, c_char};

use tumi_search::{OptionKind, OptionSpec};

use super::error::{CallError, Result};
use super::memory::{borrow_all, read_all};
use super::text::{read_text, read_text_or_empty};
use super::wire::flag;
use crate::abi::growable::Growable;
use crate::abi::*;

/// A C string that lasts for the rest of the process.
pub(crate) fn lasting_text(text: &str) -> *const c_char {
    CString::new(text.replace('\0', " ")).unwrap_or_default().into_raw()
}

/// The table for `specs`. Its memory is never freed, so make it once.
pub(crate) fn declare(specs: &[OptionSpec]) -> TumiOptionsExtension {
    TumiOptionsExtension {
        options: specs.iter().map(declare_one).collect::<Vec<_>>().leak().as_ptr(),
        option_size: TumiOption::SIZE,
        option_count: specs.len() as u32,
        ..TumiOptionsExtension::default()
    }
}

fn declare_one(spec: &OptionSpec) -> TumiOption {
    let named = TumiOption {
        name: lasting_text(spec.name),
        help: lasting_text(spec.help),
        flags: flag(spec.is_weight, TUMI_OPTION_IS_WEIGHT),
        ..TumiOption::default()
    };
    match spec.kind {
        OptionKind::Integer { min, max, default } => TumiOption {
            kind: TUMI_OPTION_INTEGER,
            integer_min: min,
            integer_max: max,
            integer_default: default,
            ..named
        },
        OptionKind::Number { min, max, default } => TumiOption {
            kind: TUMI_OPTION_NUMBER,
            number_min: min,
            number_max: max,
            number_default: default,
            ..named
        },
        OptionKind::Choice(words) => TumiOption {
            kind: TUMI_OPTION_CHOICE,
            choices: words.iter().map(|it| lasting_text(it)).collect::<Vec<_>>().leak().as_ptr(),
            choice_count: words.len() as u32,
            ..named
        },
        kind => TumiOption { text_default: lasting_text(&kind.default_text()), ..named },
    }
}

/// Reads and checks a table whose pointers last for the rest of the process, as the result does.
pub(crate) unsafe fn read_declared(table: &TumiOptionsExtension) -> Result<&'static [OptionSpec]> {
    let shape = (table.option_size, table.option_count, TUMI_MAX_OPTIONS);
    // SAFETY: the array, and all that its options point at, is valid and never freed: that is what
    // this function asks of `table`.
    let specs = unsafe { read_all(table.options, shape, "options", |option| read_one(option)) }?;
    for (index, spec) in specs.iter().enumerate() {
        if specs[..index].iter().any(|earlier| earlier.name == spec.name) {
            return Err(CallError::invalid(format_args!(
                "option {:?} is declared twice",
                spec.name
            )));
        }
    }
    Ok(specs.leak())
}

/// The pointers in `option` are null or valid for the rest of the process.
unsafe fn read_one(option: &TumiOption) -> Result<OptionSpec> {
    // SAFETY: both are null or strings that are never freed, like every pointer in `option`.
    let (name, help) =
        unsafe { (read_text(option.name, "name")?, read_text_or_empty(option.help, "help")?) };
    if name.is_empty() || name == "weights" {
        return Err(CallError::invalid(format_args!("{name:?} cannot be the name of an option")));
    }
    let (spec, has_default) = match option.kind {
        TUMI_OPTION_INTEGER => {
            let (min, max, default) =
                (option.integer_min, option.integer_max, option.integer_default);
            (OptionSpec::integer(name, [min, max], default, help), (min..=max).contains(&default))
        }
        TUMI_OPTION_NUMBER => {
            let (min, max, default) = (option.number_min, option.number_max, option.number_default);
            let is_sound = min.is_finite() && max.is_finite() && (min..=max).contains(&default);
            (OptionSpec::number(name, [min, max], default, help), is_sound)
        }
        TUMI_OPTION_CHOICE => {
            // SAFETY: `choices` is null or has `choice_count` strings that are never freed, like
            // every pointer in `option`.
            let words = unsafe {
                borrow_all(option.choices, option.choice_count, TUMI_MAX_OPTIONS, "choices")?
                    .iter()
                    .map(|&word| read_text(word, "a choice"))
                    .collect::<Result<Vec<_>>>()?
            };
            (OptionSpec::choice(name, words.leak(), help), option.choice_count > 0)
        }
        _ => {
            // SAFETY: it is null or a string that is never freed, like every pointer in `option`.
            let default = unsafe { read_text_or_empty(option.text_default, "text_default") }?;
            (OptionSpec::text(name, default, help), true)
        }
    };
    if !has_default {
        let message = format_args!("the default of option {name} is not {}", spec.kind);
        return Err(CallError::invalid(message));
    }
    Ok(if option.flags & TUMI_OPTION_IS_WEIGHT != 0 { spec.weight() } else { spec })
}
