//! A CMake project that builds Tumi from the checkout.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use ffi_tests::{built_library, repository, run, scratch, tool};

/// Stands in for a release build, which takes minutes, with the library that the tests have built.
const CARGO: &str = r#"#!/bin/sh -e
test "$*" = "build --locked --package tumi-ffi --profile release"
test -f Cargo.lock
mkdir -p "$CARGO_TARGET_DIR/release"
ln -sf "$LIBTUMI" "$CARGO_TARGET_DIR/release/libtumi.so"
"#;

#[test]
fn add_subdirectory_and_fetch_content_have_cargo_build_the_library() {
    let Some(cmake) = tool("c++").and(tool("make")).and(tool("cmake")) else { return };
    let folder = scratch("cmake checkout");
    let cargo = folder.join("cargo");
    fs::write(&cargo, CARGO).unwrap();
    fs::set_permissions(&cargo, PermissionsExt::from_mode(0o755)).unwrap();
    for fetch in ["-DFETCH=OFF", "-DFETCH=ON"] {
        let build = folder.join(fetch[2..].replace('=', " "));
        let mut configure = Command::new(&cmake);
        configure.arg("-S").arg(repository("ffi-tests/consumer/checkout")).arg("-B").arg(&build);
        configure.arg(format!("-DTUMI_CHECKOUT={}", repository("").display()));
        run(configure.args([fetch, &format!("-DTUMI_CARGO={}", cargo.display())]));
        run(Command::new(&cmake).arg("--build").arg(&build).env("LIBTUMI", built_library("tumi")));
        let mut game = Command::new(build.join("game"));
        assert_eq!(run(game.arg("rensa-yomi").env_remove("LD_LIBRARY_PATH")), "rensa-yomi\n");
    }
}

/// The real cargo runs the real build script, for a library that has nothing in it.
#[test]
fn the_soname_is_beside_the_library_wherever_cargo_builds() {
    let layouts = [(None, false), (Some("elsewhere"), false), (Some("elsewhere"), true)];
    for (build_dir, is_new_layout) in layouts {
        let folder = tempfile::tempdir().unwrap();
        let manifest = "[package]\nname = 'tumi'\nedition = '2024'\n\
            [lib]\npath = 'lib.rs'\ncrate-type = ['cdylib']\n[workspace]";
        fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
        fs::write(folder.path().join("lib.rs"), "").unwrap();
        fs::copy(repository("crates/ffi/build.rs"), folder.path().join("build.rs")).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["build", "--offline"])
            .current_dir(&folder)
            .env("CARGO_TARGET_DIR", folder.path().join("target"));
        cargo.env_remove("CARGO_BUILD_BUILD_DIR");
        cargo.envs(build_dir.map(|name| ("CARGO_BUILD_BUILD_DIR", folder.path().join(name))));
        if is_new_layout {
            cargo.envs([("RUSTC_BOOTSTRAP", "1"), ("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true")]);
        }
        run(&mut cargo);
        assert!(
            folder.path().join("target/debug/libtumi.so.1").exists(),
            "{build_dir:?} {is_new_layout}"
        );
    }
}
