//! The bodies of `libtumi`'s functions.

pub(super) mod ai;
pub(super) mod decide;
pub(super) mod guideline;
pub mod player;
pub(super) mod rules;
pub(super) mod steering;
pub(super) mod verdicts;
