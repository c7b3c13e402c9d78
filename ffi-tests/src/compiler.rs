//! Compiling C and C++ against `include/`, with warnings as errors.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{env, fs};

use crate::{built_folder, built_library, library_name, repository, run, scratch, skip, tool};

/// A compiler that takes gcc's options. Sources are given from `ffi-tests/`, or as full paths.
#[derive(Clone, Debug)]
pub struct Compiler {
    program: PathBuf,
    options: Vec<OsString>,
}

impl Compiler {
    /// The compiler `name` for a `standard` such as `c99`, or `None` after a [`skip`].
    pub fn find(name: &str, standard: &str) -> Option<Self> {
        let compiler = Self { program: tool(name)?, options: Vec::new() };
        let strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", &format!("-std={standard}")];
        // Programs on Windows would otherwise need the DLLs of their compiler.
        let compiler = compiler.with(cfg!(windows).then_some("-static"));
        Some(compiler.with(strict).with([OsStr::new("-I"), repository("include").as_os_str()]))
    }

    /// `$CC`, or else `cc` or on Windows `gcc`, for C99.
    pub fn c() -> Option<Self> {
        Self::find(
            &env::var("CC").unwrap_or(if cfg!(windows) { "gcc" } else { "cc" }.into()),
            "c99",
        )
    }

    /// Adds options. They go after the source, so they may name libraries.
    #[must_use]
    pub fn with(mut self, options: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.options.extend(options.into_iter().map(|option| option.as_ref().to_owned()));
        self
    }

    /// Adds ASan and UBSan, with every finding fatal; or gives `None` after a [`skip`].
    ///
    /// mingw-w64 has neither, so on Windows this adds nothing.
    pub fn sanitized(self) -> Option<Self> {
        const OPTIONS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
        if cfg!(windows) {
            return Some(self);
        }
        // Some systems package the sanitizers' libraries apart from the compiler.
        let folder = tempfile::tempdir().expect("the temporary folder is writable");
        fs::write(folder.path().join("empty.c"), "int main() { return 0; }").expect("so is this");
        let mut link = Command::new(&self.program);
        if link
            .args(OPTIONS)
            .arg("empty.c")
            .current_dir(&folder)
            .output()
            .is_ok_and(|output| output.status.success())
        {
            return Some(self.with(OPTIONS));
        }
        skip(&format!("{} cannot link with ASan and UBSan", self.program.display()));
        None
    }

    /// Links the shared `libtumi`, so that the result finds it when it runs.
    #[must_use]
    pub fn with_libtumi(self) -> Self {
        if cfg!(windows) {
            // Cargo puts its folder on the `PATH`.
            return self.with([built_library("tumi")]);
        }
        let folder = built_folder().display().to_string();
        // Cargo's search path has what an earlier `cargo build` left, so the rpath must come first.
        let rpath_first = cfg!(target_os = "linux").then_some("-Wl,--disable-new-dtags");
        self.with([format!("-L{folder}"), format!("-Wl,-rpath,{folder}"), "-ltumi".into()])
            .with(rpath_first)
    }

    /// The command that compiles `source` into `output`.
    pub fn command(&self, source: impl AsRef<Path>, output: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.arg(repository("ffi-tests").join(source)).arg("-o").arg(output).args(&self.options);
        command
    }

    /// Builds a program in `folder`, and gives its path.
    #[track_caller]
    pub fn program(&self, source: impl AsRef<Path>, folder: &Path) -> PathBuf {
        let output = folder.join(source.as_ref().file_stem().expect("the source is a file"));
        let output = output.with_added_extension(env::consts::EXE_EXTENSION);
        run(&mut self.command(source, &output));
        output
    }

    /// Builds the shared library `name` in `folder`, and gives its path.
    #[track_caller]
    pub fn library(&self, source: impl AsRef<Path>, folder: &Path, name: &str) -> PathBuf {
        let output = folder.join(library_name(name));
        run(self.command(source, &output).args(["-shared", "-fPIC", "-fvisibility=hidden"]));
        output
    }
}

/// The library of `ais/NAME.c`, built once a run; or `None` after a [`skip`].
pub fn c_ai(name: &str) -> Option<PathBuf> {
    Some(ai_built_once(&Compiler::c()?, name, "c"))
}

/// The same for `ais/NAME.cpp`.
pub fn cpp_ai(name: &str) -> Option<PathBuf> {
    Some(ai_built_once(&Compiler::find("g++", "c++14")?, name, "cpp"))
}

fn ai_built_once(compiler: &Compiler, name: &str, suffix: &str) -> PathBuf {
    static BUILT: LazyLock<Mutex<HashMap<String, PathBuf>>> = LazyLock::new(Mutex::default);
    let build =
        || compiler.library(format!("ais/{name}.{suffix}"), &scratch(&format!("ai-{name}")), name);
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    built.entry(name.to_owned()).or_insert_with(build).clone()
}
