//! What an AI makes of a position.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tumi_game::{Position, with_position, words};
use tumi_search::{Clock, Explanation, Outcome, Stop};

use super::ais::Ais;
use super::positions::Positions;
use super::text::{answer, limit, read};
use crate::error::{Error, Result};
use crate::judgement::{self, Opinion};
use crate::moves::{Described, check_playable, check_queue, find_move};
use crate::presented::Presented;
use crate::reasons::Reason;
use crate::thought::{Thought, line_length, think};

/// A request to an AI.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Question<'a> {
    ai: String,
    #[serde(borrow)]
    position: &'a RawValue,
    time_ms: Option<f64>,
    line: Option<i64>,
    /// The move to judge.
    played: Option<String>,
    /// That of an [`Advice`].
    ranking: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Advice<'a> {
    best: Option<Choice<'a>>,
    /// What [`candidates`] describes if the caller wants that: a list of [`Rank`]s. It travels as
    /// text, since JavaScript would round the scores.
    ranking: String,
    line: Vec<String>,
    only_fatal: bool,
    stopped: bool,
}

/// A candidate's place among the legal moves, its score, and the pass that pruned it.
type Rank = (usize, Option<i64>, Option<u32>);

#[derive(Serialize)]
struct Choice<'a> {
    #[serde(flatten)]
    chosen: Described,
    /// A decision leaves them for later.
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<Vec<String>>,
    score: Option<i64>,
    plan: Option<&'a Explanation>,
}

impl<'a> Choice<'a> {
    fn new<G: Presented>(
        position: &G::Position,
        candidate: &G::Candidate,
        score: Option<i64>,
        plan: Option<&'a Explanation>,
    ) -> Self {
        Self { chosen: Described::new::<G>(position, candidate), keys: None, score, plan }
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
struct Judged<'a> {
    best: Choice<'a>,
    played: Choice<'a>,
    cost: i64,
    loses: bool,
    line: Vec<String>,
    reasons: &'a [Reason],
}

impl<'a> Question<'a> {
    /// Reads `request`, with the position as its AI takes it.
    pub fn read(
        request: &'a str,
        ais: &mut Ais,
        positions: &mut Positions,
    ) -> Result<(Self, Arc<Position>)> {
        let question: Self = read(request)?;
        let position = positions.read(question.position, Some(ais.usual_game(&question.ai)?))?;
        with_position!(&*position, G, own => check_queue::<G>(own))?;
        Ok((question, position))
    }

    pub fn decide<G: Presented>(
        &self,
        ais: &mut Ais,
        at: &G::Position,
        clock: Clock,
    ) -> Result<String> {
        let length = line_length(self.line.unwrap_or(1))?;
        let thought = think(ais.open::<G>(&self.ai)?, at, length, &limit(self.time_ms, clock)?);
        let Thought { decision, plan, line } = thought.map_err(Error::new)?;
        let rank = |index: usize| {
            let verdict = decision.candidates[index].verdict;
            (index, verdict.score(), verdict.pruned_in())
        };
        let ranking: Vec<Rank> = decision.ranking().into_iter().map(rank).collect();
        answer(&Advice {
            best: decision.best().map(|it| Choice::new::<G>(at, it, ranking[0].1, plan.as_ref())),
            ranking: answer(&ranking)?,
            line: line.iter().map(G::label).collect(),
            only_fatal: decision.outcome == Outcome::OnlyFatal,
            stopped: decision.stopped,
        })
    }

    fn ranks(&self) -> Result<Vec<Rank>> {
        read(self.ranking.as_deref().unwrap_or_default())
    }

    /// The keys of the first move of the `ranking` that the same request has got.
    pub fn best_keys<G: Presented>(&self, at: &G::Position) -> Result<String> {
        let (ranking, moves) = (self.ranks()?, check_playable::<G>(at)?);
        answer(&ranking.first().and_then(|it| moves.get(it.0)).map(|it| G::key_names(at, it)))
    }

    /// Describes each move of that ranking.
    pub fn candidates<G: Presented>(&self, at: &G::Position) -> Result<String> {
        let (ranking, moves) = (self.ranks()?, check_playable::<G>(at)?);
        let describe = |(index, score, pruned_in): Rank| {
            let candidate = Described::new::<G>(at, moves.get(index)?);
            Some(Candidate {
                candidate,
                score,
                pruned_in,
                verdict: words::verdict(score, pruned_in),
            })
        };
        answer(&ranking.into_iter().filter_map(describe).collect::<Vec<_>>())
    }

    /// Only the moves from best to worst, which is all that a player needs.
    pub fn ranking<G: Presented>(&self, ais: &mut Ais, at: &G::Position) -> Result<String> {
        let decided =
            tumi_search::decide(ais.open::<G>(&self.ai)?, at, &tumi_search::Stop::never());
        let decision = decided.map_err(Error::new)?;
        answer(&decision.ranked().iter().map(|it| G::label(&it.candidate)).collect::<Vec<_>>())
    }

    pub fn snapshot<G: Presented>(&self, ais: &mut Ais, at: &G::Position) -> Result<String> {
        answer(&tumi_search::snapshot(ais.open::<G>(&self.ai)?, at).map_err(Error::new)?)
    }

    /// How much worse than its own choice an AI thinks the move that was `played`.
    pub fn judge<G: Presented>(&self, ais: &mut Ais, at: &G::Position) -> Result<String> {
        let played = self.played.as_ref().ok_or_else(|| Error::at("played", "it must be given"))?;
        let (ai, played) = (ais.open::<G>(&self.ai)?, find_move::<G>(at, played)?);
        let judged = judgement::judge(ai, at, &played, &Stop::never()).map_err(Error::new)?;
        let [best, played] =
            [&judged.best, &judged.played].map(|Opinion { chosen, score, plan }| {
                let keys = Some(G::key_names(at, chosen));
                Choice { keys, ..Choice::new::<G>(at, chosen, *score, plan.as_ref()) }
            });
        let (line, reasons) = (judged.line.iter().map(G::label).collect(), &judged.reasons);
        answer(&Judged { best, played, cost: judged.cost, loses: judged.loses, line, reasons })
    }
}

/// A plan for people.
pub(super) fn words(request: &str) -> Result<String> {
    answer(&read::<Option<Explanation>>(request)?.as_ref().map(words::plan).unwrap_or_default())
}
