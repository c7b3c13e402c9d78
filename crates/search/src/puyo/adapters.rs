//! Either decider interface as the other.

use tumi_rules::puyo::{Field, Landing, Pair};

use super::{Context, DeciderWithPruning, DeciderWithPruning2};
use crate::Explanation;

/// A [`DeciderWithPruning`] as a [`DeciderWithPruning2`]: it keeps the enemies for the later calls.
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

/// A [`DeciderWithPruning2`] as a [`DeciderWithPruning`]: nuisance comes from the context, if any.
#[derive(Clone, Debug)]
pub struct AsDecider1<D> {
    inner: D,
    context: Context,
}

impl<D> AsDecider1<D> {
    /// Wraps `inner`.
    pub fn new(inner: D) -> Self {
        Self { inner, context: Context::default() }
    }
}

impl<D: DeciderWithPruning2> DeciderWithPruning for AsDecider1<D> {
    fn max_pass(&self) -> u32 {
        self.inner.max_pass()
    }

    fn init_evaluator(&mut self, before: &Field, enemies: &[Field], is_rensa: bool) {
        let Context { rules, standing, enemies: states, .. } = std::mem::take(&mut self.context);
        let mut jamas: Vec<_> = states.iter().map(|state| state.standing.jama(&rules)).collect();
        jamas.resize(enemies.len(), 0);
        let falls = standing.committed > 0;
        self.inner.init_evaluator(before, enemies, is_rensa, &jamas, falls, standing.jama(&rules));
    }

    fn prepare_evaluate(
        &mut self,
        pass: u32,
        index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next: &[Pair],
        _: &[Field],
        _: bool,
    ) -> bool {
        self.inner.prepare_evaluate(pass, index, before, after, fallen, next)
    }

    fn evaluate_tumi(
        &mut self,
        index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next: &[Pair],
        _: &[Field],
        _: bool,
    ) -> i64 {
        self.inner.evaluate_tumi(index, before, after, fallen, next)
    }

    fn set_context(&mut self, context: Context) {
        self.context = context.clone();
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
