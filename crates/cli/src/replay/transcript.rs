//! A game as text that stands still.

use anyhow::Result;
use tumi_film::{Action, Film, SEATS, Shot};

use super::screen::{self, beside};
use crate::output::{print, row, table};

/// How many of a move's candidates are listed.
const CANDIDATES: usize = 5;
/// The least room for a status, so that the second field keeps its place from move to move.
const STATUS_WIDTH: usize = 17;

/// Prints each chosen move with the fields, and what follows from it in order of time.
pub fn print_film(film: &Film) -> Result<()> {
    print(std::slice::from_ref(&film.title))?;
    for (index, shot) in film.shots.iter().enumerate() {
        match shot.action {
            _ if !film.chosen.contains(&shot.number) => {}
            Action::Place => print(&placing(film, &film.shots[..=index], shot))?,
            Action::Fall => {}
            _ => print(&[format!("{} {}", SEATS[shot.seat], shot.caption)])?,
        }
    }
    if !film.verdicts.is_empty() {
        print(&[vec![String::new(), "End".into()], fields(film, &film.shots, None)].concat())?;
    }
    print(&[vec![String::new()], conclusion(film)].concat())
}

/// The players, the result and the link.
pub fn conclusion(film: &Film) -> Vec<String> {
    let mut rows: Vec<_> = SEATS.iter().zip(&film.players).map(|it| row![it.0, it.1]).collect();
    rows.push(row!["Result", film.result]);
    rows.extend(film.link.iter().map(|link| row!["Replay", link]));
    table(&rows)
}

fn placing(film: &Film, shots: &[Shot], shot: &Shot) -> Vec<String> {
    let note = &film.notes[&shot.number];
    let (number, seat) = (shot.number, SEATS[shot.seat]);
    let heading = format!("Move {number}: {seat} plays {} at {}", note.piece, note.played);
    let mut lines = vec![String::new(), heading];
    lines.extend(fields(film, shots, Some(shot.seat)));
    let ranking = screen::ranking(note).enumerate();
    let listed = ranking.filter(|(rank, line)| *rank < CANDIDATES || line.starts_with('>'));
    lines.extend(listed.map(|(rank, line)| format!("{:2} {line}", rank + 1)));
    lines.extend(table(&note.plan));
    lines
}

/// The fields after `shots`, with the piece of the `mover` marked.
fn fields(film: &Film, shots: &[Shot], mover: Option<usize>) -> Vec<String> {
    let seats = 0..film.players.len();
    let heights = seats.clone().map(|seat| screen::height(film, screen::latest(shots, seat)));
    let rows = heights.fold(screen::status(film, shots, 0).len() - 1, usize::max);
    let blocks = seats.flat_map(|seat| {
        let mut shot = screen::latest(shots, seat).clone();
        if shot.action == Action::Place && mover != Some(seat) {
            shot.marked.clear();
        }
        let mut status = screen::status(film, shots, seat);
        status[0] = format!("{:STATUS_WIDTH$}", status[0]);
        [screen::field(film, &shot, 1.0, rows, &[]), status]
    });
    beside(&blocks.collect::<Vec<_>>(), None)
}
