//! Positions of any game, from a file and from flags.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tumi_arena::GameRules;
use tumi_game::{GameKind, Presented};
use tumi_rules::puyo::parse_pairs;
use tumi_rules::tetromino::{Board, Fumen, Script};
use tumi_search::draft::{Draft, Purpose, Remark, states_game};
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{Game, position_game};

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

/// A position that is not read yet: its texts, and the entries that flags replace.
pub struct Given {
    /// The file, then the field's flag.
    sources: Vec<Source>,
    /// Each key has the name of its flag.
    entries: Vec<(&'static str, String)>,
    rules: RulesArg,
    pub game: GameKind,
}

impl FieldArgs {
    /// What these flags give for a Puyo field.
    pub fn given(&self) -> Result<Given> {
        let (flag, text) = match &self.board {
            Some(board) => ("--board", Some(board)),
            None => ("--field", self.field.as_ref()),
        };
        let file = self.file.as_deref().map(Source::file);
        let sources = file.into_iter().chain(text.map(|text| Source::argument(flag, text)));
        Ok(Given {
            sources: sources.collect::<Result<_>>()?,
            entries: self.after.iter().map(|moves| ("after", moves.clone())).collect(),
            rules: self.rules.clone(),
            game: GameKind::Puyo,
        })
    }
}

impl PositionArgs {
    /// What the flags give, and its game. `game_of_ai` is the AI's, if it plays only one kind.
    pub fn given(&self, game_of_ai: Option<GameKind>) -> Result<Given> {
        let mut given = self.field.given()?;
        let flags = [("queue", &self.queue), ("hold", &self.hold), ("page", &self.page)];
        given.entries.extend(flags.into_iter().filter_map(|(key, it)| Some((key, it.clone()?))));
        given.game = match self.game {
            Some(game) => game,
            None => self.game_of(&given, game_of_ai)?,
        };
        Ok(given)
    }

    fn game_of(&self, given: &Given, game_of_ai: Option<GameKind>) -> Result<GameKind> {
        let mut hint = game_of_ai;
        for source in &given.sources {
            let Some(name) = position_game(&source.bytes).with_context(|| source.name.clone())?
            else {
                continue;
            };
            let game =
                name.parse().with_context(|| format!("{}: {name:?} is no game", source.name))?;
            if states_game(&source.bytes) {
                let (name, has_rules) = (&source.name, given.rules.spec.is_some());
                let advice = "to give it rules, change its line to game: guideline";
                ensure!(
                    game != GameKind::Tetrix || !has_rules,
                    "--rules: {name} is tetrix; {advice}"
                );
                return Ok(game);
            }
            hint = Some(game);
        }
        let has_fumen = given.sources.iter().any(|source| Fumen::is_in(&source.text));
        Ok(match hint.or_else(|| self.game_in_sight(given)) {
            Some(GameKind::Tetrix) if given.rules.spec.is_some() || has_fumen => {
                GameKind::Guideline
            }
            Some(game) => game,
            None => given.rules.of_game(None)?.map_or(GameKind::Puyo, |rules| rules.game),
        })
    }

    /// The game that the grid or the queue reads as, or else that the flags' names suggest.
    fn game_in_sight(&self, given: &Given) -> Option<GameKind> {
        let grid = given.sources.last();
        let is_field = |it: &Source| it.is_field() || reads_as::<Puyo>(it);
        let is_board = |it: &Source| {
            let is_grid = !it.text.is_empty() && it.text.parse::<Board>().is_ok();
            Fumen::is_in(&it.text) || is_grid || reads_as::<Tetromino>(it)
        };
        let queue = self.queue.as_deref().filter(|queue| !queue.trim().is_empty());
        if grid.is_some_and(is_field) {
            Some(GameKind::Puyo)
        } else if grid.is_some_and(is_board) {
            Some(GameKind::Tetrix)
        } else if queue.is_some_and(|queue| parse_pairs(queue).is_ok()) {
            Some(GameKind::Puyo)
        } else {
            let has_pieces = queue.is_some_and(|queue| queue.parse::<Script>().is_ok());
            let is_named = self.field.board.is_some() || self.hold.is_some() || self.page.is_some();
            (has_pieces || is_named).then_some(GameKind::Tetrix)
        }
    }
}

fn reads_as<G: Game>(source: &Source) -> bool {
    G::read_draft(&Draft::new(&source.text, &[], Purpose::Look)).is_ok()
}

impl Given {
    /// Another player's field, in the same game.
    pub fn enemy(&self, source: Source) -> Self {
        Self {
            sources: vec![source],
            entries: Vec::new(),
            rules: self.rules.clone(),
            game: self.game,
        }
    }

    /// Whether a file or a flag gives a field.
    pub fn has_field(&self) -> bool {
        !self.sources.is_empty()
    }

    /// The name of the file that the position comes from, if one does.
    pub fn file_name(&self) -> Option<&str> {
        self.sources.first().map(|source| &*source.name).filter(|name| !name.starts_with("--"))
    }

    /// The position, after telling what was left out of it. Its queue is empty if none was given.
    pub fn read<G: Presented>(&self, purpose: Purpose) -> Result<G::Position> {
        let (file, grid) = match &self.sources[..] {
            [] => (None, None),
            [only] if only.is_position::<G>() => (Some(only), None),
            [file, .., grid] if file.is_position::<G>() => (Some(file), Some(grid)),
            [.., grid] => (None, Some(grid)),
        };
        let mut entries = self.entries::<G>()?;
        match grid {
            Some(grid) if grid.is_position::<G>() => {
                let alone = Draft::new(&grid.text, &[], Purpose::Look);
                let position = G::read_draft(&alone).map_err(|error| grid.blame(error))?;
                entries.push((G::FORMAT.grid, G::face(&position).grid));
            }
            Some(grid) => entries.push((G::FORMAT.grid, grid.text.clone())),
            None if file.is_none() => entries.push((G::FORMAT.grid, G::EMPTY.to_owned())),
            None => {}
        }
        let draft = Draft::new(file.map_or("", |file| &file.text), &entries, purpose);
        let position =
            G::read_draft(&draft).map_err(|error| match (draft.blamed(), file, grid) {
                (None, Some(file), _) => file.blame(error),
                (Some(key), _, Some(grid)) if key == G::FORMAT.grid => grid.blame(error),
                (Some(key @ "queue"), ..) => anyhow!(error).context(format!("--{key}")),
                (Some(key), ..) => anyhow!("--{key}: {}", error.cause),
                (None, None, _) => anyhow!(error.cause),
            })?;
        draft.remarks().into_iter().for_each(|remark| output::note(&words(remark)));
        Ok(position)
    }

    fn entries<G: Presented>(&self) -> Result<Vec<(&'static str, String)>> {
        let game = self.game;
        if let Some((key, _)) =
            self.entries.iter().find(|(key, _)| !G::FORMAT.has_entries(&format!("{key}:")))
        {
            bail!("--{key} does not go with {game}");
        }
        let is_fumen =
            |it: &&Source| Fumen::is_in(&it.text) && !it.is_field() && !reads_as::<G>(it);
        if let Some(source) = self.sources.iter().filter(|_| game.has_chains()).find(is_fumen) {
            bail!(
                "{}: this is a fumen, which holds a tetromino board and no Puyo field",
                source.name
            );
        }
        let rules = self.rules.of_game(Some(game))?;
        Ok([self.entries.clone(), GameRules::entries(rules.as_ref(), game)].concat())
    }
}

/// The legal moves, after checking that `position` has a piece to place and can occur.
pub fn candidates<G: Presented>(position: &G::Position) -> Result<Vec<G::Candidate>> {
    ensure!(G::has_queue(position), "there is nothing to place: give --queue, as in RG,BY or TSZ");
    G::candidates(position).context("the position cannot occur")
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
