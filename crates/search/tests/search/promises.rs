//! What every built-in Puyo AI promises to a host.

use std::collections::HashMap;

use tumi_rules::puyo::{Field, Placement, PlacementSet, Queue, Row13};
use tumi_rules::rng::Rng;
use tumi_search::puyo::{
    Beam, Candidate, DeciderWithPruning2, Gathered, Greedy, Position, Puyo, RensaYomi,
};
use tumi_search::{Ai, Decider, Game, Outcome, Stop, decide, snapshot};

use crate::starters::starters;

type Maker = fn() -> Box<dyn DeciderWithPruning2>;

macro_rules! for_each_ai {
    ($($promise:ident),*) => {$(
        mod $promise {
            use super::*;

            #[test]
            fn beam() {
                $promise(|| Box::new(Gathered::<Beam>::with_options("width=8,depth=4,guesses=2").unwrap()));
            }

            #[test]
            fn greedy() {
                $promise(|| Box::new(Gathered::<Greedy>::with_options("").unwrap()));
            }

            #[test]
            fn rensa_yomi() {
                $promise(|| Box::new(RensaYomi::with_options("").unwrap()));
            }
        }
    )*};
}

for_each_ai!(
    it_never_picks_a_fatal_move_while_another_exists,
    every_host_reaches_the_same_field,
    a_landing_that_looks_out_of_reach_is_judged_on_its_merits,
    nothing_is_kept_from_the_last_move,
    extreme_numbers_are_safe
);

fn it_never_picks_a_fatal_move_while_another_exists(ai: Maker) {
    let mut rng = Rng::new(1);
    for seed in 0..300 {
        let mut position = Position::new(Field::EMPTY, Queue::new(seed).pairs(0, 2));
        position.rules.drop_nuisance(&mut position.field, 60 + rng.below(6) as u32, &mut rng);
        position.standing.committed = rng.below(20) as u32;
        position.allowed =
            PlacementSet::from_bits(rng.below(1 << 22) as u32 & rng.next_u64() as u32);
        let decision = decide(&mut *ai(), &position, &Stop::never()).unwrap();
        let is_fatal = decision.best().is_some_and(|best| Puyo::is_fatal(&position, best));
        assert_eq!(is_fatal, decision.outcome == Outcome::OnlyFatal, "{position}");
    }
}

/// A host that shuffles and renumbers the landings, pops their chains itself and takes each
/// through all the passes before the next. It gives every landing's score and whether it survived.
fn odd_host(
    ai: Maker,
    position: &Position,
    mut landings: Vec<Candidate>,
    rng: &mut Rng,
) -> Vec<(i64, bool, Field)> {
    let mut ai = ai();
    (*ai).init(position, &Stop::never()).unwrap();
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

fn every_host_reaches_the_same_field(ai: Maker) {
    let mut rng = Rng::new(1);
    for (name, mut position) in starters::<Puyo>() {
        for _ in 0..4 {
            let landings = Puyo::candidates(&position).unwrap();
            let judged = odd_host(ai, &position, landings, &mut rng);
            let Some(best) = judged.iter().max() else { continue };
            assert_eq!(
                best.2,
                decide(&mut *ai(), &position, &Stop::never()).unwrap().best().unwrap().after,
                "{name}"
            );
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

fn a_landing_that_looks_out_of_reach_is_judged_on_its_merits(ai: Maker) {
    let wall = ["..OO.."; 10].join("/");
    let text = format!("...O../...O../{wall}/..OORR\nqueue: RR\ncommitted: 6");
    let mut position: Position = text.parse().unwrap();
    position.rules.points_per_nuisance = 1;
    let mut elsewhere = Position::new(Field::EMPTY, position.queue.clone());
    elsewhere.allowed = Some([Placement::ALL[0], Placement::ALL[19]].into_iter().collect());
    let mut landings = Puyo::candidates(&elsewhere).unwrap();
    for it in &mut landings {
        (it.after, it.landing) = position.field.land(position.queue[0], it.placement).unwrap();
    }
    let best = odd_host(ai, &position, landings, &mut Rng::new(1)).into_iter().max().unwrap();
    assert!(best.1);
    assert_eq!(best.2.resolve(Row13::Survives).steps, 1);
}

fn nothing_is_kept_from_the_last_move(ai: Maker) {
    let mut veteran = ai();
    for (name, position) in starters::<Puyo>().iter().rev() {
        assert_eq!(snapshot(&mut *veteran, position), snapshot(&mut *ai(), position), "{name}");
    }
}

fn extreme_numbers_are_safe(ai: Maker) {
    let mut rng = Rng::new(1);
    for (name, mut position) in starters::<Puyo>().into_iter().cycle().take(400) {
        let mut number = || [0, 1, 71, 1 << 20, i32::MAX as u32, u32::MAX][rng.below(6)];
        (position.rules.points_per_nuisance, position.rules.drop_cap) =
            (number().max(1), number().max(1));
        position.rules.offsetting = number() > 1;
        let enemies = position.enemies.iter_mut().map(|enemy| &mut enemy.state);
        let mut standings = vec![&mut position.standing];
        for state in enemies {
            let chain = state.chain.get_or_insert_default();
            (chain.steps_scored, chain.frames_left) = (Some(number()), Some(number()));
            standings.push(&mut state.standing);
        }
        for standing in standings {
            (standing.committed, standing.pending) = (number(), number());
            (standing.leftover_points, standing.all_clear) = (number(), number() > 1);
        }
        assert!(snapshot(&mut *ai(), &position).is_ok(), "{name}");
    }
}
