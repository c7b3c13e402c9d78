//! The arguments by which `sweep` and `tune` choose the games that an AI is tried on.

use std::path::PathBuf;

use anyhow::{Result, bail};
use tumi_arena::Seeds;
use tumi_arena::run::{Games, games_of};
use tumi_game::{Entrant, GameKind, PuyoSolo, Rain};
use tumi_rules::tetromino::Script;
use tumi_search::AiSpec;

use crate::commands::script::{self, ScriptKind};
use crate::match_args::{MatchArgs, implied_game};

#[derive(clap::Args)]
#[command(next_help_heading = "The games")]
pub struct TrialArgs {
    /// puyo, tetrix or guideline [default: that of the rules, or the one that the AI is made for]
    #[arg(long)]
    game: Option<GameKind>,
    /// Play matches against this AI instead of playing alone
    #[arg(long, value_name = "SPEC")]
    pub against: Option<AiSpec>,
    /// Solo Puyo: end a game after this many pairs [default: 50]
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,
    /// Solo Puyo: end a game at the first chain of this many points [default: 80000]
    #[arg(long, value_name = "POINTS")]
    target: Option<u32>,
    /// Alone: N nuisance puyos, or garbage rows in guideline, come after every Mth move
    #[arg(long, value_name = "N/M")]
    rain: Option<Rain>,
    /// The length of a random script [default: 1000]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=Script::MAX_PIECES as i64))]
    pieces: Option<u32>,
    #[command(flatten)]
    rules: MatchArgs,
}

/// Replaces the help of a match's `--visible`, whose default is not that of the other games.
pub const VISIBLE_HELP: &str =
    "How many pairs or pieces an AI sees, counting its own [default: as in solo, script or versus]";

impl TrialArgs {
    /// The games of `ai` on `seeds`: a match if there is an `opponent`.
    pub fn seeded(&self, ai: &AiSpec, opponent: Option<&AiSpec>, seeds: Seeds) -> Result<Games> {
        let game = self.named_game().or(opponent.and_then(implied_game));
        let game = game.map_or_else(|| games_of(ai).map(|games| games[0]), Ok)?;
        let MatchArgs { visible, colors, .. } = self.rules;
        match opponent {
            Some(opponent) => {
                self.allow_only(
                    &["--rules", "--colors", "--margin-time", "--max-turns", "--one-sided"],
                    "a match",
                )?;
                let (rules, opponent) = (self.rules.setup(game)?, Entrant::new(opponent));
                let one_sided = self.rules.one_sided;
                Ok(Games::Match { seeds, is_odd: false, one_sided, rules, opponent })
            }
            None if game.has_chains() => {
                self.allow_only(
                    &["--rules", "--colors", "--max-moves", "--target", "--rain"],
                    "solo Puyo",
                )?;
                let mut rules = PuyoSolo::new(0);
                rules.rules = self.rules.rules.open()?.unwrap_or(rules.rules);
                rules.rain = self.rain;
                rules.colors = colors.unwrap_or(rules.colors);
                rules.visible = visible.unwrap_or(rules.visible);
                rules.max_moves = self.max_moves.unwrap_or(rules.max_moves);
                rules.target = self.target.unwrap_or(rules.target);
                Ok(Games::Solo { seeds, rules })
            }
            None => {
                self.allow_only(&["--rules", "--pieces", "--rain"], "scripts")?;
                let kind = ScriptKind::new(game, &self.rules.rules, visible, self.rain)?;
                Ok(kind.seeded(seeds, self.pieces.unwrap_or(script::PIECES)))
            }
        }
    }

    /// The games of these script files.
    pub fn scripted(&self, ai: &AiSpec, files: &[PathBuf]) -> Result<Games> {
        self.allow_only(&["--rules", "--rain"], "script files")?;
        let game = self.named_game().or(implied_game(ai)).unwrap_or(GameKind::Tetrix);
        ScriptKind::new(game, &self.rules.rules, self.rules.visible, self.rain)?.read(files)
    }

    fn named_game(&self) -> Option<GameKind> {
        self.game.or(self.rules.rules.implied_game())
    }

    /// Refuses a flag that would have no effect on these `games`.
    fn allow_only(&self, allowed: &[&str], games: &str) -> Result<()> {
        let flags = [
            ("--max-moves", self.max_moves.is_some()),
            ("--target", self.target.is_some()),
            ("--rain", self.rain.is_some()),
            ("--rules", self.rules.rules.spec.is_some()),
            ("--pieces", self.pieces.is_some()),
            ("--colors", self.rules.colors.is_some()),
            ("--margin-time", self.rules.margin_time.is_some()),
            ("--max-turns", self.rules.max_turns.is_some()),
            ("--one-sided", self.rules.one_sided),
        ];
        match flags.iter().find(|(flag, is_given)| *is_given && !allowed.contains(flag)) {
            Some((flag, _)) => bail!("{flag} does not apply to {games}"),
            None => Ok(()),
        }
    }
}
