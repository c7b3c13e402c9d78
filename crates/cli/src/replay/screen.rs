//! The players' fields at one moment, as lines of text.

use std::collections::HashMap;

use console::{Alignment, Style, colors_enabled, measure_text_width, pad_str};
use tumi_film::{Action, Candidate, EMPTY, Film, GARBAGE, Note, SEATS, Shot};
use tumi_game::GameKind;
use tumi_rules::puyo::Cell;

use crate::figures::grouped;
use crate::paint;

/// The last of `shots` that shows `seat`.
pub fn latest(shots: &[Shot], seat: usize) -> &Shot {
    shots.iter().rfind(|shot| shot.seat == seat).expect("each seat has a shot from the start")
}

/// `1P beam`
pub fn player(film: &Film, seat: usize) -> String {
    format!("{} {}", SEATS[seat], film.players[seat])
}

/// The rows that the cells of `shot` reach when at rest.
pub fn height(film: &Film, shot: &Shot) -> usize {
    shot.cells.len().div_ceil(film.stage.columns)
}

/// At most `rows` rows of a field, with the top of the stack in view, when `done` (0 to 1) of
/// its shot has passed. Those of the `crossed` places that are empty show a cross.
pub fn field(film: &Film, shot: &Shot, done: f64, rows: usize, crossed: &[usize]) -> Vec<String> {
    let columns = film.stage.columns;
    let longest = shot.rise.iter().map(|rise| rise.unsigned_abs()).max().unwrap_or(0);
    let moved = (f64::from(longest) * done).round() as isize;
    let mut cells = HashMap::new();
    for (place, letter) in shot.cells.chars().enumerate().filter(|cell| cell.1 != EMPTY) {
        let rise = isize::from(shot.rise.get(place).copied().unwrap_or(0));
        let offset = rise.signum() * (rise.abs() - moved).max(0);
        let mark = shot.marked.contains(&place).then_some(shot.action);
        if mark == Some(Action::Place) {
            cells.entry(place).or_insert(('+', Style::new().bold()));
        }
        if let Some(place) = place.checked_add_signed(offset * columns as isize) {
            cells.insert(place, look(film.game, letter, mark));
        }
    }
    let bottom = height(film, shot).saturating_sub(rows);
    paint::grid(columns, rows, |column, row| {
        let place = (bottom + row) * columns + column;
        let empty = if crossed.contains(&place) { 'x' } else { EMPTY };
        cells.get(&place).cloned().unwrap_or((empty, Style::new().dim()))
    })
}

/// Nothing is told by colour alone: the piece is in lower case, and what pops is a star.
fn look(game: GameKind, letter: char, mark: Option<Action>) -> (char, Style) {
    let ink = Style::new().black();
    let style = match letter {
        _ if game.has_chains() => Cell::from_letter(letter).map_or(ink, paint::puyo_style),
        'I' => ink.on_cyan(),
        'J' => Style::new().white().on_blue(),
        'L' => ink.on_color256(208),
        'O' => ink.on_yellow(),
        'S' => ink.on_green(),
        'T' => ink.on_magenta(),
        'Z' => ink.on_red(),
        _ => ink.on_white(),
    };
    match mark {
        Some(Action::Pop) => ('*', style.bold()),
        Some(_) => (letter.to_ascii_lowercase(), style),
        None if !game.has_chains() && !colors_enabled() => (GARBAGE, style),
        None => (letter, style),
    }
}

/// The queue, the totals and the incoming nuisance of `seat` after `shots`.
pub fn status(film: &Film, shots: &[Shot], seat: usize) -> Vec<String> {
    let shot = latest(shots, seat);
    let mut lines = vec![format!("Next {}", shot.queue.join(" "))];
    if film.stage.has_hold {
        lines.push(format!("Hold {}", shot.held.unwrap_or('-')));
    }
    let counts = film.stage.count_names.iter().zip(shot.counts);
    lines.extend(counts.map(|(name, count)| format!("{name} {}", grouped(count))));
    if film.players.len() > 1 {
        lines.push(match shots[shots.len() - 1].incoming[seat] {
            [due, 0] => format!("Incoming {due}"),
            [due, pending] => format!("Incoming {due}+{pending}"),
        });
    }
    lines
}

/// The ranking, best first, with `>` at the move that was made.
pub fn ranking(note: &Note) -> impl Iterator<Item = String> {
    note.candidates.iter().map(|Candidate(label, verdict, ..)| {
        format!("{} {label} {verdict}", if *label == note.played { '>' } else { ' ' })
    })
}

/// Blocks of lines side by side, each as wide as `width` or else as its longest line.
pub fn beside(blocks: &[Vec<String>], width: Option<usize>) -> Vec<String> {
    let longest = |block: &Vec<String>| block.iter().map(|line| measure_text_width(line)).max();
    let widths: Vec<_> = blocks.iter().map(|it| width.or(longest(it)).unwrap_or(0)).collect();
    let line = |row: usize| {
        let parts = blocks
            .iter()
            .zip(&widths)
            .map(|(block, &width)| fit(block.get(row).map_or("", String::as_str), width));
        parts.collect::<Vec<_>>().join(" ").trim_end().to_owned()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

/// `line`, padded or cut to `width`.
pub fn fit(line: &str, width: usize) -> String {
    let ellipsis = (measure_text_width(line) > width).then_some("…");
    pad_str(line, width.max(1), Alignment::Left, ellipsis).into_owned()
}
