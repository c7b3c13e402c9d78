//! The commands that play whole guideline games.

use serde_json::json;

use crate::support::{Desk, untimed};

const QUICK: &str = "stacker,level=7";

#[test]
fn a_script_is_dealt_in_bags_and_keeps_its_rules() {
    let desk = Desk::new();
    desk.text("script --game guideline --seeds 3 --pieces 14 --write new");
    let mut pieces = desk.read("new/3.txt").into_bytes();
    pieces[7..].sort_unstable();
    assert_eq!(&pieces[7..], b"0123456");

    desk.write("ours.rules", "jstris # but with one preview\npreviews = 1\n");
    let played = desk.json(&format!(
        "script --ai {QUICK} --rules ours.rules --seeds 3 --pieces 40 --save games"
    ));
    assert_eq!((&played["placed"], &played["endings"]), (&json!([40]), &json!(["limit"])));
    assert!(desk.read("games/script-1.json").contains(r#""rules":"jstris,previews=1""#));
    let from_file = desk.json("script --ai tetrix --game guideline new/3.txt");
    assert_eq!(from_file["placed"], json!([14]));
}

#[test]
fn rain_buries_a_player_and_is_kept_in_the_record() {
    let desk = Desk::new();
    let line = format!("script --ai {QUICK} --rules ppt --seeds 3 --pieces 40");
    let (dry, wet) = (desk.json(&line), desk.json(&format!("{line} --rain 1/4 --save wet.json")));
    assert!(wet["lines"][0].as_u64() > dry["lines"][0].as_u64(), "{wet} {dry}");
    let replay = desk.text("replay wet.json");
    assert!(replay.contains("seed 3, rain 1/4") && replay.contains("takes"), "{replay}");
    assert_eq!(desk.json(&format!("{line} --rain 4294967295/5"))["placed"], json!([5]));
    desk.assert_refused("script --seeds 1 --rain 1/4", "--rain does not apply to tetrix");
}

#[test]
fn a_match_is_the_same_on_any_number_of_workers_and_replays() {
    let desk = Desk::new();
    let line = format!("versus {QUICK} stacker,level=2 --rules tetrio,pace=20 --games 4");
    let result = desk.json(&format!("{line} --jobs 1 --save games"));
    assert_eq!((&result["game"], &result["wins"]), (&json!("guideline"), &json!([4, 0])));
    assert_eq!(untimed(desk.json(&format!("{line} --jobs 2"))), untimed(result));

    let record = format!("games/{}", desk.names_in("games")[0]);
    let text = desk.text(&format!("replay {record}"));
    for part in ["Guideline versus (tetrio,pace=20), seed 1", "+hold", "Hold -", "sends", "takes"] {
        assert!(text.contains(part), "{part}");
    }
}

#[test]
fn sweep_and_tune_take_the_rules() {
    let desk = Desk::new();
    let attacks = |rules: &str| {
        let line = format!("sweep --ai {QUICK} --vary quad=2518 --seeds 1 --pieces 40 {rules}");
        untimed(desk.json(&line))["rows"][0].to_string()
    };
    assert_ne!(attacks("--game guideline"), attacks("--rules ppt,attack=9+9+9+9"));
    desk.text(&format!(
        "tune --ai {QUICK} --rules jstris --pieces 20 --vary quad=0..3000 --sample 2 --validate 1-2 --generations 1 -o tuned.weights"
    ));
    assert!(desk.read("tuned.weights").contains("quad = "));
}

#[test]
fn spinner_plays_guideline_unless_it_is_told_otherwise() {
    let desk = Desk::new();
    let spinner = "spinner,level=1";
    desk.write("short.txt", "IOLJSZT".repeat(6));
    for line in [
        format!("versus {spinner} {QUICK} --games 1 --max-turns 20"),
        format!("versus {QUICK} {spinner} --games 1 --max-turns 20"),
        format!("script --ai {spinner} --seeds 1 --pieces 30"),
        format!("sweep --ai {spinner} --vary attack=1 --seeds 1 --pieces 30"),
        format!("sweep --ai {spinner} --vary attack=1 short.txt"),
        format!("think --ai {spinner} --queue TI"),
    ] {
        let played = |flag: &str| untimed(desk.json(&format!("{line}{flag}")));
        assert_eq!(played(""), played(" --game guideline"), "{line}");
        assert_ne!(played(""), played(" --game tetrix"), "{line}");
    }
    assert_eq!(desk.json("list spinner")["ais"][0]["games"], json!(["guideline", "tetrix"]));
}

#[test]
fn rules_that_do_not_fit_are_refused() {
    let desk = Desk::new();
    desk.assert_refused("script --seeds 1 --rules tsu", "the presets are ppt, jstris, tetrio");
    desk.assert_refused(
        "script --seeds 1 --game tetrix --rules ppt",
        "the game with them is guideline",
    );
    desk.assert_refused("script --seeds 1 --game puyo", "scripts are for tetrix and guideline");
    desk.assert_refused("script --seeds 1 --rules ppt --visible 22", "from 1 to 21");
    desk.assert_refused("versus stacker stacker --rules ppt,pace=0", "pace must be a whole number");
}

#[test]
fn train_writes_the_same_network_for_spinner_on_any_number_of_threads() {
    let desk = Desk::new();
    let recipe = "train --rules jstris,previews=1 --style survive --rounds 2 --samples 200";
    let result = desk.json(&format!("{recipe} --validate 1 -o one --jobs 1"));
    let rows = &result["comparison"]["rows"];
    assert_ne!(rows[0]["series"][2]["values"], rows[1]["series"][2]["values"]);
    desk.text(&format!("{recipe} --validate 1 -o three --jobs 3"));
    let text = desk.read("one");
    assert_eq!(text, desk.read("three"));
    assert!(text.starts_with(&format!("tumi-network 2\n# tumi {recipe} --seed 10000\n")), "{text}");

    desk.assert_refused("train -o net --rules ppt --mixed", "draws its own rules");
    desk.assert_refused("train -o net --rules ppt --colors 3", "are for Puyo");
    desk.assert_refused("train -o net --style attack --rules tsu", "the presets are ppt");
    desk.assert_refused("train -o net --style rush", "attack, survive, sprint");
}
