//! `tumi tune`

use std::path::PathBuf;

use anyhow::Result;
use indicatif::ProgressBar;
use serde::Serialize;
use tumi_arena::batch::BatchError;
use tumi_arena::tune::{Generation, Progress, TuneError, Tuned, Tuning, Validation, Wish};
use tumi_arena::{Measure, Seeds, files};
use tumi_search::AiSpec;

use crate::batch::{RunArgs, check_no_faults, progress_bar};
use crate::figures::{self, counted, measured};
use crate::output::{self, Format, prepare_files, row, shell_word, table};
use crate::trial::{TrialArgs, VISIBLE_HELP};

#[derive(clap::Args)]
#[command(mut_arg("visible", |arg| arg.help(VISIBLE_HELP)))]
pub struct Args {
    /// The AI, with the options that it starts from
    #[arg(long, value_name = "SPEC")]
    ai: AiSpec,
    /// The weights file to write
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    /// The options to tune, each as KEY or KEY=MIN..MAX [default: the AI's weights]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    vary: Vec<Wish>,
    /// score, chains, lines, attacks, moves or win-rate, which without --against is against the
    /// start [default: score for Puyo, lines for scripts, win-rate with --against]
    #[arg(long, value_name = "MEASURE")]
    objective: Option<Measure>,
    /// How many generations; a finished tuning goes on if it is given more
    #[arg(long, value_name = "N", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    generations: u32,
    /// The candidates in a generation [default: 4 + 3 ln(options)]
    #[arg(long, value_name = "N")]
    population: Option<usize>,
    /// How many seeds each candidate plays [default: 32]
    #[arg(long, value_name = "N")]
    sample: Option<u64>,
    /// The seeds to tune on; each generation takes the next ones
    #[arg(long, default_value = "10000-59999")]
    seeds: Seeds,
    /// The seeds on which the result is compared with the start
    #[arg(long, value_name = "SEEDS", default_value = "60000-60199")]
    validate: Seeds,
    /// The factor on the first steps: under 1 refines, over 1 explores
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = factor)]
    boldness: f64,
    /// The seed of the optimiser's own random numbers
    #[arg(long, value_name = "N", default_value_t = 1)]
    rng_seed: u64,
    /// Where the progress is kept, and resumed from [default: the weights file + .checkpoint]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    trial: TrialArgs,
}

fn factor(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|it| (1e-3..=1e3).contains(it)).ok_or("give 0.001 to 1000")
}

#[derive(Serialize)]
struct Json<'a> {
    tuning: &'a Tuning,
    generations: &'a [Generation],
    tuned: String,
    weights: String,
    validation: &'a Validation,
}

impl Args {
    fn tuning(&self) -> Result<Tuning> {
        let itself = (self.objective == Some(Measure::WinRate)).then_some(&self.ai);
        let opponent = self.trial.against.as_ref().or(itself);
        let games = self.trial.seeded(&self.ai, opponent, self.seeds.clone())?;
        let objective = self.objective.unwrap_or(Measure::usual(&games)[0]);
        let mut tuning = Tuning::new(&self.ai, &self.vary, games, objective)?;
        tuning.population = self.population.unwrap_or(tuning.population);
        tuning.sample = self.sample.unwrap_or(tuning.sample);
        (tuning.boldness, tuning.rng_seed) = (self.boldness, self.rng_seed);
        tuning.check_unseen(&self.validate)?;
        Ok(tuning)
    }

    fn write_weights(&self, tuned: &Tuned, remarks: &[String]) -> Result<()> {
        let words = std::env::args_os().skip(1).map(|word| shell_word(&word.to_string_lossy()));
        let command = format!("tumi {}", words.collect::<Vec<_>>().join(" "));
        let comment = [&[command], remarks].concat().join("\n");
        Ok(files::write(&self.out, tuned.spec.settings.to_weights(&comment).as_bytes())?)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (tuning, runner) = (args.tuning()?, args.run.runner()?);
    let checkpoint = args.checkpoint.clone().unwrap_or(args.out.with_added_extension("checkpoint"));
    prepare_files([&args.out, &checkpoint].into_iter(), [].into_iter())?;
    let stopped = |error| match error {
        // Unwrapped, so that an interrupt gets its exit code.
        TuneError::Batch(error @ BatchError::Interrupted) => anyhow::Error::from(error)
            .context(format!("the same command resumes from {}", checkpoint.display())),
        error => error.into(),
    };

    let candidates = u64::from(args.generations).saturating_mul(tuning.population as u64);
    let bar = progress_bar(tuning.games_on(candidates.saturating_mul(tuning.sample)));
    let mut progress = |progress| show(&bar, args, &tuning, progress);
    let tuned =
        tuning.optimize(&runner, args.generations, &checkpoint, &mut progress).map_err(stopped)?;
    drop(bar);
    args.write_weights(&tuned, &["not validated".into()])?;

    let bar = progress_bar(2 * tuning.games_on(args.validate.count())).with_message("validating");
    let mut progress = |progress| show(&bar, args, &tuning, progress);
    let validation =
        tuning.validate(&runner, &tuned, &args.validate, &mut progress).map_err(stopped)?;
    drop(bar);
    let verdict = verdict(&validation);
    args.write_weights(&tuned, &verdict)?;

    let json = Json {
        tuning: &tuning,
        generations: &tuned.generations,
        tuned: tuned.spec.to_string(),
        weights: args.out.display().to_string(),
        validation: &validation,
    };
    let printed = args.format.print(&json, || {
        let options = tuning.parameters.iter().map(|it| {
            row![it.name, it.start, tuned.spec.settings.get(&it.name).unwrap_or_default()]
        });
        let options: Vec<_> =
            [row!["Option", "Start", "Tuned"]].into_iter().chain(options).collect();
        let played = counted(tuned.generations.len() as u64, "generation");
        let early = (tuned.generations.len() < args.generations as usize)
            .then_some(", when the search could get no further");
        let written =
            format!("Wrote {} after {played}{}.", json.weights, early.unwrap_or_default());
        [table(&options), verdict, table(&[[written]])].join(&String::new())
    });
    check_no_faults(validation.failures).and(printed)
}

fn show(bar: &ProgressBar, args: &Args, tuning: &Tuning, progress: Progress) {
    let note = match progress {
        Progress::Games(count) => return bar.inc(count),
        Progress::Resumed(candidates) => {
            let games = tuning.games_on(candidates as u64 * tuning.sample);
            bar.set_length(bar.length().unwrap_or(0).saturating_sub(games));
            format!("the checkpoint has {} already", counted(candidates as u64, "candidate"))
        }
        Progress::StartDiffers => {
            let starts = tuning.parameters.iter().map(|it| format!("{}={}", it.name, it.start));
            format!(
                "note: the search starts from {}, which plays otherwise than the AI as given; \
                 to start elsewhere, put the values in the spec",
                starts.collect::<Vec<_>>().join(",")
            )
        }
        Progress::Generation(Generation { number, mean, best, sigma, failures, .. }) => {
            let [mean, best] = [mean, best].map(|value| measured(tuning.objective, value));
            let failed = (failures > 0).then(|| format!(", {}", counted(failures, "failure")));
            format!(
                "generation {number}/{}: mean {} {mean}, best {best}, step {sigma:.2}{}",
                args.generations,
                tuning.objective,
                failed.unwrap_or_default()
            )
        }
    };
    bar.suspend(|| output::note(&note));
}

fn verdict(Validation { seeds, start, tuned, .. }: &Validation) -> Vec<String> {
    let ([before, _], [after, gain]) =
        (figures::mean_and_gain(start), figures::mean_and_gain(tuned));
    let is_clear = tuned.gain.is_some_and(|gain| gain.low > 0.0);
    table(&[
        row![format!("Mean {} on the unseen seeds {seeds}, with 95% intervals", start.measure)],
        row!["Start", before],
        row!["Tuned", after],
        row!["Gain", gain + if is_clear { "" } else { ": not shown to be better" }],
    ])
}
