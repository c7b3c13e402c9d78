//! The Puyo referee, and what it tells of each move.

mod seat;
mod table;

use tumi_rules::puyo::{ChainStep, Field, Pair, Placement};
use tumi_search::puyo::{Context, Position, Puyo};

use crate::referee::wrong_game;
use crate::{Referee, Refereed, Setup, SetupError, Sight};
use table::Table;

/// What followed from one move. Frames count from the start of the game.
///
/// If the game ended during the turn, this holds the part that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// The pair that was placed.
    pub pair: Pair,
    /// Where it went.
    pub placement: Placement,
    /// When the player chose the move.
    pub decided_frame: u32,
    /// When the pair came to rest.
    pub landed_frame: u32,
    /// The field with the pair landed and nothing popped.
    pub landed: Field,
    /// The steps of its chain.
    pub steps: Vec<ScoredStep>,
    /// The nuisance that fell afterwards.
    pub drop: Option<NuisanceDrop>,
    /// The field at the end of the turn.
    pub field: Field,
}

/// A chain step, with the nuisance that it made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoredStep {
    /// When it began to pop.
    pub frame: u32,
    /// What popped and fell.
    pub step: ChainStep,
    /// The nuisance that it cancelled of what waited for its own player.
    pub offset: u32,
    /// The nuisance that it sent.
    pub sent: u32,
}

/// Nuisance falling on a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NuisanceDrop {
    /// When it began to fall.
    pub frame: u32,
    /// How many fell, those lost over the top included.
    pub count: u32,
}

impl Effect {
    /// The points of the move's chain.
    pub fn score(&self) -> u32 {
        self.steps.iter().map(|scored| scored.step.score).sum()
    }
}

impl Refereed for Puyo {
    type Effect = Effect;

    fn referee(setup: &Setup) -> Result<Box<dyn Referee<Self>>, SetupError> {
        match setup {
            Setup::PuyoSolo(solo) => Ok(Box::new(Table::solo(solo)?)),
            Setup::PuyoVersus(versus) => Ok(Box::new(Table::versus(versus)?)),
            _ => Err(wrong_game::<Self>(setup)),
        }
    }

    fn restrict(position: Position, sight: Sight) -> Position {
        match sight {
            Sight::Full => position,
            Sight::Blank => Position::new(position.field, position.queue),
            Sight::Arguments => {
                // The rate stays so that the arguments come out exact. No context passes it on.
                let mut rate = Context::default();
                rate.rules.points_per_nuisance = position.rules.points_per_nuisance;
                let mut seen =
                    Position::from_arguments(position.field, &position.arguments(), &rate);
                seen.queue = position.queue;
                seen
            }
        }
    }
}
