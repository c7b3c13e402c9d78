//! What a replay shows, against what the referee showed the players.

use serde_json::{Value, json};
use tumi_game::{GuidelineReferee, PuyoReferee, TetrixReferee};
use tumi_rules::puyo::Field;
use tumi_rules::tetromino::Board;
use tumi_search::puyo::Ledger;

use super::{SCRIPT, SOLO, TETRIX_VERSUS, VERSUS, film, items, record, saved};

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

fn last_of(shots: &[Value], seat: usize) -> &Value {
    shots.iter().rfind(|shot| shot["seat"] == seat).unwrap()
}

/// For each move, the shots that come before it.
fn before_moves(film: &Value) -> impl Iterator<Item = &[Value]> {
    let shots = items(&film["shots"]);
    (0..shots.len()).filter(|&at| shots[at]["action"] == "place").map(|at| &shots[..at])
}

fn cells(shot: &Value) -> &str {
    shot["cells"].as_str().unwrap()
}

fn assert_shows_field(shot: &Value, field: &Field) {
    let letters: String = Field::places().map(|(x, y)| field.get(x, y).letter()).collect();
    assert_eq!(cells(shot), letters.trim_end_matches('.'), "{shot}");
}

fn assert_shows_board(shot: &Value, board: &Board) {
    let places = 0..board.width() * board.height();
    let filled = places.filter(|at| board.is_filled(at % board.width(), at / board.width()));
    let shown = cells(shot).char_indices().filter(|cell| cell.1 != '.').map(|cell| cell.0);
    assert_eq!(Vec::from_iter(shown), Vec::from_iter(filled), "{shot}");
}

#[test]
fn puyo_fields_and_nuisance_are_the_referees() {
    let account = |standing: &Ledger| json!([standing.committed, standing.pending]);
    let (mut committed, mut pending) = (0, 0);
    for seed in 1..=6 {
        let desk = saved(&format!("{VERSUS} --seed {seed}"));
        let (record, film) = (record(&desk), film(&desk, ""));
        let turns = record.turns::<PuyoReferee>().unwrap();
        assert_eq!(before_moves(&film).count(), turns.len());
        for (turn, shots) in turns.iter().zip(before_moves(&film)) {
            let (seat, position) = (turn.played.seat, &turn.position);
            assert_shows_field(last_of(shots, seat), &position.field);
            let incoming = &shots.last().unwrap()["incoming"];
            assert_eq!(incoming[seat], account(&position.standing));
            assert_eq!(incoming[1 - seat], account(&position.enemies[0].state.standing));
            committed += position.standing.committed;
            pending += position.standing.pending;
        }

        let loser = 1 - record.result.winner.unwrap();
        let last = last_of(items(&film["shots"]), loser);
        assert_eq!(number(&film["end"]), number(&last["frame"]) + number(&last["frames"]));
        assert_ne!(cells(last).as_bytes()[number(&film["stage"]["fatalPlaces"][0]) as usize], b'.');
        assert_eq!(film["verdicts"][loser], "loses");
    }
    assert!(committed > 0 && pending > 0, "the games must have nuisance of both kinds");
}

#[test]
fn the_stage_has_the_rows_and_the_death_marks_of_the_rules() {
    let desk = saved(&format!("{VERSUS} --rules fever-pairs,rows=9,hidden-row=none"));
    let film = film(&desk, "");
    let stage = ["rows", "visibleRows", "fatalPlaces"].map(|key| &film["stage"][key]);
    assert_eq!(json!(stage), json!([9, 9, [50, 51]]));
    assert_eq!(film["title"], "Puyo versus, seed 1, rules fever-pairs,rows=9,hidden-row=none");
    assert!(items(&film["shots"]).iter().all(|shot| cells(shot).len() <= 9 * 6));
}

#[test]
fn tetrix_boards_garbage_and_totals_are_the_referees() {
    let mut garbage = 0;
    for command in [SCRIPT, TETRIX_VERSUS] {
        let desk = saved(command);
        let (record, film) = (record(&desk), film(&desk, ""));
        let turns = record.turns::<TetrixReferee>().unwrap();
        assert_eq!(before_moves(&film).count(), turns.len());
        for (turn, shots) in turns.iter().zip(before_moves(&film)) {
            let (seat, position) = (turn.played.seat, &turn.position);
            assert_shows_board(last_of(shots, seat), &position.board);
            assert_eq!(shots.last().unwrap()["incoming"][seat][0], position.pending_garbage);
            garbage += position.pending_garbage;
        }
        for (seat, totals) in record.result.seats.iter().enumerate() {
            let counts = &last_of(items(&film["shots"]), seat)["counts"];
            assert_eq!(counts, &json!([totals.moves, totals.lines, totals.attacks]));
        }
    }
    assert!(garbage > 0, "the match must have garbage");
}

#[test]
fn what_falls_starts_where_the_pop_left_it() {
    for command in [SOLO, SCRIPT] {
        let film = film(&saved(command), "");
        let columns = number(&film["stage"]["columns"]);
        let filled = |shot| (0_u64..).zip(cells(shot).chars()).filter(|cell| cell.1 != '.');
        let pops = items(&film["shots"]).windows(2).filter(|pair| pair[0]["action"] == "pop");
        assert!(pops.clone().count() > 3);
        for [pop, fall] in pops.map(|pair| [&pair[0], &pair[1]]) {
            let left = filled(pop).filter(|cell| !items(&pop["marked"]).contains(&cell.0.into()));
            let rise = |place| fall["rise"][place as usize].as_u64().unwrap_or(0);
            let mut starts: Vec<_> = filled(fall)
                .map(|(place, letter)| (place + rise(place) * columns, letter))
                .collect();
            starts.sort_unstable();
            assert_eq!(starts, Vec::from_iter(left));
        }
    }
}

#[test]
fn an_excerpt_is_part_of_the_whole() {
    let desk = saved(&format!("{VERSUS} --analysis"));
    let (whole, part) = (film(&desk, ""), film(&desk, "--from 20 --to 23"));
    let choice = before_moves(&whole).nth(19).unwrap().len();
    assert_eq!(part["start"], whole["shots"][choice]["frame"]);
    assert_eq!(part["verdicts"], json!([]));
    assert!(items(&part["shots"]).iter().all(|shot| items(&whole["shots"]).contains(shot)));
    assert!(part["notes"].as_object().unwrap().len() < 12);
    for number in ["20", "21", "22", "23"] {
        assert_eq!(part["notes"][number], whole["notes"][number]);
    }
}

#[test]
fn a_long_game_makes_a_small_page() {
    let desk = saved("script --ai stacker,level=8 --seeds 1 --analysis");
    assert_eq!(record(&desk).moves.len(), 1000);
    let [page, saved] = [desk.text("replay game.json --html -"), record(&desk).encode()];
    assert!(page.len() < saved.len() / 3, "{} bytes from {}", page.len(), saved.len());
}

#[test]
fn guideline_boards_hold_and_garbage_are_the_referees() {
    for rules in ["ppt", "tetrio", "jstris,pace=5"] {
        let players = "stacker,level=7 stacker,level=7,style=survive --max-turns 60";
        let desk = saved(&format!("versus {players} --rules {rules},attack=1+2+3+4 --games 1"));
        let (record, film) = (record(&desk), film(&desk, ""));
        let (turns, shots) = (record.turns::<GuidelineReferee>().unwrap(), items(&film["shots"]));
        assert!(shots.iter().any(|shot| shot["action"] == "nuisance"));
        assert!(shots.is_sorted_by_key(|shot| number(&shot["frame"])));
        for (count, turn) in (1..).zip(&turns) {
            let start = shots.iter().position(|shot| shot["number"] == count).unwrap();
            let (before, position) = (last_of(&shots[..start], turn.played.seat), &turn.position);
            let rows = number(&film["stage"]["rows"]) as usize;
            let position = tumi_search::tetromino::Position::from(position);
            assert_shows_board(
                before,
                &Board::from_columns(position.board.columns(), rows).unwrap(),
            );
            let held = position.hold.unwrap().piece.map(|piece| piece.letter());
            assert_eq!(before["held"], json!(held));
            let waiting = position.state().unwrap().1.waiting.rows();
            assert!(number(&shots[start]["incoming"][turn.played.seat][0]) >= waiting.into());
        }
    }
}
