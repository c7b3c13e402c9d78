//! What `tumi-train` needs of the search. It is not part of the stable API.

use std::sync::Arc;

use tumi_rules::Simd;
use tumi_rules::puyo::{ColorSet, Field, Pair, PlacementSet, Rules};
use tumi_rules::text::TextError;
use tumi_rules::vector::set_bits;

use super::config::OPTIONS;
use super::credit::Credit;
pub use super::duel::MatchInputs;
use super::eval::{CERTAIN, Evaluator, Networks, risk_of};
pub use super::eval::{INPUTS, Inputs};
use super::goal::Goal;
use super::line::{Line, Task};
pub use super::match_inputs::{MATCH_INPUTS, RETIRED_INPUTS, TABLE_NAMES};
use super::scale::Scale;
pub use super::setting::Aim;
use super::setting::Setting;
pub use super::sparring::{Sparring, Verdict};
use super::units::ONE;
pub use super::units::{ANSWER_MOVES, BIT};
use super::weights::Weights;
use super::workspace::Workspace;
use crate::{Options, Settings, Stop};

/// How many fields a look ahead keeps after each move.
const WIDTH: usize = 6;
/// The share of its value that a chain keeps for each move of waiting.
const PATIENCE: f64 = 0.982;

/// Looks a few moves ahead with two networks, to find better outputs for them to learn.
pub struct Teacher {
    weights: Weights,
    setting: Setting,
    measurer: Evaluator,
    builder: Workspace,
    survivor: Workspace,
}

/// What a look ahead found.
pub struct Lesson {
    /// What the network should have said.
    pub target: f32,
    /// The fields at the end, best first.
    pub leaves: Vec<Field>,
}

impl Teacher {
    /// A teacher with the network file `text`.
    pub fn new(text: &str) -> Result<Self, TextError> {
        let networks = Networks::parse(text)?;
        // To find the safest line, the search takes the odds of living for a field's value.
        let safest = networks
            .safety
            .clone()
            .map(|safety| Networks { value: Some(safety), ..Networks::default() });
        let space = |networks: Option<Networks>| {
            let evaluator = Evaluator::new(Simd::best(), networks.map(Arc::new));
            Workspace::new(Simd::best(), WIDTH, evaluator)
        };
        let none = Settings::default();
        let defaults = Weights::new(&Options::new(OPTIONS, &none).expect("no option is given"));
        Ok(Self {
            weights: Weights { patience: (PATIENCE * f64::from(ONE)).round() as i32, ..defaults },
            setting: Setting::default(),
            measurer: Evaluator::new(Simd::best(), None),
            builder: space(Some(networks)),
            survivor: space(safest),
        })
    }

    /// Sets the game of the next lessons. `rain` says that nuisance keeps falling in it.
    pub fn start(&mut self, rules: &Rules, colors: ColorSet, rain: bool, aim: Aim) {
        self.setting = Setting { aim, ..Setting::new(rules, colors, rain) };
        self.measurer.start(&self.setting);
        self.builder.evaluator.start(&self.setting);
        self.survivor.evaluator.start(&self.setting);
    }

    /// Every input of a quiet field.
    pub fn inputs(&mut self, field: &Field) -> [u16; INPUTS] {
        self.measurer.inputs_of(field)
    }

    /// The best value that `pairs` reach from `field`: 1 is a chain that uses the whole field, now.
    pub fn build(&mut self, field: &Field, pairs: &[Pair]) -> Lesson {
        let mut weights = self.weights;
        if self.setting.aim == Aim::Long {
            // The longest chains take more moves, so each move costs a quarter as much.
            weights.patience += (ONE - weights.patience) * 3 / 4;
        }
        let mut goal = self.goal(weights);
        goal.rewards_strikes = self.setting.aim == Aim::Strike;
        let line = look_ahead(&goal, &mut self.builder, field, pairs);
        let value =
            set_bits(line.searched).map(|root| line.credit.worth(root).value).fold(0, i32::max);
        Lesson { target: goal.discounted(value, 1) as f32 / ONE as f32, leaves: line.fields() }
    }

    /// The same where only `moves` more may fire, at least one. Also gives the inputs of `field`.
    pub fn answer(
        &mut self,
        field: &Field,
        pairs: &[Pair],
        moves: usize,
    ) -> (Lesson, [u16; INPUTS]) {
        // The deadline is what hurries it, so waiting costs next to nothing.
        let weights = Weights { patience: ONE - ONE / 256, ..self.weights };
        let mut goal = self.goal(weights);
        goal.threat.last_ply = moves - 1;
        let line = look_ahead(&goal, &mut self.builder, field, &pairs[..moves.min(pairs.len())]);
        let worth = if moves > pairs.len() { Credit::worth } else { Credit::ending };
        let value =
            set_bits(line.searched).map(|root| worth(&line.credit, root).value).fold(0, i32::max);
        self.measurer.set_moves_left(std::iter::once(moves));
        (Lesson { target: value as f32 / ONE as f32, leaves: line.fields() }, self.inputs(field))
    }

    /// The least risk that `pairs` can leave from `field`, from 0 to 1.
    pub fn survive(&mut self, field: &Field, pairs: &[Pair]) -> Lesson {
        let goal = self.goal(self.weights).never_ending();
        let line = look_ahead(&goal, &mut self.survivor, field, pairs);
        let leaves = line.fields();
        let target = if leaves.is_empty() { 1.0 } else { Self::risk(line.credit.leader() as i16) };
        Lesson { target, leaves }
    }

    fn goal(&self, weights: Weights) -> Goal {
        Goal::solo(self.setting, Scale::of(&self.setting.rules), u32::MAX, weights)
    }

    /// The risk from 0 to 1 that a safety network means by `output`.
    pub fn risk(output: i16) -> f32 {
        risk_of(output) as f32 / CERTAIN as f32
    }
}

fn look_ahead(goal: &Goal, space: &mut Workspace, field: &Field, pairs: &[Pair]) -> Line {
    let never = Stop::never();
    let task = Task { goal, widths: &[WIDTH], offered: PlacementSet::default(), stop: &never };
    let mut line = Line::start(&task, space, 0, field, pairs[0]);
    pairs[1..].iter().for_each(|&pair| line.advance(&task, space, pair));
    line
}
