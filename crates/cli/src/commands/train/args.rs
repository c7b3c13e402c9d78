//! The flags of `tumi train`.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use tumi_arena::Seeds;
use tumi_arena::run::Shard;
use tumi_search::tetromino::teacher::STYLES;
use tumi_train::Aim;

use crate::batch::RunArgs;
use crate::match_args::RulesArg;
use crate::output::{Format, prepare_files};

const AIMS: [Aim; 3] = [Aim::Long, Aim::Strike, Aim::Answer];

#[derive(clap::Args)]
#[command(mut_arg("jobs", |arg| arg.help("How many threads work at once [default: one for each core]")))]
pub struct Args {
    #[command(flatten)]
    pub rules: RulesArg,
    /// The network file to write, for the option network=FILE
    #[arg(short, long, value_name = "FILE")]
    pub out: PathBuf,
    /// How many colours the queue deals: 3 to 5
    #[arg(long, value_name = "N", default_value_t = 4)]
    #[arg(value_parser = clap::value_parser!(u8).range(3..=5))]
    pub colors: u8,
    /// Guideline: the style of spinner to learn [default: attack]
    #[arg(long, value_name = "STYLE", conflicts_with = "colors")]
    #[arg(value_parser = PossibleValuesParser::new(STYLES))]
    pub style: Option<String>,
    /// Puyo: learn the chance of winning a duel, from games in a league
    #[arg(long = "match", conflicts_with_all = ["samples", "style"])]
    pub duel: bool,
    /// Puyo: learn only the network for the longest chains, for quick attacks, or for answers
    #[arg(long, value_name = "AIM", conflicts_with_all = ["duel", "style"])]
    #[arg(value_parser = PossibleValuesParser::new(AIMS.map(Aim::role)))]
    aim: Option<String>,
    /// Learn every number of colours and every field at once; with --match, every preset; with --style, any rules
    #[arg(long)]
    pub mixed: bool,
    /// Rounds of play and learning [default: 200; 100 for guideline; 20 with --match]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub rounds: Option<u32>,
    /// The fields that are judged, or the pieces placed, in an average round
    #[arg(long, value_name = "N", default_value_t = 12_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(100..=1_000_000))]
    pub samples: u32,
    /// The games of a round, with --match
    #[arg(long, value_name = "N", default_value_t = 320, requires = "duel")]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=20_000))]
    pub games: u32,
    /// Play only part K of N of the next round's games, from 1, and learn nothing yet
    #[arg(long, value_name = "K/N")]
    pub shard: Option<Shard>,
    /// Stop once this round is done, with the network so far and no comparison
    #[arg(long, value_name = "ROUND", conflicts_with = "shard")]
    pub stop_after: Option<u32>,
    /// The seed of everything random; the same seed gives the same file
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub seed: u64,
    /// The queues on which the result is compared with the built-in networks
    #[arg(long, value_name = "SEEDS", default_value = "60000-60099")]
    pub validate: Seeds,
    /// Where the progress is kept, and resumed from [default: the network file + .checkpoint]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub format: Format,
}

impl Args {
    pub fn aim(&self) -> Aim {
        AIMS.into_iter().find(|aim| self.aim.as_deref() == Some(aim.role())).unwrap_or(Aim::Usual)
    }

    /// Where the progress is kept. It checks that this and the network file can be written.
    pub fn prepare_checkpoint(&self) -> Result<PathBuf> {
        let path = self.checkpoint.clone().unwrap_or(self.out.with_added_extension("checkpoint"));
        prepare_files([&self.out, &path].into_iter(), [].into_iter())?;
        Ok(path)
    }
}
