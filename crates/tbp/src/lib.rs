//! The Tetris Bot Protocol: its messages, and both of its ends as state machines.
//!
//! A [`Server`] makes an AI a bot, and a [`Frontend`] keeps a bot told of a game. Neither reads or
//! writes anything, so a process can put them on its standard streams and a web worker on
//! `postMessage`. The API may change in any release: depend on an exact version.

mod frontend;
mod json;
mod message;
mod piece_move;
mod server;
mod situation;

pub use frontend::Frontend;
pub use json::{MAX_MESSAGE_BYTES, TbpError};
pub use message::{BotInfo, BotMessage, HostMessage};
pub use piece_move::{Orientation, PieceMove};
pub use server::{ServeError, Server};
pub use situation::Situation;
