//! Saved games.

use serde::Deserialize;
use serde_json::json;
use tumi_film::{Film, Filmed, stored_analyses};
use tumi_game::{Record, Turn, with_game};

use super::positions::describe;
use super::text::{answer, read};
use crate::error::{Error, Result};
use crate::presented::Presented;

#[derive(Deserialize)]
struct Request {
    /// The text of a record file.
    record: String,
}

fn decode(request: &str) -> Result<Record> {
    Record::decode(read::<Request>(request)?.record.as_bytes()).map_err(Error::new)
}

/// The game with the position before each move.
pub(super) fn record(request: &str) -> Result<String> {
    let record = decode(request)?;
    with_game!(record.setup.game(), G => describe_record::<G>(&record))
}

fn describe_record<G: Presented>(record: &Record) -> Result<String> {
    let turns = record.turns::<G::Referee>().map_err(Error::new)?;
    let turn = |(number, Turn { played, position, .. }): (usize, &Turn<G::Referee>)| {
        let position = describe::<G>(position);
        json!({"number": number, "seat": played.seat, "placement": played.placement, "position": position})
    };
    answer(&json!({
        "game": G::KIND,
        "title": record.setup.title(),
        "players": record.players.iter().map(|player| &player.ai).collect::<Vec<_>>(),
        "result": record.result,
        "turns": (1..).zip(&turns).map(turn).collect::<Vec<_>>(),
    }))
}

/// The game as the replay page shows it.
pub(super) fn film(request: &str) -> Result<String> {
    let record = decode(request)?;
    answer(&with_game!(record.setup.game(), G => shoot::<G>(&record))?)
}

fn shoot<G: Filmed>(record: &Record) -> Result<Film> {
    let turns = record.turns::<G::Referee>().map_err(Error::new)?;
    let mut film = Film::new::<G>(record, &turns, 1..=turns.len());
    film.annotate::<G>(&turns, &stored_analyses(&turns, &film.numbers()), &[]);
    Ok(film)
}
