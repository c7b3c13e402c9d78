//! Printing a position file.

use std::fmt::{self, Display, Formatter};

use super::format::{ENEMY, Format, GAME, HEADER, NONE};

/// Writes the player's entries, then each enemy's.
pub(crate) struct Writer<'a, 'f> {
    out: &'a mut Formatter<'f>,
    prefix: &'static str,
}

impl Format {
    /// Starts a file with its version, its game and the player's `grid`.
    pub(crate) fn write<'a, 'f>(
        &self,
        out: &'a mut Formatter<'f>,
        grid: impl Display,
    ) -> Result<Writer<'a, 'f>, fmt::Error> {
        writeln!(out, "{HEADER}\n{GAME}: {}", self.game)?;
        let mut writer = Writer { out, prefix: "" };
        writer.grid(self.grid, grid)?;
        Ok(writer)
    }
}

impl Writer<'_, '_> {
    pub(crate) fn entry(&mut self, key: &str, value: impl Display) -> fmt::Result {
        writeln!(self.out, "{}{key}: {value}", self.prefix)
    }

    pub(crate) fn optional(&mut self, key: &str, value: Option<impl Display>) -> fmt::Result {
        value.map_or(Ok(()), |value| self.entry(key, value))
    }

    /// Leaves the entry out if it has its `usual` value.
    pub(crate) fn unusual<T: Display + PartialEq>(
        &mut self,
        key: &str,
        value: T,
        usual: T,
    ) -> fmt::Result {
        self.optional(key, Some(value).filter(|value| *value != usual))
    }

    pub(crate) fn list(
        &mut self,
        key: &str,
        items: Option<impl IntoIterator<Item: Display>>,
    ) -> fmt::Result {
        let Some(items) = items else { return Ok(()) };
        let words: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        if words.is_empty() { self.entry(key, NONE) } else { self.entry(key, words.join(",")) }
    }

    /// Starts an enemy, to which the entries from here on belong.
    pub(crate) fn enemy(&mut self, grid: impl Display) -> fmt::Result {
        self.prefix = "enemy-";
        self.grid(ENEMY, grid)
    }

    fn grid(&mut self, key: &str, grid: impl Display) -> fmt::Result {
        writeln!(self.out, "{key}:")?;
        format!("{grid:#}").lines().try_for_each(|row| writeln!(self.out, "  {row}"))
    }
}

pub(crate) fn yes_or_no(value: bool) -> &'static str {
    if value { "yes" } else { "no" }
}
