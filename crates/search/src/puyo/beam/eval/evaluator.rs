//! Values settled fields on which nothing pops, a block at a time.

use std::ops::Range;
use std::sync::Arc;

use tumi_rules::Simd;
use tumi_rules::puyo::Field;
use tumi_rules::puyo::batch::{FIELD_ROWS, STEPS_ROW, TALLY_ROW};
use tumi_rules::vector::LaneTable;

use super::built_in::{built_in_builder, built_in_safety};
use super::features::Measure;
use super::growth::MeasureGrowth;
use super::inputs::{INPUTS, Inputs};
use super::networks::{CERTAIN, Networks, risk_of};
use super::probe::{BLOCK, Probe, STEPS_MASK};
use super::room::{MeasureRoom, setting_inputs};
use crate::network::{Forward, Network};
use crate::puyo::beam::setting::{Aim, Setting};
use crate::puyo::beam::units::ANSWER_MOVES;

/// The inputs that explanations show.
const TERMS: [&str; 5] = ["ready", "triggers", "room", "threes", "nuisance"];

/// Asks the networks that look at one field. Each thread has its own.
pub struct Evaluator {
    /// The user's networks. The built-in ones stand in for any that are missing.
    given: Option<Arc<Networks>>,
    measurer: Measurer,
}

/// Fills a table with the inputs of a block of fields.
struct Measurer {
    simd: Simd,
    setting: Setting,
    probe: Probe,
    inputs: LaneTable<INPUTS>,
    /// Whether the table has the block's room, its pops and its growth.
    has: [bool; 3],
}

impl Evaluator {
    pub fn new(simd: Simd, given: Option<Arc<Networks>>) -> Self {
        let (setting, probe, inputs) = (Setting::default(), Probe::new(), LaneTable::new(BLOCK));
        Self { given, measurer: Measurer { simd, setting, probe, inputs, has: [false; 3] } }
    }

    /// Gets ready for the fields of one decision.
    pub fn start(&mut self, setting: &Setting) {
        let setting = setting.for_networks();
        self.measurer.setting = setting;
        for (row, input) in (Inputs::Rules.rows().start..).zip(setting_inputs(&setting)) {
            self.measurer.inputs.row_mut(row).fill(input);
        }
    }

    pub fn setting(&self) -> &Setting {
        &self.measurer.setting
    }

    /// Tells, for each field of a block, how many more moves may fire an [`Aim::Answer`].
    pub fn set_moves_left(&mut self, moves: impl Iterator<Item = usize>) {
        let row = self.measurer.inputs.row_mut(Inputs::Deadline.rows().start);
        row.iter_mut().zip(moves).for_each(|(input, left)| *input = left.min(ANSWER_MOVES) as u16);
    }

    /// The values of up to [`BLOCK`] of `fields`, from `first` on. The methods below tell more of
    /// that same block.
    pub fn values(&mut self, fields: &LaneTable<FIELD_ROWS>, first: usize) -> [i16; BLOCK] {
        self.values_for(self.measurer.setting.aim, fields, first)
    }

    /// The same for a player with another `aim`.
    pub fn values_for(
        &mut self,
        aim: Aim,
        fields: &LaneTable<FIELD_ROWS>,
        first: usize,
    ) -> [i16; BLOCK] {
        self.measurer.measure(fields, first);
        self.ask_builder(aim, fields, first)
    }

    /// What the answer network expects each field to fire within its count of `moves`.
    pub fn answers(
        &mut self,
        (fields, first): (&LaneTable<FIELD_ROWS>, usize),
        moves: impl Iterator<Item = usize>,
    ) -> [i16; BLOCK] {
        self.set_moves_left(moves);
        self.ask_builder(Aim::Answer, fields, first)
    }

    fn ask_builder(
        &mut self,
        aim: Aim,
        fields: &LaneTable<FIELD_ROWS>,
        first: usize,
    ) -> [i16; BLOCK] {
        let Self { given, measurer } = self;
        let given = given.as_ref().and_then(|networks| networks.builder(aim));
        let network = given.unwrap_or_else(|| built_in_builder(&measurer.setting, aim));
        measurer.ask(network, fields, first)
    }

    /// Each field's chance of dying soon in spite of every care, when none of the next pairs is
    /// known. It runs from 0 to [`CERTAIN`].
    pub fn risks(
        &mut self,
        fields: &LaneTable<FIELD_ROWS>,
        first: usize,
    ) -> impl Iterator<Item = u32> + use<> {
        let Self { given, measurer } = self;
        let given = given.as_ref().and_then(|networks| networks.safety.as_ref());
        let network = given.unwrap_or_else(|| built_in_safety(&measurer.setting));
        measurer.ask(network, fields, first).into_iter().take(measurer.inputs.len()).map(risk_of)
    }

    /// The steps of the best chain that three more puyos could start on each field, and about its
    /// points under Tsu's tables.
    pub fn best_chains(&self) -> impl Iterator<Item = (u16, i32)> {
        let best = &self.measurer.probe.best;
        let chains = best.row(STEPS_ROW).iter().zip(best.row(TALLY_ROW)).take(best.len());
        chains.map(|(steps, &tally)| (steps & STEPS_MASK, 80 * i32::from(tally)))
    }

    /// The table of inputs, with all but [`Inputs::Pops`].
    pub fn shape_inputs(
        &mut self,
        fields: &LaneTable<FIELD_ROWS>,
        first: usize,
    ) -> &LaneTable<INPUTS> {
        self.measurer.complete([true, false, true], fields, first);
        &self.measurer.inputs
    }

    /// Every input of one field.
    pub fn inputs_of(&mut self, field: &Field) -> [u16; INPUTS] {
        let fields = alone(field);
        self.measurer.measure(&fields, 0);
        self.measurer.complete([true; 3], &fields, 0);
        self.measurer.inputs.get(0)
    }

    /// The risk of one field.
    pub fn risk(&mut self, field: &Field) -> u32 {
        let fields = alone(field);
        self.measurer.measure(&fields, 0);
        self.risks(&fields, 0).sum()
    }

    /// What an explanation should show of `field`.
    pub fn terms(&mut self, field: &Field) -> Vec<(&'static str, f64)> {
        let inputs = self.inputs_of(field);
        let shown = |name| Some((name, inputs[Inputs::row(name)?].into()));
        let risk = (f64::from(self.risk(field)) * 10_000.0 / f64::from(CERTAIN)).round() / 100.0;
        TERMS.into_iter().filter_map(shown).chain([("risk", risk)]).collect()
    }
}

impl Measurer {
    /// Probes a block, and fills in [`Inputs::Building`].
    fn measure(&mut self, fields: &LaneTable<FIELD_ROWS>, first: usize) {
        let Self { simd, setting, probe, inputs, has } = self;
        probe.run(*simd, fields, block(fields, first), setting);
        simd.run(Measure { fields, block: block(fields, first), setting, probe, inputs });
        *has = [false; 3];
    }

    /// Adds the block's room, pops and growth, as far as they are `wanted` and missing.
    fn complete(&mut self, wanted: [bool; 3], fields: &LaneTable<FIELD_ROWS>, first: usize) {
        let Self { simd, setting, probe, inputs, has } = self;
        let [room, with_pops, growth] = std::array::from_fn(|at| wanted[at] && !has[at]);
        if room || with_pops {
            let block = block(fields, first);
            simd.run(MeasureRoom { fields, block, setting, probe, with_pops, inputs });
        }
        if growth {
            simd.run(MeasureGrowth { fields, block: block(fields, first), setting, probe, inputs });
        }
        *has = [has[0] || room || with_pops, has[1] || with_pops, has[2] || growth];
    }

    /// The outputs of `network` for the block that was last measured.
    fn ask(
        &mut self,
        network: &Network,
        fields: &LaneTable<FIELD_ROWS>,
        first: usize,
    ) -> [i16; BLOCK] {
        let groups = [Inputs::Room, Inputs::Pops, Inputs::Growth];
        self.complete(groups.map(|group| network.needs(group.rows())), fields, first);
        let mut outputs = [0; BLOCK];
        self.simd.run(Forward { network, inputs: &self.inputs, outputs: &mut outputs });
        outputs.map(|output| output as i16)
    }
}

/// A table of one field.
fn alone(field: &Field) -> LaneTable<FIELD_ROWS> {
    let mut fields = LaneTable::new(1);
    fields.push(field.to_entry());
    fields
}

fn block(fields: &LaneTable<FIELD_ROWS>, first: usize) -> Range<usize> {
    first..fields.len().min(first + BLOCK)
}
