//! Cutting a spec or a rules file into its items.

use super::key::quoted;
use crate::Header;
use crate::text::TextError;

/// The first line of a rules file that Tumi writes.
pub(super) const HEADER: Header = Header { name: "tumi-rules", newest: 2 };
/// The key under which a rules file names its preset.
pub(super) const PRESET: &str = "preset";

/// One `key=value`. Both are slices of the text, so that a fault can be placed.
pub(super) struct Item<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

/// The version of the format, which decides what the presets' names mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Version {
    First = 1,
    Present = 2,
}

/// The preset that `text` names, if any, and its other items. A header replaces the `version`.
pub(super) fn split<'a>(
    text: &'a str,
    version: &mut Version,
) -> Result<(Option<&'a str>, Vec<Item<'a>>), TextError> {
    let (mut preset, mut items) = (None, Vec::new());
    let parts = text.lines().flat_map(|line| without_comment(line).split(','));
    for part in parts.map(unquoted).filter(|part| !part.is_empty()) {
        let fault = |cause: String| Err(TextError::at(text, part, cause));
        match part.split_once(['=', ':']).map(|(key, value)| (unquoted(key), unquoted(value))) {
            Some((key, name)) if key.eq_ignore_ascii_case(PRESET) => {
                if preset.replace(name).is_some() {
                    return fault("the preset is named twice".into());
                }
            }
            Some((key, value)) => items.push(Item { key, value }),
            None => match HEADER.read(part) {
                Some(Ok(1)) => *version = Version::First,
                Some(Ok(_)) => *version = Version::Present,
                Some(Err(cause)) => return fault(cause),
                None if preset.is_none() && items.is_empty() => preset = Some(part),
                None if part.parse::<u32>().is_ok() => {
                    return fault(format!("{part} is not key=value: join a list with +, not ,"));
                }
                None => return fault(format!("{} is not key=value", quoted(part))),
            },
        }
    }
    Ok((preset, items))
}

/// People quote words as in TOML or YAML.
fn unquoted(word: &str) -> &str {
    let word = word.trim();
    let within = |(open, close)| word.strip_prefix(open)?.strip_suffix(close);
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inner = pairs.into_iter().find_map(within);
    inner.filter(|inner: &&str| !inner.contains(['"', '\'', '“', '‘'])).map_or(word, str::trim)
}

fn without_comment(line: &str) -> &str {
    let start = [line.find('#'), line.find("//")].into_iter().flatten().min();
    &line[..start.unwrap_or(line.len())]
}
