//! The Rust column of the table of interfaces, which `benches/python/interfaces.py` prints.

use std::hint::black_box;

use cpu_time::ProcessTime;
use tumi_api::{Answer, GameOptions, Presented, play_out, think};
use tumi_game::{PuyoReferee, Recorder};
use tumi_search::guideline::Guideline;
use tumi_search::puyo::Puyo;
use tumi_search::{Game, Stop, decide, open_builtin};

const GUIDELINE: &str = include_str!("../../positions/guideline/t-spin-double.position");
const PUYO: &str = include_str!("../../positions/puyo/mid-game.position");
const ROUNDS: usize = 7;
const CALLS: usize = 1000;

/// Prints the median CPU microseconds of each of the things that `call` says it has done.
fn time(mut call: impl FnMut() -> usize) {
    let mut rounds = [0.0; ROUNDS].map(|_| {
        let (start, mut done) = (ProcessTime::now(), 0);
        while done < CALLS {
            done += call();
        }
        start.elapsed().as_secs_f64() * 1e6 / done as f64
    });
    rounds.sort_by(f64::total_cmp);
    println!("{}", rounds[ROUNDS / 2]);
}

/// A decision with what the other interfaces give: the plan and the keys of its choice.
fn time_decision<G: Presented>(spec: &str, file: &str) {
    let (mut ai, at) = (open_builtin::<G>(&spec.parse().unwrap()).unwrap(), file.parse().unwrap());
    time(|| {
        let thought = think(&mut *ai, &at, 1, &Stop::never).unwrap();
        black_box(G::key_names(&at, &thought.line[0]));
        1
    });
}

fn main() {
    let position = GUIDELINE.parse().unwrap();
    time(|| {
        for it in Guideline::candidates(&position).unwrap() {
            black_box((position.attack(it), position.is_fatal(it)));
        }
        1
    });
    time_decision::<Guideline>("spinner,level=1", GUIDELINE);
    time_decision::<Puyo>("beam,level=1", PUYO);

    let mut ai = open_builtin::<Puyo>(&"beam,level=1".parse().unwrap()).unwrap();
    let mut options = GameOptions::default();
    (options.players, options.max_turns) = (Some(vec!["beam".into()]), Some(100));
    let game = options.unseeded().unwrap();
    time(|| {
        let game = Recorder::<PuyoReferee>::new(game.setup(1), game.players.clone()).unwrap();
        let record = play_out(game, |game, seat| {
            let decision = decide(&mut *ai, &game.position(seat), &Stop::never());
            decision.map(|it| Answer::Move(it.best().unwrap().placement, None))
        });
        record.unwrap().moves.len()
    });
}
