//! The `tumi` program, run as its users run it.

#[cfg(unix)]
mod foreign;
mod positions;
mod program;
mod published;
mod replay;
mod script;
mod solo;
mod support;
mod versus;
