//! What a referee is told, and what it tells.

use std::ffi::c_char;

/// What fixes a game or a match. With the same setup and moves, it is the same in every language.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiGameSetup {
    /// `sizeof(TumiGameSetup)`.
    pub struct_size: u32,
    /// A `TUMI_GAME_` code. The tetromino game is tetrix, unless there are `rules`.
    pub game: u32,
    /// Fixes the pieces and the garbage; 0 to 65535 in Puyo. A match goes on with the next seeds.
    pub seed: u64,
    /// 1 for a game alone. 0 means 2.
    pub seats: u32,
    /// The pairs or pieces in sight, the falling one included. 0 means the game's usual number.
    pub visible: u32,
    /// The moves of one player after which the game ends. 0 means 1000.
    pub max_turns: u32,
    /// Puyo: how many colours the queue deals. 0 means 4.
    pub colors: u32,
    /// Puyo for two: the second at which margin time starts. 0 means 96.
    pub margin_seconds: u32,
    /// Puyo alone: the points of a chain that ends the game. 0 means none.
    pub target_points: u32,
    /// A rules spec or the path of a rules file; NULL for Tsu or tetrix.
    pub rules: *const c_char,
    /// Alone: "N/M" for N nuisance puyos or rows of guideline garbage after every Mth move, or NULL.
    pub rain: *const c_char,
    /// What the record calls the first player; NULL for a person.
    pub first_player: *const c_char,
    /// The same for the second.
    pub second_player: *const c_char,
}

/// The game goes on.
pub const TUMI_ENDING_NONE: u32 = 0;
/// A player's next piece could not appear.
pub const TUMI_ENDING_TOP_OUT: u32 = 1;
/// That happened to both players in one frame.
pub const TUMI_ENDING_DOUBLE_TOP_OUT: u32 = 2;
/// A player alone fired a chain that reached the target.
pub const TUMI_ENDING_TARGET: u32 = 3;
/// The turns ran out.
pub const TUMI_ENDING_LIMIT: u32 = 4;
/// A player failed or gave up.
pub const TUMI_ENDING_FORFEIT: u32 = 5;

/// How a game stands. Each array has an entry for each seat.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiGameState {
    /// `sizeof(TumiGameState)`.
    pub struct_size: u32,
    /// A `TUMI_ENDING_` code.
    pub ending: u32,
    /// The seat that has won, or -1.
    pub winner: i32,
    /// The first seat that has a move due, or -1.
    pub to_move: i32,
    /// `1 << seat` for each seat that has a move due.
    pub due_mask: u32,
    /// The frames of 1/60 second since the start. Tetrix has no clock, and stays at 0.
    pub frame: u32,
    /// The seat of the setup's first player. It is 1 in every other game of a match.
    pub first_player_seat: u32,
    /// 0.
    pub reserved: u32,
    /// The pairs or pieces placed.
    pub moves: [u32; 2],
    /// Puyo: the steps of the chain that scored most.
    pub chain_steps: [u32; 2],
    /// The points of that chain, or those of a guideline game.
    pub points: [u32; 2],
    /// The tetromino game: the rows removed.
    pub cleared_rows: [u32; 2],
    /// The nuisance puyos or garbage rows made.
    pub attacks: [u32; 2],
}

/// In the flags of `tumi_match_start`: each seed is played once, and not from both sides.
pub const TUMI_MATCH_ONE_SIDED: u32 = 1;

/// The totals of a match. Each array has the setup's first player first, whichever seat it had.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiMatchResult {
    /// `sizeof(TumiMatchResult)`.
    pub struct_size: u32,
    /// The games that neither player won.
    pub draws: u32,
    /// The games that each won.
    pub wins: [u32; 2],
    /// The games that each lost by failing.
    pub forfeits: [u32; 2],
    /// The first player's share of the points, where a draw is half a win and a seed one sample.
    pub score: f64,
    /// The lower end of its 95% interval.
    pub score_low: f64,
    /// The upper end.
    pub score_high: f64,
}
