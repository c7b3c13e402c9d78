//! `key=value` lists.

use std::fmt;
use std::str::FromStr;

use super::syntax::{SpecError, check_length_and_quotes, quote, split_unquoted, unquote};

/// The most options in one list.
const MAX_SETTINGS: usize = 1024;

/// Options as the user wrote them, in order, each key once: `width=64,depth=12`.
///
/// ```
/// use tumi_search::Settings;
///
/// let mut settings: Settings = "level=3".parse()?;
/// settings.set("threads", 2);
/// assert_eq!(settings.to_string(), "level=3,threads=2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Settings(pub(super) Vec<Setting>);

#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub(super) key: String,
    pub(super) value: String,
    /// The file and line, if it came from a weights file.
    pub(super) origin: Option<String>,
}

impl Settings {
    /// The value of `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        Some(&self.find(key)?.value)
    }

    /// Sets `key`, in place of any earlier value.
    pub fn set(&mut self, key: &str, value: impl ToString) {
        let setting = Setting { key: key.to_owned(), value: value.to_string(), origin: None };
        match self.0.iter_mut().find(|old| old.key == key) {
            Some(old) => *old = setting,
            None => self.0.push(setting),
        }
    }

    /// Every key with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|setting| (&*setting.key, &*setting.value))
    }

    /// Whether no option is set.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn origin(&self, key: &str) -> Option<&str> {
        self.find(key)?.origin.as_deref()
    }

    fn find(&self, key: &str) -> Option<&Setting> {
        self.0.iter().find(|setting| setting.key == key)
    }

    /// Adds one `key=value`, or says what is wrong with it.
    pub(super) fn add(&mut self, item: &str, origin: Option<String>) -> Result<(), String> {
        let (key, value) = split_unquoted(item, '=');
        let key = unquote(key);
        match value {
            Some(_) if self.get(&key).is_some() => Err(format!("option {key:?} is given twice")),
            Some(_) if self.0.len() == MAX_SETTINGS => {
                Err(format!("more than {MAX_SETTINGS} options"))
            }
            Some(value) if !key.is_empty() => {
                self.0.push(Setting { key, value: unquote(value), origin });
                Ok(())
            }
            _ => Err(format!(
                "{:?} is not key=value",
                item.trim().chars().take(40).collect::<String>()
            )),
        }
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Settings {}

impl FromStr for Settings {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        check_length_and_quotes(text)?;
        let mut settings = Self::default();
        let mut rest = Some(text);
        while let Some(text) = rest.filter(|text| !text.trim().is_empty()) {
            let (item, tail) = split_unquoted(text, ',');
            settings.add(item, None).map_err(SpecError)?;
            rest = tail;
        }
        Ok(settings)
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items = self.iter().map(|(key, value)| format!("{}={}", quote(key), quote(value)));
        f.write_str(&items.collect::<Vec<_>>().join(","))
    }
}
