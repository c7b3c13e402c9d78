//! One game that is played by actions.

use super::observed::{Learned, MoveOf};
use crate::{Entrant, ForfeitCause, IllegalMove, Recorder, Referee, Setup, SetupError};

/// A game in progress, with what its last step has earned.
#[derive(Clone, Debug)]
pub struct Table<G: Learned> {
    /// The game. Its players have no names.
    pub log: Recorder<G::Referee>,
    earned: u32,
}

impl<G: Learned> Table<G> {
    pub(super) fn new(setup: Setup) -> Result<Self, SetupError> {
        let players = vec![Entrant::new(""); setup.seats()];
        Ok(Self { log: Recorder::new(setup, players)?, earned: 0 })
    }

    /// What the last step has earned `seat`. A match pays only at its end: 1, -1, or 0 for a draw.
    pub(super) fn reward(&self, seat: usize) -> f64 {
        if self.log.players().len() == 1 {
            return self.earned.into();
        }
        let winner = self.log.result().and_then(|result| result.winner);
        winner.map_or(0.0, |winner| if winner == seat { 1.0 } else { -1.0 })
    }

    /// Makes the move of `action` for `seat`, which loses the game if that is no legal move.
    pub(super) fn act(&mut self, seat: usize, action: usize) -> Result<(), IllegalMove> {
        let position = self.log.referee().position(seat);
        if let Some((_, chosen)) = G::actions(&position).find(|it| it.0 == action) {
            return self.play(chosen);
        }
        let message = format!("action {action} is no legal move");
        self.log.forfeit(seat, ForfeitCause::IllegalMove, message);
        self.earned = 0;
        Ok(())
    }

    pub(super) fn play(&mut self, chosen: MoveOf<G>) -> Result<(), IllegalMove> {
        let events = self.log.step(chosen, None)?;
        self.earned = events.iter().map(|event| G::reward(&event.kind)).sum();
        Ok(())
    }
}
