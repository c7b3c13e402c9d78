//! The quoting that specs and lists of options share, and their error.

use thiserror::Error;

/// The longest AI spec, in bytes.
const MAX_SPEC_BYTES: usize = 1 << 16;

/// A fault in an AI spec, its options or its weights file.
///
/// ```
/// use tumi_search::AiSpec;
///
/// assert!("beam,level".parse::<AiSpec>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct SpecError(pub(super) String);

pub(super) fn check_length_and_quotes(text: &str) -> Result<(), SpecError> {
    if text.len() > MAX_SPEC_BYTES {
        return Err(SpecError(format!(
            "an AI spec holds at most {MAX_SPEC_BYTES} bytes, not {}",
            text.len()
        )));
    }
    match text.rfind('"') {
        Some(at) if text.matches('"').count() % 2 == 1 => {
            let place = text[..at].chars().count() + 1;
            Err(SpecError(format!("the double quote at character {place} is never closed")))
        }
        _ => Ok(()),
    }
}

/// Splits at the first `separator` outside double quotes.
pub(super) fn split_unquoted(text: &str, separator: char) -> (&str, Option<&str>) {
    let mut quoted = false;
    let split = text.split_once(|character| {
        quoted ^= character == '"';
        character == separator && !quoted
    });
    split.map_or((text, None), |(head, tail)| (head, Some(tail)))
}

/// Trims `text` and takes its quotes off.
pub(super) fn unquote(text: &str) -> String {
    let (mut plain, mut quoted) = (String::new(), false);
    let mut characters = text.trim().chars().peekable();
    while let Some(character) = characters.next() {
        if character != '"' || quoted && characters.next_if_eq(&'"').is_some() {
            plain.push(character);
        } else {
            quoted = !quoted;
        }
    }
    plain
}

pub(super) fn quote(text: &str) -> String {
    if text.contains([',', '#', '"', '=']) || text.trim() != text {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.to_owned()
    }
}
