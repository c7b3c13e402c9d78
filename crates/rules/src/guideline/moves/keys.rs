//! Steering a piece key by key, and the fewest presses to a landing, by a search in breadth.

use super::falling::{CEILING, Falling, filled_cells};
use super::flood::{Flood, MARGIN, Places, Start};
use super::rows::row;
use super::turns::{FACINGS, Shift, Turns, shape};
use crate::guideline::matrix::Matrix;
use crate::guideline::rules::Rules;
use crate::tetromino::{Key, Piece, Placement, Spin};

const SHIFTING_KEYS: [(Key, Shift); 2] = [(Key::Left, (-1, 0)), (Key::Right, (1, 0))];

/// A falling piece, with the spin that it would earn if it locked where it is.
///
/// ```
/// use tumi_rules::guideline::{Falling, Matrix, Rules};
/// use tumi_rules::tetromino::{Key, Piece};
///
/// let (falling, matrix) = (Falling::new(&Rules::PPT, Piece::O), Matrix::default());
/// let pose = falling.press(&matrix, falling.start(&matrix).unwrap(), Key::Left).unwrap();
/// assert_eq!(falling.landing(&matrix, pose).unwrap().0, "d1d2e1e2".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    facing: usize,
    /// An entry of [`Places`].
    x: usize,
    y: u32,
    spin: Spin,
}

impl Pose {
    fn cells(self, piece: Piece) -> Placement {
        let (left, bottom) = ((self.x - MARGIN) as u8, self.y as u8);
        Placement { shape: shape(piece, self.facing), left, bottom }
    }

    fn is_in(self, places: &[Places<u64>; FACINGS]) -> bool {
        places[self.facing][self.x] & row(self.y) != 0
    }
}

/// The board as a piece meets it.
struct Course<'a> {
    flood: Flood<u64>,
    filled: Places<u64>,
    rules: &'a Rules,
    /// The rows that the piece falls after a shift or a turn.
    sink: u32,
}

/// A pose that a search has found.
#[derive(Clone, Copy)]
struct Found {
    pose: Pose,
    /// The key that led to it, and the index of the pose before.
    key: Key,
    before: usize,
    /// The time of all the keys so far.
    frames: u32,
}

impl Course<'_> {
    fn moved(&self, from: Pose, facing: usize, (dx, dy): Shift) -> Option<Pose> {
        let (x, y) = (from.x.checked_add_signed(dx.into())?, from.y.checked_add_signed(dy.into())?);
        Some(Pose { facing, x, y, spin: Spin::None }).filter(|to| to.is_in(&self.flood.free))
    }

    fn spin(&self, pose: Pose, is_upgraded: bool) -> Spin {
        if !self.flood.can_spin(self.rules.spins) {
            return Spin::None;
        }
        let tight = self.flood.tight(&self.filled, self.rules.spins, pose.facing, pose.x);
        let full = tight.full | if is_upgraded { tight.upgradable } else { 0 };
        match row(pose.y) {
            row if row & full != 0 => Spin::Full,
            row if row & tight.any != 0 => Spin::Mini,
            _ => Spin::None,
        }
    }

    /// Visits what each key makes of `pose`. Turns come first, so that a path turns and shifts as
    /// high up as it can.
    fn for_each_press(&self, pose: Pose, mut visit: impl FnMut(Key, Pose)) {
        for index in 0..self.flood.turns.keys() {
            let turn = self.flood.turns.starting_in(pose.facing, index);
            let mut tests = turn.tests.iter();
            if let Some(to) = tests.find_map(|&test| self.moved(pose, turn.to, test)) {
                let is_upgraded = turn.last_test_upgrades && tests.len() == 0;
                visit(
                    turn.key,
                    self.fallen(Pose { spin: self.spin(to, is_upgraded), ..to }, self.sink),
                );
            }
        }
        for (key, shift) in SHIFTING_KEYS {
            if let Some(to) = self.moved(pose, pose.facing, shift) {
                visit(key, self.fallen(to, self.sink));
            }
        }
        if let Some(to) = self.moved(pose, pose.facing, (0, -1)).filter(|_| self.rules.soft_drop) {
            visit(Key::Tick, to);
        }
    }

    /// `pose` after a fall of at most `rows`. Only a resting pose has a spin, so none is lost.
    fn fallen(&self, pose: Pose, rows: u32) -> Pose {
        let room = (self.flood.free[pose.facing][pose.x] >> (63 - pose.y)).trailing_ones() - 1;
        Pose { y: pose.y - room.min(rows), ..pose }
    }

    /// Where a hard drop ends.
    fn landing(&self, pose: Pose) -> (Placement, Spin) {
        (self.fallen(pose, u32::MAX).cells(self.flood.piece), pose.spin)
    }

    /// Finds the poses that keys reach from `start`, those of fewer presses first. If one
    /// `is_wanted`, it stops there and gives the keys to it.
    fn explore(&self, start: Pose, mut is_wanted: impl FnMut(Found) -> bool) -> Option<Vec<Key>> {
        let mut found = Vec::with_capacity(128);
        found.push(Found { pose: start, key: Key::Drop, before: 0, frames: 0 });
        let mut seen_by_spin = [[[0; _]; FACINGS]; 3];
        let mut at = 0;
        while !is_wanted(*found.get(at)?) {
            let Found { pose, frames, .. } = found[at];
            self.for_each_press(pose, |key, pose| {
                let seen = &mut seen_by_spin[pose.spin as usize];
                if !pose.is_in(seen) {
                    seen[pose.facing][pose.x] |= row(pose.y);
                    let frames = frames + self.rules.key_frames(key);
                    found.push(Found { pose, key, before: at, frames });
                }
            });
            at += 1;
        }
        let mut keys = Vec::new();
        while at > 0 {
            keys.push(found[at].key);
            at = found[at].before;
        }
        keys.reverse();
        Some(keys)
    }
}

impl<'a> Falling<'a> {
    /// The board as this piece meets it, and where the piece appears, if it has room.
    fn course(self, matrix: &Matrix) -> Option<(Course<'a>, Pose)> {
        let spawn = self.spawn(matrix)?;
        let (x, y) = (usize::from(spawn.left), u32::from(spawn.bottom));
        let (filled, turns) = (filled_cells(matrix, CEILING), Turns::new(self.rules, self.piece));
        let mut flood = Flood::new(self.piece, turns, Start::Spawn(x, row(y)), 0);
        flood.drop_in(&filled);
        let start = Pose { facing: 0, x: MARGIN + x, y, spin: Spin::None };
        let course = Course { flood, filled, rules: self.rules, sink: self.sink };
        let start = course.fallen(start, self.sink);
        Some((course, start))
    }

    /// The pose in which it appears, if it has room.
    pub fn start(self, matrix: &Matrix) -> Option<Pose> {
        Some(self.course(matrix)?.1)
    }

    /// The shifts of its bounding box that a turn tries from `facing`, in order; none if the game
    /// lacks the key. Facings count clockwise from the spawn, and `key` is 0 for a clockwise turn,
    /// 1 for the opposite and 2 for a half turn.
    pub fn turn_tests(self, facing: usize, key: usize) -> &'static [(i8, i8)] {
        Turns::new(self.rules, self.piece).starting_in(facing % FACINGS, key % 3).tests
    }

    /// The cells that it covers in `pose`.
    pub fn cells(self, pose: Pose) -> Placement {
        pose.cells(self.piece)
    }

    /// The pose after a shift, a turn or one row of soft drop, unless the key does nothing there.
    pub fn press(self, matrix: &Matrix, pose: Pose, key: Key) -> Option<Pose> {
        let mut reached = None;
        self.course(matrix)?.0.for_each_press(pose, |pressed, to| {
            if pressed == key {
                reached = Some(to);
            }
        });
        reached
    }

    /// Where a hard drop from `pose` ends, with the spin that it earns, if the piece fits there.
    pub fn landing(self, matrix: &Matrix, pose: Pose) -> Option<(Placement, Spin)> {
        let (course, _) = self.course(matrix)?;
        pose.is_in(&course.flood.free).then(|| course.landing(pose))
    }

    /// The fewest key presses that land the piece at `placement` with exactly this `spin`, if any
    /// do. Each row of soft drop is one [`Key::Tick`], and the last key is [`Key::Drop`].
    pub fn keys(self, matrix: &Matrix, placement: Placement, spin: Spin) -> Option<Vec<Key>> {
        let (course, start) = self.course(matrix)?;
        let mut keys = course.explore(start, |it| course.landing(it.pose) == (placement, spin))?;
        keys.push(Key::Drop);
        Some(keys)
    }

    /// Calls `visit` once with each landing, and with the [time](Rules::steering_frames) of its
    /// [keys](Self::keys).
    pub fn for_each_route(self, matrix: &Matrix, visit: &mut dyn FnMut(Placement, Spin, u32)) {
        let Some((course, start)) = self.course(matrix) else { return };
        let (rules, mut seen) = (self.rules, [[[0_u64; Matrix::WIDTH]; FACINGS]; 3]);
        course.explore(start, |Found { pose, frames, .. }| {
            let (at, spin) = course.landing(pose);
            let rows =
                &mut seen[spin as usize][usize::from(at.shape) % FACINGS][usize::from(at.left)];
            if *rows >> at.bottom & 1 == 0 {
                *rows |= 1 << at.bottom;
                visit(at, spin, rules.pace.map_or(frames + rules.key_frames(Key::Drop), u32::from));
            }
            false
        });
    }
}
