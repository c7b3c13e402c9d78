//! Games in progress.

use serde_json::{Value, json};
use tumi_game::live::Live;
use tumi_game::{Entrant, IllegalMove, Presented, with_game};

use crate::positions::describe;
use crate::records;
use crate::request::{Error, Request, Result, answer};
use crate::setups::Unseeded;

/// A game in progress, for a binding that holds it by itself and not by a session's handle.
pub struct Game(Box<dyn AnyGame>);

impl Game {
    /// Does the operation `start`.
    pub fn start(request: &str) -> Result<Self> {
        start(&mut Request::parse(request)?)
    }

    /// Does an operation on a game, whose `request` needs no handle.
    pub fn call(&mut self, verb: &str, request: &str) -> Result<String> {
        self.answer(verb, &mut Request::parse(request)?)
    }

    pub(crate) fn answer(&mut self, verb: &str, request: &mut Request) -> Result<String> {
        self.0.call(verb, request)
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self(self.0.copy())
    }
}

/// A game of any kind.
trait AnyGame: Send {
    /// Does what a request with this `verb` asks.
    fn call(&mut self, verb: &str, request: &mut Request) -> Result<String>;
    fn copy(&self) -> Box<dyn AnyGame>;
}

impl<G: Presented> AnyGame for Live<G> {
    fn call(&mut self, verb: &str, request: &mut Request) -> Result<String> {
        let game = G::KIND;
        let seat = |request: &mut Request| request.need("seat", Request::number);
        let placement = |request: &mut Request| request.need("placement", Request::text);
        let done = |outcome: std::result::Result<(), IllegalMove>| outcome.map(|()| Value::Null);
        let outcome = match verb {
            "describe" => Ok(json!({"game": game, "stage": self.stage()})),
            "scene" => return answer(&self.scene()),
            "toMove" => Ok(self.log().to_move().into()),
            "result" => Ok(json!(self.log().result())),
            "record" => Ok(self.log().record().map(|record| record.encode()).into()),
            "position" => self.position(seat(request)?).map(|it| describe::<G>(game, &it)),
            "runTo" => done(self.run_to(request.need("frame", Request::number)?)),
            "step" => done(self.step(&placement(request)?)),
            "play" => done(self.play(seat(request)?, &placement(request)?)),
            "press" => {
                self.press(seat(request)?, &request.need("key", Request::text)?).map(Value::from)
            }
            "resign" => done(self.resign(seat(request)?)),
            _ => return Err(Error::new(format!("a game cannot {verb:?}"))),
        };
        outcome.map(|value| value.to_string()).map_err(Error::new)
    }

    fn copy(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }
}

pub(crate) fn players(request: &mut Request) -> Result<Option<Vec<Entrant>>> {
    Ok(request.texts("players")?.map(|names| names.iter().map(Entrant::new).collect()))
}

pub(crate) fn start(request: &mut Request) -> Result<Game> {
    let players = players(request)?.unwrap_or_else(|| vec![Entrant::new(Entrant::PERSON); 2]);
    let seed = request.number("seed")?.unwrap_or(0);
    let setup = Unseeded::take(request, players.len() == 1)?.setup(seed);
    with_game!(setup.game(), G => {
        Ok(Game(Box::new(Live::<G>::new(setup, players).map_err(Error::new)?)))
    })
}

pub(crate) fn resume(request: &mut Request) -> Result<Game> {
    let (record, number) = (records::take(request)?, request.need("move", Request::number)?);
    let players = players(request)?.unwrap_or_else(|| record.players.clone());
    request.finish()?;
    with_game!(record.setup.game(), G => {
        Ok(Game(Box::new(Live::<G>::resume(&record, number, players).map_err(Error::new)?)))
    })
}
