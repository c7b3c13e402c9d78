//! Files and fields named on the command line.

use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use tumi_arena::files;
use tumi_rules::text::{TextError, parse_file};
use tumi_search::{Game, MAX_POSITION_BYTES, read_position};

/// The contents of a file, or of standard input for `-`.
pub fn read(path: &Path, max_bytes: usize) -> Result<Vec<u8>> {
    if path != Path::new("-") {
        return Ok(files::read(path, max_bytes as u64)?);
    }
    let mut bytes = Vec::new();
    io::stdin().take(max_bytes as u64 + 1).read_to_end(&mut bytes).context("standard input")?;
    ensure!(bytes.len() <= max_bytes, "standard input: too large: the limit is {max_bytes} bytes");
    Ok(bytes)
}

/// A text that holds a position, or only a field.
pub struct Source {
    /// Where it came from, for messages.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// What a [`Source`] holds.
pub enum Content<G: Game, Grid> {
    Position(G::Position),
    Grid(Grid),
}

impl Source {
    /// The file at `path`.
    pub fn file(path: &Path) -> Result<Self> {
        let is_piped = path == Path::new("-");
        let name = if is_piped { "standard input".into() } else { path.display().to_string() };
        Ok(Self { name, bytes: read(path, MAX_POSITION_BYTES)? })
    }

    /// The `value` of `flag`: the file of that name if there is one, and otherwise the text itself.
    pub fn argument(flag: &str, value: &str) -> Result<Self> {
        let path = Path::new(value);
        if value == "-" || path.exists() && !path.is_dir() {
            return Self::file(path);
        }
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let is_like_a_file = !value.contains([':', '?', '\n'])
            && extension.len() >= 3
            && extension.chars().all(|letter| letter.is_ascii_lowercase());
        let name =
            if is_like_a_file { format!("{flag} (no file has that name)") } else { flag.into() };
        Ok(Self { name, bytes: value.into() })
    }

    /// Reads a position file, or else a field or board in any form.
    pub fn parse<G: Game, Grid: FromStr<Err = TextError>>(&self) -> Result<Content<G, Grid>> {
        let content = read_position::<G>(&self.bytes).map(Content::Position).or_else(|error| {
            let grid = parse_file(&self.bytes, str::parse).map(Content::Grid);
            grid.map_err(|grid_error| if self.has_keys() { error } else { grid_error })
        });
        content.with_context(|| self.name.clone())
    }

    /// Whether it is meant as a position file: some line has a word, and not a link, before a colon.
    fn has_keys(&self) -> bool {
        let has_key = |line: &str| {
            line.split_once([':', '：']).is_some_and(|(key, value)| {
                let is_word = key.trim().chars().all(|it| it.is_alphabetic() || "-_ ".contains(it));
                is_word && !value.starts_with("//")
            })
        };
        let is_file = |text: &str| text.contains("tumi-position") || text.lines().any(has_key);
        parse_file(&self.bytes, |text| Ok(is_file(text))).unwrap_or(false)
    }
}
