//! An AI as a bot of the Tetris Bot Protocol.

use serde::Deserialize;
use tumi_game::GameKind;
use tumi_search::guideline::Guideline;
use tumi_search::{Clock, Stop};
use tumi_tbp::{BotInfo, BotMessage, HostMessage, Server};

use super::ais::Ais;
use super::catalog::Listed;
use super::text::{answer, limit, parsed, read};
use crate::error::{Error, Result};

pub(super) struct Bot {
    spec: String,
    server: Server,
    limit: Box<dyn Fn() -> Stop>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Options {
    ai: Option<String>,
    rules: Option<String>,
    time_ms: Option<f64>,
}

impl Bot {
    pub fn new(ais: &mut Ais, clock: Clock, request: &str) -> Result<Self> {
        let Options { ai, rules, time_ms } = read(request)?;
        let spec = ai.unwrap_or_else(|| GameKind::Guideline.default_ai().into());
        let rules = rules.map(|it| parsed("rules", &it)).transpose()?.unwrap_or_default();
        ais.open::<Guideline>(&spec)?;
        Ok(Self { spec, server: Server::new(rules), limit: Box::new(limit(time_ms, clock)?) })
    }

    /// Does what `verb` asks. Messages come and go as their text.
    pub fn call(&mut self, ais: &mut Ais, verb: &str, request: &str) -> Result<String> {
        let (ai, stop) = (ais.open::<Guideline>(&self.spec)?, (self.limit)());
        let reply = match verb {
            "info" => Some(BotMessage::Info(BotInfo {
                name: format!("Tumi {}", Listed::named(&parsed("ai", &self.spec)?)?.name),
                version: env!("CARGO_PKG_VERSION").into(),
                author: "Tumi".into(),
                features: vec!["randomizer".into()],
            })),
            "receive" => {
                let message = read::<String>(request)?.parse::<HostMessage>();
                self.server.receive(message.map_err(Error::new)?, ai, &stop).map_err(Error::new)?
            }
            "thinkAhead" => {
                self.server.think_ahead(ai, &stop, &Stop::never()).map_err(Error::new)?;
                None
            }
            _ => return Err(Error::new(format!("a bot cannot {verb:?}"))),
        };
        answer(&reply.map(|message| message.to_string()))
    }
}
