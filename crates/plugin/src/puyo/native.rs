//! Puyo AIs written in Rust, as the thunks call them.

use tumi_search::puyo::{DeciderWithPruning, DeciderWithPruning2, Puyo};
use tumi_search::{Explanation, Stop};

use super::{Start, Step};
use crate::fault::Result;
use crate::game::Calls;

/// An AI of the first interface.
pub(crate) struct Native1<A>(A);

/// An AI of the second interface.
pub(crate) struct Native2<A>(A);

impl<A> From<A> for Native1<A> {
    fn from(ai: A) -> Self {
        Self(ai)
    }
}

impl<A> From<A> for Native2<A> {
    fn from(ai: A) -> Self {
        Self(ai)
    }
}

impl<A: DeciderWithPruning> Calls<Puyo> for Native1<A> {
    fn last_pass(&mut self) -> Result<i64> {
        Ok(self.0.max_pass().into())
    }

    fn init(&mut self, start: &Start, stop: &Stop) -> Result<()> {
        let Start { before, told, .. } = start;
        self.0.set_context(start.context_with(stop));
        self.0.init_evaluator(before, &told.enemy_fields, told.is_any_enemy_doing_rensa);
        Ok(())
    }

    fn prepare(&mut self, pass: u32, start: &Start, step: &Step) -> Result<bool> {
        let (Step { index, after, landing, queue, .. }, before) = (step, &start.before);
        let (enemies, rensa) = start.enemies(step);
        Ok(self.0.prepare_evaluate(pass, *index, before, after, landing, queue, enemies, rensa))
    }

    fn evaluate(&mut self, start: &Start, step: &Step) -> Result<i64> {
        let Step { index, after, landing, queue, .. } = step;
        let (enemies, rensa) = start.enemies(step);
        Ok(self.0.evaluate_tumi(*index, &start.before, after, landing, queue, enemies, rensa))
    }

    fn explain(&mut self, start: &Start, it: &Step) -> Result<Option<Explanation>> {
        Ok(self.0.explain_tumi(it.index, &start.before, &it.after, &it.landing, it.queue))
    }
}

impl<A: DeciderWithPruning2> Calls<Puyo> for Native2<A> {
    fn last_pass(&mut self) -> Result<i64> {
        Ok(self.0.max_pass().into())
    }

    fn init(&mut self, start: &Start, stop: &Stop) -> Result<()> {
        let told = &start.told;
        self.0.set_context(start.context_with(stop));
        self.0.init_evaluator(
            &start.before,
            &told.enemy_fields,
            told.is_any_enemy_doing_rensa,
            &told.enemy_jamas,
            told.next_fall_my_jama,
            told.my_jama,
        );
        Ok(())
    }

    fn prepare(&mut self, pass: u32, start: &Start, it: &Step) -> Result<bool> {
        Ok(self.0.prepare_evaluate(pass, it.index, &start.before, &it.after, &it.landing, it.queue))
    }

    fn evaluate(&mut self, start: &Start, it: &Step) -> Result<i64> {
        Ok(self.0.evaluate_tumi(it.index, &start.before, &it.after, &it.landing, it.queue))
    }

    fn explain(&mut self, start: &Start, it: &Step) -> Result<Option<Explanation>> {
        Ok(self.0.explain_tumi(it.index, &start.before, &it.after, &it.landing, it.queue))
    }
}
