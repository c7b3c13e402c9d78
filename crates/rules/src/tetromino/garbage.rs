//! The random rows that attacks push under a stack.

use crate::rng::Rng;

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const STATE_MASK: u64 = (1 << 48) - 1;

/// A stream of garbage rows, one fair coin a cell. The default is the tutorial's own stream.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    state: u64,
}

impl Default for Garbage {
    fn default() -> Self {
        Self { state: MULTIPLIER }
    }
}

impl Garbage {
    /// The stream of one `seat` in the match with this `seed`. All such streams are unrelated.
    pub fn seeded(seed: u64, seat: u64) -> Self {
        Self { state: Rng::stream(seed, seat).next_u64() & STATE_MASK }
    }

    /// The next row of a board `width` columns wide, with bit `x` set where column `x` is filled.
    /// It may be empty or full.
    pub fn row(&mut self, width: usize) -> u16 {
        (0..width.min(u16::BITS as usize)).fold(0, |row, x| {
            self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(11) & STATE_MASK;
            row | ((self.state >> 47) as u16) << x
        })
    }
}
