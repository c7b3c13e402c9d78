//! The checks on what a host says of a tetromino position.

use tumi_rules::guideline::{Matrix, Randomizer};
use tumi_rules::tetromino::Board;

use super::{Candidate, Position};
use crate::DeciderError;

/// The most pieces that a position may show, the one being placed included.
pub const MAX_QUEUE: usize = 64;
/// The most enemies in a position.
pub const MAX_ENEMIES: usize = 128;
/// The most candidates that a host may supply.
pub const MAX_CANDIDATES: usize = 4096;

/// The most attacks that may be on their way in a position.
pub const MAX_INCOMING: usize = 64;

impl Position {
    /// Says why the position cannot occur, if it cannot.
    pub fn check(&self) -> Result<(), DeciderError> {
        let supplied = self.candidates.as_deref().unwrap_or_default();
        let rows = self.playable_rows.unwrap_or(self.board.height());
        let counts = [
            ("pieces in the queue", self.queue.len(), 1..=MAX_QUEUE),
            ("enemies", self.enemies.len(), 0..=MAX_ENEMIES),
            ("candidates", supplied.len(), 0..=MAX_CANDIDATES),
            ("playable rows", rows, Board::MIN_SIDE..=self.board.height()),
            ("incoming attacks", self.incoming.len(), 0..=MAX_INCOMING),
            ("garbage rows on the board", self.garbage_rows, 0..=self.board.height()),
        ];
        for (what, count, allowed) in counts {
            if !allowed.contains(&count) {
                let (min, max) = allowed.into_inner();
                return Err(DeciderError::invalid(format!("{count} {what}: give {min} to {max}")));
            }
        }
        let checks = [Self::check_board, Self::check_solid_rows, Self::check_bag];
        checks.iter().try_for_each(|check| check(self)).map_err(DeciderError::invalid)?;
        supplied.iter().try_for_each(|&candidate| self.check_candidate(candidate))
    }

    /// Says why `candidate` is no move here under any rotation system, if it is not.
    pub fn check_candidate(&self, candidate: Candidate) -> Result<(), DeciderError> {
        let placement = candidate.placement;
        let fault = match self.piece(candidate.hold) {
            None => "there is no piece to place that way; is hold missing or used?".to_owned(),
            Some(piece) if piece != placement.piece() => {
                format!("its shape is {}, but the piece to place is {piece}", placement.piece())
            }
            _ if !self.board.fits(placement) => "a cell is filled or off the board".to_owned(),
            _ if !self.board.supports(placement) => {
                "it floats; the first row is the floor".to_owned()
            }
            _ => return Ok(()),
        };
        Err(DeciderError::invalid(format!("candidate {candidate}: {fault}")))
    }

    /// Says why the bag cannot be as it is, if it cannot.
    pub(super) fn check_bag(&self) -> Result<(), String> {
        let Some(bag) = self.bag else { return Ok(()) };
        if self.rules.is_some_and(|rules| rules.randomizer != Randomizer::Bag) {
            return Err("a bag is given, but the rules' randomizer has none".into());
        }
        // Once hold is used, the first piece may be from any earlier bag.
        let is_swapped = self.hold.is_some_and(|hold| hold.used);
        let drawn = self.queue.get(usize::from(is_swapped)..).unwrap_or_default();
        bag.check_after(drawn).map_err(|error| error.to_string())
    }

    /// Says why the board does not suit the rules, if it does not.
    pub(super) fn check_board(&self) -> Result<(), String> {
        if self.rules.is_none() {
            return Ok(());
        }
        let on_floor = Matrix::try_from(&self.board).map_err(|it| it.to_string())?.solid_rows();
        match self.board.full_rows() >> on_floor {
            0 => Ok(()),
            above => Err(format!(
                "row {} is full, but only rows on the floor can be solid: clear it first",
                on_floor + above.trailing_zeros() as usize + 1
            )),
        }
    }

    /// Says why the solid rows cannot be as they are, if they cannot.
    fn check_solid_rows(&self) -> Result<(), String> {
        match (self.solid_rows, self.full_rows_on_floor()) {
            (solid, full) if solid > full => {
                Err(format!("{solid} solid rows, but only {full} rows on the floor are full"))
            }
            _ => Ok(()),
        }
    }
}
