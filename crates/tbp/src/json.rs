//! Reading JSON so that an error names the key that it is about.

use serde::Deserialize;
use serde_json::Value;
use thiserror::Error;
use tumi_rules::tetromino::Piece;
use tumi_rules::text::inert;

/// The longest message, in bytes. A `start` takes about 2,000.
pub const MAX_MESSAGE_BYTES: usize = 1 << 20;
/// The longest cause in an error, which may quote the message.
const MAX_CAUSE_CHARACTERS: usize = 300;

/// A message that is malformed, or that cannot be true of the game.
///
/// ```
/// use tumi_tbp::HostMessage;
///
/// assert!("not JSON".parse::<HostMessage>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct TbpError(String);

impl TbpError {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self(inert(&cause.to_string().chars().take(MAX_CAUSE_CHARACTERS).collect::<String>()))
    }

    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        Self(format!("{place}: {self}"))
    }
}

pub(crate) type Result<T> = std::result::Result<T, TbpError>;

/// A message, and its `type`.
pub(crate) fn message(line: &str) -> Result<(Value, String)> {
    if line.len() > MAX_MESSAGE_BYTES {
        return Err(TbpError::new(format!("a message holds at most {MAX_MESSAGE_BYTES} bytes")));
    }
    let value = serde_json::from_str(line.trim_start_matches('\u{feff}')).map_err(|error| {
        // The message is one line of a longer stream, whose number only the caller knows.
        TbpError::new(format!(
            "not JSON: {}",
            error.to_string().replace(" line 1 column", " column")
        ))
    })?;
    let kind = member(&value, "type", plain)?;
    Ok((value, kind))
}

/// Reads the member `key` of an object.
pub(crate) fn member<T>(
    object: &Value,
    key: &str,
    read: impl FnOnce(&Value) -> Result<T>,
) -> Result<T> {
    optional(object, key, read)?.ok_or_else(|| TbpError::new(format!("{key} is missing")))
}

/// Reads a member that may be absent or null.
pub(crate) fn optional<T>(
    object: &Value,
    key: &str,
    read: impl FnOnce(&Value) -> Result<T>,
) -> Result<Option<T>> {
    let members = object.as_object().ok_or_else(|| TbpError::new("not a JSON object"))?;
    let value = members.get(key).filter(|value| !value.is_null());
    value.map(read).transpose().map_err(|error| error.within(key))
}

pub(crate) fn list<T>(value: &Value, read: impl Fn(&Value) -> Result<T>) -> Result<Vec<T>> {
    let items = value.as_array().ok_or_else(|| TbpError::new("not a list"))?;
    let item = |(number, item)| read(item).map_err(|it| it.within(format_args!("item {number}")));
    (1..).zip(items).map(item).collect()
}

/// A number, a truth value or a text.
pub(crate) fn plain<T: for<'a> Deserialize<'a>>(value: &Value) -> Result<T> {
    T::deserialize(value).map_err(TbpError::new)
}

/// The one of `choices` that has this `name`.
pub(crate) fn choice<T: Copy, Name: ToString>(
    value: &Value,
    choices: &[T],
    name: impl Fn(T) -> Name,
) -> Result<T> {
    let names: Vec<_> = choices.iter().map(|&it| name(it).to_string()).collect();
    let found = names.iter().position(|name| value == name);
    let unknown = || TbpError::new(format!("give one of {}, not {value}", names.join(", ")));
    found.map(|index| choices[index]).ok_or_else(unknown)
}

pub(crate) fn piece(value: &Value) -> Result<Piece> {
    choice(value, &Piece::ALL, Piece::letter)
}

pub(crate) fn pieces(value: &Value) -> Result<Vec<Piece>> {
    list(value, piece)
}
