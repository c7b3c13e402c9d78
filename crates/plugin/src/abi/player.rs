//! What a player and its host hand each other.

use std::ffi::c_void;

use super::status::TumiBool;

/// A piece that is about to be turned.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct TumiTurn {
    /// `sizeof` this struct, as libtumi knows it.
    pub struct_size: u32,
    /// The `TUMI_PIECE_` code; 0 for a pair.
    pub piece: u32,
    /// The clockwise quarter turns that it has made since it appeared, 0 to 3.
    pub turns: u32,
    /// `TUMI_KEY_TURN_RIGHT`, `TUMI_KEY_TURN_LEFT` or `TUMI_KEY_TURN_180`.
    pub key: u32,
    /// The row and column of each cell. A pair has two, the axis first.
    pub cells: [[i32; 2]; 4],
}

/// A host's own turns. It moves the `cells` as the key would, or returns 0 if that does nothing.
pub type TumiTurnFunction =
    Option<unsafe extern "C" fn(context: *mut c_void, turn: *mut TumiTurn) -> TumiBool>;

/// What has gone wrong in a player's games, and what it has measured, in the host's frames.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct TumiPlayerReport {
    /// `sizeof` this struct.
    pub struct_size: u32,
    /// The pieces that have locked.
    pub pieces: u32,
    /// Those that locked elsewhere than the AI chose.
    pub astray: u32,
    /// Those for which the AI's answer did not come in time.
    pub late: u32,
    /// Those after which the board was not what the rules predict.
    pub unexpected: u32,
    /// The presses that had no effect.
    pub lost_keys: u32,
    /// The time of a move without a chain or a clear; -1 until it is measured.
    pub move_frames: i32,
    /// The time of a chain step or a clear; -1 until it is measured.
    pub step_frames: i32,
}

/// A tetromino on its way down.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct TumiTetrominoFalling {
    /// `sizeof` this struct.
    pub struct_size: u32,
    /// The clockwise quarter turns that it has made since it appeared, which matter for I, S and Z.
    pub turns: u32,
    /// The row and column of each cell.
    pub cells: [[i32; 2]; 4],
    /// The milliseconds in which it falls a row; 0 if it waits for its keys.
    pub row_ms: u32,
    /// The milliseconds from one key to the next. Once it rests, it can be steered for 500 more.
    pub key_ms: u32,
}
