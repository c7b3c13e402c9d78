//! `rensa-yomi`, "chain reading": a small AI in the style that the decider interfaces were made for.
//!
//! It is meant to be read, and uses nothing that an AI outside this crate could not.
//! `plan.rs` decides whether to fire, `outlook.rs` judges fields, and this file prunes and scores.

mod outlook;
mod plan;

use tumi_rules::puyo::{Field, Landing, Pair};

use self::outlook::{Outlook, read_ahead};
use self::plan::Plan;
use super::{Context, DeciderWithPruning2, MAX_QUEUE, Rules, Shown, break_ties};
use crate::{Ai, Explanation, OptionError, OptionSpec, Options};

/// The `rensa-yomi` AI. It builds one chain by always keeping a trigger open.
///
/// Pass 0 prunes fatal and duplicate landings. Pass 1 keeps the best as judged by this pair alone,
/// and pass 2 the best after reading the next pair. The score reads every visible pair.
#[derive(Clone, Debug)]
pub struct RensaYomi {
    /// How many landings passes 1 and 2 keep.
    widths: [usize; 2],
    danger: usize,
    next_rules: Rules,
    plan: Plan,
    shown: Shown,
    reading: Option<Reading>,
}

const LAST_PASS: u32 = 2;

/// The reading of one move. It is done at first sight of the queue, for every reachable landing,
/// so that no verdict depends on which landings a host shows, or in which order.
#[derive(Clone, Debug)]
struct Reading {
    before: Field,
    queue: Vec<Pair>,
    /// The least outlook value that passes 1 and 2 each let through.
    bars: Vec<i64>,
    ratings: Vec<(Field, Rating)>,
}

/// How far a landing got, and how it looked there.
#[derive(Clone, Copy, Debug)]
struct Rating {
    passes_survived: u32,
    outlook: Outlook,
}

impl Rating {
    fn new(landed: &Field, plan: &Plan) -> Self {
        let outlook = read_ahead(landed, &[], plan);
        Self { passes_survived: u32::from(outlook.survives()), outlook }
    }

    /// Puts a survivor of the passes before `pass` to it, and reads one more pair if it gets through.
    fn try_pass(&mut self, pass: u32, bar: i64, landed: &Field, queue: &[Pair], plan: &Plan) {
        if self.passes_survived == pass && self.outlook.value() >= bar {
            self.passes_survived += 1;
            if let Some(next_pairs) = queue.get(1..=pass as usize) {
                self.outlook = read_ahead(landed, next_pairs, plan);
            }
        }
    }
}

impl Reading {
    fn new(before: &Field, queue: &[Pair], plan: &Plan, widths: [usize; 2]) -> Self {
        let fields = queue.first().into_iter().flat_map(|&pair| outlook::landings(before, pair));
        let mut ratings: Vec<_> = fields.map(|it| (it, Rating::new(&it, plan))).collect();
        let mut bars = Vec::new();
        for (pass, width) in (1..=LAST_PASS).zip(widths) {
            let survivors = ratings.iter().filter(|(_, rating)| rating.passes_survived == pass);
            let mut values: Vec<_> = survivors.map(|(_, rating)| rating.outlook.value()).collect();
            values.sort_by(|a, b| b.cmp(a));
            // A poor landing may set up a shot with the next pair, so none is cut when it must fire.
            let keeps_all = pass == 1 && plan.is_urgent();
            let bar = values.get(width - 1).copied().filter(|_| !keeps_all).unwrap_or(0);
            for (landed, rating) in &mut ratings {
                rating.try_pass(pass, bar, landed, queue, plan);
            }
            bars.push(bar);
        }
        Self { before: *before, queue: queue.to_vec(), bars, ratings }
    }

    fn rating(&self, landed: &Field, plan: &Plan) -> Rating {
        if let Some(&(_, rating)) = self.ratings.iter().find(|(field, _)| field == landed) {
            return rating;
        }
        // The host allows a landing that looked out of reach. It meets the same bars.
        let mut rating = Rating::new(landed, plan);
        for (pass, &bar) in (1..).zip(&self.bars) {
            rating.try_pass(pass, bar, landed, &self.queue, plan);
        }
        rating
    }
}

impl RensaYomi {
    fn rate(&mut self, before: &Field, after: &Field, fallen: &Landing, queue: &[Pair]) -> Rating {
        let queue = &queue[..queue.len().min(MAX_QUEUE)];
        self.reading.take_if(|reading| reading.before != *before || reading.queue != queue);
        let reading = self
            .reading
            .get_or_insert_with(|| Reading::new(before, queue, &self.plan, self.widths));
        // Some hosts have already popped the chain in `after`, so land the pair again.
        reading.rating(&before.with_landing(fallen).unwrap_or(*after), &self.plan)
    }
}

impl Ai for RensaYomi {
    const NAME: &'static str = "rensa-yomi";
    const DESCRIPTION: &'static str =
        "A small classic that builds one chain behind an open trigger";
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
            next_rules: Rules::default(),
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
        self.next_rules = context.rules;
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
        let rules = std::mem::take(&mut self.next_rules);
        self.plan = Plan::new(rules, my_jama, next_fall_my_jama);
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
