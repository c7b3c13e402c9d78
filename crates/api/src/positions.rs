//! Positions, from a text or from an object with the keys of a position file.

use serde_json::{Value, json};
use tumi_game::{GameKind, Presented, with_game};
use tumi_rules::puyo::{Field, parse_pairs};
use tumi_rules::tetromino::{Board, Fumen};
use tumi_search::draft::{Draft, Purpose, Remark, states_game};
use tumi_search::position_game;

use crate::catalog::game_of_rules;
use crate::request::{Error, Request, Result, expected};

/// The members that replace what the text says. Any others are added to it.
const REPLACING: [&str; 5] = ["queue", "hold", "rules", "page", "after"];

/// A position that is not read yet.
pub(crate) struct Given {
    /// A position file, or a grid alone.
    text: String,
    grid: Option<String>,
    replaced: Vec<(&'static str, String)>,
    /// Each further member, with its lines of a position file.
    added: Vec<(String, String)>,
    pub game: GameKind,
}

impl Given {
    /// Takes the member `position`. The game of an AI decides what the position leaves open.
    pub fn take(request: &mut Request, game_of_ai: Option<GameKind>) -> Result<Self> {
        let mut members = match request.take("position").unwrap_or_default() {
            Value::String(text) => Request::new("position", json!({"text": text}))?,
            object @ Value::Object(_) => Request::new("position", object)?,
            other => return Err(expected("position", "text or an object", &other)),
        };
        let (game, text) = (members.parsed("game")?, members.text("text")?.unwrap_or_default());
        let grid = members.text("field")?.or(members.text("board")?);
        let mut replaced = Vec::new();
        for key in REPLACING {
            replaced.extend(
                members.take(key).map(|it| spell(key, &it)).transpose()?.map(|it| (key, it)),
            );
        }
        let lines = |(key, value): (String, Value)| Ok((key.clone(), lines(&key, value)?));
        let added = members.rest().map(lines).collect::<Result<_>>()?;
        let mut given = Self { text, grid, replaced, added, game: GameKind::Puyo };
        given.game = game.map_or_else(|| given.find_game(game_of_ai), Ok)?;
        Ok(given)
    }

    fn replacement(&self, key: &str) -> Option<&str> {
        self.replaced.iter().find(|entry| entry.0 == key).map(|entry| &*entry.1)
    }

    fn find_game(&self, game_of_ai: Option<GameKind>) -> Result<GameKind> {
        let named = position_game(self.text.as_bytes()).map_err(Error::new)?;
        let named =
            named.map(|name| name.parse().map_err(|it| Error::at("game", it))).transpose()?;
        if let Some(game) = named.filter(|_| states_game(self.text.as_bytes())) {
            return Ok(game);
        }
        let grid = self.grid.as_ref().unwrap_or(&self.text);
        let reads_as = |game| with_game!(game, G => self.read_as::<G>(game, Purpose::Look).is_ok());
        let in_sight = || {
            let has_pieces = self.replacement("queue").is_some_and(|it| parse_pairs(it).is_err());
            let is_board =
                Fumen::is_in(grid) || !grid.trim().is_empty() && grid.parse::<Board>().is_ok();
            let is_tetromino = !reads_as(GameKind::Puyo)
                && (is_board && grid.parse::<Field>().is_err()
                    || has_pieces && grid.trim().is_empty()
                    || reads_as(GameKind::Tetrix)
                    || reads_as(GameKind::Guideline));
            if is_tetromino { GameKind::Tetrix } else { GameKind::Puyo }
        };
        let of_rules = self.replacement("rules").and_then(game_of_rules);
        Ok(match of_rules.or(game_of_ai).or(named).unwrap_or_else(in_sight) {
            GameKind::Tetrix
                if Fumen::is_in(grid)
                    || !reads_as(GameKind::Tetrix) && reads_as(GameKind::Guideline) =>
            {
                GameKind::Guideline
            }
            game => game,
        })
    }

    /// The position, and what a person should be told of how it was read.
    pub fn read<G: Presented>(&self, purpose: Purpose) -> Result<(G::Position, Vec<String>)> {
        self.read_as::<G>(self.game, purpose)
    }

    fn read_as<G: Presented>(
        &self,
        game: GameKind,
        purpose: Purpose,
    ) -> Result<(G::Position, Vec<String>)> {
        let is_foreign = |key: &str| !G::FORMAT.has_entries(&format!("{key}:"));
        if let Some((key, _)) = self.replaced.iter().find(|(key, _)| is_foreign(key)) {
            return Err(Error::at(key, format!("it does not go with {game}")));
        }
        let is_file = G::is_position(&self.text);
        let loose = Some(&*self.text).filter(|text| !text.trim().is_empty()).unwrap_or(G::EMPTY);
        let grid = self.grid.as_deref().or((!is_file).then_some(loose));
        let mut replaced = self.replaced.clone();
        replaced.extend(grid.map(|grid| (G::FORMAT.grid, grid.to_owned())));
        replaced.push(("game", game.to_string()));
        if game.has_chains()
            && grid.is_some_and(|it| Fumen::is_in(it) && it.parse::<Field>().is_err())
        {
            return Err(Error::at(
                G::FORMAT.grid,
                "this is a fumen, which holds a tetromino board",
            ));
        }

        let mut file = if is_file { format!("{}\n", self.text.trim_end()) } else { String::new() };
        let mut starts = Vec::new();
        for (key, lines) in &self.added {
            starts.push((file.lines().count() + 1, key));
            file += lines;
        }
        let draft = Draft::new(&file, &replaced, purpose);
        let position = G::read_draft(&draft).map_err(|error| {
            match (draft.blamed(), starts.iter().rfind(|(line, _)| *line <= error.line)) {
                (Some(key), _) if key == G::FORMAT.grid || key == "queue" => Error::at(key, error),
                (Some(key), _) => Error::at(key, error.cause),
                (None, Some((_, key))) => Error::at(key, error.cause),
                (None, None) => Error::new(error),
            }
        })?;
        Ok((position, draft.remarks().into_iter().map(words).collect()))
    }

    /// The position as [`describe`] tells it. It may lack its queue.
    pub fn describe(&self) -> Result<Value> {
        with_game!(self.game, G => Ok(describe::<G>(self.game, &self.read::<G>(Purpose::Look)?.0)))
    }

    /// A position that has a piece to place and can occur, with its legal moves.
    pub fn playable<G: Presented>(&self) -> Result<(G::Position, Vec<G::Candidate>)> {
        let (position, _) = self.read::<G>(Purpose::Move)?;
        if !G::has_queue(&position) {
            return Err(Error::at(
                "queue",
                "there is nothing to place: give one, as in RG,BY or TSZ",
            ));
        }
        let candidates = G::candidates(&position).map_err(Error::new)?;
        Ok((position, candidates))
    }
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
        other => return Err(expected(key, "text, a number or a list", other)),
    })
}

/// The lines of a position file that say what a member does. Its key may be in camel case.
fn lines(key: &str, value: Value) -> Result<String> {
    if key != "enemies" {
        let dashed = |it: char| {
            it.is_ascii_uppercase().then_some('-').into_iter().chain([it.to_ascii_lowercase()])
        };
        let name: String = key.chars().flat_map(dashed).collect();
        return Ok(format!("{name}: {}\n", spell(key, &value)?));
    }
    let Value::Array(enemies) = value else { return Err(expected(key, "a list", &value)) };
    let enemy = |value| {
        let mut members = Request::new(key, value)?;
        let grid = members.text("field")?.or(members.text("board")?);
        let grid = grid.ok_or_else(|| Error::at(key, "each needs a field"))?;
        let rest = members.rest().map(|(key, value)| lines(&format!("enemy-{key}"), value));
        std::iter::once(Ok(format!("enemy: {grid}\n"))).chain(rest).collect::<Result<String>>()
    };
    enemies.into_iter().map(enemy).collect()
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

/// A position as an object that reads back as the same, also with a member changed.
pub(crate) fn describe<G: Presented>(game: GameKind, position: &G::Position) -> Value {
    let file = position.to_string();
    let text: String = file.split_inclusive('\n').filter(|line| line.trim() != "queue:").collect();
    let face = G::face(position);
    json!({
        "game": game,
        "text": text,
        "field": face.grid,
        "queue": G::has_queue(position).then_some(face.queue),
        "hold": face.hold,
        "rules": face.rules,
    })
}
