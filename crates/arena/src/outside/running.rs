//! The process of an `exec:` AI, from its greeting on.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tumi_game::{ForfeitCause, GameKind};
use tumi_plugin::pipe::{Declared, END, Greeting, Reply, Request};
use tumi_search::OptionSpec;

use super::launch::Launch;
use super::peer::{Failure, Peer};
use crate::batch::Stopwatch;

/// How long a program may take to greet, or to start a game. It may have a runtime to load.
pub(super) const START_TIME: Duration = Duration::from_secs(60);

/// What a program says of itself.
#[derive(Debug)]
pub struct Declarations {
    /// Its name in messages.
    pub name: &'static str,
    /// The games that it plays, the usual one first.
    pub games: Vec<GameKind>,
    /// The keys of a rules spec that it says it takes into account.
    pub honoured_rules: Vec<&'static str>,
    /// Its options.
    pub options: &'static [OptionSpec],
}

/// Each greeting that this process has heard. They are few, and are never freed.
static KNOWN: Mutex<Vec<(Launch, Greeting, &'static Declarations)>> = Mutex::new(Vec::new());

/// What the program last said of itself. It is run if it has not been yet.
pub(super) fn declarations(launch: &Launch) -> Result<&'static Declarations, String> {
    let known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let last = known.iter().rfind(|it| it.0 == *launch).map(|it| it.2);
    drop(known);
    last.map_or_else(|| probe(launch), Ok)
}

/// A command asks several things in a row, and must not wait for a silent program each time.
fn probe(launch: &Launch) -> Result<&'static Declarations, String> {
    const A_MOMENT: Duration = Duration::from_secs(1);
    static LAST_FAILURE: Mutex<Option<(Launch, Instant, String)>> = Mutex::new(None);
    let mut last = LAST_FAILURE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(it) = last.as_ref().filter(|it| it.0 == *launch && it.1.elapsed() < A_MOMENT) {
        return Err(it.2.clone());
    }
    let declarations = Running::start(launch).map(|running| running.declarations);
    *last = declarations.clone().err().map(|cause| (launch.clone(), Instant::now(), cause));
    declarations
}

fn remember(launch: &Launch, greeting: Greeting) -> &'static Declarations {
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(same) = known.iter().rfind(|it| it.0 == *launch).filter(|it| it.1 == greeting) {
        return same.2;
    }
    let Greeting { name, games, rules, options } = greeting.clone();
    let declarations = Box::leak(Box::new(Declarations {
        name: name.leak(),
        games: games.iter().filter_map(|game| game.parse().ok()).collect(),
        honoured_rules: rules.into_iter().map(|key| &*key.leak()).collect(),
        options: Vec::from_iter(options.into_iter().map(Declared::leak)).leak(),
    }));
    known.push((launch.clone(), greeting, declarations));
    declarations
}

/// A program that has greeted.
pub(super) struct Running {
    pub launch: Launch,
    pub declarations: &'static Declarations,
    pub peer: Peer,
}

impl Running {
    pub fn start(launch: &Launch) -> Result<Self, String> {
        let mut peer = Peer::start(launch)?;
        let (mut greeting, mut has_begun) = (Greeting::default(), false);
        let heard = listen(&mut peer, START_TIME, |line| {
            Ok(if !has_begun {
                has_begun = Greeting::starts_at(line)?;
                Heard::part_if(has_begun)
            } else if line == END {
                Heard::End
            } else {
                Heard::part_if(greeting.take(line)?)
            })
        });
        match heard {
            Ok(()) => {
                Ok(Self { launch: launch.clone(), declarations: remember(launch, greeting), peer })
            }
            Err(failure) => {
                let stage = if has_begun { "in its greeting" } else { "before the line tumi-ai 1" };
                let is_silent = failure.cause == ForfeitCause::Timeout;
                let hint = if is_silent { "; does it flush its output?" } else { "" };
                Err(format!("{stage}: {}{hint}", peer.end_with(failure).message))
            }
        }
    }

    /// Sends `request`, and fills in `reply` within `patience`. A program that fails is ended.
    pub fn ask(
        &mut self,
        request: &Request,
        mut reply: Reply,
        patience: Duration,
    ) -> Result<Reply, Failure> {
        self.peer.start_move();
        self.peer.send(request);
        let take = |line: &str| {
            Ok(if line == END { Heard::End } else { Heard::part_if(reply.take(line)) })
        };
        listen(&mut self.peer, patience, take).map_err(|failure| self.peer.end_with(failure))?;
        match reply.error.take() {
            Some(cause) => Err(Failure::new(ForfeitCause::Error, cause)),
            None => Ok(reply),
        }
    }
}

enum Heard {
    Part,
    End,
    /// Something that the AI has printed for people.
    Chatter,
}

impl Heard {
    fn part_if(is_part: bool) -> Self {
        if is_part { Self::Part } else { Self::Chatter }
    }
}

/// Gives `hear` each line up to the end of a message.
fn listen(
    peer: &mut Peer,
    patience: Duration,
    mut hear: impl FnMut(&str) -> Result<Heard, String>,
) -> Result<(), Failure> {
    let mut waited = Stopwatch::start();
    while let Some(left) = patience.checked_sub(waited.elapsed()) {
        let Some(line) = peer.receive(left)? else { continue };
        match hear(&line).map_err(|fault| Failure::new(ForfeitCause::Error, fault))? {
            Heard::Part => {}
            Heard::End => return Ok(()),
            Heard::Chatter => _ = io::stderr().write_all(format!("{line}\n").as_bytes()),
        }
    }
    Err(Failure::new(ForfeitCause::Timeout, format!("no answer within {patience:?}")))
}
