//! What every package of a release must agree on.

use std::fs;

use ffi_tests::repository;

/// The header, the jar and the wheel are given their version by their builds.
#[test]
fn there_is_one_version() {
    let version = env!("CARGO_PKG_VERSION");
    let read = |path| fs::read_to_string(repository(path)).unwrap();
    assert!(read("web/package/package.json").contains(&format!("\"version\": \"{version}\"")));
    assert_eq!(
        read("CHANGELOG.md").lines().find_map(|line| line.strip_prefix("## ")),
        Some(version)
    );
}

/// A link would be a file that holds its path, in a checkout on Windows.
#[test]
fn each_package_has_true_copies_of_the_licences() {
    for package in fs::read_dir(repository("crates")).unwrap().map(|it| it.unwrap().path()) {
        let is_packed = package.join("pyproject.toml").exists()
            || !fs::read_to_string(package.join("Cargo.toml")).unwrap().contains("publish = false");
        for name in ["LICENSE-APACHE", "LICENSE-MIT"].into_iter().filter(|_| is_packed) {
            let copy = package.join(name);
            let is_true =
                !copy.is_symlink() && fs::read(&copy).ok() == fs::read(repository(name)).ok();
            assert!(is_true, "copy {name} to {}", copy.display());
        }
    }
}
