//! The program that an AI spec names after a prefix, and its arguments.

use std::path::{Path, PathBuf};
use std::{env, fs};

use tumi_search::{AiSource, AiSpec};

/// A command line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<String>,
}

impl Launch {
    /// What follows `prefix`. The spec's parser takes `tbp:./bot` for a library and `tbp:bot` for a
    /// built-in.
    pub fn named_by<'a>(spec: &'a AiSpec, prefix: &str) -> Option<&'a str> {
        match &spec.source {
            AiSource::Builtin(name) => name.strip_prefix(prefix),
            AiSource::Library { path, .. } => path.to_str()?.strip_prefix(prefix),
        }
    }

    /// The program of `spec`, which has `prefix`. Nothing is run.
    pub fn new(spec: &AiSpec, prefix: &str, arguments: &str) -> Result<Self, String> {
        let name = Self::named_by(spec, prefix).unwrap_or_default();
        if matches!(spec.source, AiSource::Library { name: Some(_), .. }) {
            return Err("a program has no #NAME; put a path with # in double quotes".into());
        } else if name.is_empty() {
            return Err(format!("name the bot's program, as in {prefix}./bot"));
        }
        Ok(Self { program: find(Path::new(name))?, arguments: words(arguments) })
    }

    /// The files that its arguments name: directly, on a search path, or as a Java class on one.
    pub fn named_files(&self) -> Vec<PathBuf> {
        let places: Vec<_> = self.arguments.iter().flat_map(env::split_paths).collect();
        let classes = self.arguments.iter().flat_map(|word| {
            places.iter().map(move |folder| folder.join(word.replace('.', "/") + ".class"))
        });
        places.iter().cloned().chain(classes).filter(|path| path.is_file()).collect()
    }
}

/// Splits at spaces, except in a word that stands in single quotes.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let quoted = rest.strip_prefix('\'').and_then(|it| it.split_once('\''));
        let (word, tail) = quoted.or(rest.split_once(char::is_whitespace)).unwrap_or((rest, ""));
        words.push(word.to_owned());
        rest = tail.trim_start();
    }
    words
}

/// Finds a program as a shell does.
fn find(name: &Path) -> Result<PathBuf, String> {
    let names = [name.to_owned(), name.with_added_extension(env::consts::EXE_EXTENSION)];
    if name.components().count() > 1 {
        return names.into_iter().find(|path| path.is_file()).ok_or_else(|| {
            match fs::metadata(name) {
                Ok(_) => "this is not a file".into(),
                Err(error) => format!("cannot read the file: {error}"),
            }
        });
    }
    let folders = env::var_os("PATH").unwrap_or_default();
    let mut paths =
        env::split_paths(&folders).flat_map(|it| names.clone().map(|name| it.join(name)));
    let missing = "no such program is on the PATH; put ./ before one in this folder";
    paths.find(|path| path.is_file()).ok_or(missing.into())
}

#[test]
fn single_quotes_keep_an_argument_whole() {
    assert_eq!(words(r" -cp  'C:\My AIs' it's '' x"), ["-cp", r"C:\My AIs", "it's", "", "x"]);
}

#[test]
fn a_path_needs_no_exe() {
    let program = env::current_exe().unwrap();
    let text = program.to_str().unwrap();
    let bare = text.strip_suffix(env::consts::EXE_SUFFIX).unwrap();
    assert_eq!(find(Path::new(bare)), Ok(program.clone()));
}
