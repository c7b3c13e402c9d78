//! An AI's answer to a question: the part of a snapshot that follows the position.

use tumi_rules::text::inert;
use tumi_search::{
    Decider, DeciderError, Explanation, Game, MAX_PASS, PlannedChain, Stop, Verdict,
};

/// What an AI has said of each legal move.
///
/// Once it is [settled](Self::settle) it is a decider, which gives the same verdicts again.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    moves: Vec<Move>,
    choice: Option<String>,
    /// A bit for each pass that would have pruned everything.
    ignored_passes: u64,
    /// What it says of its choice, but for the terms.
    plan: Explanation,
    /// Why the AI has no answer, in its own words.
    pub error: Option<String>,
}

#[derive(Clone, Debug)]
struct Move {
    label: String,
    verdict: Verdict,
    explanation: Explanation,
}

impl Reply {
    /// A reply that has yet to say anything of the moves with these labels.
    pub fn about(labels: impl IntoIterator<Item = String>) -> Self {
        let unjudged = |label| (label, Verdict::Skipped, Explanation::default());
        Self::of_verdicts(labels.into_iter().map(unjudged), 0)
    }

    /// A reply that needs no settling: each move's label with what was said of it.
    pub(crate) fn of_verdicts(
        moves: impl IntoIterator<Item = (String, Verdict, Explanation)>,
        ignored_passes: u64,
    ) -> Self {
        let judged = |(label, verdict, explanation)| Move { label, verdict, explanation };
        Self { moves: moves.into_iter().map(judged).collect(), ignored_passes, ..Self::default() }
    }

    /// Takes one line before the last, and tells whether it means anything.
    pub fn take(&mut self, line: &str) -> bool {
        let line = line.trim_start();
        match line.split_once(':').map(|(key, value)| (key, value.trim())) {
            Some(("choice", label)) => self.choice = Some(label.to_owned()),
            Some(("error", cause)) => self.error = Some(format!("{cause:.500}")),
            Some(("plan", words)) => self.plan.plan = words.to_owned(),
            Some(("chain", numbers)) => self.plan.chain = read_chain(numbers),
            Some(("line", moves)) => {
                self.plan.moves = moves.split_whitespace().map(Into::into).collect()
            }
            Some(("worth", number)) => {
                self.plan.worth = number.parse().ok().filter(|it: &f64| it.is_finite())
            }
            Some(("note", note)) => {
                let pass =
                    note.strip_prefix("pass ").and_then(|it| read_pass(it.split(' ').next()?));
                self.ignored_passes |= pass.map_or(0, |pass| 1 << pass);
            }
            _ => return line.is_empty() || self.take_verdict(line).is_some(),
        }
        true
    }

    fn take_verdict(&mut self, line: &str) -> Option<()> {
        let (label, rest) = line.split_once(' ')?;
        let judged = self.moves.iter_mut().find(|it| it.label.eq_ignore_ascii_case(label))?;
        // A term's name may hold single spaces.
        let mut cells = rest.trim_start().split("  ");
        judged.verdict = match cells.next()? {
            "not scored" => Verdict::Skipped,
            cell => match cell.strip_prefix("pruned in pass ") {
                Some(pass) => Verdict::Pruned(read_pass(pass)?),
                None => Verdict::Scored(cell.parse().ok()?),
            },
        };
        let terms = cells.filter_map(|cell| cell.rsplit_once('='));
        judged.explanation = terms.fold(Explanation::default(), |all, (name, value)| {
            all.term(name, value.parse().unwrap_or(f64::NAN))
        });
        Some(())
    }

    /// Checks that the choice is legal, and prunes each move that has no score or would beat it.
    pub fn settle(&mut self) -> Result<(), String> {
        let choice =
            self.choice.as_deref().ok_or("its reply has no line that starts with choice:")?;
        let chosen = self.moves.iter().position(|it| it.label.eq_ignore_ascii_case(choice));
        let chosen =
            chosen.ok_or_else(|| format!("{:?} is no legal move", format!("{choice:.40}")))?;
        let terms = std::mem::replace(&mut self.moves[chosen].explanation, self.plan.clone()).terms;
        self.moves[chosen].explanation.terms = terms;
        let best = match self.moves[chosen].verdict {
            Verdict::Scored(_) => self.moves[chosen].verdict,
            _ => self.moves.iter().map(|it| it.verdict).fold(Verdict::Scored(0), Verdict::max),
        };
        for (at, Move { verdict, .. }) in self.moves.iter_mut().enumerate() {
            if at == chosen {
                *verdict = best;
            } else if *verdict == Verdict::Skipped || (*verdict, chosen) > (best, at) {
                *verdict = Verdict::Pruned(0);
            }
            if let Verdict::Pruned(pass) = *verdict {
                self.ignored_passes &= !(1 << pass);
            }
        }
        Ok(())
    }

    fn find<G: Game>(&self, candidate: &G::Candidate) -> Result<&Move, DeciderError> {
        let label = G::label(candidate);
        let found = self.moves.iter().find(|it| it.label == label);
        found.ok_or_else(|| DeciderError::invalid(format!("{label} is no move of this position")))
    }
}

/// The lines of a reply for those parts of the choice's explanation that a snapshot leaves out.
pub fn plan_lines(plan: &Explanation) -> String {
    let line =
        (!plan.moves.is_empty()).then(|| format!("line: {}\n", inert(&plan.moves.join(" "))));
    line.into_iter().chain(plan.worth.map(|worth| format!("worth: {worth}\n"))).collect()
}

fn read_pass(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&pass| pass <= MAX_PASS)
}

fn read_chain(text: &str) -> Option<PlannedChain> {
    let value = |key| text.split_whitespace().find_map(|it| it.strip_prefix(key)?.parse().ok());
    Some(PlannedChain::new(value("steps=")?, value("score=")?, value("moves-ahead=")?))
}

impl<G: Game> Decider<G> for Reply {
    fn last_pass(&mut self) -> Result<u32, DeciderError> {
        let passes = self.moves.iter().map(|it| match it.verdict {
            Verdict::Pruned(pass) => pass,
            _ => 0,
        });
        Ok(passes.fold(self.ignored_passes.checked_ilog2().unwrap_or(0), u32::max))
    }

    fn init(&mut self, _: &G::Position, _: &Stop) -> Result<(), DeciderError> {
        Ok(())
    }

    fn prepare(
        &mut self,
        pass: u32,
        _: &G::Position,
        it: &G::Candidate,
    ) -> Result<bool, DeciderError> {
        let is_ignored = self.ignored_passes.unbounded_shr(pass) & 1 == 1;
        Ok(!is_ignored && self.find::<G>(it)?.verdict != Verdict::Pruned(pass))
    }

    fn evaluate(&mut self, _: &G::Position, it: &G::Candidate) -> Result<i64, DeciderError> {
        Ok(match self.find::<G>(it)?.verdict {
            Verdict::Scored(score) => score,
            _ => i64::MIN,
        })
    }

    fn explain(
        &mut self,
        _: &G::Position,
        it: &G::Candidate,
    ) -> Result<Option<Explanation>, DeciderError> {
        Ok(Some(self.find::<G>(it)?.explanation.clone()).filter(|it| *it != Explanation::default()))
    }
}
