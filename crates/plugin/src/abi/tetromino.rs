//! Tetromino boards, positions and moves, and the game's vtable.

use std::ffi::c_void;

use tumi_rules::tetromino::Piece;
use tumi_search::tetromino::{MAX_CANDIDATES, MAX_ENEMIES, MAX_INCOMING, MAX_QUEUE};

use super::guideline::{TumiGuidelineRules, TumiTetrominoIncoming};
use super::status::{TumiBool, TumiShouldStop};

/// The most pieces in a queue, the one being placed included.
pub const TUMI_TETROMINO_MAX_QUEUE: u32 = MAX_QUEUE as u32;
/// The most enemies in a tetromino position.
pub const TUMI_TETROMINO_MAX_ENEMIES: u32 = MAX_ENEMIES as u32;
/// The most candidates that a host may supply.
pub const TUMI_TETROMINO_MAX_CANDIDATES: u32 = MAX_CANDIDATES as u32;
/// The most attacks that may be on their way in a position.
pub const TUMI_TETROMINO_MAX_INCOMING: u32 = MAX_INCOMING as u32;

/// Four in a line.
pub const TUMI_PIECE_I: u8 = Piece::I.id();
/// The J piece.
pub const TUMI_PIECE_J: u8 = Piece::J.id();
/// The L piece.
pub const TUMI_PIECE_L: u8 = Piece::L.id();
/// The square.
pub const TUMI_PIECE_O: u8 = Piece::O.id();
/// The S piece.
pub const TUMI_PIECE_S: u8 = Piece::S.id();
/// The T piece.
pub const TUMI_PIECE_T: u8 = Piece::T.id();
/// The Z piece.
pub const TUMI_PIECE_Z: u8 = Piece::Z.id();

/// The settled cells of a tetromino game.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiTetrominoBoard {
    /// `sizeof(TumiTetrominoBoard)`.
    pub struct_size: u32,
    /// The columns, 4 to 16.
    pub width: u16,
    /// The rows, 4 to 64, hidden ones included.
    pub height: u16,
    /// `rows[y] >> x & 1` is set where a cell is filled. Row 0 is the floor and column 0 the left.
    /// Rows from `height` up are ignored; a bit from `width` up is an error.
    pub rows: [u16; 64],
}

/// In the `flags` of a candidate or a move: hold is pressed first, so the piece is the held one, or
/// the first preview if the box is empty.
pub const TUMI_MOVE_HOLD: u32 = 2;
/// In the `flags` of a candidate or a move: it is the lesser kind of spin.
pub const TUMI_MOVE_MINI_SPIN: u32 = 4;
/// In the `flags` of a candidate or a move: it is a full spin.
pub const TUMI_MOVE_SPIN: u32 = 8;

/// Where a piece may lock.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiTetrominoCandidate {
    /// `sizeof(TumiTetrominoCandidate)`.
    pub struct_size: u32,
    /// `TUMI_MOVE_HOLD`, `TUMI_MOVE_MINI_SPIN` and `TUMI_MOVE_SPIN`.
    pub flags: u32,
    /// The four cells in any order, each as `{x, y}`. They are empty, and one rests on something.
    pub cells: [[u8; 2]; 4],
    /// The rows of attack that it makes, before cancelling. Tumi sets this and the next in the
    /// candidates of a position that it gives, and ignores them in those that it is given.
    pub attack_rows: u32,
    /// The rows that it clears.
    pub cleared_rows: u32,
}

/// An opponent in the tetromino game.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiTetrominoEnemy {
    /// `sizeof(TumiTetrominoEnemy)`.
    pub struct_size: u32,
    /// The garbage that rises after its next move.
    pub pending_garbage_rows: u32,
    /// Its board. Required.
    pub board: *const TumiTetrominoBoard,
}

/// In `TumiTetrominoPosition.flags`: the game has a hold box. The next two bits imply it.
pub const TUMI_TETROMINO_HAS_HOLD: u32 = 1;
/// In `TumiTetrominoPosition.flags`: `held_piece` is in the box.
pub const TUMI_TETROMINO_HAS_HELD_PIECE: u32 = 2;
/// In `TumiTetrominoPosition.flags`: the box has been used, and is shut until the next move.
pub const TUMI_TETROMINO_HOLD_USED: u32 = 4;
/// In `TumiTetrominoPosition.flags`: the last clear started or continued a back-to-back run.
pub const TUMI_TETROMINO_BACK_TO_BACK: u32 = 8;
/// In `TumiTetrominoPosition.flags`: `candidates` holds the legal moves, even if there are none.
pub const TUMI_TETROMINO_HAS_CANDIDATES: u32 = 16;

/// Everything that a tetromino player can see. Only the board and the first piece are required.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiTetrominoPosition {
    /// `sizeof(TumiTetrominoPosition)`.
    pub struct_size: u32,
    /// `TUMI_TETROMINO_` bits.
    pub flags: u32,
    /// The player's board, without the falling piece.
    pub board: *const TumiTetrominoBoard,
    /// The `TUMI_PIECE_` to place, then the previews.
    pub queue: [u8; 64],
    /// How many of those are set, at least 1.
    pub queue_count: u32,
    /// The `TUMI_PIECE_` in the hold box.
    pub held_piece: u32,
    /// The rows from the floor to the top of a piece that has just spawned: 22 for a 10x40 board
    /// whose pieces enter in the 21st and 22nd rows. 0 means the board's height.
    pub playable_rows: u32,
    /// The garbage that rises after this move.
    pub pending_garbage_rows: u32,
    /// How many locks in a row, up to the last, have cleared something.
    pub combo: u32,
    /// The pieces locked so far.
    pub placed_pieces: u32,
    /// The rows cleared so far.
    pub cleared_rows: u32,
    /// The attacks made so far.
    pub attacks: u32,
    /// The rows that the last lock cleared.
    pub last_cleared_rows: u32,
    /// Entry n counts the locks that cleared n rows. Entry 0 is 0.
    pub clear_counts: [u32; 5],
    /// The opponents. It may be NULL if there are none.
    pub enemies: *const TumiTetrominoEnemy,
    /// `sizeof(TumiTetrominoEnemy)`, if there are any.
    pub enemy_size: u32,
    /// 0 to `TUMI_TETROMINO_MAX_ENEMIES`.
    pub enemy_count: u32,
    /// The legal moves, from a host with its own rotation system. With none, and without
    /// `TUMI_TETROMINO_HAS_CANDIDATES`, they are all that the keys of the game reach.
    /// Under guideline rules, Tumi lists them here for an AI that does not declare those rules.
    pub candidates: *const TumiTetrominoCandidate,
    /// `sizeof(TumiTetrominoCandidate)`, if there are any.
    pub candidate_size: u32,
    /// 0 to `TUMI_TETROMINO_MAX_CANDIDATES`.
    pub candidate_count: u32,
    /// The guideline rules, or NULL for those of tetrix. With them the board is 10x40, and they
    /// decide whether there is a hold box.
    pub rules: *const TumiGuidelineRules,
    /// The attacks on their way, oldest first, behind `pending_garbage_rows`. NULL stands for none.
    pub incoming: *const TumiTetrominoIncoming,
    /// `sizeof(TumiTetrominoIncoming)`, if there are any.
    pub incoming_size: u32,
    /// 0 to `TUMI_TETROMINO_MAX_INCOMING`.
    pub incoming_count: u32,
    /// `1 << piece` for each piece that the bag holds after the whole queue; all seven if a new
    /// bag comes next. 0 means that it is not known.
    pub bag_mask: u32,
    /// How many clears in a row, up to the last, have earned the back-to-back bonus.
    pub back_to_back_count: u32,
    /// How many of the full rows on the floor are never cleared. Under guideline rules, all are.
    pub solid_rows: u32,
    /// How many of the lowest rows, solid ones aside, came as garbage.
    pub garbage_rows: u32,
    /// The rows sent to enemies so far, after cancelling.
    pub sent_rows: u32,
    /// The most boards that a search should look at; 0 for no limit. Unlike a deadline, it gives
    /// the same move on every machine.
    pub node_budget: u32,
    /// The frames since the game began, for rules under which gravity or attacks grow.
    pub frame: u32,
    /// 0.
    pub padding: u32,
}

/// What a tetromino AI is told besides the position.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiTetrominoContext {
    /// `sizeof(TumiTetrominoContext)`.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// NULL lets the search finish.
    pub should_stop: TumiShouldStop,
    /// The argument of `should_stop`. The AI keeps both for the whole move.
    pub stop_data: *mut c_void,
}

/// One legal way to lock the piece, and what an AI made of it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiTetrominoMove {
    /// `sizeof(TumiTetrominoMove)`.
    pub struct_size: u32,
    /// Its place among the host's candidates, or else in what `tumi_tetromino_list_moves` gives.
    pub index: i32,
    /// The AI's score. Higher is better.
    pub score: i64,
    /// A `TUMI_VERDICT_` code.
    pub verdict: u32,
    /// The pass that pruned it.
    pub pruned_in_pass: u32,
    /// `TUMI_MOVE_` bits. They can be copied into a candidate as they are.
    pub flags: u32,
    /// The rows that it clears.
    pub cleared_rows: u32,
    /// The four cells, each as `{x, y}`, column by column and upwards.
    pub cells: [[u8; 2]; 4],
    /// The rows of attack that it makes, before cancelling.
    pub attack_rows: u32,
    /// 0.
    pub reserved: u32,
}

/// The four calls for the tetromino game. They run, and fail, as in `TumiDeciderWithPruning2`.
///
/// Every call of a move gets the same position, so an AI may read it from any of them.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiTetrominoDecider {
    /// `sizeof(TumiTetrominoDecider)`.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// The last pass. NULL means 0. `[exclusive, any-state]`
    pub get_max_pass: Option<unsafe extern "C" fn(self_: *mut c_void) -> i32>,
    /// Starts a move, and clears `last_error`. May be NULL. `[exclusive, any-state]`
    pub init_evaluator:
        Option<unsafe extern "C" fn(self_: *mut c_void, position: *const TumiTetrominoPosition)>,
    /// Whether the candidate survives the pass. NULL keeps them all. `[exclusive, in-move]`
    pub prepare_evaluate: Option<
        unsafe extern "C" fn(
            self_: *mut c_void,
            pass: i32,
            position: *const TumiTetrominoPosition,
            candidate: *const TumiTetrominoCandidate,
        ) -> TumiBool,
    >,
    /// The candidate's score. Higher is better. Required. `[exclusive, in-move]`
    pub evaluate_tumi: Option<
        unsafe extern "C" fn(
            self_: *mut c_void,
            position: *const TumiTetrominoPosition,
            candidate: *const TumiTetrominoCandidate,
        ) -> i64,
    >,
}
