//! What checking one snapshot has found.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::scores::Differences;
use crate::files::{self, FileError};

/// How a position's snapshot compares with the stored one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The AI makes another move.
    ChoiceChanged,
    /// It makes the same move, but scores, pruning, terms or the plan differ.
    ScoresChanged,
    /// The position file is not what it was, so the decisions cannot be compared.
    PositionChanged,
    /// The stored file is no longer a snapshot, as after a merge conflict.
    Damaged,
    /// The AI reported an error, crashed or hung.
    Failed,
    /// No snapshot is stored.
    New,
    /// A snapshot is stored, but its position is gone.
    Orphaned,
    /// None of the AIs plays the position's game.
    Skipped,
    /// Scores or terms have moved, but none by more than the tolerance.
    WithinTolerance,
    /// Nothing has changed.
    Unchanged,
}

/// The result for one position, or for one orphaned snapshot.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    /// The position's path within the folder, without its extension.
    pub name: String,
    /// What was found.
    pub status: Status,
    /// The move in the stored snapshot.
    pub old_choice: Option<String>,
    /// The move that the AI makes now.
    pub choice: Option<String>,
    /// The lines of a unified diff from the stored snapshot to the new one.
    pub diff: Vec<String>,
    /// The AI's error.
    pub error: Option<String>,
    #[serde(skip)]
    pub(super) path: PathBuf,
    #[serde(skip)]
    pub(super) text: Option<String>,
    #[serde(skip)]
    pub(super) differences: Differences,
}

impl Finding {
    pub(super) fn new(store: &Path, snapshot: &Path, status: Status) -> Self {
        let name = snapshot.with_extension("").display().to_string();
        Self {
            name: name.replace(std::path::MAIN_SEPARATOR, "/"),
            status,
            old_choice: None,
            choice: None,
            diff: Vec::new(),
            error: None,
            path: store.join(snapshot),
            text: None,
            differences: Differences::default(),
        }
    }

    /// What a test should fail with: the change in a line, and then the diff. None if unchanged.
    pub fn complaint(&self) -> Option<String> {
        let choice = |choice: &Option<String>| choice.clone().unwrap_or_default();
        let change = match self.status {
            Status::Unchanged => return None,
            Status::New => "there is no snapshot yet".into(),
            Status::ChoiceChanged => {
                format!("CHOICE CHANGED  {} -> {}", choice(&self.old_choice), choice(&self.choice))
            }
            Status::PositionChanged => "the position changed".into(),
            Status::Damaged => "the file is no longer a snapshot".into(),
            _ => "the snapshot changed, but not the choice".into(),
        };
        let heading = format!("{}: {change}", self.path.display());
        Some(self.diff.iter().fold(heading, |text, line| text + "\n" + line))
    }

    /// Makes the store agree: writes the new snapshot, or deletes the orphan.
    ///
    /// An unchanged snapshot is not touched, so it keeps the line ends that it was saved with.
    pub fn accept(&self) -> Result<(), FileError> {
        match (self.status, &self.text) {
            (Status::Orphaned, _) => {
                fs::remove_file(&self.path).map_err(|error| FileError::new(&self.path, error))
            }
            (Status::Unchanged, _) | (_, None) => Ok(()),
            (_, Some(text)) => {
                self.path.parent().map_or(Ok(()), files::make_folder)?;
                files::write(&self.path, text.as_bytes())
            }
        }
    }
}
