//! The line that names a text format and its version.

use std::fmt;

use crate::text::inert;

/// The first line of one of Tumi's text formats. It prints with the newest version.
///
/// ```
/// use tumi_rules::Header;
///
/// let header = Header { name: "tumi-network", newest: 2 };
/// assert_eq!(header.to_string(), "tumi-network 2");
/// assert_eq!(header.read("tumi-network 1"), Some(Ok(1)));
/// assert!(header.read("tumi-network 3").unwrap().unwrap_err().ends_with("upgrade Tumi"));
/// assert_eq!(header.read("width = 3"), None);
/// ```
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// The format's name, such as `tumi-rules`.
    pub name: &'static str,
    /// Every version from 1 to this one is read.
    pub newest: u32,
}

impl Header {
    /// If `line` is this header: its version, or why that cannot be read.
    pub fn read(self, line: &str) -> Option<Result<u32, String>> {
        let rest = line.trim().strip_prefix(self.name).filter(|rest| !rest.contains('='))?;
        Some(self.version(rest.trim()))
    }

    /// The version that follows the name, or why it cannot be read.
    pub fn version(self, text: &str) -> Result<u32, String> {
        let Self { name, newest } = self;
        let known =
            if newest == 1 { "version 1".into() } else { format!("versions 1 to {newest}") };
        match text.parse() {
            Ok(version) if (1..=newest).contains(&version) => Ok(version),
            Ok(newer @ 1..) => Err(format!(
                "this {name} file is of version {newer}, and this Tumi reads {known}; upgrade Tumi"
            )),
            _ => {
                let excerpt = inert(&text.chars().take(24).collect::<String>());
                Err(format!("expected the version after {name}, not \"{excerpt}\""))
            }
        }
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.newest)
    }
}
