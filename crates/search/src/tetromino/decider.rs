//! The four calls, as the author of a tetromino AI writes them.

use super::{Candidate, Position, Tetromino};
use crate::{Decider, DeciderError, Explanation, Stop};

/// A tetromino player. Every call of one move gets the same position, and
/// [`after`](crate::tetrix::Position::after) gives the board that a candidate leaves.
///
/// ```
/// use tumi_search::tetromino::{Candidate, Position, TetrominoDecider};
///
/// struct Attacker;
///
/// impl TetrominoDecider for Attacker {
///     fn evaluate_tumi(&mut self, position: &Position, candidate: &Candidate) -> i64 {
///         100 * i64::from(position.attack(*candidate)) - candidate.placement.top() as i64
///     }
/// }
/// ```
#[expect(unused_variables, reason = "the defaults name their arguments for the docs")]
pub trait TetrominoDecider: Send {
    /// The last pass, 0 to 63. Passes run from 0 to this number inclusive.
    fn max_pass(&self) -> u32 {
        0
    }

    /// Starts a move. A search should end with its best so far once `stop` is set.
    fn init_evaluator(&mut self, position: &Position, stop: &Stop) {}

    /// Whether the candidate survives `pass`.
    fn prepare_evaluate(&mut self, pass: u32, position: &Position, candidate: &Candidate) -> bool {
        true
    }

    /// The candidate's score. Higher is better.
    fn evaluate_tumi(&mut self, position: &Position, candidate: &Candidate) -> i64;

    /// Why a candidate of the current move scores as it does.
    fn explain_tumi(&mut self, position: &Position, candidate: &Candidate) -> Option<Explanation> {
        None
    }
}

impl<D: TetrominoDecider + ?Sized> Decider<Tetromino> for D {
    fn last_pass(&mut self) -> Result<u32, DeciderError> {
        Ok(self.max_pass())
    }

    fn init(&mut self, position: &Position, stop: &Stop) -> Result<(), DeciderError> {
        self.init_evaluator(position, stop);
        Ok(())
    }

    fn prepare(&mut self, pass: u32, at: &Position, it: &Candidate) -> Result<bool, DeciderError> {
        Ok(self.prepare_evaluate(pass, at, it))
    }

    fn evaluate(&mut self, at: &Position, it: &Candidate) -> Result<i64, DeciderError> {
        Ok(self.evaluate_tumi(at, it))
    }

    fn explain(
        &mut self,
        at: &Position,
        it: &Candidate,
    ) -> Result<Option<Explanation>, DeciderError> {
        Ok(self.explain_tumi(at, it))
    }
}
