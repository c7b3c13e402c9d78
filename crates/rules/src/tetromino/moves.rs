//! Steering the falling piece, and finding everywhere that it can land.

use std::collections::VecDeque;

use super::board::bit_length;
use super::placement::SHAPES;
use super::{Board, Piece, Placement};

/// A key press. The discriminants are stable.
///
/// ```
/// use tumi_rules::tetromino::{Board, Key};
///
/// assert_eq!(Board::default().keys("d1d2e1e2".parse()?), Some(vec![Key::Left, Key::Drop]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
#[non_exhaustive]
pub enum Key {
    /// One column to the left.
    Left,
    /// One column to the right.
    Right,
    /// A clockwise quarter turn about the anchor. Tetrix has no wall kick.
    Rotate,
    /// One row down; locks the piece if it cannot fall.
    Tick,
    /// All the way down, and lock.
    Drop,
    /// A counter-clockwise quarter turn. Tetrix has no such key.
    RotateBack,
    /// A half turn. Tetrix has no such key.
    Rotate180,
    /// Swaps the piece with the one in the hold box. Tetrix has no such key.
    Hold,
}

/// A falling piece: its kind, rotation and anchor.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// The cells, which with the rotation system determine the rest.
    placement: Placement,
}

impl Pose {
    /// The piece as it enters the board, or `None` if it does not fit there, which loses the game.
    #[inline]
    pub fn spawn(board: &Board, piece: Piece) -> Option<Self> {
        Self::anchored(board, piece.shape(0), board.width() as u8 / 2, board.height() as u8 - 2)
    }

    /// The cells that the piece covers.
    #[inline]
    pub fn placement(self) -> Placement {
        self.placement
    }

    /// Where a key takes the piece, or `None` if it is blocked. Nothing is locked.
    #[inline]
    pub fn moved(self, board: &Board, key: Key) -> Option<Self> {
        let Placement { shape, left, bottom } = self.placement;
        let anchor = self.placement.geometry().anchor;
        let (x, y) = (left + anchor.x, bottom + anchor.y);
        match key {
            Key::Left => Self::anchored(board, shape, x.checked_sub(1)?, y),
            Key::Right => Self::anchored(board, shape, x + 1, y),
            Key::Tick => Self::anchored(board, shape, x, y.checked_sub(1)?),
            Key::Rotate => {
                let piece = self.placement.piece();
                Self::anchored(board, piece.shape(shape - piece.shape(0) + 1), x, y)
            }
            Key::Drop => Some(Self { placement: self.landing(board) }),
            Key::RotateBack | Key::Rotate180 | Key::Hold => None,
        }
    }

    /// Where a drop from here ends.
    #[inline]
    pub fn landing(self, board: &Board) -> Placement {
        let fall = self.placement.columns().map(|(x, cells)| {
            let lowest = cells.trailing_zeros();
            let below = board.columns().get(x).map_or(0, |column| column & ((1 << lowest) - 1));
            lowest as u8 - bit_length(below) as u8
        });
        Placement { bottom: self.placement.bottom - fall.min().unwrap_or(0), ..self.placement }
    }

    #[inline]
    fn anchored(board: &Board, shape: u8, x: u8, y: u8) -> Option<Self> {
        let anchor = SHAPES[usize::from(shape)].anchor;
        let (left, bottom) = (x.checked_sub(anchor.x)?, y.checked_sub(anchor.y)?);
        let placement = Placement { shape, left, bottom };
        board.fits(placement).then_some(Self { placement })
    }

    /// The fewest key presses that lock the piece at `target`, ending in [`Key::Drop`].
    pub fn keys_to(self, board: &Board, target: Placement) -> Option<Vec<Key>> {
        let slot = |Self { placement: Placement { shape, left, bottom } }| {
            (usize::from(shape % 4) * Board::MAX_WIDTH + usize::from(left)) * Board::MAX_HEIGHT
                + usize::from(bottom)
        };
        let mut came_from = vec![None; 4 * Board::MAX_WIDTH * Board::MAX_HEIGHT];
        let mut frontier = VecDeque::from([self]);
        while let Some(mut pose) = frontier.pop_front() {
            if pose.landing(board) == target {
                let mut keys = vec![Key::Drop];
                while let Some((previous, key)) = came_from[slot(pose)] {
                    keys.push(key);
                    pose = previous;
                }
                keys.reverse();
                return Some(keys);
            }
            for key in [Key::Rotate, Key::Left, Key::Right, Key::Tick] {
                if let Some(next) = pose.moved(board, key).filter(|&next| next != self)
                    && came_from[slot(next)].is_none()
                {
                    came_from[slot(next)] = Some((pose, key));
                    frontier.push_back(next);
                }
            }
        }
        None
    }

    /// Calls `visit` once with each placement that key presses can reach, slides and turns under
    /// overhangs included, by rotation, then column, then row.
    #[inline]
    pub fn for_each_placement(self, board: &Board, mut visit: impl FnMut(Placement)) {
        let piece = self.placement.piece();
        let Reach { free, reached } = Reach::flood(board, self);
        for turns in 0..piece.rotations() {
            let shape = piece.shape(turns);
            let anchor = SHAPES[usize::from(shape)].anchor;
            let (free, reached) = (&free[usize::from(turns)], &reached[usize::from(turns)]);
            for x in anchor.x..board.width() as u8 {
                let mut resting = reached[usize::from(x) + 1] & !(free[usize::from(x) + 1] << 1);
                while resting != 0 {
                    let y = resting.trailing_zeros() as u8;
                    visit(Placement { shape, left: x - anchor.x, bottom: y - anchor.y });
                    resting &= resting - 1;
                }
            }
        }
    }
}

/// Sets of anchors, by rotation and column, one bit a row. Column `x` is entry `x + 1`, so that
/// both neighbours always exist.
type Anchors = [[u64; Board::MAX_WIDTH + 2]; 4];

/// Where a piece fits and where it can get to.
struct Reach {
    free: Anchors,
    reached: Anchors,
}

impl Reach {
    fn flood(board: &Board, start: Pose) -> Self {
        let piece = start.placement.piece();
        let rotations = usize::from(piece.rotations());
        let mut reach = Self { free: Default::default(), reached: Default::default() };
        let Self { free, reached } = &mut reach;
        let (columns, rows) = (board.columns(), board.rows());
        for (turns, free) in free.iter_mut().enumerate().take(rotations) {
            let shape = &SHAPES[usize::from(piece.shape(turns as u8))];
            for left in 0..=board.width() - usize::from(shape.width) {
                let fits = shape.cells.iter().fold(rows, |fits, cell| {
                    fits & (!columns[left + usize::from(cell.x)] & rows) >> cell.y
                });
                free[left + usize::from(shape.anchor.x) + 1] = fits << shape.anchor.y;
            }
        }

        let Placement { shape, left, bottom } = start.placement;
        let anchor = start.placement.geometry().anchor;
        let row = 1 << (bottom + anchor.y);
        if Pose::spawn(board, piece) == Some(start) && board.stack_height() + 4 <= board.height() {
            // Nothing obstructs the spawn row, so every plain drop is reachable.
            for (free, reached) in free.iter().zip(reached.iter_mut()).take(rotations) {
                for x in 1..=board.width() {
                    reached[x] = fall(row & free[x], free[x]);
                }
            }
        } else {
            let (turns, x) =
                (usize::from(shape - piece.shape(0)), usize::from(left + anchor.x) + 1);
            reached[turns][x] = fall(row & free[turns][x], free[turns][x]);
        }

        let mut growing = true;
        while std::mem::take(&mut growing) {
            for turns in 0..rotations {
                let previous = turns.wrapping_sub(1) & (rotations - 1);
                for x in 1..=board.width() {
                    let beside =
                        reached[turns][x - 1] | reached[turns][x + 1] | reached[previous][x];
                    let entered = beside & free[turns][x] & !reached[turns][x];
                    if entered != 0 {
                        reached[turns][x] |= fall(entered, free[turns][x]);
                        growing = true;
                    }
                }
            }
        }
        reach
    }
}

/// Extends each bit of `from` downwards for as long as `free`, which contains `from`, is set.
#[inline]
fn fall(mut from: u64, free: u64) -> u64 {
    let mut passed = 0;
    while from != 0 {
        let up_to_start = u64::MAX >> from.leading_zeros();
        passed |= up_to_start >> bit_length(!free & up_to_start) << bit_length(!free & up_to_start);
        from &= !passed;
    }
    passed
}

impl Board {
    /// Every placement that `piece` can reach from its spawn, in the order of
    /// [`Pose::for_each_placement`]. Empty if it cannot spawn.
    pub fn placements(&self, piece: Piece) -> Vec<Placement> {
        let mut placements = Vec::with_capacity(4 * self.width());
        if let Some(pose) = Pose::spawn(self, piece) {
            pose.for_each_placement(self, |placement| placements.push(placement));
        }
        placements
    }

    /// The fewest key presses from the spawn to `placement`, if it can be reached.
    pub fn keys(&self, placement: Placement) -> Option<Vec<Key>> {
        Pose::spawn(self, placement.piece())?.keys_to(self, placement)
    }
}
