//! How `beam` answers an enemy. In each position the move changes when the nuisance does.

use tumi_rules::puyo::{Chain, Row13};
use tumi_search::puyo::{Beam, Candidate, Position};
use tumi_search::{Ai, Decider, Explanation, Stop, decide, snapshot};

struct Play {
    best: Candidate,
    chain: Chain,
    why: Explanation,
}

impl Play {
    fn of(position: &Position) -> Self {
        let mut ai = Beam::with_options("").unwrap();
        let best = *decide(&mut ai, position, &Stop::never()).unwrap().best().unwrap();
        let why = ai.explain(position, &best).unwrap().unwrap();
        Self { best, chain: best.after.resolve(Row13::Survives), why }
    }

    /// The plan without its reason.
    fn plan(&self) -> &str {
        self.why.plan.split(':').next().unwrap()
    }

    fn term(&self, name: &str) -> f64 {
        self.why.terms.iter().find(|term| term.name == name).unwrap().value
    }
}

fn read(name: &str) -> Position {
    let path = format!("{}/tests/data/versus/{name}.position", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

/// The play in the named position, and the different play after `change`.
fn plays(name: &str, change: fn(&mut Position)) -> (Play, Play) {
    let mut position = read(name);
    insta::assert_snapshot!(
        name,
        snapshot(&mut Beam::with_options("").unwrap(), &position).unwrap()
    );
    let play = Play::of(&position);
    change(&mut position);
    let changed = Play::of(&position);
    assert_ne!(play.best.after, changed.best.after);
    (play, changed)
}

fn doom_the_enemy(position: &mut Position) {
    position.enemies[0].state.standing.committed = 3000;
}

#[test]
fn it_offsets_with_the_smallest_chain_that_is_enough() {
    let (small, large) = plays("offset-with-a-side-chain", |it| it.standing.committed = 100);
    assert_eq!((small.plan(), small.chain.score / 70), ("offset", 10));
    assert!(small.term("ready") >= 9.0);
    assert_eq!((large.plan(), large.chain.steps), ("counter", 13));
}

#[test]
fn it_ignores_harmless_nuisance() {
    let (calm, pressed) = plays("harmless-nuisance", |it| it.standing.committed = 60);
    assert_eq!((calm.plan(), calm.chain.steps), ("build", 0));
    assert_eq!(pressed.plan(), "counter");
}

#[test]
fn it_ignores_a_chain_that_is_already_cancelled() {
    let (calm, pressed) =
        plays("nuisance-already-cancelled", |it| it.enemies[0].state.standing.pending = 0);
    assert_eq!((calm.plan(), calm.chain.steps), ("build", 0));
    assert_eq!(pressed.plan(), "offset");
}

#[test]
fn it_builds_while_a_long_chain_runs_and_fires_in_time() {
    let (patient, pressed) = plays("long-enemy-chain", |it| it.standing.committed = 30);
    assert_eq!((patient.plan(), patient.chain.steps), ("build, then answer", 0));
    assert!(patient.why.chain.unwrap().score > pressed.chain.score);
    assert_eq!(pressed.plan(), "counter");

    let mut late = read("long-enemy-chain");
    late.enemies[0].state.chain.as_mut().unwrap().frames_left = Some(20);
    assert_eq!(Play::of(&late).chain, pressed.chain);
}

#[test]
fn it_estimates_a_running_chain_from_the_mirrored_arguments_alone() {
    let full = read("long-enemy-chain");
    let mut mirrored = Position::from_arguments(full.field, &full.arguments(), &Default::default());
    mirrored.queue.clone_from(&full.queue);
    let due = |position| Play::of(position).term("due");
    // Only the enemy's leftover points are unknown.
    assert!((due(&mirrored) - due(&full)).abs() <= 1.0);
    assert_eq!(Play::of(&mirrored).plan(), "build, then answer");
}

#[test]
fn it_keeps_its_trigger_above_the_drop_and_fires_after_it() {
    let (braced, calm) = plays("counter-after-the-drop", |it| it.standing.committed = 0);
    assert_eq!((braced.plan(), calm.plan()), ("counter after the drop", "build"));

    let mut position = read("counter-after-the-drop");
    (position.field, position.standing.committed) = (braced.chain.field, 0);
    position.field.drop_nuisance(24, &mut tumi_rules::rng::Rng::new(0));
    let mut next_move = || {
        position.queue.remove(0);
        let chain = Play::of(&position).chain;
        position.field = chain.field;
        chain.steps
    };
    assert!(next_move() >= 6 || next_move() >= 6);
}

#[test]
fn it_digs_out_when_buried() {
    let (digging, pressed) = plays("dig-out", |it| it.standing.committed = 18);
    assert_eq!((digging.plan(), pressed.plan()), ("dig", "offset"));
    assert!(digging.chain.field.nuisance_count() < digging.best.after.nuisance_count());
}

#[test]
fn it_kills_an_enemy_that_has_no_answer_but_only_once() {
    let (killing, after) = plays("kill", doom_the_enemy);
    assert_eq!((killing.plan(), killing.chain.steps), ("kill", 6));
    assert_eq!(after.chain.steps, 0);
}

#[test]
fn it_harasses_a_buried_enemy() {
    let (harassing, after) = plays("harass", doom_the_enemy);
    assert_eq!((harassing.plan(), after.plan()), ("harass", "build"));
}

#[test]
fn it_spends_an_all_clear() {
    let (spending, without) = plays("all-clear", |it| it.standing.all_clear = false);
    assert!(spending.chain.steps > 0 && spending.why.plan.contains("with the all clear"));
    assert_eq!(without.chain.steps, 0);
}

#[test]
fn leftover_points_offset_nothing_until_a_chain_fires() {
    let mut position = read("harmless-nuisance");
    position.standing.leftover_points = 400;
    assert_eq!(Play::of(&position).term("due"), 2.0);
}
