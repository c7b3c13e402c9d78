//! The AI under test: making instances of it, and comparing their answers.

use tumi_plugin::AiInfo;
use tumi_plugin::abi::TumiPositionExtension;
use tumi_plugin::host::Called;
use tumi_plugin::host::{AiTables, Session, open_tables};
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{BoxedDecider, Decider, Decision, Explanation, Settings, Stop, Verdict, decide};

use super::positions::{self, Case};

/// What a check saw if it passes, and otherwise the fault and its place.
pub type Finding = Result<String, String>;

/// Passes if `holds`.
pub(super) fn require(holds: bool, fault: impl ToString) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_string()) }
}

/// One vtable of one AI, with the options that its instances get.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub(super) info: &'a AiInfo,
    /// The AI's tables, with only the vtable under test and no way around its `init_evaluator`.
    pub(super) tables: &'static AiTables,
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
        let whole = Self { info, tables: info.tables(), settings, progress };
        Some(whole.altered(|tables| {
            tables.position = TumiPositionExtension::default();
            tables.pruning.take_if(|_| name != "TumiDeciderWithPruning");
            tables.pruning2.take_if(|_| name != "TumiDeciderWithPruning2");
            tables.tetromino.take_if(|_| name != "TumiTetrominoDecider");
        }))
    }

    /// The AI's complaint, if it is the options that keep it from making an instance.
    pub fn refused_options(&self) -> Option<String> {
        let open = |subject: &Subject| match subject.tables.tetromino {
            Some(_) => subject.session::<Tetromino>().map(drop),
            None => subject.session::<Puyo>().map(drop),
        };
        let complaint = open(self).err()?;
        open(&Subject { settings: &Settings::default(), ..*self }).ok()?;
        Some(format!("{}: {complaint}", self.info.name))
    }

    /// The same AI, called through other tables.
    pub(super) fn altered(&self, alter: impl FnOnce(&mut AiTables)) -> Self {
        let tables = Box::leak(Box::new(self.tables.clone()));
        alter(tables);
        Self { tables, ..*self }
    }

    /// The same AI, with its moves started from whole Puyo positions, if it offers that.
    pub(super) fn by_whole_positions(&self) -> Option<Self> {
        let position = self.info.tables().position;
        let is_offered = position.init_puyo.is_some() && self.tables.tetromino.is_none();
        is_offered.then(|| self.altered(|tables| tables.position = position))
    }

    pub(super) fn session<G: Called>(&self) -> Result<Session<G>, String> {
        (self.progress)("making an instance");
        // SAFETY: the slots must keep to the ABI and stay loaded. They are a loaded AI's own, or
        // stand-ins that forward to those, and this process exists to bear the risk.
        let mut session =
            unsafe { open_tables(self.tables, self.settings, self.info.name.into()) }?;
        session.last_pass().map_err(|error| error.message)?;
        Ok(session)
    }
}

/// An AI that the checks can make instances of.
pub(super) trait Tested {
    fn open<G: Called>(&self) -> Result<Trial<'_, G>, String>;

    /// The answers of one new instance to `cases`.
    fn answers<G: Called>(&self, cases: &[Case<G>]) -> Result<Vec<Answer<G>>, String> {
        self.open()?.answers(cases)
    }

    /// The positions that it must be able to play.
    fn cases<G: Called>(&self) -> Vec<Case<G>> {
        positions::all()
    }
}

impl Tested for Subject<'_> {
    fn open<G: Called>(&self) -> Result<Trial<'_, G>, String> {
        Ok(Trial { session: Box::new(self.session()?), progress: self.progress })
    }
}

/// An instance under test.
pub(super) struct Trial<'a, G: Called> {
    pub(super) session: BoxedDecider<G>,
    pub(super) progress: &'a (dyn Fn(&str) + Sync),
}

impl<G: Called> Drop for Trial<'_, G> {
    fn drop(&mut self) {
        (self.progress)("destroying an instance");
    }
}

impl<G: Called> Trial<'_, G> {
    /// Runs `calls` as a step about `case`.
    pub(super) fn on<T, E: ToString>(
        &mut self,
        case: &Case<G>,
        calls: impl FnOnce(&mut dyn Decider<G>) -> Result<T, E>,
    ) -> Result<T, String> {
        let place = format!("on {}", case.name);
        (self.progress)(&place);
        let outcome = calls(&mut *self.session);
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

pub(super) struct Answer<G: Called> {
    pub(super) case: &'static str,
    pub(super) decision: Decision<G>,
    /// Of the choice.
    pub(super) explanation: Option<Explanation>,
}

impl<G: Called> Answer<G> {
    /// Requires `choice` to be this answer's. The two texts say how each was reached.
    pub(super) fn require_choice(
        &self,
        choice: Option<&G::Candidate>,
        [ours, theirs]: [&str; 2],
    ) -> Result<(), String> {
        let [was, is] =
            [self.decision.best(), choice].map(|it| it.map_or("nothing".into(), G::label));
        require(
            was == is,
            format_args!("on {}: it chooses {was} {ours}, but {is} {theirs}", self.case),
        )
    }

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
pub(super) fn require_all_same<G: Called>(
    expected: &[Answer<G>],
    found: &[Answer<G>],
    when: &str,
) -> Result<(), String> {
    expected.iter().zip(found).try_for_each(|(was, is)| was.require_same(&is.decision, when))
}
