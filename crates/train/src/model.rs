//! A network in floating point, with its gradient steps and its rounding to integers.

use serde::{Deserialize, Serialize};
use tumi_rules::rng::Rng;
use tumi_rules::vector::{Backend, Kernel, Lanes, Simd};
use tumi_search::puyo::teacher::Teacher;

use crate::layer::{CLIP, Layer};
use crate::stored::Stored;

/// An output is pushed back inside this, since the integer one wraps round at 32.
const SAFE_OUTPUT: f32 = 19.0;

/// A table's `ROWS` inputs for one position, and what a network should say of them.
#[derive(Clone, Copy)]
pub struct Sample<const ROWS: usize> {
    pub inputs: [u16; ROWS],
    pub target: f32,
}

impl<const ROWS: usize> Stored for Sample<ROWS> {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.inputs.put(bytes);
        self.target.put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self { inputs: Stored::take(bytes)?, target: Stored::take(bytes)? })
    }
}

/// What a network is for, and what it sees.
pub struct Design {
    /// The word after `network` in a file.
    pub role: &'static str,
    pub loss: Loss,
    pub inputs: Vec<Input>,
}

/// One input of a network.
pub struct Input {
    /// Its place in a [`Sample`].
    pub row: usize,
    pub name: &'static str,
    /// The least spread to scale it by, since the first, aimless games may show too little.
    pub spread: f32,
}

/// How an output is held to its target.
#[derive(Clone, Copy)]
pub enum Loss {
    /// The output is 8 times the target.
    Squares,
    /// The output is the base 2 logarithm of the odds of living, and the target is a risk.
    Risk,
    /// Like `Squares`, for targets that are the noisier the further they lie below this one.
    SquaresBelow(f32),
    /// The output is the base 2 logarithm of the odds of winning, and the target is a chance.
    Odds,
}

impl Loss {
    /// How far off the prediction is that `output` stands for, and the gradient of its loss.
    #[inline(always)]
    fn miss(self, output: f32, target: f32) -> (f32, f32) {
        match self {
            Self::Squares => (output / CLIP - target, output - target * CLIP),
            Self::SquaresBelow(top) => {
                let weight = 1.0 / (1.0 + (top * CLIP - output).max(0.0));
                (output / CLIP - target, weight * (output - target * CLIP))
            }
            Self::Risk => {
                let risk = Teacher::risk((output * 1024.0) as i16);
                // Small risks decide most moves, so they weigh more. A weight that depends only on
                // the prediction leaves it unbiased.
                let weight = 1.0 / (risk + 0.004).sqrt();
                let excess = output - output.clamp(-SAFE_OUTPUT, SAFE_OUTPUT);
                (risk - target, weight * (target - risk) + 0.01 * excess)
            }
            Self::Odds => {
                let miss = chance(output) - target;
                (miss, miss + 0.01 * (output - output.clamp(-SAFE_OUTPUT, SAFE_OUTPUT)))
            }
        }
    }
}

/// The chance that an output of [`Loss::Odds`] stands for.
#[inline(always)]
pub fn chance(output: f32) -> f32 {
    1.0 - Teacher::risk((output * 1024.0) as i16)
}

/// A network with hidden layers of `FIRST` and `SECOND` neurons, both powers of two.
#[derive(Serialize, Deserialize)]
pub struct Model<const FIRST: usize, const SECOND: usize> {
    /// Inputs are moved and scaled to about -1 to 1, which the first integer layer takes over.
    centers: Vec<f32>,
    scales: Vec<f32>,
    first: Layer<FIRST>,
    second: Layer<SECOND>,
    output: Layer<1>,
}

impl<const FIRST: usize, const SECOND: usize> Model<FIRST, SECOND> {
    /// A model of `inputs` inputs that says the same of every field until its scales are fitted.
    pub fn new(inputs: usize, rng: &mut Rng) -> Self {
        let (first, second, output) =
            (Layer::new(inputs, rng), Layer::new(FIRST, rng), Layer::new(SECOND, rng));
        Self { centers: vec![0.0; inputs], scales: vec![0.0; inputs], first, second, output }
    }

    /// Whether it takes this many `inputs`, and holds only numbers that training could give.
    pub fn is_sound(&self, inputs: usize) -> bool {
        [&self.centers, &self.scales].iter().all(|numbers| {
            numbers.len() == inputs && numbers.iter().all(|number| number.is_finite())
        }) && self.first.is_sound(inputs)
            && self.second.is_sound(FIRST)
            && self.output.is_sound(SECOND)
    }

    /// Centres and scales each input by what `samples` show of it.
    pub fn fit_scales<const ROWS: usize>(&mut self, design: &Design, samples: &[Sample<ROWS>]) {
        for (at, &Input { row, spread, .. }) in design.inputs.iter().enumerate() {
            let values = || samples.iter().map(|sample| f32::from(sample.inputs[row]));
            let mean = values().sum::<f32>() / samples.len() as f32;
            let variance =
                values().map(|value| (value - mean).powi(2)).sum::<f32>() / samples.len() as f32;
            (self.centers[at], self.scales[at]) = (mean.round(), 0.5 / variance.sqrt().max(spread));
        }
    }

    /// Shuffles `samples`, and takes a step at `rate` on each batch of this `size`. Gives the sum
    /// of the squared misses.
    pub fn pass<const ROWS: usize>(
        &mut self,
        design: &Design,
        samples: &mut [Sample<ROWS>],
        (size, rate): (usize, f32),
        rng: &mut Rng,
    ) -> f32 {
        rng.shuffle(samples);
        let step = |batch| Simd::best().run(Step { model: self, design, batch, rate });
        samples.chunks(size).map(step).sum()
    }

    #[inline(always)]
    fn step<const ROWS: usize>(
        &mut self,
        design: &Design,
        batch: &[Sample<ROWS>],
        rate: f32,
    ) -> f32 {
        let (mut inputs, mut squares) = (vec![0.0; design.inputs.len()], 0.0);
        for sample in batch {
            self.scale(design, &sample.inputs, &mut inputs);
            let first_sums = self.first.sums(&inputs);
            let first = clipped(first_sums);
            let second_sums = self.second.sums(&first);
            let second = clipped(second_sums);
            let (miss, error) = design.loss.miss(self.output.sums(&second)[0], sample.target);
            squares += miss * miss;

            let second_errors = self.output.blame(&second_sums, [error]);
            self.output.learn(&second, [error]);
            self.first.learn(&inputs, self.second.blame(&first_sums, second_errors));
            self.second.learn(&first, second_errors);
        }
        self.first.step(rate);
        self.second.step(rate);
        self.output.step(rate);
        squares
    }

    /// The output for each of `samples`, whose targets it does not read.
    pub fn outputs<const ROWS: usize>(
        &self,
        design: &Design,
        samples: &[Sample<ROWS>],
    ) -> Vec<f32> {
        Simd::best().run(Outputs { model: self, design, samples })
    }

    /// Fills `inputs` with those of `counts` that the network sees, centred and scaled.
    #[inline(always)]
    fn scale(&self, design: &Design, counts: &[u16], inputs: &mut [f32]) {
        for (input, Input { row, .. }) in inputs.iter_mut().zip(&design.inputs) {
            *input = counts[*row].into();
        }
        for ((input, center), scale) in inputs.iter_mut().zip(&self.centers).zip(&self.scales) {
            *input = (*input - center) * scale;
        }
    }

    /// The model as its part of a network file.
    pub fn to_text(&self, Design { role, inputs, .. }: &Design) -> String {
        let names = inputs.iter().map(|input| input.name).collect::<Vec<_>>().join(" ");
        let mut text = format!("network {role}\ninputs {names}\nlayers {FIRST} {SECOND} 1\n");
        self.first.write(&mut text, |weights, bias| {
            let scaled = weights.iter().zip(&self.scales);
            let whole: Vec<f32> =
                scaled.map(|(weight, scale)| (weight * scale * 1024.0).round()).collect();
            let shift: f32 =
                whole.iter().zip(&self.centers).map(|(weight, center)| weight * center).sum();
            [bias * 1024.0 - shift].into_iter().chain(whole).collect()
        });
        let fractions = |weights: &[f32], bias| {
            let weights = weights.iter().map(|weight| weight * 8192.0);
            [bias * 1024.0].into_iter().chain(weights).collect()
        };
        self.second.write(&mut text, fractions);
        self.output.write(&mut text, fractions);
        text
    }
}

#[inline(always)]
fn clipped<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    sums.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, CLIP));
    sums
}

/// A gradient step as a kernel, only so that it is compiled for each instruction set. The compiler
/// keeps the order of floating-point operations, so all of them give the same numbers.
struct Step<'a, M, const ROWS: usize> {
    model: &'a mut M,
    design: &'a Design,
    batch: &'a [Sample<ROWS>],
    rate: f32,
}

impl<const FIRST: usize, const SECOND: usize, const ROWS: usize> Kernel
    for Step<'_, Model<FIRST, SECOND>, ROWS>
{
    type Output = f32;

    #[inline(always)]
    fn run<B: Backend>(self, _: Lanes<B>) -> f32 {
        self.model.step(self.design, self.batch, self.rate)
    }
}

/// The outputs as a kernel, for the same reason.
struct Outputs<'a, M, const ROWS: usize> {
    model: &'a M,
    design: &'a Design,
    samples: &'a [Sample<ROWS>],
}

impl<const FIRST: usize, const SECOND: usize, const ROWS: usize> Kernel
    for Outputs<'_, Model<FIRST, SECOND>, ROWS>
{
    type Output = Vec<f32>;

    #[inline(always)]
    fn run<B: Backend>(self, _: Lanes<B>) -> Vec<f32> {
        let Self { model, design, samples } = self;
        let (mut inputs, mut outputs) = (vec![0.0; design.inputs.len()], Vec::new());
        for sample in samples {
            model.scale(design, &sample.inputs, &mut inputs);
            let second = clipped(model.second.sums(&clipped(model.first.sums(&inputs))));
            outputs.push(model.output.sums(&second)[0]);
        }
        outputs
    }
}
