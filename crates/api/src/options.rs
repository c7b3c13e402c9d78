//! The options of a game, and its setup for any seed.

use serde::Deserialize;
use tumi_game::{
    Entrant, GameKind, GuidelineScript, MAX_MOVES, MatchOptions, Pieces, PuyoSolo, Rain, Setup,
    TetrixScript, check_range,
};

use crate::error::{Error, Result};
use crate::rules::GameRules;

/// The turns of a game whose pieces take too long to deal for a reset.
const LONG_GAME: u32 = 2000;

/// The options of a game for one or two players. Each that is not given keeps its default.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GameOptions {
    /// By default that of the rules, or else Puyo.
    pub game: Option<GameKind>,
    /// A name for each seat. By default, two people.
    pub players: Option<Vec<String>>,
    /// What fixes the pieces.
    pub seed: Option<u64>,
    /// A rules spec or file.
    pub rules: Option<String>,
    /// The pairs or pieces in sight, the falling one included.
    pub visible: Option<usize>,
    /// The moves of one player after which the game ends.
    pub max_turns: Option<u32>,
    /// Puyo: how many colours the queue deals.
    pub colors: Option<usize>,
    /// Puyo matches: when margin time starts.
    pub margin_seconds: Option<u32>,
    /// Solo Puyo: the points of a chain that ends the game.
    pub target: Option<u32>,
    /// Solo Puyo or guideline: `N/M` for N nuisance puyos or garbage rows after every Mth move.
    pub rain: Option<String>,
}

/// A game that lacks only its seed.
#[derive(Clone, Debug)]
pub struct Unseeded {
    /// The player in each seat.
    pub players: Vec<Entrant>,
    versus: Setup,
    target: Option<u32>,
    rain: Option<Rain>,
}

impl GameOptions {
    /// The game of these options, for any seed.
    pub fn unseeded(&self) -> Result<Unseeded> {
        let players = match &self.players {
            Some(names) => names.iter().map(Entrant::new).collect(),
            None => vec![Entrant::new(Entrant::PERSON); 2],
        };
        let rules = self.rules.as_ref().map(|it| GameRules::open(it, self.game)).transpose()?;
        let game = self.game.or(rules.as_ref().map(|it| it.game)).unwrap_or(GameKind::Puyo);
        let (is_puyo, is_solo) = (game.has_chains(), players.len() == 1);
        for (key, is_misplaced) in [
            ("colors", self.colors.is_some() && !is_puyo),
            ("marginSeconds", self.margin_seconds.is_some() && (!is_puyo || is_solo)),
            ("target", self.target.is_some() && !(is_puyo && is_solo)),
            ("rain", self.rain.is_some() && (game == GameKind::Tetrix || !is_solo)),
        ] {
            if is_misplaced {
                return Err(Error::at(key, "it does not go with this game"));
            }
        }
        let turns = self.max_turns.unwrap_or(1).into();
        check_range("maxTurns", turns, 1..=MAX_MOVES.into()).map_err(Error::new)?;
        let rain = self.rain.as_deref().map(str::parse).transpose();
        let rain = rain.map_err(|error| Error::at("rain", error))?;

        let mut options = MatchOptions::default();
        (options.rules, options.visible) = (rules.map(|it| it.spec), self.visible);
        (options.max_turns, options.colors) = (self.max_turns, self.colors);
        options.margin_seconds = self.margin_seconds;
        let versus = game.versus(&options).map_err(Error::new)?;
        versus.check().map_err(Error::new)?;
        Ok(Unseeded { players, versus, target: self.target, rain })
    }
}

impl Unseeded {
    /// Which game it is.
    pub fn game(&self) -> GameKind {
        self.versus.game()
    }

    /// The game of `seed`. One for one player has the settings of that for two.
    pub fn setup(&self, seed: u64) -> Setup {
        let is_solo = self.players.len() == 1;
        match self.versus.clone().with_seed(seed) {
            Setup::PuyoVersus(it) if is_solo => Setup::PuyoSolo(PuyoSolo {
                seed,
                colors: it.colors,
                visible: it.visible,
                max_moves: it.max_turns,
                target: self.target.unwrap_or(u32::MAX),
                rules: it.rules,
                rain: self.rain,
            }),
            Setup::GuidelineVersus(it) if is_solo => {
                let mut script = GuidelineScript::seeded(it.rules.0, seed, it.max_turns);
                script.rain = self.rain;
                script.seed_of_holes = self.rain.filter(|_| it.max_turns > LONG_GAME).map(|_| seed);
                Setup::GuidelineScript(script)
            }
            Setup::TetrixVersus(it) if is_solo => Setup::TetrixScript(TetrixScript {
                name: format!("seed {seed}"),
                pieces: Pieces::Seeded { seed, count: it.max_turns as usize, randomizer: None },
                visible: it.visible,
            }),
            versus => versus,
        }
    }
}
