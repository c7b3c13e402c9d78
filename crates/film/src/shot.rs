//! One stretch of one player's game. `web/package/types.d.ts` describes the same data.

use serde::Serialize;

/// The letter of a cell with nothing in it.
pub const EMPTY: char = '.';

/// What happens in a [`Shot`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    // Shots that start in one frame come in this order, which is the referee's.
    /// The marked cells go.
    Pop,
    /// What they held up falls.
    Fall,
    /// Nothing moves.
    #[default]
    Rest,
    /// Nuisance falls, or garbage rises.
    Nuisance,
    /// The marked cells are the piece, on its way to the chosen place.
    Place,
}

/// The nuisance or garbage that waits for a player: what comes after its move, and what a running
/// chain has sent.
pub type Incoming = [u32; 2];

/// A field with one thing happening on it. It stays in view until its player's next shot.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Shot {
    /// The player.
    pub seat: usize,
    /// The move that it belongs to, from 1; 0 before the player's first.
    pub number: usize,
    /// When it starts.
    pub frame: u32,
    /// How long it takes.
    pub frames: u32,
    /// What happens.
    pub action: Action,
    /// A letter for each cell once all has come to rest, row by row from the bottom left.
    pub cells: String,
    /// How many rows above its place each cell starts. Cells past the end of this stay still.
    pub rise: Vec<i8>,
    /// Places in `cells`: see [`Action`].
    pub marked: Vec<usize>,
    /// The step of the chain, or the rows cleared.
    pub size: u32,
    /// The nuisance or garbage that the step, the clear or the ended chain has sent.
    pub sent: u32,
    /// The nuisance or garbage that no longer waits for its player: it is cancelled, or arrives.
    pub removed: u32,
    /// The pieces that come next.
    pub queue: Vec<String>,
    /// The piece in the hold box.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held: Option<char>,
    /// The player's running totals.
    pub counts: [u64; 3],
    /// What waits for each seat.
    pub incoming: Vec<Incoming>,
    /// What happens, in words.
    pub caption: String,
    /// The total of a chain that has just ended. It stays until the player's next pair has landed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub total: String,
}

impl Shot {
    /// The frame at which all has come to rest.
    pub fn end(&self) -> u32 {
        self.frame + self.frames
    }

    /// The caption, after any total that stays from an earlier shot.
    pub fn words(&self) -> String {
        let mut parts = vec![&*self.total, &*self.caption];
        parts.retain(|part| !part.is_empty());
        parts.dedup();
        parts.join("; ")
    }

    /// Another shot of the same move, with nothing marked or moving yet.
    pub(crate) fn then(&self, action: Action, frame: u32, frames: u32, cells: String) -> Self {
        let Self { seat, number, held, counts, .. } = *self;
        let keeps_total = self.action != Action::Place;
        let total = if keeps_total { self.total.clone() } else { String::new() };
        let queue = self.queue.clone();
        Self {
            seat,
            number,
            frame,
            frames,
            action,
            cells,
            queue,
            held,
            counts,
            total,
            ..Self::default()
        }
    }

    /// Makes the cell at `place` start `rows` above it.
    pub(crate) fn lift(&mut self, place: usize, rows: isize) {
        if rows != 0 {
            self.rise.resize(self.rise.len().max(place + 1), 0);
            self.rise[place] = rows as i8;
        }
    }
}

/// The letters of a field, without the empty cells at the end.
pub(crate) fn spell(letters: impl IntoIterator<Item = char>) -> String {
    String::from_iter(letters).trim_end_matches(EMPTY).to_owned()
}

/// Makes `shots` follow each other from `frame` on.
pub(crate) fn in_a_row(mut shots: Vec<Shot>, mut frame: u32) -> Vec<Shot> {
    for shot in &mut shots {
        shot.frame = frame;
        shot.frames = shot.frames.min(u32::MAX - frame);
        frame = shot.end();
    }
    shots
}
