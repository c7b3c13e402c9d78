//! What comes of `beam`'s moves against an enemy.

use tumi_rules::puyo::{Chain, Queue, Row13};
use tumi_rules::rng::Rng;
use tumi_search::puyo::{Beam, Position};
use tumi_search::{Ai, Decider, Explanation, Stop, decide, snapshot};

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

/// The play in the named position, and the play after `change`.
fn plays(name: &str, change: fn(&mut Position)) -> (Play, Play) {
    let (position, mut changed) = (read(name), read(name));
    change(&mut changed);
    insta::assert_snapshot!(
        name,
        snapshot(&mut Beam::with_options("").unwrap(), &position).unwrap()
    );
    (Play::of("", &position), Play::of("", &changed))
}

fn doom_the_enemy(position: &mut Position) {
    position.enemies[0].state.standing.committed = 3000;
}

#[test]
fn it_keeps_its_main_chain_for_a_large_attack() {
    let (small, large) = plays("offset-with-a-side-chain", |it| it.standing.committed = 100);
    assert!(small.term("ready") >= 9.0 && small.made >= 10);
    assert!(large.made >= 100);
}

#[test]
fn it_answers_only_nuisance_that_would_hurt() {
    let (calm, pressed) = plays("harmless-nuisance", |it| it.standing.committed = 60);
    assert!(calm.chain.steps < 4);
    assert!(pressed.made >= 60);
}

#[test]
fn it_ignores_a_chain_that_is_already_cancelled() {
    let uncancel = |it: &mut Position| it.enemies[0].state.standing.pending = 0;
    let (calm, pressed) = plays("nuisance-already-cancelled", uncancel);
    assert_eq!(calm.term("due"), 0.0);
    assert!(pressed.term("due") > 0.0);
}

#[test]
fn it_builds_while_a_long_chain_runs_and_fires_in_time() {
    let end_it =
        |it: &mut Position| it.enemies[0].state.chain.as_mut().unwrap().frames_left = Some(20);
    let (patient, pressed) = plays("long-enemy-chain", end_it);
    assert!(pressed.chain.steps >= 6);
    assert!(patient.chain.steps < 2 && patient.why.chain.unwrap().score > pressed.chain.score);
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
    let (braced, _) = plays("counter-after-the-drop", |it| it.standing.committed = 0);
    let mut position = read("counter-after-the-drop");
    (position.field, position.standing.committed) = (braced.chain.field, 0);
    position.rules.drop_nuisance(&mut position.field, 24, &mut Rng::new(0));
    position.queue.remove(0);
    // A full drop more leaves it no choice but to use the trigger.
    position.standing.pending = 60;
    let mut next_move = || {
        let chain = Play::of("", &position).chain;
        position.queue.remove(0);
        position.field = chain.field;
        chain.steps
    };
    assert!(next_move() >= 6 || next_move() >= 6);
}

#[test]
fn it_digs_out_when_buried() {
    let before = read("dig-out").field.nuisance_count();
    let (digging, _) = plays("dig-out", |it| it.standing.committed = 18);
    assert!(digging.chain.field.nuisance_count() < before);
}

#[test]
fn it_kills_an_enemy_that_has_no_answer_but_only_once() {
    let (killing, after) = plays("kill", doom_the_enemy);
    assert!(killing.made >= 72);
    assert!(after.made < 72);
}

#[test]
fn it_soon_finishes_a_buried_enemy() {
    plays("harass", doom_the_enemy);
    let mut position = read("harass");
    let made = Queue::new(1).pairs(0, 6).into_iter().map(|next| {
        let play = Play::of("", &position);
        position.field = play.chain.field;
        position.queue = position.queue[1..].iter().copied().chain([next]).collect();
        play.made
    });
    assert!(made.sum::<u32>() >= 54);
}

#[test]
fn it_spends_an_all_clear() {
    let (spending, without) = plays("all-clear", |it| it.standing.all_clear = false);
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
fn no_option_switches_another_off() {
    let position = read("harmless-nuisance");
    for options in ["match_target=1000", "target=1000", "level=2,overlook=0,style=builder"] {
        let play = Play::of(options, &position);
        assert!(play.chain.score >= 1000 && play.term("win") > 0.0, "{options}");
    }
    let scores = |options: &str| {
        let mut ai = Beam::with_options(options).unwrap();
        ["harass", "all-clear", "long-enemy-chain"]
            .map(|name| snapshot(&mut ai, &read(name)).unwrap())
    };
    for base in ["level=6,overlook=0", "level=9,target=90000"] {
        for option in ["style=counter", "polish=4", "doubt=4", "foresight=0.1", "haste=0.2"] {
            assert!(scores(base) != scores(&format!("{base},{option}")), "{base},{option}");
        }
    }
}

#[test]
fn it_takes_a_sure_kill_on_any_clock() {
    for rules in ["tsu", "tsu,clock=frames", "tsu,clock=turns", "tsu,move-frames=150"] {
        let mut position = read("sure-kill");
        position.rules = rules.parse().unwrap();
        let play = Play::of("", &position);
        assert!(play.made == 75 && play.why.plan.starts_with("kill"), "{rules}");
    }
}

#[test]
fn it_takes_an_all_clear_that_is_in_sight() {
    for name in ["all-clear-side", "all-clear-rows"] {
        for rules in ["tsu", "tsu,clock=frames", "tsu,clock=turns"] {
            let mut position = read(name);
            position.rules = rules.parse().unwrap();
            for _ in 0..2 {
                position.field = Play::of("", &position).chain.field;
                position.queue.remove(0);
            }
            assert!(position.field.is_empty(), "{name} under {rules}");
        }
    }
}

#[test]
fn it_answers_a_running_chain_as_soon_as_the_clock_demands() {
    let steps = |rules: &str| {
        let mut position = read("long-enemy-chain");
        position.rules = rules.parse().unwrap();
        position.enemies[0].state.chain.as_mut().unwrap().frames_left = Some(130);
        Play::of("", &position).chain.steps
    };
    assert!(steps("tsu,move-frames=20") < 2);
    assert!(steps("tsu,move-frames=150") >= 6 && steps("tsu,clock=turns") >= 6);
}

#[test]
fn an_empty_field_is_not_called_crowded() {
    let plan = Play::of("level=8", &read("empty-is-crowded")).why.plan;
    assert!(plan.starts_with("build:"), "{plan}");
}

#[test]
fn leftover_points_offset_nothing_until_a_chain_fires() {
    let mut position = read("harmless-nuisance");
    position.standing.leftover_points = 400;
    assert_eq!(Play::of("", &position).term("due"), 2.0);
}
