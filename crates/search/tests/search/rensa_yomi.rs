//! The `rensa-yomi` AI.

use tumi_rules::puyo::{Field, Queue, Row13, Rules};
use tumi_search::puyo::{Candidate, Position, Puyo, RensaYomi};
use tumi_search::{Ai, Decider, Stop, decide, snapshot};

use crate::starters::starters;

fn ai() -> RensaYomi {
    RensaYomi::with_options("").unwrap()
}

fn choice(position: &Position) -> Candidate {
    *decide(&mut ai(), position, &Stop::never()).unwrap().best().unwrap()
}

/// The length of the chain that the AI fires at once.
fn fired(position: &str) -> u32 {
    choice(&position.parse().unwrap()).after.resolve(Row13::Survives).steps
}

#[test]
fn evaluations_of_the_starter_positions() {
    for (name, position) in starters::<Puyo>() {
        insta::assert_snapshot!(name, snapshot(&mut ai(), &position).unwrap());
    }
}

#[test]
fn it_survives_solo_games_and_fires_long_chains() {
    let best_chain = |seed| {
        let (queue, mut field, mut best) = (Queue::new(seed), Field::EMPTY, 0);
        for turn in 0..50 {
            let chain =
                choice(&Position::new(field, queue.pairs(turn, 2))).after.resolve(Row13::Survives);
            assert!(!chain.field.is_dead(), "seed {seed}");
            (field, best) = (chain.field, best.max(chain.steps));
        }
        best
    };
    assert!((1..=20).map(best_chain).sum::<u32>() >= 20 * 7);
}

const THREE_CHAIN: &str = ".GB.../.GB.../RRGB../RGYBYY\nqueue: RY,GB\n";
const READY_ENEMY: &str = "enemy: .G..../.R..../RRGGG.\n";

#[test]
fn it_fires_only_for_a_reason() {
    let fired = |rest: &[&str]| fired(&format!("{THREE_CHAIN}{}", rest.concat()));
    assert_eq!(fired(&[]), 0);
    assert_eq!(fired(&[READY_ENEMY]), 0);
    assert_eq!(fired(&[READY_ENEMY, "committed: 2"]), 0);
    assert_eq!(fired(&[READY_ENEMY, "pending: 12"]), 0);
    assert_eq!(fired(&[READY_ENEMY, "committed: 12"]), 3);
    assert_eq!(fired(&["enemy: RRGG.."]), 3);
}

#[test]
fn it_builds_until_the_enemys_chain_has_three_steps_left() {
    let nineteen = "B.YRGY/BBBYRB/GBYRGG/BGYRGB/GRGYRB/RGYRYB/GRGYRY/GRGYRY/GBBGYG/BYRBGG/GBYRBY/GBYRBY/GBYRBY";
    let steps = Rules::TSU.trace(&nineteen.parse().unwrap(), 0);
    let with_steps_left =
        |left: usize| fired(&format!("{THREE_CHAIN}enemy: {}", steps[18 - left].field));
    assert_eq!([18, 4, 3, 1].map(with_steps_left), [0, 0, 3, 3]);
}

#[test]
fn it_takes_an_all_clear_that_earns_a_bonus() {
    let clears = |rest: &str| {
        let position = format!(".YYY../.GGG..\nqueue: YG,RB\n{rest}").parse().unwrap();
        choice(&position).after.resolve(Row13::Survives).field.is_empty()
    };
    assert!(clears("enemy: ......"));
    assert!(!clears("enemy: ......\nrules: classic"));
    assert!(!clears(""));
}

#[test]
fn it_pops_to_hold_off_a_fatal_drop_only_where_that_works() {
    let field = format!("RRR.../{}", ["OOOOOO"; 8].join("/"));
    let plan = |rules: &str| {
        let text = format!("{field}\nqueue: RG\ncommitted: 60\nrules: {rules}");
        let snapshot = snapshot(&mut ai(), &text.parse().unwrap()).unwrap();
        snapshot.lines().find_map(|line| line.strip_prefix("plan: ")).unwrap().to_owned()
    };
    assert_eq!(plan("fever-pairs"), "offset: nuisance falls after this move");
    assert_eq!(plan("tsu"), "lost: every line suffocates");
}

#[test]
fn it_survives_other_rules_and_fires_what_it_says_it_fires_now() {
    for spec in [
        "tsu,climb=no,hidden-row=none",
        "tsu,climb=no,spawn=4",
        "tsu,spawn=1,hidden-row=live",
        "tsu,rows=10,pop=3",
        "tsu,pop=2",
        "classic",
        "fever-pairs",
    ] {
        let (queue, mut position) = (Queue::new(1), Position::default());
        position.rules = spec.parse().unwrap();
        let mut fired_as_said = 0;
        for turn in 0..150 {
            position.queue = queue.pairs(turn, 2);
            let best = choice(&position);
            let chain = position.rules.resolve(&best.after);
            assert!(!position.rules.is_dead(&chain.field), "{position}");

            let mut ai = ai();
            ai.init(&position, &Stop::never()).unwrap();
            let planned = ai.explain(&position, &best).unwrap().unwrap().chain;
            if let Some(now) = planned.filter(|planned| planned.moves_ahead == 0) {
                assert_eq!((now.steps, now.score), (chain.steps, chain.score), "{position}");
                fired_as_said += 1;
            }
            position.field = chain.field;
        }
        assert!(fired_as_said > 0 || spec == "tsu,pop=2", "{spec}");
    }
}
