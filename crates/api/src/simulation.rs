//! A field's chain, in a form that can be printed as JSON.

use serde::Serialize;
use tumi_rules::Simd;
use tumi_rules::puyo::{Batch, ChainStep, Field, Rules};

/// What pops on a field.
#[derive(Clone, Debug, Serialize)]
pub struct Simulation {
    /// The number of steps.
    pub chains: u32,
    /// Their points.
    pub score: u32,
    /// The field afterwards, in our notation.
    pub field: String,
    /// The same as a value.
    #[serde(skip)]
    pub after: Field,
    /// The nuisance that the points make.
    pub nuisance: u32,
    /// The time that the chain takes.
    pub frames: u32,
    /// Each step.
    pub steps: Vec<SimulatedStep>,
}

/// One step of a [`Simulation`].
#[derive(Clone, Debug, Serialize)]
pub struct SimulatedStep {
    /// Its points.
    pub score: u32,
    /// The size and colour of each group, such as `4R`.
    pub groups: Vec<String>,
    /// The nuisance puyos that go with them.
    pub nuisance_cleared: usize,
    /// The field after the fall.
    pub field: String,
}

impl Simulation {
    /// Plays out `field`.
    pub fn new(field: &Field, rules: &Rules, simd: Simd) -> Self {
        // The totals come from the vector kernel, so that each back end can be put to the test.
        let chain = Batch::new(&[*field]).resolve(rules, simd)[0];
        let steps = rules.trace(field, 0);
        Self {
            chains: chain.steps,
            score: chain.score,
            field: chain.field.to_string(),
            after: chain.field,
            nuisance: chain.score / rules.points_per_nuisance,
            frames: rules.chain_frames(&steps),
            steps: steps.iter().map(SimulatedStep::from).collect(),
        }
    }
}

impl From<&ChainStep> for SimulatedStep {
    fn from(step: &ChainStep) -> Self {
        let groups =
            step.groups.iter().map(|it| format!("{}{}", it.cells.len(), it.color.letter()));
        Self {
            score: step.score,
            groups: groups.collect(),
            nuisance_cleared: step.nuisance.len(),
            field: step.field.to_string(),
        }
    }
}
