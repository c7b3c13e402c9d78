//! A Puyo AI as a session holds it, and the two Rust interfaces as that.

use tumi_rules::puyo::{Field, Landing, Pair, Rules};
use tumi_search::puyo::{
    Candidate, Context, DeciderWithPruning, DeciderWithPruning2, InitArguments, Position, Puyo,
};
use tumi_search::{Decider, Explanation, Stop};

use crate::abi::TumiField;
use crate::abi::convert::puyo::write_field;
use crate::export::session::{Answer, Served};

/// A Puyo AI, which starts a move from a whole position or from the mirrored arguments.
pub trait PuyoAi: Send {
    fn max_pass(&mut self) -> Answer<u32>;
    fn init_arguments(&mut self, before: &Field, told: &InitArguments, _: Context) -> Answer<()>;
    fn init_position(&mut self, at: &Position, stop: &Stop) -> Answer<()> {
        self.init_arguments(&at.field, &at.arguments(), at.context(stop))
    }
    fn prepare_step(&mut self, pass: u32, step: &Step) -> Answer<bool>;
    fn evaluate_step(&mut self, step: &Step) -> Answer<i64>;
    fn explain_step(&mut self, step: &Step) -> Answer<Option<Explanation>>;
}

/// What the calls about candidates are checked against.
pub struct Start {
    pub(super) before: Field,
    /// The same field, so that later calls are compared with it and not parsed.
    pub(super) codes: TumiField,
    pub(super) rules: Rules,
}

impl Start {
    pub(super) fn new(before: Field, rules: Rules) -> Self {
        Self { before, codes: write_field(&before), rules }
    }
}

/// What either interface says of a candidate.
pub struct Step<'a> {
    pub(crate) index: usize,
    pub(crate) before: &'a Field,
    pub(crate) after: &'a Field,
    /// The codes of `after`, where it is not simply the pair landed on `before`.
    pub(crate) unusual_after: Option<&'a TumiField>,
    pub(crate) landing: &'a Landing,
    pub(crate) queue: &'a [Pair],
    /// The enemies' fields and whether one is chaining, if the host says it again.
    pub(crate) enemies: Option<(&'a [Field], bool)>,
}

impl<'a> Step<'a> {
    fn of(at: &'a Position, it: &'a Candidate) -> Self {
        let (index, before, queue) = (it.placement.index(), &at.field, at.next_tumos());
        let (after, landing) = (&it.after, &it.landing);
        Self { index, before, after, unusual_after: None, landing, queue, enemies: None }
    }
}

impl Decider<Puyo> for dyn PuyoAi {
    fn last_pass(&mut self) -> Answer<u32> {
        self.max_pass()
    }

    fn init(&mut self, at: &Position, stop: &Stop) -> Answer<()> {
        self.init_position(at, stop)
    }

    fn prepare(&mut self, pass: u32, at: &Position, it: &Candidate) -> Answer<bool> {
        self.prepare_step(pass, &Step::of(at, it))
    }

    fn evaluate(&mut self, at: &Position, it: &Candidate) -> Answer<i64> {
        self.evaluate_step(&Step::of(at, it))
    }

    fn explain(&mut self, at: &Position, it: &Candidate) -> Answer<Option<Explanation>> {
        self.explain_step(&Step::of(at, it))
    }
}

impl Served for Puyo {
    type Ai = dyn PuyoAi;
    type Context = Context;
    type Start = Start;

    fn start(position: &Position) -> Start {
        Start::new(position.field, position.rules)
    }

    fn init_without_context(ai: &mut Self::Ai, at: &Position, stop: &Stop) -> Answer<()> {
        let mut context = Context::default();
        context.stop = stop.clone();
        ai.init_arguments(&at.field, &at.arguments(), context)
    }
}

impl<A: DeciderWithPruning2> PuyoAi for A {
    fn max_pass(&mut self) -> Answer<u32> {
        Ok(A::max_pass(self))
    }

    fn init_arguments(&mut self, own: &Field, it: &InitArguments, context: Context) -> Answer<()> {
        let (is_rensa, falls) = (it.is_any_enemy_doing_rensa, it.next_fall_my_jama);
        self.set_context(context);
        self.init_evaluator(own, &it.enemy_fields, is_rensa, &it.enemy_jamas, falls, it.my_jama);
        Ok(())
    }

    fn init_position(&mut self, at: &Position, stop: &Stop) -> Answer<()> {
        self.init(at, stop)
    }

    fn prepare_step(&mut self, pass: u32, it: &Step) -> Answer<bool> {
        Ok(self.prepare_evaluate(pass, it.index, it.before, it.after, it.landing, it.queue))
    }

    fn evaluate_step(&mut self, it: &Step) -> Answer<i64> {
        Ok(self.evaluate_tumi(it.index, it.before, it.after, it.landing, it.queue))
    }

    fn explain_step(&mut self, it: &Step) -> Answer<Option<Explanation>> {
        Ok(self.explain_tumi(it.index, it.before, it.after, it.landing, it.queue))
    }
}

/// An AI of the first interface, with the enemies that its move started with.
///
/// It passes on a host's later word on them.
pub(crate) struct FirstInterface<A>(A, (Vec<Field>, bool));

impl<A> FirstInterface<A> {
    pub(crate) fn new(ai: A) -> Self {
        Self(ai, Default::default())
    }
}

impl<A: DeciderWithPruning> PuyoAi for FirstInterface<A> {
    fn max_pass(&mut self) -> Answer<u32> {
        Ok(self.0.max_pass())
    }

    fn init_arguments(&mut self, own: &Field, it: &InitArguments, context: Context) -> Answer<()> {
        self.1 = (it.enemy_fields.clone(), it.is_any_enemy_doing_rensa);
        self.0.set_context(context);
        self.0.init_evaluator(own, &it.enemy_fields, it.is_any_enemy_doing_rensa);
        Ok(())
    }

    fn prepare_step(&mut self, pass: u32, step: &Step) -> Answer<bool> {
        let (Self(ai, known), &Step { index, before, after, landing, queue, .. }) = (self, step);
        let (enemies, is_rensa) = step.enemies.unwrap_or((&known.0, known.1));
        Ok(ai.prepare_evaluate(pass, index, before, after, landing, queue, enemies, is_rensa))
    }

    fn evaluate_step(&mut self, step: &Step) -> Answer<i64> {
        let (Self(ai, known), &Step { index, before, after, landing, queue, .. }) = (self, step);
        let (enemies, is_rensa) = step.enemies.unwrap_or((&known.0, known.1));
        Ok(ai.evaluate_tumi(index, before, after, landing, queue, enemies, is_rensa))
    }

    fn explain_step(&mut self, it: &Step) -> Answer<Option<Explanation>> {
        Ok(self.0.explain_tumi(it.index, it.before, it.after, it.landing, it.queue))
    }
}
