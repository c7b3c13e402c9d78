//! One option of an AI, as its greeting declares it.

use std::fmt;
use std::str::FromStr;

use tumi_search::{OptionKind, OptionSpec};

/// These belong to the spec that starts the program.
const RESERVED: [&str; 3] = ["args", "timeout", "weights"];
const TEXT: &str = "text";
const FIXED: &str = "fixed";

/// `NAME=DEFAULT RANGE [fixed] [HELP]`, where the range is `MIN..MAX`, `WORD|WORD` or `text`.
#[derive(Clone, Debug, PartialEq)]
pub struct Declared {
    name: String,
    values: Values,
    /// Whether `tumi tune` leaves it alone unless it is named.
    is_fixed: bool,
    help: String,
}

/// The numbers are the least, the greatest and the default. The first word is the default.
#[derive(Clone, Debug, PartialEq)]
enum Values {
    Integer([i64; 3]),
    Number([f64; 3]),
    Choice(Vec<String>),
    Text(String),
}

impl Declared {
    /// The declaration of `option` with another `default`, if a line can hold it.
    pub fn of(option: &OptionSpec, default: &str) -> Option<Self> {
        let range = match option.kind {
            OptionKind::Integer { min, max, .. } => format!("{min}..{max}"),
            OptionKind::Number { min, max, .. } => format!("{min:?}..{max:?}"),
            OptionKind::Choice(words) => words.join("|"),
            _ => TEXT.to_owned(),
        };
        let fixed = if option.is_weight { "" } else { FIXED };
        format!("{}={default} {range} {fixed} {}", option.name, option.help).parse().ok()
    }

    /// The same as any other AI's option. Its text is never freed.
    pub fn leak(self) -> OptionSpec {
        let leak = |text: String| &*text.leak();
        let (name, help) = (leak(self.name), leak(self.help));
        let number = match self.values {
            Values::Integer([min, max, usual]) => {
                OptionSpec::integer(name, [min, max], usual, help)
            }
            Values::Number([min, max, usual]) => OptionSpec::number(name, [min, max], usual, help),
            Values::Text(usual) => return OptionSpec::text(name, leak(usual), help),
            Values::Choice(words) => {
                let words = Vec::from_iter(words.into_iter().map(leak));
                return OptionSpec::choice(name, words.leak(), help);
            }
        };
        if self.is_fixed { number } else { number.weight() }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }
}

impl Values {
    fn read(default: &str, range: &str) -> Result<Self, &'static str> {
        let outside = "its default is not in its range";
        if range == TEXT {
            return Ok(Self::Text(default.to_owned()));
        }
        if range.contains('|') {
            let mut words: Vec<_> = range.split('|').map(str::to_owned).collect();
            let at = words.iter().position(|word| word == default).ok_or(outside)?;
            words[..=at].rotate_right(1);
            return Ok(Self::Choice(words));
        }
        let (min, max) = range.split_once("..").unwrap_or_default();
        let texts = [min, max, default];
        if let [Ok(min), Ok(max), Ok(usual)] = texts.map(str::parse::<i64>) {
            return (min..=max)
                .contains(&usual)
                .then_some(Self::Integer([min, max, usual]))
                .ok_or(outside);
        }
        match texts.map(|text| text.parse().ok().filter(|it: &f64| it.is_finite())) {
            [Some(min), Some(max), Some(usual)] if (min..=max).contains(&usual) => {
                Ok(Self::Number([min, max, usual]))
            }
            [Some(_), Some(_), _] => Err(outside),
            _ => Err("give a range after the default, such as 0..100, 0.0..1.0, low|high or text"),
        }
    }
}

impl FromStr for Declared {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let failed = |cause: &str| format!("option {:?}: {cause}", format!("{line:.60}"));
        let mut words = line.split_whitespace().peekable();
        let is_plain = |it: char| it.is_alphanumeric() || "-_.".contains(it);
        let (name, default) = (words.next().and_then(|word| word.split_once('=')))
            .filter(|(name, _)| !name.is_empty() && name.chars().all(is_plain))
            .ok_or_else(|| failed("start with NAME=DEFAULT, as in depth=2 1..8"))?;
        if RESERVED.contains(&name) {
            return Err(failed("that name belongs to the AI spec; choose another"));
        }
        Ok(Self {
            name: name.to_owned(),
            values: Values::read(default, words.next().unwrap_or_default()).map_err(failed)?,
            is_fixed: words.next_if_eq(&FIXED).is_some(),
            help: words.collect::<Vec<_>>().join(" "),
        })
    }
}

impl fmt::Display for Declared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values = match &self.values {
            Values::Integer([min, max, usual]) => format!("{usual} {min}..{max}"),
            Values::Number([min, max, usual]) => format!("{usual:?} {min:?}..{max:?}"),
            Values::Choice(words) => format!("{} {}", words[0], words.join("|")),
            Values::Text(usual) => format!("{usual} {TEXT}"),
        };
        let fixed = if self.is_fixed { " fixed" } else { "" };
        write!(f, "{}={values}{fixed} {}", self.name, self.help)
    }
}
