//! Holds every crate to one rule: its files do not import each other in a circle.
//!
//! A file imports the file that defines a name which its code uses, wherever re-exports have
//! carried that name. A re-export alone is no import, and unit tests are left out.

mod graph;
mod source;

use std::fs;
use std::path::Path;

use graph::Crate;

/// Adds each Rust file under `folder`, named by its path from `src`.
fn read_files(src: &Path, folder: &Path, files: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            read_files(src, &path, files);
        } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs") {
            let name = path.strip_prefix(src).unwrap().to_string_lossy().replace('\\', "/");
            files.push((name, fs::read_to_string(&path).unwrap()));
        }
    }
}

#[test]
fn no_crate_has_a_circle() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    let mut found = Vec::new();
    for entry in fs::read_dir(crates).unwrap().map(Result::unwrap) {
        let (name, src) = (entry.file_name().into_string().unwrap(), entry.path().join("src"));
        let mut files = Vec::new();
        read_files(&src, &src, &mut files);
        for circle in Crate::new(&files).circles() {
            println!("{name}: {circle}");
            found.push(name.clone());
        }
    }
    assert!(found.is_empty(), "{found:?} have the circles that are printed above");
}

fn circles(files: &[(&str, &str)]) -> Vec<String> {
    let files: Vec<_> = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    Crate::new(&files).circles()
}

#[test]
fn a_circle_is_found_through_re_exports_globs_and_paths() {
    let root = ("lib.rs", "mod a; mod b; pub use a::A; pub use b::*;");
    let a = ("a.rs", "use crate::B as Other; pub struct A(Other);");
    for b in [
        "use crate::{self as root, a::{A}}; pub struct B;",
        "use super::*; pub struct B(Box<A>);",
        "pub struct B; fn make() { vec![super::a::A::new()]; }",
        "use super::a; pub struct B(Box<a::A>);",
    ] {
        assert_eq!(circles(&[root, a, ("b.rs", b)]), ["a.rs -(B)-> b.rs -(A)-> a.rs"], "{b}");
    }
}

#[test]
fn a_folder_may_re_export_its_child_but_not_use_it_back() {
    let (root, child) = (("lib.rs", "mod x;"), ("x/y.rs", "use super::SIZE; pub fn y() {}"));
    let parent =
        "mod y; pub use y::y; const SIZE: u8 = 1; #[cfg(test)] mod tests { use super::y; }";
    assert!(circles(&[root, ("x/mod.rs", parent), child]).is_empty());
    let parent = format!("{parent} fn run() {{ y() }}");
    assert_eq!(circles(&[root, ("x/mod.rs", &parent), child]).len(), 1);
}
