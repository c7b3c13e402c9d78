//! The driver, the options and the built-in AIs, through the public API.

mod beam;
mod beam_growth;
mod beam_survival;
mod beam_versus;
mod driver;
mod greedy;
mod position;
mod position_file;
mod promises;
mod rensa_yomi;
mod snapshot;
mod spec;
mod starters;
mod tetromino;
