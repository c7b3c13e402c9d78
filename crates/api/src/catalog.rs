//! What there is: the games, their rules and the built-in AIs.

use serde_json::{Value, json};
use tumi_game::{GameKind, with_game};
use tumi_rules::spec::RulesSpec;
use tumi_rules::{Simd, guideline, puyo};
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{Ai, Game, OptionKind, OptionSpec, builtin_ais};

use crate::request::{Error, Request, Result};

/// A built-in AI.
pub(crate) struct Listed {
    pub name: &'static str,
    description: &'static str,
    options: &'static [OptionSpec],
    /// The [`Game::NAME`] of what it decides on.
    family: &'static str,
}

impl Listed {
    fn pruning2<A: Ai>() -> Self {
        Self::of::<Puyo, A>()
    }

    fn tetromino<A: Ai>() -> Self {
        Self::of::<Tetromino, A>()
    }

    fn of<G: Game, A: Ai>() -> Self {
        Self { name: A::NAME, description: A::DESCRIPTION, options: A::OPTIONS, family: G::NAME }
    }

    pub fn all() -> Vec<Self> {
        macro_rules! list {
            ($($interface:ident: $ai:ty,)+) => { vec![$(Listed::$interface::<$ai>()),+] };
        }
        builtin_ais!(list)
    }

    /// The games that it plays, starting with any whose default it is.
    pub fn games(&self) -> Vec<GameKind> {
        let plays =
            |&game: &GameKind| with_game!(game, G => <G as Game>::Family::NAME) == self.family;
        let games = GameKind::ALL.iter().copied().filter(plays);
        let (own, others): (Vec<_>, Vec<_>) = games.partition(|it| it.default_ai() == self.name);
        [own, others].concat()
    }

    pub fn describe(&self) -> Value {
        let options: Vec<_> = self.options.iter().map(describe_option).collect();
        json!({"name": self.name, "description": self.description, "games": self.games(), "options": options})
    }
}

fn describe_option(spec: &OptionSpec) -> Value {
    let mut option = match spec.kind {
        OptionKind::Integer { min, max, .. } => json!({"kind": "integer", "min": min, "max": max}),
        OptionKind::Number { min, max, .. } => json!({"kind": "number", "min": min, "max": max}),
        OptionKind::Choice(words) => json!({"kind": "choice", "choices": words}),
        _ => json!({"kind": "text"}),
    };
    option["name"] = spec.name.into();
    option["help"] = spec.help.into();
    option["default"] = spec.kind.default_text().into();
    option["isWeight"] = spec.is_weight.into();
    option
}

pub(crate) fn catalog() -> Value {
    let game = |&game: &GameKind| json!({"name": game, "defaultAi": game.default_ai(), "presets": presets(game)});
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "simd": Simd::from_env().unwrap_or_else(|_| Simd::best()).to_string(),
        "games": GameKind::ALL.iter().map(game).collect::<Vec<_>>(),
        "ais": Listed::all().iter().map(Listed::describe).collect::<Vec<_>>(),
    })
}

fn presets(game: GameKind) -> Vec<&'static str> {
    match game {
        GameKind::Puyo => puyo::Rules::PRESETS.iter().map(|preset| preset.0).collect(),
        GameKind::Guideline => guideline::Rules::PRESETS.iter().map(|preset| preset.0).collect(),
        GameKind::Tetrix => Vec::new(),
    }
}

/// The game whose rules read `spec`, or else read its start.
pub(crate) fn game_of_rules(spec: &str) -> Option<GameKind> {
    let game = |spec| GameKind::ALL.iter().copied().find(|&it| describe_rules(it, spec).is_ok());
    game(spec).or_else(|| game(spec.split(',').next()?))
}

pub(crate) fn rules(request: &mut Request) -> Result<Value> {
    let spec = request.need("rules", Request::text)?;
    let game = request.parsed("game")?.or_else(|| game_of_rules(&spec));
    describe_rules(game.unwrap_or(GameKind::Puyo), &spec).map_err(|error| Error::at("rules", error))
}

fn describe_rules(game: GameKind, spec: &str) -> Result<Value> {
    fn describe<R: RulesSpec>(game: GameKind, spec: &str) -> Result<Value> {
        let rules = R::from_spec(spec).map_err(|error| Error::new(error.cause))?;
        let keys = R::KEYS.iter();
        let keys =
            keys.map(|it| json!({"name": it.name, "help": it.help, "value": (it.write)(&rules)}));
        Ok(json!({"game": game, "spec": rules.to_spec(), "keys": keys.collect::<Vec<_>>()}))
    }
    match game {
        GameKind::Puyo => describe::<puyo::Rules>(game, spec),
        GameKind::Guideline => describe::<guideline::Rules>(game, spec),
        GameKind::Tetrix => Err(Error::new("tetrix has no variants")),
    }
}

pub(crate) fn queue(request: &mut Request) -> Result<Value> {
    let seed = request.need("seed", Request::number)?;
    let queue = puyo::Queue::with_colors(seed, request.number("colors")?.unwrap_or(4));
    let count = request.number::<u16>("count")?.map_or(puyo::Queue::PERIOD, usize::from);
    let pairs = queue.map_err(|error| Error::at("colors", error))?.pairs(0, count);
    Ok(pairs.iter().map(ToString::to_string).collect())
}
