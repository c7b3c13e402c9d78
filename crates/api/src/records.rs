//! Saved games.

use serde_json::{Value, json};
use tumi_game::film::{Film, Filmed, stored_analyses};
use tumi_game::{Presented, Record, Turn, with_game};

use crate::positions::describe;
use crate::request::{Error, Request, Result, answer};

/// Takes the member `record`, which is the text of a record file.
pub(crate) fn take(request: &mut Request) -> Result<Record> {
    Record::decode(request.need("record", Request::text)?.as_bytes()).map_err(Error::new)
}

/// The game with the position before each move.
pub(crate) fn read(request: &mut Request) -> Result<Value> {
    let record = take(request)?;
    with_game!(record.setup.game(), G => describe_record::<G>(&record))
}

fn describe_record<G: Presented>(record: &Record) -> Result<Value> {
    let (game, turns) = (record.setup.game(), record.turns::<G::Referee>().map_err(Error::new)?);
    let turn = |(number, Turn { played, position, .. }): (usize, &Turn<G::Referee>)| {
        let position = describe::<G>(game, position);
        json!({"number": number, "seat": played.seat, "placement": played.placement, "position": position})
    };
    Ok(json!({
        "game": game,
        "title": record.setup.title(),
        "players": record.players.iter().map(|player| &player.ai).collect::<Vec<_>>(),
        "result": record.result,
        "turns": (1..).zip(&turns).map(turn).collect::<Vec<_>>(),
    }))
}

/// The game as the replay page shows it, as JSON.
pub(crate) fn film(request: &mut Request) -> Result<String> {
    let record = take(request)?;
    let film = with_game!(record.setup.game(), G => shoot::<G>(&record))?;
    answer(&film)
}

fn shoot<G: Filmed>(record: &Record) -> Result<Film> {
    let turns = record.turns::<G::Referee>().map_err(Error::new)?;
    let mut film = Film::new::<G>(record, &turns, 1..=turns.len());
    film.annotate::<G>(&turns, &stored_analyses(&turns, &film.numbers()), &[]);
    Ok(film)
}
