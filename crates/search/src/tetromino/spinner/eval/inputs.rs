//! The counts that a network may see.
//!
//! It sees the top 16 rows of the stack. The best spins that are ready are played first, so the
//! inputs from `well` on measure what they leave. The *well* is the lowest column, and a board is
//! mirrored to put it in the left half.

use std::ops::{Index, IndexMut, Range};

/// Declares [`Input`] and [`NAMES`] from one table, so that they cannot fall out of step.
macro_rules! inputs {
    ($($variant:ident $name:literal)*) => {
        /// A row of the table of inputs.
        #[derive(Clone, Copy)]
        #[expect(dead_code, reason = "a numbered run is reached from its first member")]
        pub enum Input {
            $($variant,)*
        }

        /// Every input's name, in the order of the rows. Files use them, so none may change.
        pub const NAMES: &[&str] = &[$($name,)*];
    };
}

inputs! {
    // The bonuses that a surge holds, and the rows that the enemy's board is ready to send.
    Charge "charge" Threat "threat"
    // The half pieces until the queue brings each, as for `wait_i`.
    WaitJ "wait_j" WaitL "wait_l" WaitS "wait_s" WaitZ "wait_z"
    // Garbage rows with unknown holes, and those still to rise; the two runs; what the combo adds to
    // the next clear; and the half rows that the enemy has yet to dig.
    Risen "risen" Waiting "waiting" BackToBack "back_to_back" Combo "combo"
    ComboBonus "combo_bonus" Pressure "pressure"
    // The chance in eighths that each piece is at hand for the next move.
    NextI "next_i" NextJ "next_j" NextL "next_l" NextO "next_o" NextS "next_s" NextT "next_t"
    NextZ "next_z"
    // The half pieces until the queue brings one, and whether one is in hold.
    WaitI "wait_i" WaitT "wait_t" HeldI "held_i" HeldT "held_t"

    // The highest column, the highest of the middle four, and half the sum of all; the rows by which
    // `middle` and `waiting` pass 11 and 16; and how near a perfect clear is.
    Top "top" Middle "middle" Bulk "bulk" High "high" Higher "higher" Perfect "perfect"

    // Whether there is a T-slot, the rows that it clears, the other cells that its rows lack, its
    // rows with another hole, whether the T stands in it, the rows with holes that it removes, and
    // one more than the rows of the next.
    Slot "slot" SlotRows "slot_rows" SlotGaps "slot_gaps" SlotBlocked "slot_blocked"
    SlotUpright "slot_upright" SlotHoles "slot_holes" SecondSlot "second_slot"
    // A slot without a roof, the other cells that its rows lack, and whether a roof would have
    // support; a roof without the far corner; and an upright slot without a roof.
    Notch "notch" NotchGaps "notch_gaps" NotchBacked "notch_backed" Eave "eave" Socket "socket"

    // The well's column and floor; how far the two columns to its left and the three to its right
    // top it; and the step across it.
    Well "well" WellAtWall "well_at_wall" WellNearWall "well_near_wall" WellHeight "well_height"
    Bank1 "bank_1" Bank2 "bank_2" Bank3 "bank_3" Bank4 "bank_4" Bank5 "bank_5" Uneven "uneven"
    // Each step between the other columns, plus 3.
    Rise1 "rise_1" Rise2 "rise_2" Rise3 "rise_3" Rise4 "rise_4"
    Rise5 "rise_5" Rise6 "rise_6" Rise7 "rise_7" Rise8 "rise_8"
    // The steps of at least so many rows, their rows beyond three, and the columns that lie so far
    // below both neighbours.
    Steps1 "steps_1" Steps2 "steps_2" Steps3 "steps_3" Cliffs "cliffs" Pits2 "pits_2" Pits3 "pits_3"
    // The places for those pieces, and the imbalance on a chessboard.
    FitsO "fits_o" FitsS "fits_s" FitsZ "fits_z" Parity "parity"

    // Covered cells, their rows, their vertical runs, and the rows in which a run ends.
    Holes "holes" HoleRows "hole_rows" HoleRuns "hole_runs" HoleLayers "hole_layers"
    // Holes beside one open column or two, their closed sides, and the cells up to four rows above.
    Overhangs "overhangs" Tucks "tucks" Edges "edges" Burden "burden"
    // For each of the top three layers of holes: the rows that cover it, the cells that those lack,
    // and the rows under it that lack one cell.
    Lid1 "lid_1" Work1 "work_1" Shaft1 "shaft_1" Lid2 "lid_2" Work2 "work_2" Shaft2 "shaft_2"
    Lid3 "lid_3" Work3 "work_3" Shaft3 "shaft_3"

    // The rows without holes that lack so many cells, and whether four lack one.
    Ready1 "ready_1" Ready2 "ready_2" Ready3 "ready_3" Ready4 "ready_4" QuadReady "quad_ready"
    // The cells that each of the four rows above the well's floor lacks.
    Gaps1 "gaps_1" Gaps2 "gaps_2" Gaps3 "gaps_3" Gaps4 "gaps_4"

    // The best spin of any piece that the T-slots leave: the rows that it clears, how soon its piece
    // comes, the other cells that its rows lack, and the rows with holes that it removes.
    SpinRows "spin_rows" SpinWait "spin_soon" SpinGaps "spin_gaps" SpinHoles "spin_holes"
    // The pieces with a spin that clears, and the eighths of them at hand; the pieces whose spins
    // clear nothing yet, and how soon one comes.
    SpinKinds "spin_kinds" SpinChance "spin_chance"
    SpinNearKinds "near_spin_kinds" SpinNearWait "near_spin_soon"

    // The half rows that the rules pay, as `Pay` has them.
    Pay1 "pay_1" Pay2 "pay_2" Pay3 "pay_3" Pay4 "pay_4" PaySpin "pay_spin"
    PayBackToBack "pay_back_to_back" PayCombo "pay_combo"
    // The previews up to five, the messiness in 15s, and 1 for each rule that holds.
    Previews "previews" Messiness "messiness" AllSpin "all_spin" Multiplier "multiplier"
    Surge "surge" SoftDrop "soft_drop" HasHold "hold" Cancels "cancel" Blocks "clear_blocks"
    MindsTop "minds_top" Scores "scores"
}

/// How many inputs there are.
pub const INPUTS: usize = NAMES.len();
/// How many of them, from the first, say nothing of the board.
pub const SITUATION: usize = Input::Top as usize;

/// How many of them, from the first, say nothing of the rules.
pub const RULES: usize = Input::Pay1 as usize;
/// Those that take the move generator to find.
pub const SPINS: Range<usize> = Input::SpinRows as usize..RULES;
/// Those that version 1 of a training checkpoint may be limited to.
pub const BASIC: Range<usize> = Input::Risen as usize..Input::SpinRows as usize;

/// The first `N` inputs, of one board or of a vector of boards.
#[derive(Clone, Copy)]
pub struct Inputs<T, const N: usize = INPUTS>(pub [T; N]);

impl<T, const N: usize> Inputs<T, N> {
    /// The inputs from `first` on.
    #[inline(always)]
    pub fn from(&mut self, first: Input) -> &mut [T] {
        &mut self.0[first as usize..]
    }
}

impl<T, const N: usize> Index<Input> for Inputs<T, N> {
    type Output = T;

    #[inline(always)]
    fn index(&self, input: Input) -> &T {
        &self.0[input as usize]
    }
}

impl<T, const N: usize> IndexMut<Input> for Inputs<T, N> {
    #[inline(always)]
    fn index_mut(&mut self, input: Input) -> &mut T {
        &mut self.0[input as usize]
    }
}
