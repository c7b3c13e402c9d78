//! The rounds of play and learning, which are the same for every network.

use serde::{Deserialize, Serialize};

use crate::course::{Course, Figures, NETWORK_HEADING, Round};

/// A training between two rounds. Saved and loaded, it goes on to the same result.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Training<C: Course> {
    recipe: C,
    #[serde(rename = "trainer")]
    progress: Progress<C::Networks>,
}

#[derive(Serialize, Deserialize)]
struct Progress<Networks> {
    rounds_done: u32,
    #[serde(flatten)]
    networks: Networks,
}

/// A round after which the networks, or their errors, are no longer finite numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "round {0} gave numbers that are not finite: its games may teach nothing under these rules"
)]
pub struct Diverged(u32);

impl<C: Course> Training<C> {
    /// A training that has played no round.
    pub fn new(recipe: C) -> Self {
        Self { progress: Progress { rounds_done: 0, networks: recipe.start() }, recipe }
    }

    /// What it is for.
    pub fn recipe(&self) -> &C {
        &self.recipe
    }

    /// How many rounds it has learned from.
    pub fn rounds_done(&self) -> u32 {
        self.progress.rounds_done
    }

    /// Whether it could have come from its recipe, which a damaged checkpoint cannot.
    pub fn is_sound(&self) -> bool {
        self.rounds_done() <= self.recipe.rounds() && self.recipe.is_sound(&self.progress.networks)
    }

    /// Plays one of the next round's [parts](Course::parts).
    pub fn play(&self, part: u32) -> Vec<C::Lesson> {
        self.recipe.play(&self.progress.networks, self.next_round(), part)
    }

    /// Ends the round with the lessons of every part of the rounds that it
    /// [remembers](Course::MEMORY). After an error it is of no further use.
    pub fn learn(&mut self, lessons: Vec<C::Lesson>) -> Result<Figures, Diverged> {
        let round = self.next_round();
        let figures = self.recipe.learn(&mut self.progress.networks, round, lessons);
        self.progress.rounds_done += 1;
        let is_finite = figures.iter().all(|(_, figure)| figure.is_finite());
        if is_finite && self.is_sound() { Ok(figures) } else { Err(Diverged(self.rounds_done())) }
    }

    /// The network file so far. Its second line is the command that gives the same bytes.
    pub fn network_file(&self) -> String {
        let (flags, done) = (self.recipe.flags(), self.rounds_done());
        let is_early = done < self.recipe.rounds();
        let stop = if is_early { format!(" --stop-after {done}") } else { String::new() };
        let networks = self.recipe.write(&self.progress.networks);
        format!("{NETWORK_HEADING}\n# tumi train {flags}{stop}\n{networks}")
    }

    fn next_round(&self) -> Round {
        let number = self.rounds_done();
        Round { number, progress: number as f32 / self.recipe.rounds() as f32 }
    }
}
