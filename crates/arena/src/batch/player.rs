//! Whatever an AI spec can name, opened for one game.

use tumi_game::{SeatSight, SetupError};
use tumi_plugin::{AiInfo, Instance, Playable};
use tumi_search::{AiSpec, BoxedDecider, Decider};

use crate::tbp::{Bot, BotSpec};

/// Opens a built-in AI, a library's or a bot in this process. A bot says nothing of itself.
pub fn open_player<G: Playable>(
    spec: &str,
) -> Result<(BoxedDecider<G>, Option<AiInfo>), SetupError> {
    let player = Player::<G>::open(spec, SeatSight::Full)?;
    let info = player.info().cloned();
    match player {
        Player::Ai(ai) => Ok((ai, info)),
        Player::Bot(bot) => Ok((bot, info)),
    }
}

pub(super) enum Player<G: Playable> {
    /// A built-in AI or one in a library.
    Ai(Box<Instance<G>>),
    /// A program that speaks the Tetris Bot Protocol.
    Bot(Box<Bot>),
}

impl<G: Playable> Player<G> {
    pub fn open(spec: &str, sight: SeatSight) -> Result<Self, SetupError> {
        let spec: AiSpec = spec.parse().map_err(SetupError::new)?;
        if let Some(bot) = BotSpec::of(&spec)? {
            return Ok(Self::Bot(Bot::start(bot)?.into()));
        }
        let ai = Instance::open(&spec).map_err(SetupError::new)?;
        Ok(Self::Ai(if sight == SeatSight::Full { ai } else { ai.without_context() }.into()))
    }

    /// Refuses the game of `position` if the player cannot be told of it.
    pub fn check(&self, position: &G::Position) -> Result<(), SetupError> {
        self.bot().map_or(Ok(()), |bot| bot.playable(&*G::in_family(position)).map(drop))
    }

    pub fn decider(&mut self) -> &mut dyn Decider<G> {
        match self {
            Self::Ai(ai) => &mut **ai,
            Self::Bot(bot) => &mut **bot,
        }
    }

    pub fn info(&self) -> Option<&AiInfo> {
        if let Self::Ai(ai) = self { Some(ai.info()) } else { None }
    }

    pub fn bot(&self) -> Option<&Bot> {
        if let Self::Bot(bot) = self { Some(bot) } else { None }
    }
}
