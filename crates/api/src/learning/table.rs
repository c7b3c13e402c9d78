//! One game that is played by actions.

use tumi_game::{ForfeitCause, Recorder, Referee};

use super::observed::{Learned, MoveOf};
use crate::error::{Error, Result};
use crate::options::Unseeded;

/// A game in progress, with what its last step has earned.
#[derive(Clone, Debug)]
pub struct Table<G: Learned> {
    /// The game.
    pub log: Recorder<G::Referee>,
    pub(super) seed: u64,
    pub(super) earned: u32,
}

impl<G: Learned> Table<G> {
    pub(super) fn new(game: &Unseeded, seed: u64) -> Result<Self> {
        let log = Recorder::new(game.setup(seed), game.players.clone()).map_err(Error::new)?;
        Ok(Self { log, seed, earned: 0 })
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
    pub(super) fn act(&mut self, seat: usize, action: usize) -> Result<()> {
        let position = self.log.referee().position(seat);
        if let Some((_, chosen)) = G::actions(&position).find(|it| it.0 == action) {
            return self.play(chosen);
        }
        let message = format!("action {action} is no legal move");
        self.log.forfeit(seat, ForfeitCause::IllegalMove, message);
        self.earned = 0;
        Ok(())
    }

    pub(super) fn play(&mut self, chosen: MoveOf<G>) -> Result<()> {
        let events = self.log.step(chosen, None).map_err(Error::new)?;
        self.earned = events.iter().map(|event| G::reward(&event.kind)).sum();
        Ok(())
    }
}
