//! Trains the network of `beam` from nothing, by self-play on random pairs, and prints its file.
//!
//! Each round, a small beam search with the network so far values fields that it plays into, and
//! the network learns those values. The one argument is `key=value,...` over [`OPTIONS`].

mod model;
mod player;

use std::collections::VecDeque;
use std::error::Error;
use std::process::ExitCode;

use tumi_rules::rng::Rng;
use tumi_search::puyo::Teacher;
use tumi_search::{OptionSpec, Options};

use crate::model::Model;
use crate::player::Player;

const OPTIONS: &[OptionSpec] = &[
    OptionSpec::integer("rounds", [1, 1_000_000], 300, "rounds of play and learning"),
    OptionSpec::integer("samples", [2000, 1_000_000], 16_000, "fields valued in an average round"),
    OptionSpec::integer("width", [1, 2048], 6, "the beam of the look ahead"),
    OptionSpec::integer("depth", [1, 16], 2, "the moves of the look ahead"),
    OptionSpec::number(
        "patience",
        [0.5, 1.0],
        0.982,
        "the share of its value that a chain keeps a move",
    ),
    OptionSpec::integer("seed", [0, i64::MAX], 10_000, "the seed of everything random"),
];

const BATCH: usize = 256;
/// How many rounds a sample is kept for, and how often it is learned from in that time.
const MEMORY: usize = 10;
const USES: usize = 6;
const LEARNING_RATE: f32 = 0.002;

fn train(settings: &str) -> Result<String, Box<dyn Error>> {
    let settings = settings.parse()?;
    let options = Options::new(OPTIONS, &settings)?;
    let [rounds, per_round, width, depth, seed] =
        ["rounds", "samples", "width", "depth", "seed"].map(|name| options.integer(name) as usize);
    let mut rng = Rng::new(seed as u64);
    let (mut model, mut player, mut samples) =
        (Model::new(&mut rng), Player::default(), VecDeque::new());
    for round in 0..rounds {
        // Early rounds are short, since values travel back only a few moves in each.
        let progress = round as f32 / rounds as f32;
        let count = (per_round as f32 * (0.2 + 1.6 * progress)) as usize;
        let mut teacher = Teacher::new(&model.to_text(""), width, options.number("patience"))?;
        samples.extend((0..count).map(|_| player.play(&mut teacher, depth, &mut rng)));
        samples.drain(..samples.len().saturating_sub(MEMORY * count));
        if round == 0 {
            model.fit_scales(samples.make_contiguous());
        }

        let (steps, rate) = (USES * count / BATCH, LEARNING_RATE * (1.02 - progress));
        let step = |_| model.train((0..BATCH).map(|_| &samples[rng.below(samples.len())]), rate);
        let error = ((0..steps).map(step).sum::<f32>() / steps as f32).sqrt();
        if (round + 1) % rounds.div_ceil(10) == 0 {
            let mean =
                samples.iter().map(|sample| sample.value).sum::<f32>() / samples.len() as f32;
            eprintln!("round {} of {rounds}: mean value {mean:.3}, error {error:.4}", round + 1);
        }
    }
    let used: Vec<_> =
        OPTIONS.iter().map(|spec| format!("{}={}", spec.name, options.text(spec.name))).collect();
    Ok(model.to_text(&format!("Trained with {}", used.join(","))))
}

fn main() -> ExitCode {
    match train(&std::env::args().nth(1).unwrap_or_default()) {
        Ok(network) => print!("{network}"),
        Err(error) => {
            eprintln!("train: {error}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
