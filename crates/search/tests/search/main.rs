//! The driver, the options and the built-in AIs, through the public API.

mod driver;
mod position;
mod spec;
mod tetromino;
