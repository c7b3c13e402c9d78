//! The sample JUnit test stores snapshots, passes on them, and fails when a choice changes.

use std::path::Path;
use std::{fs, iter};

use ffi_tests::{repository, run, scratch, skip};
use tumi_search::snapshot_choice;

use super::kit::Kit;
use crate::common::assert_mentions;

/// Where Debian's `junit4` puts it.
const JUNIT: &str = "/usr/share/java/junit4.jar";

#[test]
fn a_decider_in_java_is_snapshot_tested_from_junit() {
    let Some(kit) = Kit::get() else { return };
    if !Path::new(JUNIT).exists() {
        return skip(&format!("{JUNIT} is not installed"));
    }
    let folder = scratch("java-junit");
    let source = repository("java/junit/SaverTest.java");
    kit.compile_with(&[JUNIT.as_ref()], 8, iter::once(source), &folder);
    fs::create_dir_all(folder.join("positions/deep")).unwrap();
    let starter = repository("positions/puyo/mid-game.position");
    fs::copy(starter, folder.join("positions/deep/mid.position")).unwrap();
    let other_game = fs::read_dir(repository("positions/guideline")).unwrap().flatten();
    for file in other_game {
        fs::copy(file.path(), folder.join("positions").join(file.file_name())).unwrap();
    }
    let junit = |accept: bool| {
        let mut java = kit.host(kit.newest(), &[JUNIT.as_ref(), &folder]);
        java.arg(format!("-Dtumi.accept={accept}")).current_dir(&folder);
        java.args(["org.junit.runner.JUnitCore", "SaverTest"]);
        java
    };
    let failure = || {
        let output = junit(false).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8(output.stdout).unwrap()
    };

    assert_mentions(failure(), &["mid.snapshot: there is no snapshot yet"]);
    run(&mut junit(true));
    assert_mentions(run(&mut junit(false)), &["OK (1 test)"]);
    let file = folder.join("positions/deep/mid.snapshot");
    let stored = fs::read_to_string(&file).unwrap();
    let choice = snapshot_choice(&stored).unwrap();
    fs::write(&file, stored.replace(&format!("choice: {choice}"), "choice: none")).unwrap();
    assert_mentions(failure(), &[&format!("CHOICE CHANGED  none -> {choice}")]);
}
