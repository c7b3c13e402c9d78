//! Tumi's C ABI from Rust, on both sides of it.
//!
//! - To write an AI library, implement the traits of [`search`] and call [`export_ais!`].
//! - To run any AI, built-in or in a library, open an [`Instance`].
//! - [`abi`] has the types of `tumi.h`.
//!
//! This crate exports no symbol itself.

pub mod abi;
mod builtins;
#[doc(hidden)]
pub mod check;
mod explanation;
#[doc(hidden)]
pub mod export;
mod fault;
mod foreign;
mod game;
#[doc(hidden)]
pub mod host;
mod info;
mod instance;
mod loader;
mod memory;
mod options;
mod puyo;
mod served;
mod session;
mod stop;
mod storage;
mod tetromino;

pub use builtins::builtins;
pub use game::Playable;
pub use info::AiInfo;
pub use instance::{Instance, OpenError, describe, library_ais};
pub use {tumi_rules as rules, tumi_search as search};
