//! What a game must tell to be shown.

use std::collections::BTreeMap;
use std::fmt::Debug;

use serde::Serialize;
use tumi_game::{Event, IllegalMove, Played, Record, Referee, Turn};

use crate::hand::InHand;
use crate::shot::{Incoming, Shot};

/// A game that can be shown.
pub trait Filmed: Played {
    /// What must be remembered of one player from shot to shot.
    type Camera: Clone + Debug + Send;
    /// Where a piece is while a person steers it.
    type Hand: Copy + Debug + Send;

    /// What the field of `position` looks like.
    fn stage(position: &Self::Position) -> Stage;
    /// The camera of `seat`, whose game starts with `position`.
    fn camera(position: &Self::Position, seat: usize) -> Self::Camera;
    /// The letters of the piece that `chosen` places, and where it would put them. Without a move,
    /// that is the first piece, and nowhere.
    fn placed(
        position: &Self::Position,
        chosen: Option<<Self::Referee as Referee>::Move>,
    ) -> (String, Vec<usize>);
    /// The nuisance or garbage that waits.
    fn incoming(position: &Self::Position) -> Incoming;

    /// The shots of an `event` that follows from move `number`, which was chosen in `position`.
    fn see(
        camera: &mut Self::Camera,
        number: usize,
        position: &Self::Position,
        event: &EventOf<Self>,
    ) -> Vec<Shot>;
    /// A game's shots in order of time, starting with one for each seat, and the frame of its end.
    fn shoot(
        record: &Record,
        turns: &[Turn<Self::Referee>],
        cameras: Vec<Self::Camera>,
    ) -> (Vec<Shot>, u32);
    /// The shots of `start` at rest, and then of each move of `line` in its position.
    ///
    /// With `triggers`, a Puyo line that fires no chain ends with the best one that a few more
    /// puyos would set off.
    fn rehearse(
        start: &Self::Position,
        line: &[(Self::Position, Self::Candidate)],
        triggers: bool,
    ) -> Vec<Shot>;
    /// A simulator's link to a game.
    fn game_link(_record: &Record, _turns: &[Turn<Self::Referee>]) -> Option<String> {
        None
    }

    /// The piece of `position` as it appears, if it can be steered.
    fn take(_position: &Self::Position) -> Option<Self::Hand> {
        None
    }
    /// Presses any key but [`DROP`](crate::DROP), and says whether the piece has moved.
    fn press(_: &Self::Position, _hand: &mut Self::Hand, _key: &str) -> Result<bool, IllegalMove> {
        Ok(false)
    }
    /// What shows of the piece.
    fn show(_position: &Self::Position, _hand: &Self::Hand) -> Option<InHand> {
        None
    }
}

/// Something that happens to a player of `G`.
pub type EventOf<G> = Event<<<G as Played>::Referee as Referee>::EventKind>;

/// What stays the same throughout a game.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stage {
    /// The width of a field.
    pub columns: usize,
    /// The rows that show.
    pub rows: usize,
    /// The rows above these are out of play.
    pub visible_rows: usize,
    /// The places that must stay free.
    pub fatal_places: Vec<usize>,
    /// Whether the players have a hold box.
    pub has_hold: bool,
    /// The heading of each of a shot's counts.
    pub count_names: [&'static str; 3],
    /// How much incoming nuisance or garbage fills a row.
    pub incoming_per_row: usize,
    /// The column and row of each cell of a piece in the queue. Other pieces stand upright.
    pub shapes: BTreeMap<char, Vec<[u8; 2]>>,
}
