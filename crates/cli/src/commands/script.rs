//! `tumi script`

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use tumi_arena::stats::{Estimate, MedianSpread, Sample};
use tumi_arena::tally::Tally;
use tumi_arena::{Ending, Entrant, Job, Report, SeatSummary, Seeds, Setup, TetrixScript, files};
use tumi_rules::tetromino::Script;
use tumi_search::tetromino::Tetromino;
use tumi_search::{AiSpec, Game};

use crate::batch::{BatchArgs, check_no_faults};
use crate::figures::{self, Cpu, counted, grouped};
use crate::input;
use crate::output::{self, Format, row, table};

/// Room for the longest script, in UTF-16 with a comma and a line end after each piece.
const MAX_SCRIPT_BYTES: usize = 16 * Script::MAX_PIECES;
/// Longer vectors are left to `--json`.
const LONGEST_VECTOR: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// The player
    #[arg(long, value_name = "SPEC", default_value = Tetromino::DEFAULT_AI)]
    ai: AiSpec,
    #[command(flatten)]
    scripts: Scripts,
    /// Write the scripts of --seeds into this folder as SEED.txt, and play nothing
    #[arg(long, value_name = "FOLDER", requires = "seeds")]
    #[arg(conflicts_with_all = ["files", "ai", "save", "json"])]
    write: Option<PathBuf>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    format: Format,
}

/// Which scripts are played, and how much of them shows.
#[derive(clap::Args)]
pub struct Scripts {
    /// Script files: digits 0 to 6 or the letters IJLOSTZ; - for standard input
    #[arg(value_name = "FILE", required_unless_present = "seeds", conflicts_with = "seeds")]
    files: Vec<PathBuf>,
    /// Play random scripts with these seeds instead: 7, 1-100 or 1-10,25
    #[arg(long, visible_alias = "seed")]
    seeds: Option<Seeds>,
    /// The length of a random script
    #[arg(long, value_name = "N", default_value_t = 1000, conflicts_with = "files")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=Script::MAX_PIECES as i64))]
    pieces: u32,
    /// How many pieces the AI sees, counting the falling one
    #[arg(long, value_name = "N", default_value_t = 3)]
    visible: usize,
}

impl Scripts {
    pub fn count(&self) -> u64 {
        self.seeds.as_ref().map_or(self.files.len() as u64, Seeds::count)
    }

    /// The games. Every file is read first, so that a bad one stops the run before it starts.
    pub fn setups(&self) -> Result<impl Iterator<Item = Setup> + Send> {
        let read = |path: &PathBuf| {
            let name = path.display().to_string();
            let script = Script::decode(&input::read(path, MAX_SCRIPT_BYTES)?);
            Ok((name.clone(), script.context(name)?))
        };
        let from_files = self.files.iter().map(read).collect::<Result<Vec<_>>>()?;
        let seeded = self.seeded().map(|(seed, script)| (format!("seed {seed}"), script));
        Ok(from_files.into_iter().chain(seeded).map(|(name, script)| {
            let pieces = format!("{script:#}");
            Setup::TetrixScript(TetrixScript { name, pieces, visible: self.visible })
        }))
    }

    fn seeded(&self) -> impl Iterator<Item = (u64, Script)> + Send {
        let seeds = self.seeds.iter().flat_map(Seeds::iter);
        seeds.map(|seed| (seed, Script::seeded(seed, self.pieces as usize)))
    }

    fn write(&self, folder: &Path) -> Result<()> {
        files::make_folder(folder)?;
        for (seed, script) in self.seeded() {
            files::write(&folder.join(format!("{seed}.txt")), script.to_string().as_bytes())?;
        }
        output::note(&format!("wrote {} to {}", counted(self.count(), "script"), folder.display()));
        Ok(())
    }
}

pub fn run(args: &Args) -> Result<()> {
    if let Some(folder) = &args.write {
        return args.scripts.write(folder);
    }
    let jobs = args.scripts.setups()?.map(|setup| Job::new(setup, vec![Entrant::new(&args.ai)]));
    let mut results = Results::new(args.ai.to_string());
    let outcome = args.batch.play(args.scripts.count(), (0..).zip(jobs), |index, played, _| {
        if let Setup::TetrixScript(script) = &played.record.setup {
            results.add(index, script.name.clone(), &played.report());
        }
        ControlFlow::Continue(())
    });
    let printed = results.print(args.format);
    outcome.and(check_no_faults(&results.tally)).and(printed)
}

/// The scripts of one AI, added in any order.
pub struct Results {
    ai: String,
    games: BTreeMap<u64, (String, SeatSummary, Ending)>,
    tally: Tally,
}

#[derive(Serialize)]
struct Json<'a> {
    ai: &'a str,
    scripts: Vec<&'a str>,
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

impl Results {
    pub fn new(ai: String) -> Self {
        Self { ai, games: BTreeMap::new(), tally: Tally::default() }
    }

    /// Adds script number `index` of the run.
    pub fn add(&mut self, index: u64, name: String, report: &Report) {
        self.tally.add(report, 0);
        let seat = report.summary.seats.first().copied().unwrap_or_default();
        self.games.insert(index, (name, seat, report.summary.ending));
    }

    /// Prints nothing if no game has finished.
    pub fn print(&self, format: Format) -> Result<()> {
        let tally = &self.tally;
        if tally.games() == 0 {
            return Ok(());
        }
        let vector =
            |of: fn(&SeatSummary) -> u32| self.games.values().map(|it| of(&it.1)).collect();
        let json = Json {
            ai: &self.ai,
            scripts: self.games.values().map(|(name, ..)| name.as_str()).collect(),
            lines: vector(|seat| seat.lines),
            attacks: vector(|seat| seat.attacks),
            placed: vector(|seat| seat.moves),
            endings: self.games.values().map(|&(.., ending)| ending).collect(),
            lines_summary: tally.lines.median_spread(),
            attacks_summary: tally.attacks.median_spread(),
            mean_lines: tally.lines.mean(),
            mean_attacks: tally.attacks.mean(),
            share_finished: Estimate::share(tally.ended_by(Ending::Limit), tally.games()),
            cpu: Cpu::from(&tally.cpu),
        };
        format.print(&json, || {
            let vectors = [
                format!("lines   = {}", tutorial_vector(&json.lines)),
                format!("attacks = {}", tutorial_vector(&json.attacks)),
                String::new(),
            ];
            let totals = [
                row!["AI", self.ai],
                row!["Scripts", grouped(tally.games())],
                row!["Finished", figures::share(json.share_finished)],
                row!["Mean lines", figures::mean(json.mean_lines)],
                row!["Mean attacks", figures::mean(json.mean_attacks)],
                row!["CPU a decision", figures::cpu(&tally.cpu)],
            ];
            [vectors.to_vec(), table(&totals)].concat()
        })
    }
}

/// `Vector(7, 5, 7, 9, 7) // 7 +/- 2`, as the tutorial prints its results.
pub fn tutorial_vector(values: &[u32]) -> String {
    let mut shown: Vec<_> = values.iter().take(LONGEST_VECTOR).map(u32::to_string).collect();
    shown.extend((values.len() > LONGEST_VECTOR).then(|| "...".to_owned()));
    let summary = values.iter().copied().collect::<Sample>().median_spread();
    format!(
        "Vector({}) // {}",
        shown.join(", "),
        summary.map_or("none".into(), |it| it.to_string())
    )
}
