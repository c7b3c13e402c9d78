//! The protocol by which an AI in one process answers a host in another. Not part of the stable API.
//!
//! `docs/pipe.md` describes it. The AI sends a [`Greeting`], and then a [`Reply`] to each
//! [`Request`]. A [`Server`] is that end on the standard streams, for every language.

mod declared;
mod greeting;
mod lines;
mod reply;
mod request;
mod server;
mod streams;

pub use declared::Declared;
pub use greeting::Greeting;
pub use lines::{MAX_LINE_BYTES, TooLong, lines};
pub use reply::{Reply, plan_lines};
pub use request::{END, Question, Request};
pub use server::Server;
pub use streams::{take_input, take_output};
