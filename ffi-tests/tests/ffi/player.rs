//! The player from C and C++.

use std::process::Command;

use ffi_tests::{Compiler, c_ai, repository, run, scratch};

use crate::common::{assert_mentions, spec};

#[test]
fn the_c_functions_steer_and_refuse_bad_input() {
    let Some(compiler) = Compiler::c().and_then(Compiler::sanitized) else { return };
    let host = compiler.with_libtumi().program("hosts/player.c", &scratch("c-player"));
    assert_eq!(run(&mut Command::new(host)), "10101017");
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_warm_frame_from_cpp_allocates_nothing() {
    let Some(compiler) = Compiler::find("g++", "c++14") else { return };
    let compiler = compiler.with_libtumi().with(["-pthread"]);
    run(&mut Command::new(compiler.program("hosts/cpp/frames.cpp", &scratch("cpp-frames"))));
}

#[test]
fn the_sample_game_is_played_by_a_built_in_ai_and_by_a_library() {
    let (Some(compiler), Some(clump)) = (Compiler::find("g++", "c++14"), c_ai("clump")) else {
        return;
    };
    let source = repository("adapters/sample/terminal.cpp");
    let game = compiler.with_libtumi().with(["-pthread"]).program(source, &scratch("sample-game"));
    for ai in ["beam,level=6", &spec(&clump, "")] {
        let printed = run(Command::new(&game).args([ai, "think=inline", "31"]));
        let words = ["30 pieces: 0 astray", "0 left an unexpected board", "key drop does nothing"];
        assert_mentions(printed, &words);
    }
}
