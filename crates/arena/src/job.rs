//! One game of a run, before and after it is played.

use serde::{Deserialize, Serialize};
use tumi_game::{Entrant, Record, Setup, Summary};

use crate::stats::Timings;

/// One game of a run. It depends on no other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// The game.
    pub setup: Setup,
    /// The player in each seat.
    pub players: Vec<Entrant>,
    /// Whether the record gets each move's ranked candidates and plan.
    pub analysis: bool,
}

impl Job {
    /// A game whose record holds the moves alone.
    pub fn new(setup: Setup, players: Vec<Entrant>) -> Self {
        Self { setup, players, analysis: false }
    }

    /// The same game, with or without an analysis of each move.
    #[must_use]
    pub fn with_analysis(self, analysis: bool) -> Self {
        Self { analysis, ..self }
    }
}

/// A finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    /// Its moves and its result.
    pub record: Record,
    /// The CPU time of each seat's decisions.
    pub cpu: Vec<Timings>,
}

/// A finished game without its moves: all that the [tallies](crate::tally) need.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// The result, which is the same on every machine.
    pub summary: Summary,
    /// The CPU time of each seat's decisions.
    pub cpu: Vec<Timings>,
}

impl Report {
    /// A game whose decisions were not timed.
    pub fn untimed(summary: Summary) -> Self {
        Self { summary, cpu: Vec::new() }
    }
}

impl Played {
    /// The game without its moves.
    pub(crate) fn report(&self) -> Report {
        Report { summary: self.record.result.clone(), cpu: self.cpu.clone() }
    }
}
