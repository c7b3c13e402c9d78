//! `tumi check` passes sound AIs, and finds each fault that it claims to.

use std::fs;

use ffi_tests::{Compiler, c_ai, cpp_ai};
use serde_json::Value;

use crate::support::Desk;

/// A desk with `broken.so` on it; none if there is no C compiler.
fn desk_with(fault: &str) -> Option<Desk> {
    let options = ["-pthread", "-Wno-unused-parameter", &format!("-DFAULT=\"{fault}\"")];
    let (desk, compiler) = (Desk::new(), Compiler::c()?.with(options));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/broken.c");
    desk.compile(&compiler, source, "broken");
    Some(desk)
}

fn text<'a>(result: &'a Value, key: &str) -> &'a str {
    result[key].as_str().unwrap()
}

/// Requires exactly `count` faults, each from `check`, with this status and these words.
#[track_caller]
fn assert_finds(fault: &str, flags: &str, count: usize, [check, status, words]: [&str; 3]) {
    let Some(desk) = desk_with(fault) else { return };
    let ran = desk.run(&format!("check ./broken.so --json {flags}"));
    let report = ran.json();
    assert_eq!((ran.code, report["passed"].as_bool()), (Some(1), Some(false)), "{fault}");
    let results = report["checks"].as_array().unwrap().iter();
    let faults: Vec<_> =
        results.filter(|it| !["passed", "skipped"].contains(&text(it, "status"))).collect();
    assert_eq!(faults.len(), count, "{fault}: {faults:#?}");
    for found in faults {
        assert_eq!([text(found, "check"), text(found, "status")], [check, status], "{fault}");
        assert!(text(found, "detail").contains(words), "{fault}: {found}");
    }
}

#[test]
fn faults_of_the_library() {
    for (fault, status, words) in [
        ("crash-on-load", "crashed", "loading the library"),
        ("no-ai", "failed", "there is no AI"),
        ("endless", "failed", "gives no NULL"),
        ("twins", "failed", "two AIs are called broken"),
        ("no-vtable", "failed", "has no vtable"),
        ("no-size", "failed", "struct_size"),
        ("null-slot", "failed", "evaluate_tumi"),
    ] {
        assert_finds(fault, "", 1, ["library", status, words]);
    }
}

#[test]
fn faults_of_the_descriptor_and_of_create() {
    for (fault, expected) in [
        ("reserved", ["descriptor", "failed", "reserved member of TumiAiDescriptor"]),
        ("any-revision", ["descriptor", "failed", "tumi.context/1000"]),
        ("odd-rule", ["descriptor", "failed", "honours \"sprawn\""]),
        ("last-error", ["descriptor", "failed", "last_error(NULL)"]),
        ("huge-pass", ["create", "failed", "get_max_pass gives 64"]),
        ("any-option", ["create", "failed", "accepts an unknown option"]),
        ("error-overrun", ["create", "failed", "past error_size"]),
        ("no-message", ["create", "failed", "without a NUL-terminated message"]),
        ("null-options", ["create", "crashed", "NULL options"]),
        ("null-host", ["create", "crashed", "no host services"]),
        ("null-error", ["create", "crashed", "no error buffer"]),
        ("crash-in-destroy", ["create", "crashed", "destroying an instance"]),
    ] {
        assert_finds(fault, "", 2, expected);
    }
}

#[test]
fn faults_on_edge_positions() {
    for (fault, count, status, words) in [
        ("no-enemies", 1, "crashed", "no enemies"),
        ("mid-chain", 1, "crashed", "an enemy mid-chain"),
        ("one-pair", 1, "crashed", "one pair"),
        ("row-13", 1, "crashed", "a full field"),
        ("ten-columns", 1, "crashed", "the narrowest board"),
        ("no-guideline", 1, "crashed", "a guideline position"),
        ("exits", 2, "crashed", if cfg!(windows) { "exit code: 0" } else { "exit status: 0" }),
        ("error", 2, "failed", "it gives up"),
    ] {
        assert_finds(fault, "", count, ["positions", status, words]);
    }
}

#[test]
fn faults_of_state() {
    for (fault, count, expected) in [
        ("needs-context", 1, ["no-context", "crashed", "on a middle game"]),
        ("crash-on-stop", 1, ["stop", "crashed", "on a middle game"]),
        ("remembers", 2, ["determinism", "failed", "asked again"]),
        ("loop-order", 2, ["loop-order", "failed", "candidate by candidate"]),
        ("two-minds", 1, ["whole-position", "failed", "after init_puyo"]),
        ("global", 2, ["instances", "failed", "another instance moves"]),
        ("thread-bound", 2, ["instances", "failed", "on another thread"]),
    ] {
        assert_finds(fault, "", count, expected);
    }
}

#[test]
fn faults_with_structs_of_another_size() {
    for (fault, count, check, words) in [
        ("exact-size", 2, "longer-structs", "this is refused"),
        ("enemy-stride", 2, "longer-structs", "with longer structs"),
        ("term-stride", 1, "longer-structs", "term_size"),
        ("reads-past", 1, "shorter-structs", "reads past the struct_size"),
        ("new-members", 1, "shorter-structs", "reads past the struct_size"),
        ("writes-past", 1, "shorter-structs", "past struct_size"),
        ("many-terms", 1, "shorter-structs", "past term_capacity"),
    ] {
        assert_finds(fault, "", count, [check, "failed", words]);
    }
}

#[test]
fn a_slow_move_fails() {
    assert_finds("slow", "--move-limit 0.02", 2, ["time", "failed", "over the limit of 20ms"]);
}

#[test]
fn a_hang_is_a_result() {
    assert_finds("hang", "--timeout 5", 2, ["positions", "hung", "no answer within 5s"]);
}

#[test]
fn the_text_names_each_fault_and_keeps_foreign_text_inert() {
    for (fault, line) in [
        (
            "error",
            "FAILED   positions        on a middle game with no enemies: broken: it gives up",
        ),
        ("error", "skipped  determinism      it needs positions"),
        ("crash-on-exit", "CRASHED  library          as the process ends"),
    ] {
        let Some(desk) = desk_with(fault) else { return };
        let ran = desk.run("check ./broken.so");
        assert!(ran.stdout.contains(line) && !ran.stdout.contains('\x1b'), "{}", ran.stdout);
        assert!(ran.code == Some(1) && ran.stderr.ends_with("checks failed\n"), "{}", ran.stderr);
    }
}

#[test]
fn an_ai_that_prints_still_passes() {
    let Some(desk) = desk_with("prints") else { return };
    assert_eq!(desk.json("check ./broken.so")["checks"].as_array().unwrap().len(), 25);
}

#[test]
fn the_built_in_ais_pass() {
    for ai in
        ["beam,width=8,depth=3,guesses=2", "rensa-yomi", "stacker", "spinner,level=8", "tetrix"]
    {
        assert!(Desk::new().text(&format!("check {ai}")).ends_with(" checks passed\n"));
    }
}

#[test]
fn the_samples_pass() {
    let desk = Desk::new();
    let rust = Some(ffi_tests::built_library("rust_sample"));
    for library in [c_ai("clump"), c_ai("flat"), cpp_ai("ember"), cpp_ai("thrower"), rust] {
        let Some(library) = library else { continue };
        fs::copy(&library, desk.path().join("sample.so")).unwrap();
        let ran = desk.run("check ./sample.so");
        assert_eq!(ran.code, Some(0), "{library:?}: {}", ran.stdout);
    }
}

#[test]
fn a_bad_spec_is_bad_input_and_a_bad_file_is_a_failure() {
    let desk = Desk::new();
    desk.assert_refused("check ./missing.so", "missing.so: cannot read the file");
    desk.assert_refused("check nobody", "no AI named \"nobody\", only beam");
    desk.assert_refused("check beam,wdth=3", "wdth");
    desk.write("text.so", "not a library");
    let ran = desk.run("check ./text.so");
    assert!(ran.code == Some(1) && ran.stdout.contains("FAILED   library"), "{}", ran.stdout);
}

#[test]
fn weights_that_the_ai_refuses_are_bad_input_and_no_failed_check() {
    let desk = Desk::new();
    desk.write("w", "network = absent.network");
    desk.assert_refused("check beam,weights=w --json", "cannot read absent.network");
}
