//! The player behind a handle.

use std::any::Any;
use std::ffi::{c_char, c_void};
use std::sync::Mutex;

use tumi_player::{Cell, Player, PlayerOptions, Reach, Report, Steered, Think, Turning};
use tumi_rules::puyo::Pace;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::{Position, Tetromino};
use tumi_search::{AiSpec, Verdict};

use super::rules::write_move;
use crate::abi::convert::error::{CallError, Result, discard};
use crate::abi::convert::memory::{Room, borrow, borrow_all, give_bytes, put, read, write};
use crate::abi::convert::tetromino::{read_candidate, write_candidate};
use crate::abi::convert::text::{give_text, read_optional_text, read_text};
use crate::abi::convert::wire::read_position;
use crate::abi::*;
use crate::host::calling::Called;
use crate::host::instance::Instance;

/// A computer opponent. One call at a time may run on it, from any thread.
pub struct TumiPlayer(Mutex<Seat>);

struct Seat {
    /// The [`Playing`] of its game.
    playing: Box<dyn Any + Send>,
    /// The host's turn function, and the address of its context.
    lent: (TumiTurnFunction, usize),
}

struct Playing<G: Steered> {
    player: Player<G>,
    /// Each frame's position is read into this one, whose memory is kept.
    position: G::Position,
}

impl Seat {
    fn of<G: Steered>(&mut self) -> Result<&mut Playing<G>> {
        let playing = self.playing.downcast_mut();
        playing.ok_or_else(|| CallError::invalid("the player was opened for the other game"))
    }

    fn report(&mut self) -> Result<Report> {
        match self.playing.downcast_ref::<Playing<Puyo>>() {
            Some(puyo) => Ok(puyo.player.report()),
            None => Ok(self.of::<Tetromino>()?.player.report()),
        }
    }
}

/// Runs `call` on the player, unless another call is running. `player` is null or live.
unsafe fn enter<T>(
    player: *const TumiPlayer,
    call: impl FnOnce(&mut Seat) -> Result<T>,
) -> Result<T> {
    // SAFETY: `borrow` needs null or a live handle, as this function does.
    match unsafe { borrow(player, "player") }?.0.try_lock() {
        Ok(mut seat) => call(&mut seat),
        Err(std::sync::TryLockError::Poisoned(seat)) => call(&mut seat.into_inner()),
        Err(_) => Err(CallError::new(TUMI_ERROR_BUSY, "another call is running on this player")),
    }
}

/// Opens a player for the game with this `TUMI_GAME_` code.
///
/// # Safety
/// `spec` and `options` are null or strings, and `player` is null or writable.
pub unsafe fn open(
    spec: *const c_char,
    game: u32,
    options: *const c_char,
    player: *mut *mut TumiPlayer,
) -> Result<()> {
    fn open_for<G: Steered + Called>(
        spec: &AiSpec,
        options: &PlayerOptions,
    ) -> Result<Box<dyn Any + Send>> {
        let player =
            Player::new(Box::new(Instance::<G>::open(spec)?), options).map_err(cannot_open)?;
        Ok(Box::new(Playing { player, position: Default::default() }))
    }
    // SAFETY: each call needs null or what this function's contract says of its argument.
    let (spec, options) = unsafe {
        put(player, std::ptr::null_mut(), "player")?;
        (read_text(spec, "spec")?, read_optional_text(options, "options")?)
    };
    let spec = spec.parse().map_err(cannot_open)?;
    let options: PlayerOptions = options.parse().map_err(cannot_open)?;
    let playing = match game {
        _ if options.think == Think::Host => {
            Err(cannot_open("think must be thread or inline here"))
        }
        TUMI_GAME_PUYO => open_for::<Puyo>(&spec, &options),
        TUMI_GAME_TETROMINO => open_for::<Tetromino>(&spec, &options),
        _ => Err(CallError::invalid(format_args!("game is {game}: give a TUMI_GAME_ code"))),
    }?;
    let opened = Box::new(TumiPlayer(Mutex::new(Seat { playing, lent: (None, 0) })));
    // SAFETY: `player` must be writable, and it was written above.
    unsafe { put(player, Box::into_raw(opened), "player") }
}

fn cannot_open(cause: impl std::fmt::Display) -> CallError {
    CallError::new(TUMI_ERROR_CANNOT_OPEN, cause)
}

/// Frees a player.
///
/// # Safety
/// `player` is null, or live with no call running on it or to follow.
pub unsafe fn close(player: *mut TumiPlayer) {
    if !player.is_null() {
        // SAFETY: a live handle is a box from `open`, and nothing uses it any more.
        discard(unsafe { Box::from_raw(player) });
    }
}

/// Lends the player a turn function, or with none takes it back.
///
/// # Safety
/// `player` is null or live, and `turn` may be called with `context` in each later frame.
pub unsafe fn lend_turns(
    player: *const TumiPlayer,
    turn: TumiTurnFunction,
    context: *mut c_void,
) -> Result<()> {
    let lend = |seat: &mut Seat| {
        seat.lent = (turn, context.expose_provenance());
        Ok(())
    };
    // SAFETY: `enter` needs null or a live handle, as this function does.
    unsafe { enter(player, lend) }
}

/// Reads up to four rows and columns. `cells` is null or has `count` of them.
unsafe fn read_cells(cells: *const i32, count: u32) -> Result<[Cell; 4]> {
    // SAFETY: `borrow_all` needs null or `count` values, as this function does.
    let given = unsafe { borrow_all(cells.cast::<[i32; 2]>(), count, 4, "falling") }?;
    Ok(std::array::from_fn(|at| given.get(at).map_or_else(Cell::default, cell)))
}

fn cell(&[row, column]: &[i32; 2]) -> Cell {
    Cell { row, column }
}

/// Runs one frame, and gives its `TUMI_KEY_` code or 0.
///
/// # Safety
/// `player` is null or live, `position` is null or valid with all that it points at, `cells` is
/// null or has `count` rows and columns, and `key` is null or writable.
pub unsafe fn frame<G: Steered + Called>(
    player: *const TumiPlayer,
    position: *const G::CPosition,
    (cells, count): (*const i32, u32),
    key: *mut u32,
) -> Result<()> {
    // SAFETY: each call needs null or what this function's contract says of its argument.
    let (given, cells) = unsafe {
        put(key, 0, "key")?;
        (read(position, "position")?, read_cells(cells, count)?)
    };
    let run = |seat: &mut Seat| {
        let (function, context) = seat.lent;
        let turn = |it: &Turning| {
            let mut turn = TumiTurn {
                piece: it.piece as u32,
                turns: it.turns as u32,
                key: it.key as u32,
                ..TumiTurn::default()
            };
            turn.cells.iter_mut().zip(it.cells).for_each(|(to, it)| *to = [it.row, it.column]);
            let context = std::ptr::with_exposed_provenance_mut(context);
            // SAFETY: `lend_turns` was promised that the function may be called with its context.
            (unsafe { function?(context, &raw mut turn) } != 0)
                .then(|| turn.cells.each_ref().map(cell))
        };
        let Playing { player, position } = seat.of::<G>()?;
        // SAFETY: the pointers in `given` are null or valid, like those of the struct that it copies.
        unsafe { G::read_into(&given, position) }?;
        let lent = function.map(|_| &turn as _);
        Ok(player.frame_with(position, &cells[..count as usize], lent)?)
    };
    // SAFETY: the handle is null or live, and `key` was written above.
    unsafe { put(key, enter(player, run)?.map_or(0, |key| key as u32), "key") }
}

/// Gives the index of the placement that a Puyo player has chosen, or -1.
///
/// # Safety
/// `player` is null or live, and `index` is null or writable.
pub unsafe fn puyo_goal(player: *const TumiPlayer, index: *mut i32) -> Result<()> {
    let goal = |seat: &mut Seat| Ok(seat.of::<Puyo>()?.player.goal());
    // SAFETY: each call needs null or what this function's contract says of its argument.
    unsafe { put(index, enter(player, goal)?.map_or(-1, |it| it.index() as i32), "index") }
}

/// Gives the move that a tetromino player has chosen.
///
/// # Safety
/// `player` is null or live, and `to` is null or has `struct_size` writable bytes.
pub unsafe fn tetromino_goal(
    player: *const TumiPlayer,
    to: *mut TumiTetrominoCandidate,
) -> Result<()> {
    let none = || CallError::new(TUMI_ERROR_NOT_AVAILABLE, "the player has no move yet");
    let goal = |seat: &mut Seat| seat.of::<Tetromino>()?.player.goal().ok_or_else(none);
    // SAFETY: each call needs null or what this function's contract says of its argument.
    unsafe { write(to, &write_candidate(&enter(player, goal)?), "candidate") }
}

/// Gives the player's counts.
///
/// # Safety
/// `player` is null or live, and `to` is null or has `struct_size` writable bytes.
pub unsafe fn counts(player: *const TumiPlayer, to: *mut TumiPlayerReport) -> Result<()> {
    // SAFETY: `enter` needs null or a live handle, as this function does.
    let report = unsafe { enter(player, Seat::report) }?;
    let Report { pieces, astray, late, unexpected, lost_keys, .. } = report;
    let [move_frames, step_frames] =
        [report.move_frames, report.step_frames].map(|it| it.map_or(-1, |frames| frames as i32));
    let counts = TumiPlayerReport {
        pieces,
        astray,
        late,
        unexpected,
        lost_keys,
        move_frames,
        step_frames,
        ..Default::default()
    };
    // SAFETY: `write` needs null or `struct_size` writable bytes, as this function does.
    unsafe { write(to, &counts, "report") }
}

/// Gives the player's report as text.
///
/// # Safety
/// `player` is null or live, `text` is null or has `size` bytes, and `length` is null or writable.
pub unsafe fn describe(
    player: *const TumiPlayer,
    text: *mut c_char,
    size: u32,
    length: *mut u32,
) -> Result<()> {
    // SAFETY: each call needs null or what this function's contract says of its argument.
    unsafe { give_text(text, size, length, &enter(player, Seat::report)?.to_string()) }
}

/// Runs `call` on what a falling tetromino can reach. The pointers are null or valid.
unsafe fn with_reach<T>(
    position: *const TumiTetrominoPosition,
    falling: *const TumiTetrominoFalling,
    call: impl FnOnce(&Position, Reach<Tetromino>) -> Result<T>,
) -> Result<T> {
    // SAFETY: both calls need null or a valid struct, as this function does.
    let (position, falling) =
        unsafe { (read_position::<Tetromino>(position)?, read(falling, "falling")?) };
    let pace = (falling.row_ms > 0).then(|| Pace::new(falling.row_ms, falling.key_ms));
    let cells = falling.cells.each_ref().map(cell);
    call(&position, Reach::new(&position, &cells, falling.turns as usize, pace)?)
}

/// Lists the moves that a falling tetromino can still make.
///
/// # Safety
/// `position` and `falling` are null or valid, and `count` is null or writable.
pub unsafe fn tetromino_reachable(
    position: *const TumiTetrominoPosition,
    falling: *const TumiTetrominoFalling,
    room: Room<TumiTetrominoMove>,
    count: *mut u32,
) -> Result<()> {
    let list = |position: &Position, mut reach: Reach<Tetromino>| {
        let moves = reach.moves();
        let written = |(place, it)| write_move::<Tetromino>(position, place, it, Verdict::Skipped);
        room.fill(moves.iter().enumerate().map(written));
        Ok(moves.len() as u32)
    };
    // SAFETY: each call needs null or what this function's contract says of its argument.
    unsafe { put(count, with_reach(position, falling, list)?, "move_count") }
}

/// Gives the keys that take a falling tetromino to `candidate`; none if it is out of reach.
///
/// # Safety
/// The three structs are null or valid, `keys` is null or has `capacity` writable bytes, and
/// `count` is null or writable.
pub unsafe fn tetromino_keys_from(
    position: *const TumiTetrominoPosition,
    falling: *const TumiTetrominoFalling,
    candidate: *const TumiTetrominoCandidate,
    (keys, capacity, count): (*mut u8, u32, *mut u32),
) -> Result<()> {
    // SAFETY: each call needs null or what this function's contract says of its argument.
    unsafe {
        let chosen = read_candidate(&read(candidate, "candidate")?)?;
        let found = with_reach(position, falling, |_, mut reach| Ok(reach.keys(chosen)))?;
        let codes: Vec<_> = found.into_iter().flatten().map(|key| [key as u8]).collect();
        give_bytes(keys, capacity, count, &codes, "keys")
    }
}
