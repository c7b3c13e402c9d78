//! The kernel that turns boards into inputs.

use tumi_rules::guideline::Rules;
use tumi_rules::tetromino::Piece;
use tumi_rules::vector::{Backend, Kernel, LaneTable, Lanes, MAX_LANES};

use super::inputs::{INPUTS, Input, Inputs, SITUATION};
use super::situation::Situation;
use super::stack::{Stack, WIDTH, any, clamp, is, reaches};
use super::terms::Terms;
use super::window::{Stamp, Window};
use super::{rows, slots, spins, surface};
use crate::network::Network;

const SCENE: usize = SITUATION + Window::NUMBERS;

/// One way of judging boards.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub network: &'a Network,
    pub rules: &'a Rules,
    pub terms: &'a Terms,
    /// The pieces whose spins the move generator is asked for.
    pub spinners: &'static [Piece],
}

/// What several boards may share: a situation, and then the numbers of a window.
pub struct Scene([u16; SCENE]);

impl Scene {
    /// A scene in which `lift` rows are about to rise under `window`.
    #[inline]
    pub fn new(window: &Window, lift: u32, situation: &Situation) -> Self {
        let mut numbers = [0; SCENE];
        numbers[..SITUATION].copy_from_slice(&situation.0);
        numbers[SITUATION..].copy_from_slice(&window.numbers(lift));
        Self(numbers)
    }
}

/// The index of a [`Scene`], and a piece to add to it.
#[derive(Clone, Copy)]
pub struct Board {
    pub scene: u32,
    pub stamp: Stamp,
}

/// Fills in the inputs of `boards`.
pub struct Measure<'a> {
    pub scenes: &'a [Scene],
    pub boards: &'a [Board],
    pub inputs: &'a mut LaneTable<INPUTS>,
    pub look: Look<'a>,
}

impl Kernel for Measure<'_> {
    type Output = ();

    #[inline(always)]
    fn run<B: Backend>(self, zero: Lanes<B>) {
        let Look { rules, terms, spinners, .. } = self.look;
        let allowed = if terms.values_slots { !zero } else { zero };
        let mut out = Inputs([zero; INPUTS]);
        for (input, &term) in out.0.iter_mut().zip(&terms.inputs.0) {
            *input = zero.splat(term);
        }
        for (chunk, boards) in self.boards.chunks(B::LANES).enumerate() {
            let [numbers @ .., hidden, altitude] = gather(self.scenes, boards, zero);
            out.0[..SITUATION].copy_from_slice(&numbers[..SITUATION]);
            let mut stack = Stack::new(&numbers[SITUATION..], zero);
            measure_height(&stack, hidden, altitude, &mut out);
            slots::play_out(&mut stack, allowed, &mut out);
            spins::play_out(&mut stack, (rules, spinners), &mut out);
            slots::measure_unfinished(&stack, allowed, &mut out);
            surface::measure(&stack, &mut out);
            rows::measure(&stack, &mut out);
            self.inputs.store(0, chunk * B::LANES, &out.0);
        }
    }
}

/// The scene of each of `boards` in its lane, with its piece in it.
#[inline(always)]
fn gather<B: Backend>(scenes: &[Scene], boards: &[Board], zero: Lanes<B>) -> [Lanes<B>; SCENE] {
    let (mut numbers, mut last_scene) = ([zero; SCENE], None);
    let (mut lefts, mut cells) = ([0; MAX_LANES], [[0; MAX_LANES]; 4]);
    for (lane, &Board { scene, stamp }) in (0..MAX_LANES).zip(boards) {
        if last_scene.replace(scene) != Some(scene) {
            let from_here = zero - reaches(zero.counting_from(0), lane as i16);
            for (lanes, &number) in numbers.iter_mut().zip(&scenes[scene as usize].0) {
                *lanes = from_here.choose(zero.splat(number), *lanes);
            }
        }
        lefts[lane] = stamp.left;
        for (x, column) in cells.iter_mut().enumerate() {
            column[lane] = (stamp.cells >> (16 * x)) as u16;
        }
    }
    let left = Lanes(zero.0.load(&lefts));
    for (offset, cells) in cells.iter().enumerate() {
        for x in offset..WIDTH {
            numbers[SITUATION + x] |= is(left, (x - offset) as i16) & Lanes(zero.0.load(cells));
        }
    }
    numbers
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
