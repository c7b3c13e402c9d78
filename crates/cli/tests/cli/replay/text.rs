//! Transcripts, positions, links, and analyses that are worked out again.

use std::fs;

use serde_json::json;
use tumi_game::{PuyoReferee, TetrixReferee};
use tumi_search::puyo::Puyo;
use tumi_search::read_position;
use tumi_search::tetrix::Tetrix;

use super::{
    HARMLESS, SCRIPT, SOLO, TETRIX_VERSUS, VERSUS, edit_record, hostile, items, record, saved,
};
use crate::support::{Desk, utf16};

#[test]
fn piped_it_prints_every_move_without_escapes() {
    for command in [SOLO, VERSUS, SCRIPT, TETRIX_VERSUS] {
        let desk = saved(&format!("{command} --analysis"));
        let (record, text) = (record(&desk), desk.text("replay game.json"));
        let headings: Vec<_> = text.lines().filter(|line| line.starts_with("Move ")).collect();
        assert_eq!(headings.len(), record.moves.len());
        for (heading, played) in headings.iter().zip(&record.moves) {
            assert!(heading.ends_with(&format!(" at {}", played.placement)), "{heading}");
        }
        assert_eq!(text.lines().filter(|it| it.starts_with(" 1 > ")).count(), headings.len());
        assert!(!text.contains('\x1b'));
    }
}

#[test]
fn a_solo_game_tells_its_chain_and_its_link() {
    let desk = Desk::new();
    let solo = desk.json(&format!("{SOLO} --save game.json"));
    let (link, steps) = (solo["link"].as_str().unwrap(), &solo["games"][0]["chains"]);
    let text = desk.text("replay game.json");
    assert!(text.contains(&format!("\n1P step {steps}: ")), "{text}");
    assert!(text.contains(&format!("\nResult  {steps}-chain, ")), "{text}");
    assert!(text.ends_with(&format!("Replay  {link}\n")));
    assert!(desk.text("replay game.json --html game.html").contains(link));
    assert_eq!(desk.json("replay game.json")["link"], link);
    assert!(saved(VERSUS).json("replay game.json")["link"].is_null());
}

#[test]
fn an_exported_position_is_what_the_player_saw() {
    let desk = saved(VERSUS);
    let game = record(&desk);
    for (number, turn) in (1..).zip(game.turns::<PuyoReferee>().unwrap()).step_by(13) {
        let file = desk.text(&format!("replay game.json --position {number}"));
        assert_eq!(read_position::<Puyo>(file.as_bytes()).unwrap(), turn.position);
        desk.write("move.position", file);
        let ai = &game.players[turn.played.seat].ai;
        let thought = desk.json(&format!("think move.position --ai {ai}"));
        assert_eq!(thought["best"], turn.played.placement);
    }

    let desk = saved(TETRIX_VERSUS);
    let game = record(&desk);
    let file = desk.text(&format!("replay game.json --position {}", game.moves.len()));
    let last = game.turns::<TetrixReferee>().unwrap().pop().unwrap();
    assert_eq!(read_position::<Tetrix>(file.as_bytes()).unwrap(), last.position);
}

#[test]
fn the_offered_flags_work_out_the_analysis_that_was_not_saved() {
    for command in [SOLO, &format!("{VERSUS} --sight-b arguments"), SCRIPT, TETRIX_VERSUS] {
        let kept = saved(&format!("{command} --analysis")).run("replay game.json --json");
        assert_eq!(kept.stderr, "");
        let desk = saved(command);
        let bare = desk.run("replay game.json --json");
        assert!(bare.json()["moves"][0]["analysis"].is_null());
        let (_, flags) = bare.stderr.split_once(", add ").unwrap();
        assert_eq!(desk.json(&format!("replay game.json {flags}")), kept.json());
    }
}

#[test]
fn another_ai_reviews_the_chosen_moves() {
    let desk = saved("solo --ai rensa-yomi,width=1 --analysis");
    let flags = "--from 11 --to 40 --ai rensa-yomi";
    let json = desk.json(&format!("replay game.json {flags}"));
    let moves = items(&json["moves"]);
    assert_eq!((moves.len(), &moves[0]["number"]), (30, &json!(11)));
    let text = desk.text(&format!("replay game.json {flags}"));
    let [agrees, differs] = ["agrees", "prefers"].map(|word| text.matches(word).count());
    assert!(agrees > 0 && differs > 0 && agrees + differs == 30, "{text}");
}

#[test]
fn a_library_that_the_record_names_is_neither_opened_nor_offered() {
    let desk = saved(SOLO);
    for spec in ["./missing.so", "missing.so", "beam;reboot"] {
        edit_record(&desk, |record| record["players"][0]["ai"] = spec.into());
        let ran = desk.run("replay game.json");
        assert_eq!(ran.code, Some(0));
        assert!(ran.stderr.ends_with("add --ai SPEC\n"), "{}", ran.stderr);
        desk.text("replay game.json --ai rensa-yomi --to 2");
    }
    desk.assert_refused("replay game.json --ai ./missing.so", "missing.so");
}

#[test]
fn text_from_a_record_stays_text() {
    let desk = hostile();
    let text = desk.text("replay game.json");
    // The script, the candidate, the plan, its term, the player and the forfeit.
    assert_eq!(text.matches(HARMLESS).count(), 6, "{text}");
    assert!(!text.contains(['\x1b', '\x07', '\u{202e}']));
    assert!(!desk.text("replay game.json --html -").contains("onerror"));
}

#[test]
fn a_record_may_be_piped_in_or_saved_by_an_editor() {
    let desk = saved(SCRIPT);
    let path = desk.path().join("game.json");
    desk.write("edited.json", utf16(&fs::read_to_string(&path).unwrap()));
    let piped = desk.command("replay -").stdin(fs::File::open(path).unwrap()).output().unwrap();
    assert_eq!(desk.text("replay edited.json").as_bytes(), piped.stdout);
}

#[test]
fn a_game_that_was_lost_before_its_first_move_replays() {
    for command in [VERSUS, TETRIX_VERSUS] {
        let desk = saved(command);
        edit_record(&desk, |record| {
            let nothing = json!({"moves": 0, "chains": 0, "score": 0, "lines": 0, "attacks": 0});
            let forfeit = json!({"seat": 0, "fault": "crash", "message": "signal 11"});
            record["moves"] = json!([]);
            record["result"] = json!({
                "ending": "forfeit", "winner": 1, "forfeit": forfeit, "seats": [nothing, nothing]
            });
        });
        assert!(desk.text("replay game.json").contains("2P wins (crash: signal 11)"));
        desk.assert_refused("replay game.json --position 1", "the game has 0 moves");
    }
}

#[test]
fn bad_input_is_refused() {
    let desk = saved(SOLO);
    for (flags, cause) in [
        ("--position 0", "--position: there is no move 0"),
        ("--position 51", "the game has 50 moves"),
        ("--to 51", "--to: there is no move 51"),
        ("--from 9 --to 3", "--from 9 comes after --to 3"),
        ("--speed NaN", "from 0.25 to 16"),
        ("--ai beam --ai beam", "the game has 1 player"),
        ("--ai tetrix", "tetrix"),
        ("--html ./game.json", "would replace the record"),
        ("--html no/such/page.html", "no/such/page.html"),
    ] {
        desk.assert_refused(&format!("replay game.json {flags}"), cause);
    }
    desk.assert_refused("replay missing.json", "missing.json");
    edit_record(&desk, |record| record["moves"][4]["placement"] = "9U".into());
    desk.assert_refused("replay game.json", "game.json: move 5");
}

#[test]
fn json_escapes_what_could_steer_a_terminal() {
    let (desk, hostile) = (Desk::new(), "a\u{9b}2J\u{202e}b\u{e0041}連");
    desk.text("solo --ai rensa-yomi --max-moves 1 --save game.json --analysis");
    let mut record: serde_json::Value = desk.read("game.json").parse().unwrap();
    record["moves"][0]["analysis"]["plan"]["text"] = hostile.into();
    record["result"]["ending"] = "forfeit".into();
    record["setup"]["max_moves"] = 2.into();
    record["result"]["forfeit"] =
        serde_json::json!({ "seat": 0, "fault": "error", "message": hostile });
    desk.write("game.json", record.to_string());
    let printed = desk.text("replay game.json --json");
    assert!(printed.contains(r"a\u009b2J\u202eb\udb40\udc41連"), "{printed}");
    assert!(!printed.contains(['\u{9b}', '\u{202e}']));
}

#[test]
fn a_game_that_is_too_long_for_a_page_is_refused() {
    let (desk, rounds) = (Desk::new(), 20_001);
    desk.write("short.txt", "OOOOO");
    desk.text("script --ai tetrix short.txt --save game.json");
    // Five squares side by side clear the board.
    let squares = ["a1a2b1b2", "c1c2d1d2", "e1e2f1f2", "g1g2h1h2", "i1i2j1j2"].repeat(rounds);
    edit_record(&desk, |record| {
        record["setup"]["pieces"] = "O".repeat(squares.len()).into();
        record["moves"] = squares.iter().map(|at| json!({"seat": 0, "placement": at})).collect();
        let seat = &mut record["result"]["seats"][0];
        seat["moves"] = squares.len().into();
        (seat["lines"], seat["attacks"]) = ((2 * rounds).into(), rounds.into());
    });
    desk.assert_refused("replay game.json --html page.html", "100,005 moves, and a page holds");
    assert!(!desk.path().join("page.html").exists());
}
