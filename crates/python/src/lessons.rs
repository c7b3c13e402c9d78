//! Many games for a learner.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Mutex;

use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::json;
use tumi_api::learning::{Learned, Opponent, Tables, View};
use tumi_api::{Error, GameOptions, Presented, json};
use tumi_game::{GameKind, Played, with_game};
use tumi_plugin::Playable;
use tumi_search::Stop;

use crate::ai::Ai;
use crate::errors::{check_seat, claim, refused};
use crate::interrupts::interruptible_here;
use crate::positions::Position;
use crate::records::Record;

/// Many games that are stepped together.
#[pyclass(frozen, module = "tumi._native")]
pub struct Lessons {
    kind: GameKind,
    seats: usize,
    /// The [`Tables`] of its game.
    tables: Mutex<Box<dyn Any + Send>>,
}

/// An AI, and the seat that it plays.
type Seated<'py> = Option<(PyRef<'py, Ai>, usize)>;

/// Evaluates `$body` with `$tables` bound to those of `$lessons`, and `$name` to their game.
macro_rules! with_tables {
    ($lessons:ident, $name:ident, $tables:ident => $body:expr) => {
        with_game!($lessons.kind, $name => {
            let mut any = claim(&$lessons.tables, "environment")?;
            let $tables: &mut Tables<$name> = any.downcast_mut().expect("they are of its kind");
            $body
        })
    };
}

#[pymethods]
impl Lessons {
    #[new]
    fn new(options: &str, count: usize, entropy: u64) -> PyResult<Self> {
        let options: GameOptions = json::read(options).map_err(refused)?;
        if options.seed.is_some() {
            return Err(refused("seed: give it to reset"));
        }
        let game = options.unseeded().map_err(refused)?;
        let (kind, seats) = (game.game(), game.players.len());
        let tables: Box<dyn Any + Send> = with_game!(kind, G => Box::new(Tables::<G>::new(game, count, entropy).map_err(refused)?));
        Ok(Self { kind, seats, tables: tables.into() })
    }

    /// As JSON: the `game`, the `layout` of a view's arrays, and the names of its `totals`.
    fn describe(&self) -> PyResult<String> {
        let layout = with_tables!(self, G, tables => json!(tables.layout()));
        Ok(json!({"game": self.kind, "layout": layout, "totals": View::TOTALS}).to_string())
    }

    fn reset(&self, py: Python, seeds: Vec<Option<u64>>, seated: Seated) -> PyResult<()> {
        with_tables!(self, G, tables => {
            play::<G>(py, seated, |opponent, cancel| tables.reset(&seeds, opponent, cancel))
        })
    }

    fn step(&self, py: Python, actions: PyReadonlyArray1<i64>, seated: Seated) -> PyResult<()> {
        // A copy, so that no other thread can change what has been checked.
        let actions = actions.as_slice()?.to_vec();
        with_tables!(self, G, tables => {
            play::<G>(py, seated, |opponent, cancel| tables.step(&actions, opponent, cancel))
        })
    }

    /// The flat arrays of what `seat` sees, by their names in Rust.
    fn view<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyDict>> {
        let (seat, arrays) = (check_seat(seat, self.seats)?, PyDict::new(py));
        let view = with_tables!(self, G, tables => py.detach(move || tables.view(seat)));
        macro_rules! give {
            ($from:expr => $($name:ident)+) => {
                $(arrays.set_item(stringify!($name), $from.$name.into_pyarray(py))?;)+
            };
        }
        give!(view.seen => grids enemy_grids queues status);
        give!(view => masks rewards terminated truncated totals);
        Ok(arrays)
    }

    fn to_move(&self, index: usize) -> PyResult<Option<usize>> {
        with_tables!(self, G, tables => Ok(tables.table(index).map_err(refused)?.log.to_move()))
    }

    fn position(&self, index: usize, seat: i64) -> PyResult<Position> {
        let seat = check_seat(seat, self.seats)?;
        with_tables!(self, G, tables => {
            Ok(Position(G::wrap(tables.table(index).map_err(refused)?.log.position(seat))))
        })
    }

    /// The placements of each legal action of `seat`, first the one that it makes.
    fn actions(&self, index: usize, seat: i64) -> PyResult<BTreeMap<usize, Vec<String>>> {
        let (seat, mut placements) = (check_seat(seat, self.seats)?, BTreeMap::new());
        with_tables!(self, G, tables => {
            let log = &tables.table(index).map_err(refused)?.log;
            let is_due = log.to_move() == Some(seat);
            for (action, chosen) in G::actions(&log.position(seat)).filter(|_| is_due) {
                placements.entry(action).or_insert_with(Vec::new).push(chosen.to_string());
            }
        });
        Ok(placements)
    }

    fn record(&self, index: usize) -> PyResult<Record> {
        with_tables!(self, G, tables => {
            Record::finished(tables.table(index).map_err(refused)?.log.record())
        })
    }

    /// The JSON of what has happened, which `restore` repeats at fresh tables.
    fn save(&self) -> PyResult<String> {
        with_tables!(self, G, tables => serde_json::to_string(&tables.save()).map_err(refused))
    }

    fn restore(&self, saved: &str) -> PyResult<()> {
        let saved = json::read(saved).map_err(refused)?;
        with_tables!(self, G, tables => tables.restore(&saved).map_err(refused))
    }
}

fn play<G: Playable + Presented>(
    py: Python,
    seated: Seated,
    work: impl FnOnce(Opponent<G>, &Stop) -> Result<(), Error> + Send,
) -> PyResult<()> {
    match seated {
        Some((ai, seat)) => ai.consult(py, |ai, cancel| work(Some((seat, ai)), cancel)),
        None => interruptible_here(py, |cancel| work(None, cancel))?.map_err(refused),
    }
}
