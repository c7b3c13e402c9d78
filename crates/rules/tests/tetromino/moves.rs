use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use tumi_rules::tetromino::{Board, Key, Piece, Placement, Pose, Script, State};

use crate::{boards, pieces, seeded};

/// Tries every key in every pose.
fn placements_by_keys(board: &Board, start: Pose) -> BTreeSet<Placement> {
    let (mut seen, mut open) = (HashSet::from([start]), vec![start]);
    while let Some(pose) = open.pop() {
        let keys = [Key::Left, Key::Right, Key::Rotate, Key::Tick];
        open.extend(
            keys.iter().filter_map(|&key| pose.moved(board, key)).filter(|&next| seen.insert(next)),
        );
    }
    let resting = seen.into_iter().filter(|pose| pose.moved(board, Key::Tick).is_none());
    resting.map(Pose::placement).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_generator_finds_what_keys_reach(board in boards(), piece in pieces(), ticks in 0..6) {
        let Some(spawn) = Pose::spawn(&board, piece) else {
            prop_assert!(board.placements(piece).is_empty());
            return Ok(());
        };
        let start = (0..ticks / 2).fold(spawn, |pose, _| pose.moved(&board, Key::Tick).unwrap_or(pose));
        let mut found = Vec::new();
        start.for_each_placement(&board, |placement| found.push(placement));
        prop_assert!(found.iter().all(|&placement| board.supports(placement)));
        prop_assert_eq!(found, Vec::from_iter(placements_by_keys(&board, start)));
    }

    #[test]
    fn key_presses_lock_the_piece_where_promised(board in boards(), piece in pieces()) {
        for placement in board.placements(piece).into_iter().step_by(7) {
            let mut game = State::on_board(board, Script::from_iter([piece]));
            let keys = board.keys(placement).unwrap();
            let locks: Vec<_> = keys.iter().map(|&key| game.press(key).is_some()).collect();
            prop_assert_eq!(locks.iter().position(|&locked| locked), Some(keys.len() - 1));
            let mut expected = board;
            expected.lock(placement);
            prop_assert_eq!(game.board(), &expected);
        }
    }
}

#[test]
fn an_empty_board_has_every_drop() {
    let counts = Piece::ALL.map(|piece| Board::default().placements(piece).len());
    assert_eq!(counts, [17, 34, 34, 9, 17, 34, 17]);
}

#[test]
fn pieces_turn_clockwise_about_the_spawn_anchor() {
    let board = Board::default();
    let mut pose = Pose::spawn(&board, Piece::J).unwrap();
    for cells in ["e22f22g21g22", "e21f21f22f23", "e21e22f21g21", "e21e22e23f23", "e22f22g21g22"] {
        assert_eq!(pose.placement().to_string(), cells);
        pose = pose.moved(&board, Key::Rotate).unwrap();
    }
}

#[test]
fn a_piece_slides_under_an_overhang_but_not_into_a_closed_cave() {
    let under: Placement = "a1a2b1b2".parse().unwrap();
    let open: Board = "##......../........../..........".parse().unwrap();
    assert!(open.keys(under).unwrap().ends_with(&[Key::Left, Key::Left, Key::Drop]));
    let closed: Board = "###......./..#......./..#.......".parse().unwrap();
    assert!(closed.supports(under));
    assert_eq!(closed.keys(under), None);
}
