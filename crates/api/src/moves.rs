//! The legal moves of a position, and playing some of them.

use serde::Serialize;
use tumi_game::Referee;
use tumi_search::Game;

use crate::error::{Error, Result};
use crate::presented::Presented;

/// A legal move, as it is shown.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Described {
    /// The move as people write it.
    pub placement: String,
    /// The letters of its pair or piece.
    pub piece: String,
    /// Where they come to rest: `row * columns + column`, from the bottom left.
    pub places: Vec<usize>,
    /// The rows that it sends, under rules with an attack table.
    pub attack: Option<u32>,
    /// Whether it loses at once.
    pub is_fatal: bool,
}

impl Described {
    /// Describes `candidate`, which is legal in `position`.
    pub fn new<G: Presented>(position: &G::Position, candidate: &G::Candidate) -> Self {
        let (piece, places) = G::placed(position, Some(G::Referee::move_of(candidate)));
        let (attack, is_fatal) = (G::attack(position, candidate), G::is_fatal(position, candidate));
        Self { placement: G::label(candidate), piece, places, attack, is_fatal }
    }
}

/// Refuses a position that has no piece to place.
pub fn check_queue<G: Presented>(position: &G::Position) -> Result<()> {
    let refusal = || Error::at("queue", "there is nothing to place: give one, as in RG,BY or TSZ");
    G::has_queue(position).then_some(()).ok_or_else(refusal)
}

/// The legal moves, after checking that `position` has a piece to place and can occur.
pub fn check_playable<G: Presented>(position: &G::Position) -> Result<Vec<G::Candidate>> {
    check_queue::<G>(position)?;
    G::candidates(position).map_err(|it| Error::new(format!("the position cannot occur: {it}")))
}

/// The legal move that has this `label`.
pub fn find_move<G: Presented>(position: &G::Position, label: &str) -> Result<G::Candidate> {
    let mut candidates = check_playable::<G>(position)?.into_iter();
    let found = candidates.find(|it| G::label(it).eq_ignore_ascii_case(label.trim()));
    found.ok_or_else(|| Error::new(format!("{label:?} is not a legal move here")))
}

/// Moves, each with the position in which it is made.
pub(crate) type Line<G> = [(<G as Game>::Position, <G as Game>::Candidate)];
/// A line, and the position that it leaves unless that depends on chance or on an unseen piece.
type PlayedLine<G> = (Box<Line<G>>, Option<<G as Game>::Position>);

/// Plays the moves with these `labels`.
pub fn play_line<G: Presented>(start: &G::Position, labels: &[String]) -> Result<PlayedLine<G>> {
    let (mut line, mut reached) = (Vec::new(), Some(start.clone()));
    for (number, label) in (1..).zip(labels) {
        let at = |cause: Error| Error::at(&format!("move {number}"), cause);
        let unknown = "the queue has run out, or nuisance or garbage has come by chance";
        let position = reached.ok_or_else(|| at(Error::new(unknown)))?;
        let candidate = find_move::<G>(&position, label).map_err(at)?;
        reached = G::after(&position, &candidate);
        line.push((position, candidate));
    }
    Ok((line.into(), reached))
}
