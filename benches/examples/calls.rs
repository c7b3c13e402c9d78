//! The two Rust columns of the table of interfaces, which `benches/python/interfaces.py` prints.
//!
//! As WebAssembly, it is run by `web/tools/calls.js`.

use std::hint::black_box;

use tumi_api::{Answer, GameOptions, Presented, play_out, think};
use tumi_game::{PuyoReferee, Recorder};
use tumi_player::Player;
use tumi_search::guideline::Guideline;
use tumi_search::puyo::Puyo;
use tumi_search::{Game, Stop, decide, open_builtin};

const GUIDELINE: &str = include_str!("../../positions/guideline/t-spin-double.position");
const PUYO: &str = include_str!("../../positions/puyo/mid-game.position");
const WARM_UP_ROUNDS: usize = 5;
const ROUNDS: usize = 7;
const CALLS: usize = 1000;

#[cfg(not(target_family = "wasm"))]
mod host {
    pub fn microseconds() -> f64 {
        cpu_time::ProcessTime::now().as_duration().as_secs_f64() * 1e6
    }

    pub fn print(figure: f64) {
        println!("{figure}");
    }
}

#[cfg(target_family = "wasm")]
mod host {
    // SAFETY: `calls.js` supplies both with these signatures, and they touch no memory.
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        pub safe fn microseconds() -> f64;
        pub safe fn print(figure: f64);
    }
}

/// Prints the median CPU microseconds of each of the things that `call` says it has done.
fn time(mut call: impl FnMut() -> usize) {
    let mut rounds = [0.0; WARM_UP_ROUNDS + ROUNDS].map(|_| {
        let (start, mut done) = (host::microseconds(), 0);
        while done < CALLS {
            done += call();
        }
        (host::microseconds() - start) / done as f64
    });
    rounds[WARM_UP_ROUNDS..].sort_by(f64::total_cmp);
    host::print(rounds[WARM_UP_ROUNDS + ROUNDS / 2]);
}

/// A decision with the plan of its choice.
fn time_decision<G: Presented>(spec: &str, file: &str) {
    let (mut ai, at) = (open_builtin::<G>(&spec.parse().unwrap()).unwrap(), file.parse().unwrap());
    time(|| think(&mut *ai, &at, 1, &Stop::never).unwrap().line.len());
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

    let mut player = Player::new(ai, &"think=inline,steer=host".parse().unwrap()).unwrap();
    let (position, falling) = (PUYO.parse().unwrap(), [(11, 2).into(), (12, 2).into()]);
    time(|| player.frame(&position, &falling).map(|_| 1).unwrap());
}
