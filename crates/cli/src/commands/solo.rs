//! `tumi solo`

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use serde::Serialize;
use tumi_arena::Seeds;
use tumi_arena::run::{Finished, Games, Run};
use tumi_arena::stats::Estimate;
use tumi_arena::tally::Tally;
use tumi_film::Filmed;
use tumi_game::puyo::PuyoEvent;
use tumi_game::{Ending, Entrant, Forfeit, PuyoReferee, PuyoSolo, Rain, Record};
use tumi_rules::puyo::Field;
use tumi_search::puyo::Puyo;
use tumi_search::{AiSpec, Game};

use crate::batch::{self, BatchArgs, check_no_faults};
use crate::figures::{self, Cpu, counted, grouped};
use crate::match_args::RulesArg;
use crate::output::{Format, row, table};
use crate::paint;

/// The score from which a chain counts as a great one.
const GREAT_SCORE: u32 = 100_000;
/// A target beyond this is only a way to play on without one.
const MOST_SCORE: u32 = 1_000_000;
const BENCHMARK: PuyoSolo = PuyoSolo::new(0);
const HISTOGRAM_WIDTH: u64 = 40;

#[derive(clap::Args)]
pub struct Args {
    /// The player
    #[arg(long, value_name = "SPEC", default_value = Puyo::DEFAULT_AI)]
    ai: AiSpec,
    /// The queues to play, 0 to 65535: 7, 1-100 or 1-10,25
    #[arg(long, visible_alias = "seed", default_value = "1")]
    seeds: Seeds,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    format: Format,
}

/// The rules of a solo game. The defaults are the benchmark's.
#[derive(clap::Args)]
struct GameArgs {
    #[command(flatten)]
    rules: RulesArg,
    /// N nuisance puyos come after every Mth move; the AI sees them, and may offset them
    #[arg(long, value_name = "N/M")]
    rain: Option<Rain>,
    /// How many pairs the AI sees, counting the one that it places: 1 to 8
    #[arg(long, value_name = "N", default_value_t = BENCHMARK.visible)]
    visible: usize,
    /// How many colours the queue deals: 3 to 5
    #[arg(long, value_name = "N", default_value_t = BENCHMARK.colors)]
    colors: usize,
    /// End a game after this many pairs
    #[arg(long, value_name = "N", default_value_t = BENCHMARK.max_moves)]
    max_moves: u32,
    /// End a game at the first chain of this many points
    #[arg(long, value_name = "POINTS", default_value_t = BENCHMARK.target)]
    target: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let last = args.seeds.last();
    ensure!(last <= u16::MAX.into(), "--seeds: the queues are 0 to 65535, so there is no {last}");
    let GameArgs { visible, colors, max_moves, target, rain, .. } = args.game;
    let rules = args.game.rules.open()?.unwrap_or(BENCHMARK.rules);
    let rules = PuyoSolo { colors, visible, max_moves, target, rules, rain, ..BENCHMARK };
    let run = Run::single(Entrant::new(&args.ai), Games::Solo { seeds: args.seeds.clone(), rules });
    args.batch.play(&run, Results::new(&run), args.format)
}

/// The games of one AI, added in any order.
pub struct Results<'a> {
    ai: &'a str,
    plan: &'a Games,
    target: u32,
    games: BTreeMap<u64, GameJson>,
    tally: Tally,
    /// The record of a run of one game, which is shown in full.
    only_game: Option<Record>,
}

#[derive(Serialize)]
struct GameJson {
    seed: u64,
    chains: u32,
    score: u32,
    moves: u32,
    ending: Ending,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<Forfeit>,
}

#[derive(Serialize)]
struct Json<'a> {
    ai: &'a str,
    games: Vec<&'a GameJson>,
    mean_score: Option<Estimate>,
    mean_chains: Option<Estimate>,
    share_100k: Option<Estimate>,
    share_target: Option<Estimate>,
    chain_histogram: &'a BTreeMap<u32, u64>,
    /// The games that ended in a top-out.
    deaths: u64,
    share_lost: Option<Estimate>,
    total_moves: u64,
    /// None if there was no death.
    moves_per_death: Option<f64>,
    #[serde(flatten)]
    cpu: Cpu,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<&'a str>,
}

impl batch::Results for Results<'_> {
    fn add(&mut self, Finished { place, report, record, .. }: Finished) -> ControlFlow<()> {
        self.tally.add(&report, 0);
        self.only_game = record;
        let seed = self.plan.seed(place.game);
        let summary = &report.summary;
        let seat = summary.seats.first().copied().unwrap_or_default();
        let (chains, score, moves) = (seat.chains, seat.score, seat.moves);
        let (ending, forfeit) = (summary.ending, summary.forfeit.clone());
        self.games.insert(seed, GameJson { seed, chains, score, moves, ending, forfeit });
        ControlFlow::Continue(())
    }

    fn status(&self) -> String {
        let mean = self.tally.score.mean().map_or(0.0, |mean| mean.value);
        format!("mean score {}", grouped(mean.round() as u64))
    }

    fn print(self, format: Format) -> Result<()> {
        let Some(first) = self.games.values().next() else { return Ok(()) };
        let shown = self.only_game.as_ref().map(ShownGame::of).transpose()?;
        let deaths = self.tally.ended_by(Ending::TopOut);
        let total_moves = self.games.values().map(|game| u64::from(game.moves)).sum();
        let json = Json {
            ai: self.ai,
            games: self.games.values().collect(),
            mean_score: self.tally.score.mean(),
            mean_chains: self.tally.chains.mean(),
            share_100k: self.tally.score.share_from(GREAT_SCORE),
            share_target: self.tally.score.share_from(self.target),
            chain_histogram: self.tally.chains.histogram(),
            deaths,
            share_lost: Estimate::share(deaths, self.tally.games()),
            total_moves,
            moves_per_death: (deaths > 0).then(|| total_moves as f64 / deaths as f64),
            cpu: Cpu::from(&self.tally.cpu),
            link: shown.as_ref().and_then(|shown| shown.link.as_deref()),
        };
        let printed = format.print(&json, || match &shown {
            Some(shown) => self.one_game(first, shown),
            None => self.summary(&json),
        });
        check_no_faults(self.tally.faults.values().sum()).and(printed)
    }
}

impl<'a> Results<'a> {
    pub fn new(run: &'a Run) -> Self {
        let (ai, plan) = (&run.rows[0].player.ai, &run.games);
        let target = if let Games::Solo { rules, .. } = plan { rules.target } else { GREAT_SCORE };
        Self { ai, plan, target, games: BTreeMap::new(), tally: Tally::default(), only_game: None }
    }

    fn one_game(&self, game: &GameJson, shown: &ShownGame) -> Vec<String> {
        let best = shown.fired_at.map_or("none".into(), |number| {
            format!("{}-chain, {} points, at move {number}", game.chains, grouped(game.score))
        });
        let mut rows = vec![
            row!["AI", self.ai],
            row!["Seed", game.seed],
            row!["Best chain", best],
            row!["Ending", format!("{} after {}", game.ending, counted(game.moves, "move"))],
            row!["CPU a move", figures::cpu(&self.tally.cpu)],
        ];
        rows.extend(shown.link.iter().map(|link| row!["Replay", link]));
        [paint::field(&shown.field), table(&rows)].concat()
    }

    fn summary(&self, json: &Json) -> Vec<String> {
        let moves = counted(json.total_moves, "move");
        let deaths = json.moves_per_death.map_or(format!("none in {moves}"), |each| {
            format!("{} in {moves}, one in {}", grouped(json.deaths), grouped(each.round() as u64))
        });
        // The line is about the target where that is the higher aim.
        let (great, share) = if (GREAT_SCORE..=MOST_SCORE).contains(&self.target) {
            (self.target, json.share_target)
        } else {
            (GREAT_SCORE, json.share_100k)
        };
        let totals = [
            row!["AI", self.ai],
            row!["Games", grouped(self.tally.games())],
            row!["Mean score", figures::mean(json.mean_score)],
            row![format!("{} or more", grouped(great)), figures::share(share)],
            row!["Mean chain", figures::mean(json.mean_chains)],
            row!["Endings", figures::breakdown(&self.tally.endings)],
            row!["Deaths", deaths],
            row!["CPU a move", figures::cpu(&self.tally.cpu)],
        ];
        let most = json.chain_histogram.values().copied().fold(1, u64::max);
        let bars = json.chain_histogram.iter().map(|(chains, &games)| {
            let bar = "#".repeat((games * HISTOGRAM_WIDTH).div_ceil(most) as usize);
            format!("{chains:>5}  {games:>5}  {bar}")
        });
        [table(&totals), vec![String::new(), "Chain  Games".into()], bars.collect()].concat()
    }
}

struct ShownGame {
    /// The field as the best chain starts, or at the end if nothing popped.
    field: Field,
    /// The move that fired it, from 1.
    fired_at: Option<usize>,
    link: Option<String>,
}

impl ShownGame {
    fn of(record: &Record) -> Result<Self> {
        let turns = record.turns::<PuyoReferee>()?;
        let (mut landed, mut best_score, mut best) = (Field::EMPTY, 0, None);
        for (number, turn) in (1..).zip(&turns) {
            for event in &turn.events {
                match event.kind {
                    PuyoEvent::Placed(placing) => landed = placing.landed,
                    PuyoEvent::ChainEnded { score, .. } if score > best_score => {
                        (best_score, best) = (score, Some((landed, number)));
                    }
                    _ => {}
                }
            }
        }
        Ok(Self {
            field: best.map_or(landed, |(field, _)| field),
            fired_at: best.map(|(_, number)| number),
            link: Puyo::game_link(record, &turns),
        })
    }
}
