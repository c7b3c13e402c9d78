//! `tumi script`

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use tumi_arena::run::{Finished, Games, Run};
use tumi_arena::stats::{Estimate, MedianSpread};
use tumi_arena::tally::Tally;
use tumi_arena::{Seeds, files};
use tumi_game::guideline::StoredRules;
use tumi_game::{Ending, Entrant, GameKind, Rain, SeatSummary, TetrixScript};
use tumi_rules::guideline::Dealer;
use tumi_rules::tetromino::Script;
use tumi_search::AiSpec;

use crate::batch::{self, BatchArgs, check_no_faults};
use crate::figures::{self, Cpu, counted, grouped};
use crate::input;
use crate::match_args::{RulesArg, implied_game};
use crate::output::{self, Format, row, table};

/// Room for the longest script, in UTF-16 with a comma and a line end after each piece.
const MAX_SCRIPT_BYTES: usize = 16 * Script::MAX_PIECES;
/// Longer vectors are left to `--json`.
const LONGEST_VECTOR: usize = 200;
/// The length of a random script, unless another is given.
pub const PIECES: u32 = 1000;
/// How many pieces are in sight in tetrix, unless another number is given.
const VISIBLE: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// The player [default: stacker for tetrix, spinner for guideline]
    #[arg(long, value_name = "SPEC")]
    ai: Option<AiSpec>,
    #[command(flatten)]
    scripts: Scripts,
    /// Write the scripts of --seeds into this folder as SEED.txt, and play nothing
    #[arg(long, value_name = "FOLDER", requires = "seeds")]
    #[arg(conflicts_with_all = ["files", "ai", "rain", "save", "log", "json"])]
    write: Option<PathBuf>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    format: Format,
}

/// Which scripts are played, and how much of them shows.
#[derive(clap::Args)]
struct Scripts {
    /// Script files: digits 0 to 6 or the letters IJLOSTZ; - for standard input
    #[arg(value_name = "FILE", required_unless_present = "seeds", conflicts_with = "seeds")]
    files: Vec<PathBuf>,
    /// Play random scripts with these seeds instead: 7, 1-100 or 1-10,25
    #[arg(long, visible_alias = "seed")]
    seeds: Option<Seeds>,
    /// The length of a random script
    #[arg(long, value_name = "N", default_value_t = PIECES, conflicts_with = "files")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=Script::MAX_PIECES as i64))]
    pieces: u32,
    /// How many pieces the AI sees, counting the falling one [default: 3, or as the rules say]
    #[arg(long, value_name = "N")]
    visible: Option<usize>,
    /// tetrix or guideline [default: guideline with --rules, spinner or a bot, or else tetrix]
    #[arg(long)]
    game: Option<GameKind>,
    /// Guideline: N garbage rows come after every Mth move
    #[arg(long, value_name = "N/M")]
    rain: Option<Rain>,
    #[command(flatten)]
    rules: RulesArg,
}

/// The game that scripts are played in.
#[derive(Clone, Copy)]
pub struct ScriptKind {
    visible: usize,
    guideline: Option<StoredRules>,
    rain: Option<Rain>,
}

impl ScriptKind {
    pub fn new(
        game: GameKind,
        rules: &RulesArg,
        visible: Option<usize>,
        rain: Option<Rain>,
    ) -> Result<Self> {
        ensure!(!game.has_chains(), "scripts are for tetrix and guideline; Puyo has `tumi solo`");
        let spec = rules.spec_for(game)?;
        let guideline =
            (game == GameKind::Guideline).then(|| StoredRules::new(spec.as_deref(), visible));
        let guideline = guideline.transpose()?;
        ensure!(
            rain.is_none() || guideline.is_some(),
            "--rain does not apply to tetrix; try --game guideline"
        );
        let visible =
            guideline.map_or(visible.unwrap_or(VISIBLE), |it| usize::from(it.0.previews) + 1);
        Ok(Self { visible, guideline, rain })
    }

    /// A random script of `pieces` for each of `seeds`.
    pub fn seeded(self, seeds: Seeds, pieces: u32) -> Games {
        let Self { visible, guideline, rain } = self;
        Games::RandomScripts { seeds, pieces, visible, guideline, rain }
    }

    /// The scripts of `files`. All are read first, so that a bad one stops the run before it starts.
    pub fn read(self, files: &[PathBuf]) -> Result<Games> {
        let read = |path: &PathBuf| {
            let name = path.display().to_string();
            let script =
                Script::decode(&input::read(path, MAX_SCRIPT_BYTES)?).context(name.clone())?;
            Ok(TetrixScript { name, pieces: format!("{script:#}").into(), visible: self.visible })
        };
        let scripts = files.iter().map(read).collect::<Result<_>>()?;
        Ok(Games::Scripts { scripts, guideline: self.guideline, rain: self.rain })
    }

    fn deal(self, seed: u64, length: usize) -> Script {
        match self.guideline {
            Some(rules) => Dealer::new(rules.0.randomizer, seed).take(length).collect(),
            None => Script::seeded(seed, length),
        }
    }
}

impl Scripts {
    fn kind(&self, ai: Option<&AiSpec>) -> Result<ScriptKind> {
        let usual = if self.rules.spec.is_some() { GameKind::Guideline } else { GameKind::Tetrix };
        ScriptKind::new(
            self.game.or(ai.and_then(implied_game)).unwrap_or(usual),
            &self.rules,
            self.visible,
            self.rain,
        )
    }

    fn games(&self, ai: Option<&AiSpec>) -> Result<Games> {
        match self.seeds.clone() {
            Some(seeds) => Ok(self.kind(ai)?.seeded(seeds, self.pieces)),
            None => self.kind(ai)?.read(&self.files),
        }
    }

    fn write(&self, folder: &Path) -> Result<()> {
        let Some(seeds) = &self.seeds else { return Ok(()) };
        let kind = self.kind(None)?;
        files::make_folder(folder)?;
        for seed in seeds.iter() {
            let script = kind.deal(seed, self.pieces as usize);
            files::write(&folder.join(format!("{seed}.txt")), script.to_string().as_bytes())?;
        }
        output::note(&format!(
            "wrote {} to {}",
            counted(seeds.count(), "script"),
            folder.display()
        ));
        Ok(())
    }
}

pub fn run(args: &Args) -> Result<()> {
    if let Some(folder) = &args.write {
        return args.scripts.write(folder);
    }
    let games = args.scripts.games(args.ai.as_ref())?;
    let player = args.ai.as_ref().map_or(Entrant::new(games.game().default_ai()), Entrant::new);
    let run = Run::single(player, games);
    args.batch.play(&run, Results::new(&run), args.format)
}

/// The scripts of one AI, added in any order.
pub struct Results<'a> {
    run: &'a Run,
    games: BTreeMap<u64, (SeatSummary, Ending)>,
    tally: Tally,
}

#[derive(Serialize)]
struct Json<'a> {
    ai: &'a str,
    scripts: Vec<String>,
    lines: Vec<u32>,
    attacks: Vec<u32>,
    placed: Vec<u32>,
    endings: Vec<Ending>,
    lines_summary: Option<MedianSpread>,
    attacks_summary: Option<MedianSpread>,
    mean_lines: Option<Estimate>,
    mean_attacks: Option<Estimate>,
    share_finished: Option<Estimate>,
    #[serde(flatten)]
    cpu: Cpu,
}

impl<'a> Results<'a> {
    pub fn new(run: &'a Run) -> Self {
        Self { run, games: BTreeMap::new(), tally: Tally::default() }
    }
}

impl batch::Results for Results<'_> {
    fn add(&mut self, Finished { place, report, .. }: Finished) -> ControlFlow<()> {
        self.tally.add(&report, 0);
        let seat = report.summary.seats.first().copied().unwrap_or_default();
        self.games.insert(place.game, (seat, report.summary.ending));
        ControlFlow::Continue(())
    }

    fn print(self, format: Format) -> Result<()> {
        let tally = &self.tally;
        if tally.games() == 0 {
            return Ok(());
        }
        let vector =
            |of: fn(&SeatSummary) -> u32| self.games.values().map(|it| of(&it.0)).collect();
        let json = Json {
            ai: &self.run.rows[0].player.ai,
            scripts: self.games.keys().map(|&game| self.run.games.name(game)).collect(),
            lines: vector(|seat| seat.lines),
            attacks: vector(|seat| seat.attacks),
            placed: vector(|seat| seat.moves),
            endings: self.games.values().map(|&(_, ending)| ending).collect(),
            lines_summary: tally.lines.median_spread(),
            attacks_summary: tally.attacks.median_spread(),
            mean_lines: tally.lines.mean(),
            mean_attacks: tally.attacks.mean(),
            share_finished: Estimate::share(tally.ended_by(Ending::Limit), tally.games()),
            cpu: Cpu::from(&tally.cpu),
        };
        let printed = format.print(&json, || {
            let shown = |values, summary| figures::vector(values, summary, LONGEST_VECTOR);
            let vectors = [
                format!("lines   = {}", shown(&json.lines, json.lines_summary)),
                format!("attacks = {}", shown(&json.attacks, json.attacks_summary)),
                String::new(),
            ];
            let totals = [
                row!["AI", json.ai],
                row!["Scripts", grouped(tally.games())],
                row!["Finished", figures::share(json.share_finished)],
                row!["Mean lines", figures::mean(json.mean_lines)],
                row!["Mean attacks", figures::mean(json.mean_attacks)],
                row!["CPU a decision", figures::cpu(&tally.cpu)],
            ];
            [vectors.to_vec(), table(&totals)].concat()
        });
        check_no_faults(tally.faults.values().sum()).and(printed)
    }
}
