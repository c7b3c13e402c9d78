//! `tumi think`

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use tumi_arena::{Analysis, GameKind, Plan, Ranked};
use tumi_plugin::Instance;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{AiSpec, Outcome, Stop, decide};

use crate::commands::list::only_game;
use crate::figures::{counted, grouped};
use crate::input::Source;
use crate::output::{CheckFailed, Format, row, table};
use crate::position::{PositionArgs, Presented};

#[derive(clap::Args)]
pub struct Args {
    /// The player [default: beam for Puyo, stacker for tetrix]
    #[arg(long, value_name = "SPEC")]
    ai: Option<AiSpec>,
    #[command(flatten)]
    position: PositionArgs,
    /// An enemy's field, which may be caught mid-chain; repeat it for more enemies
    #[arg(long, value_name = "FIELD", allow_hyphen_values = true)]
    enemy: Vec<String>,
    /// The nuisance puyos or garbage rows that come after this move
    #[arg(long, visible_alias = "garbage", value_name = "COUNT")]
    nuisance: Option<u32>,
    /// Stop the search after this many milliseconds
    #[arg(long, value_name = "MS")]
    time_ms: Option<u64>,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Json {
    ai: String,
    best: Option<String>,
    keys: Vec<String>,
    #[serde(flatten)]
    analysis: Analysis,
    only_fatal: bool,
    ignored_passes: Vec<u32>,
    stopped: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let source = args.position.field.source()?;
    let game = args.position.game(source.as_ref())?.or(args.ai.as_ref().and_then(only_game));
    match game.unwrap_or(GameKind::Puyo) {
        GameKind::Puyo => think::<Puyo>(args, source.as_ref()),
        GameKind::Tetrix => think::<Tetromino>(args, source.as_ref()),
    }
}

fn position<G: Presented>(args: &Args, source: Option<&Source>) -> Result<G::Position> {
    let mut position = args.position.read::<G>(source)?;
    ensure!(G::has_queue(&position), "there is nothing to place: give --queue, as in RG,BY or TSZ");
    if !args.enemy.is_empty() {
        let enemies = args.enemy.iter().map(|field| Source::argument("--enemy", field));
        G::set_enemies(&mut position, &enemies.collect::<Result<Vec<_>>>()?)?;
    }
    if let Some(count) = args.nuisance {
        G::set_nuisance(&mut position, count);
    }
    // Whatever goes wrong after this is the AI's fault, and not the input's.
    G::candidates(&position).context("the position cannot occur")?;
    Ok(position)
}

fn think<G: Presented>(args: &Args, source: Option<&Source>) -> Result<()> {
    let position = position::<G>(args, source)?;
    let spec = args.ai.clone().map_or_else(|| G::DEFAULT_AI.parse(), Ok)?;
    let mut ai = Instance::<G>::open(&spec)?;
    let stop = args.time_ms.map_or_else(Stop::never, |ms| Stop::after(Duration::from_millis(ms)));
    let failed = |error| CheckFailed(format!("{spec} failed: {error}"));
    let decision = decide(&mut ai, &position, &stop).map_err(failed)?;
    let json = Json {
        ai: spec.to_string(),
        best: decision.best().map(G::label),
        keys: decision.best().map(|best| G::key_names(&position, best)).unwrap_or_default(),
        analysis: Analysis::of(&mut ai, &position, &decision).map_err(failed)?,
        only_fatal: decision.outcome == Outcome::OnlyFatal,
        ignored_passes: decision.ignored_passes.clone(),
        stopped: decision.stopped,
    };
    args.format.print(&json, || {
        let candidates = table(&json.analysis.candidates.iter().map(candidate).collect::<Vec<_>>());
        let parts = [G::paint(&position, decision.best()), candidates, table(&conclusion(&json))];
        parts.join(&String::new())
    })
}

/// A candidate and its verdict, as a row of a table.
pub fn candidate(ranked: &Ranked) -> Vec<String> {
    let verdict = match (ranked.score, ranked.pruned_in) {
        (Some(score), _) => score.to_string(),
        (None, Some(pass)) => format!("pruned in pass {pass}"),
        (None, None) => "not scored".into(),
    };
    row![ranked.placement, verdict]
}

fn conclusion(json: &Json) -> Vec<Vec<String>> {
    let mut rows = vec![row!["AI", json.ai]];
    rows.push(row!["Best", json.best.as_deref().unwrap_or("none: there is no legal move")]);
    rows.extend((!json.keys.is_empty()).then(|| row!["Keys", json.keys.join(" ")]));
    rows.extend(json.analysis.plan.iter().flat_map(plan));
    let ignored = |pass| row!["Note", format!("pass {pass} pruned everything, so it was ignored")];
    rows.extend(json.ignored_passes.iter().map(ignored));
    rows.extend(json.only_fatal.then(|| row!["Note", "every move loses"]));
    rows.extend(json.stopped.then(|| row!["Note", "the time ran out"]));
    rows
}

/// A plan, as rows of a heading and a text.
pub fn plan(plan: &Plan) -> Vec<Vec<String>> {
    let mut rows = Vec::from_iter((!plan.text.is_empty()).then(|| row!["Plan", plan.text]));
    rows.extend(plan.chain.map(|chain| {
        let when = match chain.moves_ahead {
            0 => "now".into(),
            moves => format!("in {}", counted(moves, "move")),
        };
        row!["Chain", format!("{}-chain, {} points, {when}", chain.steps, grouped(chain.score))]
    }));
    rows.extend(plan.terms.iter().enumerate().map(|(index, term)| {
        let rounded =
            |value: f64| if value.fract() == 0.0 { value } else { (value * 1e3).round() / 1e3 };
        let value = term.value.map_or("not finite".into(), |value| rounded(value).to_string());
        row![if index == 0 { "Terms" } else { "" }, format!("{} = {value}", term.name)]
    }));
    rows
}
