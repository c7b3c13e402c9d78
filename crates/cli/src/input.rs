//! Files and fields named on the command line.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tumi_arena::files;
use tumi_rules::text::decode;
use tumi_search::MAX_POSITION_BYTES;

/// Whether `path` stands for a standard stream.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// The contents of a file, or of standard input for `-`.
pub fn read(path: &Path, max_bytes: usize) -> Result<Vec<u8>> {
    if !is_dash(path) {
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
    /// Its text, with U+FFFD for any that are in an older encoding.
    pub text: String,
}

impl Source {
    fn new(name: String, bytes: Vec<u8>) -> Result<Self> {
        let text = decode(&bytes).context(name.clone())?;
        Ok(Self { name, text })
    }

    /// The file at `path`.
    pub fn file(path: &Path) -> Result<Self> {
        let name = if is_dash(path) { "standard input".into() } else { path.display().to_string() };
        let source = Self::new(name, read(path, MAX_POSITION_BYTES)?)?;
        ensure!(!source.text.trim().is_empty(), "{}: the file is empty", source.name);
        Ok(source)
    }

    /// The `value` of `flag`: the file of that name if there is one, and otherwise the text itself.
    pub fn argument(flag: &str, value: &str) -> Result<Self> {
        let path = Path::new(value);
        if is_dash(path) || path.exists() && !path.is_dir() {
            return Self::file(path);
        }
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let is_like_a_file = !value.contains([':', '?', '\n'])
            && extension.len() >= 3
            && extension.chars().all(|letter| letter.is_ascii_lowercase());
        let name =
            if is_like_a_file { format!("{flag} (no file has that name)") } else { flag.into() };
        Self::new(name, value.into())
    }
}
