//! A decider at the controls of a game of tetrix.

use tumi_rules::tetromino::{Lock, State, Status};

use super::{Position, Tetromino};
use crate::{Decider, DeciderError, Stop, decide};

/// Lets `decider` place the falling piece of `state`, which it sees as `position`.
///
/// A move after which the next piece cannot spawn ends the game without its clears, and gives `None`.
pub fn take_turn<D: Decider<Tetromino> + ?Sized>(
    decider: &mut D,
    state: &mut State,
    position: &Position,
    stop: &Stop,
) -> Result<Option<Lock>, DeciderError> {
    let decision = decide(decider, position, stop)?;
    let placement = decision.best().map(|candidate| candidate.placement);
    let Some(placement) = placement.filter(|&placement| !state.is_fatal(placement)) else {
        state.concede();
        return Ok(None);
    };
    state.place(placement).map(Some).map_err(DeciderError::invalid)
}

/// Plays `state` to its end, showing `visible` pieces counting the falling one.
pub fn play<D: Decider<Tetromino> + ?Sized>(
    decider: &mut D,
    state: &mut State,
    visible: usize,
) -> Result<(), DeciderError> {
    while state.status() == Status::Running {
        let position = Position::of(state, visible);
        take_turn(decider, state, &position, &Stop::never())?;
    }
    Ok(())
}
