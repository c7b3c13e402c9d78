//! `simulate`, `moves`, `queue` and `think`.

use serde_json::json;
use tumi_rules::puyo::Site;

use crate::support::{Desk, Ran, utf16};

const TWO_CHAIN: &str = "G...../RG..../RG..../RRG...";

#[test]
fn simulate_scores_a_chain() {
    let desk = Desk::new();
    let result = desk.json(&format!("simulate --field {TWO_CHAIN}"));
    assert_eq!((&result["chains"], &result["score"]), (&json!(2), &json!(360)));
    assert_eq!(
        (&result["field"], &result["steps"][1]["groups"]),
        (&json!("......"), &json!(["4G"]))
    );
    assert!(desk.text(&format!("simulate --field {TWO_CHAIN}")).contains("2-chain, 360 points"));
}

#[test]
fn simulate_uses_the_instruction_set_that_is_forced() {
    let desk = Desk::new();
    let line = format!("simulate --field {TWO_CHAIN}");
    let forced = |name| Ran::from(desk.command(&line).env("TUMI_SIMD", name).output().unwrap());
    assert_eq!(forced("portable").stdout, desk.text(&line));
    let unknown = forced("mmx");
    assert!(unknown.code == Some(2) && unknown.stderr.contains("TUMI_SIMD"), "{}", unknown.stderr);
}

#[test]
fn simulate_follows_either_rule_for_row_13() {
    let field = format!("O...../{}{}", "R...../".repeat(4), ["G...../B....."; 4].join("/"));
    let nuisance_is_left = |rule| {
        let result = Desk::new().json(&format!("simulate --field {field} --row13 {rule}"));
        result["field"].as_str().unwrap().contains('O')
    };
    assert_eq!((nuisance_is_left("survives"), nuisance_is_left("clears")), (true, false));
}

#[test]
fn every_form_of_a_field_is_taken_wherever_a_field_is() {
    let desk = Desk::new();
    let printed = desk.text(&format!("simulate --field {TWO_CHAIN}"));
    desk.write("printed.txt", printed.split("\n\n").next().unwrap());
    desk.write("grid.txt", utf16("# two steps\ng_____\nrg____\nrg____\nrrg___\n"));
    desk.write("a.position", format!("queue: RG\nfield: {TWO_CHAIN}\n"));
    let links = Site::ALL.iter().map(|site| site.link(&TWO_CHAIN.parse().unwrap()));
    let think =
        |enemy: &str| desk.json(&format!("think --ai rensa-yomi --queue RG --enemy {enemy}"));
    for form in links.chain(["printed.txt", "grid.txt", "a.position"].map(String::from)) {
        assert_eq!(desk.text(&format!("simulate --field {form}")), printed, "{form}");
        assert_eq!(think(&form), think(TWO_CHAIN), "{form}");
    }
    assert_eq!(desk.text("simulate grid.txt"), printed);
    let grid = std::fs::File::open(desk.path().join("grid.txt")).unwrap();
    assert_eq!(desk.command("simulate -").stdin(grid).output().unwrap().stdout, printed.as_bytes());
}

#[test]
fn a_bad_field_is_refused_with_its_place() {
    let desk = Desk::new();
    desk.write("grid.txt", "RRGG..\nRRXG..\n");
    desk.write("a.position", "field: RRGG..\nqueue: RG\ncommited: 3\n");
    desk.assert_refused("simulate grid.txt", "grid.txt: line 2, column 3");
    desk.assert_refused("think a.position", "a.position: line 3, column 1");
    desk.write("b.position", "queue: RG\ngame: puyo.\n");
    desk.assert_refused("think b.position", "b.position: line 2, column 7: \"puyo.\" is no game");
    desk.assert_refused("simulate --field RRX...", "--field: line 1, column 3");
    desk.assert_refused("simulate missing.txt", "missing.txt");
    desk.assert_refused("simulate --field missing.txt", "no file has that name");
    desk.assert_refused("simulate", "give a field");
    desk.assert_refused("moves --field R...../......", "floats");
    desk.assert_refused(
        "think --ai rensa-yomi --field RG....",
        "--queue: there is nothing to place",
    );
    desk.assert_refused("think --ai rensa-yomi --queue RG,BO", "--queue: line 1, column 5");
    desk.assert_refused(
        &format!("think --queue {}", "RG".repeat(9)),
        "--queue: line 1, column 1: a queue holds 1 to 8",
    );
}

#[test]
fn moves_lists_what_can_be_reached() {
    let desk = Desk::new();
    let open = desk.json("moves --field ......");
    assert_eq!(open["placements"].as_array().unwrap().len(), 22);
    let wall = [".O...."; 13].join("/");
    assert_eq!(desk.json(&format!("moves --field {wall}"))["placements"][0], "3U");
    let squares = desk.json("moves --game tetrix --queue O");
    assert_eq!(squares["placements"].as_array().unwrap().len(), 9);
    assert_eq!(squares["keys"][0], json!(["left", "left", "left", "left", "drop"]));
}

#[test]
fn queue_deals_the_esports_pairs() {
    let desk = Desk::new();
    assert_eq!(desk.text("queue --seed 0 --count 6"), "RR,GR,GB,GB,RY,YY\n");
    let pairs = &desk.json("queue --seed 0")["pairs"];
    assert_eq!((pairs.as_array().unwrap().len(), &pairs[1]), (128, &json!("GR")));
    desk.assert_refused("queue --seed 65536", "65535");
    desk.assert_refused("queue --seed 1 --colors 2", "3 to 5 colours");
}

#[test]
fn think_ranks_every_candidate() {
    let desk = Desk::new();
    let line = "think --ai rensa-yomi --field RG.... --queue RR,BY";
    let result = desk.json(line);
    let candidates = result["candidates"].as_array().unwrap();
    assert_eq!((candidates.len(), &candidates[0]["placement"]), (22, &result["best"]));
    assert!(candidates.iter().all(|it| it["score"].is_null() != it["pruned_in"].is_null()));
    let text = desk.text(line);
    assert!(
        text.contains("pruned in pass") && text.contains(result["plan"]["text"].as_str().unwrap())
    );
}

#[test]
fn think_passes_on_the_nuisance() {
    let think = |extra| {
        let field = "G...../RG..../RG..../RYG...";
        Desk::new().json(&format!("think --ai rensa-yomi --field {field} --queue RR {extra}"))
    };
    assert_ne!(think("")["plan"], think("--nuisance 30")["plan"]);
}

#[test]
fn think_finds_the_game_in_the_file_or_the_ai() {
    let desk = Desk::new();
    desk.write(
        "well.position",
        format!("game: tetrix\nqueue: IO\nboard:\n{}", "#########.\n".repeat(4)),
    );
    assert_eq!(desk.json("think well.position")["best"], "j1j2j3j4");
    assert_eq!(desk.json("think --ai tetrix --field ###....### --queue I")["best"], "d1e1f1g1");
    desk.assert_refused("think well.position --game puyo", "tetrix");
}

#[test]
fn having_no_move_is_an_answer() {
    let dead = ["..O..."; 12].join("/");
    let result = Desk::new().json(&format!("think --ai rensa-yomi --queue RG --field {dead}"));
    assert_eq!((&result["best"], &result["candidates"]), (&json!(null), &json!([])));
}
