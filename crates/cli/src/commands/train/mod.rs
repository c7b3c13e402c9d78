//! `tumi train`

mod args;
mod checkpoint;
mod comparison;
mod courses;
mod game_files;
mod rounds;

pub use args::Args;
pub use courses::run;
