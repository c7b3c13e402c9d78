//! A position of any game.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tumi_api::learning::{Learned, Observations};
use tumi_api::{Presented, check_playable, json, play_line};
use tumi_game::{Played, with_game, with_position};
use tumi_rules::puyo::{LandedPuyo, Placement};
use tumi_search::draft::Purpose;

use crate::errors::refused;
use crate::grids::codes_of;
use crate::moves::{Entry, Moves};

/// A position that has been read.
#[pyclass(frozen, module = "tumi._native")]
pub struct Position(pub tumi_game::Position);

#[pymethods]
impl Position {
    /// Reads the JSON of a text or of some keys. With `is_to_move`, no puyo may float.
    #[new]
    fn new(request: &str, game_of_ai: Option<&str>, is_to_move: bool) -> PyResult<Self> {
        let given = json::given(request).map_err(refused)?;
        let game_of_ai = game_of_ai.map(str::parse).transpose().map_err(refused)?;
        let purpose = if is_to_move { Purpose::Move } else { Purpose::Look };
        with_game!(given.game(game_of_ai).map_err(refused)?, G => {
            Ok(Self(G::wrap(given.read::<G>(purpose).map_err(refused)?.0)))
        })
    }

    fn game(&self) -> String {
        self.0.game().to_string()
    }

    fn text(&self) -> String {
        with_position!(&self.0, G, own => G::text(own))
    }

    /// The grid, those of the enemies, the queue, the hold box and the rules.
    fn face(&self) -> (String, Vec<String>, String, Option<String>, Option<String>) {
        let face = with_position!(&self.0, G, own => G::face(own));
        (face.grid, face.enemy_grids, face.queue, face.hold, face.rules)
    }

    /// The numbers that an environment observes, with their names.
    fn status(&self) -> Vec<(&'static str, i32)> {
        let mut seen = Observations::default();
        with_position!(&self.0, G, own => {
            G::observe(own, &mut seen);
            G::layout(own).status.iter().copied().zip(seen.status).collect()
        })
    }

    fn moves(&self) -> PyResult<Moves> {
        with_position!(&self.0, G, own => {
            let candidates = check_playable::<G>(own).map_err(refused)?;
            Ok(Moves::new::<G>(own, candidates.into_iter().map(Entry::new).collect()))
        })
    }

    fn after(&self, labels: Vec<String>) -> PyResult<Option<Self>> {
        with_position!(&self.0, G, own => {
            Ok(play_line::<G>(own, &labels).map_err(refused)?.1.map(G::wrap).map(Self))
        })
    }

    /// Puyo: the field, the pairs, the arguments of `init_evaluator`, and each candidate's label,
    /// index, field and puyos. Fields are cell codes.
    fn mirrored<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let tumi_game::Position::Puyo(position) = &self.0 else {
            return Err(refused("only Puyo has the mirrored calls"));
        };
        let puyo = |it: LandedPuyo| (it.row, it.column, it.color.code());
        let candidate = |placement: Placement| {
            let (after, at) = position.rules.land(&position.field, position.queue[0], placement);
            (
                placement.to_string(),
                placement.index(),
                codes_of(&after),
                [at.axis, at.child].map(puyo),
            )
        };
        let pairs = position.next_tumos().iter().map(|it| (it.axis.code(), it.child.code()));
        let told = position.arguments();
        let arguments = (
            codes_of(&position.field),
            pairs.collect::<Vec<_>>(),
            told.enemy_fields.iter().map(codes_of).collect::<Vec<_>>(),
            told.is_any_enemy_doing_rensa,
            told.enemy_jamas,
            told.next_fall_my_jama,
            told.my_jama,
            position.legal().iter().map(candidate).collect::<Vec<_>>(),
        );
        arguments.into_pyobject(py)
    }
}
