//! The `tumi` program, run as its users run it.

mod check;
mod exec;
mod foreign;
mod frozen;
mod guideline;
mod one_sided;
mod pasted;
mod paths;
mod positions;
mod program;
mod published;
mod replay;
mod resume;
mod rules;
mod script;
mod shards;
#[cfg(unix)]
mod signals;
mod snapshot;
mod solo;
mod support;
mod sweep;
mod tbp;
mod train;
mod tune;
mod versus;
#[cfg(windows)]
mod windows;
