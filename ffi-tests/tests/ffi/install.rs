//! `make install`, and consumers outside the checkout that see only what it installs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use ffi_tests::{Compiler, built_folder, repository, run, tool};
use tempfile::TempDir;

use crate::common::{assert_mentions, spec};

fn make(target: &str, prefix: &Path) -> Option<Command> {
    let mut make = Command::new(tool("make")?);
    make.current_dir(repository("")).arg(target).env_remove("DESTDIR").env_remove("LIBDIR");
    make.arg(format!("PREFIX={}", prefix.display()));
    make.arg(format!("BUILT={}", built_folder().display()));
    Some(make)
}

/// A temporary folder with the consumer's sources in it.
fn consumer() -> TempDir {
    let folder = TempDir::new().unwrap();
    for file in ["consumer/CMakeLists.txt", "consumer/host.c", "consumer/host.cpp", "ais/clump.c"] {
        let source = repository("ffi-tests").join(file);
        fs::copy(&source, folder.path().join(source.file_name().unwrap())).unwrap();
    }
    folder
}

/// Cargo points the library path at its own `libtumi`, which would hide a broken install.
fn name_of(host: &Path, ai: &str) -> String {
    run(Command::new(host).arg(ai).env_remove("LD_LIBRARY_PATH")).trim().to_owned()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn pkg_config_finds_a_prefix_with_spaces_and_quotes() {
    let folder = consumer();
    let prefix = folder.path().join("Kei's games #1");
    let Some((mut install, _)) = make("install", &prefix).zip(tool("cc").and(tool("pkg-config")))
    else {
        return;
    };
    run(&mut install);
    // As a Makefile would: pkg-config's output is quoted for a shell.
    let build = r#"eval "cc host.c -o shared $(pkg-config --cflags --libs tumi)" '"-Wl,-rpath,$0/lib"'
        eval "cc host.c -o static $(pkg-config --cflags --libs tumi-static)"
        pkg-config --modversion tumi"#;
    let mut shell = Command::new("sh");
    shell.args(["-ec", build]).arg(&prefix).current_dir(&folder);
    let version = run(shell.env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig")));
    assert_eq!(version.trim(), env!("CARGO_PKG_VERSION"));

    // A machine that only runs programs has the SONAME alone.
    fs::remove_file(prefix.join("lib/libtumi.so")).unwrap();
    assert_eq!(name_of(&folder.path().join("shared"), "rensa-yomi"), "rensa-yomi");
    run(&mut make("uninstall", &prefix).unwrap());
    assert_eq!(files_in(&prefix), [] as [PathBuf; 0]);
    assert_eq!(name_of(&folder.path().join("static"), "rensa-yomi"), "rensa-yomi");
}

#[test]
fn cmake_finds_a_staged_install() {
    let folder = consumer();
    let (stage, prefix) = (folder.path().join("the stage"), folder.path().join("my games"));
    let tools = tool("cc").and(tool("c++")).and(tool("ctest")).and(tool("cmake"));
    let Some((mut install, cmake)) = make("install", &prefix).zip(tools) else { return };
    run(install.arg(format!("DESTDIR={}", stage.display())).arg("LIBDIR=lib/deeper"));
    assert!(!prefix.exists());
    let libraries = stage.join(prefix.strip_prefix("/").unwrap()).join("lib/deeper");
    let pc_file = fs::read_to_string(libraries.join("pkgconfig/tumi.pc")).unwrap();
    assert!(pc_file.contains("my\\ games") && !pc_file.contains("stage"), "{pc_file}");

    let package = format!("-DCMAKE_PREFIX_PATH={}", libraries.join("cmake").display());
    let echo = format!("-DTUMI_PROGRAM={}", tool("echo").unwrap().display());
    run(Command::new(&cmake).args(["-B", "build", &package, &echo]).current_dir(&folder));
    let build = folder.path().join("build");
    run(Command::new(&cmake).arg("--build").arg(&build));
    let clump = spec(&build.join("libclump.so"), "");
    for host in ["game", "static"] {
        assert_eq!(name_of(&build.join(host), &clump), "clump");
    }
    let tested = run(Command::new("ctest").arg("-V").current_dir(&build));
    let plain = format!("snapshot positions --ai {clump}");
    let tuned = format!("{plain}#clump,a=1,b=2 --brief --snapshots tuned ones");
    let checks =
        [format!("1: check {clump}"), format!("{plain} --check"), format!("{tuned} --check")];
    assert_mentions(tested, &checks.each_ref().map(String::as_str));
    let mut accept = Command::new(&cmake);
    let accepted = run(accept.arg("--build").arg(&build).args(["--target", "tumi-accept-tuned"]));
    assert_mentions(accepted, &[&format!("{tuned} --accept")]);
}

#[test]
fn the_archive_links_beside_another_rust_library_that_was_built_with_lto() {
    let folder = TempDir::new().unwrap();
    let tools = Compiler::c().zip(tool("nm"));
    let Some((mut install, (cc, nm))) = make("install", folder.path()).zip(tools) else { return };
    run(&mut install);
    let installed = folder.path().join("lib/libtumi.a");
    let listing = run(Command::new(nm).args(["--extern-only", "--defined-only"]).arg(&installed));
    let mut global: Vec<_> = listing.lines().filter_map(|line| line.split(' ').nth(2)).collect();
    global.sort_unstable();
    assert_eq!(global, include_str!("../../symbols.txt").lines().collect::<Vec<_>>());

    let neighbor = folder.path().join("libneighbor.a");
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "--crate-type=staticlib", "-Clto", "-o"]).arg(&neighbor);
    run(rustc.arg(repository("ffi-tests/consumer/neighbor.rs")));
    for archives in [[&installed, &neighbor], [&neighbor, &installed]] {
        let linker = cc.clone().with(archives).with(["-lpthread", "-ldl", "-lm"]);
        run(&mut Command::new(linker.program("consumer/two_libraries.c", folder.path())));
    }
}

#[test]
fn a_faulty_install_says_why_and_writes_nothing() {
    let folder = TempDir::new().unwrap();
    for (setting, cause) in [("BUILT=nowhere", "nowhere/libtumi.so"), ("LIBDIR=/lib", "LIBDIR")] {
        let Some(mut install) = make("install", folder.path()) else { return };
        let output = install.arg(setting).output().unwrap();
        assert!(!output.status.success() && files_in(folder.path()).is_empty());
        assert_mentions(String::from_utf8_lossy(&output.stderr), &[cause]);
    }
}

#[test]
fn on_macos_pkg_config_gives_the_rpath_too() {
    let folder = TempDir::new().unwrap();
    let Some((mut install, pkg_config)) = make("install", folder.path()).zip(tool("pkg-config"))
    else {
        return;
    };
    fs::write(folder.path().join("libtumi.dylib"), "").unwrap();
    run(install.arg(format!("BUILT={}", folder.path().display())));
    let libraries = folder.path().join("lib");
    let mut ask = Command::new(pkg_config);
    let flags =
        run(ask.args(["--libs", "tumi"]).env("PKG_CONFIG_PATH", libraries.join("pkgconfig")));
    assert_mentions(flags, &[&format!("-Wl,-rpath,{}", libraries.display())]);
}
