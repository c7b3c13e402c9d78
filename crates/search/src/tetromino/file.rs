//! A tetromino position as a file.

use std::fmt;
use std::str::FromStr;

use tumi_rules::tetromino::{Board, Counters, Piece, Placement, Script};
use tumi_rules::text::TextError;

use super::{
    Candidate, Enemy, Hold, MAX_CANDIDATES, MAX_ENEMIES, MAX_QUEUE, Position, Spin, Tetromino,
};
use crate::Game;
use crate::position_file::{Format, Section, flag, list, number, one_of, yes_or_no};

#[rustfmt::skip]
const FORMAT: Format = Format {
    game: Tetromino::NAME,
    grid: "board",
    keys: &[
        "queue", "hold", "hold-used", "playable-rows", "garbage", "combo", "back-to-back",
        "placed", "lines", "attacks", "line-counts", "last-deleted", "candidates",
    ],
    enemy_keys: &["garbage"],
    max_enemies: MAX_ENEMIES,
};

const EMPTY_BOX: &str = "empty";

/// Reads a position file.
impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        FORMAT.read(text, |own, enemies| {
            let board: Board = own.require("board", str::parse)?;
            let enemy = |it: &Section| {
                Ok(Enemy::new(it.require("board", str::parse)?, it.count("garbage")?))
            };
            let mut position = Self {
                board,
                queue: own.require("queue", queue)?,
                hold: hold(own)?,
                playable_rows: own
                    .get("playable-rows", number(Board::MIN_SIDE..=board.height()))?,
                pending_garbage: own.count("garbage")?,
                counters: counters(own)?,
                combo: own.count("combo")?,
                back_to_back: own.get("back-to-back", flag)?.unwrap_or_default(),
                enemies: enemies.iter().map(enemy).collect::<Result<_, _>>()?,
                candidates: None,
            };
            position.candidates = own.get("candidates", |text| candidates(text, &position))?;
            Ok(position)
        })
    }
}

fn queue(text: &str) -> Result<Vec<Piece>, TextError> {
    let pieces = text.parse::<Script>()?.pieces().to_vec();
    if !(1..=MAX_QUEUE).contains(&pieces.len()) {
        let cause = format!("a queue holds 1 to {MAX_QUEUE} pieces, not {}", pieces.len());
        return Err(TextError::new(1, 1, cause));
    }
    Ok(pieces)
}

fn hold(section: &Section) -> Result<Option<Hold>, TextError> {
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

/// Reads a move as it prints: `d1e1e2f1+hold+spin`.
impl FromStr for Candidate {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let mut parts = text.split('+');
        let mut candidate = Self::from(parts.next().unwrap_or(text).parse::<Placement>()?);
        for mark in parts {
            let marks = [("hold", Spin::None), ("mini", Spin::Mini), ("spin", Spin::Full)];
            match one_of(&marks)(mark).map_err(|error| error.within(text, mark))? {
                Spin::None => candidate.hold = true,
                spin if candidate.spin == Spin::None => candidate.spin = spin,
                _ => return Err(TextError::at(text, mark, "a move has only one kind of spin")),
            }
        }
        Ok(candidate)
    }
}

/// Prints a position file, without the entries that have their usual values.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut file = FORMAT.write(f, self.board)?;
        file.entry("queue", self.queue.iter().map(|piece| piece.letter()).collect::<String>())?;
        if let Some(Hold { piece, used }) = self.hold {
            file.entry("hold", piece.map_or(EMPTY_BOX.to_owned(), |piece| piece.to_string()))?;
            file.unusual("hold-used", yes_or_no(used), "no")?;
        }
        file.optional("playable-rows", self.playable_rows)?;
        file.unusual("garbage", self.pending_garbage, 0)?;
        file.unusual("combo", self.combo, 0)?;
        file.unusual("back-to-back", yes_or_no(self.back_to_back), "no")?;

        let counters = &self.counters;
        file.unusual("placed", counters.placed, 0)?;
        file.unusual("lines", counters.lines, 0)?;
        file.unusual("attacks", counters.attacks, 0)?;
        file.list("line-counts", Some(&counters.line_counts[1..]).filter(|it| *it != [0; 4]))?;
        file.unusual("last-deleted", counters.last_deleted, 0)?;
        file.list("candidates", self.candidates.as_ref())?;

        for enemy in &self.enemies {
            file.enemy(enemy.board)?;
            file.unusual("garbage", enemy.pending_garbage, 0)?;
        }
        Ok(())
    }
}
