//! The code of puyop.com and ishikawapuyo.net: base-64 digits of two cells each, then moves.

use super::fault::{Fault, symbols};
use super::order::{CELLS, from_reading_order, in_reading_order};
use crate::puyo::{Cell, Color, Field, Pair, Placement};

/// The last two digits differ between the sites, but stand for special puyos only.
const DIGITS: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A pair in a link.
///
/// ```
/// use tumi_rules::puyo::{Field, LinkMove, Site};
///
/// let played = LinkMove { pair: "RG".parse()?, placement: Some("3U".parse()?) };
/// assert!(Site::Puyop.game_link(&Field::EMPTY, &[played]).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinkMove {
    /// Its colours.
    pub pair: Pair,
    /// Where it goes; `None` if the link leaves that to the player.
    pub placement: Option<Placement>,
}

impl From<(Pair, Placement)> for LinkMove {
    fn from((pair, placement): (Pair, Placement)) -> Self {
        Self { pair, placement: Some(placement) }
    }
}

/// How one site numbers the two digits of a move.
pub(super) struct Dialect {
    /// The pair's digit, from the axis's and the child's colours counted from 0.
    pair: fn(usize, usize) -> usize,
    /// The placement's digit, from the column and the side counted from 0.
    placement: fn(usize, usize) -> usize,
    /// The placement's digit for a pair that is not placed yet.
    unplaced: usize,
    /// First digits that stand for a drop of nuisance.
    drops: &'static str,
}

pub(super) const PUYOP: Dialect = Dialect {
    pair: |axis, child| 5 * axis + child,
    placement: |column, side| 8 * (column + 1) + 2 * side,
    unplaced: 0,
    drops: "",
};

pub(super) const ISHIKAWA: Dialect = Dialect {
    pair: |axis, child| 2 * axis + 12 * child,
    placement: |column, side| 2 * column + 12 * side,
    unplaced: 1,
    drops: "amyKW",
};

fn digit(value: usize) -> char {
    char::from(DIGITS[value])
}

impl Dialect {
    fn pair_digit(&self, pair: Pair) -> char {
        let index = |color: Color| usize::from(color.code() - 1);
        digit((self.pair)(index(pair.axis), index(pair.child)))
    }

    fn placement_digit(&self, placement: Option<Placement>) -> char {
        let placed = placement.map(|it| (self.placement)(it.column(), it.side() as usize));
        digit(placed.unwrap_or(self.unplaced))
    }

    pub(super) fn write_moves(&self, moves: &[LinkMove]) -> String {
        let digits = |it: &LinkMove| [self.pair_digit(it.pair), self.placement_digit(it.placement)];
        moves.iter().flat_map(digits).collect()
    }

    /// Reads `FIELD` or `FIELD_MOVES`.
    pub(super) fn read<'a>(&self, code: &'a str) -> Result<(Field, Vec<LinkMove>), Fault<'a>> {
        let (field, moves) = code.split_once('_').unwrap_or((code, ""));
        // Markdown puts a backslash before an underscore.
        Ok((read_field(field.trim_end_matches('\\'))?, self.read_moves(moves)?))
    }

    fn read_moves<'a>(&self, code: &'a str) -> Result<Vec<LinkMove>, Fault<'a>> {
        let mut moves = Vec::new();
        let mut symbols = symbols(code);
        while let Some((first, at)) = symbols.next() {
            if self.drops.contains(first) {
                return Err(Fault::new(at, "this move is a drop of nuisance, which is not read"));
            }
            let pairs = Color::ALL.map(|axis| Color::ALL.map(|child| Pair::new(axis, child)));
            let pair = pairs.into_iter().flatten().find(|&pair| self.pair_digit(pair) == first);
            let pair =
                pair.ok_or_else(|| Fault::new(at, format!("{first:?} stands for no pair")))?;

            let (second, at) =
                symbols.next().ok_or_else(|| Fault::new(at, "the last move is cut short"))?;
            let mut placements = Placement::ALL.into_iter().map(Some).chain([None]);
            let placement = placements
                .find(|&placement| self.placement_digit(placement) == second)
                .ok_or_else(|| Fault::new(at, format!("{second:?} stands for no placement")))?;
            moves.push(LinkMove { pair, placement });
        }
        Ok(moves)
    }
}

pub(super) fn write_field(field: &Field) -> String {
    let cells = in_reading_order(field);
    let values = cells.chunks(2).map(|two| usize::from(8 * two[0].code() + two[1].code()));
    values.skip_while(|&value| value == 0).map(digit).collect()
}

fn read_field(code: &str) -> Result<Field, Fault<'_>> {
    if code.starts_with(['=', '~']) {
        return Err(Fault::new(code, "this is the long form for special puyos, which is not read"));
    }
    let mut cells = Vec::new();
    for (symbol, at) in symbols(code) {
        let value = DIGITS.iter().position(|&known| char::from(known) == symbol);
        let cell = |part: fn(usize) -> usize| Cell::from_code(part(value?) as u8);
        let (Some(left), Some(right)) = (cell(|value| value / 8), cell(|value| value % 8)) else {
            return Err(Fault::new(at, format!("{symbol:?} stands for no two ordinary cells")));
        };
        if cells.len() == CELLS {
            return Err(Fault::new(at, "a field has at most 39 digits"));
        }
        cells.extend([left, right]);
    }
    Ok(from_reading_order(&cells))
}
