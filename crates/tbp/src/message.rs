//! The messages of both directions. Each reads from, and prints as, one line of JSON.

use std::fmt;
use std::str::FromStr;

use serde_json::{Value, json};
use tumi_rules::guideline::Randomizer;
use tumi_rules::tetromino::Piece;

use crate::json::{self, Result, TbpError, list, member, optional, plain};
use crate::piece_move::PieceMove;
use crate::situation::{Situation, randomizer_name};

/// What a host tells a bot. Members that the protocol does not know are ignored.
///
/// ```
/// use tumi_tbp::HostMessage;
///
/// assert_eq!(r#"{"type":"suggest"}"#.parse::<HostMessage>()?, HostMessage::Suggest);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostMessage {
    /// How the pieces are drawn, if it is in a way that Tumi knows.
    Rules(Option<Randomizer>),
    /// Play from here.
    Start(Situation),
    /// Name some moves, the best first.
    Suggest,
    /// This move was made.
    Play(PieceMove),
    /// This piece has joined the queue.
    NewPiece(Piece),
    /// The game is over.
    Stop,
    /// Exit.
    Quit,
    /// A message of another type, which is to be ignored.
    Unknown,
}

/// What a bot tells its host.
///
/// ```
/// use tumi_tbp::BotMessage;
///
/// assert_eq!(BotMessage::Ready.to_string(), r#"{"type":"ready"}"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotMessage {
    /// Its first message.
    Info(BotInfo),
    /// It can play by the rules.
    Ready,
    /// It cannot play, for this reason.
    Error(String),
    /// Its moves, the best first.
    Suggestion(Vec<PieceMove>),
    /// A message of another type, which is to be ignored.
    Unknown,
}

/// What a bot says of itself.
///
/// ```
/// use tumi_tbp::{BotInfo, BotMessage};
///
/// let [name, version, author] = ["Mine", "1", "Me"].map(String::from);
/// let info = BotMessage::Info(BotInfo { name, version, author, features: Vec::new() });
/// assert!(info.to_string().contains("Mine"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BotInfo {
    /// Its name, for people.
    pub name: String,
    /// Its version.
    pub version: String,
    /// Who wrote it.
    pub author: String,
    /// The extensions of the protocol that it understands.
    pub features: Vec<String>,
}

impl HostMessage {
    fn read(kind: &str, message: &Value) -> Result<Self> {
        Ok(match kind {
            "rules" => {
                let is_named =
                    |&it: &Randomizer| message["randomizer"] == randomizer_name(Some(it));
                Self::Rules([Randomizer::Bag, Randomizer::Uniform].into_iter().find(is_named))
            }
            "start" => Self::Start(Situation::read(message)?),
            "suggest" => Self::Suggest,
            "play" => Self::Play(member(message, "move", PieceMove::read)?),
            "new_piece" => Self::NewPiece(member(message, "piece", json::piece)?),
            "stop" => Self::Stop,
            "quit" => Self::Quit,
            _ => Self::Unknown,
        })
    }
}

impl BotMessage {
    fn read(kind: &str, message: &Value) -> Result<Self> {
        let text = |key| optional(message, key, plain).map(Option::unwrap_or_default);
        Ok(match kind {
            "info" => Self::Info(BotInfo {
                name: text("name")?,
                version: text("version")?,
                author: text("author")?,
                features: optional(message, "features", plain)?.unwrap_or_default(),
            }),
            "ready" => Self::Ready,
            "error" => Self::Error(text("reason")?),
            "suggestion" => {
                Self::Suggestion(member(message, "moves", |it| list(it, PieceMove::read))?)
            }
            _ => Self::Unknown,
        })
    }
}

fn parse<M>(line: &str, read: fn(&str, &Value) -> Result<M>) -> Result<M> {
    let (message, kind) = json::message(line)?;
    read(&kind, &message).map_err(|error| error.within(kind))
}

impl FromStr for HostMessage {
    type Err = TbpError;

    fn from_str(line: &str) -> Result<Self> {
        parse(line, Self::read)
    }
}

impl FromStr for BotMessage {
    type Err = TbpError;

    fn from_str(line: &str) -> Result<Self> {
        parse(line, Self::read)
    }
}

impl fmt::Display for HostMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::Rules(randomizer) => {
                json!({ "type": "rules", "randomizer": randomizer_name(*randomizer) })
            }
            Self::Start(situation) => situation.to_json(),
            Self::Suggest => json!({ "type": "suggest" }),
            Self::Play(chosen) => json!({ "type": "play", "move": chosen.to_json() }),
            Self::NewPiece(piece) => json!({ "type": "new_piece", "piece": piece.letter() }),
            Self::Stop => json!({ "type": "stop" }),
            Self::Quit => json!({ "type": "quit" }),
            Self::Unknown => json!({ "type": "unknown" }),
        };
        f.write_str(&message.to_string())
    }
}

impl fmt::Display for BotMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::Info(BotInfo { name, version, author, features }) => json!({
                "type": "info", "name": name, "version": version, "author": author,
                "features": features,
            }),
            Self::Ready => json!({ "type": "ready" }),
            Self::Error(reason) => json!({ "type": "error", "reason": reason }),
            Self::Suggestion(moves) => {
                let moves = Vec::from_iter(moves.iter().map(|it| it.to_json()));
                json!({ "type": "suggestion", "moves": moves })
            }
            Self::Unknown => json!({ "type": "unknown" }),
        };
        f.write_str(&message.to_string())
    }
}
