//! Text as editors save it, made uniform for the parsers.

use thiserror::Error;

/// A fault at a place in a text.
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
        Self { line, column, cause: cause.to_string() }
    }

    pub(crate) fn after(text: &str, cause: &str) -> Self {
        let text = normalize(text);
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        Self::new(text.matches('\n').count() + 1, last_line.chars().count() + 1, cause)
    }
}

/// Reads UTF-8 or UTF-16 (either byte order, with or without a mark), and [`normalize`]s it.
pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    match bytes {
        [0xFF, 0xFE, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => decode_utf16(bytes, u16::from_be_bytes),
        // Without a mark, UTF-16 shows in the zero halves of its ASCII characters.
        _ if zeros_from(1) > bytes.len() / 4 => decode_utf16(bytes, u16::from_le_bytes),
        _ if zeros_from(0) > bytes.len() / 4 => decode_utf16(bytes, u16::from_be_bytes),
        _ => std::str::from_utf8(bytes).map(normalize).map_err(|error| {
            let before = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
            TextError::after(&before, "not UTF-8 or UTF-16 text; save the file as UTF-8")
        }),
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, TextError> {
    let (units, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::new();
    for decoded in char::decode_utf16(units.iter().copied().map(unit)) {
        let character = decoded.map_err(|_| TextError::after(&text, "broken UTF-16 character"))?;
        text.push(character);
    }
    if !odd_byte.is_empty() {
        return Err(TextError::after(&text, "UTF-16 text ends in the middle of a character"));
    }
    Ok(normalize(&text))
}

/// Drops byte order marks and turns every kind of line end into `\n`.
pub fn normalize(text: &str) -> String {
    text.replace('\u{FEFF}', "").replace("\r\n", "\n").replace('\r', "\n")
}

/// The ASCII twin of a full-width character or an unusual space; any other character as it is.
pub fn to_ascii_width(character: char) -> char {
    match character {
        '\u{3000}' | '\u{A0}' => ' ',
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}
