//! What a board is worth: counts of its features, and a network over them.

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
use tumi_rules::guideline::Rules;
use tumi_rules::text::TextError;
use tumi_rules::vector::LaneTable;

pub use self::inputs::{BASIC, INPUTS, NAMES, RULES};
use self::measure::Measure;
pub use self::situation::{Situation, situation};
pub use self::terms::Terms;
pub use self::window::Window;
use crate::network::{Forward, Network, Reader};

/// The word after `network` in a file.
pub const ROLE: &str = "spinner";
/// How many boards are judged together. Their inputs fit the fastest cache.
const BLOCK: usize = 64;

/// Reads the text of a network file.
pub fn parse_network(text: &str) -> Result<Network, TextError> {
    let mut reader = Reader::new(text)?;
    let network = reader.network(ROLE, NAMES)?;
    reader.finish().map(|()| network)
}

/// Boards that wait to be judged.
pub struct Block {
    simd: Simd,
    boards: LaneTable<{ Window::NUMBERS }>,
    inputs: LaneTable<INPUTS>,
    outputs: [u16; BLOCK],
}

impl Block {
    pub fn new(simd: Simd) -> Self {
        let (boards, inputs) = (LaneTable::new(BLOCK), LaneTable::new(BLOCK));
        Self { simd, boards, inputs, outputs: [0; _] }
    }

    pub fn is_full(&self) -> bool {
        self.boards.len() == BLOCK
    }

    /// Adds a board under which `lift` more rows are about to rise.
    #[inline]
    pub fn push(&mut self, window: &Window, lift: u32, situation: &Situation) {
        self.boards.push(window.numbers(lift));
        self.inputs.push(situation.0);
    }

    /// Empties the block, and gives the output of `network` for each board in order.
    pub fn judge(&mut self, network: &Network, rules: &Rules, terms: &Terms) -> &[u16] {
        let Self { simd, boards, inputs, outputs } = self;
        simd.run(Measure { boards, inputs, rules, terms });
        simd.run(Forward { network, inputs, outputs });
        let count = boards.len();
        boards.set_len(0);
        inputs.set_len(0);
        &outputs[..count]
    }

    /// The inputs of the first board that was last judged.
    pub fn first_inputs(&self) -> [u16; INPUTS] {
        self.inputs.get(0)
    }
}
