//! `beam` as the trainer plays it: with any network, and showing what that network was told.

use std::sync::Arc;

use tumi_rules::puyo::{Placement, PlacementSet};

use super::config::{Config, OPTIONS};
use super::duel::MatchInputs;
use super::eval::Networks;
use super::planner::Planner;
use super::think::think;
use crate::puyo::Position;
use crate::{OptionError, Options, Settings, Stop};

/// A player of training games.
pub struct Sparring(Planner);

/// One move of a duel, as a [`Sparring`] player sees it.
#[derive(Clone, Copy)]
pub struct Verdict {
    /// The move.
    pub placement: Placement,
    /// What the match network was told of it.
    pub inputs: MatchInputs,
    /// The base 2 logit of winning that the network gave, in 1024ths.
    pub logit: i32,
    /// What moves are chosen by, in the same unit.
    pub score: i32,
    /// Whether it ends the search's line with a chain.
    pub is_attack: bool,
}

impl Sparring {
    /// A player with the `options` of `beam`, and the network file `text`.
    pub fn new(options: &str, text: &str) -> Result<Self, OptionError> {
        let mut config = Config::new(&Options::new(OPTIONS, &options.parse::<Settings>()?)?)?;
        config.networks = Some(Arc::new(Networks::parse(text).map_err(OptionError::new)?));
        Ok(Self(Planner::new(config)))
    }

    /// The legal moves of a duel, the best first.
    pub fn weigh(&mut self, position: &Position) -> Vec<Verdict> {
        let legal = position.legal();
        let thought = think(&mut self.0, position, legal, &Stop::never());
        let weighed = |placement: Placement| {
            let opening = thought.opening(placement.index())?;
            Some(Verdict {
                placement,
                inputs: opening.inputs,
                logit: opening.logit.into(),
                score: thought.score(placement.index()),
                is_attack: thought.attacks(placement.index()),
            })
        };
        let mut moves: Vec<_> = PlacementSet::iter(legal).filter_map(weighed).collect();
        moves.sort_by_key(|verdict| -verdict.score);
        moves
    }
}
