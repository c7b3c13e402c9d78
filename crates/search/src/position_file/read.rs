//! Splitting a position file into the values of its keys.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use tumi_rules::text::{TextError, inert, plain, strip_comment};

use super::draft::{Draft, Purpose, Remark};
use super::format::{ENEMY, Format, GAME, HEADER, NONE, check_length};

/// Other words that people write for a key.
const SYNONYMS: [(&str, &str); 2] = [("colours", "colors"), ("nuisance", "committed")];

/// The entries of one player.
pub(crate) struct Section<'a> {
    text: &'a str,
    draft: &'a Draft<'a>,
    /// The values that take the place of entries. An enemy has none.
    replaced: &'a [(&'static str, String)],
    /// Each key, without any `enemy-`, with its value as a slice of `text`.
    entries: Vec<(&'static str, &'a str)>,
}

impl<'a> Section<'a> {
    /// The value of `key` as `parser` reads it, if the key is there.
    pub(crate) fn get<T>(
        &self,
        key: &str,
        parser: impl FnOnce(&str) -> Result<T, TextError>,
    ) -> Result<Option<T>, TextError> {
        if let Some((key, value)) = self.replaced.iter().find(|entry| entry.0 == key) {
            return parser(value).map(Some).inspect_err(|_| self.draft.blamed.set(Some(key)));
        }
        let value = self.entries.iter().find(|entry| entry.0 == key);
        value.map(|&(_, value)| parser(value).map_err(|it| it.within(self.text, value))).transpose()
    }

    /// The value of a key that must be there.
    pub(crate) fn require<T>(
        &self,
        key: &str,
        parser: impl FnOnce(&str) -> Result<T, TextError>,
    ) -> Result<T, TextError> {
        let end = &self.text[self.text.trim_end().len()..];
        let missing = || TextError::at(self.text, end, format!("the position has no {key}"));
        self.get(key, parser)?.ok_or_else(missing)
    }

    /// The queue, or else the `implied` one. Only a whole file must have either.
    pub(crate) fn queue<T>(
        &self,
        parser: fn(&str) -> Result<Vec<T>, TextError>,
        implied: Vec<T>,
    ) -> Result<Vec<T>, TextError> {
        if implied.is_empty() && self.purpose() == Purpose::File {
            return self.require("queue", parser);
        }
        Ok(self.get("queue", parser)?.unwrap_or(implied))
    }

    pub(crate) fn is_replaced(&self, key: &str) -> bool {
        self.replaced.iter().any(|entry| entry.0 == key)
    }

    pub(crate) fn purpose(&self) -> Purpose {
        self.draft.purpose
    }

    pub(crate) fn remark(&self, remark: Remark) {
        self.draft.remarks.borrow_mut().push(remark);
    }

    /// A number that is 0 unless it is given.
    pub(crate) fn count(&self, key: &str) -> Result<u32, TextError> {
        Ok(self.get(key, number(0..=u32::MAX))?.unwrap_or(0))
    }

    /// Overwrites `target` if `key` is there.
    pub(crate) fn update<T>(
        &self,
        target: &mut T,
        key: &str,
        parser: impl FnOnce(&str) -> Result<T, TextError>,
    ) -> Result<(), TextError> {
        self.get(key, parser).map(|value| value.into_iter().for_each(|value| *target = value))
    }

    /// `at` is where the entry starts.
    fn add(&mut self, key: &'static str, value: &'a str, at: &str) -> Result<(), TextError> {
        if let Some((_, first)) = self.entries.iter().find(|entry| entry.0 == key) {
            let line = TextError::at(self.text, first, "").line;
            let cause = format!("this is a second {key}; the first is at line {line}");
            return Err(TextError::at(self.text, at, cause));
        }
        self.entries.push((key, value));
        Ok(())
    }
}

impl Format {
    /// Gives `build` the player's entries and each enemy's.
    pub(crate) fn read<T>(
        &self,
        draft: &Draft,
        build: impl FnOnce(&Section, &[Section]) -> Result<T, TextError>,
    ) -> Result<T, TextError> {
        check_length(draft.text.as_bytes())?;
        let text = &plain(draft.text);
        check_version(text)?;
        if let Some(at) = text.find('\u{1B}') {
            let cause = "a terminal's colour code; save the position as plain text";
            return Err(TextError::at(text, &text[at..], cause));
        }
        if let Some(game) = value_of(text, GAME).filter(|it| !it.eq_ignore_ascii_case(self.game)) {
            let cause = format!("this is a position of {:?}, not of {}", excerpt(game), self.game);
            return Err(TextError::at(text, game, cause));
        }

        let mut own = Section { text, draft, replaced: draft.replaced, entries: Vec::new() };
        let mut enemies = Vec::new();
        let mut lines = text.split_inclusive('\n').map(|line| (line, self.entry(line))).peekable();
        let mut end = 0;
        while let Some((line, entry)) = lines.next() {
            let (start, next_line) = (end, end + line.len());
            end = next_line;
            while let Some((line, _)) = lines.next_if(|(_, entry)| entry.is_none()) {
                end += line.len();
            }
            let loose_lines = match entry {
                None => &text[start..end],
                Some((name, rest)) => {
                    let (section, key) = self.section_of(name, &mut own, &mut enemies)?;
                    if key == self.grid {
                        section.add(key, &text[next_line - rest.len()..end], name)?;
                        continue;
                    }
                    section.add(key, uncommented(rest), name)?;
                    &text[next_line..end]
                }
            };
            if let Some(first_row) = loose_lines.lines().find(|line| !is_remark(line)) {
                own.add(self.grid, loose_lines, first_row).map_err(|mut error| {
                    error.cause += " (a line without `key:` is read as a row)";
                    error
                })?;
            }
        }
        build(&own, &enemies)
    }

    /// Whether some line of `text` starts with one of these keys.
    pub fn has_entries(&self, text: &str) -> bool {
        plain(text).lines().filter_map(split_key).any(|(name, ..)| self.key(name).is_some())
    }

    /// The key and the rest of `line`. Only a known key may go without its colon.
    fn entry<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let (name, rest, has_colon) = split_key(line)?;
        (has_colon || self.key(name).is_some()).then_some((name, rest))
    }

    /// Whether `name` is a key of an enemy, and the key that it is stored under.
    fn key(&self, name: &str) -> Option<(bool, &'static str)> {
        let name = name.to_ascii_lowercase().replace('_', "-");
        let find = |keys: &[&'static str], name: &str| {
            let name = SYNONYMS.iter().find(|it| it.0 == name).map_or(name, |it| it.1);
            keys.iter().copied().find(|&key| key == name)
        };
        match name.strip_prefix("enemy-") {
            None if name == ENEMY => Some((true, self.grid)),
            Some(name) => Some((true, find(self.enemy_keys, name)?)),
            None => Some((
                false,
                find(self.keys, &name).or(find(&[HEADER.name, GAME, self.grid], &name))?,
            )),
        }
    }

    /// The player that the key `name` belongs to. The key `enemy` starts a new one.
    fn section_of<'s, 'a>(
        &self,
        name: &str,
        own: &'s mut Section<'a>,
        enemies: &'s mut Vec<Section<'a>>,
    ) -> Result<(&'s mut Section<'a>, &'static str), TextError> {
        let text = own.text;
        let fault = |cause: String| TextError::at(text, name, cause);
        let (is_enemy, key) = self.key(name).ok_or_else(|| {
            let (keys, enemy_keys) = (self.keys.join(", "), self.enemy_keys.join(", enemy-"));
            let known = format!("{GAME}, {}, {keys}, {ENEMY}, enemy-{enemy_keys}", self.grid);
            fault(format!("unknown key {:?}; for {} they are {known}", excerpt(name), self.game))
        })?;
        if !is_enemy {
            return Ok((own, key));
        }
        if key == self.grid {
            if enemies.len() == self.max_enemies {
                return Err(fault(format!("a position has at most {} enemies", self.max_enemies)));
            }
            enemies.push(Section { text, draft: own.draft, replaced: &[], entries: Vec::new() });
        }
        let enemy = enemies.last_mut();
        Ok((enemy.ok_or_else(|| fault(format!("{name} must come after an {ENEMY}")))?, key))
    }
}

/// The word that starts `line`, what follows it, and whether a `:` or `=` stands between them.
fn split_key(line: &str) -> Option<(&str, &str, bool)> {
    let line = line.trim_start();
    let rest = line.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_".contains(c));
    let name = &line[..line.len() - rest.len()];
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || rest.starts_with("://") {
        return None;
    }
    let rest = rest.trim_start_matches([' ', '\t']);
    let value = rest.strip_prefix([':', '=']);
    Some((name, value.unwrap_or(rest).trim_start_matches([' ', '\t']), value.is_some()))
}

fn uncommented(value: &str) -> &str {
    let value = value.split_once('#').map_or(value, |(value, _comment)| value);
    strip_comment(value, |_| false).trim_end()
}

/// Whether a line outside any key's grid is blank or a comment.
fn is_remark(line: &str) -> bool {
    matches!(strip_comment(line, |symbol| "._/|".contains(symbol)).trim(), "" | "#")
        || line.trim_start().starts_with("```")
        || line.trim().len() > 16 && line.trim().chars().all(|symbol| symbol == '#')
}

pub(super) fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let entry = text.lines().filter_map(split_key).find(|entry| entry.0.eq_ignore_ascii_case(key));
    entry.map(|(_, rest, _)| uncommented(rest))
}

/// Comes before all else: what a newer version holds would give misleading errors.
pub(super) fn check_version(text: &str) -> Result<(), TextError> {
    let Some(version) = value_of(text, HEADER.name) else { return Ok(()) };
    HEADER.version(version).map(drop).map_err(|cause| TextError::at(text, version, cause))
}

fn excerpt(text: &str) -> String {
    inert(&text.chars().take(24).collect::<String>())
}

fn expected(what: impl Display, value: &str) -> TextError {
    TextError::new(1, 1, format!("expected {what}, not {:?}", excerpt(value)))
}

/// A parser of whole numbers in `range`.
pub(crate) fn number<T: FromStr + PartialOrd + Display>(
    range: RangeInclusive<T>,
) -> impl FnOnce(&str) -> Result<T, TextError> {
    move |value| {
        value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            expected(format!("a whole number from {} to {}", range.start(), range.end()), value)
        })
    }
}

/// A parser of these words, in either case.
pub(crate) fn one_of<T: Copy>(words: &[(&str, T)]) -> impl FnOnce(&str) -> Result<T, TextError> {
    move |value| {
        let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(value));
        found.map(|&(_, meaning)| meaning).ok_or_else(|| {
            expected(words.iter().map(|word| word.0).collect::<Vec<_>>().join(" or "), value)
        })
    }
}

/// Reads `yes` or `no`, and also `true` or `false`.
pub(crate) fn flag(value: &str) -> Result<bool, TextError> {
    let usual = one_of(&[("yes", true), ("no", false)])(value);
    usual.or_else(|error| value.to_ascii_lowercase().parse().map_err(|_| error))
}

/// Reads `none`, or words parted by commas or spaces.
pub(crate) fn list<T, C: FromIterator<T>>(
    value: &str,
    parser: impl Fn(&str) -> Result<T, TextError>,
) -> Result<C, TextError> {
    if value.is_empty() {
        return Err(expected(format!("a list or {NONE}"), value));
    }
    let is_none = value.eq_ignore_ascii_case(NONE);
    let words = value.split([',', ' ', '\t']).filter(|word| !word.is_empty() && !is_none);
    words.map(|word| parser(word).map_err(|error| error.within(value, word))).collect()
}
