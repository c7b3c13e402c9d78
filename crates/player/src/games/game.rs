//! The traits that a game implements.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use tumi_rules::puyo::{Field, Rules};
use tumi_search::{DeciderError, Game};

use crate::clock::Stopwatch;
use crate::key::Key;
use crate::steering::body::{Body, Pose};
use crate::steering::course::{Controls, Course, Well};
use crate::steering::movement::Movement;
use crate::steering::routes::{Haste, Landing};

/// Enough for the moves of any usual board, so that no list grows during a game.
pub const MOVES: usize = 1024;

/// A game that a [`Player`](crate::Player) plays: [`Puyo`](tumi_search::puyo::Puyo), or
/// [`Tetromino`](tumi_search::tetromino::Tetromino) with or without guideline rules.
pub trait Steered: Game<Position: Default> + Stage<Self::Position, Self::Move> {
    /// A move, which prints as people write it.
    type Move: Copy + Debug + Display + FromStr<Err: Display> + Eq + Send;

    /// The move that a candidate stands for.
    fn move_of(candidate: &Self::Candidate) -> Self::Move;

    /// What the game calls `key`, as in the keys of a decision.
    fn key_name(key: Key) -> &'static str;
}

/// How the pieces of a position follow from those of an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    /// The same piece falls.
    Same,
    /// It has gone into the hold box.
    Held,
    Other,
}

/// What has been found out about a host, for the AI to be told.
#[derive(Default)]
pub struct Learned {
    pub movement: Movement,
    pub stopwatch: Stopwatch,
    /// Whether the hold key works, and has not been used for this piece.
    pub may_hold: bool,
    /// The time of a row in sixteenths of a frame, or 0.
    pub row_ticks: u32,
    /// The race with gravity for the next piece.
    pub haste: Haste,
    pub loses_keys: bool,
    pub fps: u32,
}

impl Learned {
    /// A count of the host's frames, in the sixtieths of a second that rules count.
    pub fn sixtieths(&self, frames: u32) -> u16 {
        (u64::from(frames) * 60 / u64::from(self.fps)).clamp(1, 3600) as u16
    }
}

/// The part of [`Steered`] that is this crate's own, for positions `P` and moves `M`.
pub trait Stage<P, M> {
    /// The settled cells.
    type Board: Copy + Eq + Send;

    fn check(position: &P) -> Result<(), DeciderError>;
    fn board(position: &P) -> Self::Board;
    fn well(position: &P) -> Well;
    /// The piece that is placed with or without pressing hold.
    fn piece(position: &P, hold: bool) -> Option<Body>;
    /// What a person calls the falling piece.
    fn piece_name(position: &P) -> String;
    /// Where a piece appears by the rules.
    fn spawn(position: &P, body: &Body) -> Pose;
    /// What the keys do by the rules.
    fn controls<'a>(position: &P, body: &Body) -> Controls<'a>;
    /// The time of a row by the rules, in sixteenths of a frame of 1/60 second; 0 if it waits.
    fn row_ticks(position: &P) -> u32;

    /// Adds the moves that `landings` make, and that the position allows.
    fn add_moves(position: &P, body: &Body, hold: bool, landings: &[Landing], moves: &mut Vec<M>);
    /// Where the piece must land for a move, if the move is one of that piece.
    fn goal(course: &Course, chosen: M) -> Option<Landing>;
    /// For a move that starts with hold, what is left of it afterwards.
    fn after_hold(chosen: M) -> Option<M>;

    /// The board once a move is over, and the steps of its chain; a clear is one.
    fn after(position: &P, chosen: M) -> (Self::Board, u32);
    /// Whether a move ends the game.
    fn loses(position: &P, chosen: M) -> bool;
    /// Whether `later` is `board` with nothing but garbage added, or nothing at all.
    fn has_only_garbage_more(board: &Self::Board, later: &Self::Board) -> bool;
    fn queue(earlier: &P, position: &P) -> Queue;
    /// The garbage that waits, and whether an enemy is making more.
    fn threat(position: &P) -> (u32, bool);
    /// The field of the first enemy and its rules, in a game whose clock the AI must know.
    fn rival(position: &P) -> Option<(&Field, &Rules)>;
    /// The board with a move landed, before anything goes.
    fn landed(position: &P, chosen: M) -> Self::Board;
    /// A line for a file of samples.
    fn sample(landed: &Self::Board, result: &Self::Board) -> String;

    /// Makes `next`, which the host shows between two pieces, the position that is expected after
    /// `chosen` was played in `earlier`.
    fn foresee(next: &mut P, earlier: &P, chosen: M, board: Self::Board);
    /// Whether such a position has a piece to place and a board at rest.
    fn can_think_of(next: &P) -> bool;
    /// Makes `question` the host's `position`, with what it left unsaid and the `moves` in reach.
    fn tell(question: &mut P, position: &P, learned: &Learned, moves: Option<&[M]>);
}
