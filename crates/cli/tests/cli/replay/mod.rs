//! `tumi replay`

#[cfg(unix)]
mod browser;
mod film;
#[cfg(unix)]
mod page;
#[cfg(target_os = "linux")]
mod terminal;
mod text;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde_json::Value;
use tumi_game::Record;

use crate::support::Desk;

const SOLO: &str = "solo --ai rensa-yomi --seeds 1";
const VERSUS: &str = "versus rensa-yomi rensa-yomi,width=2 --games 1";
const SCRIPT: &str = "script --ai tetrix --seeds 1 --pieces 40";
const TETRIX_VERSUS: &str = "versus stacker,level=3 tetrix --games 1 --max-turns 150";

/// Markup, terminal escapes and a direction override.
const HOSTILE: &str =
    "</script><img src=x onerror='document.title=1'>/* film */\x1b]0;x\x07\x1b[2J\n\u{202e}";
/// How it must show.
const HARMLESS: &str =
    r"</script><img src=x onerror='document.title=1'>/* film */\u{1b}]0;x\u{7}\u{1b}[2J\n\u{202e}";

/// A desk with the game that `command` plays in `game.json`.
fn saved(command: &str) -> Desk {
    let desk = Desk::new();
    desk.text(&format!("{command} --save game.json"));
    desk
}

fn record(desk: &Desk) -> Record {
    desk.record("game.json")
}

fn edit_record(desk: &Desk, edit: impl FnOnce(&mut Value)) {
    let mut record = desk.read("game.json").parse().unwrap();
    edit(&mut record);
    desk.write("game.json", record.to_string());
}

/// A script game that ends in a forfeit after one move, with [`HOSTILE`] for each free text.
fn hostile() -> Desk {
    let desk = saved("script --ai tetrix --seeds 1 --pieces 1 --analysis");
    edit_record(&desk, |record| {
        record["setup"]["name"] = HOSTILE.into();
        record["setup"]["pieces"] = record["setup"]["pieces"].as_str().unwrap().repeat(2).into();
        record["players"][0]["ai"] = HOSTILE.into();
        record["result"]["ending"] = "forfeit".into();
        record["result"]["forfeit"] =
            serde_json::json!({"seat": 0, "fault": "error", "message": HOSTILE});
        let analysis = &mut record["moves"][0]["analysis"];
        analysis["candidates"][1]["placement"] = HOSTILE.into();
        analysis["plan"] =
            serde_json::json!({"text": HOSTILE, "terms": [{"name": HOSTILE, "value": 1}]});
    });
    desk
}

/// The data in the page that `tumi replay game.json` writes with these `flags`.
fn film(desk: &Desk, flags: &str) -> Value {
    let page = desk.text(&format!("replay game.json --html - {flags}"));
    let (_, rest) = page.split_once(r#"type="application/octet-stream">"#).unwrap();
    let packed = BASE64_STANDARD.decode(rest.split_once('<').unwrap().0).unwrap();
    serde_json::from_slice(&decompress_to_vec_zlib(&packed).unwrap()).unwrap()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}
