//! A move as the protocol spells it: a piece, the way that it faces, and its centre.

use std::fmt;

use serde_json::{Value, json};
use tumi_rules::guideline::Matrix;
use tumi_rules::tetromino::{Cell, Piece, Placement, Spin};

use crate::json::{self, Result, choice, member, optional, plain};

const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

/// The way that a piece faces. It appears facing north.
///
/// ```
/// use tumi_rules::tetromino::Spin;
/// use tumi_tbp::{Orientation, PieceMove};
///
/// let upright = PieceMove::new("e4e5e6f5".parse()?, Spin::None).unwrap();
/// assert_eq!(upright.orientation, Orientation::East);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    /// Not turned.
    North,
    /// Turned clockwise once.
    East,
    /// Turned twice.
    South,
    /// Turned anticlockwise once.
    West,
}

/// A move. I, O, S and Z have several spellings of one [`placement`](Self::placement).
///
/// ```
/// use tumi_rules::tetromino::Spin;
/// use tumi_tbp::PieceMove;
///
/// let flat = PieceMove::new("d5e5e6f5".parse()?, Spin::None).unwrap();
/// assert_eq!((flat.x, flat.y), (4, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceMove {
    /// The piece. If it is not the first of the queue, hold is pressed.
    pub piece: Piece,
    /// The way that it faces.
    pub orientation: Orientation,
    /// The column of its centre, from 0 at the left.
    pub x: i32,
    /// The row of its centre, from 0 at the floor.
    pub y: i32,
    /// The spin that is claimed.
    pub spin: Spin,
}

impl Orientation {
    const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// The cells of `piece`, from its centre.
    fn cells(self, piece: Piece) -> [(i32, i32); 4] {
        let [first, second, third] = match piece {
            Piece::I => [(-1, 0), (1, 0), (2, 0)],
            Piece::J => [(-1, 0), (1, 0), (-1, 1)],
            Piece::L => [(-1, 0), (1, 0), (1, 1)],
            Piece::O => [(1, 0), (0, 1), (1, 1)],
            Piece::S => [(-1, 0), (0, 1), (1, 1)],
            Piece::T => [(-1, 0), (1, 0), (0, 1)],
            Piece::Z => [(-1, 1), (0, 1), (1, 0)],
        };
        [(0, 0), first, second, third].map(|cell| (0..self as u8).fold(cell, |(x, y), _| (y, -x)))
    }
}

fn spin_name(spin: Spin) -> &'static str {
    match spin {
        Spin::Full => "full",
        Spin::Mini => "mini",
        _ => "none",
    }
}

impl PieceMove {
    /// A spelling of `placement`, if it lies on a board of 10 by 40.
    pub fn new(placement: Placement, spin: Spin) -> Option<Self> {
        let piece = placement.piece();
        // The centre is always one of the piece's own cells.
        let spellings = |orientation| {
            placement.cells().map(|Cell { x, y }| Self {
                piece,
                orientation,
                x: x.into(),
                y: y.into(),
                spin,
            })
        };
        Orientation::ALL
            .into_iter()
            .flat_map(spellings)
            .find(|it| it.placement() == Some(placement))
    }

    /// Its cells, unless one is off the board.
    pub fn placement(&self) -> Option<Placement> {
        let within = |centre: i32, offset, size: usize| {
            u8::try_from(centre.checked_add(offset)?).ok().filter(|&at| usize::from(at) < size)
        };
        let [a, b, c, d] = self.orientation.cells(self.piece).map(|(x, y)| {
            Some(Cell {
                x: within(self.x, x, Matrix::WIDTH)?,
                y: within(self.y, y, Matrix::HEIGHT)?,
            })
        });
        Placement::from_cells([a?, b?, c?, d?])
    }

    pub(crate) fn read(value: &Value) -> Result<Self> {
        let spin = optional(value, "spin", |it| choice(it, &SPINS, spin_name))?.unwrap_or_default();
        member(value, "location", |location| {
            let orientation = |it: &Value| choice(it, &Orientation::ALL, Orientation::name);
            Ok(Self {
                piece: member(location, "type", json::piece)?,
                orientation: member(location, "orientation", orientation)?,
                x: member(location, "x", plain)?,
                y: member(location, "y", plain)?,
                spin,
            })
        })
    }

    pub(crate) fn to_json(self) -> Value {
        let (piece, orientation) = (self.piece.letter(), self.orientation.name());
        let location =
            json!({ "type": piece, "orientation": orientation, "x": self.x, "y": self.y });
        json!({ "location": location, "spin": spin_name(self.spin) })
    }
}

/// `T south at x=4, y=1`
impl fmt::Display for PieceMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} at x={}, y={}", self.piece, self.orientation.name(), self.x, self.y)
    }
}
