//! The inputs that say nothing of the board: garbage, runs, and the pieces to come.

use tumi_rules::guideline::{Bag, Combo, Rules};
use tumi_rules::tetromino::Piece;

use super::inputs::{Input, Inputs, SITUATION};
use crate::tetromino::spinner::stand::{PRESSURE_UNIT, Stand};

/// The input for a piece that is sure to be at hand.
pub const SURE: u16 = 8;
/// The wait for each piece, by its id. An O never spins, so it has none of its own.
pub const WAITS: [Input; 7] = {
    use Input::{WaitI, WaitJ, WaitL, WaitS, WaitT, WaitZ};
    [WaitI, WaitJ, WaitL, WaitI, WaitS, WaitT, WaitZ]
};

pub type Situation = Inputs<u16, SITUATION>;

pub fn situation(rules: &Rules, stand: &Stand) -> Situation {
    let (state, mut out) = (&stand.state, Inputs([0; SITUATION]));
    out[Input::Charge] = rules.surge.map_or(0, |_| state.hard_clears.saturating_sub(1).min(12));
    out[Input::Threat] = stand.threat.into();
    out[Input::Risen] = stand.risen.min(16).into();
    out[Input::Waiting] = state.waiting.rows().min(16) as u16;
    out[Input::BackToBack] = (state.hard_clears > 0).into();
    out[Input::Combo] = state.combo.min(10);
    out[Input::ComboBonus] = match &rules.combo {
        Combo::Bonus(ladder) => ladder.at(state.combo.into()).min(5).into(),
        _ => state.combo.min(10) / 2,
    };
    out[Input::Pressure] = (2 * stand.pressure / PRESSURE_UNIT) as u16;

    // With an empty box, the first piece of the queue is as good as held.
    let mut queue = state.queue;
    let spare = if rules.hold { state.held.or_else(|| queue.pop()) } else { None };
    let bag = state.bag.unwrap_or(Bag::FULL);
    let in_bag = bag.pieces().count() as u16;
    let chances = out.from(Input::NextI);
    if queue.is_empty() {
        bag.pieces().for_each(|piece| chances[usize::from(piece.id())] = SURE / in_bag);
    }
    for piece in spare.into_iter().chain(queue.get(0)) {
        chances[usize::from(piece.id())] = SURE;
    }
    out[Input::HeldI] = (spare == Some(Piece::I)).into();
    out[Input::HeldT] = (spare == Some(Piece::T)).into();
    // Waits count in half pieces, since one that ends out of sight is a mean.
    let unseen = |piece| if bag.contains(piece) { in_bag - 1 } else { 2 * in_bag + 6 };
    let mut waits = Piece::ALL.map(|piece| 2 * queue.len() as u16 + unseen(piece));
    for (place, piece) in (0..).zip(queue.iter()) {
        let wait = &mut waits[usize::from(piece.id())];
        *wait = (2 * place).min(*wait);
    }
    // Backwards, so that the I has the last word.
    WAITS.into_iter().zip(waits).rev().for_each(|(input, wait)| out[input] = wait.min(24));
    out
}
