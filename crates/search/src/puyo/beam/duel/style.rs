//! The characters that `beam` can play a match in.

use super::forecast::Attack;
use crate::puyo::beam::setting::Aim;
use crate::puyo::beam::units::{BIT, MAIN_STEPS};

/// The values of the option `style`.
pub const STYLES: [&str; 4] = ["balanced", "builder", "rusher", "counter"];

/// How much a player likes each kind of attack, beyond its chance of winning.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// What it builds for.
    pub aim: Aim,
    /// A side chain that only offsets.
    offset: i32,
    /// One that attacks when nothing has come.
    side_strike: i32,
    /// A main chain then.
    main_strike: i32,
    /// A side chain that sends back more than has come.
    side_reply: i32,
}

impl Style {
    /// The style called `name`, one of [`STYLES`].
    pub fn named(name: &str) -> Self {
        let [offset, side_strike, main_strike, side_reply] = match name {
            "builder" => [-2 * BIT, -3 * BIT, BIT / 2, -2 * BIT],
            "rusher" => [0, BIT, BIT, BIT / 2],
            "counter" => [0, -3 * BIT, -3 * BIT, BIT],
            _ => [0; 4],
        };
        // A player that dislikes quick attacks does not build them.
        let aim = if side_strike < 0 { Aim::Usual } else { Aim::Strike };
        Self { aim, offset, side_strike, main_strike, side_reply }
    }

    /// What the style adds to the value of an attack, which `is_provoked` if nuisance was due.
    pub fn liking(&self, attack: Attack, is_provoked: bool) -> i32 {
        match (attack.sent > 0, attack.steps >= MAIN_STEPS) {
            (true, false) if is_provoked => self.side_reply,
            (true, false) => self.side_strike,
            (true, true) if !is_provoked => self.main_strike,
            (_, true) => 0,
            (false, false) => self.offset,
        }
    }
}
