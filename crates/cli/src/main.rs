//! The `tumi` program.

mod advice;
mod batch;
mod commands;
mod figures;
mod input;
mod interrupt;
mod match_args;
mod output;
mod paint;
mod position;
mod replay;
mod review;
mod trial;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tumi_arena::batch::BatchError;

use commands::{
    check, list, merge, moves, queue, script, simulate, snapshot, solo, sweep, think, train, tune,
    versus,
};
use output::CheckFailed;

/// Play, measure and compare AIs for Puyo Puyo, tetrix and guideline tetromino games.
///
/// An AI is NAME[,key=value...] for a built-in, PATH[#NAME][,key=value...] for a library,
/// exec:PATH[,args=ARGUMENTS][,key=value...] for a program in any language, or
/// tbp:PATH[,key=value...] for a bot that speaks the Tetris Bot Protocol.
#[derive(Parser)]
#[command(name = "tumi", version, after_long_help = include_str!("help/tumi.txt"))]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play solo Puyo games, and measure the chains
    #[command(after_long_help = include_str!("help/solo.txt"))]
    Solo(solo::Args),
    /// Play a match between two AIs
    #[command(after_long_help = include_str!("help/versus.txt"))]
    Versus(versus::Args),
    /// Play tetrix or guideline scripts, or write new ones
    #[command(after_long_help = include_str!("help/script.txt"))]
    Script(script::Args),
    /// Show what an AI makes of one position
    #[command(after_long_help = include_str!("help/think.txt"))]
    Think(think::Args),
    /// Play a saved game in the terminal, or write it as a web page
    #[command(after_long_help = include_str!("help/replay.txt"))]
    Replay(commands::replay::Args),
    /// Check an AI's decisions on a folder of positions against stored ones
    #[command(after_long_help = include_str!("help/snapshot.txt"))]
    Snapshot(snapshot::Args),
    /// Compare settings of an AI on the same games
    #[command(after_long_help = include_str!("help/sweep.txt"))]
    Sweep(sweep::Args),
    /// Join the logs of a run's shards, and print its result
    #[command(after_long_help = include_str!("help/merge.txt"))]
    Merge(merge::Args),
    /// Optimise an AI's numeric options, and write a weights file
    #[command(after_long_help = include_str!("help/tune.txt"))]
    Tune(tune::Args),
    /// Learn a network of beam or spinner for some rules, and write its file
    #[command(after_long_help = include_str!("help/train.txt"))]
    Train(train::Args),
    /// Let a Puyo field pop
    #[command(after_long_help = include_str!("help/simulate.txt"))]
    Simulate(simulate::Args),
    /// List the legal moves, with their key presses
    #[command(after_long_help = include_str!("help/moves.txt"))]
    Moves(moves::Args),
    /// Print rules with every key, or check them against your own engine
    #[command(after_long_help = include_str!("help/rules.txt"))]
    Rules(commands::rules::Args),
    /// Print a Puyo queue
    #[command(after_long_help = include_str!("help/queue.txt"))]
    Queue(queue::Args),
    /// List the built-in AIs or those of a library, with their options
    #[command(after_long_help = include_str!("help/list.txt"))]
    List(list::Args),
    /// Test that an AI library keeps to the ABI, or a program to its protocol
    #[command(after_long_help = include_str!("help/check.txt"))]
    Check(check::Args),
    /// Answer positions on standard input and output, for an engine in any language
    Serve(commands::serve::Args),
    /// Be a bot that speaks the Tetris Bot Protocol on standard input and output
    #[command(after_long_help = include_str!("help/tbp.txt"))]
    Tbp(commands::tbp::Args),
    #[command(name = check::CHILD_COMMAND, hide = true)]
    CheckWorker,
    #[command(name = batch::WORKER_COMMAND, hide = true)]
    Worker,
    #[command(name = advice::ADVISER_COMMAND, hide = true)]
    Adviser,
}

fn main() -> ExitCode {
    // On Windows it is the program that expands `*.jsonl`, and not the shell.
    let outcome = match Cli::parse_from(wild::args_os()).command {
        Command::Solo(args) => solo::run(&args),
        Command::Versus(args) => versus::run(&args),
        Command::Script(args) => script::run(&args),
        Command::Think(args) => think::run(&args),
        Command::Replay(args) => commands::replay::run(&args),
        Command::Snapshot(args) => snapshot::run(&args),
        Command::Sweep(args) => sweep::run(&args),
        Command::Merge(args) => merge::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Simulate(args) => simulate::run(&args),
        Command::Moves(args) => moves::run(&args),
        Command::Rules(args) => commands::rules::run(&args),
        Command::Queue(args) => queue::run(&args),
        Command::List(args) => list::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Serve(args) => commands::serve::run(&args),
        Command::Tbp(args) => commands::tbp::run(&args),
        Command::CheckWorker => tumi_arena::check::serve(),
        Command::Adviser => tumi_arena::batch::advise(),
        Command::Worker => tumi_arena::batch::serve(),
    };
    outcome.map_or_else(|error| report(&error), |()| ExitCode::SUCCESS)
}

fn report(error: &anyhow::Error) -> ExitCode {
    if output::is_closed_pipe(error) {
        return ExitCode::SUCCESS;
    }
    output::note(&format!("tumi: {error:#}"));
    match error.downcast_ref() {
        Some(BatchError::Interrupted) => ExitCode::from(interrupt::EXIT_CODE),
        _ if error.is::<CheckFailed>() => ExitCode::FAILURE,
        _ => ExitCode::from(2),
    }
}
