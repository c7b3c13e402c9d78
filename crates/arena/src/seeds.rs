//! Lists of seeds, as people write them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// Distinct seeds in rising order, written as numbers and inclusive ranges: `1-100,250`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seeds(Vec<RangeInclusive<u64>>);

/// A text that is not a list of seeds.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct ParseSeedsError(String);

impl Seeds {
    /// Each seed.
    pub fn iter(&self) -> impl Iterator<Item = u64> + Send + use<> {
        self.0.clone().into_iter().flatten()
    }

    /// How many there are: at least one.
    pub fn count(&self) -> u64 {
        let lengths = self.0.iter().map(|range| (range.end() - range.start()).saturating_add(1));
        lengths.fold(0, u64::saturating_add)
    }

    /// The greatest.
    pub fn last(&self) -> u64 {
        self.0.last().map_or(0, |range| *range.end())
    }

    /// `count` seeds in a row from `first`: at least one, and no more than there are.
    pub fn starting_at(first: u64, count: u64) -> Self {
        Self(vec![first..=first.saturating_add(count.saturating_sub(1))])
    }

    /// The seed at `index`, from 0.
    pub(crate) fn get(&self, mut index: u64) -> Option<u64> {
        self.0.iter().find_map(|range| {
            let seed = range.start().checked_add(index).filter(|seed| range.contains(seed));
            index = index.saturating_sub(range.end() - range.start()).saturating_sub(1);
            seed
        })
    }

    /// Up to `count` of them from `index` on, going round to the first after the last.
    pub(crate) fn cycled(&self, index: u64, count: u64) -> Self {
        let total = self.count();
        let at = |offset| self.get((index % total).wrapping_add(offset) % total);
        let mut seeds: Vec<_> = (0..count.clamp(1, total)).filter_map(at).collect();
        seeds.sort_unstable();
        Self(seeds.chunk_by(|a, b| b - a == 1).map(|run| run[0]..=run[run.len() - 1]).collect())
    }

    /// The least seed that `other` has too.
    pub(crate) fn first_shared(&self, other: &Self) -> Option<u64> {
        let mut pairs = self.0.iter().flat_map(|own| other.0.iter().map(move |it| (own, it)));
        pairs.find_map(|(a, b)| {
            Some(*a.start().max(b.start())).filter(|it| it <= a.end().min(b.end()))
        })
    }
}

impl TryFrom<String> for Seeds {
    type Error = ParseSeedsError;

    fn try_from(text: String) -> Result<Self, ParseSeedsError> {
        text.parse()
    }
}

impl From<Seeds> for String {
    fn from(seeds: Seeds) -> Self {
        seeds.to_string()
    }
}

impl FromStr for Seeds {
    type Err = ParseSeedsError;

    fn from_str(text: &str) -> Result<Self, ParseSeedsError> {
        let range = |part: &str| {
            let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
            match (first.trim().parse::<u64>(), last.trim().parse()) {
                (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
                (Ok(_), Ok(_)) => Err(format!("the range {part:?} runs backwards")),
                _ => Err(format!("{part:?} is neither a seed nor a range such as 1-100")),
            }
        };
        let ranges: Result<Vec<_>, _> = text.split(',').map(range).collect();
        let mut ranges = ranges.map_err(ParseSeedsError)?;
        ranges.sort_by_key(|range| *range.start());
        match ranges.windows(2).find(|pair| pair[1].start() <= pair[0].end()) {
            Some(pair) => Err(ParseSeedsError(format!("seed {} is given twice", pair[1].start()))),
            None => Ok(Self(ranges)),
        }
    }
}

impl fmt::Display for Seeds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.0.iter().map(|range| match (range.start(), range.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        });
        f.pad(&parts.collect::<Vec<_>>().join(","))
    }
}
