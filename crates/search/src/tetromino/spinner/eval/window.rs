//! The part of a board that a network sees, and quick tests of a piece in it.

use tumi_rules::guideline::Matrix;
use tumi_rules::tetromino::Placement;

use crate::tetromino::spinner::stand::{MIDDLE, Stand};

/// The rows that a lane holds.
const ROWS: usize = u16::BITS as usize;
/// Heights are restated as if pieces appeared in this row.
const USUAL_SPAWN_ROW: i16 = 20;
/// The top row of each of four columns in a `u64`.
const TOP_ROW: u64 = 0x8000_8000_8000_8000;

/// The top 16 rows of a stack, above any that the search cannot clear.
pub struct Window {
    columns: [u16; Matrix::WIDTH],
    /// The row of the board that is its lowest.
    bottom: u16,
    /// How many rows below that could be cleared.
    hidden: u16,
    /// What restates a row of the board for the usual spawn row.
    offset: i16,
}

/// The cells of a piece in a [`Window`]: four columns of 16 bits, from the column `left` on.
#[derive(Clone, Copy, Default)]
pub struct Stamp {
    pub cells: u64,
    pub left: u16,
}

impl Window {
    /// The size of its [`numbers`](Self::numbers).
    pub const NUMBERS: usize = Matrix::WIDTH + 2;

    /// The window of `stand`, in a game that is lost at about the row `ceiling`.
    #[inline]
    pub fn new(stand: &Stand, ceiling: u8) -> Self {
        let (matrix, floor) = (&stand.state.matrix, stand.floor());
        let hidden = matrix.stack_height().saturating_sub(floor + ROWS);
        let mut columns = [0; _];
        for (rows, column) in columns.iter_mut().zip(matrix.columns()) {
            *rows = (column >> (floor + hidden)) as u16;
        }
        let offset = USUAL_SPAWN_ROW - i16::from(ceiling);
        Self { columns, bottom: (floor + hidden) as u16, hidden: hidden as u16, offset }
    }

    /// Its columns, its hidden rows, and its signed altitude once `lift` rows have risen under it.
    #[inline]
    pub fn numbers(&self, lift: u32) -> [u16; Self::NUMBERS] {
        let mut numbers = [self.hidden; _];
        numbers[..Matrix::WIDTH].copy_from_slice(&self.columns);
        numbers[Matrix::WIDTH + 1] = (self.bottom + lift as u16).wrapping_add_signed(self.offset);
        numbers
    }
}

/// A [`Window`] laid out so that trying a piece takes a few instructions.
pub struct Ground {
    /// The four columns from each one on. Those beyond the wall are full.
    near: [u64; Matrix::WIDTH],
    /// The rows that are filled in all but those four.
    elsewhere: [u16; Matrix::WIDTH],
    /// The columns, between two walls.
    walled: [u16; Matrix::WIDTH + 2],
    /// The rows that have a cell where pieces appear.
    middle: u16,
    bottom: usize,
}

impl Ground {
    #[inline]
    pub fn new(&Window { columns, bottom, .. }: &Window) -> Self {
        let (mut near, mut elsewhere) = ([0; _], [0; _]);
        let (mut four, mut beyond) = (u64::MAX, u16::MAX);
        for x in (0..Matrix::WIDTH).rev() {
            beyond &= (four >> (3 * ROWS)) as u16;
            four = four << ROWS | u64::from(columns[x]);
            (near[x], elsewhere[x]) = (four, beyond);
        }
        let mut before = u16::MAX;
        for (rows, column) in elsewhere.iter_mut().zip(columns) {
            (*rows, before) = (*rows & before, before & column);
        }
        let middle = columns[MIDDLE].iter().fold(0, |rows, column| rows | column);
        let mut walled = [u16::MAX; _];
        walled[1..=Matrix::WIDTH].copy_from_slice(&columns);
        Self { near, elsewhere, walled, middle, bottom: bottom.into() }
    }

    /// The cells of `placement`, unless it completes a row or lies partly outside.
    #[inline]
    pub fn stamp(&self, placement: Placement) -> Option<Stamp> {
        let y = placement.bottom().checked_sub(self.bottom)?;
        if placement.top() >= self.bottom + ROWS {
            return None;
        }
        let (left, cells) = (placement.left(), placement.packed_shape() << y);
        let near = self.near[left] | cells;
        let full = near & near >> (2 * ROWS);
        ((full & full >> ROWS) as u16 & self.elsewhere[left] == 0)
            .then_some(Stamp { cells, left: left as u16 })
    }

    /// Whether `stamp` is of a kind that is seldom any good: it roofs several columns, or tops both
    /// of its neighbours by three rows. Unless every piece `spins`, so is a roof over a deep gap.
    #[inline]
    pub fn is_clumsy(&self, Stamp { cells, left }: Stamp, spins: bool) -> bool {
        let left = usize::from(left);
        let empty = !(TOP_ROW | cells | self.near[left]);
        let hollows = cells >> 1 & empty;
        let width = (u64::BITS - cells.leading_zeros()).div_ceil(u16::BITS) as usize;
        let (own, beside) = (any_column(cells), self.walled[left] | self.walled[left + width + 1]);
        (hollows & hollows.wrapping_sub(1) != 0)
            | (beside.leading_zeros() >= own.leading_zeros() + 3)
            | (hollows >> 1 & empty != 0) & !spins
    }

    /// The height on the board, with `stamp`, of the stack where pieces appear.
    #[inline]
    pub fn middle_height(&self, Stamp { cells, left }: Stamp) -> i32 {
        // The columns of the middle move to the high half of this, and are all that stays of it.
        let shift = (usize::from(left) + 4 - MIDDLE.start) * ROWS;
        let inside = u128::from(cells).unbounded_shl(shift as u32) >> u64::BITS;
        let rows = any_column(inside as u64) | self.middle;
        self.bottom as i32 + (u16::BITS - rows.leading_zeros()) as i32
    }
}

/// The rows that any of four `columns` has.
#[inline]
fn any_column(columns: u64) -> u16 {
    let pairs = columns | columns >> (2 * ROWS);
    (pairs | pairs >> ROWS) as u16
}

#[cfg(test)]
mod tests {
    use tumi_rules::guideline::{Rules, State};
    use tumi_rules::rng::Rng;
    use tumi_rules::tetromino::Piece;

    use super::{Ground, Window};
    use crate::tetromino::spinner::stand::{Stand, middle_height};

    fn ground(state: State) -> Ground {
        Ground::new(&Window::new(&Stand::facing(state, &[]), 20))
    }

    #[test]
    fn a_stamp_agrees_with_a_lock() {
        let (mut rng, mut state, mut clears) = (Rng::new(1), State::default(), 0);
        for _ in 0..300 {
            if state.matrix.stack_height() > 12 {
                state = State::default();
            }
            state.matrix.push_garbage(rng.below(10));
            state.reveal(Piece::ALL[rng.below(7)]);
            let (ground, moves) = (ground(state), state.moves(&Rules::PPT));
            for placement in moves.iter().map(|it| it.placement).filter(|it| it.top() < 16) {
                let mut after = state.matrix;
                let expected = (after.lock(placement) == 0).then(|| middle_height(&after));
                assert_eq!(ground.stamp(placement).map(|it| ground.middle_height(it)), expected);
                clears += u32::from(expected.is_none());
            }
            state.advance(&Rules::PPT, moves[rng.below(moves.len())], 0, |_| 0);
        }
        assert!(clears > 20, "{clears}");
    }

    #[test]
    fn roofs_and_towers_are_clumsy() {
        let ground = ground(State::new("##......../###.######".parse().unwrap(), &[]));
        for (cells, expected) in [
            ("e2f2g2h2", [false, false]),
            ("c2d2e2f2", [false, false]),
            ("j2j3j4j5", [false, false]),
            ("a3b3c3d3", [true, true]),
            ("g2g3g4g5", [true, true]),
            ("c2c3b3d3", [true, false]),
        ] {
            let stamp = ground.stamp(cells.parse().unwrap()).unwrap();
            assert_eq!([false, true].map(|it| ground.is_clumsy(stamp, it)), expected, "{cells}");
        }
    }
}
