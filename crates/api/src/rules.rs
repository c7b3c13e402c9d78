//! A rules spec that may be of any game.

use tumi_game::GameKind;
use tumi_rules::spec::RulesSpec;
use tumi_search::open_rules;

use crate::error::{Error, Result};

/// Evaluates `$body` with `$name` bound to the rules of a [`GameKind`], or `$none` if it has none.
#[macro_export]
macro_rules! with_rules {
    ($game:expr, $name:ident => $body:expr, $none:expr) => {
        match $game {
            tumi_game::GameKind::Puyo => {
                type $name = tumi_rules::puyo::Rules;
                $body
            }
            tumi_game::GameKind::Guideline => {
                type $name = tumi_rules::guideline::Rules;
                $body
            }
            tumi_game::GameKind::Tetrix => $none,
        }
    };
}

/// Rules, and the game that they are for.
#[derive(Clone, Debug)]
pub struct GameRules {
    /// Their game.
    pub game: GameKind,
    /// Their canonical spec, which names no file.
    pub spec: String,
}

impl GameRules {
    /// Reads a spec, a rules file or its text: for `game`, or else for the game that it suits.
    pub fn open(text: &str, game: Option<GameKind>) -> Result<Self> {
        let open = |game| spec_of(text, game).map(|spec| Self { game, spec });
        let opened = match game.or_else(|| Self::only_game(text)) {
            Some(game) => open(game),
            None => match [GameKind::Puyo, GameKind::Guideline].map(open) {
                [Ok(rules), _] | [_, Ok(rules)] => Ok(rules),
                [Err(puyo), Err(other)] if puyo == other => Err(puyo),
                [Err(puyo), Err(other)] => Err(format!("for puyo, {puyo}; for guideline, {other}")),
            },
        };
        opened.map_err(|cause| Error::at("rules", cause))
    }

    /// The game that the preset, file or key at the start of `text` is of, if it is of only one.
    pub fn only_game(text: &str) -> Option<GameKind> {
        let start = text.split(',').next().filter(|_| !text.contains('\n')).unwrap_or(text);
        let mut games = GameKind::ALL.iter().filter(|&&game| spec_of(start, game).is_ok());
        games.next().copied().filter(|_| games.next().is_none())
    }
}

fn spec_of(text: &str, game: GameKind) -> std::result::Result<String, String> {
    fn open<R: RulesSpec>(text: &str) -> std::result::Result<R, String> {
        if text.contains('\n') {
            return R::from_spec(text).map_err(|error| error.cause);
        }
        open_rules(text).map_err(|error| error.to_string())
    }
    let none = || format!("{game} has no variants; the game with them is guideline");
    with_rules!(game, R => open::<R>(text).map(|rules| rules.to_spec()), Err(none()))
}
