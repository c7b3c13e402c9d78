//! The games that set a new network beside the built-in one.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use tumi_arena::Measure;
use tumi_arena::batch::Runner;
use tumi_arena::run::{Games, Row, Run, Shard};
use tumi_arena::sweep::{Comparison, Sweep};
use tumi_game::{Entrant, PuyoVersus, Setup};
use tumi_rules::puyo::Rules;
use tumi_search::AiSpec;

use super::args::Args;
use crate::batch::progress_bar;
use crate::commands::sweep;
use crate::figures::counted;
use crate::output::table;

/// What both networks play for in duels, and against.
const DUELLIST: &str = "beam,level=8,overlook=0";

/// How a network is tried.
pub struct Trial {
    /// A player that is small enough to take a minute. It gets the option `network`.
    pub player: &'static str,
    pub games: Games,
    pub measures: &'static [Measure],
    /// What follows the count of games in the heading.
    pub detail: String,
}

#[derive(Serialize)]
struct Json<'a, R> {
    recipe: &'a R,
    network: String,
    comparison: &'a Comparison,
}

/// A game of `rules` against `opponent` on each validation queue.
pub fn matches(args: &Args, rules: Setup, opponent: &str) -> Games {
    let (seeds, opponent) = (args.validate.clone(), Entrant::new(opponent));
    Games::Match { seeds, is_odd: false, one_sided: true, rules, opponent }
}

impl Trial {
    /// Duels against the search alone, on the validation queues.
    pub fn duels(args: &Args, rules: Rules, colors: usize) -> Self {
        let rules = Setup::PuyoVersus(PuyoVersus { rules, colors, ..PuyoVersus::new(0) });
        Self {
            player: DUELLIST,
            games: matches(args, rules, DUELLIST),
            measures: &[Measure::WinRate, Measure::Chains, Measure::Moves],
            detail: String::new(),
        }
    }

    /// Refuses games that cannot be played, before any training.
    pub fn check(&self) -> Result<()> {
        Run::single(Entrant::new(self.player), self.games.clone()).check().context("--validate")
    }

    /// Plays with and without the network that `rounds` of `recipe` wrote, and prints the result.
    pub fn report(
        self,
        args: &Args,
        (recipe, rounds): (&impl Serialize, u32),
        runner: &Runner,
    ) -> Result<()> {
        let network = args.out.display().to_string();
        let comparison = self
            .compare(&args.out, runner)
            .with_context(|| format!("{network} is written, but was not compared"))?;
        let json = Json { recipe, network, comparison: &comparison };
        args.format.print(&json, || {
            let games = format!("{} in {}{}", self.player, comparison.games, self.detail);
            let written = format!("Wrote {} after {}.", json.network, counted(rounds, "round"));
            [table(&[[games]]), sweep::means(&comparison), table(&[[written]])].join(&String::new())
        })
    }

    fn compare(&self, network: &Path, runner: &Runner) -> Result<Comparison> {
        let built_in: AiSpec = self.player.parse()?;
        let mut trained = built_in.clone();
        trained.settings.set("network", network.to_str().context("its name is not Unicode")?);
        let rows = [("built in", built_in), ("trained", trained)];
        let rows = rows.map(|(label, ai)| Row::new(label, Entrant::new(&ai)));
        let run = Run::sweep(rows.into(), self.games.clone());

        let bar = progress_bar(run.count(Shard::WHOLE)).with_message("comparing");
        let mut sweep = Sweep::new(&run);
        let jobs = run.places(Shard::WHOLE).map(|place| (place, run.job(place)));
        let stopped = runner.run(jobs, |place, played| {
            if let Some(forfeit) = &played.record.result.forfeit {
                return ControlFlow::Break(anyhow!(
                    "a game ended by {}: {}",
                    forfeit.cause,
                    forfeit.message
                ));
            }
            sweep.add(&run.finished(place, played));
            bar.inc(1);
            ControlFlow::Continue(())
        })?;
        stopped.break_value().map_or_else(|| Ok(sweep.compare(self.measures)), Err)
    }
}
