//! Why an operation was refused.

use std::fmt::{self, Display};

/// Why an operation was refused. Whatever it was asked of is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The option, or the key of a position, in which the fault lies.
    pub key: Option<String>,
    /// What is wrong.
    pub cause: String,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// A fault of no single key.
    pub fn new(cause: impl ToString) -> Self {
        Self { key: None, cause: cause.to_string() }
    }

    /// A fault in the value of `key`.
    pub(crate) fn at(key: &str, cause: impl ToString) -> Self {
        Self { key: Some(key.into()), cause: cause.to_string() }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.key.iter().try_for_each(|key| write!(f, "{key}: "))?;
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}
