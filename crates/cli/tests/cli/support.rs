//! Running the program.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use ffi_tests::Compiler;
use serde_json::Value;
use tempfile::TempDir;
use tumi_arena::files::read_record;
use tumi_game::Record;

/// An empty working directory in which to run the program.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    #[track_caller]
    pub fn record(&self, name: &str) -> Record {
        read_record(&self.path().join(name)).unwrap()
    }

    /// Compiles an AI in C as `NAME.so`, whatever the system calls its libraries.
    pub fn compile(&self, compiler: &Compiler, source: impl AsRef<Path>, name: &str) {
        let library = compiler.library(source, self.path(), name);
        fs::rename(library, self.path().join(format!("{name}.so"))).unwrap();
    }

    /// The names in a folder, sorted.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path().join(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }

    /// `tumi` with the words of `line` as its arguments.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tumi"));
        command.args(line.split_whitespace()).current_dir(self.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.command(line).output().unwrap().into()
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn text(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.code, Some(0), "{line}: {}", ran.stderr);
        ran.stdout
    }

    /// The output of a command that must succeed, with `--json`.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    /// Checks that a command is bad input, and that its message holds `cause`.
    #[track_caller]
    pub fn assert_refused(&self, line: &str, cause: &str) {
        let Ran { code, stdout, stderr } = self.run(line);
        assert_eq!((code, &*stdout), (Some(2), ""), "{line}: {stderr}");
        assert!(stderr.contains(cause), "{line}: {stderr}");
    }
}

pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{}", self.stderr))
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }
}

/// A result without the figures that differ from run to run.
pub fn untimed(mut result: Value) -> Value {
    result.as_object_mut().unwrap().retain(|key, _| !key.starts_with("cpu_"));
    for row in result.get_mut("rows").and_then(Value::as_array_mut).into_iter().flatten() {
        *row = untimed(row.take());
    }
    result
}

/// `text` as Windows Notepad saves it when asked for "Unicode".
pub fn utf16(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
