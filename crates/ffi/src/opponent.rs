//! A player behind a handle, whichever game it plays.

use std::any::Any;
use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard, TryLockError};

use tumi_player::{Cell, Player, PlayerOptions, Report, Steered, Think, Turning};
use tumi_plugin::Instance;
use tumi_plugin::abi::*;
use tumi_plugin::host::{CallError, Called};
use tumi_search::AiSpec;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use crate::steering::cell;

type Result<T> = std::result::Result<T, CallError>;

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
    fn new<G: Steered + Called>(spec: &AiSpec, options: &PlayerOptions) -> Result<Self> {
        let ai = Box::new(Instance::<G>::open(spec)?);
        let player = Player::new(ai, options).map_err(CallError::cannot_open)?;
        Ok(Self {
            playing: Box::new(Playing { player, position: Default::default() }),
            lent: (None, 0),
        })
    }

    fn of<G: Steered>(&mut self) -> Result<&mut Playing<G>> {
        let playing = self.playing.downcast_mut();
        playing.ok_or_else(|| CallError::invalid("the player was opened for the other game"))
    }
}

impl TumiPlayer {
    /// A player for the game with this `TUMI_GAME_` code.
    pub(crate) fn open(spec: &str, game: u32, options: &str) -> Result<Self> {
        let spec = spec.parse().map_err(CallError::cannot_open)?;
        let options: PlayerOptions = options.parse().map_err(CallError::cannot_open)?;
        let seat = match game {
            _ if options.think == Think::Host => {
                Err(CallError::cannot_open("think must be thread or inline here"))
            }
            TUMI_GAME_PUYO => Seat::new::<Puyo>(&spec, &options),
            TUMI_GAME_TETROMINO => Seat::new::<Tetromino>(&spec, &options),
            _ => Err(CallError::unknown_game(game)),
        };
        Ok(Self(Mutex::new(seat?)))
    }

    /// Lends it a turn function, or with none takes that back.
    ///
    /// # Safety
    /// `turn` may be called with `context` in each later frame.
    pub(crate) unsafe fn lend_turns(
        &self,
        turn: TumiTurnFunction,
        context: *mut c_void,
    ) -> Result<()> {
        self.seat()?.lent = (turn, context.expose_provenance());
        Ok(())
    }

    /// Runs one frame, and gives its `TUMI_KEY_` code or 0. There are at most four `cells`.
    ///
    /// # Safety
    /// The pointers in `given` are null or valid.
    pub(crate) unsafe fn frame<G: Steered + Called>(
        &self,
        given: &G::CPosition,
        cells: &[[i32; 2]],
    ) -> Result<u32> {
        let mut seat = self.seat()?;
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
        // SAFETY: `read_into` needs of `given` what this function does.
        unsafe { G::read_into(given, position) }?;
        let falling: [_; 4] =
            std::array::from_fn(|at| cells.get(at).map_or_else(Cell::default, cell));
        let lent = function.map(|_| &turn as _);
        Ok(player.frame_with(position, &falling[..cells.len()], lent)?.map_or(0, |key| key as u32))
    }

    pub(crate) fn goal<G: Steered>(&self) -> Result<Option<G::Move>> {
        Ok(self.seat()?.of::<G>()?.player.goal())
    }

    pub(crate) fn report(&self) -> Result<Report> {
        let mut seat = self.seat()?;
        match seat.playing.downcast_ref::<Playing<Puyo>>() {
            Some(puyo) => Ok(puyo.player.report()),
            None => Ok(seat.of::<Tetromino>()?.player.report()),
        }
    }

    pub(crate) fn counts(&self) -> Result<TumiPlayerReport> {
        let Report {
            pieces, astray, late, unexpected, lost_keys, move_frames, step_frames, ..
        } = self.report()?;
        let [move_frames, step_frames] =
            [move_frames, step_frames].map(|it| it.map_or(-1, |frames| frames as i32));
        Ok(TumiPlayerReport {
            pieces,
            astray,
            late,
            unexpected,
            lost_keys,
            move_frames,
            step_frames,
            ..Default::default()
        })
    }

    /// Its seat, unless another call is running.
    fn seat(&self) -> Result<MutexGuard<'_, Seat>> {
        match self.0.try_lock() {
            Ok(seat) => Ok(seat),
            Err(TryLockError::Poisoned(seat)) => Ok(seat.into_inner()),
            Err(_) => {
                Err(CallError::new(TUMI_ERROR_BUSY, "another call is running on this player"))
            }
        }
    }
}
