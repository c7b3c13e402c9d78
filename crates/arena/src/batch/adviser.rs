//! Questions about single positions, and the side that answers them.

use std::collections::BTreeMap;
use std::process;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use tumi_api::Presented;
use tumi_game::{Analysis, GameKind, SeatSight, with_game};
use tumi_plugin::Playable;
use tumi_search::{Decider, DeciderError, Outcome, Stop, snapshot};

use super::messages::{requests, send};
use super::player::{Claims, Player};
use super::warning::rules_warning;
use crate::run::games_of;

/// An AI for one game, and what it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub ai: String,
    pub game: GameKind,
    pub sight: SeatSight,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Question {
    /// Which games does the AI of this spec play?
    Games(String),
    /// Open an AI under this number.
    Open(usize, Seat),
    /// What does the AI of this number make of this position file?
    Ask(usize, String, Task),
    /// Destroy every AI.
    Close,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Task {
    Snapshot,
    /// Decide, within this time if there is one.
    Think(Option<Duration>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Reply {
    Games(Vec<GameKind>),
    Done,
    Snapshot(String),
    Thought(Thought),
    /// A reply, after a warning about the AI that gave it.
    Warned(String, Box<Reply>),
}

/// What an AI has made of a position.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Thought {
    /// The label of its choice, if there is a legal move.
    pub best: Option<String>,
    /// The ranked candidates and the plan.
    pub analysis: Analysis,
    /// Whether every move loses.
    pub only_fatal: bool,
    /// The passes that would have pruned everything.
    pub ignored_passes: Vec<u32>,
    /// Whether its time ran out.
    pub stopped: bool,
}

/// Why a question has no answer.
#[derive(Clone, Debug, Error, Serialize, Deserialize)]
pub enum NoAnswer {
    /// The question is at fault, as when the AI's spec is wrong.
    #[error("{0}")]
    Refused(String),
    /// The AI has reported an error, crashed or hung.
    #[error("{0}")]
    Failed(String),
}

fn refused(cause: impl ToString) -> NoAnswer {
    NoAnswer::Refused(cause.to_string())
}

/// An open AI of any game.
type Opened = Box<dyn FnMut(&str, Task) -> Result<Reply, NoAnswer>>;

/// The AIs that are open in this process.
#[derive(Default)]
pub(super) struct Adviser(BTreeMap<usize, Opened>);

impl Adviser {
    pub fn answer(&mut self, question: &Question) -> Result<Reply, NoAnswer> {
        match question {
            Question::Games(ai) => {
                games_of(&ai.parse().map_err(refused)?).map(Reply::Games).map_err(refused)
            }
            Question::Open(number, seat) => {
                self.0.insert(*number, with_game!(seat.game, G => open::<G>(seat))?);
                Ok(Reply::Done)
            }
            Question::Close => {
                self.0.clear();
                Ok(Reply::Done)
            }
            Question::Ask(number, position, task) => {
                self.0.get_mut(number).ok_or_else(|| refused("no AI is open"))?(position, *task)
            }
        }
    }
}

fn open<G: Playable + Presented>(seat: &Seat) -> Result<Opened, NoAnswer> {
    let mut player = Player::<G>::open(&seat.ai, seat.sight).map_err(refused)?;
    Ok(Box::new(move |position, task| {
        let position = position.parse().map_err(refused)?;
        player.check(&position).map_err(refused)?;
        let ai = player.decider();
        let reply = match task {
            Task::Snapshot => snapshot(ai, &position).map(Reply::Snapshot),
            Task::Think(time) => think(ai, &position, time).map(Reply::Thought),
        };
        let reply = reply.map_err(|error| NoAnswer::Failed(error.to_string()))?;
        let warn = |(name, honoured): Claims| rules_warning::<G>(name, &honoured, &position);
        Ok(match player.claims().and_then(warn) {
            Some(warning) => Reply::Warned(warning, Box::new(reply)),
            None => reply,
        })
    }))
}

fn think<G: Presented>(
    ai: &mut dyn Decider<G>,
    position: &G::Position,
    time: Option<Duration>,
) -> Result<Thought, DeciderError> {
    let limit = || time.map_or_else(Stop::never, Stop::after);
    let tumi_api::Thought { decision, plan, .. } = tumi_api::think(ai, position, 1, &limit)?;
    Ok(Thought {
        best: decision.best().map(G::label),
        analysis: Analysis::new(&decision, plan),
        only_fatal: decision.outcome == Outcome::OnlyFatal,
        stopped: decision.stopped,
        ignored_passes: decision.ignored_passes,
    })
}

/// Acts as the worker of a [`Consultation`](super::Consultation), and ends the process with it.
pub fn advise() -> ! {
    let mut adviser = Adviser::default();
    for line in requests() {
        let question = serde_json::from_str(&line).map_err(refused);
        send(&question.and_then(|question| adviser.answer(&question)));
    }
    process::exit(0)
}
