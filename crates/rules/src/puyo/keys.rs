//! Steering a falling pair, one key at a time.

use std::fmt;

use super::{COLUMNS, Cell, Field, Placement, Rules, Side};

/// One move of a falling pair.
///
/// ```
/// use tumi_rules::puyo::{Field, Key, Rules};
///
/// let pose = Rules::TSU.press(&Field::EMPTY, Rules::TSU.spawn_pose(), Key::Left).unwrap();
/// assert_eq!(pose.placement(), Some("2U".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    /// Shift one column left.
    Left,
    /// Shift one column right.
    Right,
    /// Turn the child clockwise, with a wall or floor kick if it is blocked.
    TurnRight,
    /// Turn the child anticlockwise, with a wall or floor kick if it is blocked.
    TurnLeft,
    /// Two presses of either turn button between two walls: the puyos trade cells.
    QuickTurn,
    /// Sink one row.
    Down,
}

impl Key {
    /// Every key.
    pub const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::TurnRight, Self::TurnLeft, Self::QuickTurn, Self::Down];

    /// How many button presses the move takes.
    pub const fn presses(self) -> u32 {
        if matches!(self, Self::QuickTurn) { 2 } else { 1 }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["left", "right", "turn-right", "turn-left", "quick-turn", "down"][*self as usize])
    }
}

/// Where a falling pair is.
///
/// ```
/// use tumi_rules::puyo::{Field, Key, Pose, Rules};
///
/// let keys = [Key::Left, Key::Left, Key::TurnLeft];
/// let press = |pose, &key| Rules::TSU.press(&Field::EMPTY, pose, key);
/// let pose = keys.iter().try_fold(Rules::TSU.spawn_pose(), press);
/// // The wall has kicked the pair back into column 2.
/// assert_eq!(pose.and_then(Pose::placement), Some("2L".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pose {
    /// The column of the axis, from 0.
    pub column: usize,
    /// The row of the axis, from 0.
    pub row: usize,
    /// Where the child is, seen from the axis.
    pub side: Side,
}

impl Pose {
    /// The placement that a drop from here gives, unless a puyo is outside the walls.
    pub const fn placement(self) -> Option<Placement> {
        Placement::new(self.column, self.side)
    }

    /// Stepping past the floor or the left wall wraps round to a place far outside.
    fn shifted(self, toward: Side) -> Self {
        let (right, up) = [(0, 1), (1, 0), (0, -1), (-1, 0)][toward as usize];
        let column = self.column.wrapping_add_signed(right);
        Self { column, row: self.row.wrapping_add_signed(up), ..self }
    }
}

impl Rules {
    /// Where a pair appears, with its lower puyo in the top visible row.
    pub fn spawn_pose(&self) -> Pose {
        let row = self.visible_rows() - usize::from(self.spawn_side != Side::Down);
        Pose { column: self.spawn_column(), row, side: self.spawn_side }
    }

    /// Whether a pair can be at `pose` on `field`.
    pub fn fits(&self, field: &Field, pose: Pose) -> bool {
        pose.row <= self.visible_rows()
            && self.axis_is_free(field, pose)
            && self.axis_is_free(field, pose.shifted(pose.side))
    }

    /// The pose after `key`, or `None` if the key does nothing there.
    pub fn press(&self, field: &Field, pose: Pose, key: Key) -> Option<Pose> {
        let fitting = |pose: Pose| self.fits(field, pose).then_some(pose);
        let turn = |quarters| {
            let pose = Pose { side: turned(pose.side, quarters), ..pose };
            // A kick pushes the pair away from whatever blocks the child, but never down.
            let kicked = (pose.side != Side::Up).then(|| pose.shifted(turned(pose.side, 2)));
            fitting(pose).or_else(|| fitting(kicked?))
        };
        match key {
            Key::Left => fitting(pose.shifted(Side::Left)),
            Key::Right => fitting(pose.shifted(Side::Right)),
            Key::Down => fitting(pose.shifted(Side::Down)),
            Key::TurnRight => turn(1).filter(|_| self.turn_keys.has_right()),
            Key::TurnLeft => turn(3).filter(|_| self.turn_keys.has_left()),
            Key::QuickTurn => {
                let blocked = |side| !self.axis_is_free(field, pose.shifted(side));
                let traded = Pose { side: turned(pose.side, 2), ..pose.shifted(pose.side) };
                let applies = self.quick_turn && blocked(Side::Left) && blocked(Side::Right);
                fitting(traded).filter(|_| applies)
            }
        }
    }

    /// The two rows above the visible ones are room to turn in, whatever becomes of a puyo there.
    fn axis_is_free(&self, field: &Field, Pose { column, row, .. }: Pose) -> bool {
        let is_empty = |row| field.get(column, row) == Cell::Empty;
        let rows = self.visible_rows();
        column < COLUMNS && row <= rows + 1 && is_empty(row) && (self.climb || is_empty(rows - 1))
    }
}

fn turned(side: Side, clockwise_quarters: usize) -> Side {
    Side::ALL[(side as usize + clockwise_quarters) % 4]
}
