//! Fields and queues as people write and share them.

mod grid;
mod link;
mod packed;
mod spelled;

use std::str::FromStr;

pub use link::{Link, LinkMove, Site};

use super::{COLUMNS, Cell, Field, Pair, ROWS};
use crate::text::{TextError, check_size, plain};

/// The longest text that is read as a field, a link or a queue.
pub const MAX_NOTATION_BYTES: usize = 64 * 1024;

const CELLS: usize = COLUMNS * ROWS;

/// What is wrong, at the start of a slice of the text that is being read.
struct Fault<'a> {
    at: &'a str,
    cause: String,
}

impl<'a> Fault<'a> {
    fn new(at: &'a str, cause: impl Into<String>) -> Self {
        Self { at, cause: cause.into() }
    }
}

/// Gives `reader` the plain form of `text`, and finds the line and column of its fault.
fn read<T>(
    text: &str,
    what: &str,
    reader: impl FnOnce(&str) -> Result<T, Fault<'_>>,
) -> Result<T, TextError> {
    check_size(text.len(), MAX_NOTATION_BYTES, what)?;
    let text = &plain(text);
    reader(text).map_err(|fault| TextError::at(text, fault.at, fault.cause))
}

/// Each character of `text`, with the slice that starts at it.
fn symbols(text: &str) -> impl Iterator<Item = (char, &str)> {
    text.char_indices().map(|(offset, symbol)| (symbol, &text[offset..]))
}

/// The field whose last cells, in reading order, are `cells`.
fn from_reading_order(cells: &[Cell]) -> Field {
    let mut field = Field::EMPTY;
    for (from_end, &cell) in cells.iter().rev().enumerate() {
        field.set(COLUMNS - 1 - from_end % COLUMNS, from_end / COLUMNS, cell);
    }
    field
}

/// Every cell from the top left to the bottom right.
fn in_reading_order(field: &Field) -> [Cell; CELLS] {
    std::array::from_fn(|index| field.get(index % COLUMNS, ROWS - 1 - index / COLUMNS))
}

/// Reads our notation, a pasted grid, or a [`Link`]'s field before its moves.
impl FromStr for Field {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        read(text, "a field", |text| {
            if grid::lines(text).any(link::is_link) {
                link::read(text).map(|link| link.field)
            } else {
                grid::read(text)
            }
        })
    }
}

/// Reads one or more pairs, axis first: `RG,BY,RR`. Spaces may stand for the commas, or nothing.
pub fn parse_pairs(text: &str) -> Result<Vec<Pair>, TextError> {
    read(text, "a queue", |text| {
        let color = |(letter, at)| {
            let cause =
                || format!("{letter:?} is not a colour; pairs are made of R, G, B, Y and P");
            Cell::from_letter(letter).and_then(Cell::color).ok_or_else(|| Fault::new(at, cause()))
        };
        let mut pairs = Vec::new();
        for word in text.split(|symbol: char| symbol.is_whitespace() || ",;/、".contains(symbol)) {
            let colors = symbols(word).map(color).collect::<Result<Vec<_>, _>>()?;
            let (whole, []) = colors.as_chunks() else {
                return Err(Fault::new(word, "a pair has two puyos, and one is left over here"));
            };
            pairs.extend(whole.iter().map(|&[axis, child]| Pair::new(axis, child)));
        }
        if pairs.is_empty() {
            return Err(Fault::new(text, "the queue has no pair; write it as in RG,BY"));
        }
        Ok(pairs)
    })
}

/// Writes pairs as [`parse_pairs`] reads them.
pub fn format_pairs(pairs: &[Pair]) -> String {
    pairs.iter().map(Pair::to_string).collect::<Vec<_>>().join(",")
}
