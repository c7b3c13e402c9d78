//! A finished game.

use pyo3::prelude::*;
use tumi_game::{Played, with_game};

use crate::errors::refused;
use crate::positions::Position;

/// A finished game.
#[pyclass(frozen, module = "tumi._native")]
pub struct Record(pub tumi_game::Record);

impl Record {
    /// That of a game, which has none until it is over.
    pub fn finished(record: Option<tumi_game::Record>) -> PyResult<Self> {
        record.map(Self).ok_or_else(|| refused("the game is not over, so it has no record yet"))
    }
}

#[pymethods]
impl Record {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        tumi_game::Record::decode(text.as_bytes()).map(Self).map_err(refused)
    }

    /// The game, its title, its players, and the JSON of its result.
    fn heading(&self) -> PyResult<(String, String, Vec<&str>, String)> {
        let tumi_game::Record { setup, players, result, .. } = &self.0;
        let (players, result) = (players.iter().map(|it| &*it.ai), serde_json::to_string(result));
        Ok((setup.game().to_string(), setup.title(), players.collect(), result.map_err(refused)?))
    }

    /// The seat, the position and the placement of each move.
    fn turns(&self) -> PyResult<Vec<(usize, Position, &str)>> {
        with_game!(self.0.setup.game(), G => {
            let turns = self.0.turns::<<G as Played>::Referee>().map_err(refused)?.into_iter();
            Ok(turns.map(|it| (it.played.seat, Position(G::wrap(it.position)), &*it.played.placement)).collect())
        })
    }

    fn text(&self) -> String {
        self.0.encode()
    }
}
