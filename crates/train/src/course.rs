//! What is particular to one kind of network.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tumi_rules::rng::Rng;

use crate::stored::Stored;

/// The recipe of one kind of training: everything that decides the bytes of its network file.
///
/// A [`Training`](crate::Training) runs it in rounds. The games of a round come in parts, which may
/// be played in any order and anywhere, so a part may depend only on what `play` is given.
pub trait Course: Clone + Serialize + DeserializeOwned + Send + Sync {
    /// The name of its checkpoints' format.
    const FORMAT: &str;
    /// How many rounds' games, the last included, a round learns from.
    const MEMORY: u32 = 1;

    /// What it has learned so far. It must serialise as a struct.
    type Networks: Serialize + DeserializeOwned + Send + Sync;
    /// What games give to learn from.
    type Lesson: Stored + Send;

    /// How many rounds it has.
    fn rounds(&self) -> u32;
    /// How many parts the games of a round have.
    fn parts(&self) -> u32;
    /// How many games a part counts for in a report.
    fn games_in(&self, _part: u32) -> u32 {
        1
    }

    /// The networks before the first round.
    fn start(&self) -> Self::Networks;
    /// Whether `networks` have this recipe's shape, and only numbers that training could give.
    fn is_sound(&self, networks: &Self::Networks) -> bool;
    /// Plays one part of `round`.
    fn play(&self, networks: &Self::Networks, round: Round, part: u32) -> Vec<Self::Lesson>;
    /// Ends `round` with the `lessons` that it remembers, in the order of their rounds and parts.
    fn learn(
        &self,
        networks: &mut Self::Networks,
        round: Round,
        lessons: Vec<Self::Lesson>,
    ) -> Figures;

    /// `networks` as the part of a network file that follows its heading.
    fn write(&self, networks: &Self::Networks) -> String;
    /// The flags of `tumi train` that give this recipe.
    fn flags(&self) -> String;

    /// The network file that players open during the training.
    fn draft(&self, networks: &Self::Networks) -> String {
        format!("{NETWORK_HEADING}\n{}", self.write(networks))
    }
}

pub(crate) const NETWORK_HEADING: &str = "tumi-network 2";

/// How a round went, as named numbers.
pub type Figures = Vec<(&'static str, f32)>;

/// A round's place in its training.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    /// The rounds before it.
    pub number: u32,
    /// Their share of all the rounds.
    pub progress: f32,
}

impl Round {
    /// Its own seed, in a training with this `seed`.
    pub(crate) fn seed(self, seed: u64) -> u64 {
        Rng::stream(seed, self.number.into()).next_u64()
    }
}

/// One of `items`, which is not empty.
pub(crate) fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())]
}
