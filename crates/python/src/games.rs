//! A game in progress.

use std::any::Any;
use std::sync::Mutex;

use pyo3::prelude::*;
use tumi_api::{Answer, GameOptions, Presented, json, play_out};
use tumi_game::{ForfeitCause, GameKind, Played, Recorder, Referee, with_game};
use tumi_plugin::Playable;
use tumi_search::decide;

use crate::ai::{Ai, limit};
use crate::errors::{check_seat, claim, refused};
use crate::positions::Position;
use crate::records::Record;

/// A game in progress.
#[pyclass(frozen, module = "tumi._native")]
pub struct Game {
    kind: GameKind,
    /// The [`Recorder`] of its game.
    log: Mutex<Box<dyn Any + Send>>,
}

/// Evaluates `$body` with `$log` bound to the recorder of `$game`, and `$name` to its game.
macro_rules! with_log {
    ($game:ident, $name:ident, $log:ident => $body:expr) => {
        with_game!($game.kind, $name => {
            let mut any = claim(&$game.log, "game")?;
            let $log: &mut Recorder<<$name as Played>::Referee> =
                any.downcast_mut().expect("it is of its kind");
            $body
        })
    };
}

#[pymethods]
impl Game {
    #[new]
    fn new(options: &str) -> PyResult<Self> {
        let options: GameOptions = json::read(options).map_err(refused)?;
        let game = options.unseeded().map_err(refused)?;
        let (kind, setup) = (game.game(), game.setup(options.seed.unwrap_or(0)));
        let log: Box<dyn Any + Send> = with_game!(kind, G => {
            Box::new(Recorder::<<G as Played>::Referee>::new(setup, game.players).map_err(refused)?)
        });
        Ok(Self { kind, log: log.into() })
    }

    fn game(&self) -> String {
        self.kind.to_string()
    }

    fn to_move(&self) -> PyResult<Option<usize>> {
        with_log!(self, G, log => Ok(log.to_move()))
    }

    /// The JSON of its result.
    fn result(&self) -> PyResult<Option<String>> {
        let result = with_log!(self, G, log => log.result());
        result.map(|result| serde_json::to_string(&result).map_err(refused)).transpose()
    }

    fn position(&self, seat: Option<i64>) -> PyResult<Position> {
        with_log!(self, G, log => {
            let seat = seat.map(|seat| check_seat(seat, log.players().len())).transpose()?;
            Ok(Position(G::wrap(log.position(seat.or_else(|| log.to_move()).unwrap_or(0)))))
        })
    }

    fn step(&self, placement: &str) -> PyResult<()> {
        with_log!(self, G, log => {
            let chosen = <G as Played>::Referee::parse_move(placement).map_err(refused)?;
            log.step(chosen, None).map(drop).map_err(refused)
        })
    }

    fn resign(&self, seat: i64) -> PyResult<()> {
        with_log!(self, G, log => log.resign(check_seat(seat, log.players().len())?));
        Ok(())
    }

    fn record(&self) -> PyResult<Record> {
        with_log!(self, G, log => Record::finished(log.record()))
    }

    /// The record of this game as the `ais` of its seats would finish it.
    fn play(&self, py: Python, ais: Vec<PyRef<Ai>>, time_ms: Option<f64>) -> PyResult<Record> {
        with_log!(self, G, log => play::<G>(py, log.clone(), &ais, time_ms))
    }

    fn copy(&self) -> PyResult<Self> {
        let log: Box<dyn Any + Send> = with_log!(self, G, log => Box::new(log.clone()));
        Ok(Self { kind: self.kind, log: log.into() })
    }

    /// The JSON of what has happened, which `restore` repeats in a fresh game.
    fn save(&self) -> PyResult<String> {
        with_log!(self, G, log => serde_json::to_string(&log.unfinished()).map_err(refused))
    }

    fn restore(&self, saved: &str) -> PyResult<()> {
        with_log!(self, G, log => log.catch_up(&json::read(saved).map_err(refused)?).map_err(refused))
    }
}

fn play<G: Playable + Presented>(
    py: Python,
    game: Recorder<G::Referee>,
    ais: &[PyRef<Ai>],
    time_ms: Option<f64>,
) -> PyResult<Record> {
    let limit = limit(time_ms)?;
    let record = play_out(game, |game, seat| {
        py.check_signals()?;
        let (ai, position) = (&ais[seat % ais.len()], game.position(seat));
        let decision = ai.consult::<G, _, _>(py, |ai, cancel| {
            decide(ai, &position, &limit().or(cancel.clone()))
        })?;
        PyResult::Ok(match decision.best() {
            Some(best) => Answer::Move(G::Referee::move_of(best), None),
            None => Answer::Forfeit(ForfeitCause::IllegalMove, "it has no legal move".into()),
        })
    })?;
    Ok(Record(record))
}
