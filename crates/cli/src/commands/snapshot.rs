//! `tumi snapshot`

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use console::style;
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;
use tumi_arena::snapshots::{Finding, Review, Status, Suite, Tolerance};
use tumi_game::GameKind;
use tumi_search::AiSpec;

use crate::advice::AdviceArgs;
use crate::figures::counted;
use crate::match_args::RulesArg;
use crate::output::{CheckFailed, Format, row, table};
use crate::review;

/// How many positions with changed scores are listed by name, unless all are asked for.
const LISTED: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// A folder of .position files, or one position file
    #[arg(value_name = "PATH")]
    positions: PathBuf,
    /// The player; repeat it for one of each game [default: beam for Puyo, stacker for tetrix, spinner for guideline]
    #[arg(long, value_name = "SPEC")]
    ai: Vec<AiSpec>,
    /// Keep the snapshots in this folder [default: beside the positions]
    #[arg(long, value_name = "FOLDER")]
    snapshots: Option<PathBuf>,
    /// Store the changed snapshots, and delete those whose position is gone
    #[arg(long)]
    accept: bool,
    /// Write nothing, and fail if a position has no snapshot yet
    #[arg(long, conflicts_with = "accept")]
    check: bool,
    /// Which change of a decision fails the run
    #[arg(long, value_name = "CHANGE", default_value = "scores")]
    fail_on: FailOn,
    /// Overlook scores and terms that move by at most this much, such as 0.5 or 2%
    #[arg(long, value_name = "AMOUNT")]
    tolerance: Option<Tolerance>,
    /// Show every diff, and not only those of changed choices
    #[arg(long, visible_alias = "full", conflicts_with = "brief")]
    diff: bool,
    /// Show only which snapshots differ, without diffs or a summary
    #[arg(long)]
    brief: bool,
    /// The game of positions that do not tell theirs [default: guessed as by think]
    #[arg(long)]
    game: Option<GameKind>,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    advice: AdviceArgs,
    #[command(flatten)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum FailOn {
    /// Only another move
    Choice,
    /// Another move, and also other scores, terms or plans
    Scores,
}

#[derive(Serialize)]
struct Json<'a> {
    snapshots: &'a [Finding],
    counts: BTreeMap<Status, u64>,
    accepted: bool,
    summary: Review,
}

impl Args {
    fn stores(&self, status: Status) -> bool {
        self.accept || status == Status::New && !self.check
    }

    fn fails_on(&self, finding: &Finding) -> bool {
        let is_let_off = finding.status == Status::ScoresChanged && self.fail_on == FailOn::Choice;
        is_notable(finding) && !self.stores(finding.status) && !is_let_off
    }

    fn shows_diff(&self, finding: &Finding) -> bool {
        let is_usual = !self.brief && !self.accept && finding.status != Status::ScoresChanged;
        (self.diff || is_usual) && !finding.diff.is_empty()
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mut suite = Suite::new(args.positions.clone());
    (suite.snapshots, suite.ais, suite.game) = (args.snapshots.clone(), args.ai.clone(), args.game);
    (suite.rules, suite.tolerance) = (args.rules.of_game(args.game)?, args.tolerance);
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let progress = move |done, count| {
        bar.set_length(count as u64);
        bar.set_position(done as u64);
    };
    let findings = args.advice.runner(None)?.consult(|it| suite.check(it, progress))?;
    findings.iter().filter(|it| args.stores(it.status)).try_for_each(Finding::accept)?;

    let (summary, accepted) = (Review::of(&findings), args.accept);
    let mut json = Json { snapshots: &findings, counts: BTreeMap::new(), accepted, summary };
    findings.iter().for_each(|finding| *json.counts.entry(finding.status).or_default() += 1);
    let printed = args.format.print(&json, || text(args, &json));
    let differs = |it: &&Finding| args.fails_on(it);
    let failure = match (json.counts.get(&Status::Failed), findings.iter().filter(differs).count())
    {
        (Some(&failed), _) => format!("the AI failed on {}", counted(failed, "position")),
        (None, 0) => return printed,
        (None, count) => {
            format!("{} to review; --accept updates", counted(count as u64, "snapshot"))
        }
    };
    Err(CheckFailed(failure).into())
}

fn is_notable(finding: &Finding) -> bool {
    !matches!(finding.status, Status::Unchanged | Status::WithinTolerance | Status::Skipped)
}

/// The diffs come first, with the changed choices last among them, and then the summary.
fn text(args: &Args, json: &Json) -> Vec<String> {
    let mut notable: Vec<_> = json.snapshots.iter().filter(|it| is_notable(it)).collect();
    notable.sort_by_key(|finding| std::cmp::Reverse(finding.status));
    let headline =
        |finding: &Finding| row![words(finding.status), finding.name, detail(args, finding)];
    let mut parts = Vec::new();
    for finding in notable.iter().filter(|it| args.shows_diff(it)) {
        let heading = style(table(&[headline(finding)]).concat()).bold().to_string();
        parts
            .push([heading].into_iter().chain(finding.diff.iter().map(|it| painted(it))).collect());
    }
    if !args.brief && !args.accept {
        parts.extend(review::parts(&json.summary, args.diff));
    }
    let counts = json.counts.iter().map(|(&status, count)| format!("{count} {}", words(status)));
    let counts = counts.collect::<Vec<_>>().join(", ");
    let mut rows = Vec::new();
    for alike in notable.chunk_by(|a, b| a.status == b.status) {
        let is_summed_up =
            alike[0].status == Status::ScoresChanged && !args.brief && !args.diff && !args.accept;
        let listed = if is_summed_up { alike.len().min(LISTED) } else { alike.len() };
        rows.extend(alike[..listed].iter().map(|finding| headline(finding)));
        if is_summed_up {
            let rest = alike.len() - listed;
            let more = if rest > 0 { format!("and {rest} more; ") } else { String::new() };
            rows.push(row!["", format!("{more}--diff shows each change")]);
        }
    }
    parts.push([table(&rows), vec![counts]].concat());
    parts.join(&String::new())
}

fn words(status: Status) -> &'static str {
    match status {
        Status::ChoiceChanged => "CHOICE CHANGED",
        Status::ScoresChanged => "scores changed",
        Status::PositionChanged => "position changed",
        Status::Damaged => "damaged",
        Status::Failed => "FAILED",
        Status::New => "new",
        Status::Orphaned => "orphaned",
        Status::Skipped => "skipped (another game)",
        Status::WithinTolerance => "within tolerance",
        _ => "unchanged",
    }
}

fn detail(args: &Args, finding: &Finding) -> String {
    let choices = match (&finding.old_choice, &finding.choice) {
        (Some(old), Some(new)) if old != new => Some(format!("{old} -> {new}")),
        _ => None,
    };
    let done = match finding.status {
        Status::Failed => finding.error.as_deref(),
        status if !args.stores(status) => None,
        Status::Orphaned => Some("deleted"),
        _ => Some("written"),
    };
    choices.as_deref().into_iter().chain(done).collect::<Vec<_>>().join(", ")
}

fn painted(line: &str) -> String {
    match line.chars().next() {
        Some('-') => style(line).red(),
        Some('+') => style(line).green(),
        Some('@') => style(line).dim(),
        _ => style(line),
    }
    .to_string()
}
