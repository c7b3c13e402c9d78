//! The one string that names an AI and its options.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use super::settings::Settings;
use super::syntax::{SpecError, check_length_and_quotes, quote, split_unquoted, unquote};

/// Where an AI comes from.
///
/// ```
/// use tumi_search::{AiSource, AiSpec};
///
/// assert_eq!("beam,level=3".parse::<AiSpec>()?.source, AiSource::Builtin("beam".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AiSource {
    /// One of Tumi's own, by name.
    Builtin(String),
    /// A shared library.
    Library {
        /// The file. A relative path starts at the working directory.
        path: PathBuf,
        /// Which of its AIs; without a name, the first that plays the game.
        name: Option<String>,
    },
}

/// `NAME[,key=value...]` or `PATH[#NAME][,key=value...]`.
///
/// Double quotes protect `,` and `#`, and two of them inside quotes stand for one.
///
/// ```
/// use tumi_search::AiSpec;
///
/// let spec: AiSpec = "./libmine.so#saver,goal=4".parse()?;
/// assert_eq!(spec.settings.get("goal"), Some("4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AiSpec {
    /// Which AI.
    pub source: AiSource,
    /// Its options.
    pub settings: Settings,
}

impl AiSpec {
    /// The spec of this AI with these options.
    pub fn new(source: AiSource, settings: Settings) -> Self {
        Self { source, settings }
    }
}

impl FromStr for AiSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        check_length_and_quotes(text)?;
        let (head, options) = split_unquoted(text, ',');
        let (target, name) = split_unquoted(head, '#');
        let (target, name) = (unquote(target), name.map(unquote));
        let source = if target.is_empty() || name.as_deref() == Some("") {
            return Err(SpecError(
                "no AI is named: write NAME or PATH[#NAME], then any ,key=value".into(),
            ));
        } else if is_path(&target) {
            AiSource::Library { path: target.into(), name }
        } else if name.is_some() {
            return Err(SpecError(format!(
                "#NAME picks an AI in a library, but {target:?} is not a path: put ./ before it"
            )));
        } else {
            AiSource::Builtin(target)
        };
        Ok(Self { source, settings: options.unwrap_or_default().parse()? })
    }
}

impl fmt::Display for AiSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.source {
            AiSource::Builtin(name) => f.write_str(&quote(name))?,
            AiSource::Library { path, name } => {
                f.write_str(&quote(&path.to_string_lossy()))?;
                name.iter().try_for_each(|name| write!(f, "#{}", quote(name)))?;
            }
        }
        if self.settings.is_empty() { Ok(()) } else { write!(f, ",{}", self.settings) }
    }
}

fn is_path(target: &str) -> bool {
    let lower = target.to_ascii_lowercase();
    target.contains(['/', '\\'])
        || lower.contains(".so.")
        || [".so", ".dylib", ".dll"].iter().any(|suffix| lower.ends_with(suffix))
}
