//! Puyo as the driver sees it.

use std::borrow::Cow;

use tumi_rules::puyo::Placement;
use tumi_rules::text::TextError;

use super::file::{self, FORMAT};
use super::{Candidate, Position};
use crate::position_file::Format;
use crate::position_file::draft::Draft;
use crate::{DeciderError, Game};

/// Puyo Puyo, as a [`Game`].
///
/// ```
/// use tumi_search::puyo::Puyo;
/// use tumi_search::Game;
///
/// assert_eq!(Puyo::candidates(&"......\nqueue: RG".parse()?)?.len(), 22);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puyo;

impl Game for Puyo {
    const NAME: &'static str = FORMAT.game;
    const DEFAULT_AI: &'static str = "beam";
    const FORMAT: Format = FORMAT;
    type Position = Position;
    type Candidate = Candidate;
    type Family = Self;

    fn in_family(position: &Position) -> Cow<'_, Position> {
        Cow::Borrowed(position)
    }

    fn read_draft(draft: &Draft) -> Result<Position, TextError> {
        file::read(draft)
    }

    fn candidates(position: &Position) -> Result<Vec<Candidate>, DeciderError> {
        position.check().map_err(DeciderError::invalid)?;
        let land = |placement| {
            let (after, landing) =
                position.rules.land(&position.field, position.queue[0], placement);
            Candidate { placement, landing, after }
        };
        let mut candidates = Vec::with_capacity(Placement::COUNT);
        candidates.extend(position.legal().iter().map(land));
        Ok(candidates)
    }

    fn is_fatal(position: &Position, candidate: &Candidate) -> bool {
        let rules = &position.rules;
        rules.is_dead(&candidate.after) && rules.is_dead(&rules.resolve(&candidate.after).field)
    }

    fn label(candidate: &Candidate) -> String {
        candidate.placement.to_string()
    }
}
