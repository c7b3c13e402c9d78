//! The flags that set the rules of a match, in `versus`, `sweep` and `tune`, and `--rules`.

use anyhow::{Context, Result, anyhow, ensure};
use tumi_api::GameRules;
use tumi_arena::outside::ProgramSpec;
use tumi_arena::run::games_of;
use tumi_arena::tbp::BotSpec;
use tumi_game::{GameKind, MatchOptions, Setup};
use tumi_rules::spec::RulesSpec;
use tumi_search::{AiSource, AiSpec, open_rules};

/// The flag that names the rules of any game.
#[derive(Clone, clap::Args)]
pub struct RulesArg {
    /// The rules: PRESET[,key=value...] or a rules file; `tumi rules` lists the keys
    #[arg(id = "rules", long, value_name = "SPEC")]
    pub spec: Option<String>,
}

impl RulesArg {
    /// The rules that were named, if any were.
    pub fn open<R: RulesSpec>(&self) -> Result<Option<R>> {
        self.spec.as_deref().map(open_rules).transpose().context("--rules")
    }

    /// Those rules for `game`, or else for whichever game they suit, with any file read.
    pub fn of_game(&self, game: Option<GameKind>) -> Result<Option<GameRules>> {
        let rules = self.spec.as_deref().map(|spec| GameRules::open(spec, game));
        rules.transpose().map_err(|error| anyhow!("--{error}"))
    }

    /// The canonical spec of those rules for `game`.
    pub fn spec_for(&self, game: GameKind) -> Result<Option<String>> {
        Ok(self.of_game(Some(game))?.map(|rules| rules.spec))
    }

    /// Guideline, if the preset or file is of that game alone. Then `--game` can be left out.
    pub fn implied_game(&self) -> Option<GameKind> {
        GameRules::only_game(self.spec.as_deref()?).filter(|&game| game == GameKind::Guideline)
    }
}

/// The rules of a match game.
#[derive(clap::Args)]
pub struct MatchArgs {
    #[command(flatten)]
    pub rules: RulesArg,
    /// How many pairs or pieces an AI sees, counting its own [default: 3 pairs, 2 pieces in tetrix, or as the rules say]
    #[arg(long, value_name = "N")]
    pub visible: Option<usize>,
    /// Puyo: how many colours the queue deals, 3 to 5 [default: 4]
    #[arg(long, value_name = "N")]
    pub colors: Option<usize>,
    /// Puyo: when margin time starts [default: 96]
    #[arg(long, value_name = "SECONDS")]
    pub margin_time: Option<u32>,
    /// A game is a draw after this many turns [default: 1000]
    #[arg(long, value_name = "N")]
    pub max_turns: Option<u32>,
    /// Play each seed once, with the seats alternating, and not from both sides
    #[arg(long)]
    pub one_sided: bool,
}

impl MatchArgs {
    /// The setup that each game of the match has, apart from its seed.
    pub fn setup(&self, game: GameKind) -> Result<Setup> {
        let is_puyo_only = self.colors.is_some() || self.margin_time.is_some();
        ensure!(game.has_chains() || !is_puyo_only, "--colors and --margin-time are for Puyo");
        let mut options = MatchOptions::default();
        options.rules = self.rules.spec_for(game)?;
        (options.visible, options.max_turns) = (self.visible, self.max_turns);
        (options.colors, options.margin_seconds) = (self.colors, self.margin_time);
        Ok(game.versus(&options)?)
    }
}

/// The game of a built-in AI or a program, unless it is told another. Any fault in the spec is told
/// when it is to play, and a library is not loaded for this.
pub fn usual_game(spec: &AiSpec) -> Option<GameKind> {
    if BotSpec::is_meant_by(spec) {
        return Some(GameKind::Guideline);
    }
    let is_library =
        matches!(spec.source, AiSource::Library { .. }) && !ProgramSpec::is_meant_by(spec);
    (!is_library).then(|| games_of(spec).ok())?.map(|games| games[0])
}

/// Guideline, if that is the AI's [usual game](usual_game). A tetrix AI implies nothing, since it
/// is at home in both games.
pub fn implied_game(spec: &AiSpec) -> Option<GameKind> {
    usual_game(spec).filter(|&game| game == GameKind::Guideline)
}
