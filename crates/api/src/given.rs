//! A position as a person gives it, and the guess at its game.

use tumi_game::{GameKind, with_game};
use tumi_rules::puyo::{Field, parse_pairs};
use tumi_rules::tetromino::{Board, Fumen, Script};
use tumi_search::draft::{Draft, Purpose, Remark, stated_game};
use tumi_search::position_game;

use crate::error::{Error, Result};
use crate::presented::Presented;
use crate::rules::GameRules;

/// A position that is not read yet: a text, and values that change it.
///
/// An [`Error`] without a key lies in the text.
#[derive(Clone, Debug, Default)]
pub struct Given {
    /// Its game, if that has been named.
    pub game: Option<GameKind>,
    /// A position file, or a grid alone.
    pub text: String,
    /// What takes the place of the text's grid: a grid, or another position file.
    pub grid: Option<String>,
    replaced: Vec<(&'static str, String)>,
    added: Vec<(String, String)>,
}

impl Given {
    /// A position file, or a grid alone.
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Gives `key` this value, whatever the text says. The `rules` may name a file.
    pub fn replace(&mut self, key: &'static str, value: impl Into<String>) {
        self.replaced.push((key, value.into()));
    }

    /// Adds `lines` of a position file. A fault in them is blamed on `key`.
    pub(crate) fn add(&mut self, key: String, lines: String) {
        self.added.push((key, lines));
    }

    /// Its game: the one that is named, or else that of the rules, the file's keys, the AI, the
    /// grid or the queue. Rules or a fumen make a tetromino position one of guideline.
    pub fn game(&self, game_of_ai: Option<GameKind>) -> Result<GameKind> {
        if let Some(game) = self.game {
            return Ok(game);
        }
        let mut implied = None;
        for text in [Some(&self.text), self.grid.as_ref()].into_iter().flatten() {
            let Some(name) = position_game(text.as_bytes()).map_err(Error::new)? else { continue };
            if let Some(game) = stated_game(text.as_bytes()).map_err(Error::new)? {
                return Ok(game);
            }
            implied = name.parse().ok();
        }
        let rules = self.replacement("rules");
        let hint = rules.and_then(GameRules::only_game).or(implied).or(game_of_ai);
        Ok(match hint.unwrap_or_else(|| self.game_in_sight()) {
            GameKind::Tetrix
                if rules.is_some()
                    || Fumen::is_in(self.grid_text())
                    || !self.reads_as(GameKind::Tetrix) && self.reads_as(GameKind::Guideline) =>
            {
                GameKind::Guideline
            }
            game => game,
        })
    }

    /// The position, and what a person should be told of how it was read.
    pub fn read<G: Presented>(&self, purpose: Purpose) -> Result<(G::Position, Vec<Remark>)> {
        let grid_key = G::FORMAT.grid;
        let is_file = G::is_position(&self.text);
        let mut replaced = self.replacements::<G>()?;
        match self.grid_text() {
            _ if is_file && self.grid.is_none() => {}
            grid if G::is_position(grid) => {
                let other = G::read_draft(&Draft::new(grid, &[], Purpose::Look));
                let other = other.map_err(|error| Error::at(grid_key, error))?;
                replaced.push((grid_key, G::face(&other).grid));
            }
            grid if G::KIND.has_chains() && Fumen::is_in(grid) && !is_field(grid) => {
                let cause = "this is a fumen, which holds a tetromino board and no Puyo field";
                return Err(Error::at(grid_key, cause));
            }
            grid if grid.trim().is_empty() => replaced.push((grid_key, G::EMPTY.into())),
            grid => replaced.push((grid_key, grid.into())),
        }

        let mut file = if is_file { self.text.trim_end().to_owned() + "\n" } else { String::new() };
        let mut starts = Vec::new();
        for (key, lines) in &self.added {
            starts.push((file.lines().count() + 1, key));
            file += lines;
        }
        let draft = Draft::new(&file, &replaced, purpose);
        let position = G::read_draft(&draft).map_err(|error| {
            match (draft.blamed(), starts.iter().rfind(|(line, _)| *line <= error.line)) {
                (Some(key), _) if key == grid_key || key == "queue" => Error::at(key, error),
                (Some(key), _) => Error::at(key, error.cause),
                (None, Some((_, key))) => Error::at(key, error.cause),
                (None, None) => Error::new(error),
            }
        })?;
        Ok((position, draft.remarks()))
    }

    fn replacement(&self, key: &str) -> Option<&str> {
        self.replaced.iter().find(|entry| entry.0 == key).map(|entry| &*entry.1)
    }

    fn grid_text(&self) -> &str {
        self.grid.as_ref().unwrap_or(&self.text)
    }

    /// The replaced entries, with any rules file read.
    fn replacements<G: Presented>(&self) -> Result<Vec<(&'static str, String)>> {
        let mut entries = self.replaced.clone();
        for (key, value) in &mut entries {
            let is_known = G::FORMAT.has_entries(&format!("{key}:"));
            // Spelling rules out again is slow, so that is left to those that may name a file.
            if *key == "rules" && (!is_known || value.contains(['/', '\\', '.'])) {
                *value = GameRules::open(value, Some(G::KIND))?.spec;
            } else if !is_known {
                return Err(Error::at(key, format!("it does not go with {}", G::NAME)));
            }
        }
        Ok(entries)
    }

    fn reads_as(&self, game: GameKind) -> bool {
        with_game!(game, G => self.read::<G>(Purpose::Look).is_ok())
    }

    /// Puyo or tetrix, by what the grid or else the queue reads as.
    fn game_in_sight(&self) -> GameKind {
        let grid = self.grid_text().trim_end();
        let queue = self.replacement("queue").unwrap_or_default();
        let reads_alone = |game| Self::text(grid).reads_as(game);
        let is_tetromino = if !grid.is_empty() && (is_field(grid) || reads_alone(GameKind::Puyo)) {
            false
        } else if !grid.is_empty()
            && (Fumen::is_in(grid)
                || grid.parse::<Board>().is_ok()
                || [GameKind::Tetrix, GameKind::Guideline].into_iter().any(reads_alone))
        {
            true
        } else if !queue.trim().is_empty() {
            parse_pairs(queue).is_err() && queue.parse::<Script>().is_ok()
        } else {
            self.replacement("hold").or(self.replacement("page")).is_some()
        };
        if is_tetromino { GameKind::Tetrix } else { GameKind::Puyo }
    }
}

fn is_field(text: &str) -> bool {
    text.parse::<Field>().is_ok()
}
