//! The table of operations, and what stays open between them.

use std::collections::BTreeMap;

use tumi_game::with_position;
use tumi_search::Clock;

use super::advice::{self, Question};
use super::ais::Ais;
use super::bot::Bot;
use super::games::{self, AnyGame};
use super::player::{AskTurn, Seated};
use super::positions::Positions;
use super::{catalog, looks, records};
use crate::error::{Error, Result};

/// The AIs, games and bots of one caller.
pub struct Session {
    clock: Clock,
    /// Calls the turn function that a game has lent its player.
    pub ask_turn: AskTurn,
    ais: Ais,
    positions: Positions,
    /// Games and bots, by the handles that the caller has.
    open: BTreeMap<u64, Open>,
    last_handle: u64,
}

enum Open {
    Game(Box<dyn AnyGame>),
    Bot(Box<Bot>),
    Player(Box<Seated>),
}

impl Session {
    /// A session whose deadlines pass on `clock`.
    pub fn new(clock: Clock) -> Self {
        let (ais, positions, open) = Default::default();
        Self { clock, ask_turn: |_| None, ais, positions, open, last_handle: 0 }
    }

    /// Does `operation` with the JSON of `request`, and answers in JSON.
    ///
    /// One on a game or a bot is `HANDLE.VERB`, with a handle that `start`, `resume` or `bot` gave.
    pub fn call(&mut self, operation: &str, request: &str) -> Result<String> {
        if let Some((handle, verb)) = operation.split_once('.') {
            return self.call_on(handle.parse().map_err(Error::new)?, verb, request);
        }
        let Self { ais, clock, positions, .. } = self;
        match operation {
            "catalog" => catalog::catalog(),
            "rules" => catalog::rules(request),
            "queue" => catalog::queue(request),
            "parse" => looks::parse(positions, request),
            "moves" => looks::moves(positions, request),
            "keys" => looks::keys(positions, request),
            "simulate" => looks::simulate(request),
            "links" => looks::links(request),
            "play" => looks::play(request),
            "open" => {
                let (answer, trials) = ais.introduce(request)?;
                trials.iter().try_for_each(|trial| self.call("decide", trial).map(drop))?;
                Ok(answer)
            }
            "decide" | "bestKeys" | "candidates" | "ranking" | "snapshot" | "judge" => {
                let (question, position) = Question::read(request, ais, positions)?;
                with_position!(&*position, G, at => match operation {
                    "decide" => question.decide::<G>(ais, at, *clock),
                    "bestKeys" => question.best_keys::<G>(at),
                    "candidates" => question.candidates::<G>(at),
                    "ranking" => question.ranking::<G>(ais, at),
                    "snapshot" => question.snapshot::<G>(ais, at),
                    _ => question.judge::<G>(ais, at),
                })
            }
            "words" => advice::words(request),
            "record" => records::record(request),
            "film" => records::film(request),
            "start" => self.keep(Open::Game(games::start(request)?)),
            "resume" => self.keep(Open::Game(games::resume(request)?)),
            "bot" => {
                let bot = Bot::new(ais, *clock, request)?;
                self.keep(Open::Bot(Box::new(bot)))
            }
            "player" => {
                let player = Seated::new(ais, request)?;
                self.keep(Open::Player(Box::new(player)))
            }
            _ => Err(Error::new(format!("unknown operation {operation:?}"))),
        }
    }

    fn call_on(&mut self, handle: u64, verb: &str, request: &str) -> Result<String> {
        match (verb, self.open.get_mut(&handle)) {
            ("close", _) => Ok(self.open.remove(&handle).is_some().to_string()),
            (_, None) => Err(Error::new("this game, player or bot has been closed")),
            ("copy", Some(Open::Game(game))) => {
                let copy = game.copy();
                self.keep(Open::Game(copy))
            }
            (_, Some(Open::Game(game))) => game.call(verb, request, &mut self.positions),
            (_, Some(Open::Player(player))) => {
                player.call(verb, request, &mut self.positions, self.ask_turn)
            }
            (_, Some(Open::Bot(bot))) => bot.call(&mut self.ais, verb, request),
        }
    }

    fn keep(&mut self, open: Open) -> Result<String> {
        self.last_handle += 1;
        self.open.insert(self.last_handle, open);
        Ok(self.last_handle.to_string())
    }
}
