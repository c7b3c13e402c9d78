//! Batches of games in worker processes, their statistics, sweeps, tuning, snapshots and checks.
//!
//! A [`Job`] is a game of [`tumi_game`] with its players. [`batch`] plays many of them, and a
//! [`run`] gives each a fixed place, so that they add up to the same result in any order.
//!
//! This crate is the workings of the `tumi` program. Its files keep their formats, but its API may
//! change in any release: depend on an exact version.

pub mod batch;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod files;
mod job;
mod measure;
#[doc(hidden)]
pub mod outside;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod samples;
#[doc(hidden)]
pub mod saved;
mod seeds;
#[doc(hidden)]
pub mod snapshots;
#[doc(hidden)]
pub mod stats;
#[doc(hidden)]
pub mod sweep;
#[doc(hidden)]
pub mod tally;
#[doc(hidden)]
pub mod tbp;
#[doc(hidden)]
pub mod tune;

pub use job::{Job, Played, Report};
pub use measure::{Measure, Series};
pub use seeds::{ParseSeedsError, Seeds};
