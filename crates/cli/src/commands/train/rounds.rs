//! The one loop that trains every network.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use anyhow::{Result, anyhow};
use indicatif::ProgressStyle;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde_json::json;
use tumi_arena::batch::{BatchError, Runner};
use tumi_arena::files;
use tumi_arena::run::Shard;
use tumi_train::{Course, Training};

use super::args::Args;
use super::checkpoint;
use super::comparison::Trial;
use super::game_files::GameFiles;
use crate::batch::progress_bar;
use crate::figures::counted;
use crate::output::{self, table};

/// Does what `args` ask of the training of `recipe`, whose network is tried in `trial`.
pub fn train<C: Course>(args: &Args, recipe: C, trial: Trial) -> Result<()> {
    let (runner, rounds) = (args.run.runner()?, recipe.rounds());
    trial.check()?;
    let mut run = Run::open(args.prepare_checkpoint()?, recipe, &runner)?;
    if let Some(shard) = args.shard {
        let (games, done) = (run.play_shard(shard)?, run.training.rounds_done());
        let json = json!({ "shard": shard, "games": games, "rounds_done": done });
        let (games, done) = (counted(games, "game"), counted(done, "round"));
        let line = format!("Shard {shard} has {games} after {done}.");
        return args.format.print(&json, || table(&[[line]]));
    }
    run.play_until(args.stop_after.unwrap_or(rounds).min(rounds))?;
    let (recipe, done) = (run.training.recipe(), run.training.rounds_done());
    files::write(&args.out, run.training.network_file().as_bytes())?;
    if args.stop_after.is_none() {
        return trial.report(args, (recipe, rounds), &runner);
    }
    let network = args.out.display().to_string();
    let line = format!("Wrote {network} after {}.", counted(done, "round"));
    let json = json!({ "recipe": recipe, "network": network, "rounds_done": done });
    args.format.print(&json, || table(&[[line]]))
}

/// A training with its files and threads.
struct Run<'a, C: Course> {
    training: Training<C>,
    checkpoint: PathBuf,
    games: GameFiles,
    threads: ThreadPool,
    runner: &'a Runner,
}

impl<'a, C: Course> Run<'a, C> {
    fn open(path: PathBuf, recipe: C, runner: &'a Runner) -> Result<Self> {
        let training = if path.exists() {
            let saved = checkpoint::load(&path, &recipe)?;
            let (done, rounds) = (saved.rounds_done(), counted(recipe.rounds(), "round"));
            output::note(&format!("{} has {done} of {rounds} already", path.display()));
            saved
        } else {
            let fresh = Training::new(recipe);
            // A folder that cannot be written to should show now, and not after the training.
            checkpoint::save(&path, &fresh)?;
            fresh
        };
        let games = GameFiles::beside(&path, training.recipe())?;
        let threads = ThreadPoolBuilder::new().num_threads(runner.workers.get()).build()?;
        Ok(Self { training, checkpoint: path, games, threads, runner })
    }

    /// Plays what `shard` has of the next round, if there is one. Says how many games that is.
    fn play_shard(&self, shard: Shard) -> Result<u32> {
        let (recipe, round) = (self.training.recipe(), self.training.rounds_done());
        let is_due = |&part: &u32| round < recipe.rounds() && shard.holds_number(part.into());
        let parts = || (0..recipe.parts()).filter(is_due);
        self.lessons(parts().map(|part| (round, part)).collect())?;
        Ok(parts().map(|part| recipe.games_in(part)).sum())
    }

    fn play_until(&mut self, last: u32) -> Result<()> {
        let (rounds, parts) = (self.training.recipe().rounds(), self.training.recipe().parts());
        let style = ProgressStyle::with_template("{wide_bar} round {pos}/{len}, {elapsed} so far")?;
        let bar = progress_bar(rounds.into()).with_style(style);
        for done in self.training.rounds_done() + 1..=last {
            self.games.keep_players(&self.training)?;
            let remembered = done.saturating_sub(C::MEMORY)..done;
            let all = remembered.flat_map(|round| (0..parts).map(move |part| (round, part)));
            let lessons = self.lessons(all.collect())?;
            let figures = self.training.learn(lessons)?;
            checkpoint::save(&self.checkpoint, &self.training)?;
            self.games.forget(&self.training);
            bar.set_position(done.into());
            if done.is_multiple_of(rounds.div_ceil(20)) {
                let news: Vec<_> =
                    figures.iter().map(|(name, it)| format!("{name} {it:.3}")).collect();
                bar.suspend(|| {
                    output::note(&format!("round {done}/{rounds}: {}", news.join(", ")))
                });
            }
        }
        Ok(())
    }

    /// The lessons of `parts`, each with its round, in their order however many threads work.
    fn lessons(&self, parts: Vec<(u32, u32)>) -> Result<Vec<C::Lesson>> {
        let of_part = |(round, part)| {
            if self.runner.interrupt.load(Ordering::Relaxed) {
                let resumes =
                    format!("the same command resumes from {}", self.checkpoint.display());
                return Err(anyhow!(BatchError::Interrupted).context(resumes));
            }
            self.games.lessons(&self.training, round, part)
        };
        // Most remembered parts are only read, so the few to be played must not share a task.
        let each =
            || parts.into_par_iter().with_max_len(1).map(of_part).collect::<Result<Vec<_>>>();
        Ok(self.threads.install(each)?.into_iter().flatten().collect())
    }
}
