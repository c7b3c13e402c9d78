//! Reading and printing pieces, placements, keys and scripts.

use std::fmt::{self, Debug, Display, Formatter, Write};
use std::str::FromStr;

use super::{Board, Cell, Key, Piece, Placement, Script};
use crate::text::{TextError, plain};

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ','
}

impl Display for Piece {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.letter().encode_utf8(&mut [0; 4]))
    }
}

impl FromStr for Piece {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        match *text.parse::<Script>()?.pieces() {
            [piece] => Ok(piece),
            _ => Err(TextError::at(text, text, "expected exactly one piece")),
        }
    }
}

impl Display for Script {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.pieces().iter().try_for_each(|piece| {
            f.write_char(if f.alternate() { piece.letter() } else { char::from(b'0' + piece.id()) })
        })
    }
}

impl FromStr for Script {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let text = &plain(text);
        let symbols = text.char_indices().filter(|&(_, symbol)| !is_separator(symbol));
        let piece = |(index, (offset, symbol))| {
            if index == Self::MAX_PIECES {
                let cause = format!("a script has at most {} pieces", Self::MAX_PIECES);
                return Err(TextError::at(text, &text[offset..], cause));
            }
            Piece::from_char(symbol).ok_or_else(|| {
                let cause = format!("{symbol:?} is not a piece; use 0 to 6 or I, J, L, O, S, T, Z");
                TextError::at(text, &text[offset..], cause)
            })
        };
        symbols.enumerate().map(piece).collect()
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Rotate => "rotate",
            Self::Tick => "tick",
            Self::Drop => "drop",
            Self::RotateBack => "rotate-back",
            Self::Rotate180 => "rotate-180",
            Self::Hold => "hold",
        })
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a'.saturating_add(self.x)), u32::from(self.y) + 1)
    }
}

impl Display for Placement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Every binding spells every legal move, so this stays off the heap.
        let (mut text, mut length) = ([0; 12], 0);
        for Cell { x, y } in self.cells() {
            let (tens, ones) = ((y + 1) / 10, (y + 1) % 10);
            (text[length], text[length + 1]) = (b'a' + x, b'0' + tens);
            length += 2 + usize::from(tens > 0);
            text[length - 1] = b'0' + ones;
        }
        f.pad(str::from_utf8(&text[..length]).map_err(|_| fmt::Error)?)
    }
}

impl Debug for Placement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl FromStr for Placement {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let text = &plain(text);
        let mut rest = text.trim_start_matches(is_separator);
        let mut cells = [Cell { x: 0, y: 0 }; 4];
        for cell in &mut cells {
            let (read, after) = leading_cell(rest)
                .ok_or_else(|| TextError::at(text, rest, "expected a cell from a1 to p64"))?;
            (*cell, rest) = (read, after.trim_start_matches(is_separator));
        }
        if !rest.is_empty() {
            return Err(TextError::at(text, rest, "a placement has only four cells"));
        }
        Self::from_cells(cells)
            .ok_or_else(|| TextError::at(text, text, "the cells are not a tetromino"))
    }
}

/// The cell that `text` starts with, and the text after it.
fn leading_cell(text: &str) -> Option<(Cell, &str)> {
    let letter = text.bytes().next()?.to_ascii_lowercase();
    let x = letter.checked_sub(b'a').filter(|&x| usize::from(x) < Board::MAX_WIDTH)?;
    let after = text[1..].trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let row: u8 = text[1..text.len() - after.len()].parse().ok()?;
    let y = row.checked_sub(1).filter(|&y| usize::from(y) < Board::MAX_HEIGHT)?;
    Some((Cell { x, y }, after))
}
