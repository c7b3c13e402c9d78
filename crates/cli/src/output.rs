//! Standard output and standard error. Unlike `println!`, nothing here panics on a closed pipe.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use console::{Alignment, measure_text_width, pad_str};
use serde::Serialize;
use tumi_arena::files;
use tumi_rules::text::{inert, is_inert};

/// The input was good, but what was run or checked failed. The exit code is 1.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CheckFailed(pub String);

/// The choice between text and JSON.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Format {
    /// Print one JSON object instead of text
    #[arg(long)]
    pub json: bool,
}

impl Format {
    /// Prints a result in the form that was asked for.
    pub fn print(self, json: &impl Serialize, text: impl FnOnce() -> Vec<String>) -> Result<()> {
        print(&if self.json { vec![inert_json(&serde_json::to_string(json)?)] } else { text() })
    }
}

/// The same JSON, with an escape for each character that could steer a terminal.
fn inert_json(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for character in json.chars() {
        if is_inert(character) {
            safe.push(character);
        } else {
            let escape = |unit: &u16| format!("\\u{unit:04x}");
            safe.extend(character.encode_utf16(&mut [0; 2]).iter().map(escape));
        }
    }
    safe
}

/// Prints lines of a result.
pub fn print(lines: &[String]) -> Result<()> {
    let mut out = io::stdout().lock();
    let written = lines.iter().try_for_each(|line| writeln!(out, "{line}"));
    written.and_then(|()| out.flush()).context("cannot write the result")
}

/// Whether the reader has all that it wants, as with `tumi list | head`.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}

/// Makes the folders of files that are written at the end of a run, so that a bad name shows at
/// its start. No output may replace another, or one of the `inputs`.
pub fn prepare_files<'a, 'b>(
    outputs: impl Iterator<Item = &'a PathBuf>,
    inputs: impl Iterator<Item = &'b PathBuf>,
) -> Result<()> {
    let full = |path: &Path| {
        let resolved = path.canonicalize().or_else(|_| std::path::absolute(path));
        resolved.unwrap_or_else(|_| path.to_owned())
    };
    let mut taken: Vec<_> = inputs.map(|path| full(path)).collect();
    for path in outputs {
        ensure!(!path.is_dir(), "{}: this is a folder; name a file", path.display());
        ensure!(!taken.contains(&full(path)), "{}: this file is named twice", path.display());
        path.parent().map_or(Ok(()), files::make_folder)?;
        taken.push(full(path));
    }
    Ok(())
}

/// Prints one line on standard error. It may hold foreign text.
pub fn note(text: &str) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "{}", inert(text));
}

/// Prints a warning on standard error, unless it has been printed before.
pub fn warn_once(text: &str) {
    static GIVEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if GIVEN.lock().is_ok_and(|mut given| given.insert(text.to_owned())) {
        note(&format!("warning: {text}"));
    }
}

/// Lines with the cells of `rows` aligned in columns. The cells may hold foreign text.
pub fn table<Row: AsRef<[String]>>(rows: &[Row]) -> Vec<String> {
    let safe = |row: &Row| row.as_ref().iter().map(|cell| inert(cell)).collect();
    let rows: Vec<Vec<String>> = rows.iter().map(safe).collect();
    let width = |column: usize| {
        let inner = rows.iter().filter(|row| column + 1 < row.len());
        inner.map(|row| measure_text_width(&row[column])).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths);
        let cells = cells.map(|(cell, &width)| pad_str(cell, width, Alignment::Left, None));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// `word` as a POSIX shell would need it, or on Windows as `cmd` would.
pub fn shell_word(word: &str) -> String {
    let is_plain =
        |it: char| it.is_alphanumeric() || "-_=,.:/+@%".contains(it) || cfg!(windows) && it == '\\';
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if cfg!(windows) {
        // Backslashes count double before a quote.
        let doubled = |part: &str| format!("{part}{}", &part[part.trim_end_matches('\\').len()..]);
        format!("\"{}\"", word.split('"').map(doubled).collect::<Vec<_>>().join("\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// A row of a [`table`], from anything that prints.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;
