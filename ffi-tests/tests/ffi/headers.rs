//! The headers compile without warnings under both compilers, in old and new standards.

use ffi_tests::{Compiler, run, scratch};

/// Stricter than the harness, since the headers meet their users' warning options.
const WARNINGS: [&str; 5] =
    ["-Wshadow", "-Wconversion", "-Wsign-conversion", "-Wcast-qual", "-Wundef"];

fn compile(compilers: [&str; 2], standards: [&str; 2], warnings: &[&str], source: &str) {
    let unused = scratch(&format!("headers-{}", standards[0])).join("unused");
    for name in compilers {
        for standard in standards {
            let Some(compiler) = Compiler::find(name, standard) else { continue };
            let compiler = compiler.with(WARNINGS).with(warnings).with(["-fsyntax-only"]);
            run(&mut compiler.command(source, &unused));
        }
    }
}

#[test]
fn as_c99_and_c11() {
    compile(["gcc", "clang"], ["c99", "c11"], &["-Wstrict-prototypes"], "consumer/host.c");
}

/// The sources use every template: one that is never instantiated gives no warnings.
#[test]
fn as_cpp14_and_cpp20() {
    let warnings = ["-Wold-style-cast", "-Wnon-virtual-dtor", "-Woverloaded-virtual"];
    for source in ["hosts/cpp/wrapper.cpp", "ais/thrower.cpp"] {
        compile(["g++", "clang++"], ["c++14", "c++20"], &warnings, source);
    }
}

/// Those of Unreal, Apple, windows.h, X11, Qt, curses, raylib and the C library.
#[test]
fn among_the_macros_of_engines_and_systems() {
    let with_arguments = "check checkf verify ensure require TEXT min max major minor move clear erase \
        timeout refresh border box foreach isset Yield";
    let plain = "PI near far small interface IN OUT ERROR DELETE OPTIONAL CONST VOID None Status Success \
        Bool Always True False Above Below KeyPress signals slots emit forever I B0 OK ERR RED GREEN BLUE \
        YELLOW PURPLE DOMAIN unix linux nil YES NO pascal";
    let define = |names: &str, arguments: &str| -> String {
        let line = |name| format!("#undef {name}\n#define {name}{arguments} ) 1 broken\n");
        names.split_whitespace().map(line).collect()
    };
    let folder = scratch("headers-macros");
    let source = [
        // Engines that have such macros get the standard headers in before them.
        "#include <algorithm>\n#include <future>\n#include <locale>\n#include <map>\n#include <sstream>\n#include <vector>\n",
        &define(with_arguments, "(...)"),
        &define(plain, ""),
        "#include <tumi.hpp>\n#if !defined(check) || !defined(max)\n#error a macro was lost\n#endif\n",
    ];
    std::fs::write(folder.join("engine.cpp"), source.concat()).unwrap();
    for name in ["g++", "clang++"] {
        let Some(compiler) = Compiler::find(name, "c++14") else { continue };
        run(&mut compiler
            .with(["-fsyntax-only"])
            .command(folder.join("engine.cpp"), &folder.join("unused")));
    }
}

/// Clang has no C++ library for this target, so only the C header can be read, as C and as C++.
#[test]
#[cfg(unix)]
fn as_microsofts_compiler_reads_them() {
    let Some(clang) = ffi_tests::tool("clang") else { return };
    for (target, language) in [("x86_64", "/TC"), ("x86_64", "/TP"), ("i686", "/TC")] {
        let mut cl = std::process::Command::new(&clang);
        cl.args(["--driver-mode=cl", &format!("--target={target}-pc-windows-msvc"), language]);
        cl.args(["/Zs", "/W4", "/WX", "/clang:-ffreestanding", "--"]);
        run(cl.arg(ffi_tests::repository("include/tumi.h")));
    }
}
