//! A [`Player`] of any game, for the bindings that have one class for all.

use tumi_game::Position;
use tumi_player::{Cell, Key, Player, Report, Steered, TurnFunction};
use tumi_search::Game;
use tumi_search::guideline::Guideline;
use tumi_search::puyo::Puyo;
use tumi_search::tetrix::Tetrix;
use tumi_search::tetromino::Tetromino;

use crate::error::{Error, Result};

/// A player for Puyo, or for both tetromino games. Keys and moves are their names.
pub struct AnyPlayer {
    family: Family,
    /// It stands in between two pieces, when a host may have no position to show.
    last: Option<Position>,
}

enum Family {
    Puyo(Box<Player<Puyo>>),
    Tetromino(Box<Player<Tetromino>>),
}

macro_rules! with_player {
    ($family:expr, $player:ident => $body:expr) => {
        match $family {
            Family::Puyo($player) => $body,
            Family::Tetromino($player) => $body,
        }
    };
}

impl From<Player<Puyo>> for AnyPlayer {
    fn from(player: Player<Puyo>) -> Self {
        Self { family: Family::Puyo(player.into()), last: None }
    }
}

impl From<Player<Tetromino>> for AnyPlayer {
    fn from(player: Player<Tetromino>) -> Self {
        Self { family: Family::Tetromino(player.into()), last: None }
    }
}

impl AnyPlayer {
    /// As [`Player::frame_with`]. While no piece falls, the position may be left out.
    pub fn frame(
        &mut self,
        position: Option<&Position>,
        falling: &[Cell],
        lent: Option<TurnFunction>,
    ) -> Result<Option<Key>> {
        if position.is_some() {
            self.last = position.cloned();
        } else if !falling.is_empty() {
            return Err(Error::at("position", "a falling piece needs one"));
        }
        let key = match (&mut self.family, &self.last) {
            (_, None) => Ok(None),
            (Family::Puyo(player), Some(Position::Puyo(at))) => {
                player.frame_with(at, falling, lent)
            }
            (Family::Tetromino(player), Some(Position::Tetrix(at))) => {
                player.frame_with(&Tetrix::in_family(at), falling, lent)
            }
            (Family::Tetromino(player), Some(Position::Guideline(at))) => {
                player.frame_with(&Guideline::in_family(at), falling, lent)
            }
            (_, Some(other)) => {
                let cause = format!("it is of {}, which this AI does not play", other.game());
                self.last = None;
                return Err(Error::at("position", cause));
            }
        };
        key.map_err(Error::new)
    }

    /// What its game calls each key.
    pub fn key_names(&self) -> fn(Key) -> &'static str {
        match self.family {
            Family::Puyo(_) => Puyo::key_name,
            Family::Tetromino(_) => Tetromino::key_name,
        }
    }

    /// As [`Player::goal`].
    pub fn goal(&self) -> Option<String> {
        with_player!(&self.family, player => Some(player.goal()?.to_string()))
    }

    /// As [`Player::report`].
    pub fn report(&self) -> Report {
        with_player!(&self.family, player => player.report())
    }

    /// As [`Player::question`], with the position as the text of a file.
    pub fn question(&mut self) -> Option<(u64, String)> {
        with_player!(&mut self.family, player => player.question().map(|it| (it.0, it.1.to_string())))
    }

    /// As [`Player::answer`].
    pub fn answer(&mut self, number: u64, ranking: &[String]) -> Result<()> {
        with_player!(&mut self.family, player => {
            let moves = ranking.iter().map(|it| it.parse().map_err(Error::new));
            player.answer(number, &moves.collect::<Result<Vec<_>>>()?);
        });
        Ok(())
    }
}
