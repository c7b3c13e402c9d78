use std::fs;

use serde_json::{Value, json};
use tumi_search::puyo::{Puyo, RensaYomi};
use tumi_search::{Ai, read_position, snapshot};

#[cfg(unix)]
use crate::foreign::desk_with_library;
use crate::support::{Desk, utf16};

const PUYO: &str = "RG....\nqueue: RG,BY\n";
const TETRIX: &str = "board: ####..####\nqueue: OIT\n";
const CHECK: &str = "snapshot . --ai rensa-yomi --ai tetrix";

/// A desk with a position of each game, and their snapshots.
fn recorded() -> Desk {
    let desk = Desk::new();
    fs::create_dir(desk.path().join("deep")).unwrap();
    desk.write("a.position", PUYO);
    desk.write("deep/b.1.position", TETRIX);
    assert_eq!(desk.text(CHECK), "new  a         written\nnew  deep/b.1  written\n2 new\n");
    desk
}

#[track_caller]
fn counts(desk: &Desk, line: &str, code: i32) -> Value {
    let ran = desk.run(&format!("{line} --json"));
    assert_eq!(ran.code, Some(code), "{}", ran.stderr);
    ran.json()["counts"].take()
}

#[test]
fn the_file_has_the_text_that_rust_gives() {
    let position = read_position::<Puyo>(PUYO.as_bytes()).unwrap();
    let text = snapshot::<Puyo, _>(&mut RensaYomi::with_options("").unwrap(), &position).unwrap();
    assert_eq!(recorded().read("a.snapshot"), text);
}

#[test]
fn changed_choices_are_told_from_changed_scores_until_they_are_accepted() {
    let desk = recorded();
    let stored = desk.read("a.snapshot");
    let choice = stored.lines().find(|line| line.starts_with("choice: ")).unwrap();
    desk.write("a.snapshot", stored.replace(choice, "choice: 9X"));
    let reweighted = format!("{CHECK},h=12");
    for _ in 0..2 {
        let ran = desk.run(&reweighted);
        let headline = format!("CHOICE CHANGED  a         9X -> {}\n", &choice[8..]);
        assert!(ran.stdout.contains(&headline), "{}", ran.stdout);
        assert!(ran.stdout.contains(&format!("-choice: 9X\n+{choice}\n")), "{}", ran.stdout);
        assert!(ran.stdout.ends_with("1 CHOICE CHANGED, 1 scores changed\n"), "{}", ran.stdout);
        assert_eq!(ran.code, Some(1));
    }
    desk.text(&format!("{reweighted} --accept"));
    assert_eq!(desk.text(&reweighted), "2 unchanged\n");

    desk.write("a.position", PUYO.replace("BY", "YY"));
    desk.write("deep/b.1.snapshot", "<<<<<<< ours\n\x1b[2J");
    assert_eq!(counts(&desk, CHECK, 1), json!({"position-changed": 1, "damaged": 1}));
    assert!(!desk.run(CHECK).stdout.contains('\x1b'));
}

#[test]
fn a_snapshot_that_an_editor_saved_is_unchanged_and_left_alone() {
    let desk = recorded();
    let text = desk.read("a.snapshot");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let padded = text.replace('\n', " \n") + "\n";
    for saved in [windows.into(), utf16(&text), text.trim_end().into(), padded.into()] {
        desk.write("a.snapshot", &saved);
        assert_eq!(desk.text(&format!("{CHECK} --accept")), "2 unchanged\n");
        assert_eq!(fs::read(desk.path().join("a.snapshot")).unwrap(), saved);
    }
}

#[test]
fn orphans_fail_until_accepted_and_other_files_are_never_deleted() {
    let desk = recorded();
    fs::rename(desk.path().join("a.position"), desk.path().join("c.position")).unwrap();
    desk.write("theirs.snapshot", "of another program");
    desk.write("._c.position", "\0");
    let found = json!({"new": 1, "orphaned": 1, "unchanged": 1});
    assert_eq!(counts(&desk, &format!("{CHECK} --check"), 1), found);
    assert_eq!(counts(&desk, CHECK, 1), found);
    let accepted = counts(&desk, "snapshot . --ai rensa-yomi --accept", 0);
    assert_eq!(accepted, json!({"orphaned": 1, "skipped": 1, "unchanged": 1}));
    let left = ["._c.position", "c.position", "c.snapshot", "deep", "theirs.snapshot"];
    assert_eq!(desk.names_in("."), left);
    assert_eq!(desk.text("snapshot deep/b.1.position --ai tetrix"), "1 unchanged\n");
}

#[cfg(unix)]
#[test]
fn the_starter_positions_work_with_a_library_and_a_folder_of_its_own() {
    let Some(desk) = desk_with_library() else { return };
    let starters = concat!(env!("CARGO_MANIFEST_DIR"), "/../../positions");
    let mut command = desk.command("snapshot --ai ./unruly.so --ai tetrix --snapshots kept");
    assert!(command.arg(starters).output().unwrap().status.success());
    assert!(desk.read("kept/puyo/opening-empty.snapshot").contains("\nchoice: 1R"));
    assert!(desk.read("kept/tetrix/opening.snapshot").contains("\nchoice: "));
}

#[test]
fn bad_input_is_refused_and_nothing_is_written() {
    let desk = Desk::new();
    desk.assert_refused("snapshot .", "no .position file");
    desk.assert_refused("snapshot absent", "absent");
    desk.write("a.position", PUYO);
    desk.assert_refused("snapshot . --ai tetrix --game puyo", "a game that the AI plays");
    desk.assert_refused("snapshot . --ai rensa-yomi,width=0", "from 1 to 22");
    desk.write("b.position", "RX....\nqueue: RG\n");
    desk.assert_refused(CHECK, "b.position: line 1, column 2");
    assert_eq!(desk.names_in("."), ["a.position", "b.position"]);
}
