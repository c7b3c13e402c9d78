//! `tumi.hpp`, for hosts and for AI authors. The main host runs under ASan and UBSan.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use ffi_tests::{Compiler, cpp_ai, run, scratch};
use tumi_plugin::Playable;
use tumi_search::puyo::Puyo;
use tumi_search::snapshot;
use tumi_search::tetromino::Tetromino;

use crate::common::{assert_mentions, open, pairs, play_puyo, spec, starters};
use crate::matches::assert_plays_the_programs_games;

/// The command that runs one part of `hosts/cpp/wrapper.cpp`.
fn wrapper(part: &str) -> Option<Command> {
    static HOST: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let compiler = Compiler::find("g++", "c++14")?.sanitized()?.with_libtumi();
        Some(compiler.with(["-pthread"]).program("hosts/cpp/wrapper.cpp", &scratch("cpp-wrapper")))
    });
    let mut command = Command::new(HOST.as_ref()?);
    command.arg(part);
    Some(command)
}

fn run_with_thrower(part: &str) {
    if let Some((thrower, mut host)) = cpp_ai("thrower").zip(wrapper(part)) {
        run(host.arg(spec(&thrower, "")));
    }
}

#[test]
fn palettes_rules_and_notations() {
    run_with_thrower("values");
}

#[test]
fn steering_a_pair_that_has_left_its_spawn() {
    run_with_thrower("steering");
}

#[test]
fn puyo_by_the_hosts_rules() {
    run_with_thrower("rules");
}

#[test]
fn the_guideline_game() {
    run_with_thrower("guideline");
}

#[test]
fn games_and_matches_with_a_class_of_ones_own() {
    run_with_thrower("games");
}

#[test]
fn a_match_has_the_games_of_the_program() {
    if wrapper("match").is_some() {
        assert_plays_the_programs_games("cpp-match", || wrapper("match").unwrap());
    }
}

#[test]
fn deciding_and_the_mirrored_calls() {
    run_with_thrower("deciding");
}

#[test]
fn thinking_in_the_background() {
    run_with_thrower("background");
}

#[test]
fn no_exception_leaves_an_ai() {
    run_with_thrower("authors");
}

#[test]
#[cfg_attr(windows, ignore = "it needs ASan")]
fn ten_thousand_rounds_keep_memory_flat() {
    run_with_thrower("rounds");
}

/// With gcc's default visibility, static data in a header is shared by every library.
#[test]
fn a_reload_gives_the_new_code_whatever_the_visibility() {
    let Some((compiler, mut host)) = Compiler::find("g++", "c++14").zip(wrapper("reload")) else {
        return;
    };
    let folder = scratch("cpp-reload");
    for revision in 1..=2 {
        let library = folder.join(format!("{revision}.so"));
        let options = ["-shared", "-fPIC", &format!("-DREVISION={revision}")];
        run(compiler.command("ais/thrower.cpp", &library).args(options));
        host.arg(format!("./{revision}.so"));
    }
    run(host.current_dir(folder));
}

fn positions_survive_the_wrapper<G: Playable>(ai: &str) {
    for (path, position) in starters::<G>() {
        let Some(mut host) = wrapper(G::NAME) else { return };
        let expected = snapshot(&mut open::<G>(ai).unwrap(), &position).unwrap();
        assert_eq!(run(host.args([ai, &path])), format!("{position}{expected}"), "{path}");
    }
}

#[test]
fn position_files_and_snapshots_are_those_of_rust() {
    positions_survive_the_wrapper::<Puyo>("rensa-yomi");
    positions_survive_the_wrapper::<Tetromino>("stacker");
}

#[test]
fn hosts_and_ais_work_without_exceptions() {
    let Some(compiler) = Compiler::find(if cfg!(windows) { "g++" } else { "clang++" }, "c++14")
    else {
        return;
    };
    let compiler = compiler.with(["-fno-exceptions", "-fno-rtti", "-pthread"]);
    let folder = scratch("cpp-no-exceptions");
    let ember = compiler.library("ais/ember.cpp", &folder, "ember");
    assert_eq!(play_puyo(&mut open(&spec(&ember, "")).unwrap(), &pairs(1, 3)).len(), 2);

    let host = compiler.with_libtumi().program("hosts/cpp/no_exceptions.cpp", &folder);
    run(&mut Command::new(&host));
    let unasked = Command::new(host).arg("abort").current_dir(folder).output().unwrap();
    // That is how `abort` ends a program.
    assert_eq!(unasked.status.code(), cfg!(windows).then_some(3));
    assert_mentions(String::from_utf8_lossy(&unasked.stderr), &["tumi: ", "nobody"]);
}

#[test]
fn the_sample_is_short_survives_and_chains() {
    let source = fs::read_to_string(ffi_tests::repository("ffi-tests/ais/ember.cpp")).unwrap();
    assert!(source.lines().count() <= 60);
    let Some(ember) = cpp_ai("ember") else { return };
    let longest = |options| {
        let moves = play_puyo(&mut open(&spec(&ember, options)).unwrap(), &pairs(1, 81));
        assert_eq!(moves.len(), 80, "it died");
        moves.iter().map(|it| it.split(' ').nth(1).unwrap().parse::<u32>().unwrap()).max().unwrap()
    };
    assert!(longest("") >= 4 && longest(",fire=1") < longest(""));
}
