//! A falling piece as cells, which is all that every host agrees on.

/// The four ways in which a piece can face, clockwise.
pub const FACINGS: usize = 4;
/// The most kinds of piece in a game.
pub const KINDS: usize = 7;
/// The most columns of a board.
pub const COLUMNS: usize = 16;
/// The rows in which a piece can be.
pub const ROWS: i32 = 64;

/// One square of a falling piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// The row, from 0 at the floor. It may be above the board.
    pub row: i32,
    /// The column, from 0 at the left.
    pub column: i32,
}

impl From<(i32, i32)> for Cell {
    fn from((row, column): (i32, i32)) -> Self {
        Self { row, column }
    }
}

/// Where a piece is: how it faces, and the lower left corner of its bounding box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose {
    pub facing: usize,
    pub x: i32,
    pub y: i32,
}

impl Pose {
    pub fn shifted(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}

/// The cells of one facing, as `(x, y)` from the corner. A pair's axis comes first, and a pair
/// lists its cells twice.
type Shape = [(i8, i8); 4];

/// A kind of piece in all its facings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    /// Tells it from the game's other pieces.
    pub kind: usize,
    shapes: [Shape; FACINGS],
    pub is_pair: bool,
    /// After how many quarter turns it has the same cells again.
    pub period: usize,
    /// After how many it lands alike. That is sooner for a pair of one colour.
    pub landing_period: usize,
}

impl Body {
    /// The piece whose first facing has these cells.
    pub const fn new(kind: usize, first: Shape, period: usize) -> Self {
        let mut shapes = [first; FACINGS];
        let mut facing = 1;
        while facing < FACINGS {
            let before = shapes[facing - 1];
            let (mut at, mut right) = (0, 0);
            while at < 4 {
                right = if before[at].0 > right { before[at].0 } else { right };
                at += 1;
            }
            while at > 0 {
                at -= 1;
                shapes[facing][at] = (before[at].1, right - before[at].0);
            }
            facing += 1;
        }
        let is_pair = first[0].0 == first[2].0 && first[0].1 == first[2].1;
        Self { kind, shapes, is_pair, period, landing_period: period }
    }

    /// How many cells it has.
    pub fn size(&self) -> usize {
        if self.is_pair { 2 } else { 4 }
    }

    /// The cells that it covers in `pose`. The first [`size`](Self::size) of them differ.
    pub fn cells(&self, pose: Pose) -> [Cell; 4] {
        let cell = |(x, y)| Cell { row: pose.y + i32::from(y), column: pose.x + i32::from(x) };
        self.shapes[pose.facing].map(cell)
    }

    /// The highest row that it covers in `pose`.
    pub fn top(&self, pose: Pose) -> i32 {
        self.cells(pose).iter().fold(pose.y, |top, cell| top.max(cell.row))
    }

    /// The pose with these cells, if they are this piece. Of two facings that look alike, it has
    /// the first from `likely` on.
    pub fn locate(&self, cells: &[Cell], likely: usize) -> Option<Pose> {
        let x = cells.iter().map(|cell| cell.column).min()?;
        let y = cells.iter().map(|cell| cell.row).min()?;
        if cells.len() != self.size() || !(0..ROWS).contains(&x) || !(0..ROWS - 3).contains(&y) {
            return None;
        }
        (likely..likely + FACINGS).map(|facing| Pose { facing: facing % FACINGS, x, y }).find(
            |&pose| match self.cells(pose) {
                own if self.is_pair => own[..2] == *cells,
                own => own.iter().all(|cell| cells.contains(cell)),
            },
        )
    }

    /// Whether two facings have the same cells.
    pub fn look_alike(&self, first: usize, second: usize) -> bool {
        first % self.period == second % self.period
    }
}
