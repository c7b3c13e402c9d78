//! Reading a position file's bytes, and telling which game it is for.

use std::fmt::Display;
use std::str::FromStr;

use tumi_rules::text::{TextError, parse_file, plain};

use super::format::{GAME, check_length};
use super::read::{check_version, value_of};
use crate::Game;

/// The games that have a `board`, as files name them.
const TETRIX: &str = "tetrix";
const GUIDELINE: &str = "guideline";

/// Reads the bytes of a position file, however an editor saved them.
///
/// A position also parses from a `&str`, and prints as such a file.
///
/// ```
/// use tumi_search::{puyo::Puyo, read_position};
///
/// let position = read_position::<Puyo>(b"queue: RG,BY\n.G....\nRRO..Y\n")?;
/// assert_eq!(position.field.puyo_count(), 5);
/// assert_eq!(position.to_string().parse(), Ok(position));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_position<G: Game>(bytes: &[u8]) -> Result<G::Position, TextError> {
    check_length(bytes)?;
    parse_file(bytes, str::parse)
}

/// The game that a position file gives in its `game` line. Without one, a `board` key implies
/// tetrix, or guideline if there is a `rules` key too.
#[doc(hidden)]
pub fn position_game(bytes: &[u8]) -> Result<Option<String>, TextError> {
    check_length(bytes)?;
    parse_file(bytes, |text| {
        let text = &plain(text);
        check_version(text)?;
        let has_board = value_of(text, "board").is_some();
        let is_named = has_board || value_of(text, GAME).is_some();
        Ok(is_named.then(|| named_game(text).unwrap_or_else(|| TETRIX.to_owned())))
    })
}

/// The game in the `game` line of a file that may be a tetromino position; else guideline, if it
/// has rules.
pub(crate) fn named_game(text: &str) -> Option<String> {
    let text = &plain(text);
    let implied = || value_of(text, "rules").map(|_| GUIDELINE);
    value_of(text, GAME).or_else(implied).map(str::to_ascii_lowercase)
}

/// The `game` line of a position file, if it has one, read in lower case.
pub fn stated_game<T: FromStr<Err: Display>>(bytes: &[u8]) -> Result<Option<T>, TextError> {
    parse_file(bytes, |text| {
        let text = &plain(text);
        let Some(name) = value_of(text, GAME) else { return Ok(None) };
        let no_game = |cause| TextError::at(text, name, format!("{name:?} is no game: {cause}"));
        name.to_ascii_lowercase().parse().map(Some).map_err(no_game)
    })
}
