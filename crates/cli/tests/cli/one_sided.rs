//! Matches that play each seed once.

use serde_json::{Value, json};
use tumi_arena::stats::Estimate;

use crate::support::{Desk, untimed};

const MATCH: &str = "versus tetrix tetrix,h=20 --one-sided";

fn wilson(wins: &Value, games: u64) -> Estimate {
    Estimate::share(wins.as_u64().unwrap(), games).unwrap()
}

#[track_caller]
fn assert_is(shown: &Value, expected: Estimate) {
    for (key, value) in [("value", expected.value), ("low", expected.low), ("high", expected.high)]
    {
        assert!((shown[key].as_f64().unwrap() - value).abs() < 1e-9, "{shown} is not {expected:?}");
    }
}

#[test]
fn each_seed_is_one_game_and_one_sample() {
    let desk = Desk::new();
    let result = desk.json(&format!("{MATCH} --games 5 --seed 8 --save games"));
    let names = ["10a", "11b", "12a", "8a", "9b"].map(|game| format!("versus-{game}.json"));
    assert_eq!(desk.names_in("games"), names);
    let second = desk.record("games/versus-9b.json");
    assert_eq!(
        (&*second.setup.title(), &*second.players[1].ai),
        ("Tetrix versus, seed 9", "tetrix")
    );
    assert_eq!((&result["one_sided"], &result["pairs"]), (&json!(true), &json!([0, 0, 0, 0, 0])));
    assert_is(&result["score"], wilson(&result["wins"][0], 5));
}

#[test]
fn the_sequential_test_counts_each_game() {
    // Each game won adds ln(0.909 / 0.5) = 0.598, so the fifth passes ln(19).
    let line = "versus stacker tetrix,preset=baseline --max-turns 80 --sprt=0,400 --one-sided -j 3";
    let result = Desk::new().json(line);
    assert_eq!((&result["games"], &result["sprt"]["accepted"]), (&json!(5), &json!("H1")));
}

#[test]
fn shards_and_a_resumed_log_give_the_result_of_one_run() {
    let (desk, line) = (Desk::new(), format!("{MATCH} --games 7"));
    let whole = untimed(desk.json(&format!("{line} --log whole")));
    (1..=2).for_each(|part| drop(desk.text(&format!("{line} --shard {part}/2 --log {part}"))));
    assert_eq!(untimed(desk.json("merge 2 1")), whole);
    desk.write("cut", desk.read("whole").split_inclusive('\n').take(4).collect::<String>());
    assert_eq!(untimed(desk.json(&format!("{line} --log cut"))), whole);
    let both_sides = "versus tetrix tetrix,h=20 --games 14 --log whole";
    desk.assert_refused(both_sides, "it has one_sided true, not unset");
}

#[test]
fn a_log_of_the_first_release_resumes_from_both_sides() {
    let (desk, line) = (Desk::new(), "versus tetrix tetrix,h=20 --games 6");
    desk.write("log", include_str!("../data/match-0.1.jsonl"));
    let resumed = desk.run(&format!("{line} --log log --json"));
    assert!(resumed.stderr.contains("has 3 of 6 games already"), "{}", resumed.stderr);
    assert_eq!(untimed(resumed.json()), untimed(desk.json(line)));
}

#[test]
fn a_sweep_has_one_value_for_each_seed() {
    let desk = Desk::new();
    let played = desk.json(&format!("{MATCH} --games 6"));
    let sweep = desk.json("sweep --ai tetrix --against tetrix,h=20 --one-sided --seeds 1-6");
    let (row, series) = (&sweep["rows"][0], &sweep["rows"][0]["series"][0]);
    assert_eq!((&row["games"], series["values"].as_array().unwrap().len()), (&json!(6), 6));
    assert_is(&series["mean"], wilson(&played["wins"][0], 6));
    assert_eq!(sweep["games"], "matches against tetrix,h=20, seeds 1-6 once each");
    desk.assert_refused("sweep --ai tetrix --one-sided", "--one-sided does not apply");
}

#[test]
fn a_tuning_plays_one_game_for_each_seed() {
    let desk = Desk::new();
    let line = "tune --ai tetrix --vary h --objective win-rate --generations 1 --population 4 \
                --sample 1 --validate 1-3 -o weights";
    let tuned = desk.json(&format!("{line} --one-sided"));
    // An AI against itself wins one of a seed's two games, but all or nothing of a single one.
    let values = tuned["validation"]["start"]["values"].as_array().unwrap();
    assert!(values.len() == 3 && values.iter().all(|it| it == 0.0 || it == 1.0), "{values:?}");
    desk.assert_refused(line, "the checkpoint of a different tuning");
}
