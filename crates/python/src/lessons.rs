//! Many games for a learner.

use std::sync::Mutex;

use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use tumi_api::{Error, Seated};

use crate::ai::Ai;
use crate::errors::{claim, refused};

/// Many games that are stepped together.
#[pyclass(frozen, module = "tumi._native")]
pub struct Lessons(Mutex<tumi_api::Lessons>);

/// An AI, and the seat that it plays.
type Opponent<'py> = Option<(PyRef<'py, Ai>, usize)>;

#[pymethods]
impl Lessons {
    #[new]
    fn new(options: &str, count: usize, entropy: u64) -> PyResult<Self> {
        Ok(Self(tumi_api::Lessons::new(options, count, entropy).map_err(refused)?.into()))
    }

    fn describe(&self) -> PyResult<String> {
        Ok(claim(&self.0, "environment")?.describe())
    }

    fn tell(&self, what: &str, index: usize, seat: usize) -> PyResult<String> {
        claim(&self.0, "environment")?.tell(what, index, seat).map_err(refused)
    }

    fn reset(&self, py: Python, seeds: Vec<Option<u64>>, opponent: Opponent) -> PyResult<()> {
        self.play(py, opponent, |lessons, seated| lessons.reset(&seeds, seated))
    }

    fn step(&self, py: Python, actions: PyReadonlyArray1<i64>, opponent: Opponent) -> PyResult<()> {
        // A copy, so that no other thread can change what has been checked.
        let actions = actions.as_slice()?.to_vec();
        self.play(py, opponent, |lessons, seated| lessons.step(&actions, seated))
    }

    /// The flat arrays of what `seat` sees, by their names in Rust.
    fn view<'py>(&self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyDict>> {
        let lessons = &mut *claim(&self.0, "environment")?;
        let (view, arrays) =
            (py.detach(move || lessons.view(seat)).map_err(refused)?, PyDict::new(py));
        macro_rules! give {
            ($from:expr => $($name:ident)+) => {
                $(arrays.set_item(stringify!($name), $from.$name.into_pyarray(py))?;)+
            };
        }
        give!(view.seen => grids enemy_grids queues status);
        give!(view => masks rewards terminated truncated totals);
        Ok(arrays)
    }
}

impl Lessons {
    fn play(
        &self,
        py: Python,
        opponent: Opponent,
        work: impl FnOnce(&mut tumi_api::Lessons, Option<Seated>) -> Result<(), Error> + Send,
    ) -> PyResult<()> {
        let lessons = &mut *claim(&self.0, "environment")?;
        match opponent {
            Some((ai, seat)) => {
                ai.consult(py, |ai, cancel| work(lessons, Some((ai, seat, cancel))))
            }
            None => py.detach(|| work(lessons, None)).map_err(refused),
        }
    }
}
