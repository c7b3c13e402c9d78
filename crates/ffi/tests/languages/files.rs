//! Holding a committed file to what is generated.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub const COMMAND: &str = "TUMI_WRITE_HEADER=1 cargo test -p tumi-ffi";

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(repository(path)).unwrap().replace("\r\n", "\n")
}

/// The words of the files in a folder at any depth, `except` some.
pub fn words_in(folder: &str, except: &[&str]) -> HashSet<String> {
    let mut words = HashSet::new();
    for entry in fs::read_dir(repository(folder)).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let path = format!("{folder}/{name}");
        if entry.path().is_dir() {
            words.extend(words_in(&path, except));
        } else if (name.ends_with(".cs") || name.ends_with(".java")) && !except.contains(&&*name) {
            words.extend(
                read(&path).split(|it: char| it != '_' && !it.is_alphanumeric()).map(Into::into),
            );
        }
    }
    words
}

/// Holds a whole file to `body`, under a line that says where it comes from.
pub fn check_file(path: &str, body: &str) {
    check(path, &format!("// Generated: edit the Rust source, then run {COMMAND}\n{body}"));
}

/// Holds the part of a handwritten file between two comments to `body`.
pub fn check_part(path: &str, body: &str) {
    let text = read(path);
    let (before, rest) = text.split_once("    // Generated").unwrap();
    let after = rest.split_once("    // End of the generated part").unwrap().1;
    let start = format!("    // Generated from the rules keys: run {COMMAND}");
    check(path, &format!("{before}{start}\n\n{body}    // End of the generated part{after}"));
}

fn check(path: &str, generated: &str) {
    if env::var_os("TUMI_WRITE_HEADER").is_some() {
        fs::write(repository(path), generated).unwrap();
    }
    assert!(read(path) == generated, "{path} is stale: run {COMMAND}");
}

/// Holds a file of the C# binding to `body`.
pub fn check_csharp(name: &str, body: &str) {
    let head =
        "#nullable enable\nusing System;\nusing System.Runtime.InteropServices;\n\nnamespace Tumi;";
    check_file(&format!("dotnet/Tumi/Generated/{name}.g.cs"), &format!("{head}\n{body}"));
}
