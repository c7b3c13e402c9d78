//! Chains, one field at a time and in batches.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use tumi_rules::Simd;
use tumi_rules::puyo::{Batch, Field, Row13, Rules};

const CHAINS: &str = include_str!("../../../crates/rules/tests/data/chains.tsv");

pub fn run(criterion: &mut Criterion) {
    let texts = CHAINS.lines().skip(1).filter_map(|line| line.split('\t').next());
    let parse = |text: &str| text.parse::<Field>().unwrap();
    let nineteen =
        texts.clone().map(parse).find(|field| field.resolve(Row13::Survives).steps == 19).unwrap();
    criterion.bench_function("simulate/19-chain", |bencher| {
        bencher.iter(|| black_box(&nineteen).resolve(Row13::Survives))
    });

    let four_colors: Vec<_> = texts.filter(|text| !text.contains('P')).map(parse).collect();
    let batch = Batch::new(&four_colors);
    let mut group = criterion.benchmark_group("simulate");
    group.throughput(Throughput::Elements(four_colors.len() as u64));
    group.bench_function("one at a time", |bencher| {
        let fields = || black_box(&four_colors).iter();
        bencher.iter(|| fields().map(|field| field.resolve(Row13::Survives).score).sum::<u32>());
    });
    for simd in Simd::available() {
        group.bench_function(format!("batch counted/{simd}"), |bencher| {
            bencher.iter(|| black_box(&batch).count_steps(&Rules::TSU, simd));
        });
        group.bench_function(format!("batch scored/{simd}"), |bencher| {
            bencher.iter(|| black_box(&batch).resolve(&Rules::TSU, simd));
        });
    }
    let mut rules = Rules::TSU;
    for pop in [2, 3, 5, 6] {
        rules.pop = pop;
        group.bench_function(format!("batch counted/pop={pop}"), |bencher| {
            bencher.iter(|| black_box(&batch).count_steps(&rules, Simd::best()));
        });
    }
}
