//! Where a piece lies, whatever rotation system brought it there.

use super::piece::{Piece, ROTATIONS};

/// The columns of the largest board.
pub(super) const MAX_WIDTH: usize = 16;
/// The rows of the largest board.
pub(super) const MAX_HEIGHT: usize = 64;

/// One square of a board.
///
/// ```
/// use tumi_rules::tetromino::{Cell, Placement};
///
/// assert_eq!("a1b1c1d1".parse::<Placement>()?.cells()[3], Cell { x: 3, y: 0 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column, from 0 at the left.
    pub x: u8,
    /// The row, from 0 at the floor.
    pub y: u8,
}

/// One rotation of one piece, measured from the lower left corner of its bounding box.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// The cells of each column, one bit a row.
    pub columns: [u8; 4],
    /// The same, with 16 bits for each column.
    pub packed: u64,
    /// The cells, column by column and upwards.
    pub cells: [Cell; 4],
    pub width: u8,
    pub height: u8,
    /// The rotation anchor.
    pub anchor: Cell,
}

pub(crate) static SHAPES: [Shape; ROTATIONS.len()] = {
    let mut shapes = [shape(0); ROTATIONS.len()];
    let mut index = 1;
    while index < shapes.len() {
        shapes[index] = shape(index);
        index += 1;
    }
    shapes
};

const fn shape(index: usize) -> Shape {
    let offsets = ROTATIONS[index].1;
    let (mut bottom, mut top) = (0, 0);
    let mut i = 0;
    while i < 4 {
        let dy = offsets[i].1;
        if dy < bottom {
            bottom = dy;
        } else if dy > top {
            top = dy;
        }
        i += 1;
    }
    let left = offsets[0].0;
    let mut shape = Shape {
        columns: [0; 4],
        packed: 0,
        cells: [Cell { x: 0, y: 0 }; 4],
        width: (offsets[3].0 - left + 1) as u8,
        height: (top - bottom + 1) as u8,
        anchor: Cell { x: -left as u8, y: -bottom as u8 },
    };
    i = 0;
    while i < 4 {
        let (x, y) = ((offsets[i].0 - left) as u8, (offsets[i].1 - bottom) as u8);
        shape.cells[i] = Cell { x, y };
        shape.columns[x as usize] |= 1 << y;
        shape.packed |= 1 << (16 * x + y);
        i += 1;
    }
    shape
}

/// The four cells of a tetromino. Placements are equal exactly when their cells are.
///
/// The notation lists the cells as on a chessboard, a column letter and a row from 1: `d1e1e2f1`.
///
/// ```
/// use tumi_rules::tetromino::{Piece, Placement};
///
/// let placement: Placement = "a1a2a3a4".parse()?;
/// assert_eq!((placement.piece(), placement.top()), (Piece::I, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    pub(crate) shape: u8,
    pub(crate) left: u8,
    pub(crate) bottom: u8,
}

impl Placement {
    /// The placement with these cells, in any order, if they form a tetromino within the largest board.
    pub fn from_cells(mut cells: [Cell; 4]) -> Option<Self> {
        let outside =
            |cell: &Cell| usize::from(cell.x) >= MAX_WIDTH || usize::from(cell.y) >= MAX_HEIGHT;
        if cells.iter().any(outside) {
            return None;
        }
        cells.sort_unstable();
        let left = cells[0].x;
        let bottom = cells.iter().map(|cell| cell.y).min()?;
        let cells = cells.map(|Cell { x, y }| Cell { x: x - left, y: y - bottom });
        let shape = SHAPES.iter().position(|shape| shape.cells == cells)? as u8;
        Some(Self { shape, left, bottom })
    }

    /// The cells, column by column and upwards.
    #[inline]
    pub fn cells(self) -> [Cell; 4] {
        let shift = |Cell { x, y }| Cell { x: x + self.left, y: y + self.bottom };
        self.geometry().cells.map(shift)
    }

    /// The piece that has this shape.
    pub fn piece(self) -> Piece {
        ROTATIONS[usize::from(self.shape)].0
    }

    /// Which of its piece's distinct [rotations](Piece::rotations) it has, clockwise from tetrix's spawn.
    pub fn rotation(self) -> usize {
        (self.shape - self.piece().shape(0)).into()
    }

    /// A number below 32,768 that no other placement has. Lower placements have lower numbers.
    pub fn code(self) -> u16 {
        u16::from(self.bottom) << 9 | u16::from(self.left) << 5 | u16::from(self.shape)
    }

    /// The leftmost column that it covers.
    #[inline]
    pub fn left(self) -> usize {
        self.left.into()
    }

    /// Its shape in the corner of four columns, with 16 bits for each and the leftmost lowest.
    #[doc(hidden)]
    #[inline]
    pub fn packed_shape(self) -> u64 {
        self.geometry().packed
    }

    /// The lowest row that it covers.
    #[inline]
    pub fn bottom(self) -> usize {
        self.bottom.into()
    }

    /// The highest row that it covers.
    #[inline]
    pub fn top(self) -> usize {
        usize::from(self.bottom + self.geometry().height - 1)
    }

    #[inline]
    pub(crate) fn geometry(self) -> &'static Shape {
        &SHAPES[usize::from(self.shape)]
    }

    /// Each column that it covers, with its cells there as one bit a row.
    #[inline]
    pub fn columns(self) -> impl Iterator<Item = (usize, u64)> {
        let shape = self.geometry();
        let columns = shape.columns.iter().take(shape.width.into());
        (usize::from(self.left)..).zip(columns.map(move |&bits| u64::from(bits) << self.bottom))
    }
}
