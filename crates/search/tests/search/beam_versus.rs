//! What comes of `beam`'s moves against an enemy, under each of its tactics.

use tumi_rules::puyo::{Chain, Row13};
use tumi_search::puyo::{Beam, Position};
use tumi_search::{Ai, Decider, Explanation, Stop, decide, snapshot};

const TACTICS: [&str; 2] = ["tactics=learned", "tactics=weights"];

struct Play {
    chain: Chain,
    /// The nuisance puyos that the move makes.
    made: u32,
    why: Explanation,
}

impl Play {
    fn of(options: &str, position: &Position) -> Self {
        let mut ai = Beam::with_options(options).unwrap();
        let best = *decide(&mut ai, position, &Stop::never()).unwrap().best().unwrap();
        let why = ai.explain(position, &best).unwrap().unwrap();
        let (chain, mut standing) = (best.after.resolve(Row13::Survives), position.standing);
        let (cancelled, sent) = position.rules.attack(&mut standing, chain.score);
        let made = if chain.steps > 0 { cancelled + sent } else { 0 };
        Self { chain, made, why }
    }

    fn term(&self, name: &str) -> f64 {
        self.why.terms.iter().find(|term| term.name == name).unwrap().value
    }
}

fn read(name: &str) -> Position {
    let path = format!("{}/tests/data/versus/{name}.position", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

/// Under each of the tactics, the play in the named position and the play after `change`.
fn plays(name: &str, change: fn(&mut Position)) -> [(Play, Play); 2] {
    let (position, mut changed) = (read(name), read(name));
    change(&mut changed);
    insta::assert_snapshot!(
        name,
        snapshot(&mut Beam::with_options("").unwrap(), &position).unwrap()
    );
    TACTICS.map(|tactics| (Play::of(tactics, &position), Play::of(tactics, &changed)))
}

fn doom_the_enemy(position: &mut Position) {
    position.enemies[0].state.standing.committed = 3000;
}

#[test]
fn it_keeps_its_main_chain_for_a_large_attack() {
    let plays = plays("offset-with-a-side-chain", |it| it.standing.committed = 100);
    for (small, large) in &plays {
        assert!(small.term("ready") >= 9.0 || small.made >= 1000);
        assert!(large.made >= 100);
    }
    // The network may rather let the small one fall beside its trigger.
    let [_, (by_weights, _)] = plays;
    assert!(f64::from(by_weights.made) + 3.0 >= by_weights.term("due"));
}

#[test]
fn it_answers_only_nuisance_that_would_hurt() {
    for (calm, pressed) in plays("harmless-nuisance", |it| it.standing.committed = 60) {
        assert!(calm.chain.steps < 4);
        assert!(pressed.made >= 60);
    }
}

#[test]
fn it_ignores_a_chain_that_is_already_cancelled() {
    let uncancel = |it: &mut Position| it.enemies[0].state.standing.pending = 0;
    for (calm, pressed) in plays("nuisance-already-cancelled", uncancel) {
        assert_eq!(calm.term("due"), 0.0);
        assert!(pressed.term("due") > 0.0);
    }
}

#[test]
fn it_builds_while_a_long_chain_runs_and_fires_in_time() {
    let end_it =
        |it: &mut Position| it.enemies[0].state.chain.as_mut().unwrap().frames_left = Some(20);
    for (patient, pressed) in plays("long-enemy-chain", end_it) {
        assert!(pressed.chain.steps >= 6);
        assert!(patient.chain.steps < 2 && patient.why.chain.unwrap().score > pressed.chain.score);
    }
}

#[test]
fn it_estimates_a_running_chain_from_the_mirrored_arguments_alone() {
    let full = read("long-enemy-chain");
    let mut mirrored = Position::from_arguments(full.field, &full.arguments(), &Default::default());
    mirrored.queue.clone_from(&full.queue);
    let [full, mirrored] = [full, mirrored].map(|position| Play::of("", &position));
    // Only the enemy's leftover points are unknown.
    assert!((mirrored.term("due") - full.term("due")).abs() <= 1.0);
    assert!(mirrored.chain.steps < 2);
}

#[test]
fn it_keeps_its_trigger_above_the_drop_and_fires_after_it() {
    let braced = plays("counter-after-the-drop", |it| it.standing.committed = 0);
    for (tactics, (braced, _)) in TACTICS.into_iter().zip(braced) {
        let mut position = read("counter-after-the-drop");
        (position.field, position.standing.committed) = (braced.chain.field, 0);
        position.rules.drop_nuisance(&mut position.field, 24, &mut tumi_rules::rng::Rng::new(0));
        position.queue.remove(0);
        // A full drop more leaves it no choice but to use the trigger.
        position.standing.pending = 60;
        let mut next_move = || {
            let chain = Play::of(tactics, &position).chain;
            position.queue.remove(0);
            position.field = chain.field;
            chain.steps
        };
        assert!(next_move() >= 6 || next_move() >= 6, "{tactics}");
    }
}

#[test]
fn it_digs_out_when_buried() {
    let before = read("dig-out").field.nuisance_count();
    for (digging, _) in plays("dig-out", |it| it.standing.committed = 18) {
        assert!(digging.chain.field.nuisance_count() < before);
    }
}

#[test]
fn it_kills_an_enemy_that_has_no_answer_but_only_once() {
    for (killing, after) in plays("kill", doom_the_enemy) {
        assert!(killing.made >= 72);
        assert!(after.made < 72);
    }
}

#[test]
fn it_harasses_a_buried_enemy() {
    for (harassing, _) in plays("harass", doom_the_enemy) {
        assert!(harassing.made >= 4);
    }
}

#[test]
fn it_spends_an_all_clear() {
    let [(spending, without), _] = plays("all-clear", |it| it.standing.all_clear = false);
    assert!(spending.made >= 30 && without.made == 0);
}

#[test]
fn its_chance_follows_the_nuisance() {
    let chance = |change: fn(&mut Position)| {
        let mut position = read("harmless-nuisance");
        change(&mut position);
        Play::of("", &position).term("win")
    };
    assert!(chance(doom_the_enemy) > 90.0);
    assert!((20.0..80.0).contains(&chance(|_| ())));
    assert!(chance(|it| it.standing.committed = 3000) < 10.0);
}

#[test]
fn a_target_or_a_weight_that_is_given_still_has_its_effect() {
    let position = read("harmless-nuisance");
    assert!(Play::of("match_target=1000", &position).chain.score >= 1000);

    let mut peace = read("kill");
    peace.queue.rotate_left(1);
    let value = |options| Play::of(options, &peace).term("value");
    assert!(value("kill=4") > value("kill=0.1"));
}

#[test]
fn leftover_points_offset_nothing_until_a_chain_fires() {
    let mut position = read("harmless-nuisance");
    position.standing.leftover_points = 400;
    assert_eq!(Play::of("", &position).term("due"), 2.0);
}
