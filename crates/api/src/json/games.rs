//! Games in progress.

use serde::Deserialize;
use serde_json::json;
use tumi_film::Live;
use tumi_game::{Entrant, IllegalMove, Record, with_game};

use super::positions::Positions;
use super::text::{answer, read};
use crate::error::{Error, Result};
use crate::options::GameOptions;
use crate::presented::Presented;

/// A game of any kind.
pub(super) trait AnyGame {
    /// Does what `verb` asks.
    fn call(&mut self, verb: &str, request: &str, positions: &mut Positions) -> Result<String>;
    fn copy(&self) -> Box<dyn AnyGame>;
}

/// The arguments of any verb. Each takes those that it needs.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Arguments {
    seat: Option<usize>,
    frame: Option<u32>,
    placement: String,
    key: String,
}

impl<G: Presented> AnyGame for Live<G> {
    fn call(&mut self, verb: &str, request: &str, positions: &mut Positions) -> Result<String> {
        let Arguments { seat, frame, placement, key } = read(request)?;
        let missing = |key| Error::at(key, "it must be given");
        let seat = || seat.ok_or_else(|| missing("seat"));
        let done =
            |outcome: std::result::Result<(), IllegalMove>| answer(&outcome.map_err(Error::new)?);
        match verb {
            "describe" => answer(&json!({"game": G::KIND, "stage": self.stage()})),
            "scene" => answer(&self.scene()),
            "toMove" => answer(&self.log().to_move()),
            "result" => answer(&self.log().result()),
            "record" => answer(&self.log().record().map(|record| record.encode())),
            "position" => positions.tell::<G>(self.position(seat()?).map_err(Error::new)?),
            "runTo" => done(self.run_to(frame.ok_or_else(|| missing("frame"))?)),
            "step" => done(self.step(&placement)),
            "play" => done(self.play(seat()?, &placement)),
            "press" => answer(&self.press(seat()?, &key).map_err(Error::new)?),
            "resign" => done(self.resign(seat()?)),
            _ => Err(Error::new(format!("a game cannot {verb:?}"))),
        }
    }

    fn copy(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }
}

pub(super) fn start(request: &str) -> Result<Box<dyn AnyGame>> {
    let options: GameOptions = read(request)?;
    let game = options.unseeded()?;
    let setup = game.setup(options.seed.unwrap_or(0));
    with_game!(setup.game(), G => {
        Ok(Box::new(Live::<G>::new(setup, game.players).map_err(Error::new)?))
    })
}

pub(super) fn resume(request: &str) -> Result<Box<dyn AnyGame>> {
    #[derive(Deserialize)]
    struct Request {
        record: String,
        r#move: usize,
        players: Option<Vec<String>>,
    }

    let request: Request = read(request)?;
    let record = Record::decode(request.record.as_bytes()).map_err(Error::new)?;
    let players = request.players.map(|names| names.iter().map(Entrant::new).collect());
    let players = players.unwrap_or_else(|| record.players.clone());
    with_game!(record.setup.game(), G => {
        Ok(Box::new(Live::<G>::resume(&record, request.r#move, players).map_err(Error::new)?))
    })
}
