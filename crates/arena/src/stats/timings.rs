//! CPU times of decisions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::sample::value_at;

/// Times are counted in buckets that share this many leading bits, so under 1% apart.
const BUCKET_BITS: u32 = 8;

/// Any number of durations in bounded space: their exact mean, and percentiles to within 1%.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Timings {
    total_ns: u64,
    buckets: BTreeMap<u64, u64>,
}

/// Numbers as the keys of a JSON object cannot be read back inside a tagged enum, so pairs it is.
#[derive(Serialize, Deserialize)]
struct Stored {
    total_ns: u64,
    buckets: Vec<(u64, u64)>,
}

impl Timings {
    /// Adds one duration.
    pub fn add_nanoseconds(&mut self, nanoseconds: u64) {
        let dropped_bits = (u64::BITS - nanoseconds.leading_zeros()).saturating_sub(BUCKET_BITS);
        self.total_ns = self.total_ns.saturating_add(nanoseconds);
        *self.buckets.entry(nanoseconds >> dropped_bits << dropped_bits).or_default() += 1;
    }

    /// Adds all of `other`.
    pub fn merge(&mut self, other: &Self) {
        self.total_ns = self.total_ns.saturating_add(other.total_ns);
        for (&bucket, &count) in &other.buckets {
            let sum = self.buckets.entry(bucket).or_default();
            *sum = sum.saturating_add(count);
        }
    }

    /// How many durations there are.
    pub fn count(&self) -> u64 {
        self.buckets.values().copied().fold(0, u64::saturating_add)
    }

    /// The mean in milliseconds; 0 if there is no duration.
    pub fn mean_ms(&self) -> f64 {
        self.total_ns as f64 / self.count().max(1) as f64 / 1e6
    }

    /// The least time, in milliseconds, that `percent` of the durations do not exceed.
    pub fn percentile_ms(&self, percent: u8) -> f64 {
        let rank = self.count().saturating_mul(percent.into()).div_ceil(100).saturating_sub(1);
        value_at(&self.buckets, rank).unwrap_or(0) as f64 / 1e6
    }
}

impl From<Stored> for Timings {
    fn from(stored: Stored) -> Self {
        Self { total_ns: stored.total_ns, buckets: stored.buckets.into_iter().collect() }
    }
}

impl From<Timings> for Stored {
    fn from(timings: Timings) -> Self {
        Self { total_ns: timings.total_ns, buckets: timings.buckets.into_iter().collect() }
    }
}
