//! `tumi list`

use anyhow::{Result, ensure};
use console::style;
use serde::Serialize;
use tumi_arena::outside::ProgramSpec;
use tumi_arena::tbp::BotSpec;
use tumi_game::GameKind;
use tumi_plugin::{AiInfo, builtins, library_ais};
use tumi_rules::text::inert;
use tumi_search::{AiSource, AiSpec, OptionSpec};

use crate::output::{Format, row, table};

#[derive(clap::Args)]
pub struct Args {
    /// A built-in AI's name, a library's PATH[#NAME], or exec:PATH [default: every built-in AI]
    #[arg(value_name = "SPEC")]
    ai: Option<AiSpec>,
    /// Show the weights of the evaluations too, as when one AI is named
    #[arg(long)]
    weights: bool,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Json<'a> {
    ais: Vec<Ai<'a>>,
}

#[derive(Serialize)]
struct Ai<'a> {
    name: &'a str,
    version: &'a str,
    description: &'a str,
    games: Vec<String>,
    interfaces: &'a [&'a str],
    options: Vec<AiOption>,
}

#[derive(Serialize)]
struct AiOption {
    name: &'static str,
    default: String,
    values: String,
    help: &'static str,
    weight: bool,
}

impl From<&OptionSpec> for AiOption {
    fn from(spec: &OptionSpec) -> Self {
        Self {
            name: spec.name,
            default: spec.kind.default_text(),
            values: spec.kind.to_string(),
            help: spec.help,
            weight: spec.is_weight,
        }
    }
}

impl<'a> From<&'a AiInfo> for Ai<'a> {
    fn from(info: &'a AiInfo) -> Self {
        let games = GameKind::played_by(Some(info.name), &info.games);
        Self {
            name: info.name,
            version: info.version,
            description: info.description,
            games: games.iter().map(GameKind::to_string).collect(),
            interfaces: &info.interfaces,
            options: info
                .options
                .unwrap_or_default()
                .iter()
                .filter(|it| !it.is_retired())
                .map(AiOption::from)
                .collect(),
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let is_bot = args.ai.as_ref().is_some_and(BotSpec::is_meant_by);
    ensure!(!is_bot, "a bot has nothing to list: its options are ms, timeout and args");
    if let Some(program) = args.ai.as_ref().map(ProgramSpec::of).transpose()?.flatten() {
        let declared = program.declarations()?;
        let ais = vec![Ai {
            name: declared.name,
            version: "",
            description: "",
            games: declared.games.iter().map(GameKind::to_string).collect(),
            interfaces: &[],
            options: declared.options.iter().map(AiOption::from).collect(),
        }];
        let json = Json { ais };
        return args.format.print(&json, || entry(&json.ais[0], true));
    }
    let (mut infos, name) = match args.ai.as_ref().map(|spec| &spec.source) {
        None => (builtins(), None),
        Some(AiSource::Builtin(name)) => (builtins(), Some(name)),
        Some(AiSource::Library { path, name }) => (library_ais(path)?, name.as_ref()),
    };
    if let Some(name) = name {
        let known: Vec<_> = infos.iter().map(|info| info.name).collect();
        infos.retain(|info| info.name == name);
        ensure!(!infos.is_empty(), "there is no AI named {name:?}, only {}", known.join(", "));
    }
    let json = Json { ais: infos.iter().map(Ai::from).collect() };
    let with_weights = args.weights || infos.len() == 1;
    args.format.print(&json, || {
        let entries: Vec<_> = json.ais.iter().map(|ai| entry(ai, with_weights)).collect();
        entries.join(&String::new())
    })
}

fn entry(ai: &Ai, with_weights: bool) -> Vec<String> {
    let facts = inert(&format!("{} ({})", ai.version, ai.games.join(", ")));
    let heading = format!("{} {}", style(inert(ai.name)).bold(), facts.trim_start());
    let (shown, hidden): (Vec<_>, Vec<_>) =
        ai.options.iter().partition(|option| with_weights || !option.weight);
    let describe = |it: &&AiOption| {
        let help = format!("{} [{}]", it.help, it.values);
        row![format!("{}={}", it.name, it.default), help.trim_start()]
    };
    let mut rows = Vec::from_iter((!ai.description.is_empty()).then(|| row![ai.description]));
    rows.extend(shown.iter().map(describe));
    rows.extend(
        (!hidden.is_empty()).then(|| row![format!("and {} more with --weights", hidden.len())]),
    );
    [heading].into_iter().chain(table(&rows).into_iter().map(|line| format!("  {line}"))).collect()
}
