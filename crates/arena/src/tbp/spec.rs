//! The AI spec `tbp:PATH[,key=value...]`.

use std::time::Duration;

use tumi_game::{GameKind, SetupError};
use tumi_search::{AiSpec, OptionSpec, Options};

use crate::outside::Launch;

const PREFIX: &str = "tbp:";
pub(super) const ONLY_GUIDELINE: &str = "a bot plays only guideline";
const HOUR_MS: i64 = 3_600_000;

/// A program that speaks the Tetris Bot Protocol, and the time that it gets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotSpec {
    pub(crate) launch: Launch,
    /// How long it runs before it is asked for each move.
    pub thinking: Duration,
    /// How long it may then take to answer.
    pub patience: Duration,
}

impl BotSpec {
    /// The options of every bot.
    pub const OPTIONS: &[OptionSpec] = &[
        OptionSpec::integer(
            "ms",
            [0, HOUR_MS],
            100,
            "The milliseconds that it thinks about a move",
        ),
        OptionSpec::integer(
            "timeout",
            [1, HOUR_MS],
            5000,
            "The milliseconds that an answer may take",
        ),
        OptionSpec::text("args", "", "Its arguments, with spaces between them"),
    ];

    /// Whether `spec` names a bot, and not a built-in AI or a library.
    pub fn is_meant_by(spec: &AiSpec) -> bool {
        Launch::named_by(spec, PREFIX).is_some()
    }

    /// Refuses a `game` that the protocol cannot describe.
    pub(crate) fn check_game(&self, game: GameKind) -> Result<(), SetupError> {
        let refusal =
            || SetupError::new(format!("{}: {ONLY_GUIDELINE}", self.launch.program.display()));
        (game == GameKind::Guideline).then_some(()).ok_or_else(refusal)
    }

    /// The bot that `spec` names, if it names one. Nothing is run.
    pub(crate) fn of(spec: &AiSpec) -> Result<Option<Self>, SetupError> {
        let Some(name) = Launch::named_by(spec, PREFIX) else { return Ok(None) };
        let failed = |cause: &dyn ToString| {
            SetupError::new(format!("{PREFIX}{name}: {}", cause.to_string()))
        };
        let settings = spec.settings.clone().with_weights_read().map_err(|it| failed(&it))?;
        let options = Options::new(Self::OPTIONS, &settings).map_err(|it| failed(&it))?;
        let time = |key| Duration::from_millis(options.integer(key) as u64);
        Ok(Some(Self {
            launch: Launch::new(spec, PREFIX, &options.text("args")).map_err(|it| failed(&it))?,
            thinking: time("ms"),
            patience: time("timeout"),
        }))
    }
}
