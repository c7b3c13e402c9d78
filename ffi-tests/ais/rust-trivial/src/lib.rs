//! A Puyo AI with one pass that does next to nothing, for timing the calls around it.

use tumi_plugin::rules::puyo::{Field, Landing, Pair};
use tumi_plugin::search::puyo::DeciderWithPruning2;
use tumi_plugin::search::{Ai, OptionError, Options};

pub(crate) struct Trivial;

impl Ai for Trivial {
    const NAME: &str = "trivial";

    fn create(_: &Options) -> Result<Self, OptionError> {
        Ok(Self)
    }
}

impl DeciderWithPruning2 for Trivial {
    fn evaluate_tumi(&mut self, _: usize, _: &Field, _: &Field, at: &Landing, _: &[Pair]) -> i64 {
        -(at.axis.row as i64)
    }
}

tumi_plugin::export_ais!(pruning2: Trivial);
