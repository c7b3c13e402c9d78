//! The inputs that say nothing of the board: garbage, runs, and the pieces to come.

use tumi_rules::guideline::{Bag, Combo, Rules, State};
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

/// The inputs about the pieces to come, which are the same after all of one piece's moves.
#[derive(Clone, Copy)]
pub struct Supply(Situation);

impl Supply {
    pub fn new(rules: &Rules, state: &State) -> Self {
        let (mut out, mut queue) = (Inputs([0; SITUATION]), state.queue);
        // With an empty box, the first piece of the queue is as good as held.
        let spare = if rules.hold { state.held.or_else(|| queue.pop()) } else { None };
        let bag = state.bag.unwrap_or(Bag::FULL);
        let in_bag = bag.pieces().count() as u16;
        let chance = if queue.is_empty() { SURE / in_bag } else { 0 };
        // Waits count in half pieces, since one that ends out of sight is a mean.
        let (mut waits, seen) = ([0; 7], 2 * queue.len() as u16);
        for (id, piece) in Piece::ALL.into_iter().enumerate() {
            let is_in_bag = bag.contains(piece);
            out.from(Input::NextI)[id] = if is_in_bag { chance } else { 0 };
            waits[id] = seen + if is_in_bag { in_bag - 1 } else { 2 * in_bag + 6 };
        }
        for piece in [spare, queue.get(0)].into_iter().flatten() {
            out.from(Input::NextI)[usize::from(piece.id())] = SURE;
        }
        out[Input::HeldI] = (spare == Some(Piece::I)).into();
        out[Input::HeldT] = (spare == Some(Piece::T)).into();
        for (place, piece) in (0..).zip(queue.iter()) {
            let wait = &mut waits[usize::from(piece.id())];
            *wait = (2 * place).min(*wait);
        }
        // Backwards, so that the I has the last word.
        for id in (0..WAITS.len()).rev() {
            out[WAITS[id]] = waits[id].min(24);
        }
        Self(out)
    }

    /// The whole situation of `stand`, which has these pieces.
    #[inline]
    pub fn situation(self, rules: &Rules, stand: &Stand) -> Situation {
        let (state, Self(mut out)) = (&stand.state, self);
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
        out
    }
}
