//! What the commands that play games share: workers, the progress bar, logs and saving.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use tumi_arena::batch::Runner;
use tumi_arena::run::{Finished, Log, Place, Run, Shard};
use tumi_arena::tally::MatchGame;
use tumi_arena::{Played, files};
use tumi_game::Record;

use crate::figures::{counted, grouped};
use crate::interrupt::INTERRUPT;
use crate::output::{self, CheckFailed, Format};

/// The hidden command that makes this program a worker.
pub const WORKER_COMMAND: &str = "worker";

/// How games are run.
#[derive(clap::Args)]
pub struct RunArgs {
    /// How many games are played at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// An AI that takes longer than this over one move loses the game
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_timeout: Option<Duration>,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}

/// The file of this program, which is also its own worker.
pub fn this_program() -> Result<PathBuf> {
    std::env::current_exe().context("cannot find this program's own file")
}

impl RunArgs {
    /// A runner whose workers are this program, and which Ctrl-C stops.
    pub fn runner(&self) -> Result<Runner> {
        let mut runner = Runner::new(this_program()?, vec![WORKER_COMMAND.into()]);
        let workers = self.jobs.and_then(|jobs| NonZeroUsize::new(jobs.into()));
        runner.workers = workers.unwrap_or(runner.workers);
        runner.move_timeout = self.move_timeout;
        runner.warn = output::warn_once;
        runner.interrupt = Arc::clone(&INTERRUPT);
        Ok(runner)
    }
}

/// How games are run and saved.
#[derive(clap::Args)]
pub struct BatchArgs {
    #[command(flatten)]
    pub run: RunArgs,
    /// Save each game's record in this folder; a single game may go to a FILE.json
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    /// Keep each move's ranked candidates and plan in the records
    #[arg(long, requires = "save")]
    analysis: bool,
    /// Add each result to this file as it comes; the same command then resumes from it
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Play only part K of N, from 1; `tumi merge` joins the parts' logs
    #[arg(long, value_name = "K/N", requires = "log")]
    shard: Option<Shard>,
}

/// What a command makes of its games, which come in any order.
pub trait Results {
    /// Breaks when no further game is needed.
    fn add(&mut self, finished: Finished) -> ControlFlow<()>;

    /// A few words for the progress bar.
    fn status(&self) -> String {
        String::new()
    }

    /// Prints nothing if no game has finished. Fails if a failure of the AI is a failed check.
    fn print(self, format: Format) -> Result<()>;
}

impl BatchArgs {
    /// Plays `run` and prints its `results`, also when it is broken off.
    pub fn play(&self, run: &Run, results: impl Results, format: Format) -> Result<()> {
        self.play_logged(run, self.log.as_deref(), results, format)
    }

    /// Like [`play`](Self::play), with another log.
    pub fn play_logged(
        &self,
        run: &Run,
        log: Option<&Path>,
        mut results: impl Results,
        format: Format,
    ) -> Result<()> {
        run.check()?;
        self.prepare_to_save(run.count(Shard::WHOLE))?;
        let Some(shard) = self.shard else {
            let rest = Rest::after(log, run, Shard::WHOLE, &mut results)?;
            return self.play_rest(run, rest, &mut results).and(results.print(format));
        };
        let mut part = Part { shard, log: log.unwrap_or(Path::new("")), games: 0 };
        self.play_rest(run, Rest::after(log, run, shard, &mut part)?, &mut part)?;
        part.print(format)
    }

    fn play_rest(&self, run: &Run, rest: Rest, results: &mut impl Results) -> Result<()> {
        let Rest { shard, mut log, left } = rest;
        let lacks = log.as_ref().map(Log::lacks);
        let places =
            run.places(shard).filter(move |it| lacks.as_ref().is_none_or(|lacks| lacks(it)));
        let jobs = places.map(|place| (place, run.job(place).with_analysis(self.analysis)));

        let bar = progress_bar(left);
        let mut take = |place, played: Played| -> Result<ControlFlow<()>> {
            let name = game_name(run, place);
            if let Some(forfeit) = &played.record.result.forfeit {
                let ai = &played.record.players[forfeit.seat].ai;
                let (cause, message) = (forfeit.cause, &forfeit.message);
                bar.suspend(|| output::note(&format!("{name}: {ai} loses by {cause}: {message}")));
            }
            // A game is logged only once it is saved, since a logged one is not played again.
            let saved = self.save(&name, &played.record);
            let finished = run.finished(place, played);
            let kept =
                saved.and_then(|()| Ok(log.iter_mut().try_for_each(|it| it.append(&finished))?));
            let flow = results.add(finished);
            bar.inc(1);
            if !bar.is_hidden() {
                bar.set_message(results.status());
            }
            kept.map(|()| flow)
        };
        let jobs = jobs.take(left.try_into().unwrap_or(usize::MAX));
        let stopped = self.run.runner()?.run(jobs, |place, played| match take(place, played) {
            Ok(flow) => flow.map_break(Ok),
            Err(error) => ControlFlow::Break(Err(error)),
        })?;
        stopped.break_value().unwrap_or(Ok(()))
    }

    fn prepare_to_save(&self, count: u64) -> Result<()> {
        let Some(path) = &self.save else { return Ok(()) };
        if !is_one_file(path) {
            return Ok(files::make_folder(path)?);
        }
        ensure!(count == 1, "--save: one file cannot hold {count} games; name a folder");
        Ok(path.parent().map_or(Ok(()), files::make_folder)?)
    }

    fn save(&self, name: &str, record: &Record) -> Result<()> {
        let write = |path: &Path| files::write(path, record.encode().as_bytes());
        match &self.save {
            Some(path) if is_one_file(path) => write(path)?,
            Some(folder) => write(&folder.join(format!("{name}.json")))?,
            None => {}
        }
        Ok(())
    }
}

/// The games of a shard that are still to be played.
struct Rest {
    shard: Shard,
    log: Option<Log>,
    left: u64,
}

impl Rest {
    /// Adds the games in the log at `path` to `results`.
    fn after(
        path: Option<&Path>,
        run: &Run,
        shard: Shard,
        results: &mut impl Results,
    ) -> Result<Self> {
        let count = run.count(shard);
        let Some(path) = path else { return Ok(Self { shard, log: None, left: count }) };
        let mut is_decided = false;
        let log = Log::open(path, run, shard, |game| is_decided |= results.add(game).is_break())?;
        let done = log.earlier_count();
        if done > 0 {
            let (done, count) = (grouped(done), counted(count, "game"));
            output::note(&format!("{} has {done} of {count} already", path.display()));
        }
        Ok(Self { shard, log: Some(log), left: if is_decided { 0 } else { count - done } })
    }
}

/// One shard, whose figures alone would only mislead.
struct Part<'a> {
    shard: Shard,
    log: &'a Path,
    games: u64,
}

impl Results for Part<'_> {
    fn add(&mut self, _: Finished) -> ControlFlow<()> {
        self.games += 1;
        ControlFlow::Continue(())
    }

    fn print(self, format: Format) -> Result<()> {
        let (Self { shard, games, .. }, log) = (&self, self.log.display().to_string());
        let line = format!("shard {shard}: {} in {log}", counted(*games, "game"));
        format.print(&json!({ "shard": shard, "games": games, "log": log }), || {
            output::table(&[[line]])
        })
    }
}

fn is_one_file(path: &Path) -> bool {
    !path.is_dir() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))
}

/// The name of a game in messages and as a file. In a match, the letter is the AI in seat 0.
fn game_name(run: &Run, Place { row, game }: Place) -> String {
    let seed = run.games.seed(game);
    let name = match run.games.opponent() {
        Some(_) => MatchGame(game).name(seed),
        None if run.games.game().has_chains() => format!("solo-{seed}"),
        None => format!("script-{}", game + 1),
    };
    if run.is_sweep { format!("row{}-{name}", row + 1) } else { name }
}

/// A bar on standard error. It is hidden unless that is a terminal, and for a single game.
pub fn progress_bar(count: u64) -> ProgressBar {
    let template = "{wide_bar} {human_pos}/{human_len} games, {eta} left  {msg}";
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = if count > 1 { ProgressBar::new(count) } else { ProgressBar::hidden() };
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}

/// Fails if the AI that is measured has `failed` in any game.
pub fn check_no_faults(failed: u64) -> Result<()> {
    match failed {
        0 => Ok(()),
        failed => Err(CheckFailed(format!("the AI failed in {}", counted(failed, "game"))).into()),
    }
}
