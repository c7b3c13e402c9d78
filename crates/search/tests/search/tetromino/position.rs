use tumi_rules::tetromino::{Piece, Placement};
use tumi_search::tetromino::{Candidate, Hold, Position, Stacker};
use tumi_search::{Ai, Outcome};

use super::{decision, position};

fn at(cells: &str) -> Candidate {
    cells.parse::<Placement>().unwrap().into()
}

#[test]
fn hold_offers_the_held_piece_or_else_the_preview() {
    let count = |queue, hold| {
        let mut position = position("", queue);
        position.hold = hold;
        position.moves().len()
    };
    assert_eq!(count("OI", None), 9);
    assert_eq!(count("OI", Some(Hold::default())), 9 + 17);
    assert_eq!(count("O", Some(Hold::default())), 9);
    assert_eq!(count("OI", Some(Hold { piece: Some(Piece::T), used: false })), 9 + 34);
    assert_eq!(count("OI", Some(Hold { piece: Some(Piece::T), used: true })), 9);
}

#[test]
fn a_hosts_impossible_candidate_is_refused_by_name() {
    let fault = |candidate: Candidate| {
        let mut position = position("#.........", "O");
        position.candidates = Some(vec![at("b1b2c1c2"), candidate]);
        position.check().unwrap_err().message
    };
    let mut held = at("b1b2c1c2");
    held.hold = true;
    assert!(fault(held).starts_with("candidate b1b2c1c2+hold: there is no piece"));
    assert!(fault(at("b1c1d1e1")).ends_with("its shape is I, but the piece to place is O"));
    assert!(fault(at("a1a2b1b2")).ends_with("a cell is filled or off the board"));
    assert!(fault(at("j1j2k1k2")).ends_with("a cell is filled or off the board"));
    assert!(fault(at("e2e3f2f3")).contains("it floats"));
}

#[test]
fn counts_out_of_range_are_refused() {
    assert_eq!(
        Position::default().check().unwrap_err().message,
        "0 pieces in the queue: give 1 to 64"
    );
    let mut position = position("", "O");
    position.playable_rows = Some(24);
    assert_eq!(position.check().unwrap_err().message, "24 playable rows: give 4 to 23");
}

#[test]
fn playable_rows_lower_the_spawn() {
    let mut position = position(&format!("10x40:{}", "...####.../".repeat(19)), "OO");
    assert!(!position.is_fatal(at("e20e21f20f21")));
    position.playable_rows = Some(22);
    assert!(position.moves().contains(&at("e20e21f20f21")));
    assert!(position.is_fatal(at("e20e21f20f21")));
}

#[test]
fn having_no_move_or_only_fatal_ones_is_an_outcome() {
    let mut stacker = Stacker::with_options("").unwrap();
    assert_eq!(
        decision(&mut stacker, &position("4x4:#..#/#..#/.##.", "IO")).outcome,
        Outcome::NoMove
    );

    // The O completes a row, and its other half is then in the next one's way.
    let board = "4x4:#..#/..../.##.";
    assert_eq!(decision(&mut stacker, &position(board, "OO")).outcome, Outcome::OnlyFatal);
}
