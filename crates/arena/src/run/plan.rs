//! What a run consists of.

use serde::{Deserialize, Serialize};
use tumi_game::{Entrant, Record, SetupError};

use super::builds;
use super::games::Games;
use super::shard::{Place, Shard};
use crate::stats::Sprt;
use crate::{Job, Played, Report};

/// Everything that fixes the result of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// The AIs that are measured: one, unless this is a sweep.
    pub rows: Vec<Row>,
    /// The games that each of them plays.
    pub games: Games,
    /// Whether the result is a comparison of the rows.
    pub is_sweep: bool,
    /// The test that may end a match early.
    pub sprt: Option<Sprt>,
}

/// One of the AIs that a run measures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// What the results call it.
    pub label: String,
    /// The AI.
    pub player: Entrant,
}

/// A game of a run that has been played, just now or in an earlier sitting.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    /// Which game it was.
    pub place: Place,
    /// How it went.
    pub report: Report,
    /// Its moves, if it is the run's only game.
    pub record: Option<Record>,
}

impl Row {
    /// A row that the results call `label`.
    pub fn new(label: &str, player: Entrant) -> Self {
        Self { label: label.into(), player }
    }
}

impl Run {
    /// One AI's games.
    pub fn single(player: Entrant, games: Games) -> Self {
        let rows = vec![Row { label: player.ai.clone(), player }];
        Self { rows, games, is_sweep: false, sprt: None }
    }

    /// The same games for each of `rows`.
    pub fn sweep(rows: Vec<Row>, games: Games) -> Self {
        Self { rows, games, is_sweep: true, sprt: None }
    }

    /// The same run, with or without a test that may end it early.
    #[must_use]
    pub fn with_sprt(self, sprt: Option<Sprt>) -> Self {
        Self { sprt, ..self }
    }

    /// How many games `shard` has.
    pub fn count(&self, shard: Shard) -> u64 {
        shard.share_of(self.games.count().saturating_mul(self.rows.len() as u64))
    }

    /// The games of `shard`. All rows get a game before any gets the next, so that they can be
    /// compared whenever the run stops.
    pub fn places(&self, shard: Shard) -> impl Iterator<Item = Place> + Send + use<> {
        let (rows, games) = (self.rows.len(), self.games.count());
        let all = (0..games).flat_map(move |game| (0..rows).map(move |row| Place { row, game }));
        all.filter(move |&place| shard.holds(place, games))
    }

    /// What is played at `place`.
    pub fn job(&self, place: Place) -> Job {
        self.games.job(place.game, &self.rows[place.row].player)
    }

    /// What the results need of the game `played` at `place`.
    pub fn finished(&self, place: Place, played: Played) -> Finished {
        let is_only_game = self.count(Shard::WHOLE) == 1;
        Finished { place, report: played.report(), record: is_only_game.then_some(played.record) }
    }

    /// Finds faults in the rules and in the AIs' options, before any time is spent on games.
    pub fn check(&self) -> Result<(), SetupError> {
        self.games.check()?;
        self.players().try_for_each(|player| builds::check(&player.ai, self.games.game()))
    }

    pub(super) fn players(&self) -> impl Iterator<Item = &Entrant> {
        self.rows.iter().map(|row| &row.player).chain(self.games.opponent())
    }
}
