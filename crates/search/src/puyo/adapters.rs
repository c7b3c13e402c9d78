//! The first decider interface as the second.

use tumi_rules::puyo::{Field, Landing, Pair};

use super::{Context, DeciderWithPruning, DeciderWithPruning2};
use crate::Explanation;

/// A [`DeciderWithPruning`] as a [`DeciderWithPruning2`]: it keeps the enemies for the later calls.
///
/// ```
/// use tumi_rules::puyo::{Field, Landing, Pair};
/// use tumi_search::puyo::{AsDecider2, DeciderWithPruning};
/// use tumi_search::{Stop, decide};
///
/// struct Leftmost;
///
/// impl DeciderWithPruning for Leftmost {
///     fn evaluate_tumi(
///         &mut self, index: usize, _: &Field, _: &Field, _: &Landing, _: &[Pair], _: &[Field], _: bool,
///     ) -> i64 {
///         -(index as i64)
///     }
/// }
///
/// let position = "RRR...\nqueue: RG".parse()?;
/// assert_eq!(decide(&mut AsDecider2::new(Leftmost), &position, &Stop::never())?.choice, Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct AsDecider2<D> {
    inner: D,
    enemy_fields: Vec<Field>,
    is_rensa: bool,
}

impl<D> AsDecider2<D> {
    /// Wraps `inner`.
    pub fn new(inner: D) -> Self {
        Self { inner, enemy_fields: Vec::new(), is_rensa: false }
    }
}

impl<D: DeciderWithPruning> DeciderWithPruning2 for AsDecider2<D> {
    fn max_pass(&self) -> u32 {
        self.inner.max_pass()
    }

    fn init_evaluator(
        &mut self,
        before: &Field,
        enemies: &[Field],
        is_rensa: bool,
        _: &[u32],
        _: bool,
        _: u32,
    ) {
        enemies.clone_into(&mut self.enemy_fields);
        self.is_rensa = is_rensa;
        self.inner.init_evaluator(before, enemies, is_rensa);
    }

    fn prepare_evaluate(
        &mut self,
        pass: u32,
        index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next: &[Pair],
    ) -> bool {
        let Self { inner, enemy_fields, is_rensa } = self;
        inner.prepare_evaluate(pass, index, before, after, fallen, next, enemy_fields, *is_rensa)
    }

    fn evaluate_tumi(
        &mut self,
        index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next: &[Pair],
    ) -> i64 {
        let Self { inner, enemy_fields, is_rensa } = self;
        inner.evaluate_tumi(index, before, after, fallen, next, enemy_fields, *is_rensa)
    }

    fn set_context(&mut self, context: Context) {
        self.inner.set_context(context);
    }

    fn explain_tumi(
        &mut self,
        index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next: &[Pair],
    ) -> Option<Explanation> {
        self.inner.explain_tumi(index, before, after, fallen, next)
    }
}
