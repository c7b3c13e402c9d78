//! Batches of games in worker processes, their statistics, sweeps, tuning, snapshots and checks.
//!
//! A [`Job`] is a game of [`tumi_game`] with its players. [`batch`] plays many of them, and a
//! [`run`] gives each a fixed place, so that they add up to the same result in any order.
//!
//! This crate is the workings of the `tumi` program. Its files keep their formats, but its API may
//! change in any release: depend on an exact version.

// Only Tumi's own crates use this one.
#![doc(hidden)]

pub mod batch;
pub mod check;
pub mod files;
mod job;
mod measure;
pub mod outside;
pub mod run;
pub mod samples;
pub mod saved;
mod seeds;
pub mod snapshots;
pub mod stats;
pub mod sweep;
pub mod tally;
pub mod tbp;
pub mod tune;

pub use job::{Job, Played, Report};
pub use measure::{Measure, Series};
pub use seeds::{ParseSeedsError, Seeds};
