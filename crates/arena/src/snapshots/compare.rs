//! A stored snapshot against a new one.

use std::path::Path;

use similar::TextDiff;
use tumi_rules::text::{decode, inert};
use tumi_search::snapshot_choice;

use super::finding::{Finding, Status};
use super::scores::{Differences, Tolerance};
use crate::files::{self, FileError};

const MAX_BYTES: u64 = 1 << 24;
const FORMAT: &str = "tumi-snapshot ";
const CONTEXT_LINES: usize = 1;

/// The text of a snapshot file, whatever an editor or git did to its encoding and white space.
pub(super) struct Stored(Option<String>);

impl Stored {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        if !path.try_exists().map_err(|error| FileError::new(path, error))? {
            return Ok(Self(None));
        }
        let bytes = files::read(path, MAX_BYTES)?;
        let text = decode(&bytes).unwrap_or_else(|damage| damage.to_string());
        Ok(Self(Some(tidied(&text))))
    }

    /// Whether Tumi wrote it. Other programs use the same extension.
    pub fn is_ours(&self) -> bool {
        self.0.as_ref().is_some_and(|text| text.starts_with(FORMAT))
    }
}

/// Compares the snapshot `text` with the file at `path`, which need not exist.
pub fn compare_with_file(path: &Path, text: String) -> Result<Finding, FileError> {
    let blank = Finding::new(Path::new(""), path, Status::New);
    Ok(compare(&Stored::read(path)?, text, None, blank))
}

fn tidied(text: &str) -> String {
    text.trim().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Fills in `blank` for the snapshot `text`.
pub(super) fn compare(
    stored: &Stored,
    text: String,
    tolerance: Option<Tolerance>,
    blank: Finding,
) -> Finding {
    let new = tidied(&text);
    let choice = snapshot_choice(&new).map(str::to_owned);
    let finding = Finding { choice, text: Some(text), status: Status::New, ..blank };
    let Some(old) = &stored.0 else { return finding };
    let old_choice = snapshot_choice(old).map(inert);
    let has_conflict = old.lines().any(|line| line.starts_with("<<<<<<<"));
    let mut differences = Differences::default();
    let status = if *old == new {
        Status::Unchanged
    } else if old.lines().next() != new.lines().next() || old_choice.is_none() || has_conflict {
        Status::Damaged
    } else if !position(old).eq(position(&new)) {
        Status::PositionChanged
    } else if old_choice != finding.choice {
        differences = Differences::of(old, &new, None, tolerance);
        Status::ChoiceChanged
    } else {
        let found = Differences::of(old, &new, old_choice.as_deref(), tolerance);
        if tolerance.is_some() && found.is_empty() {
            Status::WithinTolerance
        } else {
            differences = found;
            Status::ScoresChanged
        }
    };
    let diff =
        TextDiff::from_lines(old, &new).unified_diff().context_radius(CONTEXT_LINES).to_string();
    Finding { status, old_choice, differences, diff: diff.lines().map(inert).collect(), ..finding }
}

fn position(snapshot: &str) -> impl Iterator<Item = &str> {
    snapshot.lines().take_while(|&line| line != "candidates:")
}
