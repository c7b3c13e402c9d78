//! `tumi simulate`

use anyhow::{Context, Result, ensure};
use tumi_api::{SimulatedStep, Simulation};
use tumi_rules::Simd;
use tumi_rules::puyo::Row13;
use tumi_search::draft::Purpose;
use tumi_search::puyo::Puyo;

use crate::figures::{counted, grouped};
use crate::output::{Format, row, table};
use crate::paint;
use crate::position::FieldArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    field: FieldArgs,
    /// Whether nuisance in row 13 goes when the puyo under it pops [default: survives]
    #[arg(long, value_name = "RULE", value_parser = ["survives", "clears"])]
    row13: Option<String>,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> Result<()> {
    let given = args.field.named()?;
    ensure!(given.has_field(), "give a field: --field FIELD, or a file");
    let position = given.read::<Puyo>(Purpose::Look)?;
    let mut rules = position.rules;
    if let Some(rule) = &args.row13 {
        rules.row13 = if rule == "clears" { Row13::Clears } else { Row13::Survives };
        rules.check().context("--row13")?;
    }
    let json = Simulation::new(&position.field, &rules, Simd::from_env()?);
    args.format.print(&json, || {
        let mut parts = vec![paint::field(&position.field)];
        parts.extend((!json.steps.is_empty()).then(|| step_table(&json.steps)));
        parts.extend((json.after != position.field).then(|| paint::field(&json.after)));
        parts.push(vec![match json.chains {
            0 => "Nothing pops.".into(),
            chains => format!(
                "{chains}-chain, {} points, {} nuisance, {}",
                grouped(json.score),
                grouped(json.nuisance),
                counted(json.frames, "frame")
            ),
        }]);
        parts.join(&String::new())
    })
}

fn step_table(steps: &[SimulatedStep]) -> Vec<String> {
    let mut rows = vec![row!["Step", "Points", "Popped"]];
    rows.extend((1..).zip(steps).map(|(number, step): (u32, _)| {
        let nuisance = (step.nuisance_cleared > 0).then(|| format!("{}O", step.nuisance_cleared));
        let popped: Vec<_> = step.groups.iter().cloned().chain(nuisance).collect();
        row![number, grouped(step.score), popped.join(" ")]
    }));
    table(&rows)
}
