//! Where the repository's files, the built libraries and scratch folders are.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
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

fn test_folder() -> PathBuf {
    let test = env::current_exe().expect("the test has a path");
    test.parent().expect("the test is in a folder").to_owned()
}

/// The shared library of a dev-dependency, such as `tumi` or `rust_sample`.
///
/// It is beside the test, or else in one of the folders that cargo puts on the loader's path.
pub fn built_library(name: &str) -> PathBuf {
    let variable = match env::consts::OS {
        "windows" => "PATH",
        "macos" => "DYLD_FALLBACK_LIBRARY_PATH",
        _ => "LD_LIBRARY_PATH",
    };
    let (file, searched) = (library_name(name), env::var_os(variable).unwrap_or_default());
    // The profile's own folder is there too, with what an earlier `cargo build` has left.
    let elsewhere = env::split_paths(&searched).filter(|it| !it.join(".cargo-lock").exists());
    let mut paths = [test_folder()].into_iter().chain(elsewhere).map(|folder| folder.join(&file));
    paths.find(|path| path.exists()).unwrap_or_else(|| panic!("{file} is no dev-dependency's"))
}

/// A folder with `libtumi` and `libtumi_jni`, as `cargo build` would leave them.
pub fn built_folder() -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let (folder, libtumi) = (scratch("libraries"), built_library("tumi"));
        let beside =
            ["libtumi.a", "libtumi.dll.a", "tumi.dll.lib"].map(|it| libtumi.with_file_name(it));
        let named = [libtumi.clone(), built_library("tumi_jni")].into_iter().chain(beside);
        for file in named.filter(|file| file.exists()) {
            let link = folder.join(file.file_name().expect("it is a file"));
            fs::hard_link(file, link).expect("both are under the build folder");
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink("libtumi.so", folder.join("libtumi.so.1")).expect("it is new");
        folder
    });
    FOLDER.clone()
}

/// The file name of a shared library on this system.
pub fn library_name(name: &str) -> String {
    format!("{DLL_PREFIX}{name}{DLL_SUFFIX}")
}

/// An empty folder under `target`. Each test must use a `name` of its own.
pub fn scratch(name: &str) -> PathBuf {
    let folder = test_folder().with_file_name("ffi-tests").join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).expect("the target folder is writable");
    folder
}
