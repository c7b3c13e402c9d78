//! Where the repository's files, the built libraries and scratch folders are.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// A file of the repository, given from its root.
pub fn repository(path: &str) -> PathBuf {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.parent().expect("the package is in the workspace").join(path)
}

/// The folders in `frozen/`: one for each release that later builds must stay compatible with.
pub fn frozen_releases() -> Vec<PathBuf> {
    let entries = fs::read_dir(repository("ffi-tests/frozen")).expect("the folder is committed");
    let mut folders: Vec<_> = entries.flatten().map(|it| it.path()).collect();
    folders.retain(|path| path.is_dir());
    folders.sort();
    assert!(!folders.is_empty());
    folders
}

/// The folder of the running test, where cargo also puts the libraries that it depends on.
pub fn built_folder() -> PathBuf {
    let test = env::current_exe().expect("the test has a path");
    test.parent().expect("the test is in a folder").to_owned()
}

/// The shared library of a dev-dependency: `tumi`, `rust_sample` or `rust_troubled`.
pub fn built_library(name: &str) -> PathBuf {
    let path = built_folder().join(library_name(name));
    assert!(path.exists(), "{} is missing: is it a dev-dependency?", path.display());
    path
}

/// The file name of a shared library on this system.
pub fn library_name(name: &str) -> String {
    format!("{DLL_PREFIX}{name}{DLL_SUFFIX}")
}

/// A folder that has `libtumi` under both the name that the linker wants and its SONAME.
pub fn libtumi_folder() -> PathBuf {
    built_library("tumi");
    #[cfg(unix)]
    {
        // It fails if the link is there already.
        _ = std::os::unix::fs::symlink("libtumi.so", built_folder().join("libtumi.so.1"));
    }
    built_folder()
}

/// An empty folder under `target`. Each test must use a `name` of its own.
pub fn scratch(name: &str) -> PathBuf {
    let folder = built_folder().with_file_name("ffi-tests").join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).expect("the target folder is writable");
    folder
}
