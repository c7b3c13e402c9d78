//! Weights files: options kept in a file, one `key = value` a line.

use std::fs::File;
use std::io::Read;

use tumi_rules::Header;
use tumi_rules::text::{TextError, parse_file, to_ascii_width};

use super::settings::Settings;
use super::syntax::{SpecError, check_length_and_quotes, quote, split_unquoted};

const KEY: &str = "weights";
const HEADER: Header = Header { name: "tumi-weights", newest: 1 };
const MAX_FILE_BYTES: usize = 1 << 20;

impl Settings {
    /// Replaces `weights=FILE` with the options in that file. Options given beside it win.
    pub fn with_weights_read(mut self) -> Result<Self, SpecError> {
        let Some(at) = self.0.iter().position(|setting| setting.key == KEY) else {
            return Ok(self);
        };
        let path = self.0.remove(at).value;
        let mut from_file = Self::from_weights(&read_file(&path, MAX_FILE_BYTES)?, &path)?.0;
        from_file.retain(|setting| self.get(&setting.key).is_none());
        self.0.splice(at..at, from_file);
        Ok(self)
    }

    /// Reads the bytes of a weights file. Errors begin with `name`.
    pub fn from_weights(bytes: &[u8], name: &str) -> Result<Self, SpecError> {
        let read = |text: &str| {
            let mut settings = Self::default();
            for (index, line) in text.lines().enumerate() {
                let column = line.chars().take_while(|it| it.is_whitespace()).count() + 1;
                let origin = format!("{name}: line {}, column {column}", index + 1);
                let added = settings.add_line(line, &origin);
                added.map_err(|cause| TextError::new(index + 1, column, cause))?;
            }
            Ok(settings)
        };
        let settings =
            parse_file(bytes, read).map_err(|error| SpecError(format!("{name}: {error}")))?;
        if settings.is_empty() {
            return Err(SpecError(format!("{name}: the file sets no option")));
        }
        Ok(settings)
    }

    fn add_line(&mut self, line: &str, origin: &str) -> Result<(), String> {
        // Quoted text is a path or a name, and stays as it was typed.
        let mut quoted = false;
        let narrow = |character| {
            quoted ^= character == '"';
            if quoted { character } else { to_ascii_width(character) }
        };
        let line: String = line.chars().map(narrow).collect();
        let item = split_unquoted(&line, '#').0.trim();
        if item.contains(char::REPLACEMENT_CHARACTER) {
            return Err("a character was lost; save the file as UTF-8".into());
        }
        check_length_and_quotes(item).map_err(|error| error.0)?;
        match HEADER.read(item) {
            Some(version) => version.map(drop),
            None if item.is_empty() => Ok(()),
            None => {
                self.add(item, Some(origin.to_owned()))?;
                self.get(KEY).map_or(Ok(()), |_| Err("a weights file cannot name another".into()))
            }
        }
    }

    /// The text of a weights file that holds these options, with `comment` at its top.
    pub fn to_weights(&self, comment: &str) -> String {
        let mut lines = vec![HEADER.to_string()];
        lines.extend(
            comment.split(['\n', '\r']).filter(|it| !it.is_empty()).map(|it| format!("# {it}")),
        );
        let keep = |text: &str| match quote(text) {
            plain if plain == text && !text.is_ascii() => format!("\"{text}\""),
            quoted => quoted,
        };
        lines.extend(self.iter().map(|(key, value)| format!("{} = {}", keep(key), keep(value))));
        lines.join("\n") + "\n"
    }
}

/// Reads a file that an option names, unless it is longer than `limit`.
pub(crate) fn read_file(path: &str, limit: usize) -> Result<Vec<u8>, SpecError> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    match read {
        Err(error) => Err(SpecError(format!("cannot read {path}: {error}"))),
        Ok(length) if length > limit => {
            Err(SpecError(format!("{path}: the file is longer than {limit} bytes")))
        }
        Ok(_) => Ok(bytes),
    }
}
