//! What the C boundary costs, and how closely a deadline is kept.

use std::ffi::CString;
use std::ptr;
use std::time::{Duration, Instant};

use criterion::Criterion;
use tumi_plugin::Instance;
use tumi_plugin::abi::*;
use tumi_plugin::host::{self, Called, Room, TumiAi};
use tumi_search::puyo::{Enemy, Puyo};
use tumi_search::tetromino::Tetromino;
use tumi_search::{Stop, decide, read_position};

use crate::tetromino::GUIDELINE;

#[path = "../../../ffi-tests/ais/rust-trivial/src/lib.rs"]
mod trivial;

const PUYO: &[u8] = include_bytes!("../../../positions/puyo/mid-game.position");
const TETRIX: &[u8] = include_bytes!("../../../positions/tetrix/hold.position");

/// A whole move of a trivial AI: one pass, 22 candidates, one enemy. The difference is the vtable's.
fn vtable(criterion: &mut Criterion) {
    let mut position = read_position::<Puyo>(PUYO).unwrap();
    position.enemies = vec![Enemy::under(position.field, &position.rules)];
    let library = ffi_tests::built_library("rust_trivial");
    let spec = format!("\"{}\"", library.display()).parse().unwrap();
    let mut served = Instance::<Puyo>::open(&spec).unwrap();
    assert_eq!(decide(&mut served, &position, &Stop::never()).unwrap().candidates.len(), 22);

    criterion.bench_function("vtable/without", |bencher| {
        bencher.iter(|| decide::<Puyo, _>(&mut trivial::Trivial, &position, &Stop::never()));
    });
    criterion.bench_function("vtable/with", |bencher| {
        bencher.iter(|| decide(&mut served, &position, &Stop::never()));
    });
}

/// Times the decide function of `libtumi` under budgets that the AI would overrun.
fn deadline<G: Called>(
    criterion: &mut Criterion,
    game: u32,
    spec: &str,
    position: &G::Position,
    longest_ms: u64,
) {
    // One budget would always end in the same phase of the search.
    let mut budgets_us = (1..=100).map(|percent| longest_ms * 10 * percent).cycle();
    let (mut ai, mut given) = (ptr::null_mut::<TumiAi>(), G::CPosition::default());
    let mut storage = vec![0_u8; TUMI_POSITION_STORAGE_SIZE as usize];
    // SAFETY: every pointer is to a live local.
    unsafe {
        host::open(CString::new(spec).unwrap().as_ptr(), game, &mut ai).unwrap();
        let storage = storage.as_mut_ptr().cast();
        host::write_position::<G>(position, &mut given, storage, TUMI_POSITION_STORAGE_SIZE)
            .unwrap();
    }
    let mut overruns = Vec::new();
    criterion.bench_function(&format!("deadline/{spec}"), |bencher| {
        bencher.iter(|| {
            let (mut decision, mut best) = (TumiDecision::default(), G::CMove::default());
            let limits =
                TumiLimits { time_budget_us: budgets_us.next().unwrap(), ..Default::default() };
            let began = Instant::now();
            // SAFETY: every pointer is to a live local, and `ai` is open.
            unsafe {
                let room = Room::new(&mut best, size_of::<G::CMove>() as u32, 1, "best").unwrap();
                host::decide::<G>(ai, &given, &limits, &mut decision, room).unwrap();
            }
            overruns
                .push(began.elapsed().saturating_sub(Duration::from_micros(limits.time_budget_us)));
            assert!(decision.flags & TUMI_DECISION_STOPPED != 0, "{spec} finished in time");
        });
    });
    // SAFETY: it is open, and not used again.
    unsafe { host::destroy(ai.cast()) };
    overruns.sort();
    if let Some(worst) = overruns.last() {
        let [median, rare] = [50, 99].map(|percent| overruns[overruns.len() * percent / 100]);
        println!(
            "past the deadline: median {median:?}, 99th percentile {rare:?}, worst {worst:?}\n"
        );
    }
}

pub fn run(criterion: &mut Criterion) {
    vtable(criterion);
    let puyo = read_position::<Puyo>(PUYO).unwrap();
    for (spec, longest_ms) in
        [("beam", 1), ("beam,width=2048", 10), ("beam,width=2048,threads=2", 10)]
    {
        deadline::<Puyo>(criterion, TUMI_GAME_PUYO, spec, &puyo, longest_ms);
    }
    let mut tetrix = read_position::<Tetromino>(TETRIX).unwrap();
    tetrix.queue = tetrix.queue.iter().copied().cycle().take(8).collect();
    deadline::<Tetromino>(
        criterion,
        TUMI_GAME_TETROMINO,
        "stacker,width=1000,guesses=3,guess_width=256",
        &tetrix,
        5,
    );
    let guideline = read_position::<Tetromino>(GUIDELINE).unwrap();
    deadline::<Tetromino>(criterion, TUMI_GAME_TETROMINO, "spinner,width=2048", &guideline, 5);
}
