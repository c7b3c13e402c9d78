//! Calling a Puyo AI through whichever vtable it has, with defaults for its empty slots.

use tumi_rules::puyo::Field;
use tumi_search::puyo::Puyo;
use tumi_search::{Explanation, Stop};

use super::convert::{write_context, write_field, write_landing, write_queue};
use super::{Start, Step};
use crate::abi::*;
use crate::fault::Result;
use crate::foreign::Foreign;
use crate::game::Calls;
use crate::storage::Heap;

/// Only one of its vtables has any slot.
pub(super) struct Caller {
    foreign: Foreign,
    first: TumiDeciderWithPruning,
    second: TumiDeciderWithPruning2,
    enemy_fields: Vec<TumiField>,
}

/// The arguments that every call about a candidate has.
struct Shown {
    index: i32,
    after: TumiField,
    fallen: TumiLanding,
    tumos: [[u8; 2]; 8],
    tumo_count: u32,
}

impl Shown {
    #[inline]
    fn new(start: &Start, step: &Step) -> Self {
        let (tumos, tumo_count) = write_queue(step.queue);
        let after = step.unusual_after.map_or_else(|| start.codes_after(&step.landing), |it| *it);
        let fallen = write_landing(&step.landing);
        Self { index: step.index as i32, after, fallen, tumos, tumo_count }
    }
}

/// Calls `$slot` with the arguments about a candidate, between `$lead` and `$tail`.
macro_rules! show {
    ($slot:ident($($lead:expr),*; $start:expr, $step:expr; $($tail:expr),*)) => {{
        let it = Shown::new($start, $step);
        let (before, tumos) = (&$start.before_codes, it.tumos.as_ptr().cast());
        $slot($($lead,)* it.index, before, &it.after, &it.fallen, tumos, it.tumo_count, $($tail),*)
    }};
}

impl Caller {
    pub(super) fn new(foreign: Foreign) -> Self {
        let tables = foreign.tables;
        let first = tables.pruning.filter(|_| tables.pruning2.is_none()).unwrap_or_default();
        let second = tables.pruning2.unwrap_or_default();
        Self { foreign, first, second, enemy_fields: Vec::new() }
    }

    /// The three arguments about the enemies. The pointer is good until this is called again.
    fn enemies(&mut self, (fields, is_rensa): (&[Field], bool)) -> (*const TumiField, u32, u8) {
        self.enemy_fields.clear();
        self.enemy_fields.extend(fields.iter().map(write_field));
        let first =
            self.enemy_fields.first().map_or(std::ptr::null(), |_| self.enemy_fields.as_ptr());
        (first, fields.len() as u32, is_rensa.into())
    }
}

// Each unsafe block below calls a live instance, with arguments that outlive the call.
impl Calls<Puyo> for Caller {
    fn last_pass(&mut self) -> Result<i64> {
        self.foreign.last_pass(self.second.get_max_pass.or(self.first.get_max_pass))
    }

    fn init(&mut self, start: &Start, stop: &Stop) -> Result<()> {
        let (this, before, told) = (self.foreign.this, &start.before_codes, &start.told);
        if let Some(set_context) = self.foreign.tables.context.set_puyo_context {
            let mut storage = Heap::default();
            let mut context = write_context(&start.context, &mut storage);
            (context.should_stop, context.stop_data) = self.foreign.lend_stop(stop);
            // SAFETY: see above.
            let status = unsafe { set_context(this, &context) };
            self.foreign.check_status(status, "set_puyo_context")?;
        }
        let (fields, count, rensa) =
            self.enemies((&told.enemy_fields, told.is_any_enemy_doing_rensa));
        if let Some(init) = self.second.init_evaluator {
            // Jama is never above `i32::MAX`.
            let jamas =
                if count == 0 { std::ptr::null() } else { told.enemy_jamas.as_ptr().cast() };
            let (falls, mine) = (told.next_fall_my_jama.into(), told.my_jama as i32);
            // SAFETY: see above.
            unsafe { init(this, before, fields, count, rensa, jamas, count, falls, mine) };
        } else if let Some(init) = self.first.init_evaluator {
            // SAFETY: see above.
            unsafe { init(this, before, fields, count, rensa) };
        }
        self.foreign.checked(())
    }

    fn prepare(&mut self, pass: u32, start: &Start, step: &Step) -> Result<bool> {
        let (this, pass) = (self.foreign.this, pass as i32);
        let survives = if let Some(prepare) = self.second.prepare_evaluate {
            // SAFETY: see above.
            unsafe { show!(prepare(this, pass; start, step;)) }
        } else if let Some(prepare) = self.first.prepare_evaluate {
            let (fields, count, rensa) = self.enemies(start.enemies(step));
            // SAFETY: see above.
            unsafe { show!(prepare(this, pass; start, step; fields, count, rensa)) }
        } else {
            return Ok(true);
        };
        self.foreign.checked(survives != 0)
    }

    fn evaluate(&mut self, start: &Start, step: &Step) -> Result<i64> {
        let this = self.foreign.this;
        let score = if let Some(evaluate) = self.second.evaluate_tumi {
            // SAFETY: see above.
            unsafe { show!(evaluate(this; start, step;)) }
        } else {
            let evaluate = self.first.evaluate_tumi.expect("the descriptor has been checked");
            let (fields, count, rensa) = self.enemies(start.enemies(step));
            // SAFETY: see above.
            unsafe { show!(evaluate(this; start, step; fields, count, rensa)) }
        };
        self.foreign.checked(score)
    }

    fn explain(&mut self, start: &Start, step: &Step) -> Result<Option<Explanation>> {
        let Some(explain) = self.foreign.tables.explanation.explain_puyo else { return Ok(None) };
        let this = self.foreign.this;
        // SAFETY: see above.
        self.foreign.explanation(|to| unsafe { show!(explain(this; start, step; to)) })
    }
}
