//! Pieces arrive, whatever the host does.

use tumi_player::{Key, Player};

use crate::games::{Pairs, Tetrominoes};
use crate::host::{Drop, Host, Quirks, Table, Turns};

pub const INLINE: &str = "think=inline";
pub const BEAM: &str = "beam,level=6,target=4000";
pub const SPINNER: &str = "spinner,width=6,guess_width=0";
pub const STACKER: &str = "stacker,width=2,guesses=0";

/// The seeds of a test's hosts: `count` of them from 1, unless the environment says otherwise.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    let number = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let first = number("TUMI_FIRST_HOST", 1);
    first..first + number("TUMI_HOSTS", count)
}

/// Each host draws its spawn, turns, kicks, turn keys, drop, delays and gravity, loses one key in 20,
/// and tells none of it. A game is lost to steering if it ends within five pieces of one astray.
///
/// `TUMI_HOSTS=200 cargo test -p tumi-player random_hosts -- --nocapture` prints the manual's figures.
fn in_random_hosts<T: Table>(name: &str, table: impl Fn(u64) -> T, ai: &str) {
    let ai = &std::env::var("TUMI_AI").unwrap_or(ai.into());
    let (mut pieces, mut astray, mut deaths, mut by_steering) = (0, 0, 0, 0);
    for seed in seeds(12) {
        let mut host = Host::new(table(seed), Quirks::random(seed), ai, INLINE);
        host.play(300);
        if host.astray > 3 || host.deaths > 0 {
            println!(
                "{seed}: {} astray, {} deaths in {:?}\n{}",
                host.astray,
                host.deaths,
                host.quirks,
                host.player.report()
            );
        }
        (pieces, astray) = (pieces + host.pieces, astray + host.astray);
        (deaths, by_steering) = (deaths + host.deaths, by_steering + host.deaths_by_steering);
    }
    println!("{name}: {astray} of {pieces} astray; {deaths} deaths, {by_steering} by steering");
    assert!(astray * 100 < pieces);
    assert_eq!(by_steering, 0);
}

#[test]
fn pairs_arrive_in_random_hosts() {
    in_random_hosts("puyo", Pairs::new, "beam,level=6");
}

#[test]
fn guideline_pieces_arrive_in_random_hosts() {
    in_random_hosts("guideline", |seed| Tetrominoes::new(seed, Some("ppt")), SPINNER);
}

#[test]
fn tetrix_pieces_arrive_in_random_hosts() {
    in_random_hosts("tetrix", |seed| Tetrominoes::new(seed, None), STACKER);
}

fn guideline(quirks: Quirks, options: &str) -> Host<Tetrominoes> {
    Host::new(Tetrominoes::new(1, Some("ppt")), quirks, SPINNER, options)
}

#[test]
fn a_host_that_keeps_its_rules_gets_spins_and_no_complaint() {
    let mut host = guideline(Quirks { row_frames: 60, ..Quirks::NONE }, INLINE);
    let mut spins = 0;
    while host.pieces < 200 {
        let (pieces, goal) = (host.pieces, host.goal);
        host.step();
        spins += u32::from(
            host.pieces > pieces && goal.is_some_and(|it| it.to_string().contains("spin")),
        );
    }
    let report = host.player.report();
    assert_eq!((host.astray, report.astray, report.unexpected, report.lost_keys), (0, 0, 0, 0));
    assert!(spins >= 5 && report.findings.is_empty(), "{spins} spins\n{report}");
}

#[test]
fn a_pause_teaches_nothing() {
    for row_frames in [0, 8] {
        let mut host = guideline(Quirks { row_frames, ..Quirks::NONE }, INLINE);
        while host.pieces < 60 {
            // The first pause is a countdown, before any key has worked.
            host.is_paused = host.frame % 337 < 250;
            host.step();
        }
        let report = host.player.report();
        assert!(host.astray == 0 && report.findings.is_empty(), "{} astray\n{report}", host.astray);
    }
}

#[test]
fn long_delays_are_waited_out() {
    for delay in [5, 12, 40] {
        let mut host = guideline(Quirks { delay, ..Quirks::NONE }, INLINE);
        host.play(5).astray = 0;
        assert_eq!(host.play(60).astray, 0, "at a delay of {delay}");
        assert_eq!(host.player.report().key_frames, delay as u32 + 1);
    }
}

#[test]
fn garbage_under_a_falling_piece_makes_it_think_again() {
    fn check<T: Table>(mut host: Host<T>) {
        while host.pieces < 60 {
            host.step();
            if host.frame.is_multiple_of(211) {
                host.raise();
            }
        }
        let report = host.player.report();
        assert_eq!((host.astray, report.astray, report.unexpected), (0, 0, 0), "{report}");
        assert!(host.frame > 1000 && report.pieces >= 58, "{report}");
    }
    let (quirks, options) =
        (Quirks { row_frames: 30, ..Quirks::NONE }, "think=inline,pace=skilled");
    check(guideline(quirks.clone(), options));
    check(Host::new(Pairs::new(1), quirks, BEAM, options));
}

#[test]
fn a_new_game_needs_no_telling() {
    let mut host = guideline(Quirks { row_frames: 8, ..Quirks::NONE }, INLINE);
    for frames in 0..20 {
        host.play(frames % 4);
        (0..frames).for_each(|_| host.step());
        host.restart();
    }
    let report = host.play(10).player.report();
    assert_eq!((host.astray, report.astray, report.unexpected), (0, 0, 0), "{report}");
}

#[test]
fn a_lent_function_keeps_the_spins_of_other_turns() {
    let turns = Turns::AboutCell(&[(0, 0), (0, 1), (0, -1), (1, 0)]);
    let is_turn = |key| matches!(key, Key::TurnRight | Key::TurnLeft);
    let mut spins = 0;
    for seed in seeds(20) {
        let table = Tetrominoes::new(seed, Some("ppt"));
        let mut host = Host::new(table, Quirks { turns, ..Quirks::NONE }, SPINNER, INLINE);
        host.lends_turns = true;
        let report = host.play(100).player.report();
        let is_clean = host.astray == 0 && report.lost_keys == 0 && report.findings.is_empty();
        assert!(is_clean, "seed {seed}\n{report}");
        spins += host.keys.windows(2).filter(|it| it[0].1 == Key::Down && is_turn(it[1].1)).count();
    }
    assert!(spins >= 20, "{spins}");
}

#[test]
fn a_pair_between_two_walls_turns_over() {
    let mut table = Pairs::new(1);
    table.position = format!("{}\nqueue: RG", [".O.O.."; 13].join("/")).parse().unwrap();
    table.position.allowed = Some(["3D".parse().unwrap()].into_iter().collect());
    let mut host = Host::new(table, Quirks::NONE, BEAM, INLINE);
    assert_eq!(host.play(1).astray, 0);
    let keys: Vec<_> = host.keys.iter().map(|it| it.1).collect();
    assert_eq!(keys, [Key::TurnRight, Key::TurnRight, Key::Drop]);
}

#[test]
fn each_pace_is_slower_than_the_next_and_keeps_its_rates() {
    let paces = [
        ("beginner", 3, 15),
        ("casual", 5, 28),
        ("skilled", 8, 55),
        ("expert", 12, 120),
        ("flat-out", 60, 3600),
    ];
    let mut last_frames = u64::MAX;
    for (pace, keys, moves) in paces {
        let quirks = Quirks { row_frames: 60, down_locks: true, ..Quirks::NONE };
        let mut host = guideline(quirks, &format!("think=inline,pace={pace}"));
        assert_eq!(host.play(30).astray, 0, "at {pace}");
        assert!(
            host.frame < last_frames && host.frame >= 29 * (3600 / moves),
            "{pace} took {}",
            host.frame
        );
        last_frames = host.frame;
        let taps: Vec<_> = host.keys.iter().filter(|it| it.1 != Key::Down).collect();
        assert!(taps.windows(2).all(|it| it[1].0 - it[0].0 >= 60 / keys), "at {pace}");
        let drops = host.keys.iter().filter(|it| it.1 == Key::Drop).count();
        assert_eq!(drops == 0, keys <= 5, "{drops} hard drops at {pace}");
    }
}

#[test]
fn a_game_with_no_hard_drop_is_played_with_the_soft_one() {
    let quirks = Quirks { drop: Drop::Missing, down_locks: true, ..Quirks::NONE };
    let mut host = Host::new(Pairs::new(1), quirks, BEAM, INLINE);
    let start = host.play(1).frame;
    assert_eq!(host.play(10).astray, 0);
    assert!(host.frame - start < 200, "{} frames", host.frame - start);
    assert_eq!(host.player.report().findings, ["The key drop does nothing."]);
}

#[test]
fn slow_turns_do_not_slow_the_soft_drop() {
    let quirks = Quirks { drop: Drop::Missing, down_locks: true, turn_frames: 8, ..Quirks::NONE };
    let mut host = Host::new(Pairs::new(1), quirks, BEAM, INLINE);
    let start = host.play(5).frame;
    assert_eq!(host.play(20).astray, 0);
    // A pair takes at most two turns, three shifts and twelve rows.
    assert!(host.frame - start <= 20 * (2 * 8 + 3 * 2 + 12), "{} frames", host.frame - start);
}

#[test]
fn a_piece_that_sinks_into_the_stack_is_still_sent_down() {
    fn check<T: Table>(table: impl Fn() -> T, ai: &str) {
        let keys = |sinks| {
            let quirks = Quirks { drop: Drop::Missing, down_locks: true, sinks, ..Quirks::NONE };
            Host::new(table(), quirks, ai, INLINE).play(20).keys.clone()
        };
        assert_eq!(keys(true), keys(false));
    }
    check(|| Pairs::new(1), BEAM);
    check(|| Tetrominoes::new(1, Some("ppt")), SPINNER);
}

#[test]
fn a_move_that_seems_too_late_is_tried_if_the_others_lose() {
    let field_after = |rules: &str| {
        let mut table = Pairs::new(1);
        let field = "...OO./".repeat(11);
        let text = format!(
            "{}\nqueue: RG\nrow-ms: 17\nkey-ms: 1\nrules: {rules}",
            field.trim_end_matches('/')
        );
        table.position = text.parse().unwrap();
        // The pair appears on column 4, and its second key comes after the usual lock delay.
        let player = Player::without_ai(&"keys=3".parse().unwrap()).unwrap();
        let mut host = Host::with(table, Quirks { spawn: (0, 1), ..Quirks::NONE }, player);
        host.step();
        let number = host.player.question().unwrap().0;
        host.player.answer(number, &["6U", "5U"].map(|it| it.parse().unwrap()));
        host.play(1).table.landed.heights()
    };
    assert_eq!(field_after("tsu"), [0, 0, 0, 11, 13, 0]);
    assert_eq!(field_after("tsu,hidden-row=fatal"), [0, 0, 0, 11, 11, 2]);
}

#[test]
fn no_soft_drop_spills_onto_the_next_piece() {
    for down_locks in [false, true] {
        let quirks = Quirks { drop: Drop::Missing, delay: 2, row_frames: 600, ..Quirks::NONE };
        let mut host = Host::new(Pairs::new(1), Quirks { down_locks, ..quirks }, BEAM, INLINE);
        host.play(3);
        while host.pieces < 40 {
            host.play(1);
            (0..2).for_each(|_| host.step());
            assert_eq!(host.cells, Pairs::spawn(0), "after piece {}", host.pieces);
        }
    }
}

#[test]
fn a_missing_turn_key_is_not_taken_for_a_ceiling() {
    // This host has only the anticlockwise key, low spawns, and too short a lock delay for tucks.
    let mut host = Host::new(Tetrominoes::new(10265, None), Quirks::random(10265), STACKER, INLINE);
    // An I that cannot stand up leaves a well open until the game is lost.
    assert_eq!(host.play(300).deaths, 0);
}

#[test]
fn swapped_turn_keys_are_both_used() {
    let mut host = Host::new(Pairs::new(1), Quirks::NONE, BEAM, INLINE);
    while host.pieces < 60 {
        host.prepare();
        let key = host.player.frame(&host.table.position, &host.cells).unwrap();
        host.obey(key.map(|key| match key {
            Key::TurnLeft => Key::TurnRight,
            Key::TurnRight => Key::TurnLeft,
            other => other,
        }));
    }
    let presses = |key| host.keys.iter().filter(|it| it.1 == key).count();
    assert!(host.astray == 0 && presses(Key::TurnLeft).min(presses(Key::TurnRight)) >= 5);
}

#[test]
fn a_key_that_repeats_slowly_is_not_slowed_further_by_pauses() {
    let mut host = Host::new(Pairs::new(1), Quirks::NONE, BEAM, INLINE);
    let mut last = (0, None);
    while host.pieces < 200 {
        host.prepare();
        host.is_paused = (50..150).contains(&host.pieces) && host.frame % 100 < 50;
        let key = host.player.frame(&host.table.position, &host.cells).unwrap();
        let is_too_soon = key == last.1 && host.frame < last.0 + 6;
        last = if key.is_some() && !is_too_soon { (host.frame, key) } else { last };
        host.obey(key.filter(|_| !is_too_soon));
    }
    let repeats =
        host.keys.windows(2).rev().filter(|it| it[0].1 == it[1].1 && it[0].1 != Key::Drop);
    let gaps: Vec<_> = repeats.take(10).map(|it| it[1].0 - it[0].0).collect();
    assert!(gaps.iter().all(|gap| (6..=12).contains(gap)), "{gaps:?}");
}
