//! The pairs that Puyo Puyo eSports (Champions) deals.

use thiserror::Error;

use super::{Color, ColorSet, Pair};

const PUYOS: usize = 2 * Queue::PERIOD;

/// The game deals colour indices; this is the order in which they are usually written.
const PALETTE: [Color; 5] = [Color::Red, Color::Yellow, Color::Green, Color::Blue, Color::Purple];

/// One of the game's 65,536 sequences of pairs.
///
/// ```
/// use tumi_rules::puyo::{Queue, format_pairs};
///
/// let queue = Queue::new(0);
/// assert_eq!(format_pairs(&queue.pairs(0, 3)), "RR,GR,GB");
/// assert_eq!(queue.pair(Queue::PERIOD), queue.pair(0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue {
    puyos: [Color; PUYOS],
}

/// A number of colours that no match uses.
///
/// ```
/// use tumi_rules::puyo::Queue;
///
/// assert!(Queue::with_colors(1, 2).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a match uses 3 to 5 colours, not {0}")]
pub struct ColorCountError(usize);

impl Queue {
    /// How many pairs come before the sequence repeats.
    pub const PERIOD: usize = 128;

    /// The usual four-colour queue of `seed`.
    pub fn new(seed: u16) -> Self {
        let [_, four_colors, _] = deal(seed);
        Self { puyos: four_colors }
    }

    /// The queue of `seed` with 3, 4 or 5 colours.
    pub fn with_colors(seed: u16, colors: usize) -> Result<Self, ColorCountError> {
        let puyos = deal(seed).get(colors.wrapping_sub(3)).copied();
        puyos.map(|puyos| Self { puyos }).ok_or(ColorCountError(colors))
    }

    /// Pair number `index`, from 0.
    pub fn pair(&self, index: usize) -> Pair {
        let axis = 2 * (index % Self::PERIOD);
        Pair::new(self.puyos[axis], self.puyos[axis + 1])
    }

    /// The `count` pairs from number `first` on.
    pub fn pairs(&self, first: usize, count: usize) -> Vec<Pair> {
        (0..count).map(|offset| self.pair(first % Self::PERIOD + offset)).collect()
    }

    /// The colours that the queue deals.
    pub fn colors(&self) -> ColorSet {
        self.puyos.iter().copied().collect()
    }
}

/// The three, four and five-colour lists, which share one run of the generator.
fn deal(seed: u16) -> [[Color; PUYOS]; 3] {
    let mut state = u32::from(seed);
    let mut draw = || {
        state = state.wrapping_mul(0x5D58_8B65).wrapping_add(0x26_9EC3);
        state
    };
    // The game spends five draws on which real colour each index stands for.
    for _ in 0..5 {
        draw();
    }
    let mut lists = [3, 4, 5].map(|colors| std::array::from_fn(|index| PALETTE[index % colors]));
    for list in &mut lists {
        for block_bits in [4, 5, 6] {
            let block = 1 << block_bits;
            for start in (0..PUYOS - block).step_by(block) {
                for _ in 0..block / 2 {
                    let [near, far] =
                        [draw(), draw()].map(|bits| (bits >> (32 - block_bits)) as usize);
                    list.swap(start + near, start + block + far);
                }
            }
        }
    }
    let [three_colors, others @ ..] = &mut lists;
    for list in others {
        list[..4].copy_from_slice(&three_colors[..4]);
    }
    lists
}
