//! What a game must tell to be learned.

use serde::Serialize;

use tumi_game::{Played, Referee};

/// The sizes of the arrays, which stay the same throughout a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Layout {
    /// The rows and the columns of a grid.
    pub grid: [usize; 2],
    /// The shape of the queue.
    pub queue: Vec<usize>,
    /// The highest code of a cell.
    pub last_cell: u8,
    /// The highest code in the queue. Code 0 fills it once the pieces have run out.
    pub last_piece: u8,
    /// The name of each number of the status.
    pub status: &'static [&'static str],
    /// How many actions there are.
    pub actions: usize,
}

/// A game whose positions can be told as numbers.
///
/// A grid has a code for each cell, row by row from the bottom left.
pub trait Learned: Played {
    /// The sizes for a game that starts with `position`.
    fn layout(position: &Self::Position) -> Layout;
    /// Adds `position` to the ends of the arrays.
    fn observe(position: &Self::Position, arrays: &mut Observations);
    /// Each legal move with its action. Of several moves with one action, the first is meant.
    fn actions(position: &Self::Position) -> impl Iterator<Item = (usize, MoveOf<Self>)>;
    /// What an event earns a solo player: the points of a chain, or the rows of a clear.
    fn reward(event: &<Self::Referee as Referee>::EventKind) -> u32;
}

pub(super) type MoveOf<G> = <<G as Played>::Referee as Referee>::Move;

/// Flat arrays with an entry for each position, whose sizes are those of a [`Layout`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Observations {
    /// The player's own grids.
    pub grids: Vec<u8>,
    /// Those of its enemies; empty for solo games.
    pub enemy_grids: Vec<u8>,
    /// The pieces in sight, the one to place first.
    pub queues: Vec<u8>,
    /// The numbers that [`Layout::status`] names. Those of an enemy are the first one's, or 0.
    pub status: Vec<i32>,
}

impl Observations {
    pub(super) fn add_status(&mut self, numbers: impl IntoIterator<Item = u32>) {
        self.status.extend(numbers.into_iter().map(cut));
    }
}

pub(super) fn cut(count: u32) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}
