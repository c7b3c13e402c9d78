//! One key of a game's rules.

use super::value::{Allowed, Value};

/// One key of the rules `R`. Specs, rules files, help and the accessors of every binding come from it.
#[doc(hidden)]
#[derive(Debug)]
pub struct RuleKey<R> {
    /// The key in a spec, in lower case.
    pub name: &'static str,
    /// What it decides, in one line.
    pub help: &'static str,
    /// The type that a binding gives its value.
    pub kind: Kind,
    /// Stores a value, or says what is allowed. It may also set the default of a later key.
    pub read: fn(&mut R, Value<'_>) -> Result<(), Allowed>,
    /// The value as `read` takes it.
    pub write: fn(&R) -> String,
}

/// What sort of value a key takes.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `yes` or `no`.
    Flag,
    /// A whole number.
    Number,
    /// A whole number, or `none`.
    Optional,
    /// Whole numbers joined by `+`.
    List,
    /// A column, which a spec counts from 1 and code from 0.
    Column,
    /// Such columns joined by `+`.
    Columns,
    /// One of these words.
    Word(&'static [&'static str]),
}

impl<R> RuleKey<R> {
    /// Stores `value`, or says what is wrong with it.
    pub(super) fn store(&self, rules: &mut R, value: &str) -> Result<(), String> {
        (self.read)(rules, Value(&value.trim().to_ascii_lowercase())).map_err(|allowed| {
            format!("{} must be {}, not {}", self.name, allowed.0, quoted(value.trim()))
        })
    }

    /// The values that it takes, in words.
    pub(super) fn allowed(&self, mut rules: R) -> String {
        (self.read)(&mut rules, Value("")).err().map(|allowed| allowed.0).unwrap_or_default()
    }
}

/// The key `$name`, which keeps its value in `$field`.
///
/// The kinds are `flag()`, `word(WORDS)`, `number(RANGE)`, `optional(RANGE)`, `four(RANGE)` for a
/// list of four, and `list(READ, WRITE)` for any other list.
macro_rules! key {
    ($name:literal, $field:ident, $kind:ident($($limits:expr),*), $help:literal) => {
        $crate::spec::RuleKey {
            name: $name,
            help: $help,
            kind: key!(kind $kind $(, $limits)*),
            read: |rules, value| key!(read $kind, value $(, $limits)*).map(|it| rules.$field = it),
            write: |rules| key!(write $kind, rules.$field $(, $limits)*),
        }
    };

    (kind flag) => { $crate::spec::Kind::Flag };
    (read flag, $value:expr) => { $value.yes_no() };
    (write flag, $it:expr) => { $crate::spec::yes_no_text($it) };

    (kind word, $words:expr) => { $crate::spec::Kind::Word(&$crate::spec::words(&$words)) };
    (read word, $value:expr, $words:expr) => { $value.word(&$words) };
    (write word, $it:expr, $words:expr) => { $crate::spec::word_text(&$words, $it) };

    (kind number, $range:expr) => { $crate::spec::Kind::Number };
    (read number, $value:expr, $range:expr) => { $value.number($range) };
    (write number, $it:expr, $range:expr) => { $it.to_string() };

    (kind optional, $range:expr) => { $crate::spec::Kind::Optional };
    (read optional, $value:expr, $range:expr) => { $value.number_or_none($range) };
    (write optional, $it:expr, $range:expr) => { $it.map_or("none".into(), |it| it.to_string()) };

    (kind four, $range:expr) => { $crate::spec::Kind::List };
    (read four, $value:expr, $range:expr) => {
        $value.list(4..=4, $range).map(|list| std::array::from_fn(|index| list[index]))
    };
    (write four, $it:expr, $range:expr) => { $crate::spec::list_text($it) };

    (kind list, $read:expr, $write:expr) => { $crate::spec::Kind::List };
    (read list, $value:expr, $read:expr, $write:expr) => { $read($value) };
    (write list, $it:expr, $read:expr, $write:expr) => { $write($it) };
}
pub(crate) use key;

/// The words alone, of words with their meanings.
pub(crate) const fn words<T, const N: usize>(pairs: &[(&'static str, T); N]) -> [&'static str; N] {
    let (mut words, mut at) = ([""; N], 0);
    while at < N {
        words[at] = pairs[at].0;
        at += 1;
    }
    words
}

/// The start of a user's text, safe to put in a message.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}
