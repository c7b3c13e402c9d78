//! The referees and records, with small fake AIs.

mod beam_duels;
mod fakes;
mod guideline;
mod puyo;
mod puyo_rules;
mod puyo_time;
mod record;
mod tetrix;
