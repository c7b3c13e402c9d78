//! An AI as a bot on this process's standard streams.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use thiserror::Error;
use tumi_plugin::pipe::{MAX_LINE_BYTES, TooLong, lines, take_input, take_output};
use tumi_plugin::{Instance, OpenError};
use tumi_rules::guideline::Rules;
use tumi_search::guideline::Guideline;
use tumi_search::{AiSpec, DeciderError, Stop};
use tumi_tbp::{BotInfo, BotMessage, HostMessage, ServeError, Server};

/// How many messages are read ahead of the one being answered.
const READ_AHEAD: usize = 64;

/// Why a bot ended before its host told it to.
#[derive(Debug, Error)]
pub enum StreamError {
    /// The AI cannot be opened.
    #[error(transparent)]
    Open(#[from] OpenError),
    /// The line with this number, from 1, is malformed.
    #[error("line {0}: {1}")]
    Host(u64, String),
    /// The AI failed.
    #[error("the AI failed: {0}")]
    Ai(#[from] DeciderError),
    /// The host no longer listens.
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// The host's messages, each with the number of its line.
struct Inbox {
    messages: Receiver<(u64, Result<HostMessage, String>)>,
    /// How many of those waiting there change the game.
    changes: Arc<AtomicUsize>,
}

/// Plays as the AI of `spec` until the host quits or closes the input. `time` bounds each search.
pub fn serve(spec: &AiSpec, rules: Rules, time: Option<Duration>) -> Result<(), StreamError> {
    let mut output = take_output()?;
    let mut send = |message: BotMessage| output.write_all(format!("{message}\n").as_bytes());
    let mut ai = Instance::<Guideline>::open(spec)?;
    send(BotMessage::Info(BotInfo {
        name: format!("Tumi {}", ai.info().name),
        version: ai.info().version.into(),
        author: "Tumi".into(),
        features: vec!["randomizer".into()],
    }))?;

    let (inbox, mut server) = (Inbox::of_standard_input(), Server::new(rules));
    let limit = || time.map_or_else(Stop::never, Stop::after);
    let changes = Arc::clone(&inbox.changes);
    let outdated = Stop::when(move || changes.load(Ordering::SeqCst) > 0);
    loop {
        let waiting = inbox.messages.try_recv().ok();
        if waiting.is_none() {
            server.think_ahead(&mut ai, &limit(), &outdated)?;
        }
        let Some((line, message)) = waiting.or_else(|| inbox.messages.recv().ok()) else {
            return Ok(());
        };
        inbox.changes.fetch_sub(changes_game(&message).into(), Ordering::SeqCst);
        let cause = match message
            .map(|it| (it == HostMessage::Quit, server.receive(it, &mut ai, &limit())))
        {
            Ok((true, _)) => return Ok(()),
            Ok((_, Ok(answer))) => {
                answer.map_or(Ok(()), &mut send)?;
                continue;
            }
            Ok((_, Err(ServeError::Ai(error)))) => return Err(error.into()),
            Ok((_, Err(ServeError::Host(error)))) => {
                // The two ends no longer agree on the game, so it waits for the next `start`.
                server.stop();
                send(BotMessage::Error(error.to_string()))?;
                _ = writeln!(io::stderr(), "tumi: {}", StreamError::Host(line, error.to_string()));
                continue;
            }
            Err(cause) => cause,
        };
        let _ = send(BotMessage::Error(cause.clone()));
        return Err(StreamError::Host(line, cause));
    }
}

fn changes_game(message: &Result<HostMessage, String>) -> bool {
    !matches!(message, Ok(HostMessage::Suggest | HostMessage::Unknown))
}

impl Inbox {
    /// Reads on a thread of its own, so that a message can end a search.
    fn of_standard_input() -> Self {
        let (sender, messages) = mpsc::sync_channel(READ_AHEAD);
        let changes = Arc::<AtomicUsize>::default();
        let counter = Arc::clone(&changes);
        let input = take_input();
        thread::spawn(move || {
            for (number, line) in (1..).zip(lines(input)) {
                let message = match line {
                    Ok(line) if line.is_empty() => continue,
                    Ok(line) => line.parse::<HostMessage>().map_err(|error| error.to_string()),
                    Err(TooLong) => Err(format!("a message holds at most {MAX_LINE_BYTES} bytes")),
                };
                counter.fetch_add(changes_game(&message).into(), Ordering::SeqCst);
                if sender.send((number, message)).is_err() {
                    return;
                }
            }
            // The end of the input ends a search too.
            counter.fetch_add(1, Ordering::SeqCst);
        });
        Self { messages, changes }
    }
}
