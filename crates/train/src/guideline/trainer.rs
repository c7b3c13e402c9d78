//! What a round of guideline games plays and learns.

use serde::{Deserialize, Serialize};
use tumi_rules::rng::Rng;
use tumi_search::tetromino::teacher::{INPUTS, NAMES, ROLE, Teacher};

use super::game::{self, Career};
use super::recipe::GuidelineRecipe;
use crate::course::{Course, Figures, Round};
use crate::model::{Design, Input, Loss, Model};

/// A round's pieces are split among this many parts.
const PARTS: u32 = 8;
const BATCH: usize = 256;
/// How often each sample is learned from.
const USES: usize = 3;
const LEARNING_RATE: f32 = 0.002;
/// The depth and width of the search in each part of the training. It grows with the network's
/// skill, since a board's worth depends on who plays it.
const SIGHTS: [[usize; 2]; 5] = [[2, 3], [3, 3], [3, 4], [4, 4], [4, 6]];

#[derive(Serialize, Deserialize)]
pub struct Networks {
    model: Model<32, 16>,
}

/// A position that is worth less than `safe` may be lost, and its lesson depends on luck.
fn design(safe: f32) -> Design {
    let input = |(row, &name)| Input { row, name, spread: spread(name) };
    Design {
        role: ROLE,
        loss: Loss::SquaresBelow(safe),
        inputs: NAMES.iter().enumerate().map(input).collect(),
    }
}

/// The first games see next to no garbage and no attack.
fn spread(input: &str) -> f32 {
    match input {
        "pressure" => 6.0,
        "risen" | "waiting" | "combo" => 1.5,
        _ => 0.6,
    }
}

impl Course for GuidelineRecipe {
    const FORMAT: &str = "tumi-guideline-training";
    type Networks = Networks;
    type Lesson = Career;

    fn rounds(&self) -> u32 {
        self.rounds
    }

    fn parts(&self) -> u32 {
        PARTS
    }

    fn start(&self) -> Networks {
        Networks { model: Model::new(INPUTS, &mut Rng::new(self.seed)) }
    }

    fn is_sound(&self, networks: &Networks) -> bool {
        networks.model.is_sound(INPUTS)
    }

    fn play(&self, networks: &Networks, round: Round, part: u32) -> Vec<Career> {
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

    fn learn(&self, networks: &mut Networks, round: Round, careers: Vec<Career>) -> Figures {
        let sum =
            |count: fn(&Career) -> u32| careers.iter().map(|it| count(it) as f32).sum::<f32>();
        let (pieces, attack, losses) =
            (sum(|it| it.pieces), sum(|it| it.attack), sum(|it| it.losses));
        let mut samples: Vec<_> = careers.into_iter().flat_map(|it| it.samples).collect();
        let mut targets: Vec<_> = samples.iter().map(|sample| sample.target).collect();
        targets.sort_unstable_by(f32::total_cmp);
        let design = design(targets.get(targets.len() * 2 / 3).copied().unwrap_or(0.0));
        let model = &mut networks.model;
        if round.number == 0 {
            model.fit_scales(&design, &samples);
        }
        let rate = LEARNING_RATE * (1.01 - round.progress).powi(2);
        let rng = &mut Rng::new(round.seed(self.seed));
        let errors = [(); USES].map(|()| model.pass(&design, &mut samples, (BATCH, rate), rng));
        vec![
            ("attack a piece", attack / pieces),
            ("pieces a loss", pieces / losses.max(1.0)),
            ("error", (errors[0] / samples.len() as f32).sqrt()),
        ]
    }

    fn write(&self, networks: &Networks) -> String {
        networks.model.to_text(&design(0.0))
    }

    fn flags(&self) -> String {
        let Self { rules, style, rounds, samples, seed } = self;
        format!(
            "--rules {rules} --style {style} --rounds {rounds} --samples {samples} --seed {seed}"
        )
    }
}
