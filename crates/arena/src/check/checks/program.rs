//! The checks that apply to an `exec:` AI, which has no tables.

use std::time::Duration;

use tumi_game::GameKind;
use tumi_plugin::host::Called;
use tumi_search::position_game;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use super::list::Check;
use super::moves;
use super::positions::{self, Case};
use super::subject::{Finding, Tested, Trial};
use crate::outside::{Program, ProgramSpec};

/// A program, in one of its games.
pub struct Served<'a> {
    pub spec: &'a ProgramSpec,
    pub game: GameKind,
    pub progress: &'a (dyn Fn(&str) + Sync),
}

impl Served<'_> {
    /// Each comes after the one that it needs.
    pub const CHECKS: &'static [Check] =
        &[Check::Create, Check::Positions, Check::Determinism, Check::Time];

    pub fn run(&self, check: Check, move_limit: Duration) -> Finding {
        if self.game == GameKind::Puyo {
            self.run_for::<Puyo>(check, move_limit)
        } else {
            self.run_for::<Tetromino>(check, move_limit)
        }
    }

    fn run_for<G: Called>(&self, check: Check, move_limit: Duration) -> Finding {
        match check {
            Check::Positions => moves::check_positions::<G>(self),
            Check::Determinism => moves::check_determinism::<G>(self),
            Check::Time => moves::check_time::<G>(self, move_limit),
            _ => self.open::<G>().map(|_| String::new()),
        }
    }
}

impl Tested for Served<'_> {
    fn open<G: Called>(&self) -> Result<Trial<'_, G>, String> {
        (self.progress)("starting a game");
        let program = Program::open(self.spec).map_err(|error| error.to_string())?;
        Ok(Trial { session: Box::new(program), progress: self.progress })
    }

    fn cases<G: Called>(&self) -> Vec<Case<G>> {
        let game_of = |case: &Case<G>| position_game(case.position.to_string().as_bytes());
        let is_of_its_game = |case: &Case<G>| game_of(case) == Ok(Some(self.game.to_string()));
        positions::all().into_iter().filter(is_of_its_game).collect()
    }
}
