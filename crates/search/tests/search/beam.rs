//! The `beam` AI on its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use tumi_rules::Simd;
use tumi_rules::puyo::{Chain, Field, Queue, Row13};
use tumi_search::puyo::{Beam, Position, Puyo};
use tumi_search::{Ai, Decider, Outcome, Stop, Verdict, decide, snapshot};

use crate::starters::starters;

const SMALL: &str = "width=24,depth=7,guesses=4";

fn beam(options: &str) -> Beam {
    Beam::with_options(options).unwrap()
}

/// Plays until a chain of `enough` points, and gives each move, the fields evaluated and that chain.
fn play(ai: &mut Beam, queue: &Queue, visible: usize, enough: u32) -> (Vec<String>, f64, Chain) {
    let (mut moves, mut nodes, mut field) = (Vec::new(), 0.0, Field::EMPTY);
    for turn in 0..100 {
        let mut position = Position::new(field, queue.pairs(turn, visible));
        position.rules.colors = queue.colors();
        let best = *decide(ai, &position, &Stop::never()).unwrap().best().unwrap();
        nodes += ai.explain(&position, &best).unwrap().unwrap().terms.last().unwrap().value;
        moves.push(best.placement.to_string());
        let chain = best.after.resolve(Row13::Survives);
        assert!(!chain.field.is_dead(), "died after {moves:?}");
        if chain.score >= enough {
            return (moves, nodes, chain);
        }
        field = chain.field;
    }
    panic!("fired nothing in {moves:?}");
}

#[test]
fn evaluations_of_the_starter_positions_on_every_instruction_set() {
    for (name, position) in starters::<Puyo>() {
        let text = |simd| snapshot(&mut beam(&format!("simd={simd}")), &position).unwrap();
        let texts: Vec<_> = Simd::available().map(text).collect();
        assert!(texts.iter().all(|text| *text == texts[0]), "{name}");
        insta::assert_snapshot!(name, texts[0]);
    }
}

#[test]
fn the_fingerprint_is_the_same_on_every_instruction_set_and_thread_count() {
    let mut prints = Vec::new();
    for simd in Simd::available() {
        for threads in [1, 2, 3] {
            let mut ai = beam(&format!("{SMALL},simd={simd},threads={threads}"));
            let (moves, nodes, chain) = play(&mut ai, &Queue::new(1), 2, 10_000);
            prints.push(format!("{nodes} fields, {} points\n{}", chain.score, moves.join(" ")));
        }
    }
    assert!(prints.iter().all(|print| *print == prints[0]), "{prints:#?}");
    insta::assert_snapshot!("fingerprint", prints[0]);
}

#[test]
fn it_builds_long_chains_with_any_colours_and_visible_pairs() {
    for (colors, visible) in [(3, 1), (3, 3), (4, 1), (4, 2), (4, 3), (5, 2), (5, 3)] {
        let queue = Queue::with_colors(2, colors).unwrap();
        let (.., chain) =
            play(&mut beam(&format!("{SMALL},target=30000")), &queue, visible, 10_000);
        assert!(chain.score >= 30_000, "{colors} colours, {visible} visible: {chain:?}");
    }
}

#[test]
fn a_low_target_is_fired_early() {
    let mut ai = beam(&format!("{SMALL},target=2000"));
    let games: Vec<_> = (1..=20).map(|seed| play(&mut ai, &Queue::new(seed), 2, 2000)).collect();
    let moves: Vec<_> = games.iter().map(|(moves, ..)| moves.len()).collect();
    let early = games.iter().filter(|(moves, _, chain)| moves.len() <= 16 && chain.score < 10_000);
    assert!(moves.iter().sum::<usize>() <= 14 * 20 && early.count() >= 16, "{moves:?}");
}

#[test]
fn a_high_target_builds_longer_chains_than_the_usual_one() {
    let best = |options: &str| {
        let score = |seed| play(&mut beam(options), &Queue::new(seed), 3, 80_000).2.score;
        (10_000..10_008).map(score).sum::<u32>() / 8
    };
    let (usual, high) = (best(SMALL), best(&format!("{SMALL},target=125000,caution=2")));
    assert!(usual < 112_000 && high > 112_000.max(usual + 10_000), "{usual} and {high}");
}

#[test]
fn out_of_room_it_fires_the_best_it_has() {
    let (.., chain) =
        play(&mut beam(&format!("{SMALL},target=1000000")), &Queue::new(4), 2, 10_000);
    assert!(chain.score >= 60_000, "{chain:?}");
}

fn stop_after(polls: u32) -> Stop {
    let asked = AtomicU32::new(0);
    Stop::when(move || asked.fetch_add(1, Ordering::Relaxed) >= polls)
}

#[test]
fn a_stop_at_any_moment_leaves_a_safe_move() {
    let position = starters::<Puyo>().into_iter().find(|it| it.0 == "nearly-full").unwrap().1;
    for polls in [0, 1, 10, 30, 50, 80, 200] {
        let stop = stop_after(polls);
        let decision = decide(&mut beam("effort=deep,target=1000000"), &position, &stop).unwrap();
        assert!(decision.stopped && decision.outcome == Outcome::Move);
        let best = decision.ranked()[0];
        assert!(!matches!(best.verdict, Verdict::Pruned(_)));
        assert!(!best.candidate.after.resolve(Row13::Survives).field.is_dead());
    }
}

#[test]
fn a_stopped_search_leaves_no_trace_in_the_next() {
    let mut ai = beam("width=8,depth=4,guesses=2");
    let mut stopped = 0;
    for (name, position) in starters::<Puyo>() {
        let whole = snapshot(&mut ai, &position).unwrap();
        for polls in (0..100).step_by(7) {
            let stop = stop_after(polls);
            stopped += u32::from(decide(&mut ai, &position, &stop).unwrap().stopped);
            assert_eq!(snapshot(&mut ai, &position).unwrap(), whole, "{name} after {polls} polls");
        }
    }
    assert!(stopped > 100, "{stopped}");
}

#[test]
fn a_deadline_gives_the_move_of_the_largest_search_that_ended() {
    let position = starters::<Puyo>().into_iter().find(|it| it.0 == "enemy-helpless").unwrap().1;
    let scores = |options, stop: &Stop| {
        let decision = decide(&mut beam(options), &position, stop).unwrap();
        decision.candidates.iter().map(|judged| judged.verdict).collect::<Vec<_>>()
    };
    let polls = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&polls);
    let counted = Stop::when(move || counter.fetch_add(1, Ordering::Relaxed) == u32::MAX);
    assert_eq!(scores("", &counted), scores("", &Stop::never()));
    // Near its end the full search is dropped whole, for that of level 9.
    let late = stop_after(polls.load(Ordering::Relaxed) * 4 / 5);
    assert_eq!(scores("", &late), scores("level=9,overlook=0", &Stop::never()));
}

#[test]
fn the_moves_of_a_plan_fire_its_chain() {
    let (mut ai, mut checked) = (beam(&format!("{SMALL},target=1000")), 0);
    for seed in 0..24 {
        let (queue, mut field) = (Queue::new(seed), Field::EMPTY);
        for turn in 0..12 {
            let position = Position::new(field, queue.pairs(turn, 3));
            let decision = decide(&mut ai, &position, &Stop::never()).unwrap();
            let best = decision.best().unwrap();
            let why = ai.explain(&position, best).unwrap().unwrap();
            assert_eq!(why.moves[0], best.placement.to_string());
            if let Some(planned) = why.chain.filter(|chain| (1..3).contains(&chain.moves_ahead)) {
                let made = position.queue.iter().zip(&why.moves);
                let chains = made.scan(field, |field, (&pair, placement)| {
                    let rules = &position.rules;
                    let chain = rules.resolve(&rules.land(field, pair, placement.parse().ok()?).0);
                    *field = chain.field;
                    Some(chain.score)
                });
                assert_eq!(chains.max(), Some(planned.score), "{position}");
                checked += 1;
            }
            field = position.rules.resolve(&best.after).field;
        }
    }
    assert!(checked > 15, "{checked}");
}

#[test]
fn faults_in_a_network_file_have_a_place() {
    let path = format!("{}/beam.network", env!("CARGO_TARGET_TMPDIR"));
    let open = |text: &str| {
        std::fs::write(&path, text).unwrap();
        let opened = Beam::with_options(&format!("{SMALL},network=\"{path}\""));
        opened.map_err(|error| error.to_string().replace(&path, "FILE"))
    };
    let built_in = include_str!("../../src/puyo/beam/eval/networks/tsu.network");
    let position = &starters::<Puyo>()[0].1;
    let saved = format!("\u{FEFF}{}", built_in.replace('\n', "\r\n"));
    assert_eq!(
        snapshot(&mut open(&saved).unwrap(), position),
        snapshot(&mut beam(SMALL), position)
    );
    let error = |text: &str| open(text).err().unwrap();
    assert_eq!(
        error("tumi-network 3"),
        "FILE: line 1, column 1: this tumi-network file is of version 3, and this Tumi reads versions 1 to 2; upgrade Tumi"
    );
    assert_eq!(error("network 2"), "FILE: line 1, column 1: expected \"tumi-network\"");
    assert!(error("tumi-network 1\n1 2 x").starts_with("FILE: line 2, column 5: expected a whole"));
    assert!(error("tumi-network 1\n1 2").ends_with("numbers, not 2"));
    assert!(error("tumi-network 1\n").ends_with("a neuron is missing"));
    assert!(error(&format!("{built_in}1")).ends_with("a neuron too many"));

    let tiny =
        "tumi-network 2\nnetwork value\ninputs threes bumps\nlayers 1 1\n0 512 -64\n0 8192\n";
    for (from, to, fault) in [
        ("bumps", "humps", "line 3, column 15: this Tumi has no such input"),
        ("bumps", "threes", "line 3, column 15: this input is named twice"),
        ("layers 1 1", "layers 129 1", "line 4, column 8: expected 1 to 128 neurons"),
        ("layers 1 1", "layers 1", "its layers must be 1 to 4 hidden ones, and then 1"),
        ("value", "worth", "line 2, column 1: expected \"network value\""),
        ("0 8192\n", "network safety", "line 6, column 1: a neuron is missing"),
    ] {
        let error = error(&tiny.replace(from, to));
        assert!(error.ends_with(fault), "{error}");
    }
}

#[test]
fn a_network_of_version_2_is_laid_out_as_it_says() {
    let path = format!("{}/tiny.network", env!("CARGO_TARGET_TMPDIR"));
    // Three layers pass on half of the first column's height and a quarter of the sixth's.
    let layers = "layers 2 1 1 1\n0 0 1024\n0 1024 0\n0 4096 2048\n0 8192\n0 8192\n";
    let text = format!("tumi-network 2\nnetwork value\ninputs height_6 height_1\n{layers}");
    std::fs::write(&path, text).unwrap();
    let mut ai = beam(&format!("width=1,depth=1,caution=0,network=\"{path}\""));
    let position: Position = ".....B/G....Y\nqueue: RR".parse().unwrap();
    let best = *decide(&mut ai, &position, &Stop::never()).unwrap().best().unwrap();
    assert_eq!(best.placement.to_string(), "1U");
    let value = ai.explain(&position, &best).unwrap().unwrap().terms[0].value;
    assert_eq!(value, (3.0 / 2.0 + 2.0 / 4.0) / 8.0);
}

#[test]
fn it_needs_no_more_stack_than_the_manual_says() {
    let (_, position) = starters::<Puyo>().into_iter().find(|it| !it.1.enemies.is_empty()).unwrap();
    for simd in Simd::available() {
        let position = position.clone();
        let think = move || snapshot(&mut beam(&format!("simd={simd}")), &position).unwrap();
        // An overflow ends the whole test program.
        let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(think).unwrap();
        assert!(thread.join().unwrap().contains("choice"));
    }
}
