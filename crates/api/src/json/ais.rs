//! Open AIs, by their specs.

use std::any::Any;

use serde_json::json;
use tumi_game::{GameKind, with_game};
use tumi_search::{AiSpec, BoxedDecider, Decider, Game, open_builtin};

use super::catalog::Listed;
use super::text::{parsed, read};
use crate::error::{Error, Result};

/// How many AIs stay open.
const KEPT: usize = 4;
/// A game alone and a duel.
const PUYO_TRIALS: [&str; 2] = [
    "GRB.../GGRBY./RRBBYY\nqueue: RG,BY",
    "GRB.../GGRBY./RRBBYY\nqueue: RG,BY\npending: 6\nrules: tsu,clock=frames\nenemy: G...../RGG.../RRRG..",
];
/// Tetrix and a guideline duel.
const TETROMINO_TRIALS: [&str; 2] = [
    "board: ##......../#...######/##.#######\nqueue: TSZ",
    "board: ##......../#...######/##.#######\nqueue: TSZIO\nrules: ppt\nenemy: #########.",
];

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

    /// Checks a spec, and tells which AI it names. The first time for each AI, it also gives
    /// requests to `decide` that warm it up.
    ///
    /// A JavaScript engine compiles each function when it is first called, and networks are read
    /// when they are first used. Neither should fall into the time of the first move.
    pub fn introduce(&mut self, request: &str) -> Result<(String, Vec<String>)> {
        let spec: AiSpec = parsed("ai", &read::<String>(request)?)?;
        let (listed, spec) = (Listed::named(&spec)?, spec.to_string());
        with_game!(listed.games[0], G => self.open::<G>(&spec).map(drop))?;
        let mut trials = Vec::new();
        if !self.warm.contains(&listed.name) {
            self.warm.push(listed.name);
            // A small search runs to its end, and so reaches more of the code than a stopped one.
            let small =
                format!("{}{}", listed.name, if listed.has("level") { ",level=9" } else { "" });
            let positions =
                if listed.games[0].has_chains() { PUYO_TRIALS } else { TETROMINO_TRIALS };
            for (ai, time) in [(&small, 1000), (&spec, 1)] {
                let request = |it| json!({"ai": ai, "timeMs": time, "position": it}).to_string();
                trials.extend(positions.map(request));
            }
        }
        Ok((json!({"spec": spec, "info": listed}).to_string(), trials))
    }
}
