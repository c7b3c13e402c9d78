//! Reading and writing the value of one key.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

const YES_NO: [(&str, bool); 2] = [("yes", true), ("no", false)];

/// What a key takes, in words that follow "must be": `a whole number from 2 to 6`.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Allowed(pub String);

/// The value of a key as it was written, trimmed and in lower case.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Value<'a>(pub(super) &'a str);

impl<'a> Value<'a> {
    /// The text, for a value that none of the other readers fits.
    pub fn text(self) -> &'a str {
        self.0
    }

    /// A whole number in `range`.
    pub fn number<N>(self, range: RangeInclusive<N>) -> Result<N, Allowed>
    where
        N: FromStr + PartialOrd + Display,
    {
        self.0.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            Allowed(format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// A whole number in `range`, or the word `none`.
    pub(crate) fn number_or_none<N>(self, range: RangeInclusive<N>) -> Result<Option<N>, Allowed>
    where
        N: FromStr + PartialOrd + Display,
    {
        if self.0 == "none" {
            return Ok(None);
        }
        self.number(range).map(Some).map_err(|number| Allowed(number.0 + ", or none"))
    }

    /// Whole numbers in `range` joined by `+`, as many as `count` allows.
    pub fn list<N>(
        self,
        count: RangeInclusive<usize>,
        range: RangeInclusive<N>,
    ) -> Result<Vec<N>, Allowed>
    where
        N: FromStr + PartialOrd + Display + Clone,
    {
        let entries = self.0.split('+').map(|entry| Value(entry.trim()).number(range.clone()));
        let list = entries.collect::<Result<Vec<N>, _>>().ok();
        list.filter(|list| count.contains(&list.len())).ok_or_else(|| {
            let count = match count.into_inner() {
                (least, most) if least == most => least.to_string(),
                (least, most) => format!("{least} to {most}"),
            };
            let (least, most) = range.into_inner();
            Allowed(format!("{count} whole numbers from {least} to {most}, joined by +"))
        })
    }

    /// The meaning of one of `words`.
    pub fn word<T: Copy>(self, words: &[(&str, T)]) -> Result<T, Allowed> {
        let found = words.iter().find(|(word, _)| *word == self.0);
        found.map(|&(_, meaning)| meaning).ok_or_else(|| {
            let words: Vec<_> = words.iter().map(|&(word, _)| word).collect();
            Allowed(format!("one of {}", words.join(", ")))
        })
    }

    /// `yes` or `no`.
    pub fn yes_no(self) -> Result<bool, Allowed> {
        self.word(&YES_NO)
    }
}

/// What [`Value::list`] reads as `entries`.
#[doc(hidden)]
pub fn list_text(entries: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::with_capacity(64);
    entries.into_iter().for_each(|entry| _ = write!(text, "{entry}+"));
    text.pop();
    text
}

/// What [`Value::word`] reads as `meaning`; empty if none of `words` means it.
#[doc(hidden)]
pub fn word_text<T: PartialEq>(words: &[(&str, T)], meaning: T) -> String {
    words.iter().find(|(_, other)| *other == meaning).map_or("", |(word, _)| word).to_owned()
}

/// What [`Value::yes_no`] reads as `answer`.
#[doc(hidden)]
pub fn yes_no_text(answer: bool) -> String {
    word_text(&YES_NO, answer)
}
