//! What a tuning is, what it tells, and the validation of its result.

use std::convert::Infallible;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use tumi_game::{Entrant, SetupError};
use tumi_search::{AiSpec, Settings};

use super::space::{self, Parameter, Wish};
use crate::batch::{BatchError, Runner};
use crate::files::FileError;
use crate::measure::Outcomes;
use crate::run::{Games, Run, Shard, options};
use crate::{Measure, Seeds, Series};

/// Everything that fixes the course of a tuning, however many generations it is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// The spec that it starts from, with the options of any weights file written out.
    pub ai: String,
    /// The options that it varies.
    pub parameters: Vec<Parameter>,
    /// The kind of games, with all the seeds that it may tune on.
    pub games: Games,
    /// What it makes greater.
    pub objective: Measure,
    /// How many seeds each candidate plays.
    pub sample: u64,
    /// How many candidates a generation has.
    pub population: usize,
    /// The factor on each parameter's first step.
    pub boldness: f64,
    /// The seed of the optimiser's own random numbers.
    pub rng_seed: u64,
}

/// What a tuning tells as it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// The checkpoint has this many candidates, which are not played again.
    Resumed(usize),
    /// The AI plays differently when the start values are given to it, so they are not its own.
    StartDiffers,
    /// This many more games are done.
    Games(u64),
    /// A generation has been played.
    Generation(Generation),
}

/// How one generation did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Generation {
    /// Its number, from 1.
    pub number: u32,
    /// The mean result of its candidates.
    pub mean: f64,
    /// The result of the best.
    pub best: f64,
    /// The optimiser's step size after it. It starts at [`Tuning::boldness`].
    pub sigma: f64,
    /// The games that its candidates lost by failing.
    pub failures: u64,
}

/// The end of a search.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuned {
    /// The AI at the centre of the last distribution. The best single candidate was mostly lucky.
    pub spec: AiSpec,
    /// Each generation. There are fewer than asked for if the search could get no further.
    pub generations: Vec<Generation>,
}

/// The AI before and after tuning, on seeds that it was not tuned on.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Validation {
    /// The seeds.
    pub seeds: Seeds,
    /// The AI as it was given.
    pub start: Series,
    /// The tuned AI, with its gain over the start.
    pub tuned: Series,
    /// The games that the tuned AI lost by failing.
    pub failures: u64,
}

/// Why a tuning stopped short. Its checkpoint has what was done.
#[derive(Debug, Error)]
pub enum TuneError {
    /// It cannot be run as it was set up.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The checkpoint cannot be used or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// Games could not be played, or were interrupted.
    #[error(transparent)]
    Batch(#[from] BatchError),
}

impl Tuning {
    /// The usual number of seeds for each candidate.
    pub(crate) const SAMPLE: u64 = 32;

    /// Tunes the options of `wishes`, or without any those that the AI marks as weights.
    pub fn new(
        ai: &AiSpec,
        wishes: &[Wish],
        mut games: Games,
        objective: Measure,
    ) -> Result<Self, SetupError> {
        // The file that a tuning starts from may be the one that it replaces.
        let ai = written_out(&ai.to_string())?;
        if let Games::Match { opponent, .. } = &mut games {
            opponent.ai = written_out(&opponent.ai)?.to_string();
        }
        let seeds = games.seeds().ok_or(SetupError::new("tuning takes seeds, not script files"))?;
        objective.check(&games)?;
        Run::single(Entrant::new(&ai), games.clone()).check()?;
        let parameters = space::parameters(&ai, options(&ai, games.game())?, wishes)?;
        Ok(Self {
            ai: ai.to_string(),
            sample: Self::SAMPLE.min(seeds.count()),
            // Hansen's default.
            population: 4 + (3.0 * (parameters.len() as f64).ln()) as usize,
            parameters,
            games,
            objective,
            boldness: 1.0,
            rng_seed: 1,
        })
    }

    /// How many games a candidate plays on this many seeds.
    pub fn games_on(&self, seeds: u64) -> u64 {
        seeds.saturating_mul(self.games.games_a_seed())
    }

    /// Refuses `seeds` for validation if they cannot be played, or if the tuning may use one.
    pub fn check_unseen(&self, seeds: &Seeds) -> Result<(), SetupError> {
        match self.games.seeds().and_then(|own| own.first_shared(seeds)) {
            Some(seed) => Err(SetupError::new(format!(
                "seed {seed} is both tuned on and validated on: the two lists must not overlap"
            ))),
            None => self.games.with_seeds(seeds.clone()).check(),
        }
    }

    /// Plays the start and the `tuned` AI on `seeds`.
    pub fn validate(
        &self,
        runner: &Runner,
        tuned: &Tuned,
        seeds: &Seeds,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Validation, TuneError> {
        self.check_unseen(seeds)?;
        let mut play =
            |ai: &str| self.play(runner, ai, seeds, &mut || progress(Progress::Games(1)));
        let (before, after) = (play(&self.ai)?, play(&tuned.spec.to_string())?);
        Ok(Validation {
            seeds: seeds.clone(),
            start: before.series(self.objective, None),
            tuned: after.series(self.objective, Some(&before)),
            failures: after.failures,
        })
    }

    pub(super) fn play(
        &self,
        runner: &Runner,
        ai: &str,
        seeds: &Seeds,
        played_one: &mut dyn FnMut(),
    ) -> Result<Outcomes, BatchError> {
        let run = Run::single(Entrant::new(ai), self.games.with_seeds(seeds.clone()));
        let mut outcomes = Outcomes::new(&run.games);
        let places = run.places(Shard::WHOLE).take(run.count(Shard::WHOLE) as usize);
        let ControlFlow::Continue(()) =
            runner.run(places.map(|place| (place.game, run.job(place))), |game, played| {
                outcomes.add(game, &played.report());
                played_one();
                ControlFlow::<Infallible>::Continue(())
            })?;
        Ok(outcomes)
    }
}

pub(super) fn written_out(ai: &str) -> Result<AiSpec, SetupError> {
    let AiSpec { source, settings, .. } = ai.parse().map_err(SetupError::new)?;
    let settings = Settings::with_weights_read(settings).map_err(SetupError::new)?;
    Ok(AiSpec::new(source, settings))
}
