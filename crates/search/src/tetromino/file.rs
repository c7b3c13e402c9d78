//! A tetromino position as a file.

use std::fmt;
use std::str::FromStr;

use tumi_rules::guideline::{Incoming, Matrix, Rules};
use tumi_rules::tetromino::{Board, Counters, Fumen, Move as Candidate, Piece, Script};
use tumi_rules::text::{TextError, strip_comment};

use super::checks::{MAX_CANDIDATES, MAX_ENEMIES, MAX_INCOMING, MAX_QUEUE};
use super::position::Position;
use crate::position_file::draft::{Draft, Remark};
use crate::position_file::{Format, Section, flag, list, number, yes_or_no};
use crate::tetrix::{self, Enemy, Hold};

/// The keys of guideline. Tetrix has all but the last six.
#[rustfmt::skip]
const KEYS: [&str; 23] = [
    "queue", "hold", "hold-used", "playable-rows", "garbage", "combo", "back-to-back",
    "placed", "lines", "attacks", "line-counts", "last-deleted", "candidates", "solid-rows",
    "page", "node-budget", "bag", "rules", "back-to-back-count", "incoming", "garbage-rows", "sent",
    "frame",
];

pub(super) const GUIDELINE_FORMAT: Format = Format {
    game: "guideline",
    grid: "board",
    keys: &KEYS,
    enemy_keys: &["garbage"],
    max_enemies: MAX_ENEMIES,
};

pub(super) const TETRIX_FORMAT: Format =
    Format { game: "tetrix", keys: KEYS.split_at(KEYS.len() - 6).0, ..GUIDELINE_FORMAT };

const EMPTY_BOX: &str = "empty";

pub(super) fn read(format: &Format, draft: &Draft) -> Result<Position, TextError> {
    let is_guideline = format.game == GUIDELINE_FORMAT.game;
    format.read(draft, |own, enemies| {
        let board = if is_guideline { guideline_board } else { Board::from_str };
        let enemy =
            |it: &Section| Ok(Enemy::new(it.require("board", board)?, it.count("garbage")?));
        let shown = shown(own, board)?;
        let mut position = Position::from(tetrix::Position {
            hold: hold(own, shown.hold)?,
            pending_garbage: own.count("garbage")?,
            counters: counters(own)?,
            combo: own.count("combo")?,
            hard_clears: own.get("back-to-back", flag)?.unwrap_or_default().into(),
            enemies: enemies.iter().map(enemy).collect::<Result<_, _>>()?,
            bag: own.get("bag", str::parse)?,
            node_budget: own.get("node-budget", number(0..=u64::MAX))?,
            ..tetrix::Position::new(shown.board, &own.queue(queue, shown.queue)?)
        });
        if is_guideline {
            read_guideline_keys(own, &mut position)?;
        }
        let rows = own.get("playable-rows", number(Board::MIN_SIDE..=position.board.height()))?;
        position.playable_rows = rows.or(position.playable_rows);
        position.solid_rows = solid_rows(own, &position)?;
        for (key, fault) in [("board", position.check_board()), ("bag", position.check_bag())] {
            own.get(key, |_| fault.map_err(|cause| TextError::new(1, 1, cause)))?;
        }
        position.candidates = own.get("candidates", |text| candidates(text, &position))?;
        Ok(position)
    })
}

/// The board, which `read` gives its size, with the hold and the queue of a fumen's chosen page.
fn shown(own: &Section, read: fn(&str) -> Result<Board, TextError>) -> Result<Fumen, TextError> {
    let (board, first) = own.require("board", |text| {
        let is_fumen = text.lines().any(|line| Fumen::is_in(strip_comment(line, |_| false)));
        Ok((read(text)?, is_fumen.then(|| text.parse::<Fumen>()).transpose()?))
    })?;
    let page = own.get("page", |text| match &first {
        Some(fumen) => number(1..=fumen.pages)(text),
        None => Err(TextError::new(1, 1, "only a fumen has pages")),
    })?;
    let mut shown = match page {
        Some(_) => own.require("board", |text| Fumen::read(text, page))?,
        None => first.unwrap_or_default(),
    };
    if page.is_none() && shown.page == 1 && shown.pages > 1 {
        own.remark(Remark::FirstPage(shown.pages));
    }
    if shown.queue.len() > MAX_QUEUE {
        shown.queue.truncate(MAX_QUEUE);
        own.remark(Remark::QueueCut(MAX_QUEUE));
    }
    let at_size =
        page.and_then(|_| Board::from_columns(shown.board.columns(), board.height()).ok());
    own.get("page", |_| match shown.board.stack_height() {
        rows if rows > board.height() => {
            Err(TextError::new(1, 1, format!("its {rows} rows do not fit the board")))
        }
        _ => Ok(()),
    })?;
    shown.board = at_size.unwrap_or(board);
    Ok(shown)
}

fn guideline_board(text: &str) -> Result<Board, TextError> {
    text.parse::<Matrix>().map(Board::from)
}

fn read_guideline_keys(section: &Section, position: &mut Position) -> Result<(), TextError> {
    position.set_rules(section.get("rules", Rules::from_str)?.unwrap_or_default());
    if let bonuses @ 1.. = section.count("back-to-back-count")? {
        position.hard_clears = bonuses.saturating_add(1);
    }
    position.sent_rows = section.count("sent")?;
    position.frame = section.count("frame")?;
    section.update(&mut position.garbage_rows, "garbage-rows", number(0..=Matrix::HEIGHT))?;
    section.update(&mut position.incoming, "incoming", incoming)
}

/// Reads attacks such as `4@12`: four rows that can rise in twelve frames.
fn incoming(text: &str) -> Result<Vec<Incoming>, TextError> {
    let attacks: Vec<_> = list(text, |word| {
        let parts = word.split_once('@');
        match parts
            .and_then(|(rows, frames)| rows.parse::<u16>().ok().zip(frames.parse::<u16>().ok()))
        {
            Some((rows @ 1.., frames)) => Ok(Incoming::new(rows.into(), frames.into())),
            _ => Err(TextError::new(1, 1, "expected ROWS@FRAMES, such as 4@12")),
        }
    })?;
    if attacks.len() > MAX_INCOMING {
        return Err(TextError::new(1, 1, format!("give at most {MAX_INCOMING} attacks")));
    }
    Ok(attacks)
}

/// Only tetrix deals full rows that the next piece clears. So unless the file names that game, or
/// counts the solid rows itself, every full row on the floor is solid.
fn solid_rows(section: &Section, position: &Position) -> Result<usize, TextError> {
    let full = position.full_rows_on_floor();
    let given = section.get("solid-rows", |text| {
        let least = if position.rules.is_some() { full } else { 0 };
        number(least..=full)(text).map_err(|mut error| {
            error.cause += &format!(" (the board has {full} full rows on its floor)");
            error
        })
    })?;
    let is_tetrix = position.rules.is_none() && section.get("game", |_| Ok(()))?.is_some();
    Ok(given.unwrap_or(if is_tetrix { 0 } else { full }))
}

fn queue(text: &str) -> Result<Vec<Piece>, TextError> {
    let pieces = text.parse::<Script>()?.pieces().to_vec();
    if !(1..=MAX_QUEUE).contains(&pieces.len()) {
        let cause = format!("a queue holds 1 to {MAX_QUEUE} pieces, not {}", pieces.len());
        return Err(TextError::new(1, 1, cause));
    }
    Ok(pieces)
}

fn hold(section: &Section, in_fumen: Option<Piece>) -> Result<Option<Hold>, TextError> {
    let piece = section.get("hold", |text| match text {
        _ if text.eq_ignore_ascii_case(EMPTY_BOX) => Ok(None),
        _ => text.parse().map(Some).map_err(|_| {
            TextError::new(
                1,
                1,
                format!("expected one piece or {EMPTY_BOX}; with no box, leave hold out"),
            )
        }),
    })?;
    let piece = piece.or(in_fumen.map(Some));
    let used = section.get("hold-used", |text| match piece {
        Some(_) => flag(text),
        None => Err(TextError::new(1, 1, "hold-used needs a hold line")),
    })?;
    Ok(piece.map(|piece| Hold { piece, used: used.unwrap_or_default() }))
}

fn counters(section: &Section) -> Result<Counters, TextError> {
    let mut counters = Counters::default();
    counters.placed = section.count("placed")?;
    counters.lines = section.count("lines")?;
    counters.attacks = section.count("attacks")?;
    counters.last_deleted = section.count("last-deleted")?;
    section.update(&mut counters.line_counts, "line-counts", |text| {
        match list::<_, Vec<u32>>(text, |word| number(0..=u32::MAX)(word))?[..] {
            [singles, doubles, triples, fours] => Ok([0, singles, doubles, triples, fours]),
            _ => {
                Err(TextError::new(1, 1, "expected four numbers: the clears of 1, 2, 3 and 4 rows"))
            }
        }
    })?;
    Ok(counters)
}

fn candidates(text: &str, position: &Position) -> Result<Vec<Candidate>, TextError> {
    let candidates: Vec<_> = list(text, |word| {
        let candidate = word.parse()?;
        position.check_candidate(candidate).map_err(|error| TextError::new(1, 1, error))?;
        Ok(candidate)
    })?;
    if candidates.len() > MAX_CANDIDATES {
        return Err(TextError::new(1, 1, format!("give at most {MAX_CANDIDATES} candidates")));
    }
    Ok(candidates)
}

/// Prints a position file, without the entries that have their usual values.
pub(super) fn write(position: &Position, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let format = if position.rules.is_some() { GUIDELINE_FORMAT } else { TETRIX_FORMAT };
    let mut file = format.write(f, position.board)?;
    file.optional("rules", position.rules)?;
    file.entry("queue", position.queue.iter().map(|piece| piece.letter()).collect::<String>())?;
    if let Some(Hold { piece, used }) = position.hold {
        file.entry("hold", piece.map_or(EMPTY_BOX.to_owned(), |piece| piece.to_string()))?;
        file.unusual("hold-used", yes_or_no(used), "no")?;
    }
    file.optional("bag", position.bag)?;
    let usual_rows = position.playable_rows_by_rules();
    file.optional("playable-rows", position.playable_rows.filter(|&it| Some(it) != usual_rows))?;
    file.unusual("solid-rows", position.solid_rows, 0)?;
    file.unusual("garbage", position.pending_garbage, 0)?;
    file.unusual("combo", position.combo, 0)?;
    file.unusual("back-to-back", yes_or_no(position.hard_clears > 0), "no")?;
    if position.rules.is_some() {
        file.unusual("back-to-back-count", position.hard_clears.saturating_sub(1), 0)?;
        let attacks = position.incoming.iter().filter(|attack| attack.rows > 0);
        let attacks: Vec<_> = attacks.map(|it| format!("{}@{}", it.rows, it.frames)).collect();
        file.list("incoming", Some(attacks).filter(|attacks| !attacks.is_empty()))?;
        file.unusual("garbage-rows", position.garbage_rows, 0)?;
        file.unusual("sent", position.sent_rows, 0)?;
        file.unusual("frame", position.frame, 0)?;
    }

    let counters = &position.counters;
    file.unusual("placed", counters.placed, 0)?;
    file.unusual("lines", counters.lines, 0)?;
    file.unusual("attacks", counters.attacks, 0)?;
    file.list("line-counts", Some(&counters.line_counts[1..]).filter(|it| *it != [0; 4]))?;
    file.unusual("last-deleted", counters.last_deleted, 0)?;
    file.optional("node-budget", position.node_budget)?;
    file.list("candidates", position.candidates.as_ref())?;

    for enemy in &position.enemies {
        file.enemy(enemy.board)?;
        file.unusual("garbage", enemy.pending_garbage, 0)?;
    }
    Ok(())
}
