//! Positions under guideline rules, and solid rows.

use tumi_rules::guideline::{Dealer, Incoming, Randomizer, Rules, State};
use tumi_rules::tetromino::Key;
use tumi_search::tetromino::{Candidate, Position, Stacker, Tetrix, TetrominoDecider};
use tumi_search::{Ai, position_game};

use super::{best, decision, position};

const SLOT: &str = "game: guideline\nboard:\n##........\n#...######\n##.#######\nqueue: TIO\n";

fn with(keys: &str) -> Position {
    format!("{SLOT}{keys}").parse().unwrap()
}

fn candidate(label: &str) -> Candidate {
    label.parse().unwrap()
}

#[test]
fn the_moves_have_spins_hold_keys_and_attacks() {
    let (position, spin) = (with("back-to-back: yes"), candidate("b2c1c2d2+spin"));
    assert!(position.moves().contains(&spin));
    assert_eq!(position.attack(spin), 5);
    assert_eq!(with("rules: tetrio\ncombo: 2").attack(spin), 6);
    assert_eq!(position.keys(candidate("d3e3f3g3+hold")), Some(vec![Key::Hold, Key::Drop]));
    for keys in ["rules: ppt,hold=no", "hold: L\nhold-used: yes"] {
        assert!(with(keys).moves().iter().all(|it| !it.hold));
    }
}

#[test]
fn a_move_is_played_against_the_garbage_that_arrives_while_it_is_steered() {
    let position = with("garbage: 1\nincoming: 2@2,4@3");
    let (lock, state) = position.play(candidate("e3f3f4g3")).unwrap();
    assert_eq!(
        (lock.rose, lock.frames, state.waiting.attacks()),
        (3, 9, &[Incoming::new(4, 0)][..])
    );
}

#[test]
fn every_key_is_written_back_and_reaches_the_state() {
    let position = with(
        "rules: tetrio,pace=20\nhold: S\nbag: JL\ngarbage: 2\nincoming: 4@12\ncombo: 3\n\
         back-to-back-count: 4\ngarbage-rows: 1\nsent: 9\nplaced: 30",
    );
    let (&rules, state) = position.state().unwrap();
    assert_eq!(Position::of_guideline(rules, &state), position);
    let mut fuller = position;
    (fuller.node_budget, fuller.playable_rows) = (Some(500), Some(20));
    assert_eq!(fuller.to_string().parse(), Ok(fuller));
}

#[test]
fn a_guideline_position_holds_all_that_its_file_does() {
    let long_queue = format!("{}TIO\nbag: JLSZ", "TIOJLSZ".repeat(4));
    let keys = "hold: S\nhold-used: yes\ngarbage: 2\nincoming: 1@0,4@12\nback-to-back-count: 4\n\
                lines: 7\nattacks: 3\nline-counts: 1,1,0,1\nlast-deleted: 2\nplayable-rows: 20\n\
                node-budget: 9\nenemy: #.........\nenemy-garbage: 5";
    for text in [format!("{SLOT}{keys}"), SLOT.replace("TIO", &long_queue)] {
        let (shared, mut own): (Position, tumi_search::guideline::Position) =
            (text.parse().unwrap(), text.parse().unwrap());
        assert_eq!((Position::from(&own), own.moves()), (shared.clone(), shared.moves()));
        own.advance(candidate("e3f3f4g3"), 0);
        assert_eq!((&own.queue()[..], own.bag()), (&shared.queue[1..], shared.bag));
    }
}

#[test]
fn rules_imply_the_game() {
    let text = "board: ##........\nqueue: T\nrules: jstris";
    assert_eq!(position_game(text.as_bytes()).unwrap().as_deref(), Some("guideline"));
    assert_eq!(text.parse::<Position>().unwrap().board.height(), 40);
}

#[test]
fn what_cannot_be_is_refused_at_its_line() {
    for (text, message) in [
        (format!("{SLOT}bag: OS"), "line 7, column 6: the bag is impossible: with OS left"),
        (format!("{SLOT}bag: S\nrules: randomizer=uniform"), "line 7, column 6: a bag is given"),
        (format!("{SLOT}rules: ppt,kicks=ars"), "line 7, column 18: kicks must be one of"),
        (format!("{SLOT}incoming: 4"), "line 7, column 11: expected ROWS@FRAMES"),
        (format!("{SLOT}solid-rows: 1"), "the board has 0 full rows on its floor"),
        (
            SLOT.replace("board:", "board: 10x20:"),
            "a guideline board is 10x40, hidden rows included",
        ),
        (SLOT.replace("#...######", "##########"), "row 2 is full, but only rows on the floor"),
        (SLOT.replace("guideline", "tetrix") + "rules: ppt", "unknown key \"rules\""),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let mut small = position("..........", "T");
    small.set_rules(Rules::PPT);
    assert!(small.check().unwrap_err().message.ends_with("not 10x23"));
}

#[test]
fn a_full_row_is_solid_unless_the_game_is_tetrix() {
    let cleared = |head: &str| {
        let text = format!("{head}\nboard:\n###....###\n##########\nqueue: IOT");
        let position: Position = text.parse().unwrap();
        assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
        position.after(candidate("d2e2f2g2")).1
    };
    let heads =
        ["", "game: guideline", "game: tetrix\nsolid-rows: 1", "game: tetrix", "solid-rows: 0"];
    assert_eq!(heads.map(cleared), [1, 1, 1, 2, 2]);
}

#[test]
fn stacker_plans_no_clear_of_a_solid_row() {
    let position: Position = "board: ##########\nqueue: OT".parse().unwrap();
    let mut stacker = Stacker::with_options("").unwrap();
    let best = *decision(&mut stacker, &position).best().unwrap();
    assert!(stacker.explain_tumi(&position, &best).unwrap().plan.starts_with("build"));
}

#[test]
fn both_players_keep_a_game_of_each_preset_going() {
    for rules in [Rules::PPT, Rules::JSTRIS, Rules::TETRIO] {
        for choose in [|it: &_| best::<Stacker>("level=8", it), |it: &_| best::<Tetrix>("", it)] {
            let mut dealer = Dealer::new(Randomizer::Bag, 1);
            let mut state = State::default();
            for _ in 0..30 {
                dealer.by_ref().take(6 - state.queue.len()).for_each(|piece| state.reveal(piece));
                let chosen = candidate(&choose(&Position::of_guideline(rules, &state)));
                assert!(state.keys(&rules, chosen).is_some());
                state.advance(&rules, chosen, 0, |_| 0);
            }
            assert!(state.matrix.stack_height() < 12, "{:?}", state.matrix);
        }
    }
}
