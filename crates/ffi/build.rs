//! Gives the shared library the name that programs record when they link it.

use std::env;

const SONAME: &str = "libtumi.so.1";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("VENDOR") == "apple" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libtumi.dylib");
    } else if target("FAMILY") == "unix" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{SONAME}");
        // The library hands out pointers that last until the process ends.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
        #[cfg(unix)]
        link_soname();
    }
}

/// Lets a program that is linked straight against `target/release` start. Nothing else needs it.
#[cfg(unix)]
fn link_soname() {
    let out = std::path::PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    if let Some(profile) = out.ancestors().nth(3) {
        _ = std::os::unix::fs::symlink("libtumi.so", profile.join(SONAME));
    }
}
