//! What a board is worth: counts of its features, and networks over them.

mod inputs;
mod measure;
mod rows;
mod situation;
mod slots;
mod spins;
mod stack;
mod surface;
mod terms;
mod window;

use tumi_rules::Simd;
use tumi_rules::text::TextError;
use tumi_rules::vector::LaneTable;

pub use self::inputs::{BASIC, INPUTS, NAMES, RULES, SPINS};
use self::measure::Measure;
pub use self::measure::{Board, Look, Scene};
pub use self::situation::Supply;
pub use self::terms::Terms;
pub use self::window::{Ground, Stamp, Window};
use crate::network::{Forward, Network, Reader};

/// The words after `network` in a file.
pub const ROLES: [&str; 2] = ["spinner", "glance"];
/// How many boards are judged together. Their inputs fit the fastest cache.
pub const BLOCK: usize = 64;

/// What a network file holds.
pub struct Networks {
    /// It says what a board is worth.
    pub full: Network,
    /// A quick estimate of that, which chooses the boards that are worth asking about.
    pub glance: Option<Network>,
}

impl Networks {
    /// Reads the text of a network file.
    pub fn parse(text: &str) -> Result<Self, TextError> {
        let ([full, glance], mut reader) = (ROLES, Reader::new(text)?);
        let full = reader.network(full, NAMES)?;
        let glance = reader.is_at(glance).then(|| reader.network(glance, NAMES)).transpose()?;
        reader.finish().map(|()| Self { full, glance })
    }
}

/// The buffers for judging a [`BLOCK`] of boards.
pub struct Block {
    simd: Simd,
    inputs: LaneTable<INPUTS>,
    outputs: [u16; BLOCK],
}

impl Block {
    pub fn new(simd: Simd) -> Self {
        Self { simd, inputs: LaneTable::new(BLOCK), outputs: [0; _] }
    }

    /// The network's output for each of `boards`.
    pub fn judge(&mut self, look: Look, scenes: &[Scene], boards: &[Board]) -> &[u16] {
        let Self { simd, inputs, outputs } = self;
        inputs.set_len(boards.len());
        simd.run(Measure { scenes, boards, inputs, look });
        simd.run(Forward { network: look.network, inputs, outputs });
        &outputs[..boards.len()]
    }

    /// The inputs of the board that was last judged in the place `at`.
    pub fn inputs(&self, at: usize) -> [u16; INPUTS] {
        self.inputs.get(at)
    }
}
