//! An open AI: a built-in one, a library's, a bot, or one in Python.

use std::any::Any;
use std::sync::{Arc, Mutex};

use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};
use tumi_api::{Adviser, Error, Mirrored, advise};
use tumi_arena::batch::open_player;
use tumi_arena::run::games_of;
use tumi_game::{GameKind, with_game};
use tumi_plugin::Playable;
use tumi_search::{AiSpec, BoxedDecider, Stop};

use crate::errors::{claim, refused, warn_of_rules};
use crate::guest::Guest;
use crate::interrupts::interruptible;
use crate::operations::clock;
use crate::watched::{Mailbox, Watched};

/// An open AI.
#[pyclass(frozen, module = "tumi._native")]
pub struct Ai {
    /// Its spec, or the name of a decider in Python.
    #[pyo3(get)]
    spec: String,
    /// The games that it plays, the usual one first.
    games: Vec<GameKind>,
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
        let ai = Self::with(spec.to_string(), games, None);
        // The options may suit only one of a library's AIs.
        ai.consult(py, |adviser, _| {
            let mut refusals = Vec::new();
            for &game in &ai.games {
                let Err(refusal) = adviser.decider(game) else { return Ok(()) };
                refusals.push(refusal);
            }
            Err(refusals.swap_remove(0))
        })?;
        Ok(ai)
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

    fn call(&self, py: Python, operation: &str, request: &str) -> PyResult<String> {
        self.consult(py, |adviser, cancel| advise(adviser, operation, request, clock, cancel))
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
        Self { spec, games, guest, deciders: Mutex::default(), mailbox: Mailbox::default() }
    }

    /// Does `work` with the AI, and raises or warns of whatever comes up in it.
    pub fn consult<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut dyn Adviser, &Stop) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let mut deciders = claim(&self.deciders, "AI")?;
        let mut adviser = Claimed { ai: self, deciders: &mut deciders };
        let done = match self.guest {
            // Python itself lets other threads run and sees signals, and a debugger can follow.
            Some(_) => Ok(work(&mut adviser, &Stop::never())),
            None => interruptible(py, |cancel| work(&mut adviser, cancel)),
        };
        let news = std::mem::take(&mut *self.mailbox.open());
        drop(deciders);
        let answer = done?.map_err(|error| news.raised.unwrap_or_else(|| refused(error)))?;
        if let Some(warning) = news.warning {
            warn_of_rules(py, warning)?;
        }
        Ok(answer)
    }

    fn open<G: Playable + Mirrored>(&self) -> Result<BoxedDecider<G>, Error> {
        let mailbox = self.mailbox.clone();
        let (ai, claims): (BoxedDecider<G>, _) = match &self.guest {
            Some((bridge, honoured)) => {
                let guest = Guest { bridge: Arc::downgrade(bridge), mailbox: mailbox.clone() };
                (Box::new(guest), Some((self.spec.clone(), honoured.clone())))
            }
            None => {
                let (ai, claims) = open_player::<G>(&self.spec).map_err(Error::new)?;
                let owned = |keys: Vec<&str>| keys.into_iter().map(str::to_owned).collect();
                (ai, claims.map(|(name, honoured)| (name.to_owned(), owned(honoured))))
            }
        };
        Ok(Box::new(Watched { ai, claims, mailbox }))
    }
}

/// An AI for the length of one call.
struct Claimed<'a> {
    ai: &'a Ai,
    deciders: &'a mut Vec<Box<dyn Any + Send>>,
}

impl Adviser for Claimed<'_> {
    fn usual_game(&self) -> Option<GameKind> {
        let games = &self.ai.games;
        let usual = games.first().copied()?;
        games.iter().all(|game| game.has_chains() == usual.has_chains()).then_some(usual)
    }

    fn decider(&mut self, game: GameKind) -> Result<&mut dyn Any, Error> {
        if !self.ai.games.contains(&game) {
            let (spec, games) = (&self.ai.spec, self.ai.games().join(" and "));
            return Err(Error::new(format!("{spec} plays {games}, not {game}")));
        }
        let index = with_game!(game, G => {
            let index = self.deciders.iter().position(|it| it.is::<BoxedDecider<G>>());
            if index.is_none() {
                self.deciders.push(Box::new(self.ai.open::<G>()?));
            }
            index.unwrap_or(self.deciders.len() - 1)
        });
        Ok(&mut *self.deciders[index])
    }
}
