//! Rust values to and from the C types. Reading checks them, and trusts nothing but the pointers.

pub(crate) mod error;
pub(crate) mod explanation;
pub(crate) mod guideline;
pub(crate) mod memory;
pub(crate) mod options;
pub(crate) mod puyo;
pub(crate) mod puyo_position;
pub(crate) mod puyo_rules;
pub(crate) mod rules_twin;
pub(crate) mod storage;
pub(crate) mod tetromino;
pub(crate) mod text;
pub(crate) mod wire;
