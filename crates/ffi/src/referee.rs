//! A game in progress behind a handle, whichever game it is.

use std::any::Any;
use std::ffi::c_char;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tumi_api::{GameOptions, Unseeded};
use tumi_game::{
    Ending, Entrant, ForfeitCause, GameKind, Record, Recorder, Refereed, Setup, State, with_referee,
};
use tumi_plugin::Playable;
use tumi_plugin::abi::*;
use tumi_plugin::host::{CallError, find_move, read, read_optional_text};
use tumi_search::Game;

type Result<T> = std::result::Result<T, CallError>;

/// A game in progress, with its moves so far. Any thread may call it.
pub struct TumiGame {
    log: Mutex<Box<dyn AnyGame>>,
    /// Its place in a match, from 0.
    pub(crate) number: u64,
}

/// A [`Recorder`] of any game.
pub(crate) trait AnyGame: Send {
    fn copy(&self) -> Box<dyn AnyGame>;
    fn state(&self) -> TumiGameState;
    /// The position of the game's family.
    fn position(&self, seat: u32) -> Result<Box<dyn Any>>;
    /// Makes the move with this index for `seat`; or for the seat to move, and runs to the next.
    fn make(&mut self, seat: Option<u32>, index: i32) -> Result<()>;
    fn run_to(&mut self, frame: u32) -> Result<()>;
    fn forfeit(&mut self, seat: u32, cause: ForfeitCause, message: String) -> Result<()>;
    fn record(&self) -> Result<Record>;
}

/// Reads a setup, and gives its game for any seed, with its own seed.
///
/// # Safety
/// `setup` is null or has `struct_size` bytes, and each text in it is null or a string.
pub(crate) unsafe fn read_setup(setup: *const TumiGameSetup) -> Result<(Unseeded, u64)> {
    // SAFETY: `read` needs null or `struct_size` bytes, as this function does.
    let given = unsafe { read(setup, "setup") }?;
    let text = |text: *const c_char, what| {
        // SAFETY: by this function's contract each text is null or a string.
        unsafe { read_optional_text(text, what) }.map(|text| text.map(str::to_owned))
    };
    let number = |number: u32| Some(number).filter(|&it| it > 0);
    let mut options = GameOptions::default();
    (options.rules, options.rain) = (text(given.rules, "rules")?, text(given.rain, "rain")?);
    options.game = Some(match (given.game, &options.rules) {
        (TUMI_GAME_PUYO, _) => GameKind::Puyo,
        (TUMI_GAME_TETROMINO, None) => GameKind::Tetrix,
        (TUMI_GAME_TETROMINO, Some(_)) => GameKind::Guideline,
        (code, _) => return Err(CallError::unknown_game(code)),
    });
    let names =
        [text(given.first_player, "first_player")?, text(given.second_player, "second_player")?];
    let names = names.map(|name| name.unwrap_or_else(|| Entrant::PERSON.into()));
    let seats = number(given.seats).unwrap_or(2);
    let players = names.get(..seats as usize);
    let too_many = || CallError::invalid(format!("seats is {seats}: give 1 or 2"));
    options.players = Some(players.ok_or_else(too_many)?.to_vec());
    options.visible = number(given.visible).map(|it| it as usize);
    options.colors = number(given.colors).map(|it| it as usize);
    (options.max_turns, options.target) = (number(given.max_turns), number(given.target_points));
    options.margin_seconds = number(given.margin_seconds);
    Ok((options.unseeded().map_err(CallError::invalid)?, given.seed))
}

impl TumiGame {
    pub(crate) fn start(setup: Setup, players: Vec<Entrant>, number: u64) -> Result<Self> {
        let log: Box<dyn AnyGame> = with_referee!(setup.game(), R => {
            Box::new(Recorder::<R>::new(setup, players).map_err(CallError::invalid)?)
        });
        Ok(Self { log: Mutex::new(log), number })
    }

    pub(crate) fn log(&self) -> MutexGuard<'_, Box<dyn AnyGame>> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn copy(&self) -> Self {
        Self { log: Mutex::new(self.log().copy()), number: self.number }
    }

    /// What `seat` sees, if this is a game of the family `G`.
    pub(crate) fn position<G: Game>(&self, seat: u32) -> Result<G::Position> {
        let other_game = |_| CallError::invalid(format!("this is no game of {}", G::NAME));
        Ok(*self.log().position(seat)?.downcast().map_err(other_game)?)
    }
}

fn check_seat<R: Refereed>(log: &Recorder<R>, seat: u32) -> Result<usize> {
    let seats = log.players().len();
    let missing = || CallError::invalid(format!("seat is {seat}: this game has {seats}, from 0"));
    Some(seat as usize).filter(|&seat| seat < seats).ok_or_else(missing)
}

fn ending_code(ending: Ending) -> u32 {
    match ending {
        Ending::TopOut => TUMI_ENDING_TOP_OUT,
        Ending::DoubleTopOut => TUMI_ENDING_DOUBLE_TOP_OUT,
        Ending::Target => TUMI_ENDING_TARGET,
        Ending::Forfeit => TUMI_ENDING_FORFEIT,
        _ => TUMI_ENDING_LIMIT,
    }
}

impl<R: Refereed<Game: Playable, Move: Send> + Send + 'static> AnyGame for Recorder<R> {
    fn copy(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn state(&self) -> TumiGameState {
        let code = |seat: Option<usize>| seat.map_or(-1, |seat| seat as i32);
        let result = self.result();
        let mut state = TumiGameState {
            ending: result.as_ref().map_or(TUMI_ENDING_NONE, |it| ending_code(it.ending)),
            winner: code(result.and_then(|it| it.winner)),
            to_move: code(self.to_move()),
            frame: self.referee().now(),
            ..TumiGameState::default()
        };
        for (seat, done) in self.referee().seats().into_iter().enumerate() {
            state.due_mask |= u32::from(self.is_to_move(seat)) << seat;
            (state.moves[seat], state.attacks[seat]) = (done.moves, done.attacks);
            (state.chain_steps[seat], state.points[seat]) = (done.chains, done.score);
            state.cleared_rows[seat] = done.lines;
        }
        state
    }

    fn position(&self, seat: u32) -> Result<Box<dyn Any>> {
        let position = Recorder::position(self, check_seat(self, seat)?);
        Ok(Box::new(R::Game::in_family(&position).into_owned()))
    }

    fn make(&mut self, seat: Option<u32>, index: i32) -> Result<()> {
        let mover = seat.map(|seat| check_seat(self, seat)).transpose()?.or(self.to_move());
        let Some(mover) = mover.filter(|&seat| self.is_to_move(seat)) else {
            let is_over = matches!(Recorder::state(self), State::Over(_));
            let cause = if is_over { "the game is over" } else { "no move is due: let time run" };
            return Err(CallError::new(TUMI_ERROR_OUT_OF_ORDER, cause));
        };
        let legal = R::Game::candidates(&Recorder::position(self, mover))?;
        let chosen = R::move_of(find_move::<<R::Game as Game>::Family>(legal.iter(), index)?);
        let events = match seat {
            Some(_) => self.play(mover, chosen, false),
            None => self.step(chosen, None),
        };
        events.map(drop).map_err(CallError::invalid)
    }

    fn run_to(&mut self, frame: u32) -> Result<()> {
        Recorder::run_to(self, frame).map(drop).map_err(CallError::invalid)
    }

    fn forfeit(&mut self, seat: u32, cause: ForfeitCause, message: String) -> Result<()> {
        Recorder::forfeit(self, check_seat(self, seat)?, cause, message);
        Ok(())
    }

    fn record(&self) -> Result<Record> {
        let not_over = || CallError::new(TUMI_ERROR_OUT_OF_ORDER, "the game is not over");
        Recorder::record(self).ok_or_else(not_over)
    }
}
