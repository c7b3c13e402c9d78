//! This process as an `exec:` AI. `python/tumi/_serving.py` drives it.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use tumi_plugin::pipe::{self, Request};
use tumi_search::{OptionKind, Settings};

use crate::errors::refused;

/// The AI's end of the protocol, on the standard streams.
#[pyclass(module = "tumi._native")]
pub struct Server(pipe::Server);

#[pymethods]
impl Server {
    #[new]
    fn new(options: &str) -> PyResult<Self> {
        pipe::Server::open(options).map(Self).map_err(refused)
    }

    fn defaults<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.values(py, &Settings::default())
    }

    fn greet(&mut self, name: &str, games: &str, rules: &str) -> PyResult<()> {
        self.0.greet(name, games, rules).map_err(refused)
    }

    /// The options of a new game; or a position, whether to explain, and any time limit.
    fn request<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let told = py.detach(|| self.0.request()).map(|request| match request {
            Request::NewGame(settings) => self.values(py, &settings),
            Request::Decide(it) => {
                (it.position, it.explain, it.time.map(|it| it.as_millis())).into_bound_py_any(py)
            }
        });
        told.transpose()
    }

    fn answer(&mut self, text: &str, has_failed: bool) {
        self.0.answer(if has_failed { Err(text) } else { Ok(text) });
    }
}

impl Server {
    fn values<'py>(&self, py: Python<'py>, settings: &Settings) -> PyResult<Bound<'py, PyAny>> {
        let values = PyDict::new(py);
        for (option, text) in self.0.values(settings) {
            let name = option.name.replace('-', "_");
            match option.kind {
                OptionKind::Integer { .. } => values.set_item(name, text.parse::<i64>()?),
                OptionKind::Number { .. } => values.set_item(name, text.parse::<f64>()?),
                _ => values.set_item(name, text),
            }?;
        }
        Ok(values.into_any())
    }
}
