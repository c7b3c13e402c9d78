//! `tumi versus`

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use tumi_arena::batch::InOrder;
use tumi_arena::run::{Finished, Games, Run};
use tumi_arena::stats::{Estimate, Hypothesis, SeedScores, Sprt};
use tumi_arena::tally::{MatchGame, MatchTally, Tally};
use tumi_arena::{Report, Seeds};
use tumi_game::{Ending, Entrant, ForfeitCause, GameKind, SeatSight};
use tumi_search::AiSpec;

use crate::batch::{self, BatchArgs};
use crate::figures::{self, Cpu, counted, grouped};
use crate::match_args::MatchArgs;
use crate::match_args::{implied_game, usual_game};
use crate::output::{Format, row, table};

const GAMES: u64 = 100;
const MOST_SPRT_GAMES: u64 = 20_000;

#[derive(clap::Args)]
pub struct Args {
    /// The first AI
    #[arg(value_name = "SPEC_A")]
    a: AiSpec,
    /// The second AI
    #[arg(value_name = "SPEC_B")]
    b: AiSpec,
    /// How many games; each seed gives two, or one with --one-sided [default: 100, or at most 20000 with --sprt]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// The first seed; the others follow it
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop once A is shown to be at most ELO0 or at least ELO1 ahead [default: 0,20]
    #[arg(long, value_name = "ELO0,ELO1", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "0,20")]
    sprt: Option<Sprt>,
    /// What A is shown: full, no-rules (tsu or ppt, and the legal moves), arguments (no context)
    /// or blank (no enemy, nuisance or context)
    #[arg(long, value_name = "SIGHT", default_value = "full")]
    sight_a: SeatSight,
    /// What B is shown
    #[arg(long, value_name = "SIGHT", default_value = "full")]
    sight_b: SeatSight,
    /// The least frames of 1/60 second that each of A's moves takes; A's rules tell it so
    #[arg(long, value_name = "FRAMES", value_parser = clap::value_parser!(u16).range(1..=3600))]
    pace_a: Option<u16>,
    /// The same for B
    #[arg(long, value_name = "FRAMES", value_parser = clap::value_parser!(u16).range(1..=3600))]
    pace_b: Option<u16>,
    /// puyo, tetrix or guideline [default: that of the rules or of a built-in AI, or else puyo]
    #[arg(long)]
    game: Option<GameKind>,
    #[command(flatten)]
    rules: MatchArgs,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    format: Format,
}

impl Args {
    fn games_a_seed(&self) -> u64 {
        if self.rules.one_sided { 1 } else { 2 }
    }

    /// The number of games, once it is clear that there are seeds for them.
    fn count(&self, game: GameKind) -> Result<u64> {
        let last_seed = game.last_seed();
        let Some(later_seeds) = last_seed.checked_sub(self.seed) else {
            bail!("--seed: the queues are 0 to {last_seed}, so there is no {}", self.seed);
        };
        let most = later_seeds.saturating_add(1).saturating_mul(self.games_a_seed());
        let usual = if self.sprt.is_some() { MOST_SPRT_GAMES.min(most) } else { GAMES };
        let count = self.games.unwrap_or(usual);
        ensure!(count <= most, "--games: the seeds from {} give only {most} games", self.seed);
        Ok(count)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let game = args
        .game
        .or(args.rules.rules.implied_game())
        .or(implied_game(&args.b))
        .or(usual_game(&args.a))
        .or(usual_game(&args.b))
        .unwrap_or(GameKind::Puyo);
    let count = args.count(game)?;
    let hides_rules = [args.sight_a, args.sight_b].contains(&SeatSight::NoRules);
    ensure!(game != GameKind::Tetrix || !hides_rules, "tetrix has no rules to hide with no-rules");
    let sides = [(&args.a, args.sight_a, args.pace_a), (&args.b, args.sight_b, args.pace_b)];
    let [a, b] = sides.map(|(ai, sight, pace)| Entrant::new(ai).with_sight(sight).with_pace(pace));
    let seeds = Seeds::starting_at(args.seed, count.div_ceil(args.games_a_seed()));
    let rules = args.rules.setup(game)?;
    rules.check_players(&[a.clone(), b.clone()])?;
    let (is_odd, one_sided) = (!count.is_multiple_of(args.games_a_seed()), args.rules.one_sided);
    let games = Games::Match { seeds, is_odd, one_sided, rules, opponent: b.clone() };
    let run = Run::single(a, games).with_sprt(args.sprt);
    args.batch.play(&run, Results::new(&run, b), args.format)
}

/// The games of a match, added in any order.
pub struct Results {
    game: GameKind,
    sides: [Entrant; 2],
    one_sided: bool,
    sprt: Option<Sprt>,
    tally: MatchTally,
    /// The test must see the games in order, or it would stop elsewhere with other workers.
    waiting: InOrder<(MatchGame, Report)>,
}

#[derive(Serialize)]
struct Json<'a> {
    game: GameKind,
    players: &'a [Entrant; 2],
    games: u64,
    wins: [u64; 2],
    draws: u64,
    win_rate: Option<Estimate>,
    one_sided: bool,
    pairs: SeedScores,
    score: Option<Estimate>,
    elo: Option<Estimate>,
    endings: &'a BTreeMap<Ending, u64>,
    forfeits: [&'a BTreeMap<ForfeitCause, u64>; 2],
    cpu_ms_per_move: [f64; 2],
    cpu_ms_p99: [f64; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<SprtJson>,
}

#[derive(Serialize)]
struct SprtJson {
    #[serde(flatten)]
    test: Sprt,
    llr: f64,
    bound: f64,
    accepted: Option<Hypothesis>,
}

impl Results {
    pub fn new(run: &Run, opponent: Entrant) -> Self {
        let (game, sides) = (run.games.game(), [run.rows[0].player.clone(), opponent]);
        let one_sided = run.games.games_a_seed() == 1;
        Self {
            game,
            sides,
            one_sided,
            sprt: run.sprt,
            tally: MatchTally::new(one_sided),
            waiting: InOrder::default(),
        }
    }

    fn verdict(&self) -> Option<Hypothesis> {
        self.sprt?.verdict(&self.tally.seeds)
    }
}

impl batch::Results for Results {
    /// Breaks once the test has its verdict. Later games are not counted.
    fn add(&mut self, Finished { place, report, .. }: Finished) -> ControlFlow<()> {
        if self.sprt.is_none() {
            self.tally.add(MatchGame(place.game), &report);
            return ControlFlow::Continue(());
        }
        self.waiting.push(place.game, (MatchGame(place.game), report));
        while self.verdict().is_none() {
            let Some((game, report)) = self.waiting.pop() else { return ControlFlow::Continue(()) };
            self.tally.add(game, &report);
        }
        ControlFlow::Break(())
    }

    fn status(&self) -> String {
        let MatchTally { wins: [a, b], draws, .. } = self.tally;
        format!("{a} - {b}, {draws} drawn")
    }

    fn print(mut self, format: Format) -> Result<()> {
        let accepted = self.verdict();
        if accepted.is_none() {
            self.waiting.into_rest().for_each(|(game, report)| self.tally.add(game, &report));
        }
        let tally = &self.tally;
        if tally.games() == 0 {
            return Ok(());
        }
        let cpu = tally.sides.each_ref().map(|side| Cpu::from(&side.cpu));
        let tested = |test: Sprt| SprtJson {
            test,
            llr: test.llr(&tally.seeds),
            bound: Sprt::bound(),
            accepted,
        };
        let json = Json {
            game: self.game,
            players: &self.sides,
            games: tally.games(),
            wins: tally.wins,
            draws: tally.draws,
            win_rate: Estimate::share(tally.wins[0], tally.games()),
            one_sided: self.one_sided,
            pairs: if self.one_sided { SeedScores::default() } else { tally.seeds },
            score: tally.seeds.score(),
            elo: tally.seeds.elo(),
            endings: &tally.sides[0].endings,
            forfeits: tally.sides.each_ref().map(|side| &side.faults),
            cpu_ms_per_move: cpu.map(|cpu| cpu.cpu_ms_per_move),
            cpu_ms_p99: cpu.map(|cpu| cpu.cpu_ms_p99),
            sprt: self.sprt.map(tested),
        };
        format.print(&json, || [sides(&json, tally), vec![String::new()], totals(&json)].concat())
    }
}

fn sides(json: &Json, tally: &MatchTally) -> Vec<String> {
    let both = |label: &str, cell: &dyn Fn(&Tally) -> String| {
        row![label, cell(&tally.sides[0]), cell(&tally.sides[1])]
    };
    let [a, b] = json.players.each_ref().map(|player| match player.sight {
        SeatSight::NoRules => format!("{} (not told the rules)", player.ai),
        SeatSight::Arguments => format!("{} (arguments only)", player.ai),
        SeatSight::Blank => format!("{} (blanked)", player.ai),
        _ => player.ai.clone(),
    });
    let [a_wins, b_wins] = json
        .wins
        .map(|wins| format!("{} ({:.1}%)", grouped(wins), 100.0 * wins as f64 / json.games as f64));
    let mean = |mean: Option<Estimate>| format!("{:.1}", mean.map_or(0.0, |mean| mean.value));
    let mut rows = vec![
        row!["", format!("A: {a}"), format!("B: {b}")],
        row!["Wins", a_wins, b_wins],
        both("Moves a game", &|side| mean(side.moves.mean())),
        if json.game.has_chains() {
            both("Best chain", &|side| mean(side.chains.mean()))
        } else {
            both("Attacks a game", &|side| mean(side.attacks.mean()))
        },
        both("CPU a move", &|side| figures::cpu(&side.cpu)),
    ];
    if json.players.iter().any(|player| player.pace.is_some()) {
        let [a, b] =
            json.players.each_ref().map(|it| it.pace.map_or("-".into(), |it| it.to_string()));
        rows.push(row!["Least frames a move", a, b]);
    }
    if json.endings.contains_key(&Ending::Forfeit) {
        rows.push(both("Forfeits", &|side| figures::breakdown(&side.faults)));
    }
    table(&rows)
}

fn totals(json: &Json) -> Vec<String> {
    let pairs = json.pairs.0.map(|count| count.to_string()).join(", ");
    let mut rows = vec![
        row!["Games", format!("{}, with {}", grouped(json.games), counted(json.draws, "draw"))],
        row!["Endings", figures::breakdown(json.endings)],
        if json.one_sided {
            row!["Seeds", "one game each, with the seats alternating"]
        } else {
            row!["Pairs", format!("{pairs} with 0, 0.5, 1, 1.5, 2 points for A")]
        },
        row!["Score of A", figures::share(json.score)],
        // Adding zero turns -0 into 0.
        row!["Elo of A", figures::estimate(json.elo, |elo| format!("{:+.0}", elo.round() + 0.0))],
    ];
    rows.extend(json.sprt.iter().map(|SprtJson { test, llr, bound, accepted }| {
        let [lower, higher] = test.elos();
        let verdict = match accepted {
            Some(Hypothesis::H0) => format!("H0: {lower:+} Elo rather than {higher:+}"),
            Some(Hypothesis::H1) => format!("H1: {higher:+} Elo rather than {lower:+}"),
            None => format!("undecided between {lower:+} and {higher:+} Elo"),
        };
        row!["SPRT", format!("{verdict} (LLR {llr:.2}, bounds +/-{bound:.2})")]
    }));
    table(&rows)
}
