//! Fields drawn in letters, from our one-line notation to whatever was pasted.

use super::{Fault, from_reading_order, symbols};
use crate::puyo::{COLUMNS, Cell, Field, ROWS};
use crate::text::strip_comment;

const WALLS: [char; 9] = ['|', '│', '┃', '║', '■', '█', '[', ']', '"'];
/// What spreadsheets and tables put between cells, which may then be left blank.
const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];
const DOTS: [char; 4] = ['.', '_', '・', '·'];

fn cell(symbol: char) -> Option<Cell> {
    match symbol {
        '#' | '@' => Some(Cell::Nuisance),
        _ if symbol == ' ' || DOTS.contains(&symbol) => Some(Cell::Empty),
        _ => Cell::from_letter(symbol),
    }
}

fn is_in_row(symbol: char) -> bool {
    cell(symbol).is_some()
        || WALLS.contains(&symbol)
        || DELIMITERS.contains(&symbol)
        || symbol == '/'
}

/// Whether `line` is blank, a floor, a ceiling, a code fence or the column numbers.
fn is_decoration(line: &str) -> bool {
    let is_frame = |c: char| matches!(c, '+' | '-' | '=' | '`' | '■' | '█' | '─'..='╿');
    let marks = || line.chars().filter(|&c| !c.is_whitespace() && !WALLS.contains(&c));
    line.trim().is_empty()
        // Walls alone stand around a row of spaces, unless they are packed into a floor.
        || marks().all(is_frame) && line.chars().filter(|&c| is_frame(c)).count() > 2
        || marks().eq("123456".chars())
        || line.trim().len() >= COLUMNS + 2 && line.trim().chars().all(|c| c == '#')
}

/// The lines of `text` that say something, without their comments.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let uncommented = text.lines().map(|line| {
        let odd = line.chars().filter(|&symbol| !is_in_row(symbol)).count();
        let is_mistyped_row = odd == 1 && line.chars().count() == COLUMNS && !line.contains("//");
        if is_mistyped_row { line } else { strip_comment(line, is_in_row) }
    });
    uncommented.filter(|line| !is_decoration(line))
}

pub(super) fn read(text: &str) -> Result<Field, Fault<'_>> {
    let mut lines: Vec<&str> = lines(text).collect();
    let spaces_only = !lines.iter().any(|line| line.contains(DOTS) || line.contains(WALLS));
    if spaces_only && let Some(line) = lines.iter().find(|line| line.trim_end() == "#") {
        return Err(Fault::new(line, "a lone # may be a comment or nuisance; write // or #....."));
    }
    lines.retain(|line| line.trim() != "#" || spaces_only);

    // Editors trim the spaces that end a line, and with them the empty cells of such a grid.
    let is_ragged = spaces_only && lines.len() > 1 && !lines.iter().any(|line| line.contains('/'));
    let indent = if is_ragged { indent(&lines) } else { 0 };
    let mut cells = Vec::new();
    let rows = lines.iter().flat_map(|line| rows(line));
    for (index, row) in rows.enumerate() {
        if index == ROWS {
            return Err(Fault::new(row, "a field has at most 13 rows, and this is the 14th"));
        }
        cells.extend(read_row(&row[indent..], is_ragged)?);
    }
    if cells.is_empty() {
        return Err(Fault::new(text, "there is no field here; the empty one is written ......"));
    }
    Ok(from_reading_order(&cells))
}

fn rows(line: &str) -> impl Iterator<Item = &str> {
    line.trim_end().strip_suffix('/').unwrap_or(line).split('/')
}

/// The margin of a grid whose empty cells are spaces, if both outer columns show where it is.
fn indent(lines: &[&str]) -> usize {
    let margins = lines.iter().map(|line| line.len() - line.trim_start_matches([' ', '\t']).len());
    let margin = margins.min().unwrap_or(0);
    let widest = lines.iter().map(|line| line.trim_end().chars().count()).max();
    if widest == Some(margin + COLUMNS) { margin } else { 0 }
}

fn read_row(row: &str, is_ragged: bool) -> Result<Vec<Cell>, Fault<'_>> {
    let inside = between_walls(row)?;
    let read_cell = |(symbol, at)| {
        let cause = || format!("{symbol:?} is not a cell; use R, G, B, Y, P, O or a dot");
        cell(symbol).ok_or_else(|| Fault::new(at, cause()))
    };
    if let Some(parts) = parted(inside) {
        let read_part = |part| symbols(part).next().map_or(Ok(Cell::Empty), read_cell);
        return parts.into_iter().map(read_part).collect();
    }
    let is_whole = |text: &&str| text.chars().count() == COLUMNS;
    // Space around a row is a margin only if six cells are left without it.
    let trimmed = Some(inside.trim()).filter(|text| is_whole(text) && !is_ragged);
    let letters = trimmed.unwrap_or(inside.trim_end());
    let mut cells = symbols(letters).map(read_cell).collect::<Result<Vec<_>, _>>()?;
    if cells.len() > COLUMNS || cells.len() < COLUMNS && !is_ragged && !is_whole(&inside) {
        let count = letters.trim().chars().count();
        let cause = if cells.len() > COLUMNS && count <= COLUMNS {
            "the spaces here may be a margin or empty cells; write a dot for each empty cell".into()
        } else {
            format!("a row has 6 cells, and this one has {count}")
        };
        return Err(Fault::new(letters, cause));
    }
    cells.resize(COLUMNS, Cell::Empty);
    Ok(cells)
}

/// The six cells of a row that has a delimiter or spaces between each two.
fn parted(row: &str) -> Option<Vec<&str>> {
    let delimited = row.split(DELIMITERS).map(str::trim).collect();
    [delimited, row.split_whitespace().collect()].into_iter().find(|parts: &Vec<&str>| {
        parts.len() == COLUMNS && parts.iter().all(|part| part.chars().count() <= 1)
    })
}

/// `row` without its walls and the row numbers outside them.
fn between_walls(row: &str) -> Result<&str, Fault<'_>> {
    let is_outside =
        |symbol: char| symbol.is_whitespace() || symbol.is_ascii_digit() || symbol == ',';
    let walled = row.trim_matches(is_outside);
    if let Some(inside) = walled.strip_prefix(WALLS).and_then(|rest| rest.strip_suffix(WALLS)) {
        return Ok(inside);
    }
    match walled.strip_prefix('#').and_then(|rest| rest.strip_suffix('#')) {
        Some(inside) if inside.chars().count() == COLUMNS => match inside.find('#') {
            Some(at) => Err(Fault::new(&inside[at..], "# is the wall here; write O for nuisance")),
            None => Ok(inside),
        },
        _ => Ok(row),
    }
}
