//! Times the search for a perfect clear on an empty board, with the first 11 pieces of 200 seeds.
//!
//! `cargo bench -p tumi-benches --bench perfect`

use std::time::{Duration, Instant};

use tumi_rules::guideline::{Dealer, Matrix, Randomizer, Rules, State};
use tumi_search::tetromino::perfect_clear;

const SEEDS: u32 = 200;

fn main() {
    let (mut found, mut total, mut longest) = (0, Duration::ZERO, Duration::ZERO);
    for seed in 1..=SEEDS {
        let pieces: Vec<_> = Dealer::new(Randomizer::Bag, seed.into()).take(11).collect();
        let (state, start) = (State::new(Matrix::default(), &pieces), Instant::now());
        found += u32::from(perfect_clear(&Rules::TETRIO, &state, u64::MAX).is_some());
        (total, longest) = (total + start.elapsed(), longest.max(start.elapsed()));
    }
    println!(
        "{found} of {SEEDS} found, in {:.2?} on average and {longest:.2?} at most",
        total / SEEDS
    );
}
