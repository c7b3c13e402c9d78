//! What the commands that play games share: workers, the progress bar, Ctrl-C and saving.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use tumi_arena::batch::Runner;
use tumi_arena::tally::Tally;
use tumi_arena::{Job, Played, Record, Setup, files};

use crate::figures::counted;
use crate::output::{self, CheckFailed};

/// The hidden command that makes this program a worker.
pub const WORKER_COMMAND: &str = "worker";

/// Set by the first Ctrl-C or SIGTERM. A second one ends the program at once.
static INTERRUPT: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let interrupt = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        // Without the handlers a signal still ends the program, only with no result.
        let _ = flag::register_conditional_shutdown(signal, 130, Arc::clone(&interrupt));
        let _ = flag::register(signal, Arc::clone(&interrupt));
    }
    interrupt
});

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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}

impl RunArgs {
    /// A runner whose workers are this program, and which Ctrl-C stops.
    pub fn runner(&self) -> Result<Runner> {
        let program = std::env::current_exe().context("cannot find this program's own file")?;
        let mut runner = Runner::new(program, vec![WORKER_COMMAND.into()]);
        let workers = self.jobs.and_then(|jobs| NonZeroUsize::new(jobs.into()));
        runner.workers = workers.unwrap_or(runner.workers);
        runner.move_timeout = self.move_timeout;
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
}

impl BatchArgs {
    /// Plays `count` jobs, and hands each game to `finished` as it ends, until that breaks.
    ///
    /// A job's key is its number in the run, from 0. After an error, the games already handed
    /// over are still worth printing.
    pub fn play(
        &self,
        count: u64,
        jobs: impl Iterator<Item = (u64, Job)> + Send,
        mut finished: impl FnMut(u64, Played, &ProgressBar) -> ControlFlow<()>,
    ) -> Result<()> {
        self.prepare_to_save(count)?;
        let bar = progress_bar(count);
        let jobs = jobs.map(|(index, job)| (index, job.with_analysis(self.analysis)));
        let stopped = self.run.runner()?.run(jobs, |index, played| {
            let record = &played.record;
            if let Some(forfeit) = &record.result.forfeit {
                let (game, ai) = (game_name(index, record), &record.players[forfeit.seat].ai);
                let (fault, message) = (forfeit.fault, &forfeit.message);
                bar.suspend(|| output::note(&format!("{game}: {ai} loses by {fault}: {message}")));
            }
            let saved = self.save(index, record);
            bar.inc(1);
            match (finished(index, played, &bar), saved) {
                (ControlFlow::Continue(()), Ok(())) => ControlFlow::Continue(()),
                (_, saved) => ControlFlow::Break(saved),
            }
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

    fn save(&self, index: u64, record: &Record) -> Result<()> {
        match &self.save {
            Some(path) if is_one_file(path) => record.save(path)?,
            Some(folder) => record.save(&folder.join(game_name(index, record) + ".json"))?,
            None => {}
        }
        Ok(())
    }
}

fn is_one_file(path: &Path) -> bool {
    !path.is_dir() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))
}

/// The name of a game in messages and as a file. In a match, the letter is the AI in seat 0.
fn game_name(index: u64, record: &Record) -> String {
    let first = ["a", "b"][(index % 2) as usize];
    match &record.setup {
        Setup::PuyoSolo(solo) => format!("solo-{}", solo.seed),
        Setup::PuyoVersus(versus) => format!("versus-{}{first}", versus.seed),
        Setup::TetrixVersus(versus) => format!("versus-{}{first}", versus.seed),
        _ => format!("script-{}", index + 1),
    }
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

/// Fails if the AI of a one-player run did.
pub fn check_no_faults(tally: &Tally) -> Result<()> {
    match tally.faults.values().sum::<u64>() {
        0 => Ok(()),
        failed => Err(CheckFailed(format!("the AI failed in {}", counted(failed, "game"))).into()),
    }
}
