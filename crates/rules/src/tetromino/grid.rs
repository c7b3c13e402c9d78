//! Reading and printing boards.

use std::fmt::{self, Debug, Display, Formatter, Write};
use std::str::FromStr;

use super::{Board, Fumen, drawn};
use crate::text::drawing::without_markdown;
use crate::text::{TextError, plain};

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

/// Reads a board that is 10x23 unless it says otherwise: see [`Board::read`].
impl FromStr for Board {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::read(text, &Self::default())
    }
}

impl Board {
    /// Reads our notation, a pasted grid or a page of a [`Fumen`]. The board has the size of
    /// `usual`, unless the text starts with another.
    ///
    /// A filled cell may also be written `X`, `G`, `1`, `*`, `@`, `[]`, as a piece's letter or as a
    /// block, and an empty one `_`, `0`, `-`, as a box or as a space. Spaces or commas may part the
    /// cells. A frame is skipped, as are a first line that holds only a height, and
    /// [comments](crate::text::strip_comment).
    pub fn read(text: &str, usual: &Self) -> Result<Self, TextError> {
        let has_narrow_spaces = !text.contains('\u{3000}');
        let text = &plain(text);
        let mut lines = lines(text)?;
        let mut empty =
            Self::from_columns(&vec![0; usual.width()], usual.height()).unwrap_or(*usual);
        let has_fumen = lines.iter().any(|line| Fumen::is_in(line));
        if let Some((size, rest)) = lines.first().and_then(|line| line.split_once(':')) {
            match sized(size.trim()) {
                Ok(board) => (empty, lines[0]) = (board, rest),
                Err(_) if has_fumen => {}
                Err(cause) => return Err(TextError::at(text, size.trim(), cause)),
            }
        }
        if has_fumen {
            if let Some(row) = lines.iter().find(|line| drawn::marks(line, empty.width()).is_ok()) {
                return Err(TextError::at(text, row, "there is both a fumen and a grid; keep one"));
            }
            return empty
                .holding(&text.parse::<Fumen>()?.board)
                .map_err(|it| TextError::new(1, 1, it));
        }
        // The field files of solution-finder start with the height of the clear that is wanted.
        if let [height, _, ..] = lines[..]
            && matches!(height.trim().as_bytes(), [b'1'..=b'9'] | [b'1' | b'2', b'0'..=b'9'])
            && drawn::marks(height, empty.width()).is_err()
        {
            lines.remove(0);
        }
        let rows = drawn::rows(&lines, empty.width());
        if let Some(row) = rows.get(empty.height()) {
            let cause = format!("the board has only {} rows", empty.height());
            return Err(TextError::at(text, row.trim_start(), cause));
        }
        drawn::read(&rows, empty, has_narrow_spaces)
            .map_err(|(at, cause)| TextError::at(text, at, cause))
    }

    /// The cells of a fumen's board, at this board's size.
    fn holding(&self, fumen: &Self) -> Result<Self, String> {
        let (width, rows) = (fumen.width(), fumen.stack_height());
        if width != self.width() || rows > self.height() {
            let size = format!("{}x{}", self.width(), self.height());
            return Err(format!("the fumen is {width} wide and {rows} high, and the board {size}"));
        }
        Self::from_columns(fumen.columns(), self.height()).map_err(|error| error.to_string())
    }
}

/// The lines of `text` that are not blank, without their comments.
fn lines(text: &str) -> Result<Vec<&str>, TextError> {
    let lines = text.lines().map(|line| drawn::uncommented(without_markdown(line)));
    let mut lines: Vec<_> = lines.filter(|line| !line.trim().is_empty()).collect();
    if !drawn::has_only_spaces(&lines) {
        lines.retain(|line| line.trim() != "#");
    } else if let Some(line) = lines.iter().find(|line| line.trim_end() == "#") {
        let cause = "a lone # may be a comment or a cell; write // or a dot for each empty cell";
        return Err(TextError::at(text, line, cause));
    }
    if lines.is_empty() && !text.trim().is_empty() {
        return Err(TextError::at(text, text, "there are only comments here, and no board"));
    }
    Ok(lines)
}

/// The empty board of a size such as `10x20`.
fn sized(size: &str) -> Result<Board, String> {
    let (width, height) = size
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some((width.parse().ok()?, height.parse().ok()?)))
        .ok_or("expected a size such as 10x20 before the colon, or a fumen (v115@...)")?;
    Board::new(width, height).map_err(|error| error.to_string())
}
