//! Requests from JSON, and answers to it.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tumi_search::{Clock, Stop};

use crate::error::{Error, Result};
use crate::thought::time_limit;

/// Reads a request. A fault names its member.
pub fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    // Keeping track of the member costs time, so only a request that has failed is read for that.
    serde_json::from_str(json).or_else(|_| {
        let mut reader = serde_json::Deserializer::from_str(json);
        serde_path_to_error::deserialize(&mut reader).map_err(|error| {
            // The caller has not written the JSON, so a place in it would not help.
            let text = error.inner().to_string();
            let cause = text.rsplit_once(" at line ").map_or(&*text, |parts| parts.0);
            match error.path().iter().next() {
                Some(_) => Error::at(&error.path().to_string(), cause),
                None => Error::new(cause),
            }
        })
    })
}

/// The value of the member `key`.
pub(super) fn parsed<T: FromStr<Err: Display>>(key: &str, text: &str) -> Result<T> {
    text.parse().map_err(|error| Error::at(key, error))
}

/// Makes the stop of each search from the member `timeMs`.
pub(super) fn limit(time_ms: Option<f64>, clock: Clock) -> Result<impl Fn() -> Stop + use<>> {
    let time = time_ms.map(|time| time_limit("timeMs", time)).transpose()?;
    Ok(move || time.map_or_else(Stop::never, |time| Stop::after_on(clock, time)))
}

pub(super) fn answer(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(Error::new)
}
