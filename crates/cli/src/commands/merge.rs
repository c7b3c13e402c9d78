//! `tumi merge`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use tumi_arena::run::{Games, Merge, Shard};

use super::sweep::Outputs;
use super::{script, solo, sweep, versus};
use crate::batch::Results;
use crate::figures::{counted, grouped};
use crate::output::{CheckFailed, Format};

/// The most shards that a message names.
const NAMED_SHARDS: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// The results logs that --log wrote, in any order
    #[arg(value_name = "LOG", required = true)]
    logs: Vec<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> Result<()> {
    let merge = Merge::new(&args.logs[0])?;
    let run = &merge.run().clone();
    if run.is_sweep {
        return join(args, merge, sweep::Results::new(run, &args.outputs, args.logs.iter())?);
    }
    ensure!(args.outputs == Outputs::default(), "--measure, --csv and --chart are for sweeps");
    match &run.games {
        Games::Solo { .. } => join(args, merge, solo::Results::new(run)),
        Games::Match { opponent, .. } => {
            join(args, merge, versus::Results::new(run, opponent.clone()))
        }
        _ => join(args, merge, script::Results::new(run)),
    }
}

fn join(args: &Args, mut merge: Merge, mut results: impl Results) -> Result<()> {
    let mut is_decided = false;
    merge.read(&args.logs[1..], |finished| is_decided |= results.add(finished).is_break())?;
    let printed = results.print(args.format);
    if is_decided || merge.missing() == 0 {
        return printed;
    }
    let unfinished = merge.unfinished_shards();
    let mut shards: Vec<_> = unfinished.iter().take(NAMED_SHARDS).map(Shard::to_string).collect();
    shards.extend((unfinished.len() > NAMED_SHARDS).then(|| "...".into()));
    let total = counted(merge.run().count(Shard::WHOLE), "game");
    let (missing, shards) = (grouped(merge.missing()), shards.join(", "));
    let cause =
        format!("the result lacks {missing} of {total}; absent or unfinished: shard {shards}");
    printed.and(Err(CheckFailed(cause).into()))
}
