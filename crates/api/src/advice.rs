//! What an AI makes of a position.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use tumi_game::{Analysis, Presented, with_game, words};
use tumi_search::{AiSpec, Clock, Decider, Decision, Explanation, Outcome, Stop, decide as run};

use crate::adviser::{Adviser, decider};
use crate::ais::{Ais, listed, usual_game};
use crate::judgement::{Opinion, judge, planned_line};
use crate::looks::{Described, find_move};
use crate::positions::Given;
use crate::reasons::Reason;
use crate::request::{Error, Request, Result, answer};

/// The most moves of a line.
const LONGEST_LINE: u8 = 64;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Advice<'a> {
    best: Option<Choice<'a>>,
    candidates: Vec<Candidate>,
    line: Vec<String>,
    only_fatal: bool,
    stopped: bool,
}

#[derive(Serialize)]
struct Choice<'a> {
    #[serde(flatten)]
    chosen: Described,
    score: Option<i64>,
    plan: Option<&'a Explanation>,
    words: Vec<Vec<String>>,
}

impl<'a> Choice<'a> {
    fn new<G: Presented>(
        position: &G::Position,
        candidate: &G::Candidate,
        score: Option<i64>,
        plan: Option<&'a Explanation>,
    ) -> Self {
        let words = plan.map(words::plan).unwrap_or_default();
        Self { chosen: Described::with_keys::<G>(position, candidate), score, plan, words }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Candidate {
    #[serde(flatten)]
    candidate: Described,
    score: Option<i64>,
    pruned_in: Option<u32>,
    verdict: String,
}

#[derive(Serialize)]
struct Verdict<'a> {
    best: Choice<'a>,
    played: Choice<'a>,
    cost: i64,
    loses: bool,
    line: Vec<String>,
    reasons: &'a [Reason],
}

/// Checks a spec, and tells which AI it names.
pub(crate) fn open(ais: &mut Ais, request: &mut Request) -> Result<Value> {
    let spec: AiSpec = request.need("ai", Request::parsed)?;
    with_game!(usual_game(&spec)?, G => ais.open::<G>(&spec).map(drop))?;
    Ok(json!({"spec": spec.to_string(), "info": listed(&spec)?.describe()}))
}

/// Does the operation `decide`, `snapshot` or `judge` with an AI that the caller has opened, or
/// `parse` as those read a position.
///
/// Deadlines pass on `clock`. Once `cancel` is set, the answer comes soon and is worth little.
pub fn advise(
    adviser: &mut dyn Adviser,
    operation: &str,
    request: &str,
    clock: Clock,
    cancel: &Stop,
) -> Result<String> {
    ask(adviser, operation, &mut Request::parse(request)?, clock, cancel)
}

pub(crate) fn ask(
    adviser: &mut dyn Adviser,
    operation: &str,
    request: &mut Request,
    clock: Clock,
    cancel: &Stop,
) -> Result<String> {
    let given = Given::take(request, adviser.usual_game())?;
    let game = given.game;
    match operation {
        "parse" => answer(&given.describe()?),
        "decide" => {
            let (limit, length) = (limit(request, clock)?, line_length(request)?);
            request.finish()?;
            let limit = || limit().or(cancel.clone());
            with_game!(game, G => think::<G>(decider(adviser, game)?, &given, length, &limit))
        }
        "snapshot" => {
            request.finish()?;
            with_game!(game, G => snapshot::<G>(decider(adviser, game)?, &given, cancel))
        }
        "judge" => {
            let played = request.need("played", Request::text)?;
            with_game!(game, G => compare::<G>(decider(adviser, game)?, &given, &played, cancel))
        }
        _ => Err(Error::new(format!("an AI cannot {operation:?}"))),
    }
}

/// Makes the stop of each search from the member `timeMs`.
pub(crate) fn limit(request: &mut Request, clock: Clock) -> Result<impl Fn() -> Stop + use<>> {
    let time = request.number("timeMs")?.map(Duration::from_millis);
    Ok(move || time.map_or_else(Stop::never, |time| Stop::after_on(clock, time)))
}

fn analyse<G: Presented>(
    ai: &mut dyn Decider<G>,
    position: &G::Position,
    stop: &Stop,
) -> Result<(Decision<G>, Analysis)> {
    let decision = run(ai, position, stop).map_err(Error::new)?;
    let analysis = Analysis::of(ai, position, &decision).map_err(Error::new)?;
    Ok((decision, analysis))
}

/// The best candidate of an analysis, with its plan.
fn choice<'a, G: Presented>(
    position: &G::Position,
    decision: &Decision<G>,
    analysis: &'a Analysis,
) -> Option<Choice<'a>> {
    let best = decision.best()?;
    Some(Choice::new::<G>(position, best, analysis.candidates[0].score, analysis.plan.as_ref()))
}

fn line_length(request: &mut Request) -> Result<usize> {
    let length = request.number("line")?.unwrap_or(1);
    if !(1..=LONGEST_LINE).contains(&length) {
        return Err(Error::at("line", format!("give 1 to {LONGEST_LINE} moves, not {length}")));
    }
    Ok(length.into())
}

fn think<G: Presented>(
    ai: &mut dyn Decider<G>,
    given: &Given,
    length: usize,
    limit: &dyn Fn() -> Stop,
) -> Result<String> {
    let (position, _) = given.playable::<G>()?;
    let (decision, analysis) = analyse(ai, &position, &limit())?;
    let plan = analysis.plan.as_ref().filter(|_| length > 1);
    let mut line =
        decision.best().map(|best| planned_line::<G>(&position, best, plan)).unwrap_or_default();
    line.truncate(length);
    while line.len() < length
        && let Some(next) = line.last().and_then(|(reached, last)| G::after(reached, last))
        && let Some(choice) = run(ai, &next, &limit()).map_err(Error::new)?.best()
    {
        line.push((next, choice.clone()));
    }
    let ranked = decision.ranked().into_iter().zip(&analysis.candidates);
    let candidates = ranked.map(|(judged, ranked)| Candidate {
        candidate: Described::new::<G>(&position, &judged.candidate),
        score: ranked.score,
        pruned_in: ranked.pruned_in,
        verdict: words::verdict(ranked),
    });
    answer(&Advice {
        best: choice(&position, &decision, &analysis),
        candidates: candidates.collect(),
        line: line.iter().map(|(_, chosen)| G::label(chosen)).collect(),
        only_fatal: decision.outcome == Outcome::OnlyFatal,
        stopped: decision.stopped,
    })
}

fn snapshot<G: Presented>(ai: &mut dyn Decider<G>, given: &Given, cancel: &Stop) -> Result<String> {
    let (position, _) = given.playable::<G>()?;
    let decision = run(ai, &position, cancel).map_err(Error::new)?;
    answer(&tumi_search::snapshot_of(ai, &position, &decision).map_err(Error::new)?)
}

/// How much worse than its own choice an AI thinks the move that was `played`.
fn compare<G: Presented>(
    ai: &mut dyn Decider<G>,
    given: &Given,
    played: &str,
    cancel: &Stop,
) -> Result<String> {
    let (position, _) = given.playable::<G>()?;
    let played = find_move::<G>(&position, played)?;
    let judged = judge(ai, &position, &played, cancel).map_err(Error::new)?;
    let [best, played] = [&judged.best, &judged.played].map(|Opinion { chosen, score, plan }| {
        Choice::new::<G>(&position, chosen, *score, plan.as_ref())
    });
    let (line, reasons) = (judged.line.iter().map(G::label).collect(), &judged.reasons);
    answer(&Verdict { best, played, cost: judged.cost, loses: judged.loses, line, reasons })
}
