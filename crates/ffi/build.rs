//! Gives the shared library the name that programs record when they link it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const SONAME: &str = "libtumi.so.1";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=CARGO_TARGET_DIR");
    let target = |key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let link_with = |argument: &str| println!("cargo::rustc-cdylib-link-arg={argument}");
    if target("VENDOR") == "apple" {
        link_with("-Wl,-install_name,@rpath/libtumi.dylib");
    } else if target("ENV") == "msvc" {
        // `tumi.dll` and `tumi.exe` would both write `tumi.pdb`.
        link_with(&format!("/PDB:{}", profile_folder().join("libtumi.pdb").display()));
    } else if target("FAMILY") == "unix" {
        // An Android app can only carry names that end in `.so`.
        let soname = if target("OS") == "android" { "libtumi.so" } else { SONAME };
        link_with(&format!("-Wl,-soname,{soname}"));
        // The library hands out pointers that last until the process ends.
        link_with("-Wl,-z,nodelete");
        // This lets a program that is linked straight against `target/release` start.
        #[cfg(unix)]
        let _ = std::os::unix::fs::symlink("libtumi.so", profile_folder().join(SONAME));
    }
}

/// Where cargo leaves the library, such as `target/release`.
///
/// `OUT_DIR` is in the `build` folder of that profile, but under `build.build-dir` if that is set.
fn profile_folder() -> PathBuf {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let scripts = out.ancestors().find(|folder| folder.ends_with("build"));
    let folder = scripts.and_then(Path::parent).unwrap_or(&out);
    let in_target = || {
        let mut cargo = Command::new(env::var_os("CARGO")?);
        cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]);
        let metadata = String::from_utf8(cargo.output().ok()?.stdout).ok()?;
        // Two paths are not worth building a JSON parser for.
        let path = |key: &str| {
            let value = metadata.rsplit_once(&format!("\"{key}\":\""))?.1.split('"').next()?;
            Some(PathBuf::from(value.replace(r"\\", r"\")))
        };
        Some(path("target_directory")?.join(folder.strip_prefix(path("build_directory")?).ok()?))
    };
    in_target().unwrap_or_else(|| folder.to_owned())
}
