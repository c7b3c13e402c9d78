//! `spinner`

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use tumi_rules::Simd;
use tumi_rules::guideline::{Bag, Dealer, Holes, Incoming, Lock, Randomizer, Rules, State};
use tumi_rules::rng::Rng;
use tumi_search::tetromino::{
    Candidate, Enemy, Position, Spin, Spinner, Stacker, Tetromino, TetrominoDecider,
};
use tumi_search::{Ai, Explanation, Stop, Verdict, decide};

use super::{best, choices_in, decision, position};
use crate::starters::starters_of;

/// Perfect clears are left out, since alone they would take the place of much other play.
const QUICK: &str = "width=6,guess_width=2,perfect=0";

fn starter(name: &str) -> Position {
    starters_of::<Tetromino>("guideline").into_iter().find(|(known, _)| known == name).unwrap().1
}

fn explained(ai: &mut Spinner, position: &Position, stop: &Stop) -> (Candidate, Explanation) {
    let chosen = *decide(ai, position, stop).unwrap().best().unwrap();
    (chosen, ai.explain_tumi(position, &chosen).unwrap())
}

fn term(explanation: &Explanation, name: &str) -> f64 {
    explanation.terms.iter().find(|term| term.name == name).map_or(0.0, |term| term.value)
}

/// A game's moves, with what each did and the boards that were judged for it. Three rows arrive
/// after every `rain` pieces. It ends early only if it is lost.
fn game(options: &str, rules: &str, pieces: u32, rain: u32) -> Vec<(Candidate, Lock, u64)> {
    let (mut ai, rules) =
        (Spinner::with_options(options).unwrap(), rules.parse::<Rules>().unwrap());
    let (mut dealer, mut holes) = (Dealer::new(rules.randomizer, 1), Holes::new(1, 0, &Rules::PPT));
    let (mut state, mut moves) = (State::default(), Vec::new());
    state.bag = (rules.randomizer == Randomizer::Bag).then_some(Bag::FULL);
    for piece in 1..=pieces {
        let missing = usize::from(rules.previews) + 1 - state.queue.len();
        dealer.by_ref().take(missing).for_each(|piece| state.reveal(piece));
        if state.is_blocked(&rules) {
            break;
        }
        let position = Position::of_guideline(rules, &state);
        let (chosen, explanation) = explained(&mut ai, &position, &Stop::never());
        let steering = rules.steering_frames(&state.keys(&rules, chosen).unwrap());
        let lock = state.advance(&rules, chosen, steering, |is_first| holes.next(is_first));
        moves.push((chosen, lock, term(&explanation, "nodes") as u64));
        if piece % rain == 0 {
            state.waiting.push(Incoming::new(3, 30));
        }
    }
    moves
}

fn total(moves: &[(Candidate, Lock, u64)], count: fn(&Candidate, &Lock) -> u32) -> u32 {
    moves.iter().map(|(chosen, lock, _)| count(chosen, lock)).sum()
}

#[test]
fn spinner_choices() {
    insta::assert_snapshot!(choices_in::<Spinner>("guideline"));
}

#[test]
fn the_fingerprint_is_the_same_on_every_instruction_set_and_thread_count() {
    let play = |more: &str| game(&format!("width=40,guess_width=8,{more}"), "tetrio", 25, 6);
    let expected = play("threads=1");
    for (simd, threads) in Simd::available().zip([2, 3, 4]) {
        assert_eq!(play(&format!("simd={simd},threads={threads}")), expected, "{simd}");
    }
    let moves: Vec<_> = expected.iter().map(|(chosen, ..)| chosen.to_string()).collect();
    let nodes: u64 = expected.iter().map(|&(.., nodes)| nodes).sum();
    insta::assert_snapshot!("fingerprint", format!("{nodes} nodes: {}", moves.join(" ")));
}

#[test]
fn it_plans_what_the_starters_offer() {
    let mut ai = Spinner::with_options("").unwrap();
    for (name, words) in [
        ("t-spin-double", "clears 2 and sends 5"),
        ("t-spin-triple", "T-spin at b1b2b3c2 clears 3"),
        ("perfect-clear", "perfect clear: "),
        ("all-spin", "S-spin mini"),
    ] {
        let plan = explained(&mut ai, &starter(name), &Stop::never()).1.plan;
        assert!(plan.contains(words), "{name}: {plan}");
    }
}

#[test]
fn it_spins_only_where_the_table_pays_for_that() {
    let spun = |rules| {
        let is_spin = |it: &Candidate, lock: &Lock| it.spin == Spin::Full && lock.cleared > 1;
        let moves = game(QUICK, rules, 150, u32::MAX);
        moves.iter().filter(|(chosen, lock, _)| is_spin(chosen, lock)).count()
    };
    let (paid, unpaid) = (spun("ppt,pace=30"), spun("ppt,pace=30,spin-attack=0+0+0+0"));
    assert!(paid >= 10 && unpaid <= 2, "{paid} spins when paid, and {unpaid} when not");
}

#[test]
fn it_cancels_the_garbage_that_would_bury_it() {
    let board = "#########.\n".repeat(4) + &"####.#####\n".repeat(6);
    let text = format!("game: guideline\nboard:\n{board}queue: SOTJLZ\nhold: I\ngarbage: 12");
    let position: Position = text.parse().unwrap();
    let chosen = best::<Spinner>("", &position).parse().unwrap();
    assert_eq!(position.play(chosen).unwrap().0.cancelled, 4);
    assert_eq!(best::<Spinner>("level=1,hold=off", &position), chosen.to_string());
}

#[test]
fn an_attack_is_worth_more_against_an_enemy_in_trouble() {
    let worth = |pending| {
        let mut position = starter("t-spin-double");
        position.enemies = vec![Enemy::new(position.board, pending)];
        position.candidates = Some(vec!["b2c1c2d2+spin".parse().unwrap()]);
        let mut ai = Spinner::with_options("depth=1").unwrap();
        term(&explained(&mut ai, &position, &Stop::never()).1, "attack")
    };
    assert!(worth(15) > 1.3 * worth(0));
}

#[test]
fn it_lives_and_attacks_under_rain_in_any_game() {
    for rules in ["ppt", "jstris", "tetrio", "hold=no", "previews=1", "randomizer=uniform"] {
        let moves = game(QUICK, rules, 150, 15);
        let attack = total(&moves, |_, lock| lock.attack);
        assert!(moves.len() == 150 && attack >= 60, "{rules}: {attack} in {}", moves.len());
    }
}

#[test]
fn each_style_does_what_it_is_for() {
    let [attack, survive, sprint] = ["attack", "survive", "sprint"]
        .map(|style| game(&format!("{QUICK},style={style}"), "ppt", 200, u32::MAX));
    let sent = |moves| total(moves, |_, lock| lock.attack);
    let time = |moves| total(moves, |_, lock| lock.frames) / total(moves, |_, lock| lock.cleared);
    assert!(sent(&attack) > sent(&survive));
    assert!(time(&sprint) < time(&attack).min(time(&survive)));
    assert_eq!(game(&format!("{QUICK},style=survive"), "ppt,pace=30", 300, 8).len(), 300);
}

#[test]
fn the_terms_add_up_to_the_score() {
    let (mut ai, position) = (Spinner::with_options(QUICK).unwrap(), starter("cancel"));
    for judged in decision(&mut ai, &position).candidates {
        let Verdict::Scored(score) = judged.verdict else { panic!("{judged:?}") };
        let explanation = ai.explain_tumi(&position, &judged.candidate).unwrap();
        let sum: f64 = explanation.terms.iter().map(|term| term.value).sum();
        assert!((sum - term(&explanation, "nodes") - score as f64 / 256e6).abs() < 0.01);
    }
}

#[test]
fn the_order_of_the_candidates_does_not_matter() {
    for (name, mut position) in starters_of::<Tetromino>("guideline") {
        let expected = best::<Spinner>(QUICK, &position);
        position.candidates = Some(position.moves().into_iter().rev().collect());
        assert_eq!(best::<Spinner>(QUICK, &position), expected, "{name}");
    }
}

#[test]
fn a_stop_or_a_node_budget_cuts_the_search_short() {
    let (mut ai, mut position) = (Spinner::with_options("width=2048").unwrap(), starter("opening"));
    let asked = Arc::new(AtomicU32::new(0));
    let stop = Stop::when(move || asked.fetch_add(1, Ordering::Relaxed) > 100);
    let stopped = term(&explained(&mut ai, &position, &stop).1, "nodes");
    assert!((100.0..10_000.0).contains(&stopped), "{stopped}");

    position.node_budget = Some(3000);
    let (_, explanation) = explained(&mut ai, &position, &Stop::never());
    assert!((1000.0..=3000.0).contains(&term(&explanation, "nodes")), "{explanation:?}");
    assert_eq!(explanation.plan.matches(", then ").count(), 4);
}

#[test]
fn without_guideline_rules_it_plays_as_stacker() {
    let position = position("6x12:##.###/##.###", "ILT");
    assert_eq!(best::<Spinner>("level=8", &position), best::<Stacker>("level=8", &position));
}

#[test]
fn a_glance_decides_which_boards_the_full_network_sees() {
    let full = include_str!("../../../src/tetromino/spinner/networks/sprint.network");
    let twin = &full[full.find("\ninputs").unwrap()..];
    let lover_of_holes = "\ninputs holes\nlayers 1 1\n0 256\n0 8192\n";
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/glance.network");
    let play = |text: String| {
        std::fs::write(path, text).unwrap();
        game(&format!("depth=3,width=6,perfect=0,style=sprint,network={path}"), "ppt", 40, 8)
    };
    let [twin, perverse] =
        [twin, lover_of_holes].map(|it| play(format!("{full}network glance{it}")));
    assert_eq!(twin, play(full.into()));
    assert_ne!(twin, perverse);
}

#[test]
fn a_network_of_another_ai_is_refused() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/puyo/beam/eval/networks/tsu.network");
    let error = Spinner::with_options(&format!("network={path}")).err().unwrap();
    assert!(error.to_string().contains("expected \"network spinner\""), "{error}");
}

#[test]
fn under_extreme_rules_it_loses_at_once_only_if_it_must() {
    let mut rng = Rng::new(1);
    let mut ai = Spinner::with_options("width=3,guess_width=2,attack=4,tempo=1,doubt=1").unwrap();
    for rules in [
        "ppt,spawn-row=4,previews=0",
        "ppt,spawn-row=36,kicks=none,previews=20,lock-out=yes",
        "tetrio,spins=all,attack=100+100+100+100,soft-drop-delay=60",
    ] {
        let rules: Rules = rules.parse().unwrap();
        for _ in 0..60 {
            let pieces = Dealer::new(Randomizer::Uniform, rng.next_u64());
            let pieces: Vec<_> = pieces.take(usize::from(rules.previews) + 1).collect();
            let mut state = State::new(Default::default(), &pieces);
            for _ in 0..rng.below(usize::from(rules.spawn_row) + 1) {
                state.matrix.push_garbage(rng.below(10));
            }
            (state.combo, state.hard_clears) = [(0, 0), (3, 9), (u16::MAX, u16::MAX)][rng.below(3)];
            state.waiting.push(Incoming::new([0, 0, 5, u32::MAX][rng.below(4)], 0));
            state.frame = [0, 20_000, u32::MAX][rng.below(3)];
            let position = Position::of_guideline(rules, &state);
            let Some(&chosen) = decision(&mut ai, &position).best() else { continue };
            let must_lose = position.moves().into_iter().all(|it| position.is_fatal(it));
            assert!(must_lose || !position.is_fatal(chosen), "{chosen} in {position}");
        }
    }
}
