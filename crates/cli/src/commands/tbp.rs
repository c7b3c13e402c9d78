//! `tumi tbp`

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tumi_arena::files;
use tumi_arena::tbp::{BotSpec, StreamError, serve};
use tumi_plugin::Instance;
use tumi_rules::guideline::Rules;
use tumi_search::guideline::Guideline;
use tumi_search::{AiSpec, Game};

use crate::match_args::RulesArg;
use crate::output::{self, CheckFailed, shell_word};

#[derive(clap::Args)]
pub struct Args {
    /// The player
    #[arg(long, value_name = "SPEC", default_value = Guideline::DEFAULT_AI)]
    ai: AiSpec,
    #[command(flatten)]
    rules: RulesArg,
    /// Stop each search after this many milliseconds
    #[arg(long, value_name = "MS")]
    time_ms: Option<u64>,
    /// Serve nothing, but write a script that runs this command, for hosts that take a bare path
    #[arg(long, value_name = "FILE")]
    launcher: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(!BotSpec::is_meant_by(&args.ai), "--ai: {} is a bot already", args.ai);
    let rules: Rules = args.rules.open()?.unwrap_or_default();
    if let Some(path) = &args.launcher {
        // A host may hide what its bots print, so a wrong spec had better show now.
        Instance::<Guideline>::open(&args.ai)?;
        return write_launcher(args, path);
    }
    serve(&args.ai, rules, args.time_ms.map(Duration::from_millis)).map_err(|error| match error {
        StreamError::Ai(error) => CheckFailed(format!("{} failed: {error}", args.ai)).into(),
        // Unwrapped, so that a host that has gone counts as a closed pipe.
        StreamError::Output(error) => error.into(),
        error => error.into(),
    })
}

/// The script starts in the present folder, since the spec and the rules may name files in it.
fn write_launcher(args: &Args, path: &Path) -> Result<()> {
    let text =
        |path: PathBuf| path.into_os_string().into_string().ok().context("a path is not UTF-8");
    let (folder, program) = (text(env::current_dir()?)?, text(env::current_exe()?)?);
    let mut words = vec![program, "tbp".into(), format!("--ai={}", args.ai)];
    words.extend(args.rules.spec.iter().map(|spec| format!("--rules={spec}")));
    words.extend(args.time_ms.map(|ms| format!("--time-ms={ms}")));

    let is_script = |old: Vec<u8>| old.is_empty() || old.starts_with(SCRIPT_START.as_bytes());
    let is_free = !path.is_file() || fs::read(path).is_ok_and(is_script);
    ensure!(is_free, "{}: this file is no launcher, and would be lost", path.display());
    output::prepare_files([&path.to_owned()].into_iter(), [].into_iter())?;
    files::write_program(path, script(&folder, &words).as_bytes())?;
    output::note(&format!("wrote {}", path.display()));
    Ok(())
}

const SCRIPT_START: &str = if cfg!(windows) {
    "@rem Written by tumi tbp --launcher\r\n"
} else {
    "#!/bin/sh\n# Written by tumi tbp --launcher\n"
};

fn script(folder: &str, words: &[String]) -> String {
    let command = words.iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" ");
    let folder = shell_word(folder);
    if cfg!(windows) {
        // The code page is that of the lines after it, and `chcp` would swallow the host's input.
        let line = format!("@cd /d {folder} && {command}").replace('%', "%%");
        format!("{SCRIPT_START}@chcp 65001 <nul >nul\r\n{line}\r\n")
    } else {
        format!("{SCRIPT_START}cd {folder} && exec {command}\n")
    }
}
