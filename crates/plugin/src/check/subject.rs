//! The AI under test: making instances of it, and comparing their answers.

use tumi_search::{Decider, Decision, Explanation, Settings, Stop, Verdict, decide};

use super::positions::Case;
use super::require;
use crate::foreign::Foreign;
use crate::info::Tables;
use crate::instance::Borrowed;
use crate::session::Session;
use crate::{AiInfo, Playable};

/// One vtable of one AI, with the options that its instances get.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub(super) info: &'a AiInfo,
    /// The AI's tables, with only the vtable under test.
    pub(super) tables: &'static Tables,
    pub(super) settings: &'a Settings,
    pub(super) progress: &'a (dyn Fn(&str) + Sync),
}

impl<'a> Subject<'a> {
    /// The vtable that is at `interface` in [`AiInfo::interfaces`], if there is one.
    ///
    /// `progress` is told each step before it begins, so that a crash or a hang has a place.
    pub fn new(
        info: &'a AiInfo,
        interface: usize,
        settings: &'a Settings,
        progress: &'a (dyn Fn(&str) + Sync),
    ) -> Option<Self> {
        let name = *info.interfaces.get(interface)?;
        let whole = Self { info, tables: info.tables, settings, progress };
        Some(whole.altered(|tables| {
            tables.pruning.take_if(|_| name != "TumiDeciderWithPruning");
            tables.pruning2.take_if(|_| name != "TumiDeciderWithPruning2");
            tables.tetromino.take_if(|_| name != "TumiTetrominoDecider");
        }))
    }

    /// The same AI, called through other tables.
    pub(super) fn altered(&self, alter: impl FnOnce(&mut Tables)) -> Self {
        let tables = Box::leak(Box::new(self.tables.clone()));
        alter(tables);
        Self { tables, ..*self }
    }

    pub(super) fn open<G: Playable>(&self) -> Result<Trial<'a, G>, String> {
        (self.progress)("making an instance");
        let foreign = Foreign::create(self.tables, self.settings, self.info.name.to_owned())?;
        let mut session = Session::new(G::caller(foreign));
        session.max_pass().map_err(|fault| fault.message)?;
        Ok(Trial { session, progress: self.progress })
    }

    /// The answers of one new instance to `cases`.
    pub(super) fn answers<G: Playable>(&self, cases: &[Case<G>]) -> Result<Vec<Answer<G>>, String> {
        self.open()?.answers(cases)
    }
}

/// An instance under test.
pub(super) struct Trial<'a, G: Playable> {
    pub(super) session: Session<G>,
    progress: &'a (dyn Fn(&str) + Sync),
}

impl<G: Playable> Drop for Trial<'_, G> {
    fn drop(&mut self) {
        (self.progress)("destroying an instance");
    }
}

impl<G: Playable> Trial<'_, G> {
    /// Runs `calls` as a step about `case`.
    pub(super) fn on<T, E: ToString>(
        &mut self,
        case: &Case<G>,
        calls: impl FnOnce(&mut Borrowed<G>) -> Result<T, E>,
    ) -> Result<T, String> {
        let place = format!("on {}", case.name);
        (self.progress)(&place);
        let outcome = calls(&mut Borrowed { session: &mut self.session });
        outcome.map_err(|error| format!("{place}: {}", error.to_string()))
    }

    pub(super) fn answer(&mut self, case: &Case<G>, stop: &Stop) -> Result<Answer<G>, String> {
        self.on(case, |ai| {
            let decision = decide(ai, &case.position, stop)?;
            let best = decision.choice.map(|at| &decision.candidates[at]);
            let scored = best.filter(|best| matches!(best.verdict, Verdict::Scored(_)));
            let explanation = scored.map(|best| ai.explain(&case.position, &best.candidate));
            let explanation = explanation.transpose();
            explanation.map(|it| Answer { case: case.name, decision, explanation: it.flatten() })
        })
    }

    pub(super) fn answers(&mut self, cases: &[Case<G>]) -> Result<Vec<Answer<G>>, String> {
        cases.iter().map(|case| self.answer(case, &Stop::never())).collect()
    }
}

pub(super) struct Answer<G: Playable> {
    pub(super) case: &'static str,
    pub(super) decision: Decision<G>,
    /// Of the choice.
    pub(super) explanation: Option<Explanation>,
}

impl<G: Playable> Answer<G> {
    /// Requires `other`, which was made `when`, to have the same verdicts.
    pub(super) fn require_same(&self, other: &Decision<G>, when: &str) -> Result<(), String> {
        let told = |verdict| match verdict {
            Verdict::Pruned(pass) => format!("is pruned in pass {pass}"),
            Verdict::Skipped => "is not scored".to_owned(),
            Verdict::Scored(score) => format!("scores {score}"),
        };
        self.decision.candidates.iter().zip(&other.candidates).try_for_each(|(first, second)| {
            let (case, label) = (self.case, G::label(&first.candidate));
            let [was, is] = [first.verdict, second.verdict].map(told);
            require(was == is, format_args!("on {case}: {label} {was}, but {is} {when}"))
        })
    }
}

/// Requires the same verdicts of each pair of answers.
pub(super) fn require_all_same<G: Playable>(
    expected: &[Answer<G>],
    found: &[Answer<G>],
    when: &str,
) -> Result<(), String> {
    expected.iter().zip(found).try_for_each(|(was, is)| was.require_same(&is.decision, when))
}
