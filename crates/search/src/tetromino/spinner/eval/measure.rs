//! The kernel that turns boards into inputs.

use tumi_rules::guideline::Rules;
use tumi_rules::vector::{Backend, Kernel, LaneTable, Lanes};

use super::inputs::{INPUTS, Input, Inputs, SITUATION};
use super::stack::{Stack, WIDTH, any, clamp, reaches};
use super::terms::Terms;
use super::window::Window;
use super::{rows, slots, spins, surface};

/// Fills in the inputs that depend on `boards`. Those of the situation are there already.
pub struct Measure<'a> {
    pub boards: &'a LaneTable<{ Window::NUMBERS }>,
    pub inputs: &'a mut LaneTable<INPUTS>,
    pub rules: &'a Rules,
    pub terms: &'a Terms,
}

impl Kernel for Measure<'_> {
    type Output = ();

    #[inline(always)]
    fn run<B: Backend>(self, zero: Lanes<B>) {
        let allowed = if self.terms.values_slots { !zero } else { zero };
        let mut out = Inputs([zero; INPUTS]);
        for (input, &term) in out.0.iter_mut().zip(&self.terms.inputs.0) {
            *input = zero.splat(term);
        }
        for at in (0..self.boards.len()).step_by(B::LANES) {
            let [columns @ .., hidden, altitude] =
                self.boards.load::<B, { Window::NUMBERS }>(zero, at);
            out.0[..SITUATION].copy_from_slice(&self.inputs.load::<B, SITUATION>(zero, at));
            let mut stack = Stack::new(&columns, zero);
            measure_height(&stack, hidden, altitude, &mut out);
            slots::play_out(&mut stack, allowed, &mut out);
            spins::play_out(&mut stack, (self.rules, self.terms.spinners), &mut out);
            slots::measure_unfinished(&stack, allowed, &mut out);
            surface::measure(&stack, &mut out);
            rows::measure(&stack, &mut out);
            self.inputs.store(0, at, &out.0);
        }
    }
}

#[inline(always)]
fn measure_height<B: Backend>(
    stack: &Stack<B>,
    hidden: Lanes<B>,
    altitude: Lanes<B>,
    out: &mut Inputs<Lanes<B>>,
) {
    let (zero, heights) = (stack.zero, stack.heights());
    let (mut top, mut sum) = (zero, zero);
    for height in heights {
        (top, sum) = (top.max(height), sum + height);
    }
    let middle = heights[3].max(heights[4]).max(heights[5]).max(heights[6]) + altitude;
    out[Input::Top] = clamp(top + altitude, 0, 26);
    out[Input::Middle] = clamp(middle, 0, 22);
    out[Input::Bulk] = clamp(sum + hidden * WIDTH as u16, 0, 200) >> 1;
    out[Input::High] = clamp(middle + out[Input::Waiting] - 11, 0, 14);
    out[Input::Higher] = clamp(middle + out[Input::Waiting] - 16, 0, 9);

    // Emptying the board takes a number of cells that pieces can make up, in a few whole rows.
    let mut gaps = top.max(zero + 2) * WIDTH as u16 - sum;
    gaps += (gaps & 2) * (WIDTH as u16 / 2);
    let obstacles = any(stack.hole_rows | gaps & 1 | out[Input::Risen]) + reaches(top, 7);
    out[Input::Perfect] = clamp(zero + 8 - (gaps >> 2), 0, 8) & obstacles.is_zero();
}
