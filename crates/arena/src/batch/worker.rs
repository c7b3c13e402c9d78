//! The worker's side: it reads jobs on standard input, and writes moves on standard output.

use std::io::{self, Write};
use std::sync::mpsc;
use std::{process, thread};

use serde::{Deserialize, Serialize};
use tumi_plugin::Instance;
use tumi_search::AiSpec;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use crate::play::{Answer, Game};
use crate::record::json;
use crate::{GameKind, Job, Refereed, Sight};

/// Starts each message, to tell it from whatever an AI prints on the same stream.
pub(super) const MARK: &str = "\u{1e}tumi ";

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
    let (sender, jobs) = mpsc::channel();
    // On a thread of its own, the end of input is noticed even while an AI hangs.
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            let _ = sender.send(line);
        }
        process::exit(0);
    });
    for line in jobs {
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

fn send(message: &Message) {
    let line = format!("{MARK}{}\n", json(message));
    if io::stdout().write_all(line.as_bytes()).is_err() {
        process::exit(0);
    }
}
