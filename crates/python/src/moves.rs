//! Moves whose members are worked out when Python reads them.

use std::any::Any;

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyAttributeError, PyIndexError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tumi_api::Presented;
use tumi_game::Referee;
use tumi_search::{Explanation, Verdict, tetromino};

/// A move, with what an AI has made of it.
pub struct Entry<Candidate> {
    pub candidate: Candidate,
    pub verdict: Verdict,
    pub plan: Option<Box<Explanation>>,
}

impl<Candidate> Entry<Candidate> {
    pub fn new(candidate: Candidate) -> Self {
        Self { candidate, verdict: Verdict::Skipped, plan: None }
    }
}

type Members = dyn Fn(Python, usize, &str) -> PyResult<Py<PyAny>> + Send + Sync;

/// Some moves of one position. A call gives one member of one of them, by its name in Python.
#[pyclass(frozen, module = "tumi._native")]
pub struct Moves {
    count: usize,
    members: Box<Members>,
}

#[pymethods]
impl Moves {
    fn __len__(&self) -> usize {
        self.count
    }

    fn __call__(&self, py: Python, index: usize, name: &str) -> PyResult<Py<PyAny>> {
        (self.members)(py, index, name)
    }
}

impl Moves {
    pub fn new<G: Presented>(position: &G::Position, entries: Vec<Entry<G::Candidate>>) -> Self {
        let (count, position) = (entries.len(), position.clone());
        let members = move |py: Python, index: usize, name: &str| {
            let entry = entries.get(index).ok_or_else(|| PyIndexError::new_err(index))?;
            member::<G>(py, &position, entry, name)
        };
        Self { count, members: Box::new(members) }
    }
}

fn member<G: Presented>(
    py: Python,
    position: &G::Position,
    Entry { candidate, verdict, plan }: &Entry<G::Candidate>,
    name: &str,
) -> PyResult<Py<PyAny>> {
    let placed = || G::placed(position, Some(G::Referee::move_of(candidate)));
    let after = || {
        let shared = G::in_family(position);
        let position: &tetromino::Position = (&*shared as &dyn Any).downcast_ref()?;
        Some(position.after(*(candidate as &dyn Any).downcast_ref()?))
    };
    match name {
        "placement" => G::label(candidate).into_py_any(py),
        "piece" => placed().0.into_py_any(py),
        "cells" => {
            let columns = G::columns(position);
            let cells = placed().1.into_iter().map(|place| (place / columns, place % columns));
            PyTuple::new(py, cells)?.into_py_any(py)
        }
        "attack" => G::attack(position, candidate).into_py_any(py),
        "is_fatal" => G::is_fatal(position, candidate).into_py_any(py),
        "keys" => PyTuple::new(py, G::key_names(position, candidate))?.into_py_any(py),
        "score" => verdict.score().into_py_any(py),
        "pruned_in" => verdict.pruned_in().into_py_any(py),
        "plan" => {
            let parts = plan.as_ref().map(|plan| {
                let terms: Vec<_> = plan.terms.iter().map(|it| (&it.name, it.value)).collect();
                let chain = plan.chain.map(|it| (it.steps, it.score, it.moves_ahead));
                (&plan.plan, terms, chain, &plan.moves, plan.worth)
            });
            parts.into_py_any(py)
        }
        "cleared" => after().map(|(_, rows)| rows).into_py_any(py),
        "_after" => after().map(|(board, _)| board.to_string()).into_py_any(py),
        _ => Err(PyAttributeError::new_err(name.to_owned())),
    }
}
