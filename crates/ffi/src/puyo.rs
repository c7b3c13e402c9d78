//! Playing Puyo Puyo.

use std::ffi::c_char;

use tumi_plugin::abi::*;
use tumi_plugin::host::{self, CallError, Room, TumiAi, give_keys, put};
use tumi_search::puyo::{Position, Puyo};

use crate::steering::{puyo_keys, puyo_reach};

/// Chooses a move, and blocks until it has. It commits nothing, so it may be repeated.
///
/// `limits` may be NULL. `moves` gets the legal moves, the chosen one first and then from best to
/// worst: room for 1 is enough to play, and room for `TUMI_PUYO_PLACEMENTS` holds them all. Having
/// no legal move is an outcome, not an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_decide(
    ai: *mut TumiAi,
    position: *const TumiPuyoPosition,
    limits: *const TumiLimits,
    decision: *mut TumiDecision,
    moves: *mut TumiPuyoMove,
    move_size: u32,
    move_capacity: u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let moves = Room::new(moves, move_size, move_capacity, "moves")?;
        host::decide::<Puyo>(ai, position, limits, decision, moves)
    })
}

/// Lists the legal moves of the first pair in order of index. `*move_count` gets how many there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_list_moves(
    position: *const TumiPuyoPosition,
    moves: *mut TumiPuyoMove,
    move_size: u32,
    move_capacity: u32,
    move_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: this only forwards, and `tumi.h` asks the same of each pointer as the callee does:
    // null, or valid for the size that comes with it.
    unsafe {
        host::list_moves::<Puyo, false>(
            position,
            moves,
            move_size,
            move_capacity,
            move_count,
            error,
            error_size,
        )
    }
}

/// Gives the `TUMI_KEY_` presses from the spawn position to the legal move with this `index`.
///
/// `*key_count` gets how many there are, even with `TUMI_ERROR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_keys(
    position: *const TumiPuyoPosition,
    index: i32,
    keys: *mut u8,
    key_capacity: u32,
    key_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let found = host::keys::<Puyo>(&host::read_position::<Puyo>(position)?, index)?;
        give_keys(keys, key_capacity, key_count, &found)
    })
}

/// Gives the `TUMI_KEY_` presses that take a falling pair to the placement with this `index`, in Tsu.
///
/// The axis is at `column` and `row` (0 to 12), and the child on its `TUMI_SIDE_`. If the placement
/// is out of reach, there are no keys. Asking each frame and pressing the first key steers a pair
/// from wherever gravity and the host's kicks have put it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_keys_from(
    field: *const TumiField,
    column: i32,
    row: i32,
    side: i32,
    index: i32,
    keys: *mut u8,
    key_capacity: u32,
    key_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let found = puyo_keys(&in_tsu(field)?, [column, row, side], index)?;
        give_keys(keys, key_capacity, key_count, &found)
    })
}

/// Sets `1 << index` in `*mask` for each placement that a falling pair can still reach, in Tsu.
///
/// The pair is given as for `tumi_puyo_keys_from`. The mask is the `allowed_mask` of a decision
/// that is made while the pair falls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_reachable(
    field: *const TumiField,
    column: i32,
    row: i32,
    side: i32,
    mask: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        put(mask, puyo_reach(&in_tsu(field)?, [column, row, side])?, "mask")
    })
}

/// `tumi_puyo_keys_from` by the `field`, `rules`, `row_ms` and `key_ms` of a position.
///
/// Its queue may be empty. `row` runs up to the number of visible rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_position_keys_from(
    position: *const TumiPuyoPosition,
    column: i32,
    row: i32,
    side: i32,
    index: i32,
    keys: *mut u8,
    key_capacity: u32,
    key_count: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let found = puyo_keys(&host::read_position::<Puyo>(position)?, [column, row, side], index)?;
        give_keys(keys, key_capacity, key_count, &found)
    })
}

/// `tumi_puyo_reachable` on the same terms. The mask suits `landing_mask` as well.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_position_reachable(
    position: *const TumiPuyoPosition,
    column: i32,
    row: i32,
    side: i32,
    mask: *mut u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let position = host::read_position::<Puyo>(position)?;
        put(mask, puyo_reach(&position, [column, row, side])?, "mask")
    })
}

/// The position in Tsu that has `field`, which is null or points at one.
unsafe fn in_tsu(field: *const TumiField) -> Result<Position, CallError> {
    // SAFETY: `read_field` needs null or a field, as this function does.
    Ok(Position::new(unsafe { host::read_field(field, "field") }?, Vec::new()))
}

/// Lets floating puyos fall, then plays out the chain. `rules` may be NULL.
///
/// `steps_scored` is 0 unless the field was caught mid-chain; those steps are not in the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_puyo_simulate(
    field: *const TumiField,
    rules: *const TumiPuyoRules,
    steps_scored: u32,
    chain: *mut TumiPuyoChain,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    // SAFETY: this only forwards, and `tumi.h` asks the same of each pointer as the callee does:
    // null, or valid for the size that comes with it.
    unsafe { host::puyo_simulate::<false>(field, rules, steps_scored, chain, error, error_size) }
}
