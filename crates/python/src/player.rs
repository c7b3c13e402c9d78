//! A whole opponent.

use std::cell::RefCell;
use std::sync::Mutex;

use pyo3::prelude::*;
use tumi_api::AnyPlayer;
use tumi_arena::run::games_of;
use tumi_game::GameKind;
use tumi_player::{Cell, PlayerOptions, Steered, Think, Turning};
use tumi_plugin::{Instance, Playable};
use tumi_search::AiSpec;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use crate::errors::{claim, refused};
use crate::positions::Position;

/// A player with its AI.
#[pyclass(frozen, module = "tumi._native")]
pub struct Player {
    player: Mutex<AnyPlayer>,
    /// The game of a position that does not say.
    #[pyo3(get)]
    game: String,
}

fn open<G: Steered + Playable>(
    spec: &AiSpec,
    options: &PlayerOptions,
) -> PyResult<tumi_player::Player<G>> {
    let ai = Instance::<G>::open(spec).map_err(refused)?;
    tumi_player::Player::new(Box::new(ai), options).map_err(refused)
}

#[pymethods]
impl Player {
    #[new]
    fn new(spec: &str, options: &str) -> PyResult<Self> {
        let spec: AiSpec = spec.parse().map_err(refused)?;
        let options: PlayerOptions = options.parse().map_err(refused)?;
        let game = *games_of(&spec)
            .map_err(refused)?
            .first()
            .ok_or_else(|| refused("it plays no game"))?;
        let player = match game {
            _ if options.think == Think::Host => {
                return Err(refused("think must be thread or inline"));
            }
            GameKind::Puyo => open::<Puyo>(&spec, &options)?.into(),
            _ => open::<Tetromino>(&spec, &options)?.into(),
        };
        Ok(Self { player: Mutex::new(player), game: game.to_string() })
    }

    fn frame(
        &self,
        position: Option<&Position>,
        falling: Vec<(i32, i32)>,
        turn: Option<Bound<PyAny>>,
    ) -> PyResult<Option<&'static str>> {
        let mut player = claim(&self.player, "player")?;
        let (name, raised) = (player.key_names(), RefCell::new(None));
        let ask = |it: &Turning| {
            let cells: Vec<_> = it.cells.iter().map(|cell| (cell.row, cell.column)).collect();
            let function = turn.as_ref().filter(|_| raised.borrow().is_none())?;
            let after = function.call1((it.letter(), cells, it.turns, name(it.key)));
            let after = after.and_then(|cells| cells.extract::<Option<Vec<(i32, i32)>>>());
            let after = after.map_err(|error| raised.replace(Some(error))).ok()??;
            Some(std::array::from_fn(|at| {
                after.get(at).map_or_else(Cell::default, |&it| it.into())
            }))
        };
        let falling: Vec<_> = falling.into_iter().map(Cell::from).collect();
        let key = player.frame(position.map(|it| &it.0), &falling, turn.is_some().then_some(&ask));
        raised.take().map_or(Ok(key.map_err(refused)?.map(name)), Err)
    }

    fn goal(&self) -> PyResult<Option<String>> {
        Ok(claim(&self.player, "player")?.goal())
    }

    /// The counts, the times of a move and of a step, and the text.
    fn report(&self) -> PyResult<([u32; 5], [Option<u32>; 2], String)> {
        let it = claim(&self.player, "player")?.report();
        let counts = [it.pieces, it.astray, it.late, it.unexpected, it.lost_keys];
        Ok((counts, [it.move_frames, it.step_frames], it.to_string()))
    }
}
