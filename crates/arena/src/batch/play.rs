//! The game loop, which a worker and its parent both run on the same answers.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use tumi_api::Answer::{Forfeit, Move};
use tumi_game::{Analysis, ForfeitCause, IllegalMove, Recorder, Refereed, SetupError};

use crate::job::{Job, Played};
use crate::stats::Timings;

/// What a player says when it is asked for a move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Answer {
    Move {
        placement: String,
        cpu_ns: u64,
        analysis: Option<Box<Analysis>>,
    },
    Failed(ForfeitCause, String),
    /// A bot's process has ended as this says, by a signal that may have come from outside.
    Signalled(String),
}

pub(super) fn start<R: Refereed>(job: &Job) -> Result<Recorder<R>, SetupError> {
    Recorder::new(job.setup.clone(), job.players.clone())
}

/// Plays to the end, with moves from `answer`, which is told the seat that is to move.
pub(super) fn play_out<R: Refereed>(
    game: Recorder<R>,
    seats: usize,
    mut answer: impl FnMut(&Recorder<R>, usize) -> Answer,
) -> Played {
    let mut cpu = vec![Timings::default(); seats];
    let Ok(record) = tumi_api::play_out::<R, Infallible>(game, |game, seat| {
        Ok(match answer(game, seat) {
            Answer::Failed(cause, message) => Forfeit(cause, message),
            Answer::Signalled(how) => Forfeit(ForfeitCause::Crash, how),
            Answer::Move { placement, cpu_ns, analysis } => {
                cpu[seat].add_nanoseconds(cpu_ns);
                let illegal = |it: IllegalMove| Forfeit(ForfeitCause::IllegalMove, it.to_string());
                R::parse_move(&placement).map_or_else(illegal, |chosen| Move(chosen, analysis))
            }
        })
    });
    Played { record, cpu }
}
