//! What a quiet field is worth: probe its triggers, measure it, and ask the network.

mod features;
mod network;
mod probe;

use tumi_rules::Simd;
use tumi_rules::puyo::batch::{FIELD_ROWS, TALLY_ROW};
use tumi_rules::puyo::{ColorSet, Field, Row13};
use tumi_rules::vector::Table;

pub use features::{FEATURES, INPUTS};
#[cfg(feature = "train")]
pub use network::LAYERS;
pub use network::{Network, ONE};
use probe::Probe;

/// How many fields are evaluated at a time. A probe's tag has eight bits for the field.
pub const BLOCK: usize = 256;

/// What the evaluation says of a field.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// The network's value.
    pub value: i32,
    /// About the points of the best chain that three more puyos could start.
    pub ready: i32,
    pub spawn_height: i32,
}

/// Evaluates blocks of fields, in buffers that it keeps.
pub struct Evaluator {
    simd: Simd,
    probe: Probe,
    inputs: Table<INPUTS>,
    values: [u16; BLOCK],
}

impl Evaluator {
    pub fn new(simd: Simd) -> Self {
        Self { simd, probe: Probe::new(), inputs: Table::new(BLOCK), values: [0; BLOCK] }
    }

    /// Measures up to [`BLOCK`] of `fields` from `first` on. They must be settled and quiet.
    pub fn measure(
        &mut self,
        fields: &Table<FIELD_ROWS>,
        first: usize,
        colors: ColorSet,
        row13: Row13,
    ) {
        let block = first..fields.len().min(first + BLOCK);
        self.probe.run(self.simd, fields, block.clone(), colors, row13);
        self.simd.run(features::Measure {
            fields,
            block,
            probe: &self.probe,
            inputs: &mut self.inputs,
        });
    }

    /// The network's inputs for one field.
    pub fn inputs_of(&mut self, field: &Field, colors: ColorSet, row13: Row13) -> [u16; INPUTS] {
        let mut fields = Table::new(1);
        fields.push(field.to_entry());
        self.measure(&fields, 0, colors, row13);
        self.inputs.get(0)
    }

    /// What each field last measured is worth.
    pub fn estimates(&mut self, network: &Network) -> impl Iterator<Item = Estimate> {
        self.simd.run(network::Forward { network, inputs: &self.inputs, values: &mut self.values });
        let numbers = self.values[..self.inputs.len()].iter().zip(self.probe.best.row(TALLY_ROW));
        numbers.zip(self.inputs.row(features::SPAWN_HEIGHT)).map(|((&value, &tally), &height)| {
            Estimate {
                value: i32::from(value as i16),
                ready: 80 * i32::from(tally),
                spawn_height: height.into(),
            }
        })
    }
}
