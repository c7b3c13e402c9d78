//! A field to and from its cell codes. Every call from C and every array of a learner comes this
//! way, so a row is one vector, with a column in each lane.

use wide::bytemuck::cast;
use wide::{u8x16, u16x8};

use super::field::{ALL_CELLS, Field, FieldError};
use super::{COLUMNS, ROWS};

const CELLS: usize = ROWS * COLUMNS;

impl Field {
    /// Reads `codes[row][column]`, with row 0 at the bottom.
    #[inline(always)]
    pub fn from_codes(codes: &[[u8; COLUMNS]; ROWS]) -> Result<Self, FieldError> {
        let (mut nibbles, mut every_bit) = ([u16x8::ZERO; 4], row_of(codes, 12));
        nibbles[0] = every_bit << 12_u32;
        for (first, nibbles) in nibbles.iter_mut().enumerate() {
            let (low, middle, high) =
                (row_of(codes, first), row_of(codes, first + 4), row_of(codes, first + 8));
            every_bit |= low | middle | high;
            *nibbles |= low | middle << 4_u32 | high << 8_u32;
        }
        let ([low, middle, high, _], cells) = (transposed(nibbles), cast::<_, u16x8>(ALL_CELLS));
        if (every_bit >> 3_u32 | low & middle & high & cells) == u16x8::ZERO {
            return Ok(Self { planes: cast([low & cells, middle & cells, high & cells]) });
        }
        Err(unknown_code(codes))
    }

    /// The cell codes as `codes[row][column]`, with row 0 at the bottom.
    #[inline]
    pub fn to_codes(&self) -> [[u8; COLUMNS]; ROWS] {
        let mut codes = [[0; COLUMNS]; ROWS];
        self.write_codes(&mut codes);
        codes
    }

    /// Like [`to_codes`](Self::to_codes), in place.
    #[inline]
    pub fn write_codes(&self, codes: &mut [[u8; COLUMNS]; ROWS]) {
        let [low, middle, high] = self.planes;
        let (nibbles, cells) = (transposed(cast([low, middle, high, 0])), codes.as_flattened_mut());
        for row in 0..ROWS {
            let lanes = nibbles[row % 4] >> (row / 4 * 4) as u32 & u16x8::splat(7);
            let bytes = u8x16::narrow_i16x8(cast(lanes), cast(lanes)).to_array();
            // One store of eight is quicker than six, and the next row covers the rest.
            let count = (CELLS - row * COLUMNS).min(8);
            cells[row * COLUMNS..][..count].copy_from_slice(&bytes[..count]);
        }
    }
}

/// The codes of a row. The two lanes past the columns get other cells, or 0.
#[inline(always)]
fn row_of(codes: &[[u8; COLUMNS]; ROWS], row: usize) -> u16x8 {
    let start = (row * COLUMNS).min(CELLS - 8);
    let word = codes.as_flattened()[start..].first_chunk().map_or(0, |&it| u64::from_le_bytes(it));
    u16x8::from_u8x16_low(cast([word >> (8 * (row * COLUMNS - start)), 0]))
}

/// Swaps bit `i` of each nibble of vector `j` with bit `j` of that nibble of vector `i`.
#[inline(always)]
fn transposed(mut vectors: [u16x8; 4]) -> [u16x8; 4] {
    for (first, distance, mask) in [(0, 1, 0x5555), (2, 1, 0x5555), (0, 2, 0x3333), (1, 2, 0x3333)]
    {
        let (second, shift) = (first + distance, distance as u32);
        let differing = (vectors[first] >> shift ^ vectors[second]) & u16x8::splat(mask);
        vectors[first] ^= differing << shift;
        vectors[second] ^= differing;
    }
    vectors
}

#[cold]
fn unknown_code(codes: &[[u8; COLUMNS]; ROWS]) -> FieldError {
    let unknown = Field::places().find(|&(column, row)| codes[row][column] > 6);
    let (column, row) = unknown.expect("a code is above 6");
    FieldError::UnknownCode { code: codes[row][column], column, row }
}
