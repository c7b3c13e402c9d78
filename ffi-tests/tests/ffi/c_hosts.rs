//! The hosts in C pass their own checks, and play as the Rust driver does.

use std::path::PathBuf;
use std::process::Command;

use ffi_tests::{Compiler, built_library, c_ai, frozen_releases, run, scratch};
use tumi_rules::Simd;
use tumi_rules::puyo::{Field, Pair, Row13};
use tumi_rules::tetromino::Script;

use crate::common::{PUYO_BUILTINS, assert_mentions, open, pairs, play_puyo, play_tetromino, spec};

/// Builds `hosts/NAME.c` against `libtumi`, with ASan and UBSan.
fn host(name: &str) -> Option<PathBuf> {
    let compiler = Compiler::c()?.sanitized()?.with_libtumi().with(["-pthread"]);
    Some(compiler.program(format!("hosts/{name}.c"), &scratch(&format!("c-{name}"))))
}

/// The field after each of `moves`.
fn fields(moves: &[String], pairs: &[Pair]) -> Vec<Field> {
    let play = |field: &mut Field, (told, &pair): (&String, &Pair)| {
        *field = field.land(pair, told[..2].parse().unwrap())?.0.resolve(Row13::default()).field;
        Some(*field)
    };
    moves.iter().zip(pairs).scan(Field::EMPTY, play).collect()
}

#[test]
fn a_host_that_drives_the_four_calls_plays_the_same_game() {
    let Some(compiler) = Compiler::c().and_then(Compiler::sanitized) else { return };
    let host = compiler
        .with(cfg!(unix).then_some("-ldl"))
        .program("hosts/four_calls.c", &scratch("c-four_calls"));
    let pairs = pairs(1, 61);
    let colors = pairs.iter().flat_map(|pair| [pair.axis, pair.child]);
    let colors: String = colors.map(|color| color.code().to_string()).collect();
    for ai in PUYO_BUILTINS {
        let expected = play_puyo(&mut open(ai).unwrap(), &pairs);
        assert!(expected.iter().any(|told| !told.ends_with(" 0 0")), "{ai} never fired");
        let (name, options) = ai.split_once(',').unwrap_or((ai, ""));
        let play = |style| -> Vec<String> {
            let arguments = [name, options, &colors, style];
            let printed = run(Command::new(&host).arg(built_library("tumi")).args(arguments));
            printed.lines().map(str::to_owned).collect()
        };
        assert_eq!(play("second"), expected, "{ai}");
        assert_eq!(play("first"), expected, "{ai}");
        assert_eq!(fields(&play("odd"), &pairs), fields(&expected, &pairs), "{ai}");
    }
}

#[test]
fn a_tetromino_host_plays_the_same_game() {
    let (Some(host), Some(flat)) = (host("tetromino_game"), c_ai("flat")) else { return };
    let script = Script::seeded(1, 60);
    for ai in ["stacker", "tetrix", &spec(&flat, "")] {
        let expected = play_tetromino(&mut open(ai).unwrap(), &script).join("\n") + "\n";
        for style in ["decide", "calls"] {
            let mut command = Command::new(&host);
            // Loading needs no temporary folder, so one that is missing or `noexec` does no harm.
            command.env("TMPDIR", "/nonexistent").args([ai, &script.to_string(), style]);
            assert_eq!(run(&mut command), expected, "{ai} by {style}");
        }
    }
}

#[test]
fn bad_calls_give_errors() {
    let (Some(host), Some(clump), Some(flat)) = (host("bad_calls"), c_ai("clump"), c_ai("flat"))
    else {
        return;
    };
    run(Command::new(&host).args([PUYO_BUILTINS[0], "stacker"]));
    run(Command::new(&host).args([PUYO_BUILTINS[1], "tetrix"]));
    run(Command::new(&host).args([spec(&clump, ""), spec(&flat, "")]));
}

#[test]
fn extreme_but_valid_positions_get_a_move() {
    let Some(host) = host("extremes") else { return };
    run(Command::new(&host).args([PUYO_BUILTINS[0], "stacker,level=9"]));
    run(Command::new(&host).args([PUYO_BUILTINS[1], "tetrix"]));
}

#[test]
fn the_functions_keep_their_word() {
    let Some(host) = host("functions") else { return };
    run(&mut Command::new(host));
}

#[test]
fn a_host_gets_the_snapshot_of_its_own_verdicts() {
    let Some(host) = host("own_verdicts") else { return };
    run(&mut Command::new(host));
}

#[test]
fn a_host_plays_puyo_by_its_own_rules() {
    let (Some(host), Some(clump)) = (host("puyo_rules"), c_ai("clump")) else { return };
    let Some(cc) = Compiler::c() else { return };
    let frozen = cc.library(frozen_releases()[0].join("ai.c"), &scratch("puyo-frozen"), "low");
    let silent = [clump, frozen].map(|library| spec(&library, ""));
    for ai in PUYO_BUILTINS {
        run(Command::new(&host).arg(ai).args(&silent));
    }
}

#[test]
fn a_host_plays_guideline_with_new_and_old_ais() {
    let (Some(host), Some(flat), Some(cc)) = (host("guideline"), c_ai("flat"), Compiler::c())
    else {
        return;
    };
    let frozen = cc.library(frozen_releases()[0].join("ai.c"), &scratch("guideline-frozen"), "low");
    let silent = [flat, frozen, built_library("rust_troubled")].map(|library| spec(&library, ""));
    for ai in ["stacker", "tetrix"] {
        run(Command::new(&host).arg(ai).args(&silent));
    }
}

#[test]
fn the_short_guideline_host_gets_a_move_with_its_keys() {
    let Some(host) = host("guideline_move") else { return };
    assert!(include_str!("../../hosts/guideline_move.c").lines().count() < 40);
    for preset in ["ppt", "jstris", "tetrio"] {
        assert_mentions(run(Command::new(&host).arg(preset)), &["drop clears 2, attacks 4"]);
    }
    let refused = Command::new(&host).arg("ppt,hold=maybe").output().unwrap();
    assert_mentions(String::from_utf8_lossy(&refused.stderr), &["hold must be"]);
}

#[test]
fn a_host_outlives_a_troubled_ai() {
    let Some(host) = host("troubles") else { return };
    run(Command::new(host).arg(built_library("rust_troubled")));
}

#[test]
fn a_forced_instruction_set_plays_alike_or_is_refused() {
    let Some(host) = host("first_move") else { return };
    let forcing = |name| {
        let mut command = Command::new(&host);
        command.env("TUMI_SIMD", name).arg(PUYO_BUILTINS[0]);
        command
    };
    let expected = run(&mut forcing("portable"));
    assert!(expected.starts_with("column "));
    let available: Vec<_> = Simd::available().map(|it| it.to_string()).collect();
    for name in ["neon", "avx2", "avx512", "mmx"] {
        if available.iter().any(|it| it == name) {
            assert_eq!(run(&mut forcing(name)), expected);
        } else {
            let output = forcing(name).output().unwrap();
            assert_eq!(output.status.code(), Some(1));
            assert_mentions(String::from_utf8_lossy(&output.stderr), &["beam", name]);
        }
    }
}
