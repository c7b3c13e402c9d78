use serde_json::json;

use crate::support::{Desk, utf16};

#[test]
fn written_scripts_play_as_their_seeds_do() {
    let desk = Desk::new();
    assert_eq!(desk.text("script --seeds 3-4 --pieces 60 --write new"), "");
    assert_eq!(desk.names_in("new"), ["3.txt", "4.txt"]);
    let from_files = desk.json("script --ai tetrix new/3.txt new/4.txt");
    let from_seeds = desk.json("script --ai tetrix --seeds 3-4 --pieces 60 --save games");
    for key in ["lines", "attacks", "placed"] {
        assert_eq!(from_files[key], from_seeds[key]);
    }
    assert_eq!(from_seeds["placed"], json!([60, 60]));
    let record = desk.record("games/script-2.json");
    assert_eq!(from_seeds["lines"][1], record.result.seats[0].lines);
}

#[test]
fn a_script_is_read_however_it_is_spelt() {
    let desk = Desk::new();
    desk.write("digits", "0123456".repeat(4));
    desk.write("letters", utf16(&"i, J l\nOSt,z\n".repeat(4)));
    let lines = desk.json("script --ai tetrix digits")["lines"][0].as_u64().unwrap();
    let text = desk.text("script --ai tetrix digits letters");
    let vector = format!("lines   = Vector({lines}, {lines}) // {lines} +/- 0\n");
    assert!(lines > 0 && text.starts_with(&vector), "{text}");
    assert!(text.contains("Finished        100.0%"), "{text}");
}

#[test]
fn a_lost_script_is_not_finished() {
    let result = Desk::new().json("script --ai tetrix,preset=baseline --seeds 1");
    assert_eq!(
        (&result["endings"], &result["share_finished"]["value"]),
        (&json!(["top-out"]), &json!(0.0))
    );
}

#[test]
fn bad_scripts_are_refused_before_any_is_played() {
    let desk = Desk::new();
    desk.write("good", "0123");
    desk.write("bad", "0123\n457");
    desk.write("empty", "\n");
    desk.assert_refused("script good bad", "bad: line 2, column 3");
    desk.assert_refused("script empty", "no pieces");
    desk.assert_refused("script", "FILE");
    desk.assert_refused("script good --seeds 1", "cannot be used with");
    desk.assert_refused("script good --visible 0", "from 1 to 64");
}
