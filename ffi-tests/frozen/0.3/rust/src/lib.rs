//! A Puyo AI that saves up for a chain of a few steps, and fires what it has when attacked.

use tumi_plugin::rules::puyo::{Field, Landing, Pair, Rules};
use tumi_plugin::search::puyo::{Context, DeciderWithPruning2};
use tumi_plugin::search::{Ai, OptionError, OptionSpec, Options};

struct Saver {
    goal: u32,
    rules: Rules,
    is_hurried: bool,
}

impl Ai for Saver {
    const NAME: &str = "saver";
    const DESCRIPTION: &str = "Looks one pair ahead for a short chain";
    const OPTIONS: &[OptionSpec] = &[OptionSpec::integer("goal", [1, 19], 3, "Steps to save for")];
    const HONOURED_RULES: &[&str] = &["*"];

    fn create(options: &Options) -> Result<Self, OptionError> {
        Ok(Self { goal: options.integer("goal") as u32, rules: Rules::TSU, is_hurried: false })
    }
}

impl DeciderWithPruning2 for Saver {
    fn set_context(&mut self, context: Context) {
        self.rules = context.rules;
    }

    fn init_evaluator(&mut self, me: &Field, _: &[Field], _: bool, _: &[u32], _: bool, jama: u32) {
        self.is_hurried = jama > 0 || me.puyo_count() > 6 * self.rules.visible_rows() * 3 / 4;
    }

    fn evaluate_tumi(
        &mut self,
        _: usize,
        _: &Field,
        after: &Field,
        _: &Landing,
        next: &[Pair],
    ) -> i64 {
        let (rules, now) = (&self.rules, self.rules.resolve(after));
        if rules.is_dead(&now.field) {
            return i64::MIN;
        }
        if now.steps >= self.goal || now.steps > 0 && self.is_hurried {
            return 1_000_000 + i64::from(now.score);
        }
        let steps_at = |placement| {
            let (field, _) = rules.land(&now.field, *next.get(1)?, placement);
            Some(rules.resolve(&field).steps)
        };
        let later = rules.reachable(&now.field).iter().filter_map(steps_at).max().unwrap_or(0);
        let links: usize = rules.groups(&now.field).iter().map(|group| group.cells.len() - 1).sum();
        let peaks: usize = now.field.heights().iter().map(|height| height * height).sum();
        let wasted = if now.steps > 0 { 500 } else { 0 };
        100 * i64::from(later) + 30 * links as i64 - peaks as i64 - wasted
    }
}

tumi_plugin::export_ais!(pruning2: Saver);

/// The host that the manual shows. It only has to compile.
pub mod opponent;
