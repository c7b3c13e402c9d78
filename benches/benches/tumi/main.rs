//! Every benchmark. `cargo bench -p tumi-benches -- WORD` runs those with `WORD` in their name.

mod abi;
mod decide;
mod simulate;
mod tetromino;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    simulate::run(&mut criterion);
    tetromino::run(&mut criterion);
    decide::run(&mut criterion);
    abi::run(&mut criterion);
    criterion.final_summary();
}
