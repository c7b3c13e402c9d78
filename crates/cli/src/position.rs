//! Positions of any game, from a file and from flags.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use tumi_api::{Error, Given, Presented};
use tumi_game::GameKind;
use tumi_search::draft::{Purpose, Remark};

use crate::input::Source;
use crate::match_args::RulesArg;
use crate::output;

/// Where a field or a whole position comes from. Flags replace what the file says.
#[derive(clap::Args)]
pub struct FieldArgs {
    /// A position file, or a file with a field alone; - for standard input
    file: Option<PathBuf>,
    /// The field: rows from the top joined by /, a pasted grid, a simulator's link, or a file
    #[arg(long, allow_hyphen_values = true)]
    field: Option<String>,
    /// The same for a tetromino board, which may also be a fumen
    #[arg(long, allow_hyphen_values = true, conflicts_with = "field")]
    board: Option<String>,
    /// Play this many of a link's moves first, or all [default: 0]
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    #[command(flatten)]
    rules: RulesArg,
}

/// A position with its queue.
#[derive(clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    field: FieldArgs,
    /// The pairs (RG,BY,RR) or pieces (TSZ), the one to place first
    #[arg(long)]
    queue: Option<String>,
    /// The piece in the hold box, or empty
    #[arg(long, value_name = "PIECE")]
    hold: Option<String>,
    /// Which page of a fumen, from 1 [default: 1]
    #[arg(long, value_name = "N")]
    page: Option<String>,
    /// puyo, tetrix or guideline [default: that of the file, the rules, the AI or the grid]
    #[arg(long)]
    game: Option<GameKind>,
}

/// A position that is not read yet, and where its texts have come from.
#[derive(Default)]
pub struct Named {
    given: Given,
    /// The name of the file, then that of the field's flag or file.
    sources: Vec<String>,
}

impl FieldArgs {
    /// What these flags give.
    pub fn named(&self) -> Result<Named> {
        let (flag, grid) = match &self.board {
            Some(board) => ("--board", Some(board)),
            None => ("--field", self.field.as_ref()),
        };
        let file = self.file.as_deref().map(Source::file).transpose()?;
        let grid = grid.map(|text| Source::argument(flag, text)).transpose()?;
        let mut named = self.of_sources(file.into_iter().chain(grid));
        self.after.iter().for_each(|moves| named.given.replace("after", moves));
        Ok(named)
    }

    fn of_sources(&self, sources: impl IntoIterator<Item = Source>) -> Named {
        let (sources, texts): (_, Vec<_>) =
            sources.into_iter().map(|it| (it.name, it.text)).unzip();
        let mut given = Given::text(texts.first().cloned().unwrap_or_default());
        given.grid = texts.get(1).cloned();
        self.rules.spec.iter().for_each(|spec| given.replace("rules", spec));
        Named { given, sources }
    }
}

impl PositionArgs {
    /// What the flags give.
    pub fn named(&self) -> Result<Named> {
        let mut named = self.field.named()?;
        for (key, value) in [("queue", &self.queue), ("hold", &self.hold), ("page", &self.page)] {
            value.iter().for_each(|value| named.given.replace(key, value));
        }
        named.given.game = self.game;
        Ok(named)
    }

    /// Another player's field, under the same rules.
    pub fn enemy(&self, text: &str) -> Result<Named> {
        Ok(self.field.of_sources([Source::argument("--enemy", text)?]))
    }
}

impl Named {
    /// Whether a file or a flag gives a field.
    pub fn has_field(&self) -> bool {
        !self.sources.is_empty()
    }

    /// The name of the file that the position comes from, if one does.
    pub fn file_name(&self) -> Option<&str> {
        self.sources.first().map(String::as_str).filter(|name| !name.starts_with("--"))
    }

    /// Its game. `game_of_ai` is the AI's, if it has a usual one.
    pub fn game(&self, game_of_ai: Option<GameKind>) -> Result<GameKind> {
        let game = self.given.game(game_of_ai).map_err(|error| self.blame(error))?;
        // Only a game that nothing has settled gives way to an AI of the other.
        let is_guessed = || self.given.game(Some(GameKind::Guideline)) == Ok(GameKind::Guideline);
        if game == GameKind::Tetrix && game_of_ai.is_none() && is_guessed() {
            output::note("note: this is tetrix, which has no spins; add --game guideline for them");
        }
        Ok(game)
    }

    /// The position, after telling what was left out of it. Its queue is empty if none was given.
    pub fn read<G: Presented>(&self, purpose: Purpose) -> Result<G::Position> {
        let (position, remarks) = self.given.read::<G>(purpose).map_err(|it| self.blame(it))?;
        remarks.into_iter().for_each(|remark| output::note(&words(remark)));
        Ok(position)
    }

    /// Names the file or the flag in which `error` lies.
    pub fn blame(&self, error: Error) -> anyhow::Error {
        let source = match error.key.as_deref() {
            None => self.sources.first(),
            Some("field" | "board") => self.sources.last(),
            Some(_) => return anyhow!("--{error}"),
        };
        source.map_or(anyhow!("{error}"), |name| anyhow!("{name}: {}", error.cause))
    }
}

fn words(remark: Remark) -> String {
    match remark {
        Remark::Row14 => "note: the grid's top row, row 14, is dropped: a field has 13".into(),
        Remark::Unplayed(1) => {
            "note: this is the link's field before its move; --after 1 plays it".into()
        }
        Remark::Unplayed(moves) => format!(
            "note: this is the link's field before its moves; --after all plays them, or --after 1 to {moves}"
        ),
        Remark::FirstPage(pages) => {
            format!("note: this is page 1 of the fumen's {pages}; --page chooses another")
        }
        Remark::QueueCut(kept) => {
            format!("note: only the first {kept} pieces of the fumen's queue are used")
        }
    }
}
