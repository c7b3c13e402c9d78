//! Steering a falling pair, one key at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use super::{
    COLUMNS, Cell, Field, Placement, PlacementSet, ROWS, SPAWN_COLUMN, Side, VISIBLE_ROWS,
};

/// One move of a falling pair.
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
    /// Where every pair appears.
    pub const SPAWN: Self = Self { column: SPAWN_COLUMN, row: VISIBLE_ROWS - 1, side: Side::Up };

    /// The placement that a drop from here gives, unless a puyo is outside the walls.
    pub const fn placement(self) -> Option<Placement> {
        Placement::new(self.column, self.side)
    }

    /// Whether a pair can be here on `field`.
    pub fn fits(self, field: &Field) -> bool {
        let child = self.shifted(self.side);
        self.row < ROWS && self.axis_is_free(field) && child.axis_is_free(field)
    }

    /// The pose after `key`, or `None` if the key does nothing here.
    pub fn press(self, key: Key, field: &Field) -> Option<Self> {
        let fitting = |pose: Self| pose.fits(field).then_some(pose);
        let turn = |quarters| {
            let pose = Self { side: turned(self.side, quarters), ..self };
            // A kick pushes the pair away from whatever blocks the child, but never down.
            let kicked = (pose.side != Side::Up).then(|| pose.shifted(turned(pose.side, 2)));
            fitting(pose).or_else(|| fitting(kicked?))
        };
        match key {
            Key::Left => fitting(self.shifted(Side::Left)),
            Key::Right => fitting(self.shifted(Side::Right)),
            Key::Down => fitting(self.shifted(Side::Down)),
            Key::TurnRight => turn(1),
            Key::TurnLeft => turn(3),
            Key::QuickTurn => {
                let blocked = |side| !self.shifted(side).axis_is_free(field);
                let traded = Self { side: turned(self.side, 2), ..self.shifted(self.side) };
                fitting(traded).filter(|_| blocked(Side::Left) && blocked(Side::Right))
            }
        }
    }

    /// Stepping past the floor or the left wall wraps round to a place far outside.
    fn shifted(self, toward: Side) -> Self {
        let (right, up) = [(0, 1), (1, 0), (0, -1), (-1, 0)][toward as usize];
        let column = self.column.wrapping_add_signed(right);
        Self { column, row: self.row.wrapping_add_signed(up), ..self }
    }

    /// The row above the hidden one is turning room, so it counts as free.
    fn axis_is_free(self, field: &Field) -> bool {
        self.column < COLUMNS && self.row <= ROWS && field.get(self.column, self.row) == Cell::Empty
    }
}

fn turned(side: Side, clockwise_quarters: usize) -> Side {
    Side::ALL[(side as usize + clockwise_quarters) % 4]
}

/// What makes one route better than another, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    presses: u32,
    /// Moves that go wrong if gravity pulls the pair down a row just before them.
    hurried: u32,
    /// Engines differ most in their kicks.
    kicks: u32,
}

impl Cost {
    fn after(self, key: Key, from: Pose, to: Pose, field: &Field) -> Self {
        let goes_wrong =
            |sunk: Pose| sunk.press(key, field).and_then(Pose::placement) != to.placement();
        let kicked = from.side != to.side && (from.column, from.row) != (to.column, to.row);
        Self {
            presses: self.presses + key.presses(),
            hurried: self.hurried + u32::from(from.press(Key::Down, field).is_some_and(goes_wrong)),
            kicks: self.kicks + u32::from(kicked),
        }
    }
}

/// Every pose that can be reached from `start` with the keys that reach it, cheapest first.
fn routes(field: &Field, start: Pose) -> impl Iterator<Item = (Pose, Vec<Key>)> {
    let mut seen = [[[false; 4]; ROWS]; COLUMNS];
    let mut open = BinaryHeap::new();
    if start.fits(field) {
        open.push(Reverse((Cost::default(), Vec::new(), start)));
    }
    std::iter::from_fn(move || {
        loop {
            let Reverse((cost, keys, pose)) = open.pop()?;
            if std::mem::replace(&mut seen[pose.column][pose.row][pose.side as usize], true) {
                continue;
            }
            for key in Key::ALL {
                if let Some(next) = pose.press(key, field) {
                    let keys = [keys.as_slice(), &[key]].concat();
                    open.push(Reverse((cost.after(key, pose, next, field), keys, next)));
                }
            }
            return Some((pose, keys));
        }
    })
}

impl Field {
    /// The keys that steer a new pair to `placement`; `None` if it is out of reach.
    ///
    /// The final drop is not among them. See [`Field::keys_from`] for how the route is chosen.
    ///
    /// ```
    /// use tumi_rules::puyo::{Field, Key};
    ///
    /// let keys = Field::EMPTY.keys_to("4R".parse()?);
    /// assert_eq!(keys, Some(vec![Key::Right, Key::TurnRight]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn keys_to(&self, placement: Placement) -> Option<Vec<Key>> {
        self.keys_from(Pose::SPAWN, placement)
    }

    /// The keys that steer a pair from `start` to `placement`; `None` if it is out of reach.
    ///
    /// The route has the fewest presses. Among those it leans least on the pair staying high,
    /// and then least on kicks.
    pub fn keys_from(&self, start: Pose, placement: Placement) -> Option<Vec<Key>> {
        let mut routes = routes(self, start);
        routes.find(|(pose, _)| pose.placement() == Some(placement)).map(|(_, keys)| keys)
    }

    /// The placements that a pair can still reach from `start`.
    pub fn reachable_from(&self, start: Pose) -> PlacementSet {
        routes(self, start).filter_map(|(pose, _)| pose.placement()).collect()
    }
}
