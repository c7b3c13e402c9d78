//! The referees, records and statistics, with small fake AIs.

#[cfg(unix)]
mod batch;
mod fakes;
mod puyo;
mod record;
mod stats;
mod tetromino;
