//! Whatever an AI spec can name, opened for one game.

use std::time::Duration;

use tumi_game::{SeatSight, SetupError};
use tumi_plugin::{Instance, Playable};
use tumi_search::{AiSpec, BoxedDecider, Decider};

use crate::outside::{Failure, Program, ProgramSpec};
use crate::tbp::{Bot, BotSpec};

/// An AI's name, and the keys of the rules that it says it honours.
pub type Claims = (&'static str, Vec<&'static str>);

/// Opens a built-in AI, a library's or a program from this process. A bot claims nothing.
pub fn open_player<G: Playable>(
    spec: &str,
) -> Result<(BoxedDecider<G>, Option<Claims>), SetupError> {
    let player = Player::<G>::open(spec, SeatSight::Full)?;
    let claims = player.claims();
    match player {
        Player::Ai(ai) => Ok((ai, claims)),
        Player::Bot(bot) => Ok((bot, claims)),
        Player::Program(program) => Ok((program, claims)),
    }
}

pub(super) enum Player<G: Playable> {
    /// A built-in AI or one in a library.
    Ai(Box<Instance<G>>),
    /// A program that speaks the Tetris Bot Protocol.
    Bot(Box<Bot>),
    /// A program that speaks Tumi's own.
    Program(Box<Program>),
}

impl<G: Playable> Player<G> {
    pub fn open(spec: &str, sight: SeatSight) -> Result<Self, SetupError> {
        let spec: AiSpec = spec.parse().map_err(SetupError::new)?;
        if let Some(bot) = BotSpec::of(&spec)? {
            return Ok(Self::Bot(Bot::start(bot)?.into()));
        } else if let Some(program) = ProgramSpec::of(&spec)? {
            return Ok(Self::Program(Program::open(&program)?.into()));
        }
        let ai = Instance::open(&spec).map_err(SetupError::new)?;
        let has_context = matches!(sight, SeatSight::Full | SeatSight::NoRules);
        Ok(Self::Ai(if has_context { ai } else { ai.without_context() }.into()))
    }

    /// Spares a program the work of explaining its moves.
    pub fn ask_for_moves_only(&mut self) {
        if let Self::Program(program) = self {
            program.explains = false;
        }
    }

    /// Refuses the game of `position` if the player cannot be told of it.
    pub fn check(&self, position: &G::Position) -> Result<(), SetupError> {
        if let Self::Bot(bot) = self { bot.playable(position).map(drop) } else { Ok(()) }
    }

    pub fn decider(&mut self) -> &mut dyn Decider<G> {
        match self {
            Self::Ai(ai) => &mut **ai,
            Self::Bot(bot) => &mut **bot,
            Self::Program(program) => &mut **program,
        }
    }

    pub fn claims(&self) -> Option<Claims> {
        match self {
            Self::Ai(ai) => Some((ai.info().name, ai.info().honoured_rules.clone())),
            Self::Bot(_) => None,
            Self::Program(it) => {
                Some((it.declarations.name, it.declarations.honoured_rules.clone()))
            }
        }
    }

    /// The time of its last move or its failure, if it thinks in a process of its own.
    pub fn last_move(&self) -> Option<Result<Duration, Failure>> {
        let (failure, time) = match self {
            Self::Ai(_) => return None,
            Self::Bot(bot) => (&bot.failure, bot.time_taken),
            Self::Program(program) => (&program.failure, program.time_taken),
        };
        Some(failure.clone().map_or(Ok(time), Err))
    }
}
