use serde_json::json;
use tumi_game::SeatSight;

use crate::support::Desk;

const TETRIX_MATCH: &str = "versus stacker tetrix,preset=baseline --max-turns 80";

#[test]
fn an_ai_against_itself_splits_every_pair() {
    let result = Desk::new().json("versus rensa-yomi rensa-yomi --games 4");
    assert_eq!((&result["pairs"], &result["elo"]["value"]), (&json!([0, 0, 2, 0, 0]), &json!(0.0)));
    assert_eq!(result["wins"][0], result["wins"][1]);
}

#[test]
fn each_seed_is_played_from_both_sides() {
    let desk = Desk::new();
    let line =
        "versus rensa-yomi rensa-yomi,width=2 --games 3 --seed 8 --sight-b blank --save games";
    assert!(desk.text(line).contains("B: rensa-yomi,width=2 (blanked)"));
    assert_eq!(desk.names_in("games"), ["versus-8a.json", "versus-8b.json", "versus-9a.json"]);
    let [a, mut b] = ["a", "b"].map(|first| desk.record(&format!("games/versus-8{first}.json")));
    b.players.reverse();
    assert_eq!(
        (&a.setup, &a.players, a.players[1].sight),
        (&b.setup, &b.players, SeatSight::Blank)
    );
}

#[test]
fn a_player_that_is_not_told_the_rules_still_sees_the_enemys_pairs() {
    let desk = Desk::new();
    let [no_rules, arguments] = ["no-rules", "arguments"].map(|sight| {
        desk.text(&format!("versus beam,level=8 greedy --games 1 --sight-a {sight} --save g.json"));
        desk.record("g.json").moves
    });
    assert_ne!(no_rules, arguments);
}

#[test]
fn the_better_tetrix_player_wins_from_either_seat() {
    let result = Desk::new().json(&format!("{TETRIX_MATCH} --games 10"));
    assert_eq!((&result["game"], &result["wins"]), (&json!("tetrix"), &json!([10, 0])));
    assert_eq!(result["endings"], json!({"top-out": 10}));
}

#[test]
fn a_draw_is_not_a_win() {
    let result = Desk::new().json("versus rensa-yomi rensa-yomi --games 2 --max-turns 3");
    assert_eq!((&result["wins"], &result["draws"]), (&json!([0, 0]), &json!(2)));
}

#[test]
fn the_sequential_test_stops_at_the_same_game_with_any_number_of_workers() {
    // Each pair won adds ln(0.909 / 0.5) = 0.598, so the fifth passes ln(19).
    for jobs in [1, 3] {
        let result = Desk::new().json(&format!("{TETRIX_MATCH} --sprt=0,400 --jobs {jobs}"));
        assert_eq!((&result["games"], &result["sprt"]["accepted"]), (&json!(10), &json!("H1")));
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_prints_the_result_so_far() {
    use std::process::{Command, Stdio};
    use std::thread;
    use std::time::Duration;

    use crate::support::Ran;

    let desk = Desk::new();
    let mut command =
        desk.command("versus rensa-yomi rensa-yomi --games 100000 --save games --json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while desk.names_in("games").len() < 3 && child.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(20));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!((ran.code, &*ran.stderr), (Some(130), "tumi: interrupted\n"));
    assert_eq!(ran.json()["games"], desk.names_in("games").len());
    assert_eq!(ran.json()["forfeits"], json!([{}, {}]));
}

#[test]
fn bad_arguments_are_refused() {
    let desk = Desk::new();
    desk.assert_refused("versus rensa-yomi stacker", "stacker");
    desk.assert_refused("versus rensa-yomi rensa-yomi --games 0", "--games");
    desk.assert_refused("versus rensa-yomi rensa-yomi --seed 65535 --games 3", "only 2 games");
    desk.assert_refused("versus rensa-yomi rensa-yomi --sprt=5,1", "the lower first");
    desk.assert_refused("versus rensa-yomi rensa-yomi --sight-a none", "arguments or blank");
    desk.assert_refused("versus stacker stacker --colors 3", "for Puyo");
}

#[test]
fn a_paced_player_makes_fewer_moves_and_its_record_replays() {
    let desk = Desk::new();
    for (ai, rules) in [("greedy", "tsu"), ("stacker", "ppt"), ("stacker", "ppt,pace=30")] {
        let flags =
            format!("--rules {rules} --games 1 --max-turns 12 --pace-b 130 --save {ai}{rules}");
        let result = desk.json(&format!("versus {ai} {ai} {flags}"));
        assert_eq!(result["players"][1]["pace"], 130);
        let file =
            std::fs::read_dir(desk.path().join(format!("{ai}{rules}"))).unwrap().next().unwrap();
        let record = tumi_arena::files::read_record(&file.unwrap().path()).unwrap();
        let [quick, slow] = [0, 1].map(|seat| record.result.seats[seat].moves);
        assert!(quick == 12 && (1..=7).contains(&slow), "{rules}: {quick} and {slow}");
        let told: Vec<_> = tumi_game::with_referee!(record.setup.game(), R => {
            let turns = record.turns::<R>().unwrap();
            turns.iter().map(|it| (it.played.seat, it.position.to_string())).collect()
        });
        assert!(told.iter().all(|(seat, position)| position.contains("=130") == (*seat == 1)));
    }
    desk.assert_refused("versus greedy greedy --rules tsu,clock=turns --pace-a 60", "no pace");
    desk.assert_refused("versus stacker tetrix --pace-a 60", "no pace");
}

#[test]
fn weights_that_beam_no_longer_uses_get_one_notice() {
    let desk = Desk::new();
    desk.write("old.weights", "kill = 2\nhurt = 0.01\ntactics = weights\n");
    let line = |options| format!("versus beam,level=5{options} greedy --games 4 --jobs 2");
    let stored = desk.run(&format!("{} --json", line(",weights=old.weights")));
    assert_eq!(stored.stderr.matches("beam no longer uses tactics, kill, hurt").count(), 1);
    assert_eq!(stored.json()["pairs"], desk.json(&line(""))["pairs"]);
    assert!(!desk.text("list --weights").contains("tactics"));
}
