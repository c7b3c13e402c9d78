//! The `tumi` program, run as its users run it.

#[cfg(unix)]
mod check;
mod foreign;
#[cfg(unix)]
mod frozen;
mod positions;
mod program;
mod published;
mod replay;
mod resume;
mod script;
mod shards;
mod snapshot;
mod solo;
mod support;
mod sweep;
mod tune;
mod versus;
