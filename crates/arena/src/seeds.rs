//! Lists of seeds, as people write them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use thiserror::Error;

/// Distinct seeds in rising order, written as numbers and inclusive ranges: `1-100,250`.
#[derive(Clone, Debug, PartialEq, Eq)]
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
