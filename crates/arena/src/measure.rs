//! The figures by which AIs are compared, seed by seed.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tumi_game::{SeatSummary, SetupError};

use crate::Report;
use crate::run::Games;
use crate::stats::{Estimate, MedianSpread, Sample, SeedScores, Timings, mean_of};
use crate::tally::MatchGame;

/// A figure of a game. More is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    /// Puyo: the points of the best chain.
    Score,
    /// Puyo: the steps of that chain.
    Chains,
    /// Tetromino games: the rows removed.
    Lines,
    /// The nuisance or garbage made.
    Attacks,
    /// The pairs or pieces placed.
    Moves,
    /// In a match: the share of the games won, with a draw as half a win.
    WinRate,
}

impl Measure {
    const ALL: [Self; 6] =
        [Self::Score, Self::Chains, Self::Lines, Self::Attacks, Self::Moves, Self::WinRate];

    /// What people look at first in `games`, the main one first.
    pub fn usual(games: &Games) -> &'static [Self] {
        match games {
            Games::Solo { .. } => &[Self::Score],
            Games::RandomScripts { .. } | Games::Scripts { .. } => &[Self::Lines, Self::Attacks],
            Games::Match { .. } => &[Self::WinRate],
        }
    }

    /// Refuses a measure that `games` do not have.
    pub fn check(self, games: &Games) -> Result<(), SetupError> {
        let applies = |measure: &Self| match measure {
            Self::Score | Self::Chains => games.game().has_chains(),
            Self::Lines => !games.game().has_chains(),
            Self::Attacks | Self::Moves => true,
            Self::WinRate => games.opponent().is_some(),
        };
        let offered = names(Self::ALL.into_iter().filter(applies));
        let refusal = || SetupError::new(format!("these games have no {self}, only {offered}"));
        applies(&self).then_some(()).ok_or_else(refusal)
    }
}

fn names(measures: impl Iterator<Item = Measure>) -> String {
    measures.map(|measure| measure.to_string()).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Score => "score",
            Self::Chains => "chains",
            Self::Lines => "lines",
            Self::Attacks => "attacks",
            Self::Moves => "moves",
            Self::WinRate => "win-rate",
        })
    }
}

impl FromStr for Measure {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let found = Self::ALL.into_iter().find(|measure| measure.to_string() == text.trim());
        found
            .ok_or_else(|| SetupError::new(format!("give one of {}", names(Self::ALL.into_iter()))))
    }
}

/// One AI's figures under one [`Measure`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Series {
    /// What was measured.
    pub measure: Measure,
    /// The value for each seed or script that is finished. If a seed is played from both sides, it
    /// is the mean of the two games, since they are not independent.
    pub values: Vec<f64>,
    /// Their median, and the spread about it.
    pub summary: Option<MedianSpread>,
    /// Their mean.
    pub mean: Option<Estimate>,
    /// The mean of their differences from a baseline's values on the same seeds or scripts.
    pub gain: Option<Estimate>,
}

/// One AI's games, added in any order.
#[derive(Clone, Debug)]
pub(crate) struct Outcomes {
    is_match: bool,
    games_a_seed: u64,
    /// What it did in each game, and its half points.
    games: BTreeMap<u64, (SeatSummary, u8)>,
    pub failures: u64,
    pub cpu: Timings,
}

impl Outcomes {
    pub fn new(games: &Games) -> Self {
        Self {
            is_match: games.opponent().is_some(),
            games_a_seed: games.games_a_seed(),
            games: BTreeMap::new(),
            failures: 0,
            cpu: Timings::default(),
        }
    }

    pub fn add(&mut self, game: u64, report: &Report) {
        let seat = if self.is_match { MatchGame(game).seat(0) } else { 0 };
        let summary = &report.summary;
        let half_points = summary.winner.map_or(1, |winner| 2 * u8::from(winner == seat));
        self.games
            .insert(game, (summary.seats.get(seat).copied().unwrap_or_default(), half_points));
        self.failures += u64::from(summary.forfeit.as_ref().is_some_and(|it| it.seat == seat));
        report.cpu.get(seat).into_iter().for_each(|cpu| self.cpu.merge(cpu));
    }

    pub fn count(&self) -> u64 {
        self.games.len() as u64
    }

    /// Whether the AI did the same in both sets of games.
    pub fn plays_like(&self, other: &Self) -> bool {
        self.games == other.games
    }

    pub fn series(&self, measure: Measure, baseline: Option<&Self>) -> Series {
        let divisor =
            self.games_a_seed as f64 * if measure == Measure::WinRate { 2.0 } else { 1.0 };
        let totals =
            || self.games.keys().filter_map(|&game| Some((game, self.total(measure, game)?)));
        let sample: Sample = totals().map(|(_, total)| total).collect();
        let mean = if measure == Measure::WinRate {
            let mut scores = SeedScores::default();
            totals().for_each(|(_, half_points)| scores.add(half_points.into(), self.games_a_seed));
            scores.score()
        } else {
            mean_of(totals().map(|(_, total)| (f64::from(total) / divisor, 1)))
        };
        let gains = totals().filter_map(|(game, total)| {
            Some(((f64::from(total) - f64::from(baseline?.total(measure, game)?)) / divisor, 1))
        });
        Series {
            measure,
            values: totals().map(|(_, total)| f64::from(total) / divisor).collect(),
            summary: sample.median_spread().map(|MedianSpread { median, spread }| MedianSpread {
                median: median / divisor,
                spread: spread / divisor,
            }),
            mean,
            gain: mean_of(gains).map(|gain| match measure {
                // Student's interval knows nothing of a share's bounds.
                Measure::WinRate => {
                    Estimate { low: gain.low.max(-1.0), high: gain.high.min(1.0), ..gain }
                }
                _ => gain,
            }),
        }
    }

    /// The sum over a seed's games, if `game` is its first and all are finished.
    fn total(&self, measure: Measure, game: u64) -> Option<u32> {
        let value = |game| {
            self.games.get(&game).map(|&(seat, half_points)| match measure {
                Measure::Score => seat.score,
                Measure::Chains => seat.chains,
                Measure::Lines => seat.lines,
                Measure::Attacks => seat.attacks,
                Measure::Moves => seat.moves,
                Measure::WinRate => half_points.into(),
            })
        };
        let start = game.is_multiple_of(self.games_a_seed).then_some(0_u32)?;
        (game..game + self.games_a_seed)
            .try_fold(start, |sum, it| Some(sum.saturating_add(value(it)?)))
    }
}
