//! `tumi rules`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::json;
use tumi_api::GameRules;
use tumi_arena::samples::{self, Difference, MAX_SAMPLES_BYTES, Sample};
use tumi_game::GameKind;
use tumi_rules::guideline;
use tumi_rules::puyo::Rules;
use tumi_rules::spec::RulesSpec;

use crate::figures::{counted, grouped};
use crate::input;
use crate::output::{CheckFailed, Format, row, table};

#[derive(clap::Args)]
pub struct Args {
    /// PRESET[,key=value...] or a rules file. Puyo has tsu, classic and fever-pairs; the
    /// guideline game has ppt, jstris and tetrio
    #[arg(default_value = "tsu")]
    spec: String,
    /// Puyo: compare with your engine. Each line is FIELD STEPS SCORE RESULT, or FIELD and its
    /// moves; - for standard input
    #[arg(long, value_name = "FILE")]
    check: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Json {
    rules: String,
    samples: u64,
    agreeing: u64,
    first_difference: Option<Difference>,
    /// The keys in which `nearest` differs from `rules`.
    likely_keys: Vec<&'static str>,
    /// Other rules that agree with every sample, if any were found.
    suggested: Option<String>,
    /// The rules that agree best, if those are not `rules`.
    nearest: Option<String>,
    agreeing_with_suggested: u64,
    /// The first sample that not even the best rules bear out.
    unexplained: Option<Difference>,
    /// The keys whose value the samples leave open.
    untested_keys: Vec<&'static str>,
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.check.is_some().then_some(GameKind::Puyo);
    let GameRules { game, spec, .. } =
        GameRules::open(&args.spec, game).map_err(|error| anyhow::anyhow!(error.cause))?;
    match &args.check {
        Some(path) => check(spec.parse()?, path, args.format),
        None if game == GameKind::Puyo => show(&spec.parse::<Rules>()?, args.format),
        None => show(&spec.parse::<guideline::Rules>()?, args.format),
    }
}

/// Prints a rules file with every key.
fn show<R: RulesSpec>(rules: &R, format: Format) -> Result<()> {
    let keys = R::KEYS.iter().map(|key| (key.name.to_owned(), (key.write)(rules).into()));
    let json = json!({"rules": rules.to_spec(), "keys": serde_json::Map::from_iter(keys)});
    format.print(&json, || rules.to_file().lines().map(str::to_owned).collect())
}

fn check(rules: Rules, path: &Path, format: Format) -> Result<()> {
    let samples = samples::read_samples(&input::read(path, MAX_SAMPLES_BYTES)?)
        .with_context(|| path.display().to_string())?;
    let json = compare(&rules, &samples);
    format.print(&json, || report(&json))?;
    match json.samples - json.agreeing {
        0 => Ok(()),
        differing => {
            Err(CheckFailed(format!("the rules differ in {}", counted(differing, "sample"))).into())
        }
    }
}

fn compare(rules: &Rules, samples: &[Sample]) -> Json {
    let agreeing =
        |rules| samples.iter().filter(|it| it.difference(rules).is_none()).count() as u64;
    let first_difference = samples.iter().find_map(|sample| sample.difference(rules));
    let fitted = if first_difference.is_some() { samples::fit(*rules, samples) } else { *rules };
    // Death follows spawn unless it is set apart.
    let differs = |key: &&str| match *key {
        "death" => rules.death != fitted.death,
        key => rules.value(key) != fitted.value(key),
    };
    let agreeing_with_suggested = agreeing(&fitted);
    let fits_all = agreeing_with_suggested == samples.len() as u64;
    let nearest = (fitted != *rules).then(|| fitted.to_spec());
    Json {
        rules: rules.to_spec(),
        samples: samples.len() as u64,
        agreeing: agreeing(rules),
        first_difference,
        likely_keys: Rules::KEYS.iter().map(|key| key.name).filter(differs).collect(),
        suggested: nearest.clone().filter(|_| fits_all),
        nearest,
        unexplained: samples.iter().find_map(|sample| sample.difference(&fitted)),
        agreeing_with_suggested,
        untested_keys: if fits_all { samples::untested_keys(&fitted, samples) } else { Vec::new() },
    }
}

fn describe(
    heading: &str,
    Difference { line, field, what, engine, tumi }: &Difference,
) -> [Vec<String>; 3] {
    [
        row![heading, format!("line {line}: {what} of {field}")],
        row!["  Your engine", engine],
        row!["  Tumi", tumi],
    ]
}

fn report(json: &Json) -> Vec<String> {
    let of_all = |count| format!("{} of {}", grouped(count), counted(json.samples, "sample"));
    let mut rows = vec![row!["Rules", json.rules], row!["Agree with", of_all(json.agreeing)]];
    if let Some(difference) = &json.first_difference {
        rows.extend(describe("First difference", difference));
    }
    let agrees = row!["  Agrees with", of_all(json.agreeing_with_suggested)];
    if let Some(spec) = &json.suggested {
        rows.extend([row!["Likely key", json.likely_keys.join(", ")], row!["Try", spec], agrees]);
    } else if let Some(unexplained) = &json.unexplained {
        rows.push(row![
            "No spec fits",
            "your engine has a rule that no key states, or a sample is wrong"
        ]);
        if let Some(spec) = &json.nearest {
            rows.extend([row!["Nearest found", spec], agrees]);
            rows.extend(describe("Still different", unexplained));
        }
    }
    if !json.untested_keys.is_empty() {
        rows.push(row!["Left open", json.untested_keys.join(", ")]);
    }
    table(&rows)
}
