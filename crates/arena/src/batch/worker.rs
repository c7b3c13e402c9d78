//! The worker's side: it reads jobs on standard input, and writes moves on standard output.

use std::process;

use serde::{Deserialize, Serialize};
use tumi_plugin::Instance;
use tumi_search::AiSpec;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use super::messages::{requests, send};
use crate::play::{Answer, Game};
use crate::{GameKind, Job, Refereed, Sight};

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
    for line in requests() {
        let job = serde_json::from_str::<Job>(&line).map_err(|error| error.to_string());
        let outcome = job.and_then(|job| match job.setup.game() {
            GameKind::Puyo => work::<Puyo>(&job),
            GameKind::Tetrix => work::<Tetromino>(&job),
        });
        send(&outcome.map_or_else(Message::Refused, |()| Message::Closed));
    }
    process::exit(0)
}

/// Each game gets new instances, so that none depends on what its worker played before.
fn work<G: Refereed>(job: &Job) -> Result<(), String> {
    let game = Game::<G>::new(job).map_err(|error| error.to_string())?;
    let mut instances = Vec::new();
    for player in &job.players {
        let spec = player.ai.parse::<AiSpec>().map_err(|error| error.to_string())?;
        let ai = Instance::<G>::open(&spec).map_err(|error| error.to_string())?;
        instances.push(if player.sight == Sight::Full { ai } else { ai.without_context() });
        send(&Message::Opened);
    }
    game.run(|game, seat| {
        let answer = game.ask(seat, &mut instances[seat]);
        send(&Message::Answer(answer.clone()));
        answer
    });
    Ok(())
}
