//! The Tetris Bot Protocol on standard streams: an outside bot as a player, and an AI as a bot.

mod bot;
mod serve;
mod spec;

pub(crate) use bot::Bot;
pub use serve::{StreamError, serve};
pub use spec::BotSpec;
