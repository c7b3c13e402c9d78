//! `tumi queue`

use anyhow::{Context, Result};
use serde::Serialize;
use tumi_rules::puyo::{Pair, Queue, format_pairs};

use crate::output::Format;

#[derive(clap::Args)]
pub struct Args {
    /// Which of the eSports queues, 0 to 65535
    #[arg(long)]
    seed: u16,
    /// How many colours it deals: 3 to 5
    #[arg(long, value_name = "N", default_value_t = 4)]
    colors: usize,
    /// How many pairs; after 128 the queue repeats
    #[arg(long, value_name = "N", default_value_t = Queue::PERIOD as u16)]
    count: u16,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Json {
    seed: u16,
    pairs: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let queue = Queue::with_colors(args.seed, args.colors).context("--colors")?;
    let pairs = queue.pairs(0, args.count.into());
    let json = Json { seed: args.seed, pairs: pairs.iter().map(Pair::to_string).collect() };
    args.format.print(&json, || vec![format_pairs(&pairs)])
}
