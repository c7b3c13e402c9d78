//! The networks of a guideline training, in either of their widths.

use serde::{Deserialize, Serialize};
use tumi_rules::rng::Rng;
use tumi_search::tetromino::teacher::{BASIC, INPUTS, NAMES, ROLES, RULES, SPINS};

use crate::model::{Design, Input, Loss, Model, Sample};

const BATCH: usize = 256;
/// How often each sample is learned from.
const USES: usize = 3;

#[derive(Serialize, Deserialize)]
pub enum Brain {
    /// For one set of rules, which it is not told.
    #[serde(rename = "model")]
    Narrow(Model<32, 16>),
    /// For any rules, with a glance that learns to say the same.
    #[serde(rename = "wide_models")]
    Wide(Model<64, 16>, Box<Model<16, 8>>),
}

impl Brain {
    pub fn new(is_mixed: bool, rng: &mut Rng) -> Self {
        if is_mixed {
            Self::Wide(
                Model::new(INPUTS, rng),
                Model::new(glance_design().inputs.len(), rng).into(),
            )
        } else {
            Self::Narrow(Model::new(RULES, rng))
        }
    }

    pub fn is_sound(&self) -> bool {
        let inputs = self.design(0.0).inputs.len();
        match self {
            Self::Narrow(model) => model.is_sound(inputs),
            Self::Wide(model, glance) => {
                model.is_sound(inputs) && glance.is_sound(glance_design().inputs.len())
            }
        }
    }

    pub fn to_text(&self) -> String {
        let design = &self.design(0.0);
        match self {
            Self::Narrow(model) => model.to_text(design),
            Self::Wide(model, glance) => model.to_text(design) + &glance.to_text(&glance_design()),
        }
    }

    /// Learns from `samples`, and the glance from `glimpses`. Gives the root mean square of the
    /// samples' misses at first sight.
    pub fn learn(
        &mut self,
        samples: &mut [Sample<INPUTS>],
        glimpses: &mut [Sample<INPUTS>],
        mut study: Study,
    ) -> f32 {
        let mut targets: Vec<_> = samples.iter().map(|sample| sample.target).collect();
        targets.sort_unstable_by(f32::total_cmp);
        let safe = targets.get(targets.len() * 2 / 3).copied().unwrap_or(0.0);
        let design = &self.design(safe);
        match self {
            Self::Narrow(model) => study.fit(model, design, samples, USES),
            Self::Wide(model, glance) => {
                study.fit(glance, &Design { loss: design.loss, ..glance_design() }, glimpses, 1);
                study.fit(model, design, samples, USES)
            }
        }
    }

    /// A position that is worth less than `safe` may be lost, and its lesson depends on luck.
    fn design(&self, safe: f32) -> Design {
        let rows = match self {
            Self::Narrow(model) if model.is_sound(BASIC.len()) => BASIC,
            Self::Narrow(_) => 0..RULES,
            Self::Wide(..) => 0..INPUTS,
        };
        Design { role: ROLES[0], loss: Loss::SquaresBelow(safe), inputs: rows.map(input).collect() }
    }
}

/// How the models learn in one round.
pub struct Study {
    pub is_first: bool,
    pub rate: f32,
    pub rng: Rng,
}

impl Study {
    fn fit<const FIRST: usize, const SECOND: usize>(
        &mut self,
        model: &mut Model<FIRST, SECOND>,
        design: &Design,
        samples: &mut [Sample<INPUTS>],
        uses: usize,
    ) -> f32 {
        if self.is_first {
            model.fit_scales(design, samples);
        }
        let pass = |_| model.pass(design, samples, (BATCH, self.rate), &mut self.rng);
        let errors: Vec<_> = (0..uses).map(pass).collect();
        (errors[0] / samples.len() as f32).sqrt()
    }
}

fn glance_design() -> Design {
    let rows = (0..INPUTS).filter(|row| !SPINS.contains(row));
    Design { role: ROLES[1], loss: Loss::Squares, inputs: rows.map(input).collect() }
}

fn input(row: usize) -> Input {
    // The first games see next to no garbage, no attack and no spin.
    let spread = match NAMES[row] {
        "pressure" => 6.0,
        "charge" | "threat" | "spin_soon" | "near_spin_soon" | "spin_gaps" | "spin_chance" => 3.0,
        "risen" | "waiting" | "combo" | "previews" | "messiness" => 1.5,
        name if name.starts_with("pay_") => 1.5,
        _ => 0.6,
    };
    Input { row, name: NAMES[row], spread }
}
