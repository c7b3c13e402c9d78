//! What a network is told of the rules. It is the same throughout a decision.

use tumi_rules::guideline::{Combo, Rules, Spins};
use tumi_rules::tetromino::Piece;

use super::inputs::{Input, Inputs, SPINS};
use crate::network::Network;
use crate::tetromino::spinner::pay::{Pay, ROW};

/// The inputs of the rules, and which spins are worth looking for.
pub struct Terms {
    pub inputs: Inputs<u16>,
    /// Whether a T-spin is worth building for.
    pub values_slots: bool,
    /// The pieces whose spins the move generator is asked for.
    pub spinners: &'static [Piece],
}

impl Terms {
    /// The terms of a player who `wants_pay` at all, and who `minds_top` in every column.
    pub fn new(
        rules: &Rules,
        pay: &Pay,
        network: &Network,
        wants_pay: bool,
        minds_top: bool,
    ) -> Self {
        let values_slots = wants_pay && pay.spin > pay.clears[1];
        let all_spin = values_slots && rules.spins != Spins::T;
        let is_after_attacks = pay.points_a_row.is_none();
        let halves = |worth: i32| ((2 * worth + ROW / 2) / ROW).min(16) as u16;
        let mut out = Inputs([0; _]);
        out.from(Input::Pay1)[..4].copy_from_slice(&pay.clears.map(halves));
        out[Input::PaySpin] = if values_slots { halves(pay.spin) } else { 0 };
        out[Input::PayBackToBack] = halves(pay.back_to_back);
        out[Input::PayCombo] = halves(pay.combo);
        out[Input::Previews] = rules.previews.min(5).into();
        out[Input::Messiness] = u16::from(rules.messiness) / 15;
        for (input, holds) in [
            (Input::AllSpin, all_spin),
            (Input::Multiplier, is_after_attacks && rules.combo == Combo::Multiplier),
            (Input::Surge, is_after_attacks && rules.surge.is_some()),
            (Input::SoftDrop, rules.soft_drop),
            (Input::HasHold, rules.hold),
            (Input::Cancels, rules.cancel),
            (Input::Blocks, !rules.garbage_on_clear),
            (Input::MindsTop, minds_top),
            (Input::Scores, !is_after_attacks),
        ] {
            out[input] = holds.into();
        }
        let spinners: &[Piece] = match network.needs(SPINS) {
            true if all_spin => &[Piece::I, Piece::J, Piece::L, Piece::S, Piece::T, Piece::Z],
            true if values_slots => &[Piece::T],
            _ => &[],
        };
        Self { inputs: out, values_slots, spinners }
    }
}
