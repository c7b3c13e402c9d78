//! The network in floating point, with its gradient steps and its rounding to integers.

use std::fmt::Write;

use tumi_rules::rng::Rng;
use tumi_search::puyo::Teacher;

pub const INPUTS: usize = Teacher::LAYERS[0];
const FIRST: usize = Teacher::LAYERS[1];
const SECOND: usize = Teacher::LAYERS[2];

/// Hidden outputs are clipped here, and the last sum is this many times the value.
const CLIP: f32 = 8.0;
/// Sums are pushed back inside this, since the integer ones wrap round at 32.
const SAFE_SUM: f32 = 10.0;
/// The largest weight that the integer layers can hold.
const LIMIT: f32 = 3.99;
const DECAY: f32 = 0.003;

#[derive(Clone, Copy)]
pub struct Sample {
    pub inputs: [u16; INPUTS],
    pub value: f32,
}

/// A layer under the Adam optimiser. Row `n` holds the weights of input `n`; the last, the biases.
struct Layer<const M: usize> {
    weights: Vec<[f32; M]>,
    gradients: Vec<[f32; M]>,
    means: Vec<[f32; M]>,
    squares: Vec<[f32; M]>,
}

impl<const M: usize> Layer<M> {
    fn new(inputs: usize, rng: &mut Rng) -> Self {
        let spread = (3.0 / inputs as f32).sqrt();
        let mut random = |_| (rng.below(2001) as f32 / 1000.0 - 1.0) * spread;
        let mut weights: Vec<[f32; M]> =
            (0..inputs).map(|_| std::array::from_fn(&mut random)).collect();
        weights.push([0.5; M]);
        let zeros = vec![[0.0; M]; inputs + 1];
        Self { weights, gradients: zeros.clone(), means: zeros.clone(), squares: zeros }
    }

    fn sums(&self, inputs: &[f32]) -> [f32; M] {
        let mut sums = self.weights[inputs.len()];
        for (input, weights) in inputs.iter().zip(&self.weights) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }

    fn learn(&mut self, inputs: &[f32], errors: [f32; M]) {
        for (input, gradients) in inputs.iter().chain(&[1.0]).zip(&mut self.gradients) {
            gradients
                .iter_mut()
                .zip(errors)
                .for_each(|(gradient, error)| *gradient += input * error);
        }
    }

    /// The errors of the `sums` that this layer's inputs were clipped from.
    fn blame<const N: usize>(&self, sums: &[f32; N], errors: [f32; M]) -> [f32; N] {
        std::array::from_fn(|at| {
            let error: f32 =
                self.weights[at].iter().zip(errors).map(|(weight, error)| weight * error).sum();
            let excess = sums[at] - sums[at].clamp(-SAFE_SUM, SAFE_SUM);
            if (0.0..CLIP).contains(&sums[at]) { error } else { excess * 0.01 }
        })
    }

    fn step(&mut self, rate: f32) {
        let moments = self.means.as_flattened_mut().iter_mut().zip(self.squares.as_flattened_mut());
        let numbers =
            self.weights.as_flattened_mut().iter_mut().zip(self.gradients.as_flattened_mut());
        for ((weight, gradient), (mean, square)) in numbers.zip(moments) {
            // The tiny terms keep the averages of an idle neuron out of the slow subnormal range.
            *mean += 0.1 * (*gradient - *mean) + 1e-20;
            *square += 0.005 * (*gradient * *gradient - *square) + 1e-20;
            *weight = (*weight * (1.0 - rate * DECAY) - rate * *mean / (square.sqrt() + 1e-6))
                .clamp(-LIMIT, LIMIT);
            *gradient = 0.0;
        }
    }

    fn write(&self, text: &mut String, neuron_numbers: impl Fn(&[f32], f32) -> Vec<f32>) {
        for neuron in 0..M {
            let column: Vec<f32> = self.weights.iter().map(|row| row[neuron]).collect();
            let (weights, bias) = column.split_at(column.len() - 1);
            let numbers = neuron_numbers(weights, bias[0]);
            // A bias may wrap round, as the sum that it starts does.
            let words: Vec<_> = numbers
                .iter()
                .map(|number| (number.round() as i32 as i16).max(-i16::MAX).to_string())
                .collect();
            _ = writeln!(text, "{}", words.join(" "));
        }
    }
}

pub struct Model {
    /// Inputs are moved and scaled to about -1 to 1, which the first integer layer takes over.
    centers: [f32; INPUTS],
    scales: [f32; INPUTS],
    first: Layer<FIRST>,
    second: Layer<SECOND>,
    output: Layer<1>,
}

impl Model {
    pub fn new(rng: &mut Rng) -> Self {
        let (first, second, output) =
            (Layer::new(INPUTS, rng), Layer::new(FIRST, rng), Layer::new(SECOND, rng));
        Self { centers: [0.0; INPUTS], scales: [0.0; INPUTS], first, second, output }
    }

    pub fn fit_scales(&mut self, samples: &[Sample]) {
        for at in 0..INPUTS {
            let values = || samples.iter().map(|sample| f32::from(sample.inputs[at]));
            let mean = values().sum::<f32>() / samples.len() as f32;
            let variance =
                values().map(|value| (value - mean).powi(2)).sum::<f32>() / samples.len() as f32;
            // A floor, since chains grow far longer than those of the first, aimless games.
            let floor = if at == 1 { 16.0 } else { 2.0 };
            (self.centers[at], self.scales[at]) = (mean.round(), 0.5 / variance.sqrt().max(floor));
        }
    }

    /// Takes one step on `batch`, and gives its mean squared error.
    pub fn train<'a>(
        &mut self,
        batch: impl ExactSizeIterator<Item = &'a Sample>,
        rate: f32,
    ) -> f32 {
        let (count, mut squares) = (batch.len(), 0.0);
        let clip = |sum: f32| sum.clamp(0.0, CLIP);
        for sample in batch {
            let inputs: [f32; INPUTS] = std::array::from_fn(|at| {
                (f32::from(sample.inputs[at]) - self.centers[at]) * self.scales[at]
            });
            let first_sums = self.first.sums(&inputs);
            let first = first_sums.map(clip);
            let second_sums = self.second.sums(&first);
            let second = second_sums.map(clip);
            let error = self.output.sums(&second)[0] - sample.value * CLIP;
            squares += (error / CLIP).powi(2);

            let second_errors = self.output.blame(&second_sums, [error]);
            self.output.learn(&second, [error]);
            self.first.learn(&inputs, self.second.blame(&first_sums, second_errors));
            self.second.learn(&first, second_errors);
        }
        self.first.step(rate);
        self.second.step(rate);
        self.output.step(rate);
        squares / count as f32
    }

    /// The text of a network file.
    pub fn to_text(&self, comment: &str) -> String {
        let mut text = format!("tumi-network 1\n# {comment}\n");
        self.first.write(&mut text, |weights, bias| {
            let whole: Vec<f32> = weights
                .iter()
                .zip(self.scales)
                .map(|(weight, scale)| (weight * scale * 1024.0).round())
                .collect();
            let shift: f32 =
                whole.iter().zip(self.centers).map(|(weight, center)| weight * center).sum();
            [bias * 1024.0 - shift].into_iter().chain(whole).collect()
        });
        let fractions = |weights: &[f32], bias| {
            [bias * 1024.0]
                .into_iter()
                .chain(weights.iter().map(|weight| weight * 8192.0))
                .collect()
        };
        self.second.write(&mut text, fractions);
        self.output.write(&mut text, fractions);
        text
    }
}
