//! What happens in a game of Puyo.

use tumi_rules::puyo::{ChainStep, Field, Pair, Placement};

/// What happens to a Puyo player, in the order of a turn.
///
/// ```
/// use tumi_game::{PuyoReferee, PuyoSolo, Referee, Refereed, Setup};
/// use tumi_game::puyo::PuyoEvent;
///
/// let mut referee = PuyoReferee::start(&Setup::PuyoSolo(PuyoSolo::new(1)))?;
/// let events = referee.step("3U".parse()?)?;
/// assert!(matches!(events[0].kind, PuyoEvent::Placed(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuyoEvent {
    /// The player has chosen, and the pair is on its way.
    Placed(Placing),
    /// A step of its chain begins to pop.
    Popped(ScoredStep),
    /// The chain is over, and what it sent may fall from now on.
    ChainEnded {
        /// The chain's length.
        steps: u32,
        /// Its points.
        score: u32,
        /// The field that it leaves.
        field: Field,
    },
    /// Nuisance begins to fall.
    NuisanceFell {
        /// How many fall, those lost over the top included.
        count: u32,
        /// The field before they fall.
        before: Field,
        /// The field once they have come to rest.
        after: Field,
    },
}

/// A pair on its way to its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placing {
    /// The pair.
    pub pair: Pair,
    /// Where it goes.
    pub placement: Placement,
    /// When it comes to rest.
    pub landed_frame: u32,
    /// The field with the pair landed and nothing popped.
    pub landed: Field,
}

/// A chain step, with the nuisance that it makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredStep {
    /// What pops and falls.
    pub step: ChainStep,
    /// The nuisance that it cancels of what waits for its own player.
    pub offset: u32,
    /// The nuisance that it sends.
    pub sent: u32,
}
