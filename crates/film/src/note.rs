//! The candidates and the plan of a move, as they are shown.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tumi_game::{Analysis, Entrant, GameKind, Ranked, Referee, Turn, words};
use tumi_rules::text::inert;
use tumi_search::{AiSource, AiSpec};

use crate::filmed::Filmed;

/// The analysis of each move that has one, by its number.
pub type Analyses<'a> = BTreeMap<usize, Cow<'a, Analysis>>;

/// The analyses that a record keeps for the moves with these `numbers`.
pub fn stored_analyses<'a, R: Referee>(
    turns: &[Turn<'a, R>],
    numbers: &BTreeSet<usize>,
) -> Analyses<'a> {
    let stored = |&number: &usize| {
        Some((number, Cow::Borrowed(turns[number - 1].played.analysis.as_deref()?)))
    };
    numbers.iter().filter_map(stored).collect()
}

/// A candidate's label, its verdict, the places that it would fill, and the letters of its piece.
#[derive(Clone, Debug, Serialize)]
pub struct Candidate(pub String, pub String, pub Vec<usize>, pub String);

/// What is shown of one move.
#[derive(Clone, Debug, Serialize)]
pub struct Note {
    /// The letters of the piece.
    pub piece: String,
    /// The move that was made.
    pub played: String,
    /// The best first.
    pub candidates: Vec<Candidate>,
    /// Rows of a heading and a text.
    pub plan: Vec<Vec<String>>,
}

impl Note {
    /// The note on `turn`. An `analyst` made the `analysis` after the game.
    pub(crate) fn new<G: Filmed>(
        turn: &Turn<G::Referee>,
        analysis: Option<&Analysis>,
        analyst: Option<&AiSpec>,
    ) -> Self {
        let played = &turn.played.placement;
        let ranked = analysis.map_or(&[][..], |analysis| &analysis.candidates);
        let placed = |label: &str| G::placed(&turn.position, G::Referee::parse_move(label).ok());
        let mut plan = Vec::new();
        if let Some((analyst, best)) = analyst.zip(ranked.first()) {
            let opinion = if placed(&best.placement).1 == placed(played).1 {
                format!("{analyst} agrees")
            } else {
                format!("{analyst} prefers {}", best.placement)
            };
            plan.push(vec!["Review".into(), opinion]);
        }
        plan.extend(analysis.iter().flat_map(|analysis| &analysis.plan).flat_map(words::plan));
        let candidate = |ranked: &Ranked| {
            let (piece, places) = placed(&ranked.placement);
            Candidate(
                inert(&ranked.placement),
                words::verdict(ranked.score, ranked.pruned_in),
                places,
                piece,
            )
        };
        Self {
            piece: placed(played).0,
            played: inert(played),
            candidates: ranked.iter().map(candidate).collect(),
            plan: plan.iter().map(|row| row.iter().map(|text| inert(text)).collect()).collect(),
        }
    }
}

/// How to get the analysis that a record of these `players` lacks.
pub(crate) fn offer(game: GameKind, players: &[String]) -> String {
    // The flags are there to be pasted, so they hold neither a library nor shell syntax.
    let is_harmless = |spec: &str| {
        spec.chars().all(|it| it.is_ascii_alphanumeric() || ",=-_.:".contains(it))
            && spec.starts_with(char::is_alphabetic)
            && spec.parse().is_ok_and(|it: AiSpec| matches!(it.source, AiSource::Builtin(_)))
    };
    let flag = |spec: &String| match &**spec {
        Entrant::PERSON => format!("--ai {}", game.default_ai()),
        spec => format!("--ai {}", if is_harmless(spec) { spec } else { "SPEC" }),
    };
    let mut flags: Vec<_> = players.iter().map(flag).collect();
    flags.dedup();
    format!(
        "The record has no candidates or plans: a game keeps them if it is saved with --analysis. \
         To have tumi replay work them out, add {}",
        flags.join(" ")
    )
}
