//! The network of a guideline training, in either of its widths.

use serde::{Deserialize, Serialize};
use tumi_rules::rng::Rng;
use tumi_search::tetromino::teacher::{BASIC, INPUTS, NAMES, ROLE, RULES};

use crate::model::{Design, Input, Loss, Model, Sample};

const BATCH: usize = 256;
/// How often each sample is learned from.
const USES: usize = 3;

#[derive(Serialize, Deserialize)]
pub enum Brain {
    /// For one set of rules, which it is not told.
    #[serde(rename = "model")]
    Narrow(Model<32, 16>),
    /// For any rules.
    #[serde(rename = "wide_model")]
    Wide(Model<64, 16>),
}

/// Evaluates `$body` with `$model` bound to the model of either width.
macro_rules! with_model {
    ($brain:expr, $model:ident => $body:expr) => {
        match $brain {
            Brain::Narrow($model) => $body,
            Brain::Wide($model) => $body,
        }
    };
}

impl Brain {
    pub fn new(is_mixed: bool, rng: &mut Rng) -> Self {
        if is_mixed {
            Self::Wide(Model::new(INPUTS, rng))
        } else {
            Self::Narrow(Model::new(RULES, rng))
        }
    }

    pub fn is_sound(&self) -> bool {
        with_model!(self, model => model.is_sound(self.design(0.0).inputs.len()))
    }

    pub fn to_text(&self) -> String {
        with_model!(self, model => model.to_text(&self.design(0.0)))
    }

    /// Learns from `samples` at `rate`. Gives the root mean square of the misses at first sight.
    pub fn learn(
        &mut self,
        samples: &mut [Sample<INPUTS>],
        is_first: bool,
        rate: f32,
        rng: &mut Rng,
    ) -> f32 {
        let mut targets: Vec<_> = samples.iter().map(|sample| sample.target).collect();
        targets.sort_unstable_by(f32::total_cmp);
        let design = self.design(targets.get(targets.len() * 2 / 3).copied().unwrap_or(0.0));
        let errors = with_model!(self, model => {
            if is_first {
                model.fit_scales(&design, samples);
            }
            [(); USES].map(|()| model.pass(&design, samples, (BATCH, rate), rng))
        });
        (errors[0] / samples.len() as f32).sqrt()
    }

    /// A position that is worth less than `safe` may be lost, and its lesson depends on luck.
    fn design(&self, safe: f32) -> Design {
        let rows = match self {
            Self::Narrow(model) if model.is_sound(BASIC.len()) => BASIC,
            Self::Narrow(_) => 0..RULES,
            Self::Wide(_) => 0..INPUTS,
        };
        let inputs = rows.map(|row| Input { row, name: NAMES[row], spread: spread(NAMES[row]) });
        Design { role: ROLE, loss: Loss::SquaresBelow(safe), inputs: inputs.collect() }
    }
}

/// The first games see next to no garbage, no attack and no spin.
fn spread(input: &str) -> f32 {
    match input {
        "pressure" => 6.0,
        "charge" | "threat" | "spin_soon" | "near_spin_soon" | "spin_gaps" | "spin_chance" => 3.0,
        "risen" | "waiting" | "combo" | "previews" | "messiness" => 1.5,
        _ if input.starts_with("pay_") => 1.5,
        _ => 0.6,
    }
}
