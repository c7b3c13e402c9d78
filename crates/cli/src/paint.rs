//! Fields and boards as lines of text: coloured in a terminal, and otherwise plain grids that can
//! be pasted back in.

use console::{Style, colors_enabled};
use tumi_api::Presented;
use tumi_game::Position;
use tumi_rules::puyo::{COLUMNS, Cell, Color, Field};
use tumi_rules::tetromino::{Board, Move, Placement};

/// A field between walls. Each puyo has its letter, so none is told by colour alone.
pub fn field(field: &Field) -> Vec<String> {
    let height = field.heights().into_iter().fold(1, usize::max);
    grid(COLUMNS, height, |column, row| {
        let cell = field.get(column, row);
        (cell.letter(), puyo_style(cell))
    })
}

/// The colours of a cell of a field.
pub fn puyo_style(cell: Cell) -> Style {
    let ink = Style::new().black();
    match cell {
        Cell::Empty => Style::new().dim(),
        Cell::Nuisance => ink.on_white(),
        Cell::Color(Color::Red) => ink.on_red(),
        Cell::Color(Color::Green) => ink.on_green(),
        Cell::Color(Color::Blue) => Style::new().white().on_blue(),
        Cell::Color(Color::Yellow) => ink.on_yellow(),
        Cell::Color(Color::Purple) => ink.on_magenta(),
    }
}

/// A board between walls, with the cells of `piece` shown by its letter.
pub fn board(board: &Board, piece: Option<Placement>) -> Vec<String> {
    let height = board.stack_height().max(piece.map_or(0, Placement::top) + 1);
    grid(board.width(), height, |x, y| {
        let covers = |piece: &Placement| {
            piece.cells().iter().any(|cell| (usize::from(cell.x), usize::from(cell.y)) == (x, y))
        };
        match piece.filter(covers) {
            Some(piece) => (piece.piece().letter(), Style::new().black().on_cyan()),
            None if board.is_filled(x, y) => ('#', Style::new().black().on_white()),
            None => ('.', Style::new().dim()),
        }
    })
}

/// Cells between walls, from `cell(column, row)` with row 0 at the bottom.
pub fn grid(
    width: usize,
    height: usize,
    cell: impl Fn(usize, usize) -> (char, Style),
) -> Vec<String> {
    // Two characters make a coloured cell about square.
    let cell_width = if colors_enabled() { 2 } else { 1 };
    let line = |row| {
        let cells = (0..width).map(|column| cell(column, row));
        let cells = cells.map(|(letter, style)| style.apply_to(format!("{letter:cell_width$}")));
        format!("|{}|", cells.map(|cell| cell.to_string()).collect::<String>())
    };
    let floor = format!("+{}+", "-".repeat(width * cell_width));
    (0..height).rev().map(line).chain([floor]).collect()
}

/// The field of `position` with `choice` on it, and the queue.
pub fn position<G: Presented>(
    position: &G::Position,
    choice: Option<&G::Candidate>,
) -> Vec<String> {
    let label = choice.map(G::label).unwrap_or_default();
    let piece = label.parse::<Move>().ok().map(|it| it.placement);
    let mut lines = match G::wrap(position.clone()) {
        Position::Puyo(it) => {
            let landed = label.parse().map(|at| it.rules.land(&it.field, it.queue[0], at).0);
            field(&landed.unwrap_or(it.field))
        }
        Position::Tetrix(it) => board(&it.board, piece),
        Position::Guideline(it) => board(&it.state.matrix.into(), piece),
    };
    lines.push(G::face(position).queue_line());
    lines
}
