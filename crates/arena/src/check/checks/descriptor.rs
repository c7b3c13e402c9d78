//! The checks that make no move: the library's list, a descriptor, and `create`.

use std::ffi::{CStr, CString, c_char};
use std::ptr;

use tumi_plugin::AiInfo;
use tumi_plugin::abi::*;
use tumi_plugin::host::Called;
use tumi_plugin::host::SERVICES;
use tumi_rules::spec::RulesSpec;
use tumi_rules::{guideline, puyo};
use tumi_search::Game;
use tumi_search::guideline::Guideline;

use super::resize::{FILLER, is_untouched};
use super::subject::{Finding, Subject, Tested, require};

/// Checks what the loader lets pass in a library's list of AIs.
pub fn check_library(ais: &[AiInfo]) -> Finding {
    require(!ais.is_empty(), "tumi_ai_entry_v1(0) is NULL, so there is no AI")?;
    require(
        ais.len() < TUMI_MAX_AIS as usize,
        format_args!("tumi_ai_entry_v1 gives no NULL for any index below {TUMI_MAX_AIS}"),
    )?;
    for (index, AiInfo { name, interfaces, .. }) in ais.iter().enumerate() {
        require(!interfaces.is_empty(), format_args!("{name} has no vtable"))?;
        let is_new = ais[..index].iter().all(|earlier| earlier.name != *name);
        require(is_new, format_args!("two AIs are called {name}"))?;
    }
    Ok(ais.iter().map(|ai| ai.name).collect::<Vec<_>>().join(", "))
}

pub(super) fn check_descriptor(subject: &Subject) -> Finding {
    let tables = subject.tables;
    let reserved = [
        ("TumiAiDescriptor", Some(tables.descriptor.reserved)),
        ("TumiDeciderWithPruning", tables.pruning.map(|it| it.reserved)),
        ("TumiDeciderWithPruning2", tables.pruning2.map(|it| it.reserved)),
        ("TumiTetrominoDecider", tables.tetromino.map(|it| it.reserved)),
        ("TumiContextExtension", Some(tables.context.reserved)),
        ("TumiPositionExtension", Some(subject.info.tables().position.reserved)),
        ("TumiExplanationExtension", Some(tables.explanation.reserved)),
        ("TumiRulesExtension", tables.rules.map(|it| it.reserved)),
        ("TumiOptionsExtension", tables.options.map(|it| it.reserved)),
    ];
    for (table, value) in reserved {
        require(value.unwrap_or(0) == 0, format_args!("the reserved member of {table} is not 0"))?;
    }
    for key in &subject.info.honoured_rules {
        let is_known = ["*", Guideline::NAME].contains(key)
            || has_key::<puyo::Rules>(key)
            || has_key::<guideline::Rules>(key);
        require(is_known, format_args!("it honours {key:?}, which is no key of a rules spec"))?;
    }
    if let Some(get_extension) = tables.descriptor.get_extension {
        for name in [c"", c"tumi.context", c"tumi.context/1000", c"no.such.extension/1"] {
            (subject.progress)(&format!("in get_extension({name:?})"));
            // SAFETY: any name may be asked for, at any time.
            let is_unknown = unsafe { get_extension(name.as_ptr()) }.is_null();
            require(is_unknown, format_args!("get_extension gives a table for {name:?}"))?;
        }
    }
    if let Some(last_error) = tables.descriptor.last_error {
        (subject.progress)("in last_error(NULL)");
        let mut message = ptr::null();
        // SAFETY: the ABI allows a null `self`, and a null `message`.
        let statuses = [&raw mut message, ptr::null_mut()]
            .map(|message| unsafe { last_error(ptr::null_mut(), message) });
        require(
            statuses == [TUMI_ERROR_INVALID_ARGUMENT; 2] && !message.is_null(),
            "last_error(NULL) must give TUMI_ERROR_INVALID_ARGUMENT and static text",
        )?;
    }
    Ok(String::new())
}

fn has_key<R: RulesSpec>(name: &str) -> bool {
    R::KEYS.iter().any(|key| key.name == name)
}

pub(super) fn check_create<G: Called>(subject: &Subject) -> Finding {
    let last_pass = subject.open::<G>()?.session.last_pass().map_err(|fault| fault.message)?;
    if subject.tables.descriptor.create.is_some() {
        let given = subject.settings.to_string();
        let unknown = format!("{given}{}no-such-option=1", if given.is_empty() { "" } else { "," });
        let [given, unknown] = [given, unknown].map(|it| CString::new(it).unwrap_or_default());
        let create = |step, options, host| create_barely(subject, step, options, host);
        let accepts_anything = create("with an unknown option", Some(&unknown), &SERVICES)?;
        require(
            !accepts_anything || subject.info.options.is_some(),
            "create accepts an unknown option: refuse it, or declare the options",
        )?;
        create("with NULL options", None, &SERVICES)?;
        create("with no host services", Some(&given), ptr::null())?;
    }
    Ok(format!("passes 0 to {last_pass}"))
}

/// Calls `create` with a tiny error buffer and then with none, and says whether it succeeds.
fn create_barely(
    subject: &Subject,
    step: &str,
    options: Option<&CStr>,
    host: *const TumiHostServices,
) -> Result<bool, String> {
    const ERROR_SIZE: usize = 4;
    let TumiAiDescriptor { create: Some(create), destroy, .. } = subject.tables.descriptor else {
        return Ok(true);
    };
    let attempt = |error: *mut c_char, error_size, buffer| {
        (subject.progress)(&format!("in create {step} and {buffer} error buffer"));
        let options = options.map_or(ptr::null(), CStr::as_ptr);
        let info = TumiCreateInfo { error, error_size, options, host, ..Default::default() };
        let mut this = ptr::null_mut();
        // SAFETY: the ABI allows each of these arguments, and an instance is destroyed once.
        unsafe {
            let is_made = create(&info, &mut this) == TUMI_OK;
            destroy.filter(|_| is_made).inspect(|destroy| destroy(this));
            is_made
        }
    };
    let mut error = [FILLER; 4 * TUMI_ERROR_SIZE as usize];
    let is_made = attempt(error.as_mut_ptr().cast(), ERROR_SIZE as u32, "a 4-byte");
    require(
        is_untouched(&error[ERROR_SIZE..]),
        format_args!("create {step} writes past error_size"),
    )?;
    require(
        is_made || error[..ERROR_SIZE].contains(&0) && error[0] != 0,
        format_args!("create {step} fails without a NUL-terminated message"),
    )?;
    attempt(ptr::null_mut(), 0, "no");
    Ok(is_made)
}
