//! The games of a sweep, and the comparison of its rows.

use serde::Serialize;

use crate::measure::Outcomes;
use crate::run::{Finished, Games, Run};
use crate::saved::Stamp;
use crate::{Measure, Series};

/// The games of a sweep, added in any order.
#[derive(Clone, Debug)]
pub struct Sweep<'a> {
    run: &'a Run,
    rows: Vec<Outcomes>,
}

/// The result of a sweep. It serialises as the JSON that `tumi sweep` prints.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    #[serde(flatten)]
    stamp: Stamp,
    /// What each row played, in words.
    pub games: String,
    /// The measures, in the order of each row's series.
    pub measures: Vec<Measure>,
    /// The rows. Gains are over the first.
    pub rows: Vec<ComparedRow>,
}

/// One row of a [`Comparison`].
#[derive(Clone, Debug, Serialize)]
pub struct ComparedRow {
    /// What it is called.
    pub label: String,
    /// Its AI spec.
    pub ai: String,
    /// How many of its games are finished.
    pub games: u64,
    /// How many of them the AI lost by failing.
    pub failures: u64,
    /// Its figures under each measure.
    pub series: Vec<Series>,
    /// The mean CPU time of a decision.
    pub cpu_ms_per_move: f64,
}

impl<'a> Sweep<'a> {
    /// A sweep with no game finished.
    pub fn new(run: &'a Run) -> Self {
        Self { run, rows: vec![Outcomes::new(&run.games); run.rows.len()] }
    }

    /// Adds a game of the run.
    pub fn add(&mut self, finished: &Finished) {
        self.rows[finished.place.row].add(finished.place.game, &finished.report);
    }

    /// The result so far.
    pub fn compare(&self, measures: &[Measure]) -> Comparison {
        let lines = self.run.rows.iter().zip(&self.rows).enumerate().map(|(index, (row, own))| {
            let baseline = self.rows.first().filter(|_| index > 0);
            ComparedRow {
                label: row.label.clone(),
                ai: row.player.ai.clone(),
                games: own.count(),
                failures: own.failures,
                series: measures.iter().map(|&measure| own.series(measure, baseline)).collect(),
                cpu_ms_per_move: own.cpu.mean_ms(),
            }
        });
        Comparison {
            stamp: Stamp::new("tumi-sweep", VERSION),
            games: in_words(&self.run.games),
            measures: measures.to_vec(),
            rows: lines.collect(),
        }
    }
}

/// The version of the JSON and of the CSV.
pub(super) const VERSION: u32 = 1;

fn in_words(games: &Games) -> String {
    match games {
        Games::Solo { seeds, .. } => format!("solo games, seeds {seeds}"),
        Games::RandomScripts { seeds, pieces, .. } => {
            format!("scripts of {pieces} pieces, seeds {seeds}")
        }
        Games::Scripts { scripts, .. } if scripts.len() == 1 => {
            format!("script {}", scripts[0].name)
        }
        Games::Scripts { scripts, .. } => format!("{} script files", scripts.len()),
        Games::Match { seeds, opponent, one_sided, .. } => {
            let sides = if *one_sided { "once each" } else { "from both sides" };
            format!("matches against {}, seeds {seeds} {sides}", opponent.ai)
        }
    }
}
