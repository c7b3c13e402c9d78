//! A player, whose thinking JavaScript may hand to a worker.

use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;
use tumi_game::GameKind;
use tumi_player::{Cell, Player, PlayerOptions, Steered, Think, Turning};
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{AiSpec, open_builtin};

use super::ais::Ais;
use super::positions::Positions;
use super::text::{answer, parsed, read};
use crate::error::{Error, Result};
use crate::player::AnyPlayer;

/// Calls the host's turn function with the JSON of a turn, and gives the cells after it.
pub type AskTurn = fn(&str) -> Option<[[i32; 2]; 4]>;

pub(super) struct Seated {
    player: AnyPlayer,
    /// The game of a position that does not say.
    game: GameKind,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame<'a> {
    #[serde(borrow)]
    position: Option<&'a RawValue>,
    falling: Vec<(i32, i32)>,
    lends_turns: bool,
}

fn open<G: Steered>(spec: &AiSpec, options: &PlayerOptions) -> Result<Player<G>> {
    // The AI is opened here even if a worker is to think, so that a bad spec is refused now.
    let ai = open_builtin::<G>(spec).map_err(|error| Error::at("ai", error))?;
    // A module has no threads, and asks its host.
    let player = if options.think == Think::Inline {
        Player::new(ai, options)
    } else {
        Player::without_ai(options)
    };
    player.map_err(Error::new)
}

impl Seated {
    pub fn new(ais: &Ais, request: &str) -> Result<Self> {
        let (spec, options): (String, String) = read(request)?;
        let (game, spec) = (ais.usual_game(&spec)?, parsed("ai", &spec)?);
        let options = options.parse().map_err(Error::new)?;
        let player = match game {
            GameKind::Puyo => open::<Puyo>(&spec, &options)?.into(),
            _ => open::<Tetromino>(&spec, &options)?.into(),
        };
        Ok(Self { player, game })
    }

    pub fn call(
        &mut self,
        verb: &str,
        request: &str,
        positions: &mut Positions,
        ask: AskTurn,
    ) -> Result<String> {
        match verb {
            "frame" => self.frame(read(request)?, positions, ask),
            "answer" => {
                let (number, ranking): (u64, Vec<String>) = read(request)?;
                answer(&self.player.answer(number, &ranking)?)
            }
            "goal" => answer(&self.player.goal()),
            "report" => {
                let report = self.player.report();
                answer(&(&report, report.to_string()))
            }
            _ => Err(Error::new(format!("a player cannot {verb:?}"))),
        }
    }

    fn frame(&mut self, frame: Frame, positions: &mut Positions, ask: AskTurn) -> Result<String> {
        let position = frame.position.map(|it| positions.read(it, Some(self.game))).transpose();
        // Between two pieces, a field may be in the middle of a chain.
        let position = if frame.falling.is_empty() { position.unwrap_or(None) } else { position? };
        let falling: Vec<Cell> = frame.falling.into_iter().map(Cell::from).collect();
        let name = self.player.key_names();
        let turn = |it: &Turning| {
            let cells: Vec<_> = it.cells.iter().map(|cell| [cell.row, cell.column]).collect();
            let turn = json!({"cells": cells, "turns": it.turns, "key": name(it.key), "piece": it.letter()});
            Some(ask(&turn.to_string())?.map(|[row, column]| Cell { row, column }))
        };
        let lent = frame.lends_turns.then_some(&turn as _);
        let key = self.player.frame(position.as_deref(), &falling, lent)?;
        answer(&(key.map(name), self.player.question()))
    }
}
