//! The options that an AI declares, and their checked values.

use std::fmt;

use thiserror::Error;

use crate::{Settings, SpecError};

/// The help of a retired option, by which it is known across the C boundary too.
const RETIRED: &str = "has no effect any more";

/// The values that an option takes.
///
/// ```
/// use tumi_search::{OptionKind, OptionSpec};
///
/// let style = OptionSpec::choice("style", &["calm", "wild"], "How to play");
/// assert!(matches!(style.kind, OptionKind::Choice(_)) && style.kind.default_text() == "calm");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum OptionKind {
    /// A whole number.
    Integer {
        /// The least allowed.
        min: i64,
        /// The greatest allowed.
        max: i64,
        /// The value when none is given.
        default: i64,
    },
    /// A finite decimal number.
    Number {
        /// The least allowed.
        min: f64,
        /// The greatest allowed.
        max: f64,
        /// The value when none is given.
        default: f64,
    },
    /// One of these words. The first is the default.
    Choice(&'static [&'static str]),
    /// Any text, with this default. The AI checks it.
    Text(&'static str),
}

/// One option of an AI.
///
/// ```
/// use tumi_search::OptionSpec;
///
/// const HOLES: OptionSpec = OptionSpec::number("holes", [-9.0, 0.0], -2.5, "A hole").weight();
/// assert_eq!(HOLES.kind.default_text(), "-2.5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct OptionSpec {
    /// The key in AI specs.
    pub name: &'static str,
    /// What it does, in one line.
    pub help: &'static str,
    /// The values that it takes.
    pub kind: OptionKind,
    /// Whether `tumi tune` varies it when no options are named.
    pub is_weight: bool,
}

impl OptionSpec {
    const fn new(name: &'static str, kind: OptionKind, help: &'static str) -> Self {
        Self { name, help, kind, is_weight: false }
    }

    /// A whole number from `range[0]` to `range[1]` inclusive.
    pub const fn integer(
        name: &'static str,
        range: [i64; 2],
        default: i64,
        help: &'static str,
    ) -> Self {
        Self::new(name, OptionKind::Integer { min: range[0], max: range[1], default }, help)
    }

    /// A decimal number from `range[0]` to `range[1]` inclusive.
    pub const fn number(
        name: &'static str,
        range: [f64; 2],
        default: f64,
        help: &'static str,
    ) -> Self {
        Self::new(name, OptionKind::Number { min: range[0], max: range[1], default }, help)
    }

    /// One of `words`, by default the first.
    pub const fn choice(
        name: &'static str,
        words: &'static [&'static str],
        help: &'static str,
    ) -> Self {
        Self::new(name, OptionKind::Choice(words), help)
    }

    /// Free text.
    pub const fn text(name: &'static str, default: &'static str, help: &'static str) -> Self {
        Self::new(name, OptionKind::Text(default), help)
    }

    /// An option that no longer does anything, but which stored specs and weights may still give.
    pub(crate) const fn retired(name: &'static str) -> Self {
        Self::text(name, "", RETIRED)
    }

    /// Whether it no longer does anything, and so is left out of lists.
    pub fn is_retired(&self) -> bool {
        self.help == RETIRED
    }

    /// Marks a numeric option as a weight of the evaluation.
    #[must_use]
    pub const fn weight(mut self) -> Self {
        self.is_weight = true;
        self
    }
}

impl OptionKind {
    /// The value when none is given, as it would be written.
    pub fn default_text(&self) -> String {
        match *self {
            Self::Integer { default, .. } => default.to_string(),
            Self::Number { default, .. } => default.to_string(),
            Self::Choice(words) => words.first().copied().unwrap_or_default().to_owned(),
            Self::Text(default) => default.to_owned(),
        }
    }

    fn allows(&self, text: &str) -> bool {
        match *self {
            Self::Integer { min, max, .. } => {
                text.parse().is_ok_and(|it| (min..=max).contains(&it))
            }
            Self::Number { min, max, .. } => text.parse().is_ok_and(|it| (min..=max).contains(&it)),
            Self::Choice(words) => words.contains(&text),
            Self::Text(_) => true,
        }
    }
}

/// Says what is allowed: `a whole number from 1 to 10`.
impl fmt::Display for OptionKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer { min, max, .. } => write!(f, "a whole number from {min} to {max}"),
            Self::Number { min, max, .. } => write!(f, "a number from {min} to {max}"),
            Self::Choice(words) => write!(f, "one of {}", words.join(", ")),
            Self::Text(_) => f.write_str("text"),
        }
    }
}

/// Why an AI cannot be made with the options given.
///
/// ```
/// use tumi_search::puyo::RensaYomi;
/// use tumi_search::Ai;
///
/// let error = RensaYomi::with_options("nonsense=1").err().unwrap();
/// assert!(error.to_string().contains("nonsense"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct OptionError(String);

impl OptionError {
    /// An error whose `message` names the option and what is allowed.
    pub fn new(message: impl ToString) -> Self {
        Self(message.to_string())
    }
}

impl From<SpecError> for OptionError {
    fn from(error: SpecError) -> Self {
        Self::new(error)
    }
}

/// Option values that fit an AI's [`OptionSpec`]s.
///
/// The getters panic on a name that the AI did not declare with that kind.
///
/// ```
/// use tumi_search::{OptionSpec, Options};
///
/// let specs = [OptionSpec::integer("depth", [1, 9], 2, "Moves ahead")];
/// assert_eq!(Options::new(&specs, &"".parse()?)?.integer("depth"), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Options<'a> {
    specs: &'a [OptionSpec],
    settings: &'a Settings,
}

impl<'a> Options<'a> {
    /// Checks `settings` against `specs`.
    pub fn new(specs: &'a [OptionSpec], settings: &'a Settings) -> Result<Self, OptionError> {
        for (key, value) in settings.iter() {
            let fault = match specs.iter().find(|spec| spec.name == key) {
                Some(spec) if spec.kind.allows(value) => continue,
                Some(spec) => format!("option {key} must be {}, not {value:?}", spec.kind),
                None if specs.is_empty() => format!("unknown option {key:?}: this AI takes none"),
                None => {
                    let names: Vec<_> =
                        specs.iter().filter(|it| !it.is_retired()).map(|it| it.name).collect();
                    format!("unknown option {key:?}: the options are {}, weights", names.join(", "))
                }
            };
            let origin = settings.origin(key).map(|origin| format!("{origin}: "));
            return Err(OptionError(origin.unwrap_or_default() + &fault));
        }
        Ok(Self { specs, settings })
    }

    /// Whether the user gave this option.
    pub fn is_given(&self, name: &str) -> bool {
        self.settings.get(name).is_some()
    }

    /// The retired options that the user gave.
    pub(crate) fn retired(&self) -> Vec<&'static str> {
        let given = self.specs.iter().filter(|spec| spec.is_retired() && self.is_given(spec.name));
        given.map(|spec| spec.name).collect()
    }

    /// The value of any option, as it is written.
    pub fn text(&self, name: &str) -> String {
        let spec = self.specs.iter().find(|spec| spec.name == name);
        let spec =
            spec.unwrap_or_else(|| panic!("the AI reads option {name}, but does not declare it"));
        self.settings.get(name).map_or_else(|| spec.kind.default_text(), str::to_owned)
    }

    /// The value of a whole-number option.
    pub fn integer(&self, name: &str) -> i64 {
        self.text(name).parse().unwrap_or_else(|_| panic!("option {name} is not a whole number"))
    }

    /// The value of a numeric option.
    pub fn number(&self, name: &str) -> f64 {
        self.text(name).parse().unwrap_or_else(|_| panic!("option {name} is not a number"))
    }
}
