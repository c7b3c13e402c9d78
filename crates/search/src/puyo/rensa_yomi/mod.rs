//! `rensa-yomi`, "chain reading": a small AI of the kind that the interfaces were made for.
//!
//! It is meant to be read, and uses nothing that an AI outside this crate could not.
//! This file answers the four calls. `plan.rs` decides whether to fire, `outlook.rs` judges fields
//! by their best `trigger.rs`, and `reading.rs` prunes.

mod outlook;
mod plan;
mod reading;
mod trigger;

use tumi_rules::puyo::{Field, Landing, Pair};

use self::outlook::Outlook;
use self::plan::Plan;
use self::reading::{LAST_PASS, Rating, Reading};
use super::{Context, DeciderWithPruning2, MAX_QUEUE, Shown, break_ties};
use crate::{Ai, Explanation, OptionError, OptionSpec, Options};

/// The `rensa-yomi` AI. It builds one chain by always keeping a trigger open.
///
/// Pass 0 prunes fatal and duplicate landings. Pass 1 keeps the best as judged by this pair alone,
/// and pass 2 the best after reading the next pair. The score reads every visible pair.
///
/// ```
/// use tumi_search::puyo::{Position, RensaYomi};
/// use tumi_search::{Ai, Stop, decide};
///
/// let position: Position = "RRR...\nqueue: RG".parse()?;
/// let decision = decide(&mut RensaYomi::with_options("")?, &position, &Stop::never())?;
/// assert!(decision.best().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RensaYomi {
    /// How many landings passes 1 and 2 keep.
    widths: [usize; 2],
    danger: usize,
    /// It holds for one move only.
    next_context: Context,
    plan: Plan,
    shown: Shown,
    reading: Option<Reading>,
}

impl RensaYomi {
    fn rate(&mut self, before: &Field, after: &Field, fallen: &Landing, queue: &[Pair]) -> Rating {
        let queue = &queue[..queue.len().min(MAX_QUEUE)];
        self.reading.take_if(|reading| !reading.is_of(before, queue));
        let reading = self
            .reading
            .get_or_insert_with(|| Reading::new(before, queue, &self.plan, self.widths));
        // Some hosts have already popped the chain in `after`, so land the pair again.
        reading.rating(&self.plan.rules.with_landing(before, fallen).unwrap_or(*after), &self.plan)
    }
}

impl Ai for RensaYomi {
    const NAME: &'static str = "rensa-yomi";
    const DESCRIPTION: &'static str =
        "A small classic that builds one chain behind an open trigger";
    const HONOURED_RULES: &'static [&'static str] = &["*"];
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::integer("width", [1, 22], 12, "Landings that read the second pair"),
        OptionSpec::integer("finalists", [1, 22], 4, "Landings that read the third pair"),
        OptionSpec::integer("danger", [1, 78], 56, "Puyos on the field at which it fires"),
    ];

    fn create(options: &Options) -> Result<Self, OptionError> {
        let count = |name| options.integer(name) as usize;
        Ok(Self {
            widths: [count("width"), count("finalists")],
            danger: count("danger"),
            next_context: Context::default(),
            plan: Plan::default(),
            shown: Shown::default(),
            reading: None,
        })
    }
}

impl DeciderWithPruning2 for RensaYomi {
    fn max_pass(&self) -> u32 {
        LAST_PASS
    }

    fn set_context(&mut self, context: Context) {
        self.next_context = context;
    }

    fn init_evaluator(
        &mut self,
        before: &Field,
        enemy_fields: &[Field],
        is_any_enemy_doing_rensa: bool,
        _enemy_jamas: &[u32],
        next_fall_my_jama: bool,
        my_jama: u32,
    ) {
        let Context { rules, standing, .. } = std::mem::take(&mut self.next_context);
        self.plan = Plan::new(rules, my_jama, next_fall_my_jama);
        self.plan.seeks_all_clear =
            rules.all_clear > 0 && !standing.all_clear && !enemy_fields.is_empty();
        self.plan.choose_goal(before, enemy_fields, is_any_enemy_doing_rensa, self.danger);
        self.shown.clear();
        self.reading = None;
    }

    fn prepare_evaluate(
        &mut self,
        pass: u32,
        tumi_index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next_tumos: &[Pair],
    ) -> bool {
        let is_duplicate = pass == 0 && self.shown.is_duplicate(tumi_index, fallen);
        !is_duplicate && self.rate(before, after, fallen, next_tumos).passes_survived > pass
    }

    fn evaluate_tumi(
        &mut self,
        _tumi_index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next_tumos: &[Pair],
    ) -> i64 {
        // The passes come first, so that a host that scores pruned landings makes the same choice.
        let Rating { passes_survived, outlook } = self.rate(before, after, fallen, next_tumos);
        break_ties(i64::from(passes_survived) * Outlook::SPAN + outlook.value(), fallen)
    }

    fn explain_tumi(
        &mut self,
        _tumi_index: usize,
        before: &Field,
        after: &Field,
        fallen: &Landing,
        next_tumos: &[Pair],
    ) -> Option<Explanation> {
        Some(self.rate(before, after, fallen, next_tumos).outlook.explain(&self.plan))
    }
}
