//! Tumi's C ABI from Rust, on both sides of it.
//!
//! - To write an AI library, implement the traits of [`search`] and call [`export_ais!`].
//! - To run any AI, built-in or in a library, open an [`Instance`].
//! - [`abi`] has the types of `tumi.h`.
//!
//! Imports run one way: `export` uses `abi`, and `host` uses both. This crate exports no symbol.

#[doc(hidden)]
pub mod abi;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod pipe;

pub use host::builtins::builtins;
pub use host::calling::Playable;
pub use host::info::AiInfo;
pub use host::instance::Instance;
pub use host::origin::{OpenError, describe, library_ais};
pub use {tumi_rules as rules, tumi_search as search};
