//! Finding position files and snapshot files.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use tumi_api::Given;
use tumi_game::GameKind;
use tumi_rules::text::decode;
use tumi_search::MAX_POSITION_BYTES;

use super::compare::Stored;
use crate::files::{self, FileError};

const POSITION: &str = "position";
pub(super) const SNAPSHOT: &str = "snapshot";

/// A folder and the paths of the position files within it, for a folder or for one file.
pub(super) fn positions(path: &Path) -> Result<(PathBuf, Vec<PathBuf>), FileError> {
    let is_folder = fs::metadata(path).map_err(|error| FileError::new(path, error))?.is_dir();
    if !is_folder {
        if has_extension(path, SNAPSHOT) {
            return Err(FileError::new(path, "this is a snapshot: name its position"));
        }
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        return Ok((folder, path.file_name().map(PathBuf::from).into_iter().collect()));
    }
    let names = find(path, POSITION)?;
    let mut stems = BTreeSet::new();
    if let Some(twin) = names.iter().find(|name| !stems.insert(name.with_extension(""))) {
        return Err(FileError::new(&path.join(twin), "another position has the same name"));
    } else if names.is_empty() {
        return Err(FileError::new(path, format!("there is no .{POSITION} file in this folder")));
    }
    Ok((path.to_owned(), names))
}

/// The text of a position file.
pub(super) fn read_position(path: &Path) -> Result<String, FileError> {
    decode(&files::read(path, MAX_POSITION_BYTES as u64)?).map_err(|it| FileError::new(path, it))
}

/// The position files under `folder`, in order. With a `game`, those of other games are left out.
pub fn positions_in(folder: &Path, game: Option<GameKind>) -> Result<Vec<PathBuf>, FileError> {
    let (root, names) = positions(folder)?;
    // A file that cannot be read stays, so that its own test fails and says why.
    let is_of_other = |path: &Path, game: GameKind| {
        let guess = |text| Given::text(text).game(Some(game)).ok();
        read_position(path).ok().and_then(guess).is_some_and(|own| own != game)
    };
    let mut paths: Vec<_> = names.iter().map(|name| root.join(name)).collect();
    if let Some(game) = game {
        paths.retain(|path| !is_of_other(path, game));
        if paths.is_empty() {
            return Err(FileError::new(folder, format!("there is no position of {game} here")));
        }
    }
    Ok(paths)
}

/// The snapshots in `store` that belong to none of `positions`.
pub(super) fn orphans(store: &Path, positions: &[PathBuf]) -> Result<Vec<PathBuf>, FileError> {
    let stems: BTreeSet<_> = positions.iter().map(|name| name.with_extension("")).collect();
    let mut orphans = Vec::new();
    for name in if store.is_dir() { find(store, SNAPSHOT)? } else { Vec::new() } {
        if !stems.contains(&name.with_extension("")) && Stored::read(&store.join(&name))?.is_ours()
        {
            orphans.push(name);
        }
    }
    Ok(orphans)
}

/// The sorted paths, within `root`, of the files with this extension.
///
/// Hidden names are left out, such as the `._` twins that macOS makes, and so are linked folders.
fn find(root: &Path, extension: &str) -> Result<Vec<PathBuf>, FileError> {
    let (mut found, mut folders) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(folder) = folders.pop() {
        let failed = |error| FileError::new(&root.join(&folder), error);
        for entry in fs::read_dir(root.join(&folder)).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            let name = folder.join(entry.file_name());
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            } else if entry.file_type().map_err(failed)?.is_dir() {
                folders.push(name);
            } else if has_extension(&name, extension) {
                found.push(name);
            }
        }
    }
    found.sort();
    Ok(found)
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}
