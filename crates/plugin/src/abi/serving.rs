//! What `tumi_serve_next` asks of an AI that plays as a program.

/// The host has gone, so the program should exit.
pub const TUMI_SERVE_END: u32 = 0;
/// Start a game. The text has a line `key=value` for each declared option.
pub const TUMI_SERVE_NEW_GAME: u32 = 1;
/// Choose a move. The text is a position file, and the answer a line such as `choice: 3U`.
pub const TUMI_SERVE_CHOOSE: u32 = 2;
/// The same, but the answer is a snapshot.
pub const TUMI_SERVE_EXPLAIN: u32 = 3;
