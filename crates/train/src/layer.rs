//! One layer of a network in floating point, under the Adam optimiser.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use tumi_rules::rng::Rng;

/// Hidden outputs are clipped here.
pub const CLIP: f32 = 8.0;
/// Hidden sums are pushed back inside this, since the integer ones wrap round at 32.
const SAFE_SUM: f32 = 10.0;
/// The largest weight that the integer layers can hold.
const LIMIT: f32 = 3.99;
const DECAY: f32 = 0.003;

/// `M` neurons. Row `n` of each table is for input `n`, and the last row for the biases.
#[derive(Serialize, Deserialize)]
pub struct Layer<const M: usize> {
    #[serde(with = "table")]
    weights: Vec<[f32; M]>,
    #[serde(with = "table")]
    means: Vec<[f32; M]>,
    #[serde(with = "table")]
    squares: Vec<[f32; M]>,
    /// Between steps it is empty or all zeros.
    #[serde(skip)]
    gradients: Vec<[f32; M]>,
}

impl<const M: usize> Layer<M> {
    pub fn new(inputs: usize, rng: &mut Rng) -> Self {
        let spread = (3.0 / inputs as f32).sqrt();
        let mut random = |_| (rng.below(2001) as f32 / 1000.0 - 1.0) * spread;
        let mut weights: Vec<[f32; M]> =
            (0..inputs).map(|_| std::array::from_fn(&mut random)).collect();
        weights.push([0.5; M]);
        let zeros = vec![[0.0; M]; inputs + 1];
        Self { weights, means: zeros.clone(), squares: zeros, gradients: Vec::new() }
    }

    /// Whether it takes this many `inputs`, and holds only numbers that training could give.
    pub fn is_sound(&self, inputs: usize) -> bool {
        [&self.weights, &self.means, &self.squares].iter().all(|table| table.len() == inputs + 1)
            && self.weights.as_flattened().iter().all(|weight| weight.abs() <= LIMIT)
            && self.means.as_flattened().iter().all(|mean| mean.is_finite())
            && self.squares.as_flattened().iter().all(|&square| (0.0..f32::MAX).contains(&square))
    }

    #[inline(always)]
    pub fn sums(&self, inputs: &[f32]) -> [f32; M] {
        let mut sums = self.weights[inputs.len()];
        for (input, weights) in inputs.iter().zip(&self.weights) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }

    /// Adds one sample to the gradients.
    #[inline(always)]
    pub fn learn(&mut self, inputs: &[f32], errors: [f32; M]) {
        self.gradients.resize(self.weights.len(), [0.0; M]);
        for (input, gradients) in inputs.iter().chain(&[1.0]).zip(&mut self.gradients) {
            let pairs = gradients.iter_mut().zip(errors);
            pairs.for_each(|(gradient, error)| *gradient += input * error);
        }
    }

    /// The errors of the `sums` that this layer's inputs were clipped from.
    #[inline(always)]
    pub fn blame<const N: usize>(&self, sums: &[f32; N], errors: [f32; M]) -> [f32; N] {
        let mut blames = [0.0; N];
        for ((blame, &sum), weights) in blames.iter_mut().zip(sums).zip(&self.weights) {
            let mut parts = errors;
            parts.iter_mut().zip(weights).for_each(|(part, weight)| *part *= weight);
            let excess = sum - sum.clamp(-SAFE_SUM, SAFE_SUM);
            *blame = if (0.0..CLIP).contains(&sum) { total(parts) } else { excess * 0.01 };
        }
        blames
    }

    /// Moves the weights against the gradients.
    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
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

    /// Adds a line for each neuron, with the `numbers` that stand for its weights and its bias.
    pub fn write(&self, text: &mut String, numbers: impl Fn(&[f32], f32) -> Vec<f32>) {
        for neuron in 0..M {
            let column: Vec<f32> = self.weights.iter().map(|row| row[neuron]).collect();
            let (weights, bias) = column.split_at(column.len() - 1);
            // A bias may wrap round, as the sum that it starts does.
            let word = |number: f32| (number.round() as i32 as i16).max(-i16::MAX).to_string();
            let words: Vec<_> = numbers(weights, bias[0]).into_iter().map(word).collect();
            _ = writeln!(text, "{}", words.join(" "));
        }
    }
}

/// The sum of a power of two of `numbers`, half onto half, which vector instructions can do.
#[inline(always)]
fn total<const M: usize>(mut numbers: [f32; M]) -> f32 {
    let mut half = M / 2;
    while half > 0 {
        for at in 0..half {
            numbers[at] += numbers[half + at];
        }
        half /= 2;
    }
    numbers[0]
}

/// Serde's own arrays end at 32 entries.
mod table {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer, const M: usize>(
        rows: &[[f32; M]],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_seq(rows.iter().map(|row| &row[..]))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, const M: usize>(
        from: D,
    ) -> Result<Vec<[f32; M]>, D::Error> {
        let whole = |row: Vec<f32>| {
            row.try_into().map_err(|_| D::Error::custom(format!("a row needs {M} numbers")))
        };
        Vec::deserialize(from)?.into_iter().map(whole).collect()
    }
}
