//! Means and medians of whole numbers.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, StudentsT};

use super::estimate::Estimate;

/// Whole numbers, kept as a count for each distinct value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sample(BTreeMap<u32, u64>);

/// The tutorial's summary of a vector of results. It prints as `median +/- spread`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct MedianSpread {
    /// The middle value, or the mean of the middle two.
    pub median: f64,
    /// The greatest distance of a value from the median.
    pub spread: f64,
}

impl Sample {
    /// Adds one value.
    pub(crate) fn add(&mut self, value: u32) {
        *self.0.entry(value).or_default() += 1;
    }

    /// How many values there are.
    pub fn count(&self) -> u64 {
        self.0.values().sum()
    }

    /// Each distinct value with its count, from the least up.
    pub fn histogram(&self) -> &BTreeMap<u32, u64> {
        &self.0
    }

    /// The share of the values that are at least `threshold`.
    pub fn share_from(&self, threshold: u32) -> Option<Estimate> {
        Estimate::share(self.0.range(threshold..).map(|(_, count)| count).sum(), self.count())
    }

    /// The mean, with Student's interval.
    pub fn mean(&self) -> Option<Estimate> {
        mean_of(self.0.iter().map(|(&value, &times)| (value.into(), times)))
    }

    /// The median, and the spread about it.
    pub fn median_spread(&self) -> Option<MedianSpread> {
        let at = |rank| value_at(&self.0, rank).map(f64::from);
        let last = self.count().checked_sub(1)?;
        let median = f64::midpoint(at(last / 2)?, at(last.div_ceil(2))?);
        Some(MedianSpread { median, spread: f64::max(median - at(0)?, at(last)? - median) })
    }
}

impl FromIterator<u32> for Sample {
    fn from_iter<I: IntoIterator<Item = u32>>(values: I) -> Self {
        let mut sample = Self::default();
        values.into_iter().for_each(|value| sample.add(value));
        sample
    }
}

impl fmt::Display for MedianSpread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} +/- {}", self.median, self.spread)
    }
}

/// The mean, with Student's interval, of values that each come with how often they occur.
pub(crate) fn mean_of(values: impl Iterator<Item = (f64, u64)> + Clone) -> Option<Estimate> {
    let count: u64 = values.clone().map(|(_, times)| times).sum();
    let (degrees, count) = (count.checked_sub(1)?, count as f64);
    let sum_of = |term: &dyn Fn(f64) -> f64| -> f64 {
        values.clone().map(|(value, times)| term(value) * times as f64).sum()
    };
    let mean = sum_of(&|value| value) / count;
    let squares = sum_of(&|value| (value - mean).powi(2));
    let half = match degrees {
        0 => f64::INFINITY,
        _ => student(degrees) * (squares / degrees as f64 / count).sqrt(),
    };
    Some(Estimate { value: mean, low: mean - half, high: mean + half })
}

/// The value that would be at `rank`, from 0, if those counted in `histogram` were sorted.
pub(super) fn value_at<T: Copy>(histogram: &BTreeMap<T, u64>, rank: u64) -> Option<T> {
    let mut seen = 0_u64;
    histogram.iter().find_map(|(&value, &count)| {
        seen = seen.saturating_add(count);
        (seen > rank).then_some(value)
    })
}

/// The 97.5th percentile of Student's distribution.
fn student(degrees: u64) -> f64 {
    // Beyond this it is the normal distribution's to four decimals, and the inverse loses precision.
    let degrees = degrees.min(100_000) as f64;
    StudentsT::new(0.0, 1.0, degrees).expect("there is a degree of freedom").inverse_cdf(0.975)
}
