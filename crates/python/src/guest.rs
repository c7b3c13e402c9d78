//! A decider in Python. `python/tumi/_bridges.py` is the other side.

use std::sync::Weak;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{BoundObject, IntoPyObjectExt};
use tumi_game::Played;
use tumi_search::{Decider, DeciderError, ErrorKind, Explanation, Stop};

use crate::callbacks::call_method;
use crate::errors::refused;
use crate::positions::Position;
use crate::watched::Mailbox;

/// Forwards the calls to a bridge, which knows each candidate by its label.
pub struct Guest {
    /// The one strong reference stays where Python's garbage collector can see it.
    pub bridge: Weak<Py<PyAny>>,
    pub mailbox: Mailbox,
}

type Answer<T> = Result<T, DeciderError>;

impl Guest {
    /// An exception ends the decision, and is raised again as it is once that has unwound.
    fn ask<T>(
        &self,
        method: &str,
        arguments: impl for<'py> IntoPyObject<'py, Target = PyTuple>,
        read: impl FnOnce(Bound<PyAny>) -> PyResult<T>,
    ) -> Answer<T> {
        let answer = Python::attach(|py| {
            let bridge = self.bridge.upgrade().ok_or_else(|| refused("this AI is gone"))?;
            let arguments = arguments.into_pyobject_or_pyerr(py)?.into_bound();
            read(call_method(bridge.bind(py), method, &arguments)?)
        });
        answer.map_err(|raised| {
            self.mailbox.open().raised = Some(raised);
            DeciderError::new(ErrorKind::Failed, "the AI has raised an exception")
        })
    }
}

impl<G: Played> Decider<G> for Guest {
    fn last_pass(&mut self) -> Answer<u32> {
        self.ask("last_pass", (), |pass| pass.extract())
    }

    fn init(&mut self, position: &G::Position, _: &Stop) -> Answer<()> {
        self.ask("init", (Position(G::wrap(position.clone())),), |_| Ok(()))
    }

    fn prepare(&mut self, pass: u32, _: &G::Position, it: &G::Candidate) -> Answer<bool> {
        self.ask("prepare", (pass, G::label(it)), |survives| survives.extract())
    }

    fn evaluate(&mut self, _: &G::Position, it: &G::Candidate) -> Answer<i64> {
        self.ask("evaluate", (G::label(it),), |score| score.extract())
    }

    fn explain(&mut self, _: &G::Position, it: &G::Candidate) -> Answer<Option<Explanation>> {
        self.ask("explain", (G::label(it),), |json| {
            serde_json::from_str(&json.extract::<String>()?)
                .map_err(|error| refused(format!("explain_tumi: {error}")))
        })
    }
}
