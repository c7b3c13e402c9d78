//! Text as editors save it, made uniform for the parsers.

pub(crate) mod drawing;

use thiserror::Error;

const SAVE_AS_UTF8: &str = "save the file as UTF-8";

/// A fault at a place in a text.
///
/// ```
/// use tumi_rules::puyo::Field;
///
/// let error = "RRX...".parse::<Field>().unwrap_err();
/// assert_eq!((error.line, error.column), (1, 3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct TextError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl TextError {
    /// A fault at `line` and `column`, both from 1.
    pub fn new(line: usize, column: usize, cause: impl ToString) -> Self {
        let mut cause = cause.to_string();
        if cause.contains(char::REPLACEMENT_CHARACTER) && !cause.ends_with(SAVE_AS_UTF8) {
            cause = format!("{cause}; {SAVE_AS_UTF8}");
        }
        Self { line, column, cause }
    }

    /// A fault at the start of `part`, which is a slice of `text`.
    pub fn at(text: &str, part: &str, cause: impl ToString) -> Self {
        let offset = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        Self::after(text.get(..offset).unwrap_or_default(), &cause.to_string())
    }

    /// Moves a fault found in `part` alone to its place in `text`, of which that is a slice.
    #[must_use]
    pub fn within(self, text: &str, part: &str) -> Self {
        let start = Self::at(text, part, "");
        let column = if self.line == 1 { start.column + self.column - 1 } else { self.column };
        Self { line: start.line + self.line - 1, column, cause: self.cause }
    }

    fn after(text: &str, cause: &str) -> Self {
        let text = normalize(text);
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        Self::new(text.matches('\n').count() + 1, last_line.chars().count() + 1, cause)
    }
}

/// Reads UTF-8, or UTF-16 with a byte order mark, and [`normalize`]s it.
///
/// Other bytes become U+FFFD, which parsers refuse outside comments. So a comment may be in an
/// older encoding, such as Shift JIS.
#[doc(hidden)]
pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    #[cfg(not(target_family = "wasm"))]
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // JavaScript hands over UTF-8, and the crate would bring the tables of every other encoding.
    #[cfg(target_family = "wasm")]
    let text = String::from_utf8_lossy(bytes);
    let cause = "a NUL character: this is not text, or is UTF-16 without a byte order mark";
    match text.find('\0') {
        Some(at) => Err(TextError::after(&text[..at], &format!("{cause}; {SAVE_AS_UTF8}"))),
        None => Ok(normalize(&text)),
    }
}

/// [`decode`]s a file and parses it.
#[doc(hidden)]
pub fn parse_file<T>(
    bytes: &[u8],
    parse: impl FnOnce(&str) -> Result<T, TextError>,
) -> Result<T, TextError> {
    parse(&decode(bytes)?)
}

/// Refuses `length` bytes of text if that is over `limit`. `what` is, for example, "a field".
#[doc(hidden)]
pub fn check_size(length: usize, limit: usize, what: &str) -> Result<(), TextError> {
    if length > limit {
        return Err(TextError::new(1, 1, format!("too long: {what} takes at most {limit} bytes")));
    }
    Ok(())
}

/// Drops byte order marks and turns every kind of line end into `\n`.
#[doc(hidden)]
pub fn normalize(text: &str) -> String {
    text.replace('\u{FEFF}', "").replace("\r\n", "\n").replace('\r', "\n")
}

/// The ASCII twin of a full-width character, a minus sign or an unusual space; any other character as it is.
#[doc(hidden)]
pub fn to_ascii_width(character: char) -> char {
    match character {
        '\u{3000}' | '\u{A0}' | '\u{2002}'..='\u{200A}' | '\u{202F}' => ' ',
        '\u{2212}' => '-',
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}

/// [`normalize`]d text with every character at [ASCII width](to_ascii_width), and without the
/// invisible ones that come along with emoji and with text from web pages.
#[doc(hidden)]
pub fn plain(text: &str) -> String {
    let is_visible = |it: &char| !matches!(it, '\u{FE0E}' | '\u{FE0F}' | '\u{200B}' | '\u{2060}');
    normalize(text).chars().filter(is_visible).map(to_ascii_width).collect()
}

/// `line` without its comment, in a text where `#` may also be a cell.
///
/// A comment starts the line or follows a space. It begins with `//`, or with a `#` that words
/// follow: characters that are neither digits nor, as `in_row` tells, parts of a row.
#[doc(hidden)]
pub fn strip_comment(line: &str, in_row: impl Fn(char) -> bool) -> &str {
    let starts_word = |at: &usize| line[..*at].chars().next_back().is_none_or(char::is_whitespace);
    let slashes = line.match_indices("//").map(|(at, _)| at).find(starts_word);
    let line = &line[..slashes.unwrap_or(line.len())];

    let is_prose = |c: char| !(c.is_whitespace() || c.is_ascii_digit() || c == '#' || in_row(c));
    let mut hashes = line.match_indices('#').map(|(at, _)| at).filter(starts_word).peekable();
    while let Some(at) = hashes.next() {
        let words = line[at..hashes.peek().copied().unwrap_or(line.len())].trim_start_matches('#');
        let prose = words.chars().filter(|&c| is_prose(c)).count();
        // One odd character right after the `#` is likelier a slip in a row than a comment.
        if words.starts_with(char::is_whitespace) && prose > 0
            || words.starts_with(is_prose) && prose > 1
        {
            return &line[..at];
        }
    }
    line
}

/// Foreign text made safe to print on one line of a terminal.
///
/// Control characters, line breaks and the characters that reorder or hide text become escapes
/// such as `\n` and `\u{202e}`. Applying it twice changes nothing more.
#[doc(hidden)]
pub fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_inert(character) {
            safe.push(character);
        } else {
            safe.extend(character.escape_default());
        }
    }
    safe
}

/// Whether [`inert`] leaves `character` as it is.
pub fn is_inert(character: char) -> bool {
    let reorders_or_hides = matches!(
        character,
        '\u{61C}'
            | '\u{200B}'
            | '\u{200E}'..='\u{200F}'
            | '\u{2028}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{FEFF}'
            | '\u{FFF9}'..='\u{FFFB}'
            | '\u{E0000}'..='\u{E007F}'
    );
    !character.is_control() && !reorders_or_hides
}

#[cfg(test)]
mod tests;
