//! `tumi rules`, and `--rules` on single positions.

use serde_json::json;
use tumi_rules::puyo::{Cell, Color, Field, Rules};
use tumi_rules::rng::Rng;

use crate::support::{Desk, utf16};

/// What an engine with these rules would log: chains on random fields, and moves on tall ones.
fn engine_log(spec: &str) -> String {
    let (rules, mut rng): (Rules, _) = (spec.parse().unwrap(), Rng::new(1));
    let mut random_field = |most_room: usize| {
        let mut field = Field::EMPTY;
        for column in 0..6 {
            for _ in 0..rules.kept_rows().saturating_sub(rng.below(most_room)) {
                let color = Color::ALL[..4].get(rng.below(5));
                field.push(column, color.map_or(Cell::Nuisance, |&color| color.into()));
            }
        }
        field
    };
    let mut log = String::new();
    for most_room in [3, 13].repeat(100) {
        let (field, tall) = (random_field(most_room), random_field(6));
        let chain = rules.resolve(&field);
        log += &format!("{field}\t{}\t{}\t{}\n", chain.steps, chain.score, chain.field);
        let moves: Vec<_> = rules.reachable(&tall).iter().map(|it| it.to_string()).collect();
        log +=
            &format!("{tall} {}\n", if moves.is_empty() { "none".into() } else { moves.join(",") });
    }
    log
}

#[test]
fn it_prints_a_rules_file_that_reads_back() {
    let desk = Desk::new();
    for spec in ["fever-pairs,pop=5", "jstris"] {
        desk.write("our.rules", desk.text(&format!("rules {spec}")));
        assert_eq!(desk.json("rules our.rules")["rules"], spec);
    }
    assert_eq!(desk.json("rules")["keys"]["group-bonus"], "0+2+3+4+5+6+7+10");
    desk.assert_refused("rules tsu,pop=9", "pop must be a whole number from 2 to 6");
}

#[test]
fn a_check_finds_the_keys_in_which_an_engine_differs() {
    let desk = Desk::new();
    for (spec, keys) in [
        ("tsu,pop=5", json!(["pop"])),
        ("tsu,row-13=clears", json!(["row-13"])),
        ("tsu,hidden-row=live,death=3+4", json!(["hidden-row", "death"])),
        ("tsu,spawn=4,climb=no", json!(["spawn", "climb"])),
        ("tsu,hidden-row=fatal", json!(["hidden-row"])),
        ("tsu,turn-keys=right", json!(["turn-keys"])),
        ("tsu,spawn-side=down", json!(["spawn-side"])),
        ("tsu,rows=10,pop=3", json!(["pop", "rows"])),
        ("tsu,group-bonus=0+1+2+3+4+5+6+8", json!(["group-bonus"])),
        (
            "tsu,chain-power=0+6+12+24+48+96,color-bonus=0+5+6+12+24",
            json!(["chain-power", "color-bonus"]),
        ),
    ] {
        desk.write("engine.tsv", engine_log(spec));
        let ran = desk.run("rules tsu --check engine.tsv --json");
        let found = ran.json();
        assert_eq!((ran.code, &found["likely_keys"]), (Some(1), &keys), "{spec}: {found}");
        assert_eq!(found["agreeing_with_suggested"], 400, "{spec}: {found}");
        assert_eq!(desk.json(&format!("rules {spec} --check engine.tsv"))["agreeing"], 400);
    }
}

#[test]
fn a_check_says_when_no_spec_fits() {
    let desk = Desk::new();
    // No table gives a score that is not a multiple of ten.
    desk.write("engine.txt", "RRR... 1 30\nRRRR.. 1 47\n");
    let found = desk.run("rules --check engine.txt --json").json();
    assert_eq!((&found["suggested"], &found["unexplained"]["line"]), (&json!(null), &json!(2)));
    let ran = desk.run("rules --check engine.txt");
    assert!(ran.stdout.contains("No spec fits") && !ran.stdout.contains("Try"), "{}", ran.stdout);
    assert!(ran.stdout.contains("Nearest found     tsu,pop=3\n"), "{}", ran.stdout);
}

#[test]
fn a_check_names_the_first_difference_and_what_it_left_open() {
    let desk = Desk::new();
    let log = "field,steps,score,result\n# Two steps.\nRRRR..,1,40,......\n\"G...../RGG.../RRRG..\";-;40+400 # 連鎖\n";
    desk.write("engine.csv", log);
    desk.write("notepad.csv", utf16(log));
    let ran = desk.run("rules --check engine.csv");
    assert_eq!(ran.stdout, desk.run("rules --check notepad.csv").stdout);
    for line in [
        "First difference  line 4: the score of G...../RGG.../RRRG..\n",
        "  Your engine     40+400\n  Tumi            40+320\n",
        "Likely key        chain-power\nTry               tsu,chain-power=0+10",
        "Left open         row-13, hidden-row, rows, climb",
    ] {
        assert!(ran.stdout.contains(line), "{}", ran.stdout);
    }
}

#[test]
fn a_bad_sample_is_refused_at_its_place() {
    let desk = Desk::new();
    for (log, cause) in [
        ("# nothing", "there is no sample"),
        ("RRRR.. 1 40\nRRRR..", "line 2, column 1: nothing is said"),
        ("RRRR.. 1 4.0", "line 1, column 10: expected a whole number"),
        ("RRRR.. 1U,1L", "line 1, column 11: \"1L\" is not a placement"),
        ("RRRR.. 1 40 ...... 7", "line 1, column 20: one value too many"),
    ] {
        desk.write("engine.txt", log);
        desk.assert_refused("rules --check engine.txt", cause);
    }
}

#[test]
fn single_positions_are_played_by_the_rules() {
    let desk = Desk::new();
    let wall = ["...R../...G.."; 6].join("/");
    desk.write("wall.position", format!("field: {wall}\nqueue: BY\nallowed: 5U,6U\n"));
    for ai in ["beam,effort=frame", "rensa-yomi"] {
        let thought = desk.json(&format!("think wall.position --ai {ai} --rules tsu,spawn=5"));
        assert!(thought["best"] == "5U" || thought["best"] == "6U", "{thought}");
    }
    let moves = desk.json("moves wall.position --rules tsu,spawn=5");
    assert_eq!(moves["keys"], json!([[], ["right"]]));
    assert_eq!(desk.json("simulate --field RRR... --rules fever-pairs,pop=3")["score"], 120);
    desk.assert_refused("simulate wall.position --rules tsu,rows=10", "rows=10");
}
