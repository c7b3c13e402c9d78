//! What a host asks of an AI.

use std::fmt;
use std::time::Duration;

use tumi_search::{MAX_POSITION_BYTES, Settings};

use super::lines::TooLong;

/// The last line of a greeting, a question or a reply.
pub const END: &str = "end";
const MOVES: &str = "moves:";

/// One message from a host.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Forget all earlier games, and play with these options from now on.
    NewGame(Settings),
    /// Choose a move.
    Decide(Question),
}

/// A position, and what the host wants to know of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    /// The text of a position file.
    pub position: String,
    /// The legal moves with spaces between them, for an AI that has no rules of its own.
    pub moves: String,
    /// Whether the plan and the terms of the scores are wanted.
    pub explain: bool,
    /// Whether the key presses are wanted.
    pub keys: bool,
    /// How long the search may take.
    pub time: Option<Duration>,
}

impl Request {
    /// The next request in `lines`, or its fault; `None` once they have ended.
    pub fn read(
        lines: &mut impl Iterator<Item = Result<String, TooLong>>,
    ) -> Option<Result<Self, String>> {
        let line = match lines.find(|line| !line.as_ref().is_ok_and(String::is_empty))? {
            Ok(line) => line,
            Err(too_long) => return Some(Err(too_long.to_string())),
        };
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        Some(match command {
            "new" => rest.parse().map(Self::NewGame).map_err(|error| error.to_string()),
            "decide" => Question::read(rest, lines)?.map(Self::Decide),
            _ => Err(format!("{:?} is no request; send new or decide", format!("{command:.40}"))),
        })
    }
}

impl Question {
    /// Reads up to the last line whatever is wrong, so that the next request is not lost.
    fn read(
        words: &str,
        lines: &mut impl Iterator<Item = Result<String, TooLong>>,
    ) -> Option<Result<Self, String>> {
        let (mut question, mut fault) = (Self::default(), None);
        for word in words.split_whitespace() {
            match (word, word.strip_prefix("ms=").map(str::parse::<f64>)) {
                ("explain", _) => question.explain = true,
                ("keys", _) => question.keys = true,
                (_, Some(ms)) => {
                    question.time =
                        ms.ok().and_then(|it| Duration::try_from_secs_f64(it / 1e3).ok());
                    if question.time.is_none() {
                        fault = Some("ms= takes a number of milliseconds".to_owned());
                    }
                }
                // A later host may want more than this AI knows of.
                _ => {}
            }
        }
        loop {
            match lines.next()? {
                Ok(line) if line == END => return Some(fault.map_or(Ok(question), Err)),
                Ok(line) if line.starts_with(MOVES) => {
                    question.moves = line[MOVES.len()..].trim().into()
                }
                Ok(line) if question.position.len() + line.len() < MAX_POSITION_BYTES => {
                    question.position.extend([&line, "\n"]);
                }
                _ => fault = Some(format!("a position takes at most {MAX_POSITION_BYTES} bytes")),
            }
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NewGame(settings) => f.write_str(format!("new {settings}").trim_end()),
            Self::Decide(Question { position, moves, explain, keys, time }) => {
                let explain = if *explain { " explain" } else { "" };
                let keys = if *keys { " keys" } else { "" };
                let time = time.map(|it| format!(" ms={}", it.as_millis())).unwrap_or_default();
                write!(f, "decide{explain}{keys}{time}\n{position}{MOVES} {moves}\n{END}")
            }
        }
    }
}
