//! What people paste, and the flags that go with it.

use serde_json::json;
use tumi_rules::tetromino::{Board, Fumen, Piece};

use crate::support::Desk;

const THINK: &str = "think --ai rensa-yomi";
/// Two red pairs in column 1, which pop; then green and blue at 3R; then yellow, not yet placed.
const GAME: &str = "https://www.puyop.com/s/_08087qi0";
/// Three pages on `######....`, with the quiz `#Q=[](T)IOSZ`: I by way of hold, then O, then T.
const QUIZ: &str = "v115@bhF8NexRYYAFLDmClcJSAVDEHBEooRBUoAVBJ3jFDvhBTpBVwB";

/// The field that a command shows first, in one line, and the line under it.
#[track_caller]
fn shown(desk: &Desk, line: &str) -> (String, String) {
    let text = desk.text(line);
    let rows: Vec<_> =
        text.lines().map_while(|line| line.strip_prefix('|')?.strip_suffix('|')).collect();
    (rows.join("/"), text.lines().nth(rows.len() + 1).unwrap().to_owned())
}

#[test]
fn files_are_read_however_the_field_was_drawn_and_saved() {
    let desk = Desk::new();
    let marked = crate::support::utf16("．Ｇ．．．．\nＲＲＯ．．Ｙ\n");
    for contents in [
        "・緑・・・・\n赤赤邪・・黄\n".as_bytes(),
        "⬜🟢⬜⬜⬜⬜\n🔴🔴⚪⬜⬜🟡\n".as_bytes(),
        b"[chain](https://www.puyop.com/s/2009M4)",
        b"Link: https://puyonexus.com/chainsim/??(6,12)70000441006",
        b"```\nfield: .G..../RRO..Y\n```\n",
        &marked,
    ] {
        desk.write("field.txt", contents);
        assert_eq!(desk.json("simulate field.txt")["field"], ".G..../RRO..Y");
    }
    desk.write("field.txt", &marked[2..]);
    desk.assert_refused("simulate field.txt", "UTF-16 without a byte order mark");
    desk.write("spaced.txt", "R\nR G\nR R G\n");
    desk.assert_refused("simulate spaced.txt", "R...../RG..../RRG... or R...../R.G.../R.R.G.");
    desk.write("kanji.txt", b"\x90\xD4\x90\xD4....\n");
    desk.assert_refused("simulate kanji.txt", "or a dot; save the file as UTF-8");
    desk.write("empty.txt", "");
    desk.assert_refused("moves empty.txt --queue T", "empty.txt: the file is empty");
    desk.write("slip.position", "https://www.puyop.com/s/2009M4\nqueue: RX\n");
    desk.assert_refused("simulate slip.position", "line 2, column 9");
}

#[test]
fn a_14th_row_is_dropped_with_a_note() {
    let desk = Desk::new();
    let grid = format!("#.....\n{}B.....\n", "R.....\nG.....\n".repeat(6));
    desk.write("grid.txt", &grid);
    desk.write("a.position", grid + "queue: RG\n");
    for line in [
        "simulate grid.txt",
        "moves a.position",
        "think --ai rensa-yomi --queue RG --enemy grid.txt",
    ] {
        let ran = desk.run(line);
        assert!(ran.code == Some(0) && ran.stderr.contains("row 14, is dropped"), "{}", ran.stderr);
    }
}

#[test]
fn a_link_is_taken_before_its_moves_with_a_note_or_after_them() {
    let desk = Desk::new();
    for command in [THINK, "simulate", "moves"] {
        let ran = desk.run(&format!("{command} --field {GAME}"));
        assert!(ran.code == Some(0) && ran.stderr.contains("--after 1 to 3"), "{}", ran.stderr);
        assert_eq!(desk.run(&format!("{command} --field {GAME} --after all")).stderr, "");
    }
    let link = |after| desk.json(&format!("moves --field {GAME} --after {after}"))["link"].take();
    assert_eq!(link("0"), "https://www.puyop.com/s/_000070");
    assert_eq!(link("2"), "https://www.puyop.com/s/_70i0");
    assert_eq!(link("all"), "https://www.puyop.com/s/j0_i0");
    assert_eq!(desk.json(&format!("simulate --field {GAME} --after 2"))["score"], 40);
    desk.assert_refused(
        &format!("simulate --field {GAME} --after 4"),
        "--after: expected a whole number from 0 to 3",
    );
}

#[test]
fn a_flag_replaces_or_supplies_an_entry() {
    let desk = Desk::new();
    desk.write("a.position", ".....R\nqueue: RR,GR\ndrop-cap: 6\n");
    desk.write("no-queue.position", "field: RG....\ncommitted: 2\n");
    desk.write("no-field.position", "queue: BY\n");
    let (field, queue) = shown(&desk, &format!("{THINK} a.position --field RRR..."));
    assert_eq!((field.matches('R').count(), &*queue), (5, "queue RR,GR"));
    assert_eq!(shown(&desk, &format!("{THINK} no-queue.position --queue 赤緑")).1, "queue RG");
    assert_eq!(shown(&desk, "simulate no-field.position --field a.position").0, ".....R");
    desk.assert_refused(
        "think no-field.position",
        "no-field.position: line 1, column 10: the position has no field",
    );
    desk.text(&format!("{THINK} --field RRG... --queue RG,BY,RR,GG,RG,BY,RR,GG"));
}

#[test]
fn an_error_names_the_flag_that_was_typed() {
    let desk = Desk::new();
    desk.write("a.position", "RG....\nqueue: RG\n");
    desk.write("b.position", "game: tetrix\n..........\nqueue: T\n");
    for (flags, cause) in [
        (
            "--board ###?...### --queue T",
            "--board: line 1, column 4: '?' is not a cell; use '#' or '.', or a fumen",
        ),
        ("a.position --field RX....", "--field: line 1, column 2"),
        (
            "a.position --field R...../......",
            "--field: line 1, column 1: the puyo at column 1, row 2 floats",
        ),
        ("a.position --enemy RX....", "--enemy: line 1, column 2"),
        ("a.position --hold T", "--hold: it does not go with puyo"),
        ("a.position --rules tsu,pop=9", "--rules: "),
        ("--queue T --garbage many", "'--garbage <ROWS>'"),
        ("b.position --rules ppt", "--rules: tetrix has no variants"),
        ("--game puyo --queue RG --field v115@vhAAgH", "--field: this is a fumen"),
        ("--queue T --hold X", "--hold: expected one piece"),
        ("--queue T --page 2", "--page: only a fumen has pages"),
        ("--queue T --game tetrix --rules ppt", "--rules: tetrix has no variants"),
    ] {
        desk.assert_refused(&format!("think {flags}"), cause);
    }
}

#[test]
fn the_game_shows_in_the_grid_the_queue_or_the_rules() {
    let desk = Desk::new();
    desk.write("board.txt", "###    ###\n####  ####\n");
    desk.write("a.position", "###....###\nqueue: I\n");
    let drawn = desk.text("moves --game tetrix --board ###....###/####..#### --queue O --json");
    assert_eq!(desk.text("moves board.txt --queue O --json"), drawn);
    let named = desk.json("think --game tetrix --board ###....### --queue I");
    for flags in ["--board ###....### --queue I", "--field ###....### --queue I", "a.position"] {
        assert_eq!(desk.json(&format!("think {flags}")), named, "{flags}");
    }
    let says_so = |flags| desk.run(&format!("moves {flags}")).stderr.contains("has no spins");
    assert!(says_so("--queue T") && !says_so("--queue T --game tetrix"));
    let count =
        |flags| desk.json(&format!("moves {flags}"))["placements"].as_array().unwrap().len();
    assert_eq!((count("--board RG...."), count("--queue O")), (22, 9));
    // The guideline game has a hold box.
    assert_eq!(
        (count("--queue OI --rules jstris"), count("--queue OI --game guideline")),
        (26, 26)
    );
    assert_eq!(count("--queue OI --rules ppt,hold=no"), 9);
}

#[test]
fn rules_reach_the_position() {
    let desk = Desk::new();
    desk.write("three.rules", "tsu\npop = 3\n");
    let chains =
        |rules| desk.json(&format!("simulate --field RRR... --rules {rules}"))["chains"].take();
    assert_eq!(
        json!([chains("tsu"), chains("tsu,pop=3"), chains("three.rules")]),
        json!([0, 1, 1])
    );

    let slot = "--board ##......../#...######/##.####### --queue T";
    let moves = desk.text(&format!("moves {slot} --game guideline"));
    assert!(
        moves.lines().any(|it| it.starts_with("b2c1c2d2+spin") && it.ends_with("attack 4")),
        "{moves}"
    );
}

#[test]
fn a_full_row_on_the_floor_is_solid() {
    let desk = Desk::new();
    desk.write("a.position", "board:\n  ###....###\n  ##########\nqueue: IOT\n");
    let text = desk.text("think a.position --ai stacker,style=survive");
    assert!(text.contains("clears 1") && !text.contains("clears 2"), "{text}");
}

#[test]
fn a_comment_in_a_weights_file_may_be_in_an_older_encoding() {
    let desk = Desk::new();
    desk.write("a.weights", b"# \x90\xDD\x92\xE8\r\ndanger = 20\r\n");
    desk.write("b.weights", b"# \x90\xDD\x92\xE8\r\ndanger 20\r\n");
    desk.write("c.weights", b"danger = \x82\x51\r\n");
    desk.text(&format!("{THINK},weights=a.weights --queue RG"));
    desk.assert_refused(
        &format!("{THINK},weights=b.weights --queue RG"),
        "line 2, column 1: \"danger 20\"",
    );
    desk.assert_refused(
        &format!("{THINK},weights=c.weights --queue RG"),
        "line 1, column 1: a character was lost; save the file as UTF-8",
    );
}

#[test]
fn a_fumen_gives_the_board_the_queue_and_the_hold_of_its_page() {
    let desk = Desk::new();
    let ran = desk.run(&format!("think --board https://fumen.zui.jp/?{QUIZ}"));
    assert!(
        ran.stdout.contains("\nqueue TIOSZ\n") && ran.stderr.contains("page 1 of the fumen's 3")
    );
    desk.write("a.position", format!("board: {QUIZ}\npage: 3\n"));
    for flags in
        [format!("--board {QUIZ} --page 3"), format!("--field {QUIZ}#3"), "a.position".into()]
    {
        let link = desk.json(&format!("moves {flags}"))["link"].take();
        let page: Fumen = link.as_str().unwrap().parse().unwrap();
        assert_eq!(page.board.to_string(), "##......../##........");
        assert_eq!((page.hold, page.queue), (Some(Piece::T), vec![Piece::S, Piece::Z]));
    }
    assert_eq!(
        shown(&desk, &format!("think --board {QUIZ}#3 --queue L --hold J")).1,
        "queue L, hold J"
    );
    desk.assert_refused(
        &format!("think --board {QUIZ} --page 4"),
        "--page: expected a whole number from 1 to 3",
    );
}

#[test]
fn a_plan_is_written_as_a_fumen() {
    let desk = Desk::new();
    for game in ["tetrix", "guideline"] {
        let result = desk.json(&format!(
            "think --game {game} --board ######.... --queue TIOSZL --hold empty --plan 4"
        ));
        let (line, link) = (result["line"].as_array().unwrap(), result["link"].as_str().unwrap());
        assert_eq!((line.len(), &line[0]), (4, &result["best"]));
        let mut board: Board = "######....".parse().unwrap();
        for (number, label) in (1..).zip(line) {
            let page = Fumen::read(link, Some(number)).unwrap();
            let placement = page.placement.unwrap();
            assert!(page.board == board && board.supports(placement));
            assert!(label.as_str().unwrap().starts_with(&placement.to_string()));
            assert!(
                page.queue[..2].contains(&placement.piece())
                    || page.hold == Some(placement.piece())
            );
            board.lock(placement);
        }
    }
    let line = desk.json(&format!("{THINK} --queue RG,BY --plan 5"))["line"].take();
    assert_eq!(line.as_array().unwrap().len(), 2);
}
