//! An open AI: a built-in one, a library's, a bot, or one in Python.

use std::any::Any;
use std::fmt::Display;
use std::sync::{Arc, Mutex};

use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};
use tumi_api::{
    Opinion, Presented, Thought, check_queue, find_move, judge, line_length, think, time_limit,
};
use tumi_arena::batch::open_player;
use tumi_arena::run::games_of;
use tumi_game::{GameKind, with_game, with_position};
use tumi_plugin::Playable;
use tumi_search::{AiSource, AiSpec, BoxedDecider, Decider, Outcome, Stop, Verdict};

use crate::errors::{claim, refused, warn_of_rules};
use crate::guest::Guest;
use crate::interrupts::{interruptible, interruptible_here};
use crate::moves::{Entry, Moves};
use crate::positions::Position;
use crate::watched::{Mailbox, Watched};

/// An open AI.
#[pyclass(frozen, module = "tumi._native")]
pub struct Ai {
    /// Its spec, or the name of a decider in Python.
    #[pyo3(get)]
    spec: String,
    /// The games that it plays, the usual one first.
    games: Vec<GameKind>,
    /// Whether it may think in threads of its own, or need a large stack.
    has_threads: bool,
    /// For a decider in Python: its bridge, and the rules that it honours.
    guest: Option<(Arc<Py<PyAny>>, Vec<String>)>,
    /// A [`BoxedDecider`] for each game that it has been asked about.
    deciders: Mutex<Vec<Box<dyn Any + Send>>>,
    mailbox: Mailbox,
}

#[pymethods]
impl Ai {
    #[new]
    fn new(py: Python, spec: &str) -> PyResult<Self> {
        let spec: AiSpec = spec.parse().map_err(refused)?;
        let games = games_of(&spec).map_err(refused)?;
        let is_library = matches!(spec.source, AiSource::Library { .. });
        let has_threads =
            is_library || ["threads", "weights"].iter().any(|it| spec.settings.get(it).is_some());
        let ai = Self { has_threads, ..Self::with(spec.to_string(), games, None) };
        // The options may suit only one of a library's AIs.
        let mut refusals = Vec::new();
        for &game in &ai.games {
            match with_game!(game, G => ai.consult::<G, _, String>(py, |_, _| Ok(()))) {
                Ok(()) => return Ok(ai),
                Err(refusal) => refusals.push(refusal),
            }
        }
        Err(refusals.swap_remove(0))
    }

    #[staticmethod]
    fn in_python(
        bridge: Py<PyAny>,
        name: String,
        games: Vec<String>,
        honoured_rules: Vec<String>,
    ) -> PyResult<Self> {
        let games = games.iter().map(|game| game.parse().map_err(refused));
        Ok(Self::with(name, games.collect::<PyResult<_>>()?, Some((bridge.into(), honoured_rules))))
    }

    #[getter]
    fn games(&self) -> Vec<String> {
        self.games.iter().map(GameKind::to_string).collect()
    }

    /// The game of a position that does not say, unless it plays games that look different.
    #[getter]
    fn usual_game(&self) -> Option<String> {
        let usual = self.games.first()?;
        self.games.iter().all(|it| it.has_chains() == usual.has_chains()).then(|| usual.to_string())
    }

    /// The ranked moves, the line, whether all moves lose, and whether the time ran out.
    fn decide(
        &self,
        py: Python,
        position: &Position,
        time_ms: Option<f64>,
        line: i64,
    ) -> PyResult<(Moves, Vec<String>, bool, bool)> {
        let (limit, length) = (limit(time_ms)?, line_length(line).map_err(refused)?);
        with_position!(&position.0, G, own => {
            check_queue::<G>(own).map_err(refused)?;
            let thought = self.consult::<G, _, _>(py, |ai, cancel| {
                think(ai, own, length, &|| limit().or(cancel.clone()))
            })?;
            Ok(tell(own, thought))
        })
    }

    /// The best move and the played one, and the cost between them.
    fn judge(&self, py: Python, position: &Position, played: &str) -> PyResult<(Moves, i64)> {
        with_position!(&position.0, G, own => {
            let played = find_move::<G>(own, played).map_err(refused)?;
            let judged = self.consult::<G, _, _>(py, |ai, cancel| judge(ai, own, &played, cancel))?;
            Ok((Moves::new::<G>(own, [judged.best, judged.played].map(entry).into()), judged.cost))
        })
    }

    fn snapshot(&self, py: Python, position: &Position) -> PyResult<String> {
        with_position!(&position.0, G, own => {
            check_queue::<G>(own).map_err(refused)?;
            self.consult::<G, _, _>(py, |ai, cancel| {
                let decision = tumi_search::decide(ai, own, cancel)?;
                tumi_search::snapshot_of(ai, own, &decision)
            })
        })
    }

    /// Frees its instances and ends any bot. A later call opens them again.
    fn close(&self, py: Python) -> PyResult<()> {
        let deciders = std::mem::take(&mut *claim(&self.deciders, "AI")?);
        py.detach(|| drop(deciders));
        Ok(())
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(self.guest.as_ref().map(|guest| &*guest.0))
    }
}

impl Ai {
    fn with(
        spec: String,
        games: Vec<GameKind>,
        guest: Option<(Arc<Py<PyAny>>, Vec<String>)>,
    ) -> Self {
        Self {
            spec,
            games,
            guest,
            has_threads: false,
            deciders: Mutex::default(),
            mailbox: Mailbox::default(),
        }
    }

    /// Does `work` with the AI, and raises or warns of whatever comes up in it.
    pub fn consult<G: Playable + Presented, T: Send, E: Display + Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut dyn Decider<G>, &Stop) -> Result<T, E> + Send,
    ) -> PyResult<T> {
        if !self.games.contains(&G::KIND) {
            let (spec, games) = (&self.spec, self.games().join(" and "));
            return Err(refused(format!("{spec} plays {games}, not {}", G::NAME)));
        }
        let mut deciders = claim(&self.deciders, "AI")?;
        if !deciders.iter().any(|it| it.is::<BoxedDecider<G>>()) {
            deciders.push(Box::new(py.detach(|| self.open::<G>())?));
        }
        let ai = deciders.iter_mut().find_map(|it| it.downcast_mut::<BoxedDecider<G>>());
        let ai = &mut **ai.expect("it has been opened");
        let done = match self.guest {
            // Python itself lets other threads run and sees signals, and a debugger can follow.
            Some(_) => Ok(work(ai, &Stop::never())),
            None if self.has_threads => interruptible(py, |cancel| work(ai, cancel)),
            None => interruptible_here(py, |cancel| work(ai, cancel)),
        };
        let news = std::mem::take(&mut *self.mailbox.open());
        drop(deciders);
        let answer = done?.map_err(|error| news.raised.unwrap_or_else(|| refused(error)))?;
        if let Some(warning) = news.warning {
            warn_of_rules(py, warning)?;
        }
        Ok(answer)
    }

    fn open<G: Playable + Presented>(&self) -> PyResult<BoxedDecider<G>> {
        let mailbox = self.mailbox.clone();
        let (ai, claims): (BoxedDecider<G>, _) = match &self.guest {
            Some((bridge, honoured)) => {
                let guest = Guest { bridge: Arc::downgrade(bridge), mailbox: mailbox.clone() };
                (Box::new(guest), Some((self.spec.clone(), honoured.clone())))
            }
            None => {
                let (ai, claims) = open_player::<G>(&self.spec).map_err(refused)?;
                let owned = |keys: Vec<&str>| keys.into_iter().map(str::to_owned).collect();
                (ai, claims.map(|(name, honoured)| (name.to_owned(), owned(honoured))))
            }
        };
        Ok(Box::new(Watched { ai, claims, mailbox }))
    }
}

/// Makes the stop of each search.
pub fn limit(time_ms: Option<f64>) -> PyResult<impl Fn() -> Stop + Sync> {
    let time = time_ms.map(|time| time_limit("time_ms", time)).transpose().map_err(refused)?;
    Ok(move || time.map_or_else(Stop::never, Stop::after))
}

fn tell<G: Presented>(
    position: &G::Position,
    thought: Thought<G>,
) -> (Moves, Vec<String>, bool, bool) {
    let Thought { decision, mut plan, line, .. } = thought;
    let ranked = decision.ranked().into_iter().map(|judged| Entry {
        candidate: judged.candidate.clone(),
        verdict: judged.verdict,
        plan: plan.take().map(Box::new),
    });
    let (moves, line) = (Moves::new::<G>(position, ranked.collect()), line.iter().map(G::label));
    (moves, line.collect(), decision.outcome == Outcome::OnlyFatal, decision.stopped)
}

fn entry<G: Presented>(Opinion { chosen, score, plan, .. }: Opinion<G>) -> Entry<G::Candidate> {
    let verdict = score.map_or(Verdict::Skipped, Verdict::Scored);
    Entry { candidate: chosen, verdict, plan: plan.map(Box::new) }
}
