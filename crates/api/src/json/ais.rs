//! Open AIs, by their specs.

use std::any::Any;
use std::time::Duration;

use serde_json::json;
use tumi_game::{GameKind, MatchOptions, Referee, Refereed, with_game};
use tumi_search::{AiSpec, BoxedDecider, Clock, Decider, Game, Stop, open_builtin};

use super::catalog::Listed;
use super::text::{parsed, read};
use crate::error::{Error, Result};
use crate::presented::Presented;
use crate::thought::think;

/// How many AIs stay open.
const KEPT: usize = 4;
/// Long enough to reach each part of a search.
const WARMING_TIME: Duration = Duration::from_millis(10);

/// The AIs that were used last. A fresh one chooses alike, so nobody has to close any.
#[derive(Default)]
pub(super) struct Ais {
    /// Each with its spec, and the game that it plays unless it is told another.
    open: Vec<(String, GameKind, Box<dyn Any>)>,
    /// The names of those that have been warmed up.
    warm: Vec<&'static str>,
}

impl Ais {
    pub fn open<G: Game>(&mut self, spec: &str) -> Result<&mut dyn Decider<G>> {
        let known = self.open.iter().position(|it| it.0 == spec && it.2.is::<BoxedDecider<G>>());
        let entry = match known {
            Some(index) => self.open.remove(index),
            None => {
                let ai =
                    open_builtin::<G>(&parsed("ai", spec)?).map_err(|it| Error::at("ai", it))?;
                (spec.into(), self.usual_game(spec)?, Box::new(ai) as Box<dyn Any>)
            }
        };
        self.open.truncate(KEPT - 1);
        self.open.insert(0, entry);
        let ai: &mut BoxedDecider<G> = self.open[0].2.downcast_mut().expect("it has this type");
        Ok(&mut **ai)
    }

    /// The game that the AI of `spec` plays unless it is told another.
    pub fn usual_game(&self, spec: &str) -> Result<GameKind> {
        match self.open.iter().find(|it| it.0 == spec) {
            Some(known) => Ok(known.1),
            None => Ok(Listed::named(&parsed("ai", spec)?)?.games[0]),
        }
    }

    /// Checks a spec, and tells which AI it names.
    pub fn introduce(&mut self, request: &str, clock: Clock) -> Result<String> {
        let spec: AiSpec = parsed("ai", &read::<String>(request)?)?;
        let (listed, spec) = (Listed::named(&spec)?, spec.to_string());
        let is_cold = !self.warm.contains(&listed.name);
        with_game!(listed.games[0], G => {
            let ai = self.open::<G>(&spec)?;
            is_cold.then(|| warm_up(ai, clock));
        });
        self.warm.extend(is_cold.then_some(listed.name));
        Ok(json!({"spec": spec, "info": listed}).to_string())
    }
}

/// A JavaScript engine compiles each function when it is first called, and networks are read when
/// they are first used. Neither should fall into the time of the first move.
fn warm_up<G: Presented>(ai: &mut dyn Decider<G>, clock: Clock) -> Option<()> {
    let setup = G::KIND.versus(&MatchOptions::default()).ok()?;
    let position = G::Referee::start(&setup).ok()?.position(0);
    think(ai, &position, 1, &|| Stop::after_on(clock, WARMING_TIME)).ok().map(drop)
}
