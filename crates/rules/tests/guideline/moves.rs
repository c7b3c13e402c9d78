//! The flood fill and the keys, against vectors and a plain search.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tumi_rules::Simd;
use tumi_rules::guideline::{Falling, Matrix, Rules, perft};
use tumi_rules::tetromino::{Board, Key, Move, Piece, Placement, Script, Spin};

use crate::plain::Game;

fn landings(rules: &Rules, matrix: &Matrix, piece: Piece) -> Vec<(Placement, Spin)> {
    let mut landings = Vec::new();
    Falling::new(rules, piece).for_each_landing(matrix, |at, spin| landings.push((at, spin)));
    landings
}

fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort();
    list
}

#[test]
fn every_vector_matches() {
    let rows: Vec<_> = include_str!("../data/placements.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 187);
    for row in rows {
        let [board, piece, expected] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let expected = expected.split_whitespace().map(|it| it.parse::<Move>().unwrap());
        let expected = sorted(expected.map(|it| (it.placement, it.spin)).collect());
        let found = landings(&Rules::PPT, &board.parse().unwrap(), piece.parse().unwrap());
        assert_eq!(sorted(found), expected, "{piece} on {board}");
    }
}

#[test]
fn perft_gives_the_known_counts() {
    let rules = "ppt,spins=none".parse().unwrap();
    let queue: Script = "IOLJSZ".parse().unwrap();
    for (depth, count) in (1..).zip([17, 153, 5266, 188_374, 3_497_187, 67_002_200]) {
        let one_at_a_time = (depth < 6).then_some(None);
        for simd in Simd::available().map(Some).chain(one_at_a_time) {
            let found = perft(&rules, &Matrix::default(), &queue.pieces()[..depth], simd);
            assert_eq!(found, count, "depth {depth}, {simd:?}");
        }
    }
}

#[test]
fn a_path_turns_and_shifts_before_it_drops() {
    let matrix = "##......../#...######/##.#######".parse().unwrap();
    let falling = Falling::new(&Rules::PPT, Piece::T);
    let keys = |label: &str| {
        let chosen: Move = label.parse().unwrap();
        falling.keys(&matrix, chosen.placement, chosen.spin)
    };
    assert_eq!(keys("e3f3f4g3"), Some(vec![Key::Right, Key::Drop]));
    let spin = keys("b2c1c2d2+spin").unwrap();
    assert!(matches!(spin[..], [.., Key::Rotate | Key::RotateBack, Key::Drop]));
    assert_eq!(keys("f2f3f4g3"), None);
    assert_eq!(keys("f3f4f5g4"), Some(vec![Key::Rotate, Key::Right, Key::Drop]));
    assert_eq!(keys("b2c1c2d2"), None);
}

#[test]
fn a_blocked_piece_rises_after_a_clear_only_under_clutch() {
    let matrix = vec!["...###...."; 25].join("/").parse().unwrap();
    let spawn = |rules, cleared| Falling::new(rules, Piece::T).after_clear(cleared).spawn(&matrix);
    assert_eq!(spawn(&Rules::TETRIO, true), "d26e26e27f26".parse().ok());
    assert_eq!(spawn(&Rules::TETRIO, false), None);
    assert_eq!(spawn(&Rules::PPT, true), None);
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let keys = (
        select(&["srs", "srs+", "srs+", "none"]),
        select(&["none", "in-place", "kicks"]),
        select(&["none", "t", "all-mini", "all"]),
        select(&["always", "from-flat", "never"]),
        prop_oneof![Just(20), Just(22), 4..=36],
        select(&["a", "d", "d", "e", "h"]),
        select(&["both", "both", "right", "left"]),
        select(&["", "", "", "soft-drop=no", "gravity=500", "gravity=20000,soft-drop=no"]),
    );
    keys.prop_map(|(kicks, half, spins, last, row, column, turns, fall)| {
        let turning = format!("kicks={kicks},half-turn={half},spins={spins},last-kick={last}");
        format!("{turning},turn-keys={turns},spawn-row={row},spawn-column={column},{fall}")
            .parse()
            .unwrap()
    })
}

/// Stacks with caves, most of them near the heights where the generator changes its way.
fn matrices() -> impl Strategy<Value = Matrix> {
    let rows = prop_oneof![0..=40_usize, 11..=15_usize, 15..=23_usize]
        .prop_flat_map(|height| prop::collection::vec(any::<[u16; 4]>(), height));
    (rows, any::<bool>()).prop_map(|(rows, is_dense)| {
        let mut board = Board::from(Matrix::default());
        for [a, b, c, d] in rows {
            board.push_row(if is_dense { a & (b | c) } else { a & b & (c | d) });
        }
        Matrix::try_from(&board).unwrap()
    })
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        cases: 400,
        ..Config::default()
    })]

    #[test]
    fn landings_and_keys_are_those_of_a_plain_search(
        rules in any_rules(),
        matrix in matrices(),
        piece in prop_oneof![Just(Piece::T), select(&Piece::ALL)],
    ) {
        let game = Game { rules: &rules, matrix: &matrix, piece };
        let expected = game.landings();
        let found = sorted(landings(&rules, &matrix, piece));
        prop_assert_eq!(found, expected.keys().copied().collect::<Vec<_>>());

        let mut routes = Vec::new();
        Falling::new(&rules, piece).for_each_route(&matrix, &mut |at, spin, time| routes.push((at, spin, time)));
        prop_assert_eq!(routes.len(), expected.len());
        for ((placement, spin), presses) in expected {
            let keys = Falling::new(&rules, piece).keys(&matrix, placement, spin).unwrap();
            prop_assert!(routes.contains(&(placement, spin, rules.steering_frames(&keys))));
            let (last, steering) = keys.split_last().unwrap();
            let pose = steering.iter().try_fold(game.spawn().unwrap(), |at, &key| game.press(at, key));
            prop_assert_eq!(pose.map(|pose| game.hard_drop(pose)), Some((placement, spin)));
            prop_assert_eq!((*last, keys.len()), (Key::Drop, presses));
        }
    }

    #[test]
    fn many_boards_at_once_give_what_each_gives_alone(
        rules in any_rules(),
        boards in prop::collection::vec(matrices(), 0..40),
        piece in select(&Piece::ALL),
    ) {
        let expected: Vec<_> = boards.iter().map(|it| landings(&rules, it, piece)).collect();
        let falling = Falling::new(&rules, piece);
        for simd in Simd::available() {
            let mut found = vec![Vec::new(); boards.len()];
            falling.for_each_landing_on(simd, &boards, |index, at, spin| found[index].push((at, spin)));
            prop_assert_eq!(&found, &expected);
            prop_assert_eq!(falling.count_landings_on(simd, &boards), expected.concat().len() as u64);
        }
    }
}
