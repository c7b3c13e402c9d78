//! Many games for a learner, of whichever kind a request names.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};
use tumi_game::learning::{Learned, Opponent, Tables, View};
use tumi_game::{Entrant, GameKind, Presented, Referee, with_game};
use tumi_search::Stop;

use crate::adviser::{Adviser, decider};
use crate::games::players;
use crate::positions::describe;
use crate::request::{Error, Request, Result};
use crate::setups::Unseeded;

/// Running out of memory would end the caller's process.
const MAX_PIECES_DEALT: usize = 1 << 28;

/// An AI, the seat that it plays, and what cancels its thinking.
pub type Seated<'a> = (&'a mut dyn Adviser, usize, &'a Stop);

/// [`Tables`] of any game. Only their arrays do not travel as JSON.
pub struct Lessons {
    game: GameKind,
    players: Vec<Entrant>,
    tables: Box<dyn AnyTables + Send>,
}

impl Lessons {
    /// `count` tables for the options of `start`, without a seed. [`Tables::new`] explains `entropy`.
    pub fn new(options: &str, count: usize, entropy: u64) -> Result<Self> {
        let request = &mut Request::parse(options)?;
        let players = players(request)?.filter(|it| (1..=2).contains(&it.len()));
        let players = players.ok_or_else(|| Error::at("players", "give one or two"))?;
        let unseeded = Unseeded::take(request, players.len() == 1)?;
        let pieces = unseeded.pieces_dealt() as usize;
        if pieces.saturating_mul(count) > MAX_PIECES_DEALT {
            let most = MAX_PIECES_DEALT / count;
            let cause =
                format!("{count} solo games have room for {most} pieces each, not {pieces}");
            return Err(Error::at("maxTurns", cause));
        }
        let (game, setups) = (unseeded.game, Arc::new(move |seed| unseeded.setup(seed)));
        let tables = with_game!(game, G => {
            Box::new(Tables::<G>::new(setups, count, entropy).map_err(Error::new)?) as Box<_>
        });
        Ok(Self { game, players, tables })
    }

    /// As JSON: the `game`, the `layout` of a view's arrays, and the names of its `totals`.
    pub fn describe(&self) -> String {
        json!({"game": self.game, "layout": self.tables.layout(), "totals": View::TOTALS})
            .to_string()
    }

    /// See [`Tables::reset`].
    pub fn reset(&mut self, seeds: &[Option<u64>], opponent: Option<Seated>) -> Result<()> {
        self.tables.reset(self.game, seeds, opponent)
    }

    /// See [`Tables::step`].
    pub fn step(&mut self, actions: &[i64], opponent: Option<Seated>) -> Result<()> {
        self.tables.step(self.game, actions, opponent)
    }

    /// See [`Tables::view`].
    pub fn view(&self, seat: usize) -> Result<View> {
        self.check_seat(seat).map(|()| self.tables.view(seat))
    }

    /// Tells one thing of game `index` as JSON: `toMove`, its `record`, the `position` of `seat`, or
    /// the placement of each of that seat's legal `actions`.
    pub fn tell(&self, what: &str, index: usize, seat: usize) -> Result<String> {
        self.check_seat(seat)?;
        Ok(self.tables.tell(what, index, seat, (self.game, &self.players))?.to_string())
    }

    fn check_seat(&self, seat: usize) -> Result<()> {
        let fault = || Error::at("seat", format!("this game has no seat {seat}"));
        (seat < self.players.len()).then_some(()).ok_or_else(fault)
    }
}

/// The game, and its players.
type Billing<'a> = (GameKind, &'a [Entrant]);

trait AnyTables {
    fn layout(&self) -> Value;
    fn reset(&mut self, game: GameKind, seeds: &[Option<u64>], ai: Option<Seated>) -> Result<()>;
    fn step(&mut self, game: GameKind, actions: &[i64], ai: Option<Seated>) -> Result<()>;
    fn view(&self, seat: usize) -> View;
    fn tell(&self, what: &str, index: usize, seat: usize, billing: Billing) -> Result<Value>;
}

fn opponent<G: Learned>(game: GameKind, ai: Option<Seated>) -> Result<Option<Opponent<G>>> {
    let Some((adviser, seat, cancel)) = ai else { return Ok(None) };
    Ok(Some(Opponent { seat, ai: decider(adviser, game)?, cancel }))
}

impl<G: Learned + Presented> AnyTables for Tables<G> {
    fn layout(&self) -> Value {
        json!(self.layout())
    }

    fn reset(&mut self, game: GameKind, seeds: &[Option<u64>], ai: Option<Seated>) -> Result<()> {
        self.reset(seeds, opponent(game, ai)?).map_err(Error::new)
    }

    fn step(&mut self, game: GameKind, actions: &[i64], ai: Option<Seated>) -> Result<()> {
        self.step(actions, opponent(game, ai)?).map_err(Error::new)
    }

    fn view(&self, seat: usize) -> View {
        self.view(seat)
    }

    fn tell(&self, what: &str, index: usize, seat: usize, billing: Billing) -> Result<Value> {
        let table = self.games().get(index).ok_or_else(|| match self.games().len() {
            0 => Error::new("no game is in progress: reset first"),
            count => Error::at("index", format!("give 0 to {}, not {index}", count - 1)),
        })?;
        let position = || table.log.referee().position(seat);
        Ok(match what {
            "toMove" => table.log.to_move().into(),
            "record" => {
                let mut record = table.log.record();
                record.iter_mut().for_each(|record| record.players = billing.1.to_vec());
                record.map(|record| record.encode()).into()
            }
            "position" => describe::<G>(billing.0, &position()),
            "actions" => {
                let (mut placements, is_due) = (BTreeMap::new(), table.log.to_move() == Some(seat));
                for (action, chosen) in G::actions(&position()).filter(|_| is_due) {
                    placements.entry(action).or_insert_with(|| chosen.to_string());
                }
                placements.into_iter().map(|entry| json!(entry)).collect()
            }
            _ => return Err(Error::new(format!("a game cannot tell its {what:?}"))),
        })
    }
}
