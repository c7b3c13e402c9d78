//! `tumi train`

use crate::support::Desk;

const TINY: &str = "train --rules tsu,pop=3,rows=7 --colors 3 --samples 200 --validate 1";

#[test]
fn it_writes_a_network_that_beam_plays_with_and_compares_it() {
    let desk = Desk::new();
    let result = desk.json(&format!("{TINY} --rounds 3 -o nets/my.network"));
    let rows = result["comparison"]["rows"].as_array().unwrap();
    assert_eq!([&rows[0]["label"], &rows[1]["label"]], ["built in", "trained"]);
    assert_eq!([&rows[0]["games"], &rows[1]["games"]], [1, 1]);
    assert_ne!(rows[0]["series"][0]["values"], rows[1]["series"][0]["values"]);

    let text = desk.read("nets/my.network");
    let command = "tumi train --rules tsu,pop=3,rows=7 --colors 3 --rounds 3 --samples 200";
    assert!(text.starts_with(&format!("tumi-network 2\n# {command} --seed 10000\n")), "{text}");
    let think = "think --queue RG --ai beam,level=8,network=nets/my.network";
    assert!(desk.json(think)["best"].is_string());
}

#[test]
fn a_long_network_plays_only_for_a_high_target() {
    let desk = Desk::new();
    desk.json("train --aim long --rounds 2 --samples 200 --validate 1 -o long.network");
    assert!(desk.read("long.network").contains("\nnetwork long\n"));
    let moves = |options: &str| {
        desk.json(&format!("think --queue RG,BY --ai beam,level=8,{options}"))["candidates"].clone()
    };
    assert_eq!(moves("target=90000"), moves("target=90000,network=long.network"));
    assert_ne!(moves("target=130000"), moves("target=130000,network=long.network"));
}

#[test]
fn a_network_for_answers_plays_in_duels_and_not_alone() {
    let desk = Desk::new();
    let alone = "field:\n  RRGB..\nqueue: GB,GR,YY\n";
    desk.write("alone.position", alone);
    desk.write("duel.position", format!("{alone}enemy:\n  RRGB..\n"));
    desk.json("train --aim answer --rounds 2 --samples 200 --validate 1 -o answer");
    assert!(desk.read("answer").contains("\nnetwork answer\n"));
    let changes = |position: &str| {
        let think = format!("think {position}.position --ai beam,level=8");
        desk.json(&think)["candidates"]
            != desk.json(&format!("{think},network=answer"))["candidates"]
    };
    assert!(changes("duel") && !changes("alone"));
}

#[cfg(unix)]
#[test]
fn an_interrupted_training_resumes_to_the_same_bytes_on_any_number_of_threads() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let (desk, train) = (Desk::new(), format!("{TINY} --rounds 20"));
    desk.text(&format!("{train} -o whole --jobs 1"));

    let mut child =
        desk.command(&format!("{train} -o resumed")).stderr(Stdio::piped()).spawn().unwrap();
    let mut notes = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(notes.next().unwrap().starts_with("round 1/20: mean value"));
    assert!(
        Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success()
    );
    assert!(notes.last().unwrap().contains("the same command resumes from resumed.checkpoint"));
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(!desk.path().join("resumed").exists());

    let ran = desk.run(&format!("{train} -o resumed --jobs 3"));
    assert!(ran.stderr.contains("of 20 rounds already"), "{}", ran.stderr);
    assert_eq!(desk.read("resumed"), desk.read("whole"));
}

#[test]
fn a_checkpoint_that_does_not_fit_is_refused_and_kept() {
    let (desk, train) = (Desk::new(), format!("{TINY} --rounds 1 -o net"));
    desk.text(&train);
    let saved = desk.read("net.checkpoint");
    desk.assert_refused(&format!("{train} --seed 2"), "it has seed 10000, not 2");
    assert_eq!(desk.read("net.checkpoint"), saved);

    desk.write("net.checkpoint", saved.replacen("\"centers\":[", "\"centers\":[1.0,", 1));
    desk.assert_refused(&train, "its networks are damaged");
    desk.write("net.checkpoint", &saved[..saved.len() / 2]);
    desk.assert_refused(&train, "not a checkpoint of tumi train");
}

#[test]
fn bad_flags_are_refused_before_any_training() {
    let desk = Desk::new();
    desk.assert_refused("train -o net --rules tsu,pop=9", "pop");
    desk.assert_refused("train -o net --validate 70000", "--validate");
    desk.assert_refused("train -o net --checkpoint net", "this file is named twice");
    assert!(!desk.path().join("net.checkpoint").exists());
}

const DUEL: &str = "train --match --rules tsu,rows=6,pop=3 --rounds 2 --games 10 --validate 1";

#[test]
fn a_match_network_is_the_same_whether_or_not_its_games_are_made_in_shards() {
    let desk = Desk::new();
    let result = desk.json(&format!("{DUEL} -o whole"));
    assert_eq!(result["comparison"]["rows"][1]["games"], 1);
    assert!(desk.read("whole").contains("\nnetwork match\ninputs my_ready "));

    for round in 1..=2 {
        let games =
            |shard| desk.json(&format!("{DUEL} -o shared --shard {shard}/2"))["games"].clone();
        assert_eq!([games(2), games(1)], [2, 8]);
        assert_eq!(
            desk.json(&format!("{DUEL} -o shared --stop-after {round}"))["rounds_done"],
            round
        );
    }
    assert_eq!(desk.read("shared"), desk.read("whole"));
}

#[test]
fn a_damaged_file_of_games_is_played_again_to_the_same_network() {
    let desk = Desk::new();
    desk.text(&format!("{DUEL} -o whole --stop-after 2"));
    desk.text(&format!("{DUEL} -o net --stop-after 1"));
    let path = desk.path().join("net.checkpoint.games/1-2.games");
    let bytes = std::fs::read(&path).unwrap();
    std::fs::write(&path, &bytes[..bytes.len() - 9]).unwrap();
    let ran = desk.run(&format!("{DUEL} -o net --stop-after 2"));
    assert!(ran.stderr.contains("1-2.games is damaged or missing"), "{}", ran.stderr);
    assert_eq!(desk.read("net"), desk.read("whole"));
}

#[test]
fn every_training_stops_after_a_round_and_shares_its_games_out() {
    let desk = Desk::new();
    for (name, train) in [("beam", TINY), ("spinner", "train --rules ppt --samples 100")] {
        let train = format!("{train} --rounds 3 -o {name}");
        assert_eq!(desk.json(&format!("{train}-whole --stop-after 2"))["rounds_done"], 2);
        assert!(desk.read(&format!("{name}-whole")).contains(" --stop-after 2\n"));
        desk.text(&format!("{train} --stop-after 1"));
        assert_eq!(desk.json(&format!("{train} --shard 2/2"))["rounds_done"], 1);
        assert!(desk.path().join(format!("{name}.checkpoint.games/2-2.games")).exists());
        desk.text(&format!("{train} --stop-after 2"));
        assert_eq!(desk.read(name), desk.read(&format!("{name}-whole")));
    }
}

#[test]
fn a_training_whose_numbers_overflow_fails_and_keeps_its_checkpoint() {
    let (desk, train) = (Desk::new(), format!("{TINY} --rounds 2 -o net"));
    desk.text(&format!("{train} --stop-after 1"));
    let mut saved: serde_json::Value = serde_json::from_str(&desk.read("net.checkpoint")).unwrap();
    saved["trainer"]["value"]["scales"].as_array_mut().unwrap().fill(3e38.into());
    desk.write("net.checkpoint", saved.to_string());
    let (network, ran) = (desk.read("net"), desk.run(&train));
    assert!(ran.stderr.contains("round 2 gave numbers that are not finite"), "{}", ran.stderr);
    assert!(ran.code == Some(2) && desk.read("net") == network);
    assert_eq!(desk.read("net.checkpoint"), saved.to_string());
}
