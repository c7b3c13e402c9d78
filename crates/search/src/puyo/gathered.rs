//! The mirrored calls, gathered into a position.

use tumi_rules::puyo::{Field, Landing, Pair};

use super::{Candidate, Context, DeciderWithPruning2, InitArguments, MAX_QUEUE, Position, Puyo};
use crate::{
    Ai, Decider, DeciderError, Explanation, OptionError, OptionSpec, Options, Settings, Stop,
};

/// Serves the mirrored calls with an AI that takes positions.
///
/// Those calls tell the queue only with the first candidate, so the AI's move starts then. They
/// cannot report an error either: one becomes a panic, which Tumi reports as the AI's failure.
///
/// ```
/// use tumi_search::Ai;
/// use tumi_search::puyo::{Beam, DeciderWithPruning2, Gathered, Rules};
///
/// let mut ai = Gathered::<Beam>::with_options("level=1")?;
/// let (field, pair) = ("R.....".parse()?, "RG".parse()?);
/// ai.init_evaluator(&field, &[], false, &[], false, 0);
/// let (after, landing) = Rules::TSU.land(&field, pair, "2U".parse()?);
/// assert!(ai.prepare_evaluate(0, 3, &field, &after, &landing, &[pair]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Gathered<D> {
    ai: D,
    last_pass: u32,
    next_context: Context,
    /// Its queue is empty until the AI's move has started.
    position: Position,
    stop: Stop,
}

impl<D: Decider<Puyo>> Gathered<D> {
    /// Starts the AI's move unless it has begun on this field and queue, and gives the candidate.
    fn candidate(&mut self, before: &Field, fallen: &Landing, next: &[Pair]) -> Option<Candidate> {
        // A host may name either puyo the axis, in the queue and in a landing.
        let swapped = Landing { axis: fallen.child, child: fallen.axis };
        let is_in_hand = |pair: &&Pair| [fallen.pair(), swapped.pair()].contains(pair);
        let previews = next.get(1..next.len().min(MAX_QUEUE)).unwrap_or_default();
        // A whole position may hold more pairs than the calls show.
        let has_begun = (self.position.next_tumos().split_first())
            .is_some_and(|(first, known)| is_in_hand(&first) && known == previews);
        if !has_begun || self.position.field != *before {
            let first = next.first().filter(is_in_hand).copied().unwrap_or(fallen.pair());
            (self.position.field, self.position.queue) = (*before, [&[first], previews].concat());
            answer(self.ai.init(&self.position, &self.stop));
        }
        let landing = if fallen.pair() == self.position.queue[0] { *fallen } else { swapped };
        let after = self.position.rules.with_landing(before, &landing).ok()?;
        Some(Candidate { placement: landing.placement()?, landing, after })
    }
}

fn answer<T>(answer: Result<T, DeciderError>) -> T {
    answer.unwrap_or_else(|error| panic!("{error}"))
}

impl<D: Ai + Decider<Puyo>> Ai for Gathered<D> {
    const NAME: &'static str = D::NAME;
    const DESCRIPTION: &'static str = D::DESCRIPTION;
    const OPTIONS: &'static [OptionSpec] = D::OPTIONS;
    const HONOURED_RULES: &'static [&'static str] = D::HONOURED_RULES;

    fn create(options: &Options) -> Result<Self, OptionError> {
        let (next_context, position, stop) = Default::default();
        let mut ai = D::create(options)?;
        Ok(Self { last_pass: answer(ai.last_pass()), ai, next_context, position, stop })
    }

    fn values_in_force(&self) -> Settings {
        self.ai.values_in_force()
    }
}

impl<D: Decider<Puyo> + Send> DeciderWithPruning2 for Gathered<D> {
    fn max_pass(&self) -> u32 {
        self.last_pass
    }

    fn set_context(&mut self, context: Context) {
        self.next_context = context;
    }

    fn init_evaluator(
        &mut self,
        before: &Field,
        enemy_fields: &[Field],
        is_any_enemy_doing_rensa: bool,
        enemy_jamas: &[u32],
        next_fall_my_jama: bool,
        my_jama: u32,
    ) {
        let context = std::mem::take(&mut self.next_context);
        let told = InitArguments {
            enemy_fields: enemy_fields.to_vec(),
            is_any_enemy_doing_rensa,
            enemy_jamas: enemy_jamas.to_vec(),
            next_fall_my_jama,
            my_jama,
        };
        self.position = Position::from_arguments(*before, &told, &context);
        self.stop = context.stop;
    }

    fn init_position(&mut self, position: &Position, stop: &Stop) {
        self.position.clone_from(position);
        self.stop = stop.clone();
        answer(self.ai.init(position, stop));
    }

    fn prepare_evaluate(
        &mut self,
        pass: u32,
        _: usize,
        before: &Field,
        _: &Field,
        fallen: &Landing,
        next: &[Pair],
    ) -> bool {
        let candidate = self.candidate(before, fallen, next);
        candidate.is_some_and(|it| answer(self.ai.prepare(pass, &self.position, &it)))
    }

    fn evaluate_tumi(
        &mut self,
        _: usize,
        before: &Field,
        _: &Field,
        fallen: &Landing,
        next: &[Pair],
    ) -> i64 {
        let candidate = self.candidate(before, fallen, next);
        candidate.map_or(i64::MIN, |it| answer(self.ai.evaluate(&self.position, &it)))
    }

    fn explain_tumi(
        &mut self,
        _: usize,
        before: &Field,
        _: &Field,
        fallen: &Landing,
        next: &[Pair],
    ) -> Option<Explanation> {
        let candidate = self.candidate(before, fallen, next)?;
        answer(self.ai.explain(&self.position, &candidate))
    }
}
