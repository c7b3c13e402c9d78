//! What a round of guideline games plays and learns.

use tumi_rules::rng::Rng;
use tumi_search::tetromino::teacher::Teacher;

use super::brain::{Brain, Study};
use super::game::{self, Career};
use super::recipe::GuidelineRecipe;
use crate::course::{Course, Figures, Round};

/// A round's pieces are split among this many parts.
const PARTS: u32 = 8;
const LEARNING_RATE: f32 = 0.002;
/// The depth and width of the search in each part of the training. It grows with the network's
/// skill, since a board's worth depends on who plays it.
const SIGHTS: [[usize; 2]; 5] = [[2, 2], [3, 3], [3, 4], [4, 4], [4, 5]];

impl Course for GuidelineRecipe {
    const FORMAT: &str = "tumi-guideline-training";
    type Networks = Brain;
    type Lesson = Career;

    fn rounds(&self) -> u32 {
        self.rounds
    }

    fn parts(&self) -> u32 {
        PARTS
    }

    fn start(&self) -> Brain {
        Brain::new(self.mixed, &mut Rng::new(self.seed))
    }

    fn is_sound(&self, networks: &Brain) -> bool {
        networks.is_sound()
    }

    fn play(&self, networks: &Brain, round: Round, part: u32) -> Vec<Career> {
        let sight = SIGHTS[(round.progress * SIGHTS.len() as f32) as usize];
        let teacher = Teacher::new(&self.style, &self.draft(networks), sight);
        let mut teacher = teacher.expect("the style is known, and a model writes a valid file");
        let rng = &mut Rng::stream(round.seed(self.seed), part.into());
        let (mut careers, mut left) = (Vec::new(), self.samples.div_ceil(PARTS));
        while left > 0 {
            for career in game::play(self, &mut teacher, left, rng) {
                left = left.saturating_sub(career.pieces.max(1));
                careers.push(career);
            }
        }
        careers
    }

    fn learn(&self, networks: &mut Brain, round: Round, careers: Vec<Career>) -> Figures {
        let sum =
            |count: fn(&Career) -> u32| careers.iter().map(|it| count(it) as f32).sum::<f32>();
        let (pieces, attack, losses) =
            (sum(|it| it.pieces), sum(|it| it.attack), sum(|it| it.losses));
        let mut samples = careers.iter().map(|it| &it.samples[..]).collect::<Vec<_>>().concat();
        let mut glimpses: Vec<_> = careers.into_iter().flat_map(|it| it.glimpses).collect();
        let rate = LEARNING_RATE * (1.01 - round.progress).powi(2);
        let study =
            Study { is_first: round.number == 0, rate, rng: Rng::new(round.seed(self.seed)) };
        let error = networks.learn(&mut samples, &mut glimpses, study);
        vec![
            ("attack a piece", attack / pieces),
            ("pieces a loss", pieces / losses.max(1.0)),
            ("error", error),
        ]
    }

    fn write(&self, networks: &Brain) -> String {
        networks.to_text()
    }

    fn flags(&self) -> String {
        let Self { rules, mixed, style, rounds, samples, seed } = self;
        let game = if *mixed { "--mixed".into() } else { format!("--rules {rules}") };
        format!("{game} --style {style} --rounds {rounds} --samples {samples} --seed {seed}")
    }
}
