use std::fs;

use serde_json::{Value, json};
use tumi_search::puyo::{Puyo, RensaYomi};
use tumi_search::{Ai, read_position, snapshot};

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
fn moved_scores_are_summed_up_and_fail_only_as_asked() {
    let desk = Desk::new();
    desk.write("a.position", "game: tetrix\nboard: 4x8:\nqueue: O\n");
    let line = "snapshot . --ai tetrix";
    desk.text(line);
    // The stored snapshot is made to differ in known ways: the runner-up was 1,000 further
    // behind, and its first term was 2 lower.
    let now = desk.read("a.snapshot");
    let cells = |line: &str| line.trim().split("  ").map(str::to_owned).collect::<Vec<_>>();
    let row = now.lines().find(|line| line.starts_with("  b1b2c1c2")).unwrap();
    let [label, score, term, ..] = &cells(row)[..] else { panic!("{row}") };
    let (name, value) = term.split_once('=').unwrap();
    let older = row
        .replacen(
            &format!("  {score}  "),
            &format!("  {}  ", score.parse::<i64>().unwrap() - 1000),
            1,
        )
        .replacen(term, &format!("{name}={}", value.parse::<f64>().unwrap() - 2.0), 1);
    desk.write("a.snapshot", now.replace(row, &older));

    let summary = desk.run(&format!("{line} --json")).json()["summary"].take();
    let moved = |name: &str, by: f64| json!({"name": name, "positions": 1, "candidates": 1, "median": by, "largest": by, "position": "a", "candidate": label});
    assert_eq!(summary["terms"], json!([moved("(score)", 1000.0), moved(name, 2.0)]));
    for (flags, code) in
        [("", 1), ("--fail-on choice", 0), ("--tolerance 999", 1), ("--tolerance 1000", 0)]
    {
        assert_eq!(desk.run(&format!("{line} {flags}")).code, Some(code), "{flags}");
    }
    assert_eq!(desk.text(&format!("{line} --tolerance 1000")), "1 within tolerance\n");
    let has_diff =
        |flags| desk.run(&format!("{line} {flags}")).stdout.contains(&format!("\n-{older}\n"));
    assert_eq!((has_diff(""), has_diff("--diff")), (false, true));
    desk.assert_refused(&format!("{line} --tolerance=-1"), "a share such as 2%");
}

#[test]
fn a_nudge_that_changes_no_choice_fits_40_lines() {
    let desk = Desk::new();
    for number in 0..60 {
        desk.write(&format!("{number}.position"), "board: #########./####.#####\nqueue: IT\n");
    }
    desk.text("snapshot . --ai tetrix");
    let ran = desk.run("snapshot . --ai tetrix,h=12");
    assert!(
        ran.stdout.ends_with("\n60 scores changed\n") && ran.stdout.contains("\npenalty "),
        "{}",
        ran.stdout
    );
    assert!(ran.stdout.lines().count() + ran.stderr.lines().count() <= 40, "{}", ran.stdout);
}

#[test]
fn rules_and_a_game_apply_to_the_positions_that_they_suit() {
    let desk = recorded();
    desk.write("c.position", format!("game: tetrix\n{TETRIX}"));
    desk.text("snapshot . --ai rensa-yomi --ai stacker --rules jstris --accept");
    assert!(
        desk.read("deep/b.1.snapshot")
            .contains("game: guideline\nboard:\n  10x40:\n  ####..####\nrules: jstris\n")
    );
    assert!(desk.read("c.snapshot").contains("game: tetrix\n"));
    desk.text("snapshot a.position --ai rensa-yomi --rules tsu,pop=3 --accept");
    assert!(desk.read("a.snapshot").contains("rules: tsu,pop=3\n"));
    desk.assert_refused("snapshot . --rules nes", "for guideline");
    desk.assert_refused("snapshot a.position --ai rensa-yomi --ai stacker,weights=gone", "gone");
}

#[test]
fn a_library_that_crashes_or_hangs_fails_only_its_position() {
    let Some(desk) = desk_with_library() else { return };
    desk.write("a.position", PUYO);
    desk.write("b.position", PUYO.replace("RG....", "PPP..."));
    desk.write("c.position", PUYO);
    for (habit, how) in
        [("crash-on-purple", "its process ended with"), ("hang-on-purple", "no answer within 2s")]
    {
        let ai = format!("--ai ./unruly.so,habit={habit} --move-timeout 2");
        let ran = desk.run(&format!("snapshot . {ai} --json"));
        let found = &ran.json()["snapshots"];
        assert_eq!(
            (ran.code, &found[1]["status"], &found[2]["choice"]),
            (Some(1), &json!("failed"), &found[0]["choice"])
        );
        assert!(
            found[1]["error"].as_str().unwrap().starts_with(how) && found[2]["choice"].is_string()
        );

        let ran = desk.run(&format!("think b.position {ai}"));
        let message = format!("failed on b.position, which is PPP... with queue RG,BY: {how}");
        assert!(ran.code == Some(1) && ran.stderr.contains(&message), "{}", ran.stderr);
    }
    desk.text("snapshot . --ai ./unruly.so,habit=crash-in-destroy");
    assert_eq!(desk.json("think a.position --ai ./unruly.so,habit=print")["best"], "3R");

    desk.text("solo --ai rensa-yomi --seeds 1 --max-moves 4 --save game.json");
    for habit in ["crash", "hang"] {
        let ran =
            desk.run(&format!("replay game.json --ai ./unruly.so,habit={habit} --move-timeout 2"));
        assert!(ran.code == Some(1) && ran.stderr.contains("failed at move 3"), "{}", ran.stderr);
    }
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
