//! An AI in a C library, and the ways in which it can go wrong.

use std::fs;

use ffi_tests::Compiler;
use serde_json::json;

use crate::support::Desk;

/// A desk with `unruly.so` on it; none if there is no C compiler.
pub fn desk_with_library() -> Option<Desk> {
    let (desk, compiler) = (Desk::new(), Compiler::c()?.with(["-pthread"]));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/unruly.c");
    desk.compile(&compiler, source, "unruly");
    Some(desk)
}

#[test]
fn a_failing_ai_loses_each_game_by_name_and_the_match_goes_on() {
    let Some(desk) = desk_with_library() else { return };
    for fault in ["error", "crash"] {
        let ai = format!("./unruly.so,habit={fault}");
        let ran = desk.run(&format!("versus {ai} rensa-yomi --games 4 --save games --json"));
        let result = ran.json();
        assert_eq!((ran.code, &result["wins"]), (Some(0), &json!([0, 4])));
        assert_eq!(result["forfeits"], json!([{fault: 4}, {}]));
        assert!(
            ran.stderr.contains(&format!("versus-2b: {ai} loses by {fault}")),
            "{}",
            ran.stderr
        );
        assert!(!ran.stderr.contains('\x1b'));

        let result = desk.record("games/versus-2b.json").result;
        assert_eq!((result.forfeit.unwrap().seat, result.seats[1].moves), (1, 2));
    }
}

#[test]
fn a_hang_is_cut_short_and_fails_a_solo_run() {
    let Some(desk) = desk_with_library() else { return };
    let ran = desk.run("solo --ai ./unruly.so,habit=hang --seeds 1-2 --move-timeout 3 -j 1 --json");
    assert_eq!(
        (ran.code, &ran.json()["games"][1]["forfeit"]["fault"]),
        (Some(1), &json!("timeout"))
    );
    assert!(ran.stderr.ends_with("the AI failed in 2 games\n"), "{}", ran.stderr);
}

#[test]
fn a_crash_outside_a_game_costs_no_game() {
    let Some(desk) = desk_with_library() else { return };
    desk.assert_refused("solo --ai ./unruly.so,habit=crash-in-create", "opening ./unruly.so");
    let games = |habit| desk.json(&format!("solo --ai ./unruly.so,habit={habit} --seeds 1-3"));
    assert_eq!(games("crash-in-destroy")["games"], games("none")["games"]);
}

#[test]
fn what_an_ai_prints_goes_to_standard_error() {
    let Some(desk) = desk_with_library() else { return };
    let ran = desk.run("solo --ai ./unruly.so,habit=print --max-moves 2 --json");
    assert_eq!(ran.json()["games"][0]["moves"], 2);
    assert_eq!(ran.stderr.replace('\r', ""), "move 1\nand half a linemove 2\nand half a line");
}

#[test]
fn cpu_time_counts_an_ais_own_threads_and_no_one_elses() {
    let Some(desk) = desk_with_library() else { return };
    desk.write("calm.so", fs::read(desk.path().join("unruly.so")).unwrap());
    let line = "versus ./unruly.so,habit=thread ./calm.so --games 4 --max-turns 3 --jobs 4";
    let result = desk.json(line);
    let [threaded, calm] = [0, 1].map(|side| result["cpu_ms_per_move"][side].as_f64().unwrap());
    // Its thread uses 20 ms of CPU a move, however busy the machine is.
    assert!((19.0..35.0).contains(&threaded) && calm < 10.0, "{threaded} and {calm}");
}

#[test]
fn think_and_list_take_a_library() {
    let Some(desk) = desk_with_library() else { return };
    assert_eq!(desk.json("think --ai ./unruly.so --field RG.... --queue BY")["best"], "3R");
    let listed = desk.text("list ./unruly.so");
    assert!(listed.starts_with("unruly (puyo)") && !listed.contains('\x1b'), "{listed}");
}

#[test]
fn an_ai_that_declares_no_rules_plays_under_others_with_one_warning() {
    let Some(desk) = desk_with_library() else { return };
    let warnings = |line: &str| {
        let ran = desk.run(line);
        assert_eq!(ran.code, Some(0), "{line}: {}", ran.stderr);
        ran.stderr.matches("honours these rules, and may play poorly: pop, climb\n").count()
    };
    let rules = "--rules tsu,pop=3,climb=no";
    for command in ["think --queue RG", "solo --seeds 1-3 --max-moves 4"] {
        assert_eq!(warnings(&format!("{command} --ai ./unruly.so {rules}")), 1, "{command}");
        assert_eq!(warnings(&format!("{command} --ai rensa-yomi {rules}")), 0, "{command}");
        assert!(!desk.run(&format!("{command} --ai ./unruly.so")).stderr.contains("warning"));
    }
}
