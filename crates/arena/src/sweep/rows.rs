//! The rows of a sweep, from lists and grids of option values.

use std::collections::BTreeSet;
use std::path::Path;
use std::str::FromStr;

use tumi_game::{Entrant, SetupError};
use tumi_rules::text::{TextError, parse_file, to_ascii_width};
use tumi_search::{AiSpec, Settings};

use crate::files::{self, FileError};
use crate::run::Row;

const MAX_ROWS: usize = 10_000;
const MAX_LIST_BYTES: u64 = 1 << 22;
/// The most decimals in a range, which is counted in whole units of the last.
const MAX_DECIMALS: usize = 9;

/// One entry of a list: `key=value,key=value`, then perhaps `as LABEL`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    settings: Settings,
    label: Option<String>,
}

/// One side of a grid: `key=1,2,5`. A value may be a range, `0..10` or `0..1:0.25`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axis {
    key: String,
    values: Vec<String>,
}

/// A row for every combination of one of `ais`, one entry of `list`, and a value on each of `axes`.
///
/// The last axis changes fastest. A row's options replace those of the same name in the AI's spec.
pub fn rows(ais: &[AiSpec], list: &[Variant], axes: &[Axis]) -> Result<Vec<Row>, SetupError> {
    let sizes = axes.iter().map(|axis| axis.values.len()).chain([ais.len(), list.len().max(1)]);
    if sizes.fold(1, usize::saturating_mul) > MAX_ROWS {
        return Err(SetupError::new(format!("a sweep has at most {MAX_ROWS} rows")));
    }
    let mut variants = if list.is_empty() { vec![Variant::default()] } else { list.to_vec() };
    for Axis { key, values } in axes {
        if variants.iter().any(|variant| variant.settings.get(key).is_some()) {
            return Err(SetupError::new(format!("option {key:?} is varied twice")));
        }
        let crossed = variants.iter().flat_map(|it| values.iter().map(|value| it.with(key, value)));
        variants = crossed.collect();
    }
    let rows = ais.iter().flat_map(|ai| variants.iter().map(|it| it.row(ai, ais.len() > 1)));
    let rows: Vec<_> = rows.collect();
    let mut labels = BTreeSet::new();
    match rows.iter().find(|row| !labels.insert(&row.label)) {
        Some(row) => Err(SetupError::new(format!("two rows are called {:?}", row.label))),
        None => Ok(rows),
    }
}

impl Variant {
    /// Reads a file with one entry a line. `#` starts a comment.
    pub fn read_list(path: &Path) -> Result<Vec<Self>, FileError> {
        let bytes = files::read(path, MAX_LIST_BYTES)?;
        Self::decode_list(&bytes).map_err(|error| FileError::new(path, error))
    }

    /// Reads the contents of such a file.
    pub fn decode_list(bytes: &[u8]) -> Result<Vec<Self>, TextError> {
        parse_file(bytes, |text| {
            let mut list = Vec::new();
            for line in text.lines() {
                let entry: String = outside_quotes(line)
                    .map(|(it, is_outside)| {
                        (if is_outside { to_ascii_width(it) } else { it }, is_outside)
                    })
                    .take_while(|&it| it != ('#', true))
                    .map(|(it, _)| it)
                    .collect();
                let located = |cause: &dyn ToString| {
                    TextError::at(text, line.trim_start(), cause.to_string())
                };
                if entry.contains(char::REPLACEMENT_CHARACTER) {
                    return Err(located(&"a character was lost; save the file as UTF-8"));
                } else if !entry.trim().is_empty() {
                    list.push(entry.parse().map_err(|error: SetupError| located(&error))?);
                }
            }
            if list.is_empty() {
                Err(TextError::new(1, 1, "the list has no rows"))
            } else {
                Ok(list)
            }
        })
    }

    fn with(&self, key: &str, value: &str) -> Self {
        let mut crossed = self.clone();
        crossed.settings.set(key, value);
        crossed.label = crossed.label.map(|label| format!("{label}:{}", label_part(key, value)));
        crossed
    }

    fn row(&self, ai: &AiSpec, names_ai: bool) -> Row {
        let parts: Vec<_> = self.settings.iter().map(|(key, it)| label_part(key, it)).collect();
        let label = match self.label.clone().unwrap_or_else(|| parts.join(":")) {
            label if label.is_empty() => ai.to_string(),
            label if names_ai => format!("{ai} {label}"),
            label => label,
        };
        let mut spec = ai.clone();
        self.settings.iter().for_each(|(key, value)| spec.settings.set(key, value));
        Row { label, player: Entrant::new(spec) }
    }
}

/// `h11` for `h=11`, as in the tutorial's labels, wherever that can be read in only one way.
fn label_part(key: &str, value: &str) -> String {
    let is_number = !value.is_empty() && value.chars().all(|it| it.is_ascii_digit() || it == '.');
    match key {
        "preset" => value.to_owned(),
        _ if is_number && !key.ends_with(|it: char| it.is_ascii_digit()) => format!("{key}{value}"),
        _ => format!("{key}={value}"),
    }
}

/// Each character, and whether it is outside double quotes.
fn outside_quotes(text: &str) -> impl Iterator<Item = (char, bool)> {
    text.chars().scan(true, |is_outside, character| {
        *is_outside ^= character == '"';
        Some((character, *is_outside))
    })
}

/// The byte offsets of the characters outside double quotes.
fn unquoted_offsets(text: &str) -> impl Iterator<Item = usize> {
    let marked = text.char_indices().zip(outside_quotes(text));
    marked.filter_map(|((at, _), (_, is_outside))| is_outside.then_some(at))
}

impl FromStr for Variant {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let is_as = |&at: &usize| {
            let starts_word = text[..at].chars().next_back().is_none_or(char::is_whitespace);
            let rest = text[at..].strip_prefix("as");
            starts_word && rest.is_some_and(|it| it.starts_with(char::is_whitespace))
        };
        let (options, label) = match unquoted_offsets(text).find(is_as) {
            Some(at) => (&text[..at], Some(text[at + "as".len()..].trim().trim_matches('"'))),
            None => (text, None),
        };
        let label = label.filter(|label| !label.is_empty()).map(str::to_owned);
        Ok(Self { settings: options.parse().map_err(SetupError::new)?, label })
    }
}

impl FromStr for Axis {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let misspelt =
            || SetupError::new("give an option and its values, as in h=1,2,5 or h=0..10:2");
        let (key, list) = text.split_once('=').ok_or_else(misspelt)?;
        let (mut values, mut start) = (Vec::new(), 0);
        let commas = unquoted_offsets(list).filter(|&at| list[at..].starts_with(','));
        for end in commas.chain([list.len()]) {
            let item = list[start..end].trim();
            start = end + 1;
            let setting: Settings = format!("value={item}").parse().map_err(SetupError::new)?;
            match range(item) {
                _ if item.is_empty() || key.trim().is_empty() => return Err(misspelt()),
                Some(range) => values.extend(range?),
                None => values.extend(setting.get("value").map(str::to_owned)),
            }
        }
        Ok(Self { key: key.trim().to_owned(), values })
    }
}

/// The values of `FIRST..LAST[:STEP]`; none if `text` does not start as a range does.
fn range(text: &str) -> Option<Result<Vec<String>, SetupError>> {
    let (first, rest) = text.split_once("..").filter(|(first, _)| first.parse::<f64>().is_ok())?;
    let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let decimals = |number: &str| number.split_once('.').map_or(0, |(_, digits)| digits.len());
    let decimals = [first, last, step].map(decimals).into_iter().max()?.min(MAX_DECIMALS);
    let unit = 10_f64.powi(decimals as i32);
    let in_units = |number: &str| {
        let units = number.parse::<f64>().ok()? * unit;
        (units.abs() < 1e15 && (units - units.round()).abs() < 1e-3).then(|| units.round() as i64)
    };
    Some(match [first, last, step].map(in_units) {
        [Some(first), Some(last), Some(step @ 1..)] if first <= last => {
            // One too many is enough for the sweep to be refused.
            let units = (first..=last).step_by(step as usize).take(MAX_ROWS + 1);
            Ok(units.map(|units| (units as f64 / unit).to_string()).collect())
        }
        _ => Err(SetupError::new(format!(
            "{text:?} is not a rising range such as 0..10 or 0..1:0.25"
        ))),
    })
}
