//! A decision as text that is stable from run to run and makes a readable diff.

use tumi_rules::text::inert;

use crate::{
    Decider, DeciderError, Decision, Explanation, Game, Judged, Outcome, Stop, Verdict, decide,
};

const HEADER: &str = "tumi-snapshot 1";
const CHOICE: &str = "choice: ";

/// Runs `decider` on `position` and tells the position, every candidate's verdict and the choice.
///
/// The text suits `insta::assert_snapshot!`. It does not name the AI, so two AIs can be compared.
pub fn snapshot<G: Game, D: Decider<G> + ?Sized>(
    decider: &mut D,
    position: &G::Position,
) -> Result<String, DeciderError> {
    let decision = decide(decider, position, &Stop::never())?;
    snapshot_of(decider, position, &decision)
}

/// Like [`snapshot`], for the `decision` that `decider` has just made on `position`.
pub fn snapshot_of<G: Game, D: Decider<G> + ?Sized>(
    decider: &mut D,
    position: &G::Position,
    decision: &Decision<G>,
) -> Result<String, DeciderError> {
    let mut lines = vec![HEADER.to_owned()];
    let after_its_version = 1;
    lines.extend(position.to_string().lines().skip(after_its_version).map(str::to_owned));
    lines.extend([String::new(), "candidates:".to_owned()]);

    let mut explanation_of_choice = None;
    for (index, Judged { candidate, verdict }) in decision.candidates.iter().enumerate() {
        let mut cells = vec![String::new(), G::label(candidate)];
        match *verdict {
            Verdict::Pruned(pass) => cells.push(format!("pruned in pass {pass}")),
            Verdict::Skipped => cells.push("not scored".to_owned()),
            Verdict::Scored(score) => {
                cells.push(score.to_string());
                let explanation = decider.explain(position, candidate)?;
                let terms = explanation.iter().flat_map(|explanation| &explanation.terms);
                cells.extend(terms.map(|it| format!("{}={}", inert(&it.name), decimal(it.value))));
                if decision.choice == Some(index) {
                    explanation_of_choice = explanation;
                }
            }
        }
        lines.push(cells.join("  "));
    }

    lines.push(String::new());
    lines.extend(remarks(decision));
    lines.push(format!("{CHOICE}{}", decision.best().map_or("none".to_owned(), G::label)));
    lines.extend(explanation_of_choice.iter().flat_map(plan));
    Ok(lines.join("\n") + "\n")
}

/// The move that a snapshot chose, or `none`; `None` if `text` is not a snapshot.
#[doc(hidden)]
pub fn snapshot_choice(text: &str) -> Option<&str> {
    text.lines().find_map(|line| line.strip_prefix(CHOICE)).map(str::trim_end)
}

fn remarks<G: Game>(decision: &Decision<G>) -> Vec<String> {
    let ignored = |pass| format!("note: pass {pass} would have pruned everything, and was ignored");
    let mut lines: Vec<_> = decision.ignored_passes.iter().map(ignored).collect();
    match decision.outcome {
        Outcome::Move => {}
        Outcome::OnlyFatal => lines.push("note: every move loses".to_owned()),
        Outcome::NoMove => lines.push("note: there is no legal move".to_owned()),
    }
    if decision.stopped {
        lines.push("note: the decision was stopped early".to_owned());
    }
    lines
}

fn plan(explanation: &Explanation) -> impl Iterator<Item = String> {
    let words = Some(explanation.plan.trim()).filter(|words| !words.is_empty());
    let chain = explanation.chain.map(|chain| {
        format!(
            "chain: steps={}  score={}  moves-ahead={}",
            chain.steps, chain.score, chain.moves_ahead
        )
    });
    words.map(|words| format!("plan: {}", inert(words))).into_iter().chain(chain)
}

/// At most six decimals: the last bits of a float differ between compilers and maths libraries.
fn decimal(value: f64) -> String {
    match format!("{value:.6}").trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        text => text.to_owned(),
    }
}
