//! The Tetris Bot Protocol in both directions, with a fake bot and with Tumi as its own bot.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Desk, Ran};

#[cfg(unix)]
const FAKE_GAME: &str = "script pieces --save game.json --ai tbp:sh,args=bot.sh,ms=0";

#[cfg(unix)]
fn desk_with_bot(habit: &str) -> Desk {
    let desk = Desk::new();
    desk.write("bot.sh", include_str!("../data/bot.sh"));
    desk.write("habit", habit);
    desk.write("pieces", "OOOOO");
    desk
}

/// Runs `tumi tbp` on these lines, and gives its messages too.
fn serve(flags: &str, lines: &[&str]) -> (Ran, Vec<Value>) {
    let desk = Desk::new();
    let mut command = desk.command(&format!("tbp {flags}"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut bot = command.spawn().unwrap();
    // A bot that has refused a line reads no further.
    let _ = bot.stdin.take().unwrap().write_all(lines.join("\r\n").as_bytes());
    let ran = Ran::from(bot.wait_with_output().unwrap());
    let messages = ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (ran, messages)
}

fn start(rows: usize) -> String {
    let mut board = vec![[None; 10]; rows];
    board[..4].fill(std::array::from_fn(|x| (x > 0).then_some("G")));
    let start = json!({
        "type": "start", "board": board, "queue": ["I"], "hold": null, "combo": 0, "back_to_back": false,
    });
    start.to_string()
}

#[test]
fn a_host_gets_info_ready_and_the_best_move_first() {
    let (ran, messages) =
        serve("", &[r#"{"type":"rules"}"#, "", &start(40), r#"{"type":"suggest"}"#]);
    assert_eq!((ran.code, &*ran.stderr, messages.len()), (Some(0), "", 3));
    assert_eq!(
        (&messages[0]["name"], &messages[1]["type"]),
        (&json!("Tumi spinner"), &json!("ready"))
    );
    let down_the_well = json!({ "type": "I", "orientation": "east", "x": 0, "y": 2 });
    assert_eq!(messages[2]["moves"][0], json!({ "location": down_the_well, "spin": "none" }));

    let (ran, messages) = serve("--ai tetrix", &[r#"{"type":"quit"}"#, "not read"]);
    assert_eq!(
        (ran.code, messages.len(), &messages[0]["name"]),
        (Some(0), 1, &json!("Tumi tetrix"))
    );
}

#[test]
fn a_bad_message_ends_the_bot_with_its_line_and_cause() {
    for (line, cause) in [
        (r#"{"type":"start"}"#.into(), "start: board is missing"),
        ("hello".into(), "not JSON: expected value at column 1"),
        ("[".repeat(1 << 21), "a message holds at most 1048576 bytes"),
    ] {
        let (ran, messages) = serve("", &[r#"{"type":"rules"}"#, &line, r#"{"type":"rules"}"#]);
        assert_eq!((ran.code, ran.stderr), (Some(2), format!("tumi: line 2: {cause}\n")));
        assert_eq!(messages[2..], [json!({ "type": "error", "reason": cause })]);
    }
}

#[test]
fn a_message_that_does_not_fit_the_game_leaves_the_bot_running() {
    let suggest = r#"{"type":"suggest"}"#;
    let (ran, messages) = serve("", &[suggest, &start(20), suggest]);
    assert!(
        ran.code == Some(0) && ran.stderr.contains("line 1: suggest: no game"),
        "{}",
        ran.stderr
    );
    assert_eq!([&messages[1]["type"], &messages[2]["type"]], ["error", "suggestion"]);
}

#[test]
fn an_ai_plays_the_same_through_a_launcher_and_the_protocol() {
    let desk = Desk::new();
    // Wine 8 reads a batch file in its own code page, whatever `chcp` says.
    let is_wine = cfg!(windows) && std::env::var_os("WINEPREFIX").is_some();
    let weights = if is_wine { "it's%.weights" } else { "it's連鎖%.weights" };
    desk.write(weights, "level = 9\n");
    desk.text(&format!("tbp --ai stacker,weights={weights} --launcher bots/nine.cmd"));
    let moves = |ai: &str| {
        desk.text(&format!(
            "script --game guideline --seed 3 --pieces 40 --save game.json --ai {ai}"
        ));
        desk.record("game.json").moves
    };
    assert_eq!(moves("tbp:bots/nine.cmd,ms=0,timeout=60000"), moves("stacker,level=9"));
    desk.assert_refused("tbp --launcher game.json", "no launcher, and would be lost");
}

#[test]
fn a_match_against_a_bot_is_guideline_and_survives_garbage() {
    let desk = Desk::new();
    desk.text("tbp --launcher bot.cmd");
    let result = desk.json(
        "versus stacker tbp:./bot.cmd,ms=0,timeout=60000 --games 1 --max-turns 80 --save game.json",
    );
    assert_eq!((&result["game"], &result["forfeits"]), (&json!("guideline"), &json!([{}, {}])));
    assert!(desk.record("game.json").result.seats[0].attacks > 4);
    let sweep = desk.json(
        "sweep --ai stacker --against tbp:./bot.cmd,ms=0,timeout=60000 --seeds 1 --max-turns 2",
    );
    assert_eq!(sweep["rows"][0]["games"], 2);
}

#[cfg(unix)]
#[test]
fn a_bot_is_told_its_own_moves_and_may_take_a_while_to_find_one() {
    for (habit, third_move) in [("none", "suggest"), ("slow-start", "suggest suggest")] {
        let desk = desk_with_bot(habit);
        assert_eq!(desk.json(FAKE_GAME)["lines"], json!([2]));
        let heard: Vec<Value> = desk.read("heard").lines().map(|it| it.parse().unwrap()).collect();
        let kinds: Vec<_> = heard.iter().map(|message| message["type"].as_str().unwrap()).collect();
        let moves = format!("suggest play suggest play {third_move} play suggest play suggest");
        assert_eq!(kinds.join(" "), format!("rules start {moves} quit"));
        assert_eq!(heard[3]["move"]["location"]["orientation"], "west");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_behind_a_launcher_is_suspended_between_its_moves() {
    let desk = desk_with_bot("none");
    // A launcher that stays, and starts a process that notes each time that it is woken.
    let launcher = "
        (trap 'echo >> woken' CONT; : > ready$$; while :; do sleep 0.01; done) > /dev/null &
        until [ -e ready$$ ]; do :; done
        sh bot.sh
        until [ -e woken ]; do :; done";
    desk.write("launcher.sh", launcher);
    let game = FAKE_GAME.replace("bot.sh,ms=0", "launcher.sh,ms=50");
    assert_eq!(desk.json(&game)["lines"], json!([2]));
    assert!(!desk.read("woken").is_empty());
}

#[cfg(unix)]
#[test]
fn a_bot_that_misbehaves_forfeits_with_the_cause() {
    for (habit, moves, cause) in [
        ("crash", 2, "crash: its process ended with exit status: 3"),
        ("close", 2, "crash: it closed its output"),
        ("hang", 2, "timeout: no suggestion message within 3s"),
        ("mute", 0, "timeout: no info message within 3s"),
        ("flood", 2, "error: it floods its output with 10001 lines"),
        ("long-line", 2, "error: it floods its output with a line of over 1048576 bytes"),
        ("malformed", 2, "error: a malformed message: suggestion: moves: item 1: location: type:"),
        ("refuse", 0, "error: it reports the error \"unsupported_rules\""),
        ("floating", 2, "illegal move: O west at x=5, y=9: no keys bring the piece to rest there"),
        ("resign", 2, "illegal move: it suggests no move"),
    ] {
        let ran = desk_with_bot(habit).run(&format!("{FAKE_GAME},timeout=3000 --json"));
        assert!(ran.stderr.contains(&format!("loses by {cause}")), "{habit}: {}", ran.stderr);
        assert_eq!((ran.code, &ran.json()["placed"]), (Some(1), &json!([moves])), "{habit}");
    }
}

#[cfg(unix)]
#[test]
fn a_bot_that_is_ended_from_outside_gets_its_game_again() {
    assert_eq!(desk_with_bot("terminated-once").json(FAKE_GAME)["placed"], json!([5]));
}

#[cfg(unix)]
#[test]
fn a_bot_can_be_asked_about_one_position() {
    let thought = desk_with_bot("none").json("think --queue OT --ai tbp:sh,args=bot.sh,ms=0");
    assert_eq!(thought["best"], "a1a2b1b2");
}

#[cfg(unix)]
#[test]
fn a_changed_bot_makes_a_different_run() {
    let (desk, line) = (desk_with_bot("none"), format!("{FAKE_GAME} --log log"));
    desk.text(&line);
    desk.write("bot.sh", desk.read("bot.sh") + "# changed\n");
    desk.assert_refused(&line, "code or weights are not the same");
}

#[cfg(unix)]
#[test]
fn what_cannot_be_played_is_refused() {
    let desk = desk_with_bot("none");
    for (line, cause) in [
        ("versus stacker tbp:./absent", "tbp:./absent: cannot read the file"),
        ("versus stacker tbp:bot.sh", "put ./ before one in this folder"),
        ("versus stacker tbp:./bot.sh", "cannot run ./bot.sh"),
        ("versus stacker tbp:", "name the bot's program"),
        ("versus stacker tbp:sh,nodes=5", "the options are ms, timeout, args"),
        ("versus stacker tbp:sh --game tetrix", "a bot plays only guideline"),
        ("versus stacker tbp:sh,args=bot.sh --rules ppt,hold=no", "there is no hold"),
        ("tbp --ai beam", "beam plays puyo"),
        ("tbp --ai tbp:sh", "is a bot already"),
    ] {
        desk.assert_refused(line, cause);
    }
}
