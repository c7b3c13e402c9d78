//! The two decider interfaces, argument for argument.

use tumi_rules::puyo::{Field, Landing, Pair};

use super::{Candidate, Context, Position, Puyo};
use crate::{Decider, DeciderError, Explanation, Stop};

/// The Java interface `TumiDeciderWithPruning`: every call sees the enemies, but none the nuisance.
///
/// It is for an AI library, which exports it as `pruning`. See [`DeciderWithPruning2`] for the
/// arguments that both share.
///
/// ```
/// use tumi_rules::puyo::{Field, Landing, Pair};
///
/// struct Leftmost;
///
/// impl tumi_search::puyo::DeciderWithPruning for Leftmost {
///     fn evaluate_tumi(
///         &mut self, index: usize, _: &Field, _: &Field, _: &Landing, _: &[Pair], _: &[Field], _: bool,
///     ) -> i64 {
///         -(index as i64)
///     }
/// }
/// ```
#[expect(clippy::too_many_arguments, reason = "mirrors the Java interface")]
#[expect(unused_variables, reason = "the defaults name their arguments for the docs")]
pub trait DeciderWithPruning: Send {
    /// The last pass, 0 to 63. Passes run from 0 to this number inclusive.
    fn max_pass(&self) -> u32 {
        0
    }

    /// Starts a move.
    fn init_evaluator(
        &mut self,
        before: &Field,
        enemy_fields: &[Field],
        is_any_enemy_doing_rensa: bool,
    ) {
    }

    /// Whether the candidate survives `pass`.
    fn prepare_evaluate(
        &mut self,
        pass: u32,
        tumi_index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next_tumos: &[Pair],
        enemy_fields: &[Field],
        is_any_enemy_doing_rensa: bool,
    ) -> bool {
        true
    }

    /// The candidate's score. Higher is better.
    fn evaluate_tumi(
        &mut self,
        tumi_index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next_tumos: &[Pair],
        enemy_fields: &[Field],
        is_any_enemy_doing_rensa: bool,
    ) -> i64;

    /// Takes the context of the move that the next `init_evaluator` starts, if the host has one.
    fn set_context(&mut self, context: Context) {}

    /// Why a candidate of the current move scores as it does.
    fn explain_tumi(
        &mut self,
        tumi_index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next_tumos: &[Pair],
    ) -> Option<Explanation> {
        None
    }
}

/// The Java interface `TumiDeciderWithPruning2`: enemies and nuisance come once a move.
///
/// `before` is the player's field, and `after` has the pair landed at `fallen`. `next_tumos[0]` is
/// that pair. Under Tumi's driver nothing has popped in `after`, and `tumi_index` is the index of
/// the placement; a host that drives the calls itself may differ in both.
///
/// ```
/// use tumi_rules::puyo::{Field, Landing, Pair};
/// use tumi_search::puyo::DeciderWithPruning2;
///
/// struct StayLow;
///
/// impl DeciderWithPruning2 for StayLow {
///     fn evaluate_tumi(&mut self, _: usize, _: &Field, _: &Field, at: &Landing, _: &[Pair]) -> i64 {
///         -((at.axis.row + at.child.row) as i64)
///     }
/// }
/// ```
#[expect(unused_variables, reason = "the defaults name their arguments for the docs")]
pub trait DeciderWithPruning2: Send {
    /// The last pass, 0 to 63. Passes run from 0 to this number inclusive.
    fn max_pass(&self) -> u32 {
        0
    }

    /// Starts a move. A *rensa* is a chain, and *jama* is nuisance due, in score points.
    fn init_evaluator(
        &mut self,
        before: &Field,
        enemy_fields: &[Field],
        is_any_enemy_doing_rensa: bool,
        enemy_jamas: &[u32],
        next_fall_my_jama: bool,
        my_jama: u32,
    ) {
    }

    /// Whether the candidate survives `pass`.
    fn prepare_evaluate(
        &mut self,
        pass: u32,
        tumi_index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next_tumos: &[Pair],
    ) -> bool {
        true
    }

    /// The candidate's score. Higher is better.
    fn evaluate_tumi(
        &mut self,
        tumi_index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next_tumos: &[Pair],
    ) -> i64;

    /// Takes the context of the move that the next `init_evaluator` starts, if the host has one.
    fn set_context(&mut self, context: Context) {}

    /// Starts a move from the whole position. Tumi's driver calls this, and not the two above.
    ///
    /// By default it calls them. An AI that overrides it sees what they cannot carry, such as more
    /// than three pairs, but must still serve a host that makes the mirrored calls itself.
    fn init_position(&mut self, position: &Position, stop: &Stop) {
        let told = position.arguments();
        self.set_context(position.context(stop));
        self.init_evaluator(
            &position.field,
            &told.enemy_fields,
            told.is_any_enemy_doing_rensa,
            &told.enemy_jamas,
            told.next_fall_my_jama,
            told.my_jama,
        );
    }

    /// Why a candidate of the current move scores as it does.
    fn explain_tumi(
        &mut self,
        tumi_index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next_tumos: &[Pair],
    ) -> Option<Explanation> {
        None
    }
}

impl<D: DeciderWithPruning2 + ?Sized> Decider<Puyo> for D {
    fn last_pass(&mut self) -> Result<u32, DeciderError> {
        Ok(self.max_pass())
    }

    fn init(&mut self, position: &Position, stop: &Stop) -> Result<(), DeciderError> {
        self.init_position(position, stop);
        Ok(())
    }

    fn prepare(&mut self, pass: u32, at: &Position, it: &Candidate) -> Result<bool, DeciderError> {
        let index = it.placement.index();
        Ok(self.prepare_evaluate(pass, index, &at.field, &it.after, &it.landing, at.next_tumos()))
    }

    fn evaluate(&mut self, at: &Position, it: &Candidate) -> Result<i64, DeciderError> {
        Ok(self.evaluate_tumi(
            it.placement.index(),
            &at.field,
            &it.after,
            &it.landing,
            at.next_tumos(),
        ))
    }

    fn explain(
        &mut self,
        at: &Position,
        it: &Candidate,
    ) -> Result<Option<Explanation>, DeciderError> {
        Ok(self.explain_tumi(
            it.placement.index(),
            &at.field,
            &it.after,
            &it.landing,
            at.next_tumos(),
        ))
    }
}
