//! `tumi think`

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use tumi_api::{Presented, check_playable, find_move, follow};
use tumi_arena::batch::{Consultation, Thought};
use tumi_game::words::{plan, verdict};
use tumi_game::{Analysis, SeatSight, with_game};
use tumi_search::AiSpec;
use tumi_search::draft::Purpose;

use crate::advice::{AdviceArgs, blamed};
use crate::match_args::usual_game;
use crate::output::{Format, row, table};
use crate::paint;
use crate::position::{Named, PositionArgs};

#[derive(clap::Args)]
pub struct Args {
    /// The player [default: beam for Puyo, stacker for tetrix, spinner for guideline]
    #[arg(long, value_name = "SPEC")]
    ai: Option<AiSpec>,
    #[command(flatten)]
    position: PositionArgs,
    /// An enemy's field, which may be caught mid-chain; repeat it for more enemies
    #[arg(long, value_name = "FIELD", allow_hyphen_values = true)]
    enemy: Vec<String>,
    /// The nuisance puyos that fall after this move
    #[arg(long, value_name = "COUNT")]
    nuisance: Option<u32>,
    /// The same for rows of garbage
    #[arg(long, value_name = "ROWS", conflicts_with = "nuisance")]
    garbage: Option<u32>,
    /// Let the AI play on through the queue, for up to this many moves in all
    #[arg(long, value_name = "MOVES", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=64))]
    plan: u8,
    /// Stop the search after this many milliseconds
    #[arg(long, value_name = "MS")]
    time_ms: Option<u64>,
    #[command(flatten)]
    advice: AdviceArgs,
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
    /// The best move, and those that `--plan` goes on with.
    line: Vec<String>,
    link: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attack: Option<u32>,
}

pub fn run(args: &Args) -> Result<()> {
    let given = args.position.named()?;
    with_game!(given.game(args.ai.as_ref().and_then(usual_game))?, G => think::<G>(args, &given))
}

fn position<G: Presented>(args: &Args, given: &Named) -> Result<G::Position> {
    let mut position = given.read::<G>(Purpose::Move)?;
    if !args.enemy.is_empty() {
        let read = |text: &String| args.position.enemy(text)?.read::<G>(Purpose::Look);
        G::set_enemies(&mut position, &args.enemy.iter().map(read).collect::<Result<Vec<_>>>()?);
    }
    if let Some(count) = args.nuisance.or(args.garbage) {
        G::set_nuisance(&mut position, count);
    }
    // Whatever goes wrong after this is the AI's fault, and not the input's.
    check_playable::<G>(&position).map_err(|error| given.blame(error))?;
    Ok(position)
}

fn think<G: Presented>(args: &Args, given: &Named) -> Result<()> {
    let position = position::<G>(args, given)?;
    let spec = args.ai.clone().map_or_else(|| G::DEFAULT_AI.parse(), Ok)?;
    let time = args.time_ms.map(Duration::from_millis);
    let failure = failure::<G>(&spec, given, &position);
    let (thought, line) = args.advice.runner(time)?.consult(|consultation| {
        let opened = consultation.open(0, &spec, G::KIND, SeatSight::Full);
        opened.map_err(|error| blamed(error, &failure))?;
        let (thought, first) = ask::<G>(consultation, &failure, &position, time)?;
        let choose = |next: &_, number| {
            let failure = format!("{failure}, at move {number} of the plan");
            ask::<G>(consultation, &failure, next, time).map(|(_, choice)| choice)
        };
        let (plan, length) = (thought.analysis.plan.as_ref(), args.plan.into());
        let line = first.map(|first| follow::<G, _>(&position, &first, plan, length, choose));
        let line = line.transpose()?.unwrap_or_default();
        anyhow::Ok((thought, line))
    })?;
    let best = line.first();
    let json = Json {
        ai: spec.to_string(),
        best: thought.best,
        keys: best.map(|best| G::key_names(&position, best)).unwrap_or_default(),
        analysis: thought.analysis,
        only_fatal: thought.only_fatal,
        ignored_passes: thought.ignored_passes,
        stopped: thought.stopped,
        line: line.iter().map(G::label).collect(),
        link: G::link(&position, &line),
        attack: best.and_then(|best| G::attack(&position, best)),
    };
    args.format.print(&json, || {
        let rows = json
            .analysis
            .candidates
            .iter()
            .map(|it| row![it.placement, verdict(it.score, it.pruned_in)]);
        let candidates = table(&rows.collect::<Vec<_>>());
        [paint::position::<G>(&position, best), candidates, table(&conclusion(&json))]
            .join(&String::new())
    })
}

/// What the open AI makes of `position`, and its choice.
fn ask<G: Presented>(
    consultation: &mut Consultation,
    failure: &str,
    position: &G::Position,
    time: Option<Duration>,
) -> Result<(Thought, Option<G::Candidate>)> {
    let thought = consultation.think(0, position, time);
    let thought = thought.map_err(|error| blamed(error, failure))?;
    let choice = thought.best.as_ref().and_then(|label| find_move::<G>(position, label).ok());
    Ok((thought, choice))
}

/// The start of the message that names the position in which an AI has failed.
fn failure<G: Presented>(spec: &AiSpec, given: &Named, position: &G::Position) -> String {
    let name = given.file_name().map_or_else(String::new, |name| format!("{name}, which is "));
    let face = G::face(position);
    format!("{spec} failed on {name}{} with {}", face.grid, face.queue_line())
}

fn conclusion(json: &Json) -> Vec<Vec<String>> {
    let mut rows = vec![row!["AI", json.ai]];
    rows.push(row!["Best", json.best.as_deref().unwrap_or("none: there is no legal move")]);
    rows.extend((!json.keys.is_empty()).then(|| row!["Keys", json.keys.join(" ")]));
    rows.extend(json.attack.filter(|&rows| rows > 0).map(|rows| row!["Attack", rows]));
    rows.extend((json.line.len() > 1).then(|| row!["Then", json.line[1..].join(" ")]));
    rows.extend(json.analysis.plan.iter().flat_map(plan));
    rows.extend(json.link.as_ref().map(|link| row!["Link", link]));
    let ignored = |pass| row!["Note", format!("pass {pass} pruned everything, so it was ignored")];
    rows.extend(json.ignored_passes.iter().map(ignored));
    rows.extend(json.only_fatal.then(|| row!["Note", "every move loses"]));
    rows.extend(json.stopped.then(|| row!["Note", "the time ran out"]));
    rows
}
