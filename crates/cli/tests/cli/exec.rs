//! `exec:` AIs, and `tumi serve` as their other end.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};

use ffi_tests::{code_blocks, repository, run, tool};

use crate::support::{Desk, Ran};

/// A desk with a `NAME.weights` for each of `ais`, whose arguments have this program serve it.
fn desk_serving(ais: &[&str]) -> Desk {
    let desk = Desk::new();
    for ai in ais {
        let name = ai.split(',').next().unwrap();
        desk.write(&format!("{name}.weights"), format!("args = \"serve --ai {ai}\""));
    }
    desk
}

fn served(name: &str) -> String {
    format!("exec:{},weights={name}.weights", env!("CARGO_BIN_EXE_tumi"))
}

#[test]
fn a_served_ai_plays_and_explains_as_it_does_itself() {
    let desk = desk_serving(&["rensa-yomi", "stacker,level=3", "spinner,level=2"]);
    for (line, ai, options) in [
        ("solo --max-moves 20 --ai", "rensa-yomi", ",width=3"),
        ("versus --games 1 --max-turns 20 rensa-yomi", "rensa-yomi", ""),
        ("script --game tetrix --seed 2 --pieces 20 --ai", "stacker,level=3", ""),
        ("script --seed 2 --pieces 20 --ai", "spinner,level=2", ""),
    ] {
        let [own, piped] = [ai.to_owned(), served(ai.split(',').next().unwrap())].map(|spec| {
            desk.text(&format!("{line} {spec}{options} --save game.json"));
            desk.record("game.json").moves
        });
        assert!(own.len() >= 20 && own == piped, "{line}");
    }
    let [own, piped] = ["spinner,level=2".to_owned(), served("spinner")].map(|ai| {
        let plan =
            desk.json(&format!("think --game guideline --queue TSZ --ai {ai}"))["plan"].take();
        (plan["moves"].as_array().unwrap().clone(), plan["worth"].as_f64().unwrap())
    });
    assert_eq!(own, piped);
    let positions = repository("positions/puyo").display().to_string();
    for (folder, ai) in [("own", "rensa-yomi".to_owned()), ("piped", served("rensa-yomi"))] {
        desk.text(&format!("snapshot {positions} --accept --snapshots {folder} --ai {ai}"));
    }
    assert!(desk.names_in("own").len() > 5);
    for name in desk.names_in("own") {
        assert_eq!(desk.read(&format!("own/{name}")), desk.read(&format!("piped/{name}")));
    }
}

#[test]
fn a_program_can_be_listed_checked_swept_tuned_and_asked() {
    let desk = desk_serving(&["rensa-yomi", "stacker,level=2"]);
    let (puyo, stacker) = (served("rensa-yomi"), served("stacker"));
    let options = |ai: &str| desk.json(&format!("list {ai}"))["ais"][0]["options"].take();
    assert_eq!(options(&puyo), options("rensa-yomi"));
    assert_eq!(desk.json(&format!("check {stacker}"))["checks"].as_array().unwrap().len(), 9);
    let think = |ai: &str| desk.json(&format!("think --queue RG,BY --ai {ai}"))["best"].take();
    assert_eq!(think(&puyo), think("rensa-yomi"));
    let swept = desk.json(&format!("sweep --ai {puyo} --vary width=2,3 --seeds 1-2 --max-moves 6"));
    assert_eq!(swept["rows"][1]["games"], 2);
    let brief = "--generations 1 --population 4 --sample 1 --validate 1 --max-moves 6";
    desk.text(&format!("tune --ai {puyo} --vary width {brief} -o tuned.weights"));
    assert!(desk.read("tuned.weights").contains("width = "));
    desk.text("solo --ai rensa-yomi --max-moves 3 --save game.json");
    desk.text(&format!("replay game.json --plain --ai {puyo}"));

    desk.assert_refused(
        &format!("solo --ai {puyo},width=0"),
        "option width must be a whole number",
    );
    desk.assert_refused(&format!("solo --ai {stacker}"), "it plays tetrix and guideline, not puyo");
}

#[test]
fn the_server_answers_each_fault_and_goes_on() {
    let mut command = Desk::new().command("serve --ai rensa-yomi");
    command.current_dir(repository("")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut server = command.spawn().unwrap();
    let question = "decide keys\r\nRRR...\r\nqueue: RG\r\nallowed: 4U\r\nend\r\n";
    let input =
        format!("\u{feff}{question}\nhello\nnew width=0\ndecide\nRRX...\nend\nnew\n{question}");
    server.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let ran = Ran::from(server.wait_with_output().unwrap());
    let replies: Vec<_> = ran.stdout.split_terminator("end\n").skip(1).collect();
    let choice = "choice: 4U\nkeys: right\n";
    let starts =
        [choice, "error: \"hello\" is no", "error: option width", "error: line ", "", choice];
    assert_eq!((ran.code, replies.len()), (Some(0), starts.len()), "{}", ran.stdout);
    for (reply, start) in replies.iter().zip(starts) {
        assert!(reply.starts_with(start), "{reply}");
    }
}

#[test]
fn a_class_a_jar_or_a_script_is_told_how_to_be_served() {
    let desk = Desk::new();
    desk.write("mine.jar", "PK");
    for spec in
        ["./mine.jar", "mine.jar", "com.example.MyAi", "MyAi", "out/MyAi.class", "exec:./mine.jar"]
    {
        for command in ["versus beam", "solo --ai", "think --queue RG --ai", "check", "list"] {
            desk.assert_refused(&format!("{command} {spec}"), "Deciders.serve(new MyAi())");
        }
    }
    desk.assert_refused("solo --ai mine.py", "exec:python3,args=mine.py");
}

#[test]
fn the_host_and_the_ai_in_the_manual_run() {
    let Some(python) = tool("python3") else { return };
    let (desk, blocks) = (Desk::new(), code_blocks("py"));
    let [ai, host] = &blocks[..] else { panic!("pipe.md shows an AI and a host") };
    desk.write("ai.py", &ai.code);
    assert_eq!(desk.json("check exec:python3,args=ai.py")["passed"], true);

    let program = fs::canonicalize(env!("CARGO_BIN_EXE_tumi")).unwrap();
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = program.parent().map(Into::into).into_iter().chain(env::split_paths(&path));
    let mut command = Command::new(python);
    command.args(["-c", &host.code]).env("PATH", env::join_paths(folders).unwrap());
    let best =
        desk.json("think --field .G..../RRO..Y --queue RG,BY --ai beam,level=6")["best"].take();
    assert_eq!(run(&mut command).split_whitespace().next(), best.as_str());
}

#[cfg(unix)]
fn desk_with_script(habit: &str) -> Desk {
    let desk = Desk::new();
    desk.write("ai.sh", include_str!("../data/ai.sh"));
    desk.write("w", format!("args = ai.sh {habit}"));
    desk
}

/// The processes that the script has noted, of which none may be left.
#[cfg(unix)]
fn started(desk: &Desk) -> usize {
    let is_running = |id: &&str| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        state.trim_ascii().first().is_some_and(|&letter| letter != b'Z')
    };
    let ids = desk.read("started");
    // A killed process needs a moment to go.
    let is_clear = (0..200).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        ids.lines().find(is_running).is_none()
    });
    assert!(is_clear, "some of {ids} are left");
    ids.lines().count()
}

#[cfg(unix)]
#[test]
fn a_process_lasts_for_many_games_and_may_print() {
    let desk = desk_with_script("none");
    let ran = desk
        .run("solo --ai exec:sh,weights=w,side=left --seeds 1-5 --max-moves 2 -j 1 --save games");
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    for printed in ["thinking about 1U\n", "move 9\n", "10 moves in all\n"] {
        assert!(ran.stderr.contains(printed), "{}", ran.stderr);
    }
    // One is asked for its greeting before the run.
    assert_eq!(started(&desk), 2);
    let record = desk.record("games/solo-5.json");
    assert_eq!(record.players[0].ai, "exec:sh,weights=w,side=left");
}

#[cfg(unix)]
#[test]
fn a_program_that_ends_between_two_games_loses_neither() {
    let result = desk_with_script("brief")
        .json("solo --ai exec:sh,weights=w --seeds 1-3 --max-moves 3 -j 1");
    assert_eq!(result["total_moves"], 9);
}

#[cfg(unix)]
#[test]
fn a_program_that_misbehaves_forfeits_with_the_cause_and_leaves_nothing() {
    let tail = "; its error output ends with: move 1 | move 2 | move 3";
    for (habit, cause) in [
        ("crash", format!("crash: its process ended with exit status: 3{tail}")),
        ("hang", format!("timeout: no answer within 3s{tail}")),
        ("flood", "error: it floods its output with 10001 lines".into()),
        ("illegal", format!("illegal move: \"9Q\" is no legal move{tail}")),
        ("mute", "illegal move: its reply has no line that starts with choice:".into()),
        ("error", "error: no idea".into()),
    ] {
        let desk = desk_with_script(habit);
        let ran = desk.run("solo --ai exec:sh,weights=w --seeds 1-2 -j 1 --move-timeout 3 --json");
        assert_eq!(ran.stderr.matches(&format!("loses by {cause}")).count(), 2, "{}", ran.stderr);
        assert_eq!((ran.code, ran.json()["total_moves"].as_u64()), (Some(1), Some(4)), "{habit}");
        assert!(started(&desk) >= 3);
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_does_not_greet_is_refused_with_its_last_words() {
    let desk = Desk::new();
    desk.write("lost.sh", "echo 'no such class' >&2; exit 1");
    let cause = "before the line tumi-ai 1: its process ended with exit status: 1; its error output ends with: no such class";
    desk.assert_refused("versus beam exec:sh,args=lost.sh", cause);
    desk.write("odd.sh", "echo 'tumi-ai 1'; echo 'option: depth=9 1..8'; cat");
    desk.assert_refused("solo --ai exec:sh,args=odd.sh", "its default is not in its range");
}

/// The opponent is a program, since that can make the edit at a known moment.
#[cfg(unix)]
#[test]
fn files_that_change_during_a_run_do_not_change_its_games() {
    let Some((clump, flat)) = ffi_tests::c_ai("clump").zip(ffi_tests::c_ai("flat")) else { return };
    for ai in ["rensa-yomi,weights=mine.weights", "./mine.so"] {
        let games = |edit: &str| {
            let desk = desk_with_script("none");
            desk.write("mine.weights", "danger = 60");
            fs::copy(&clump, desk.path().join("mine.so")).unwrap();
            desk.write("ai.sh", desk.read("ai.sh").replace("new) ", &format!("new) {edit}; ")));
            desk.text(&format!("versus {ai} exec:sh,weights=w --games 4 -j 1 --save games"));
            assert!(desk.names_in(".").iter().all(|name| !name.starts_with('.')));
            desk.read("games/versus-2b.json")
        };
        let edit = format!("echo broken > mine.weights; cp '{}' mine.so", flat.display());
        assert_eq!(games(&edit), games("true"));
    }
}
