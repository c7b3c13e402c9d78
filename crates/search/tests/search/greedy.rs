//! When `greedy` fires.

use tumi_search::puyo::{Greedy, Position};
use tumi_search::{Ai, Stop, decide};

/// The steps that each of the first `moves` moves of `options` fires.
fn steps(options: &str, text: &str, moves: usize) -> Vec<u32> {
    let mut position: Position = text.parse().unwrap();
    let mut ai = Greedy::with_options(options).unwrap();
    let play = |_| {
        let decision = decide(&mut ai, &position, &Stop::never()).unwrap();
        let chain = position.rules.resolve(&decision.best().unwrap().after);
        position.field = chain.field;
        position.queue.remove(0);
        chain.steps
    };
    (0..moves).map(play).collect()
}

#[test]
fn it_fires_only_what_is_long_enough() {
    let two_chain = "G...../RRR.../GGG...\nqueue: RB";
    assert_eq!(steps("fire=2", two_chain, 1), [2]);
    assert_eq!(steps("fire=3", two_chain, 1), [0]);
}

#[test]
fn it_fires_anything_once_nuisance_is_due_or_the_field_is_high() {
    assert_eq!(steps("fire=5", "RRR...\nqueue: RB\ncommitted: 1", 1), [1]);
    let high = format!("{}/RRO.../ROO...\nqueue: RB", ["..O..."; 7].join("/"));
    assert_eq!(steps("fire=5", &high, 1), [1]);
}

#[test]
fn it_prepares_a_chain_with_two_plies() {
    assert_eq!(steps("plies=2,fire=2", "RR..../GGG...\nqueue: GB,RR", 2), [0, 2]);
}
