//! A plain search, cell by cell and key by key, with kick tables of its own.

use std::collections::{BTreeMap, HashSet, VecDeque};

use tumi_rules::TurnKeys;
use tumi_rules::guideline::{HalfTurn, Kicks, LastKick, Matrix, Rules, Spins};
use tumi_rules::tetromino::{Cell, Key, Piece, Placement, Spin};

type Point = (i32, i32);

/// A piece in its turning square, whose lower left corner is `at`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pose {
    at: Point,
    facing: usize,
    spin: Spin,
}

pub struct Game<'a> {
    pub rules: &'a Rules,
    pub matrix: &'a Matrix,
    pub piece: Piece,
}

impl Game<'_> {
    fn is_filled(&self, (x, y): Point) -> bool {
        !(0..10).contains(&x)
            || !(0..40).contains(&y)
            || self.matrix.columns()[x as usize] >> y & 1 == 1
    }

    fn cells(&self, pose: Pose) -> [Point; 4] {
        let (side, north) = match self.piece {
            Piece::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Piece::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Piece::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Piece::Z => (3, [(0, 2), (1, 2), (1, 1), (2, 1)]),
            Piece::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Piece::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
            Piece::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
        };
        north.map(|cell| {
            let (x, y) = (0..pose.facing).fold(cell, |(x, y), _| (y, side - 1 - x));
            (pose.at.0 + x, pose.at.1 + y)
        })
    }

    fn shifted(&self, pose: Pose, (dx, dy): Point) -> Option<Pose> {
        let moved = Pose { at: (pose.at.0 + dx, pose.at.1 + dy), spin: Spin::None, ..pose };
        self.cells(moved).iter().all(|&cell| !self.is_filled(cell)).then_some(moved)
    }

    pub fn spawn(&self) -> Option<Pose> {
        let row = i32::from(self.rules.spawn_row) - 1;
        let column = i32::from(self.rules.spawn_column);
        let at = match self.piece {
            Piece::I => (column.min(6), row - 2),
            Piece::O => (column + 1, row),
            _ => (column, row - 1),
        };
        let pose = Pose { at, facing: 0, spin: Spin::None };
        let pose =
            (0..=self.rules.spawn_rise).find_map(|rise| self.shifted(pose, (0, rise.into())));
        pose.map(|pose| self.sunk(pose))
    }

    fn sunk(&self, pose: Pose) -> Pose {
        let rows = self.rules.gravity * self.rules.move_delay / 1000;
        (0..rows).fold(pose, |pose, _| self.shifted(pose, (0, -1)).unwrap_or(pose))
    }

    fn kicks(&self, from: usize, to: usize) -> Vec<Point> {
        let is_i = self.piece == Piece::I;
        let is_plus = is_i && self.rules.kicks == Kicks::SrsPlus;
        if (from + 2) % 4 == to {
            let kicks = match from {
                0 => [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
                1 => [(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
                2 => [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
                _ => [(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
            };
            let has_kicks = self.rules.half_turn == HalfTurn::Kicks;
            return kicks[..usize::from(has_kicks) * if is_i { 1 } else { 5 }].to_vec();
        }
        match (from, to) {
            _ if self.rules.kicks == Kicks::None => vec![],
            (0, 1) if is_plus => vec![(1, 0), (-2, 0), (-2, -1), (1, 2)],
            (1, 0) if is_plus => vec![(-1, 0), (2, 0), (-1, -2), (2, 1)],
            (2, 1) if is_plus => vec![(-2, 0), (1, 0), (-2, 1), (1, -2)],
            (3, 2) if is_plus => vec![(1, 0), (-2, 0), (1, 2), (-2, -1)],
            (0, 3) if is_plus => vec![(-1, 0), (2, 0), (2, -1), (-1, 2)],
            (0, 1) | (3, 2) if is_i => vec![(-2, 0), (1, 0), (-2, -1), (1, 2)],
            (1, 2) | (0, 3) if is_i => vec![(-1, 0), (2, 0), (-1, 2), (2, -1)],
            (2, 3) | (1, 0) if is_i => vec![(2, 0), (-1, 0), (2, 1), (-1, -2)],
            _ if is_i => vec![(1, 0), (-2, 0), (1, -2), (-2, 1)],
            (_, 1) => vec![(-1, 0), (-1, 1), (0, -2), (-1, -2)],
            (1, _) => vec![(1, 0), (1, -1), (0, 2), (1, 2)],
            (_, 3) => vec![(1, 0), (1, 1), (0, -2), (1, -2)],
            _ => vec![(-1, 0), (-1, -1), (0, 2), (-1, 2)],
        }
    }

    fn turned(&self, pose: Pose, quarters: usize) -> Option<Pose> {
        let facing = (pose.facing + quarters) % 4;
        let mut tests = [(0, 0)].into_iter().chain(self.kicks(pose.facing, facing)).enumerate();
        let (test, to) = tests
            .find_map(|(test, by)| Some((test, self.shifted(Pose { facing, ..pose }, by)?)))?;
        let upgrades = match self.rules.last_kick {
            LastKick::Always => true,
            LastKick::FromFlat => pose.facing == 0 || pose.facing == 2,
            _ => false,
        };
        Some(Pose { spin: self.spin(to, upgrades && test == 4 && quarters != 2), ..to })
    }

    fn spin(&self, pose: Pose, is_upgraded: bool) -> Spin {
        let corners = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(dx, dy)| self.is_filled((pose.at.0 + dx, pose.at.1 + dy)));
        let has_three = self.piece == Piece::T && corners.iter().filter(|&&it| it).count() >= 3;
        let has_front = corners[pose.facing] && corners[(pose.facing + 1) % 4];
        let is_stuck =
            [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().all(|&by| self.shifted(pose, by).is_none());
        match self.rules.spins {
            Spins::None => Spin::None,
            _ if has_three && (has_front || is_upgraded) => Spin::Full,
            _ if has_three => Spin::Mini,
            Spins::All if is_stuck && self.piece != Piece::T => Spin::Full,
            Spins::All | Spins::AllMini if is_stuck => Spin::Mini,
            _ => Spin::None,
        }
    }

    /// What a key other than the hard drop does, unless it is blocked.
    pub fn press(&self, pose: Pose, key: Key) -> Option<Pose> {
        let pressed = match key {
            Key::Left => self.shifted(pose, (-1, 0)),
            Key::Right => self.shifted(pose, (1, 0)),
            Key::Tick if self.rules.soft_drop => return self.shifted(pose, (0, -1)),
            Key::Rotate if self.rules.turn_keys != TurnKeys::Left => self.turned(pose, 1),
            Key::RotateBack if self.rules.turn_keys != TurnKeys::Right => self.turned(pose, 3),
            Key::Rotate180 if self.rules.half_turn != HalfTurn::None => self.turned(pose, 2),
            _ => None,
        };
        pressed.map(|pose| self.sunk(pose))
    }

    pub fn hard_drop(&self, mut pose: Pose) -> (Placement, Spin) {
        while let Some(lower) = self.shifted(pose, (0, -1)) {
            pose = lower;
        }
        let cells = self.cells(pose).map(|(x, y)| Cell { x: x as u8, y: y as u8 });
        (Placement::from_cells(cells).unwrap(), pose.spin)
    }

    /// Every landing, with the fewest presses that make it.
    pub fn landings(&self) -> BTreeMap<(Placement, Spin), usize> {
        let keys = [Key::Left, Key::Right, Key::Tick, Key::Rotate, Key::RotateBack, Key::Rotate180];
        let mut frontier: VecDeque<_> = self.spawn().map(|pose| (pose, 1)).into_iter().collect();
        let (mut seen, mut landings) = (HashSet::new(), BTreeMap::new());
        while let Some((pose, presses)) = frontier.pop_front() {
            if seen.insert(pose) {
                landings.entry(self.hard_drop(pose)).or_insert(presses);
                frontier.extend(
                    keys.iter().filter_map(|&key| Some((self.press(pose, key)?, presses + 1))),
                );
            }
        }
        landings
    }
}
