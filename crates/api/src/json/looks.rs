//! What can be said of a position without an AI.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tumi_film::{Shot, Stage};
use tumi_game::{GameKind, Referee, with_game, with_position};
use tumi_rules::Simd;
use tumi_rules::puyo::Site;
use tumi_search::draft::{Purpose, Remark};
use tumi_search::puyo::{self, Puyo};

use super::positions::{Positions, describe, given};
use super::text::{answer, read};
use crate::error::{Error, Result};
use crate::given::Given;
use crate::moves::{check_playable, play_line};
use crate::presented::Presented;
use crate::simulation::Simulation;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Look<'a> {
    #[serde(borrow)]
    position: &'a RawValue,
}

pub(super) fn parse(positions: &mut Positions, request: &str) -> Result<String> {
    let given = given(read::<Look>(request)?.position.get())?;
    with_game!(given.game(None)?, G => positions.tell::<G>(given.read::<G>(Purpose::Look)?.0))
}

/// The legal moves as one text, since the JSON of each would cost ten times the finding of it.
///
/// Each has its placement, piece and attack with a space after each. Then comes a character for
/// each of these numbers: whether it is fatal, its count of places, and those.
pub(super) fn moves(positions: &mut Positions, request: &str) -> Result<String> {
    let position = positions.read(read::<Look>(request)?.position, None)?;
    with_position!(&*position, G, position => packed_moves::<G>(position))
}

fn packed_moves<G: Presented>(position: &G::Position) -> Result<String> {
    /// The first character past those that JSON escapes.
    const ZERO: usize = ']' as usize;
    let moves = check_playable::<G>(position)?;
    let mut text = String::with_capacity(32 * moves.len());
    text.push('"');
    for candidate in &moves {
        let chosen = G::Referee::move_of(candidate);
        let (piece, places) = G::placed(position, Some(chosen));
        // WebAssembly is slow to start a copy, so short texts go a character at a time.
        _ = write!(text, "{chosen}");
        text.push(' ');
        piece.chars().for_each(|letter| text.push(letter));
        text.push(' ');
        match G::attack(position, candidate) {
            Some(rows @ 0..10) => text.push(char::from(b'0' + rows as u8)),
            Some(rows) => text += &rows.to_string(),
            None => {}
        }
        text.push(' ');
        let head = [G::is_fatal(position, candidate).into(), places.len()];
        for number in head.iter().chain(&places) {
            text.push(char::from_u32((ZERO + number) as u32).unwrap_or_default());
        }
    }
    Ok(text + "\"")
}

/// The keys of one of those moves. Finding them takes a search.
pub(super) fn keys(positions: &mut Positions, request: &str) -> Result<String> {
    let (position, index): (&RawValue, usize) = read(request)?;
    with_position!(&*positions.read(position, None)?, G, position => {
        answer(&check_playable::<G>(position)?.get(index).map(|it| G::key_names(position, it)))
    })
}

fn puyo_position(request: &str) -> Result<puyo::Position> {
    let given = given(read::<Look>(request)?.position.get())?;
    match given.game(Some(GameKind::Puyo))? {
        GameKind::Puyo => Ok(given.read::<Puyo>(Purpose::Look)?.0),
        other => Err(Error::at("position", format!("this is {other}, and no Puyo field"))),
    }
}

pub(super) fn simulate(request: &str) -> Result<String> {
    let position = puyo_position(request)?;
    answer(&Simulation::new(&position.field, &position.rules, Simd::best()))
}

/// Links to a Puyo field in every simulator.
pub(super) fn links(request: &str) -> Result<String> {
    let field = puyo_position(request)?.field;
    answer(&Site::ALL.iter().map(|site| site.link(&field)).collect::<Vec<_>>())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Play<'a> {
    #[serde(borrow)]
    position: &'a RawValue,
    moves: Option<Vec<String>>,
    trigger: Option<bool>,
}

#[derive(Serialize)]
struct Rehearsal<Told> {
    game: GameKind,
    stage: Stage,
    shots: Vec<Shot>,
    after: Option<Told>,
    link: Option<String>,
    notes: Vec<String>,
}

/// Plays some moves from a position, and shows what happens.
pub(super) fn play(request: &str) -> Result<String> {
    let Play { position, moves, trigger } = read(request)?;
    let (given, labels) = (given(position.get())?, moves.unwrap_or_default());
    with_game!(given.game(None)?, G => rehearse::<G>(&given, &labels, trigger == Some(true)))
}

fn rehearse<G: Presented>(given: &Given, labels: &[String], triggers: bool) -> Result<String> {
    let purpose = if labels.is_empty() { Purpose::Look } else { Purpose::Move };
    let (start, remarks) = given.read::<G>(purpose)?;
    let (line, reached) = play_line::<G>(&start, labels)?;
    let chosen: Vec<_> = line.iter().map(|(_, candidate)| candidate.clone()).collect();
    answer(&Rehearsal {
        game: G::KIND,
        stage: G::stage(&start),
        shots: G::rehearse(&start, &line, triggers),
        after: reached.as_ref().map(describe::<G>),
        link: G::link(&start, &chosen),
        notes: remarks.into_iter().map(words).collect(),
    })
}

fn words(remark: Remark) -> String {
    match remark {
        Remark::Row14 => "The grid's top row, row 14, is dropped: a field has 13.".into(),
        Remark::Unplayed(moves) => {
            format!("This is the link's field before its moves, of which it has {moves}.")
        }
        Remark::FirstPage(pages) => format!("This is page 1 of the fumen's {pages}."),
        Remark::QueueCut(kept) => {
            format!("Only the first {kept} pieces of the fumen's queue are used.")
        }
    }
}
