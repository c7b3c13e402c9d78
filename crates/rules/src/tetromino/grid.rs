//! Reading and printing boards.

use std::fmt::{self, Debug, Display, Formatter, Write};
use std::str::FromStr;

use super::Board;
use crate::text::{TextError, plain, strip_comment};

/// One line, with the size unless it is 10x23; `{:#}` puts each row on a line of its own.
impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if Board::new(self.width(), self.height()) != Ok(Board::default()) {
            let gap = if f.alternate() { "\n" } else { "" };
            write!(f, "{}x{}:{gap}", self.width(), self.height())?;
        }
        for y in (0..self.stack_height().max(1)).rev() {
            for x in 0..self.width() {
                f.write_char(if self.is_filled(x, y) { '#' } else { '.' })?;
            }
            if y > 0 {
                f.write_char(if f.alternate() { '\n' } else { '/' })?;
            }
        }
        Ok(())
    }
}

impl Debug for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// A filled cell may also be written `X`, `G`, `1`, `*` or as a piece's letter, and an empty one
/// `_` or `0`. Spaces or commas may part the cells, and a frame of `|`, `+`, `-` and `=` is
/// skipped, as are [comments](strip_comment).
/// In a row that is exactly as wide as the board between two `|`, a space is an empty cell.
impl FromStr for Board {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let text = &uncommented(&plain(text))?;
        let (mut board, rows) = match text.split_once(':') {
            Some((size, rows)) => {
                let size = size.trim();
                (sized(size).map_err(|cause| TextError::at(text, size, cause))?, rows)
            }
            None => (Board::default(), text.as_str()),
        };
        let (width, height) = (board.width(), board.height());
        let is_frame = |row: &str| row.chars().all(|symbol| "+-=".contains(symbol));
        let rows = rows.split(['/', '\n']).map(str::trim).filter(|row| !is_frame(row));
        for (count, row) in rows.enumerate() {
            if count == height {
                return Err(TextError::at(text, row, format!("the board has only {height} rows")));
            }
            board.push_row(read_row(text, row, width)?);
        }
        Ok(board)
    }
}

/// `text` without its comments, and everything else in the same place.
fn uncommented(text: &str) -> Result<String, TextError> {
    let in_row = |symbol: char| "._,|/XG*IJLOSTZ".contains(symbol.to_ascii_uppercase());
    let lines = text.lines().map(|line| strip_comment(line, in_row));
    let lines: Vec<_> = lines.map(|line| if line.trim() == "#" { "" } else { line }).collect();
    if lines.iter().all(|line| line.trim().is_empty()) && !text.trim().is_empty() {
        return Err(TextError::at(text, text, "there are only comments here, and no board"));
    }
    Ok(lines.join("\n"))
}

/// The cells of `row`, a slice of `text`, with bit `x` for column `x`.
fn read_row(text: &str, row: &str, width: usize) -> Result<u16, TextError> {
    let walled = row.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let spaces_are_cells = walled.is_some_and(|inside| inside.chars().count() == width);
    let mut cells = Vec::with_capacity(width);
    for (offset, symbol) in row.char_indices() {
        match symbol.to_ascii_uppercase() {
            ' ' if spaces_are_cells => cells.push(false),
            ' ' | '\t' | ',' | '|' => {}
            '.' | '_' | '0' => cells.push(false),
            '#' | 'X' | 'G' | '1' | '*' | 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z' => {
                cells.push(true)
            }
            _ => {
                let cause = format!("{symbol:?} is not a cell; use '#' or '.'");
                return Err(TextError::at(text, &row[offset..], cause));
            }
        }
    }
    if cells.len() != width {
        return Err(TextError::at(
            text,
            row,
            format!("this row has {} cells, not {width}", cells.len()),
        ));
    }
    Ok(cells.iter().rev().fold(0, |bits, &filled| bits << 1 | u16::from(filled)))
}

/// The empty board of a size such as `10x20`.
fn sized(size: &str) -> Result<Board, String> {
    let (width, height) = size
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some((width.parse().ok()?, height.parse().ok()?)))
        .ok_or("expected a size such as 10x20 before the colon")?;
    Board::new(width, height).map_err(|error| error.to_string())
}
