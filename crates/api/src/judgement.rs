//! A played move beside an AI's own choice.

use tumi_game::Analysis;
use tumi_search::{Decider, DeciderError, Explanation, Stop, decide};

use crate::presented::Presented;
use crate::reasons::{Reason, reasons};

/// The term of a plan that gives the chance of winning.
const WIN_TERM: &str = "win";

/// A move, with what an AI makes of it.
pub struct Opinion<G: Presented> {
    /// The move.
    pub chosen: G::Candidate,
    /// Its score, if it got one.
    pub score: Option<i64>,
    /// The AI's account of it.
    pub plan: Option<Explanation>,
}

/// How much worse than its own choice an AI thinks a move, and why.
pub struct Judgement<G: Presented> {
    /// The AI's own choice.
    pub best: Opinion<G>,
    /// The move that is judged.
    pub played: Opinion<G>,
    /// In the AI's own unit. None is as high as that of a needless loss.
    pub cost: i64,
    /// Whether the played move loses the game.
    pub loses: bool,
    /// The played move, and the rest of its plan.
    pub line: Vec<G::Candidate>,
    pub(crate) reasons: Vec<Reason>,
}

impl<G: Presented> Opinion<G> {
    fn of(chosen: &G::Candidate, analysis: &Analysis) -> Self {
        let (score, plan) = (analysis.candidates[0].score, analysis.plan.clone());
        Self { chosen: chosen.clone(), score, plan }
    }

    fn chance(&self) -> Option<f64> {
        let mut terms = self.plan.iter().flat_map(|plan| &plan.terms);
        terms.find(|term| term.name == WIN_TERM).map(|term| term.value)
    }
}

/// Judges `played`, which must be legal in `position`.
pub fn judge<G: Presented>(
    ai: &mut dyn Decider<G>,
    position: &G::Position,
    played: &G::Candidate,
    cancel: &Stop,
) -> Result<Judgement<G>, DeciderError> {
    let decision = decide(ai, position, cancel)?;
    let analysis = Analysis::of(ai, position, &decision)?;
    let best = Opinion::<G>::of(decision.best().unwrap_or(played), &analysis);
    // A pair of one colour has two names for each place.
    let looks = |candidate: &G::Candidate| {
        let shots = G::rehearse(position, &[(position.clone(), candidate.clone())], false);
        shots.last().map(|shot| (shot.cells.clone(), shot.held, shot.counts))
    };
    let (ranked, wanted) = (decision.ranked(), looks(played));
    let rank = ranked.iter().position(|judged| looks(&judged.candidate) == wanted);
    let played = if rank == Some(0) {
        Opinion::of(played, &analysis)
    } else if best.chance().is_some() {
        // The odds depend on how far a move trails the others, which a search of it alone hides.
        let twin = rank.map_or(played, |rank| &ranked[rank].candidate);
        let (score, plan) = (Some(ai.evaluate(position, twin)?), ai.explain(position, twin)?);
        Opinion { chosen: played.clone(), score, plan }
    } else {
        // Alone, a move gets a score even if it was pruned, and as deep a search as the best.
        let mut forced = position.clone();
        G::force(&mut forced, played);
        let alone = decide(ai, &forced, cancel)?;
        Opinion::of(played, &Analysis::of(ai, &forced, &alone)?)
    };

    let loses = G::loses(position, &played.chosen);
    let is_as_likely = best.chance().zip(played.chance()).is_some_and(|(best, own)| own >= best);
    let cost = match best.score.zip(played.score) {
        // No search follows a move that loses, so its score is on no scale.
        _ if loses && !G::loses(position, &best.chosen) => i64::MAX,
        Some((best, own)) if !loses && !is_as_likely => {
            best.saturating_sub(own).clamp(0, i64::MAX / 2)
        }
        _ => 0,
    };
    let [line, better] =
        [&played, &best].map(|it| planned_line::<G>(position, &it.chosen, it.plan.as_ref()));
    let reasons = if cost > 0 { reasons::<G>(&line, &better) } else { Vec::new() };
    let line = line.into_iter().map(|(_, chosen)| chosen).collect();
    Ok(Judgement { best, played, cost, loses, line, reasons })
}

/// `first` and the later moves of its `plan`, each in its position, until chance has a say.
pub(crate) fn planned_line<G: Presented>(
    position: &G::Position,
    first: &G::Candidate,
    plan: Option<&Explanation>,
) -> Vec<(G::Position, G::Candidate)> {
    let mut line = vec![(position.clone(), first.clone())];
    for label in plan.iter().flat_map(|plan| &plan.moves).skip(1) {
        let Some(next) = line.last().and_then(|(at, last)| G::after(at, last)) else { break };
        let moves = G::candidates(&next).unwrap_or_default();
        let exact = moves.iter().find(|it| G::label(it) == *label);
        let unmarked = || moves.iter().find(|it| G::label(it).split('+').next() == Some(label));
        let Some(chosen) = exact.or_else(unmarked) else { break };
        line.push((next, chosen.clone()));
    }
    line
}
