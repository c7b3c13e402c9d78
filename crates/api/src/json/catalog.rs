//! What there is: the games, their rules and the built-in AIs.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tumi_game::GameKind;
use tumi_rules::spec::RulesSpec;
use tumi_rules::{Simd, puyo};
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{Ai, AiSource, AiSpec, Game, OptionKind, OptionSpec, builtin_ais};

use super::text::{answer, parsed, read};
use crate::error::{Error, Result};
use crate::rules::GameRules;
use crate::with_rules;

/// A built-in AI.
#[derive(Serialize)]
pub(super) struct Listed {
    pub name: &'static str,
    description: &'static str,
    pub games: Vec<GameKind>,
    options: Vec<Value>,
}

impl Listed {
    fn pruning2<A: Ai>() -> Self {
        Self::of::<Puyo, A>()
    }

    fn tetromino<A: Ai>() -> Self {
        Self::of::<Tetromino, A>()
    }

    fn of<G: Game, A: Ai>() -> Self {
        let options =
            A::OPTIONS.iter().filter(|it| !it.is_retired()).map(describe_option).collect();
        let games = GameKind::played_by(Some(A::NAME), &[G::NAME]);
        Self { name: A::NAME, description: A::DESCRIPTION, games, options }
    }

    fn all() -> Vec<Self> {
        macro_rules! list {
            ($($interface:ident: $ai:ty,)+) => { vec![$(Listed::$interface::<$ai>()),+] };
        }
        builtin_ais!(list)
    }

    /// Whether it has this `option`.
    pub fn has(&self, option: &str) -> bool {
        self.options.iter().any(|it| it["name"] == option)
    }

    /// The built-in AI that `spec` names.
    pub fn named(spec: &AiSpec) -> Result<Self> {
        let AiSource::Builtin(name) = &spec.source else {
            return Err(Error::at("ai", format!("{spec} is a library, not a built-in AI")));
        };
        Self::all().into_iter().find(|ai| ai.name == name).ok_or_else(|| {
            let names: Vec<_> = Self::all().iter().map(|ai| ai.name).collect();
            Error::at("ai", format!("no built-in AI is called {name:?}: try {}", names.join(", ")))
        })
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

pub(super) fn catalog() -> Result<String> {
    let game = |&game: &GameKind| {
        let presets =
            with_rules!(game, R => R::PRESETS.iter().map(|it| it.0).collect(), Vec::new());
        json!({"name": game, "defaultAi": game.default_ai(), "presets": presets})
    };
    answer(&json!({
        "version": env!("CARGO_PKG_VERSION"),
        "simd": Simd::from_env().unwrap_or_else(|_| Simd::best()).to_string(),
        "games": GameKind::ALL.iter().map(game).collect::<Vec<_>>(),
        "ais": Listed::all(),
    }))
}

pub(super) fn rules(request: &str) -> Result<String> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Request {
        rules: String,
        game: Option<GameKind>,
    }

    fn keys<R: RulesSpec>(rules: R) -> Vec<Value> {
        let key = |it: &tumi_rules::spec::RuleKey<R>| json!({"name": it.name, "help": it.help, "value": (it.write)(&rules)});
        R::KEYS.iter().map(key).collect()
    }

    let request: Request = read(request)?;
    let GameRules { game, spec } = GameRules::open(&request.rules, request.game)?;
    let keys = with_rules!(game, R => keys::<R>(parsed("rules", &spec)?), Vec::new());
    answer(&json!({"game": game, "spec": spec, "keys": keys}))
}

pub(super) fn queue(request: &str) -> Result<String> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Request {
        seed: u16,
        colors: Option<usize>,
        count: Option<u16>,
    }

    let Request { seed, colors, count } = read(request)?;
    let queue = puyo::Queue::with_colors(seed, colors.unwrap_or(4));
    let queue = queue.map_err(|error| Error::at("colors", error))?;
    let pairs = queue.pairs(0, count.map_or(puyo::Queue::PERIOD, usize::from));
    answer(&pairs.iter().map(ToString::to_string).collect::<Vec<_>>())
}
