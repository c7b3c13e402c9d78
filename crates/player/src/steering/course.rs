//! A board as one piece meets it: where the piece fits, and what each key does there.

use super::body::{Body, COLUMNS, Cell, FACINGS, Pose, ROWS};
use crate::key::Key;

/// The most places that a turn tries.
const MOST_TESTS: usize = 6;

/// The settled cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Well {
    /// Bit `y` is set where row `y` is filled.
    pub columns: [u64; COLUMNS],
    pub width: usize,
    /// For each facing, the lowest row that a piece cannot reach into.
    pub ceilings: [i32; FACINGS],
}

/// What a turn key does in one facing: it moves the corner by the first of its tests that fits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Turn {
    pub tests: [(i8, i8); MOST_TESTS],
    /// How many tests there are; none if the game lacks the key.
    pub count: usize,
}

impl Turn {
    pub fn new(tests: &[(i8, i8)]) -> Self {
        let mut turn = Self { count: tests.len().min(MOST_TESTS), ..Self::default() };
        turn.tests[..turn.count].copy_from_slice(&tests[..turn.count]);
        turn
    }
}

/// The turns of one piece, by facing and by the place of the key in [`Key::TURNS`].
pub type Turns = [[Turn; Key::TURNS.len()]; FACINGS];

/// Which turns are known to work as the tables say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// Only those in the open, where a surprise can be put right.
    Open,
    /// All that need no kick.
    InPlace,
    #[default]
    Kicks,
}

/// A piece about to be turned, as a host's own function is shown it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Turning<'a> {
    /// The tetromino's id; 0 for a pair.
    pub piece: usize,
    /// Its cells, a pair's axis first.
    pub cells: &'a [Cell],
    /// The clockwise quarter turns that it has made since it appeared, 0 to 3.
    pub turns: usize,
    /// The turn key.
    pub key: Key,
}

impl Turning<'_> {
    /// The tetromino's letter, unless it is a pair.
    pub fn letter(&self) -> Option<char> {
        let piece = tumi_rules::tetromino::Piece::from_id(self.piece as u8)?;
        (self.cells.len() == 4).then(|| piece.letter())
    }
}

/// A host's own turns: the cells after a turn key, or `None` if it does nothing. A pair uses the
/// first two.
pub type TurnFunction<'a> = &'a dyn Fn(&Turning) -> Option<[Cell; 4]>;

/// How a piece moves in a host.
#[derive(Clone, Copy, Default)]
pub struct Controls<'a> {
    pub turns: Turns,
    /// The clockwise quarters of each turn key.
    pub quarters: [usize; Key::TURNS.len()],
    pub trust: Trust,
    /// Whether a pair between two walls turns upside down.
    pub quick_turn: bool,
    /// Whether a piece can be lowered without locking.
    pub soft_drop: bool,
    /// Keys that the host has refused in these poses.
    pub refused: [Option<(Key, Pose)>; 4],
    /// It replaces `turns`. With it comes the facing in which the piece appeared.
    pub lent: Option<(TurnFunction<'a>, usize)>,
}

/// One piece on one board.
pub struct Course<'a> {
    pub body: Body,
    pub controls: Controls<'a>,
    /// By facing and column, the rows where the piece fits.
    free: [[u64; COLUMNS]; FACINGS],
    /// By facing and column, the lowest row with nothing over the piece.
    open: [[u8; COLUMNS]; FACINGS],
    pub stack_height: i32,
    pub ceiling: i32,
}

impl<'a> Course<'a> {
    pub fn new(well: &Well, body: Body, controls: Controls<'a>) -> Self {
        let height = |cells: u64| (u64::BITS - cells.leading_zeros()) as u8;
        let (mut free, mut open) = ([[0; COLUMNS]; FACINGS], [[0; COLUMNS]; FACINGS]);
        for facing in 0..FACINGS {
            let corner = Pose { facing, x: 0, y: 0 };
            let cells = body.cells(corner);
            let rows = (well.ceilings[facing].min(ROWS - 1) - body.top(corner)).max(0);
            let right = cells.iter().fold(0, |right, cell| right.max(cell.column as usize));
            for x in 0..well.width.saturating_sub(right) {
                let blocking = |cell: &Cell| well.columns[x + cell.column as usize] >> cell.row;
                let blocked = cells.iter().fold(0, |blocked, cell| blocked | blocking(cell));
                free[facing][x] = !blocked & ((1 << rows) - 1);
                open[facing][x] = height(blocked);
            }
        }
        let stack_height = height(well.columns.iter().fold(0, |any, column| any | column)).into();
        let ceiling = well.ceilings.into_iter().fold(ROWS, i32::min);
        Self { body, controls, free, open, stack_height, ceiling }
    }

    pub fn fits(&self, Pose { facing, x, y }: Pose) -> bool {
        let column = self.free[facing].get(x as usize);
        (0..ROWS).contains(&y) && column.is_some_and(|rows| rows >> y & 1 == 1)
    }

    /// Whether nothing lies over a pose that fits.
    pub fn is_open(&self, pose: Pose) -> bool {
        pose.y >= self.open[pose.facing][pose.x as usize].into()
    }

    /// Where a drop from above ends in column `x`, which must be on the board.
    pub fn on_top(&self, facing: usize, x: i32) -> Pose {
        Pose { facing, x, y: self.open[facing][x as usize].into() }
    }

    /// How many rows a pose that fits can fall.
    pub fn room(&self, pose: Pose) -> i32 {
        (self.free[pose.facing][pose.x as usize] << (ROWS - 1 - pose.y)).leading_ones() as i32 - 1
    }

    /// A pose that fits, after a fall of at most `rows`.
    pub fn sunk(&self, pose: Pose, rows: i32) -> Pose {
        pose.shifted(0, -rows.min(self.room(pose)))
    }

    pub fn is_refused(&self, pose: Pose, key: Key) -> bool {
        self.controls.refused.contains(&Some((key, pose)))
    }

    /// The pose after a shift or a turn, and whether that took a kick.
    pub fn press(&self, pose: Pose, key: Key) -> Option<(Pose, bool)> {
        let shift = |dx| Some((pose.shifted(dx, 0), false)).filter(|&(to, _)| self.fits(to));
        match key {
            Key::Left => shift(-1),
            Key::Right => shift(1),
            _ => self.turn(pose, key),
        }
    }

    /// The pose after two presses of a turn key, for an upright pair between two walls.
    pub fn quick_turn(&self, pose: Pose) -> Option<Pose> {
        let axis = self.body.cells(pose)[0];
        let lies = |facing, x| self.fits(Pose { facing, x, y: axis.row });
        let is_boxed_in = !lies(1, axis.column) && !lies(3, axis.column - 1);
        let applies = self.controls.quick_turn && pose.facing.is_multiple_of(2) && is_boxed_in;
        Some(Pose { facing: pose.facing ^ 2, ..pose }).filter(|&to| applies && self.fits(to))
    }

    fn turn(&self, pose: Pose, key: Key) -> Option<(Pose, bool)> {
        let (Controls { turns, quarters, trust, lent, .. }, index) =
            (&self.controls, key.turn_index()?);
        let facing = (pose.facing + quarters[index]) % FACINGS;
        // A turn that cannot be seen cannot be told from a lost key.
        if self.body.look_alike(facing, pose.facing) || turns[pose.facing][index].count == 0 {
            return None;
        }
        if let Some((turn, first_facing)) = lent {
            let (size, cells) = (self.body.size(), self.body.cells(pose));
            let turns = (pose.facing + FACINGS - first_facing) % FACINGS;
            let after =
                turn(&Turning { piece: self.body.kind, cells: &cells[..size], turns, key })?;
            let to = self.body.locate(&after[..size], facing)?;
            return (self.fits(to) && to.facing != pose.facing).then_some((to, false));
        }
        let Turn { tests, count } = &turns[pose.facing][index];
        let trusted = if *trust == Trust::Kicks { *count } else { 1 };
        let moved = |&(dx, dy): &(i8, i8)| Pose { facing, ..pose.shifted(dx.into(), dy.into()) };
        let (test, to) =
            tests[..trusted].iter().map(moved).enumerate().find(|it| self.fits(it.1))?;
        (*trust > Trust::Open || self.is_open(pose) && self.is_open(to)).then_some((to, test > 0))
    }
}
