//! Reading and writing whole specs.

use super::items::{self, HEADER, PRESET, Version};
use super::key::{RuleKey, quoted};
use crate::text::{self, TextError};

/// The longest rules spec or rules file, in bytes.
pub const MAX_SPEC_BYTES: usize = 1 << 16;

/// The rules of one game, as a spec names them. A game gives the constants and gets the rest.
///
/// ```
/// use tumi_rules::puyo::Rules;
/// use tumi_rules::spec::RulesSpec;
///
/// let rules = Rules::from_file(b"preset = tsu\npop = 3\n")?.changed("climb=no")?;
/// assert_eq!(rules.value("pop")?, "3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait RulesSpec: Copy + PartialEq + 'static {
    /// The presets, by names in lower case. The first applies when a spec names none.
    const PRESETS: &'static [(&'static str, Self)];

    /// The presets as version 1 of the format has them, if one has been corrected since.
    const FIRST_PRESETS: Option<&'static [(&'static str, Self)]> = None;

    /// The keys. They are applied in this order, whatever their order in a spec.
    const KEYS: &'static [RuleKey<Self>];

    /// Says which keys contradict each other, if any do.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// Reads a spec, or the text of a rules file.
    fn from_spec(spec: &str) -> Result<Self, TextError> {
        read(spec, None, Version::Present)
    }

    /// Reads the spec in a record, a log or a checkpoint. Without a header it is of version 1.
    fn from_stored(spec: &str) -> Result<Self, TextError> {
        read(spec, None, Version::First)
    }

    /// Reads the bytes of a rules file, in any encoding that [`text::parse_file`] takes.
    fn from_file(bytes: &[u8]) -> Result<Self, TextError> {
        text::check_size(bytes.len(), MAX_SPEC_BYTES, "a rules file")?;
        text::parse_file(bytes, Self::from_spec)
    }

    /// These rules with the keys of `changes`, which is a spec without its preset.
    fn changed(self, changes: &str) -> Result<Self, TextError> {
        read(changes, Some(self), Version::Present)
    }

    /// The value of `key`, as a spec writes it.
    fn value(&self, key: &str) -> Result<String, String> {
        Ok((Self::KEYS[find_key::<Self>(key)?].write)(self))
    }

    /// Sets one key. It checks the value, but not whether other keys contradict it.
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        Self::KEYS[find_key::<Self>(key)?].store(self, value)
    }

    /// The canonical spec: the nearest preset, and the keys that differ from it.
    /// Equal rules give equal specs.
    fn to_spec(&self) -> String {
        canonical(self, Version::Present)
    }

    /// The spec that [`from_stored`](Self::from_stored) reads as these rules.
    fn to_stored(&self) -> String {
        let (first, present) = (canonical(self, Version::First), self.to_spec());
        if first.len() <= present.len() { first } else { format!("{HEADER},{present}") }
    }

    /// The text of a rules file that states every key, with what it decides and takes.
    fn to_file(&self) -> String {
        let version = if Self::FIRST_PRESETS.is_some() { Version::Present } else { Version::First };
        let preset = nearest_preset(self, version).0;
        let head = format!("{} {}\n{PRESET} = {preset}\n", HEADER.name, version as u8);
        Self::KEYS.iter().fold(head, |file, key| {
            let (help, allowed, value) = (key.help, key.allowed(*self), (key.write)(self));
            file + &format!("\n# {help}\n# It is {allowed}\n{} = {value}\n", key.name)
        })
    }
}

/// Reads `spec`. With a `base` to change, it may not name a preset.
fn read<R: RulesSpec>(spec: &str, base: Option<R>, mut version: Version) -> Result<R, TextError> {
    text::check_size(spec.len(), MAX_SPEC_BYTES, "a rules spec")?;
    let spec = &text::plain(spec);
    let (preset, items) = items::split(spec, &mut version)?;
    let mut rules = match (base, preset) {
        (Some(base), None) => base,
        (Some(_), Some(name)) => {
            return Err(TextError::at(spec, name, format!("{} is not key=value", quoted(name))));
        }
        (None, Some(name)) => {
            find_preset(name, version).map_err(|it| TextError::at(spec, name, it))?
        }
        (None, None) if items.is_empty() => {
            return Err(TextError::new(1, 1, format!("no rules are named: {}", presets::<R>())));
        }
        (None, None) => R::PRESETS[0].1,
    };

    let mut values = vec![None; R::KEYS.len()];
    for item in items {
        let at_key = |cause: String| TextError::at(spec, item.key, cause);
        let index = find_key::<R>(item.key).map_err(at_key)?;
        if values[index].replace(item.value).is_some() {
            return Err(at_key(format!("{} is given twice", R::KEYS[index].name)));
        }
    }
    for (key, value) in R::KEYS.iter().zip(values) {
        if let Some(value) = value {
            key.store(&mut rules, value).map_err(|cause| TextError::at(spec, value, cause))?;
        }
    }
    rules.check().map_err(|cause| TextError::new(1, 1, cause))?;
    Ok(rules)
}

fn presets_of<R: RulesSpec>(version: Version) -> &'static [(&'static str, R)] {
    R::FIRST_PRESETS.filter(|_| version == Version::First).unwrap_or(R::PRESETS)
}

fn canonical<R: RulesSpec>(rules: &R, version: Version) -> String {
    let (preset, changes) = nearest_preset(rules, version);
    changes.iter().fold(preset.to_owned(), |spec, change| spec + "," + change)
}

fn find_preset<R: RulesSpec>(name: &str, version: Version) -> Result<R, String> {
    let found = presets_of::<R>(version).iter().find(|(preset, _)| same_name(preset, name));
    found
        .map(|&(_, rules)| rules)
        .ok_or_else(|| format!("unknown preset {}: {}", quoted(name), presets::<R>()))
}

fn presets<R: RulesSpec>() -> String {
    let names: Vec<_> = R::PRESETS.iter().map(|&(name, _)| name).collect();
    format!("the presets are {}", names.join(", "))
}

fn find_key<R: RulesSpec>(name: &str) -> Result<usize, String> {
    R::KEYS.iter().position(|key| same_name(key.name, name)).ok_or_else(|| {
        let names: Vec<_> = R::KEYS.iter().map(|key| key.name).collect();
        format!("unknown key {}: the keys are {}", quoted(name), names.join(", "))
    })
}

fn same_name(canonical: &str, typed: &str) -> bool {
    canonical.eq_ignore_ascii_case(&typed.replace('_', "-"))
}

/// The first of the presets that need the fewest `key=value` to become `rules`, and those.
fn nearest_preset<R: RulesSpec>(rules: &R, version: Version) -> (&'static str, Vec<String>) {
    let presets = presets_of::<R>(version);
    // Rules are spelt for every position that is printed, so a preset takes the short way.
    if let Some(&(name, _)) = presets.iter().find(|(_, preset)| preset == rules) {
        return (name, Vec::new());
    }
    let values: Vec<_> = R::KEYS.iter().map(|key| (key.write)(rules)).collect();
    let mut routes = presets.iter().map(|&(name, preset)| (name, changes(preset, &values)));
    let first = routes.next().unwrap_or_default();
    let others = routes.take(if first.1.is_empty() { 0 } else { usize::MAX });
    others.fold(first, |best, route| if route.1.len() < best.1.len() { route } else { best })
}

/// Each `key=value` that `from` needs to have these `values`.
fn changes<R: RulesSpec>(mut from: R, values: &[String]) -> Vec<String> {
    let mut changes = Vec::new();
    for (key, value) in R::KEYS.iter().zip(values) {
        if (key.write)(&from) != *value {
            // Storing it shows what it does to later keys. A value that cannot be stored is
            // still written, and refused when the spec is read.
            let _ = key.store(&mut from, value);
            changes.push(format!("{}={value}", key.name));
        }
    }
    changes
}
