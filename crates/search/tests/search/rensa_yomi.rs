//! The `rensa-yomi` AI.

use tumi_rules::puyo::{Field, Queue, Row13};
use tumi_search::puyo::{Candidate, Position, Puyo, RensaYomi};
use tumi_search::{Ai, Stop, decide, snapshot};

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
    let steps = nineteen.parse::<Field>().unwrap().trace(0, Row13::Survives);
    let with_steps_left =
        |left: usize| fired(&format!("{THREE_CHAIN}enemy: {}", steps[18 - left].field));
    assert_eq!([18, 4, 3, 1].map(with_steps_left), [0, 0, 3, 3]);
}
