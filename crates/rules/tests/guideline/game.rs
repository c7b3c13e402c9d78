//! Attacks, garbage, time and the bag.

use tumi_rules::guideline::{Bag, Dealer, Holes, Incoming, Lock, Matrix, Randomizer, Rules, State};
use tumi_rules::tetromino::{Key, Move, Piece, Script};

const WELL: &str = "#########./#########./#########./#########./.#########";
const QUAD: &str = "j2j3j4j5";
const SLOT: &str = "##......../#...######/##.#######";
const SPIN_DOUBLE: &str = "b2c1c2d2+spin";
const GAP: &str = "#........./....######";
const SINGLE: &str = "a1b1c1d1";

fn state(board: &str, queue: &str) -> State {
    State::new(board.parse().unwrap(), queue.parse::<Script>().unwrap().pieces())
}

/// Plays a move that takes 10 frames to steer, with every hole in the first column.
fn play(state: &mut State, rules: &str, label: &str) -> Lock {
    state.advance(&rules.parse().unwrap(), label.parse().unwrap(), 10, |_| 0)
}

fn attack(rules: &str, board: &str, label: &str, combo: u16, hard_clears: u16) -> u32 {
    let mut state = state(board, "I");
    (state.combo, state.hard_clears) = (combo, hard_clears);
    play(&mut state, rules, label).attack
}

#[test]
fn attacks_follow_each_presets_table() {
    let perfect = ("....######", SINGLE);
    for (rules, (board, label), combo, hard_clears, expected) in [
        ("ppt", (GAP, SINGLE), 0, 3, 0),
        ("ppt", (GAP, SINGLE), 4, 0, 2),
        ("ppt", (GAP, SINGLE), 50, 0, 5),
        ("jstris", (GAP, SINGLE), 4, 0, 1),
        ("ppt", (WELL, QUAD), 0, 0, 4),
        ("ppt", (WELL, QUAD), 2, 1, 6),
        ("ppt", (SLOT, SPIN_DOUBLE), 0, 1, 5),
        ("ppt", (SLOT, "b2c1c2d2+mini"), 0, 1, 2),
        ("ppt", (SLOT, "b2c1c2d2"), 0, 1, 1),
        ("ppt,back-to-back=1+1+2", (WELL, QUAD), 0, 2, 5),
        ("ppt,back-to-back=1+1+2", (WELL, QUAD), 0, 3, 6),
        ("ppt", perfect, 4, 1, 10),
        ("jstris", perfect, 4, 1, 11),
        ("tetrio", perfect, 0, 1, 6),
        ("tetrio", (WELL, QUAD), 3, 1, 8),
        ("tetrio", (GAP, SINGLE), 0, 4, 0),
        ("tetrio", (GAP, SINGLE), 0, 5, 4),
    ] {
        let found = attack(rules, board, label, combo, hard_clears);
        assert_eq!(found, expected, "{rules} {label} after {combo} and {hard_clears}");
    }
}

#[test]
fn a_combo_of_singles_sends_the_logarithm_under_the_multiplier() {
    for combo in 0..200 {
        let least = if combo < 2 { 0.0 } else { (1.25 * f64::from(combo)).ln_1p() };
        assert_eq!(attack("tetrio", GAP, SINGLE, combo, 0), least as u32);
    }
}

#[test]
fn a_lock_without_a_clear_ends_the_combo_and_keeps_back_to_back() {
    let mut game = state(WELL, "IOI");
    play(&mut game, "ppt", QUAD);
    assert_eq!((game.combo, game.hard_clears), (1, 1));
    play(&mut game, "ppt", "e2e3f2f3");
    assert_eq!((game.combo, game.hard_clears), (0, 1));
    play(&mut game, "ppt", "a1a2a3a4");
    assert_eq!((game.combo, game.hard_clears), (1, 0));
}

#[test]
fn a_surge_goes_out_in_three_parts_after_cancelling() {
    let mut game = state(GAP, "I");
    (game.hard_clears, game.placed) = (9, 100);
    game.waiting.push(Incoming::new(1, 0));
    assert_eq!(play(&mut game, "tetrio", SINGLE).sent, [2, 3, 2, 0, 0]);
}

#[test]
fn an_attack_cancels_the_oldest_rows_first() {
    let after = |rules, placed| {
        let mut game = state(WELL, "I");
        game.placed = placed;
        game.waiting.push(Incoming::new(3, 500));
        game.waiting.push(Incoming::new(7, 600));
        let lock = play(&mut game, rules, QUAD);
        (lock.cancelled, lock.sent[3], game.waiting.attacks().to_vec())
    };
    assert_eq!(after("ppt", 0), (4, 0, vec![Incoming::new(6, 600 - 10 - 46 - 7)]));
    assert_eq!(after("ppt,cancel=no", 0).1, 4);
    assert_eq!((after("tetrio", 13).0, after("tetrio", 14).0), (8, 4));
}

#[test]
fn garbage_rises_once_it_has_arrived_and_the_rules_let_it() {
    let rose = |rules, label, frames| {
        let mut game = state(GAP, "I");
        game.waiting.push(Incoming::new(9, frames));
        play(&mut game, rules, label).rose
    };
    let flat = "e2f2g2h2";
    assert_eq!((rose("ppt", flat, 10), rose("ppt", flat, 11)), (9, 0));
    assert_eq!((rose("ppt", SINGLE, 46), rose("ppt", SINGLE, 47)), (9, 0));
    assert_eq!((rose("ppt,pace=30", flat, 30), rose("ppt,pace=30", SINGLE, 31)), (9, 0));
    assert_eq!((rose("tetrio", flat, 0), rose("tetrio", SINGLE, 0)), (8, 0));
}

#[test]
fn an_attack_cut_by_the_cap_goes_on_with_its_hole() {
    let (rules, mut game) = ("ppt,garbage-cap=2".parse().unwrap(), state("..........", "II"));
    game.waiting.push(Incoming::new(3, 0));
    game.waiting.push(Incoming::new(1, 0));
    let mut starts = Vec::new();
    for label in ["a1b1c1d1", "a4b4c4d4"] {
        game.advance(&rules, label.parse().unwrap(), 0, |is_first| {
            starts.push(is_first);
            9
        });
    }
    assert_eq!((starts, game.garbage_rows), (vec![true, false, false, true], 4));
}

#[test]
fn a_hard_clear_of_garbage_earns_the_dig_bonus() {
    for (garbage_rows, attack, left) in [(1, 4, 1), (3, 5, 1)] {
        let mut game = state(WELL, "I");
        game.garbage_rows = garbage_rows;
        assert_eq!((play(&mut game, "tetrio", QUAD).attack, game.garbage_rows), (attack, left));
    }
}

#[test]
fn a_solid_row_stays_under_the_garbage() {
    let mut game = state("....######/##########", "I");
    game.waiting.push(Incoming::new(11, 0));
    let lock = play(&mut game, "ppt", "a2b2c2d2");
    assert_eq!((lock.cleared, lock.is_perfect_clear), (1, true));
    assert_eq!(game.matrix, ".#########/##########".parse().unwrap());
}

#[test]
fn a_game_is_lost_by_overflow_lock_out_or_a_blocked_spawn() {
    let tower = |rows| vec!["...#......"; rows].join("/");
    for (rows, tops_out) in [(39, false), (40, true)] {
        let mut game = state("..........", "I");
        game.waiting.push(Incoming::new(rows, 0));
        assert_eq!(play(&mut game, "ppt", SINGLE).tops_out, tops_out);
    }
    for (rules, tops_out) in [("ppt", false), ("ppt,lock-out=yes", true)] {
        assert_eq!(play(&mut state(&tower(20), "I"), rules, "d21e21f21g21").tops_out, tops_out);
    }
    assert!(state(&tower(21), "TI").is_blocked(&Rules::PPT));
    assert!(!state(&tower(21), "TO").is_blocked(&Rules::PPT), "hold gives an O, which has room");
    assert!(state(&tower(21), "TO").is_blocked(&"hold-saves=no".parse().unwrap()));
}

#[test]
fn under_any_lock_out_one_cell_above_the_visible_rows_loses() {
    let tops_out = |rules, label, garbage| {
        let mut game = state(&["#........."; 17].join("/"), "I");
        game.waiting.push(Incoming::new(garbage, 0));
        play(&mut game, rules, label).tops_out
    };
    let (upright, flat) = ("a18a19a20a21", "a18b18c18d18");
    assert!(tops_out("lock-out=any", upright, 0) && !tops_out("lock-out=yes", upright, 0));
    assert!(!tops_out("lock-out=any,visible-rows=21", upright, 0));
    assert!(tops_out("lock-out=any", flat, 3) && !tops_out("lock-out=any", flat, 2));
}

#[test]
fn attacks_and_gravity_grow_after_their_margins() {
    let sent = |(board, label), frame: u32, combo, hard_clears| {
        let mut game = state(board, "I");
        (game.frame, game.combo, game.hard_clears) = (frame - 10, combo, hard_clears);
        play(&mut game, "tetrio,attack-margin=10800,attack-growth=48", label).sent
    };
    // After 31.25 seconds attacks have grown by a quarter, and they are rounded only then.
    assert_eq!([12_674, 12_675].map(|frame| sent((WELL, QUAD), frame, 0, 0)[3]), [4, 5]);
    assert_eq!(sent((WELL, QUAD), 12_675, 3, 1)[3], 10);
    assert_eq!([13_000, 16_000].map(|frame| sent((GAP, SINGLE), frame, 2, 0)[3]), [1, 2]);
    assert_eq!(sent((GAP, SINGLE), 12_675, 0, 9), [3, 3, 4, 0, 0]);

    let rules: Rules = "gravity=20,gravity-margin=7200,gravity-growth=210".parse().unwrap();
    assert_eq!([0, 15_400, 15_500, 24_100].map(|frame| rules.rows_a_key(frame)), [0, 0, 1, 2]);
}

#[test]
fn a_perfect_clear_that_is_apart_is_its_own_attack_and_digs_nothing() {
    for (apart, sent) in [("yes", [0, 0, 0, 1, 5]), ("no", [0, 0, 0, 7, 0])] {
        let mut game = state("....######", "I");
        (game.garbage_rows, game.hard_clears) = (1, 1);
        assert_eq!(
            play(&mut game, &format!("tetrio,perfect-clear-apart={apart}"), SINGLE).sent,
            sent
        );
    }
}

#[test]
fn the_opener_can_be_tested_for_each_attack() {
    for (each, cancelled) in [("yes", 8), ("no", 10)] {
        let mut game = state(GAP, "I");
        (game.hard_clears, game.sent) = (7, 7);
        game.waiting.push(Incoming::new(10, 100));
        let lock = play(&mut game, &format!("tetrio,opener-each-attack={each}"), SINGLE);
        assert_eq!(lock.cancelled, cancelled);
    }
}

#[test]
fn a_clear_scores_by_the_table() {
    let rules = "score=100+300+500+800,spin-score=800+1200+1600+0,combo-score=50,\
                 back-to-back-score=50,perfect-clear-score=1800";
    for ((board, label), combo, hard_clears, points) in [
        ((GAP, SINGLE), 2, 1, 200),
        ((WELL, QUAD), 0, 0, 800),
        ((SLOT, SPIN_DOUBLE), 0, 1, 1800),
        (("....######", SINGLE), 0, 0, 1900),
    ] {
        let mut game = state(board, "I");
        (game.combo, game.hard_clears) = (combo, hard_clears);
        assert_eq!(play(&mut game, rules, label).points, points);
    }
}

#[test]
fn hold_swaps_or_draws_the_next_piece() {
    let mut game = state("..........", "TIOS");
    let chosen: Move = "d1e1f1g1+hold".parse().unwrap();
    assert_eq!(game.keys(&Rules::PPT, chosen), Some(vec![Key::Hold, Key::Drop]));
    assert_eq!(game.keys(&"hold=no".parse().unwrap(), chosen), None);
    play(&mut game, "ppt", "d1e1f1g1+hold");
    assert_eq!((game.held, game.queue.get(0)), (Some(Piece::T), Some(Piece::O)));
    play(&mut game, "ppt", "a1b1b2c1+hold");
    assert_eq!((game.held, game.queue.get(0)), (Some(Piece::O), Some(Piece::S)));
}

#[test]
fn keys_take_the_time_of_the_preset() {
    let keys = [Key::Hold, Key::Rotate, Key::Left, Key::Tick, Key::Tick, Key::Tick, Key::Drop];
    assert_eq!([Rules::PPT, Rules::TETRIO].map(|it| it.steering_frames(&keys)), [10, 9]);
}

#[test]
fn the_dealer_gives_whole_bags_and_the_state_follows_them() {
    let pieces: Vec<_> = Dealer::new(Randomizer::Bag, 5).take(70).collect();
    let mut game = State::default();
    game.bag = Some(Bag::FULL);
    for (index, &piece) in pieces.iter().enumerate() {
        assert!(game.bag.unwrap().contains(piece));
        game.reveal(piece);
        assert_eq!(game.bag.unwrap().check_after(&pieces[..=index]), Ok(()));
    }
    assert_ne!(pieces[..7], pieces[7..14]);
    let uniform: Vec<_> = Dealer::new(Randomizer::Uniform, 5).take(70).collect();
    assert!(Bag::FULL.check_after(&uniform).is_err());
}

#[test]
fn an_impossible_bag_is_refused_with_the_piece_at_fault() {
    let refusal = |bag: &str, queue: &str| {
        let queue: Script = queue.parse().unwrap();
        bag.parse::<Bag>().unwrap().check_after(queue.pieces()).unwrap_err().to_string()
    };
    assert!(
        refusal("SZ", "IOS").ends_with("SZ left after the queue IOS, S is still in it, yet drawn")
    );
    assert!(refusal("SZ", "IOI").ends_with("I is drawn twice from one bag"));
    assert!("TT".parse::<Bag>().unwrap_err().cause.ends_with("it holds T twice"));
}

#[test]
fn the_hole_moves_with_each_attack_and_as_often_as_the_messiness_says() {
    let moves = |rules: &str, starts_attack| {
        let mut holes = Holes::new(1, 0, &rules.parse().unwrap());
        let columns: Vec<_> = (0..=1000).map(|_| holes.next(starts_attack)).collect();
        columns.windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    assert_eq!((moves("jstris", true), moves("jstris", false)), (1000, 0));
    assert!((250..350).contains(&moves("ppt", false)));
    assert!((870..930).contains(&moves("hole-repeats=yes", true)));
}

#[test]
fn a_board_of_another_size_is_refused() {
    let cause = "10x20:..........".parse::<Matrix>().unwrap_err().cause;
    assert_eq!(cause, "a guideline board is 10x40, hidden rows included, not 10x20");
}
