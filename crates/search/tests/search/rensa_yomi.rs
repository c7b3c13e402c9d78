//! The `rensa-yomi` AI.

use std::collections::HashMap;

use tumi_rules::puyo::{Field, Placement, PlacementSet, Queue, Row13};
use tumi_rules::rng::Rng;
use tumi_search::puyo::{Candidate, DeciderWithPruning2, Position, Puyo, RensaYomi};
use tumi_search::{Ai, Decider, Game, Outcome, Stop, decide, snapshot};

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

#[test]
fn it_never_picks_a_fatal_move_while_another_exists() {
    let mut rng = Rng::new(1);
    for seed in 0..300 {
        let mut position = Position::new(Field::EMPTY, Queue::new(seed).pairs(0, 2));
        position.field.drop_nuisance(60 + rng.below(6) as u32, &mut rng);
        position.standing.committed = rng.below(20) as u32;
        position.allowed =
            PlacementSet::from_bits(rng.below(1 << 22) as u32 & rng.next_u64() as u32);
        let decision = decide(&mut ai(), &position, &Stop::never()).unwrap();
        let is_fatal = decision.best().is_some_and(|best| Puyo::is_fatal(&position, best));
        assert_eq!(is_fatal, decision.outcome == Outcome::OnlyFatal, "{position}");
    }
}

/// A host that shuffles and renumbers the landings, pops their chains itself and takes each
/// through all the passes before the next. It gives every landing's score and whether it survived.
fn odd_host(
    position: &Position,
    mut landings: Vec<Candidate>,
    rng: &mut Rng,
) -> Vec<(i64, bool, Field)> {
    let mut ai = ai();
    ai.init(position, &Stop::never()).unwrap();
    rng.shuffle(&mut landings);
    let (before, queue) = (&position.field, &position.queue);
    let judge = |(index, it): (usize, &Candidate)| {
        let after = it.after.resolve(position.rules.row13).field;
        let survives = (0..=ai.max_pass())
            .all(|pass| ai.prepare_evaluate(pass, index, before, &after, &it.landing, queue));
        (ai.evaluate_tumi(index, before, &after, &it.landing, queue), survives, it.after)
    };
    landings.iter().enumerate().map(judge).collect()
}

#[test]
fn every_host_reaches_the_same_field() {
    let mut rng = Rng::new(1);
    for (name, mut position) in starters::<Puyo>() {
        for _ in 0..4 {
            let landings = Puyo::candidates(&position).unwrap();
            let judged = odd_host(&position, landings, &mut rng);
            let Some(best) = judged.iter().max() else { continue };
            assert_eq!(best.2, choice(&position).after, "{name}");
            let best_survivor = judged.iter().filter(|it| it.1).max();
            assert!(best_survivor.is_none_or(|it| it.2 == best.2), "{name}");

            let mut fields_by_score = HashMap::new();
            for (score, _, field) in judged {
                assert_eq!(*fields_by_score.entry(score).or_insert(field), field, "{name}");
            }
            position.allowed = PlacementSet::from_bits(rng.below(1 << 22) as u32);
        }
    }
}

#[test]
fn a_landing_that_looks_out_of_reach_is_judged_on_its_merits() {
    let wall = ["...O.."; 12].join("/");
    let position: Position = format!("{wall}/...ORR\nqueue: RR\ncommitted: 6").parse().unwrap();
    let mut elsewhere = Position::new(Field::EMPTY, position.queue.clone());
    elsewhere.allowed = Some([Placement::ALL[0], Placement::ALL[19]].into_iter().collect());
    let mut landings = Puyo::candidates(&elsewhere).unwrap();
    for it in &mut landings {
        (it.after, it.landing) = position.field.land(position.queue[0], it.placement).unwrap();
    }
    let best = odd_host(&position, landings, &mut Rng::new(1)).into_iter().max().unwrap();
    assert!(best.1);
    assert_eq!(best.2.resolve(Row13::Survives).steps, 1);
}

#[test]
fn nothing_is_kept_from_the_last_move() {
    let mut veteran = ai();
    for (name, position) in starters::<Puyo>().iter().rev() {
        assert_eq!(snapshot(&mut veteran, position), snapshot(&mut ai(), position), "{name}");
    }
}
