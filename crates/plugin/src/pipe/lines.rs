//! Reading lines of bounded length from a stream that is not ours.

use std::io::{BufRead, Read};
use std::iter;

use thiserror::Error;

/// The longest line of any protocol.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// A line that is longer than any message.
#[derive(Debug, Error)]
#[error("a line of over {MAX_LINE_BYTES} bytes")]
pub struct TooLong;

/// Each line, until the stream ends or fails. Bytes that are not UTF-8 are replaced, and byte order
/// marks and trailing white space are dropped.
pub fn lines(mut stream: impl BufRead) -> impl Iterator<Item = Result<String, TooLong>> {
    let tidy = |line: &str| line.trim_start_matches('\u{feff}').trim_end().to_owned();
    iter::from_fn(move || {
        let mut line = Vec::new();
        let read = (&mut stream).take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line);
        Some(match read.ok().filter(|&length| length > 0)? {
            ..=MAX_LINE_BYTES => Ok(tidy(&String::from_utf8_lossy(&line))),
            _ => Err(TooLong),
        })
    })
}
