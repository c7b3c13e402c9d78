//! The C and C++ that the manual shows compiles and runs.

use std::fs;
use std::process::Command;

use ffi_tests::{CodeBlock, Compiler, code_blocks, run, scratch};
use tumi_plugin::{Playable, library_ais};
use tumi_search::puyo::Puyo;
use tumi_search::snapshot;
use tumi_search::tetromino::Tetromino;

use crate::common::{open, spec, starters};

fn play_the_starters<G: Playable>(spec: &str, games: &[&str]) {
    for (_, position) in starters::<G>().iter().filter(|_| games.contains(&G::NAME)) {
        snapshot(&mut open::<G>(spec).unwrap(), position).unwrap();
    }
}

/// A block is an AI library, a whole program, or statements to put in `main`.
fn build_and_run(language: &str, header: &str, compiler: Compiler) {
    let blocks = code_blocks(language);
    assert!(blocks.len() >= 2, "the manual has lost its {language}");
    for CodeBlock { page, line, code } in blocks {
        let folder = scratch(&format!("manual-{}-{line}", page.replace('/', "-")));
        let source = folder.join(format!("block.{language}"));
        let code = format!("#line {line} \"{page}\"\n{code}");
        if code.contains("tumi_ai_entry_v1(") || code.contains("TUMI_EXPORT_AIS(") {
            fs::write(&source, code).unwrap();
            let library = compiler.library(&source, &folder, "block");
            let ais = library_ais(&library).unwrap();
            assert!(!ais.is_empty(), "{page}:{line} has no AI");
            for ai in ais {
                let spec = spec(&library, &format!("#{}", ai.name));
                play_the_starters::<Puyo>(&spec, &ai.games);
                play_the_starters::<Tetromino>(&spec, &ai.games);
            }
        } else {
            let wrapped =
                format!("#include <stdio.h>\n#include <{header}>\nint main(void) {{\n{code}}}\n");
            fs::write(&source, if code.contains(" main(") { code } else { wrapped }).unwrap();
            let program = compiler.clone().with_libtumi().program(&source, &folder);
            run(Command::new(program).current_dir(folder));
        }
    }
}

#[test]
fn the_c_blocks() {
    let Some(compiler) = Compiler::c() else { return };
    build_and_run("c", "tumi.h", compiler);
}

#[test]
fn the_cpp_blocks() {
    let Some(compiler) = Compiler::find("g++", "c++14") else { return };
    build_and_run("cpp", "tumi.hpp", compiler.with(["-pthread"]));
}
