//! Positions, from a text or from an object with the keys of a position file.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use tumi_game::{GameKind, Played, Position, with_game};
use tumi_search::draft::Purpose;

use super::text::{answer, read};
use crate::error::{Error, Result};
use crate::given::Given;
use crate::presented::Presented;

/// The members that replace what the text says. Any others are added to it.
const REPLACING: [&str; 5] = ["queue", "hold", "rules", "page", "after"];
/// How many positions a session remembers.
const KEPT: usize = 8;

#[derive(Deserialize)]
#[serde(expecting = "text or an object")]
struct Parts {
    game: Option<GameKind>,
    text: Option<String>,
    field: Option<String>,
    board: Option<String>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// A position as an object that reads back as the same, also with a member changed.
#[derive(Serialize)]
struct Told {
    game: GameKind,
    text: String,
    field: String,
    queue: Option<String>,
    hold: Option<String>,
    rules: Option<String>,
}

/// The position that `json` gives: the text of one, or an object with its keys.
pub fn given(json: &str) -> Result<Given> {
    if json.starts_with('"') {
        return read::<String>(json).map(Given::text);
    }
    let named = |error: Error| Error::at(error.key.as_deref().unwrap_or("position"), error.cause);
    let parts: Parts = read(json).map_err(named)?;
    let mut given = Given::text(parts.text.unwrap_or_default());
    (given.game, given.grid) = (parts.game, parts.field.or(parts.board));
    parts.game.iter().for_each(|game| given.replace("game", game.to_string()));
    for (key, value) in parts.rest.into_iter().filter(|(_, value)| !value.is_null()) {
        match REPLACING.into_iter().find(|&known| known == key) {
            Some(key) => given.replace(key, spell(key, &value)?),
            None => given.add(key.clone(), lines(&key, value)?),
        }
    }
    Ok(given)
}

/// The positions that were read or told last, by their JSON. A caller that passes one on as it
/// got it spares the parsing.
#[derive(Default)]
pub(super) struct Positions(VecDeque<Known>);

struct Known {
    json: String,
    /// The AI's game, if that may have decided how it was read.
    guessed_for: Option<Option<GameKind>>,
    position: Arc<Position>,
}

impl Positions {
    /// A position in which a move is to be made.
    pub fn read(&mut self, json: &RawValue, game_of_ai: Option<GameKind>) -> Result<Arc<Position>> {
        let suits = |it: &&Known| it.guessed_for.is_none_or(|game| game == game_of_ai);
        if let Some(known) = self.0.iter().filter(suits).find(|it| it.json == json.get()) {
            return Ok(known.position.clone());
        }
        let given = given(json.get())?;
        let position = with_game!(given.game(game_of_ai)?, G => {
            G::wrap(given.read::<G>(Purpose::Move)?.0)
        });
        Ok(self.keep(json.get().into(), Some(game_of_ai), position))
    }

    /// The JSON of `position`.
    pub fn tell<G: Presented>(&mut self, position: G::Position) -> Result<String> {
        let json = answer(&describe::<G>(&position))?;
        self.keep(json.clone(), None, G::wrap(position));
        Ok(json)
    }

    fn keep(
        &mut self,
        json: String,
        guessed_for: Option<Option<GameKind>>,
        position: Position,
    ) -> Arc<Position> {
        self.0.truncate(KEPT - 1);
        self.0.push_front(Known { json, guessed_for, position: Arc::new(position) });
        self.0[0].position.clone()
    }
}

pub(super) fn describe<G: Presented>(position: &G::Position) -> impl Serialize + use<G> {
    let (face, text) = (G::face(position), G::text(position));
    let queue = G::has_queue(position).then_some(face.queue);
    Told { game: G::KIND, text, field: face.grid, queue, hold: face.hold, rules: face.rules }
}

/// A value as a position file has it.
fn spell(key: &str, value: &Value) -> Result<String> {
    Ok(match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Bool(flag) => flag.to_string(),
        Value::Array(items) if items.is_empty() && key != "queue" => "none".into(),
        Value::Array(items) => {
            items.iter().map(|item| spell(key, item)).collect::<Result<Vec<_>>>()?.join(",")
        }
        _ => return Err(Error::at(key, "expected text, a number or a list")),
    })
}

/// The lines of a position file for a member whose `key` is in camel case.
fn lines(key: &str, value: Value) -> Result<String> {
    if key != "enemies" {
        let dashed = |it: char| {
            it.is_ascii_uppercase().then_some('-').into_iter().chain([it.to_ascii_lowercase()])
        };
        let name: String = key.chars().flat_map(dashed).collect();
        return Ok(format!("{name}: {}\n", spell(key, &value)?));
    }
    let enemies: Vec<Map<String, Value>> =
        serde_json::from_value(value).map_err(|error| Error::at(key, error))?;
    let mut file = String::new();
    for mut enemy in enemies {
        enemy.retain(|_, value| !value.is_null());
        let grid = enemy.remove("field").or(enemy.remove("board"));
        file += &lines("enemy", grid.ok_or_else(|| Error::at(key, "each needs a field"))?)?;
        for (key, value) in enemy {
            file += &lines(&format!("enemy-{key}"), value)?;
        }
    }
    Ok(file)
}
