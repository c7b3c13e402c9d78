//! `tumi check`

use std::time::Duration;

use anyhow::Result;
use console::style;
use serde::Serialize;
use tumi_arena::check::{Checked, Checker, Status};
use tumi_rules::text::inert;
use tumi_search::AiSpec;

use crate::batch::{seconds, this_program};
use crate::figures::counted;
use crate::output::{CheckFailed, Format, print};

/// The hidden command that runs one check.
pub const CHILD_COMMAND: &str = "check-worker";

#[derive(clap::Args)]
pub struct Args {
    /// A library's PATH[#NAME], exec:PATH or a built-in AI's name, with any options [default: every built-in AI]
    #[arg(value_name = "SPEC")]
    ai: Option<AiSpec>,
    /// A move that takes longer than this fails the time check [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_limit: Option<Duration>,
    /// A step that takes longer than this is a hang [default: 30, or twice the move limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Json<'a> {
    passed: bool,
    checks: &'a [Checked],
}

pub fn run(args: &Args) -> Result<()> {
    let mut checker = Checker::new(this_program()?, vec![CHILD_COMMAND.into()]);
    checker.move_limit = args.move_limit.unwrap_or(checker.move_limit);
    let usual_timeout = checker.timeout.max(checker.move_limit.saturating_mul(2));
    checker.timeout = args.timeout.unwrap_or(usual_timeout);

    let mut last_heading = None;
    let checks = checker.run(args.ai.as_ref(), |result| {
        if !args.format.json {
            // The summary below reports an output that cannot be written.
            _ = print(&lines(result, &mut last_heading));
        }
    })?;
    let is_fault = |it: &&Checked| !matches!(it.status, Status::Passed | Status::Skipped);
    let faults = checks.iter().filter(is_fault).count() as u64;
    let printed = args.format.print(&Json { passed: faults == 0, checks: &checks }, || {
        let summary = [String::new(), format!("{} passed", counted(checks.len() as u64, "check"))];
        if faults == 0 { summary.into() } else { Vec::new() }
    });
    // A closed pipe must not turn a failure into success.
    if faults == 0 {
        printed
    } else {
        Err(CheckFailed(format!("{} failed", counted(faults, "check"))).into())
    }
}

/// The line of a result, after a heading if it is the first of its vtable.
fn lines(result: &Checked, last_heading: &mut Option<String>) -> Vec<String> {
    let mut lines = Vec::new();
    let heading = result.ai.as_ref().zip(result.interface.as_ref());
    let heading =
        heading.map(|(ai, interface)| format!("{} ({interface})", style(inert(ai)).bold()));
    if heading != *last_heading {
        lines.extend([String::new(), heading.clone().unwrap_or_default()]);
        *last_heading = heading;
    }
    let status = match result.status {
        Status::Passed => style("ok").green(),
        Status::Skipped => style("skipped").dim(),
        Status::Crashed => style("CRASHED").red(),
        Status::Hung => style("HUNG").red(),
        _ => style("FAILED").red(),
    };
    let line = format!("{status:<7}  {:<15}  {}", result.check, inert(&result.detail));
    lines.push(line.trim_end().to_owned());
    lines
}
