//! The optional tables that `get_extension` gives.

use std::ffi::{CStr, c_char, c_void};

use super::puyo::{TumiField, TumiLanding, TumiPuyoContext, TumiPuyoPosition};
use super::status::{TumiShouldStop, TumiStatus};
use super::tetromino::{TumiTetrominoCandidate, TumiTetrominoContext, TumiTetrominoPosition};

/// Names a `TumiContextExtension`.
pub const TUMI_EXTENSION_CONTEXT: &CStr = c"tumi.context/1";
/// Names a `TumiExplanationExtension`.
pub const TUMI_EXTENSION_EXPLANATION: &CStr = c"tumi.explanation/1";
/// Names a `TumiOptionsExtension`.
pub const TUMI_EXTENSION_OPTIONS: &CStr = c"tumi.options/1";
/// Names a `TumiPositionExtension`.
pub const TUMI_EXTENSION_POSITION: &CStr = c"tumi.position/1";
/// Names a `TumiRulesExtension`.
pub const TUMI_EXTENSION_RULES: &CStr = c"tumi.rules/1";

/// Tells an AI what the vtables have no argument for. A slot may be NULL.
///
/// Call it just before `init_evaluator`; the context holds for that one move. A refused context
/// leaves its message in `last_error`, and the move then has none.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiContextExtension {
    /// `sizeof(TumiContextExtension)`.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// For either Puyo interface. `[exclusive, before-move]`
    pub set_puyo_context: Option<
        unsafe extern "C" fn(self_: *mut c_void, context: *const TumiPuyoContext) -> TumiStatus,
    >,
    /// For the tetromino interface. `[exclusive, before-move]`
    pub set_tetromino_context: Option<
        unsafe extern "C" fn(
            self_: *mut c_void,
            context: *const TumiTetrominoContext,
        ) -> TumiStatus,
    >,
}

/// Starts a Puyo move from the whole position, in place of the context and `init_evaluator`.
///
/// The position has what those cannot carry. The calls about candidates then go through a Puyo
/// vtable as ever. Tumi uses this table when an AI has it, but other hosts may not, so the AI's
/// `init_evaluator` must still work. The tetromino vtable takes whole positions as it is.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiPositionExtension {
    /// `sizeof(TumiPositionExtension)`.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// Starts a move, and clears `last_error`. `should_stop` may be NULL; the AI keeps it and
    /// `stop_data` for the whole move. The slot may be NULL. `[exclusive, any-state]`
    pub init_puyo: Option<
        unsafe extern "C" fn(
            self_: *mut c_void,
            position: *const TumiPuyoPosition,
            should_stop: TumiShouldStop,
            stop_data: *mut c_void,
        ) -> TumiStatus,
    >,
}

/// Declares which rules an AI takes into account.
///
/// An AI without it still plays under any rules, and such decisions have
/// `TUMI_DECISION_RULES_IGNORED`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiRulesExtension {
    /// `sizeof(TumiRulesExtension)`.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// The keys of a rules spec, joined by commas: "pop,spawn,death". "*" stands for all of them,
    /// and NULL for none. "guideline" stands for the rules of the preset `ppt`.
    pub keys: *const c_char,
}

/// The most terms that Tumi takes from an explanation.
pub const TUMI_MAX_TERMS: u32 = 256;

/// One named part of a score.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiTerm {
    /// `sizeof(TumiTerm)`.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// The value, in the AI's own unit.
    pub value: f64,
    /// What is measured.
    pub name: [c_char; 64],
}

/// In `TumiExplanation.flags` and `TumiDecision.flags`: the three `chain_` members are set.
pub const TUMI_HAS_PLANNED_CHAIN: u32 = 1;

/// In `TumiExplanation.flags`: `worth` is set.
pub const TUMI_HAS_WORTH: u32 = 2;

/// Why a candidate scores as it does. The caller sets `struct_size` and the room for the terms.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiExplanation {
    /// `sizeof(TumiExplanation)`.
    pub struct_size: u32,
    /// `TUMI_HAS_PLANNED_CHAIN` and `TUMI_HAS_WORTH` bits.
    pub flags: u32,
    /// The caller's array. It may be NULL if `term_capacity` is 0.
    pub terms: *mut TumiTerm,
    /// The caller's `sizeof(TumiTerm)`: the distance between terms.
    pub term_size: u32,
    /// How many terms the array has room for.
    pub term_capacity: u32,
    /// How many terms there are. Those past `term_capacity` are not written.
    pub term_count: u32,
    /// The length of the chain that the move fires or builds towards.
    pub chain_steps: u32,
    /// That chain's points.
    pub chain_points: u32,
    /// How many pairs the AI expects to place first; 0 if this move fires it.
    pub chain_moves_ahead: u32,
    /// What the AI is trying to do, in one line.
    pub plan: [c_char; 512],
    /// The moves that the plan rests on, this one first, with spaces between them: "3U 1R".
    pub moves: [c_char; 512],
    /// What the move is worth beside the best one, in thousandths of a unit that a player can
    /// feel, such as a row of attack.
    pub worth: i32,
    /// 0.
    pub reserved: u32,
}

/// Asks about a candidate of the current move, with the arguments that `evaluate_tumi` takes.
///
/// A slot may be NULL. With nothing to say, it returns `TUMI_ERROR_NOT_AVAILABLE`, which
/// `last_error` does not count as a failure.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiExplanationExtension {
    /// `sizeof(TumiExplanationExtension)`.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// For either Puyo interface. `[exclusive, in-move]`
    pub explain_puyo: Option<
        unsafe extern "C" fn(
            self_: *mut c_void,
            tumi_index: i32,
            before_field: *const TumiField,
            after_field: *const TumiField,
            fallen_tumi: *const TumiLanding,
            next_tumos: *const u8,
            tumo_count: u32,
            explanation: *mut TumiExplanation,
        ) -> TumiStatus,
    >,
    /// For the tetromino interface. `[exclusive, in-move]`
    pub explain_tetromino: Option<
        unsafe extern "C" fn(
            self_: *mut c_void,
            position: *const TumiTetrominoPosition,
            candidate: *const TumiTetrominoCandidate,
            explanation: *mut TumiExplanation,
        ) -> TumiStatus,
    >,
}

/// An option that takes any text. A kind that the reader does not know counts as this one.
pub const TUMI_OPTION_TEXT: u32 = 0;
/// An option that takes a whole number.
pub const TUMI_OPTION_INTEGER: u32 = 1;
/// An option that takes a finite decimal number.
pub const TUMI_OPTION_NUMBER: u32 = 2;
/// An option that takes one of some words.
pub const TUMI_OPTION_CHOICE: u32 = 3;
/// In `TumiOption.flags`: a weight of the evaluation, which `tumi tune` varies.
pub const TUMI_OPTION_IS_WEIGHT: u32 = 1;
/// The most options of an AI, and the most words of a choice.
pub const TUMI_MAX_OPTIONS: u32 = 1024;

/// One option of an AI. Only the members for its kind are read. Ranges include both ends.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiOption {
    /// `sizeof(TumiOption)`.
    pub struct_size: u32,
    /// `TUMI_OPTION_TEXT`, `_INTEGER`, `_NUMBER` or `_CHOICE`.
    pub kind: u32,
    /// The key in AI specs. Not empty, and not "weights".
    pub name: *const c_char,
    /// What it does, in one line. May be NULL.
    pub help: *const c_char,
    /// The least whole number allowed.
    pub integer_min: i64,
    /// The greatest whole number allowed.
    pub integer_max: i64,
    /// The whole number that the AI uses when none is given.
    pub integer_default: i64,
    /// The least decimal number allowed.
    pub number_min: f64,
    /// The greatest decimal number allowed.
    pub number_max: f64,
    /// The decimal number that the AI uses when none is given.
    pub number_default: f64,
    /// The text that the AI uses when none is given. May be NULL.
    pub text_default: *const c_char,
    /// The words of a choice. The first is the default.
    pub choices: *const *const c_char,
    /// How many words there are, at least 1.
    pub choice_count: u32,
    /// `TUMI_OPTION_IS_WEIGHT` or 0.
    pub flags: u32,
}

/// Declares an AI's options, so that Tumi can check, list and tune them.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiOptionsExtension {
    /// `sizeof(TumiOptionsExtension)`.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// Every option. It may be NULL if there is none.
    pub options: *const TumiOption,
    /// `sizeof(TumiOption)`.
    pub option_size: u32,
    /// How many options there are.
    pub option_count: u32,
}
