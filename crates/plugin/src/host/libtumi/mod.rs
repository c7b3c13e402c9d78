//! The functions of `libtumi` that work on an AI's handle, and the services that an AI is given.

pub(super) mod ai;
pub(super) mod decide;
pub(super) mod guideline;
pub(super) mod rules;
pub(super) mod verdicts;
