//! Private copies of the files that a run's AI specs name.
//!
//! Each game opens its AIs anew. Without these, an edit of a weights file, a network or a library
//! would change the later games of a run, and nothing would show it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use tempfile::TempPath;
use tumi_search::{AiSource, AiSpec, OptionKind};

use crate::outside::ProgramSpec;
use crate::tbp::BotSpec;

const WEIGHTS: &str = "weights";

/// The copy of each file, made when a spec first names it. They are removed with this.
#[derive(Debug, Default)]
pub(super) struct Pinned(BTreeMap<PathBuf, TempPath>);

impl Pinned {
    /// The spec `ai` with copies in place of its files. Its faults are left for the worker to tell.
    pub fn spec(&mut self, ai: &str) -> String {
        let Ok(mut spec) = ai.parse::<AiSpec>() else { return ai.to_owned() };
        self.pin_option(&mut spec, WEIGHTS);
        // The weights may name a network.
        spec.settings = spec.settings.clone().with_weights_read().unwrap_or(spec.settings);
        let is_program = BotSpec::is_meant_by(&spec) || ProgramSpec::is_meant_by(&spec);
        match &mut spec.source {
            _ if is_program => {}
            // Beside the original it finds its own libraries. Nobody rebuilds in a read-only folder.
            AiSource::Library { path, .. } => *path = self.copy(path, &[folder_of(path)]),
            AiSource::Builtin(name) => {
                let info = tumi_plugin::builtins().into_iter().find(|info| info.name == name);
                let options = info.and_then(|info| info.options).unwrap_or_default();
                for option in options.iter().filter(|it| matches!(it.kind, OptionKind::Text(_))) {
                    self.pin_option(&mut spec, option.name);
                }
            }
        }
        spec.to_string()
    }

    /// `message` with the names that the user knows.
    pub fn unpin(&self, message: &str) -> String {
        self.0.iter().fold(message.to_owned(), |message, (original, copy)| {
            message.replace(&*copy.to_string_lossy(), &original.to_string_lossy())
        })
    }

    fn pin_option(&mut self, spec: &mut AiSpec, key: &str) {
        if let Some(path) = spec.settings.get(key).map(Path::new) {
            let copy = self.copy(path, &[&env::temp_dir(), folder_of(path)]);
            spec.settings.set(key, copy.display());
        }
    }

    /// The copy of `path` in the first of `folders` that takes one; or else `path` itself.
    fn copy(&mut self, path: &Path, folders: &[&Path]) -> PathBuf {
        if !self.0.contains_key(path) && path.is_file() {
            let suffix = format!("-{}", path.file_name().unwrap_or_default().display());
            let copy = folders.iter().find_map(|folder| {
                let file = tempfile::Builder::new()
                    .prefix(".tumi-run-")
                    .suffix(&suffix)
                    .tempfile_in(folder);
                let copy = file.ok()?.into_temp_path();
                fs::write(&copy, fs::read(path).ok()?).ok().map(|()| copy)
            });
            self.0.extend(copy.map(|copy| (path.to_owned(), copy)));
        }
        self.0.get(path).map_or(path, |copy| copy).to_owned()
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}
