//! The worker's side: it reads jobs on standard input, and writes moves on standard output.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process;
use std::time::Duration;

use cpu_time::ProcessTime;
use serde::{Deserialize, Serialize};
use tumi_game::{Analysis, ForfeitCause, PositionOf, Refereed, SetupError, with_referee};
use tumi_plugin::Playable;
use tumi_search::{Decider, DeciderError, ErrorKind, Stop, decide};

use super::messages::{requests, send};
use super::play::{Answer, play_out, start};
use super::player::Player;
use crate::Job;
use crate::outside::Failure;

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Message {
    /// The AI of the next seat is ready.
    Opened,
    /// The job cannot be played, for this reason.
    Refused(String),
    /// The answer of the player to move.
    Answer(Answer),
    /// The AIs of the last game are destroyed.
    Closed,
}

/// Acts as a worker of a [`Runner`](super::Runner), and ends the process when the runner is gone.
pub fn serve() -> ! {
    tumi_search::silence_notice();
    for line in requests() {
        let job = serde_json::from_str::<Job>(&line).map_err(SetupError::new);
        let outcome = job.and_then(|job| with_referee!(job.setup.game(), R => work::<R>(&job)));
        send(&outcome.map_or_else(|it| Message::Refused(it.to_string()), |()| Message::Closed));
    }
    process::exit(0)
}

/// Each game gets new instances, so that none depends on what its worker played before.
fn work<R: Refereed<Game: Playable>>(job: &Job) -> Result<(), SetupError> {
    let game = start::<R>(job)?;
    let mut players = Vec::new();
    for (seat, entrant) in job.players.iter().enumerate() {
        let mut player = Player::open(&entrant.ai, entrant.sight)?;
        if !job.analysis {
            player.ask_for_moves_only();
        }
        player.check(&game.position(seat))?;
        players.push(player);
        send(&Message::Opened);
    }
    play_out(game, players.len(), |game, seat| {
        let mut answer = ask::<R>(players[seat].decider(), &game.position(seat), job.analysis);
        if let Some(last_move) = players[seat].last_move() {
            answer = as_told(last_move, answer);
        }
        send(&Message::Answer(answer.clone()));
        answer
    });
    Ok(())
}

/// A program thinks and fails in a process of its own, so only it knows its time and its failure.
fn as_told(last_move: Result<Duration, Failure>, answer: Answer) -> Answer {
    match (last_move, answer) {
        (Err(failure), _) if failure.was_signalled => Answer::Signalled(failure.message),
        (Err(failure), _) => Answer::Failed(failure.cause, failure.message),
        (Ok(time), Answer::Move { placement, analysis, .. }) => {
            Answer::Move { placement, cpu_ns: time.as_nanos() as u64, analysis }
        }
        (Ok(_), answer) => answer,
    }
}

/// The CPU time is that of the whole process, so it counts an AI's own threads.
fn ask<R: Refereed>(
    ai: &mut dyn Decider<R::Game>,
    position: &PositionOf<R>,
    analyse: bool,
) -> Answer {
    let think = AssertUnwindSafe(|| {
        let began = ProcessTime::now();
        let decision = decide(ai, position, &Stop::never())?;
        let cpu_ns = began.elapsed().as_nanos() as u64;
        let best = decision.best().ok_or_else(|| DeciderError::invalid("no move is legal"))?;
        let analysis = analyse.then(|| Analysis::of(ai, position, &decision));
        let analysis = analysis.transpose()?.map(Box::new);
        Ok(Answer::Move { placement: R::move_of(best).to_string(), cpu_ns, analysis })
    });
    let answer = catch_unwind(think).unwrap_or_else(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(DeciderError::new(ErrorKind::Panicked, text))
    });
    answer.unwrap_or_else(|error| Answer::Failed(ForfeitCause::from(&error), error.message))
}
