//! A match in any language has the games of `tumi versus`.

use std::fs;
use std::process::Command;

use ffi_tests::{run, scratch};
use tumi_arena::tally::MatchGame;
use tumi_game::{Entrant, GameKind, MatchOptions, Record, Recorder, Refereed, Setup, with_referee};
use tumi_plugin::Playable;
use tumi_search::{Stop, decide};

use crate::common::open;

fn play<R: Refereed<Game: Playable>>(setup: Setup, players: Vec<Entrant>) -> Record {
    let mut ais: Vec<_> = players.iter().map(|it| open::<R::Game>(&it.ai).unwrap()).collect();
    let mut game = Recorder::<R>::new(setup, players).unwrap();
    while let Some(seat) = game.to_move() {
        let decision = decide(&mut ais[seat], &game.position(seat), &Stop::never()).unwrap();
        game.step(R::move_of(decision.best().unwrap()), None).unwrap();
    }
    game.record().unwrap()
}

/// `host` takes a game, its rules, two specs and a folder. It plays four games of 20 turns from
/// seed 7, saves them there, and prints the wins of each and the draws.
pub fn assert_plays_the_programs_games(name: &str, host: impl Fn() -> Command) {
    for (game, rules, specs) in [
        (GameKind::Puyo, "tsu,clock=turns,pop=2,rows=6", ["greedy", "greedy,fire=1"]),
        (GameKind::Tetrix, "", ["stacker", "tetrix"]),
        (GameKind::Guideline, "jstris,previews=1", ["stacker", "tetrix"]),
    ] {
        let folder = scratch(&format!("{name}-{game}"));
        let printed = run(host().args([&game.to_string(), rules]).args(specs).arg(&folder));
        let mut options = MatchOptions::default();
        options.rules = Some(rules.to_owned()).filter(|it| !it.is_empty());
        options.max_turns = Some(20);
        let mut totals = [0; 3];
        for (number, seed) in [7, 7, 8, 8].into_iter().enumerate() {
            let place = MatchGame(number as u64);
            let setup = game.versus(&options).unwrap().with_seed(seed);
            let job = place.job(setup, &specs.map(Entrant::new));
            let record = with_referee!(game, R => play::<R>(job.setup, job.players));
            let saved = fs::read_to_string(folder.join(place.name(seed) + ".json")).unwrap();
            assert_eq!(saved, record.encode(), "{game}");
            totals[record.result.winner.map_or(2, |seat| place.seat(seat))] += 1;
        }
        assert_eq!(printed.trim_end(), totals.map(|it| it.to_string()).join(" "), "{game}");
    }
}
