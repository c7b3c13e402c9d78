//! How `beam` keeps to other rules, and stays alive.

use tumi_rules::Simd;
use tumi_rules::puyo::{COLUMNS, Color, Field, HiddenRow, Queue, Rules};
use tumi_rules::rng::Rng;
use tumi_search::puyo::teacher::{Aim, Inputs, Teacher};
use tumi_search::puyo::{Beam, Candidate, Position};
use tumi_search::{Ai, Decider, Stop, Verdict, decide, snapshot};

const SMALL: &str = "width=8,depth=4,guesses=2";

fn beam(options: &str) -> Beam {
    Beam::with_options(options).unwrap()
}

fn case(name: &str) -> Position {
    let path = format!("{}/tests/data/{name}.position", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

fn choice(ai: &mut Beam, position: &Position) -> Candidate {
    *decide(ai, position, &Stop::never()).unwrap().best().unwrap()
}

fn random_rules(pop: u8, least_rows: usize, rng: &mut Rng) -> Rules {
    let mut rules = [Rules::TSU, Rules::CLASSIC, Rules::FEVER_PAIRS][rng.below(3)];
    (rules.pop, rules.rows) = (pop, (least_rows + rng.below(13 - least_rows)) as u8);
    rules.hidden_row = [HiddenRow::Ghost, HiddenRow::Live, HiddenRow::None][rng.below(3)];
    (rules.spawn, rules.climb) = (rng.below(COLUMNS) as u8, rng.below(2) == 0);
    rules.death = 1 << rules.spawn | 1 << rng.below(COLUMNS);
    rules
}

/// Plays `moves` pairs alone, with a row of nuisance after every sixth if there is `rain`.
/// Fails at a death, and gives the steps of the longest chain.
fn play(ai: &mut Beam, rules: Rules, queue: &Queue, moves: usize, rain: bool) -> u32 {
    let (mut position, mut longest) = (Position::default(), 0);
    position.rules = rules;
    position.rules.colors = queue.colors();
    for turn in 0..moves {
        position.queue = queue.pairs(turn, 2);
        let mut chain = rules.resolve(&choice(ai, &position).after);
        if rain && turn % 6 == 5 {
            rules.drop_nuisance(&mut chain.field, 6, &mut Rng::new(0));
        }
        assert!(!rules.is_dead(&chain.field), "died at move {turn} from {position}");
        (position.field, longest) = (chain.field, longest.max(chain.steps));
    }
    longest
}

#[test]
fn it_lives_and_chains_under_random_rules() {
    let mut rng = Rng::new(1);
    for (seed, (pop, least_steps)) in (0..12).zip([(3, 8), (4, 6), (5, 3)].into_iter().cycle()) {
        let rules = random_rules(pop, 10, &mut rng);
        let longest = play(&mut beam(SMALL), rules, &Queue::new(seed), 100, false);
        assert!(longest >= least_steps, "{longest} steps under {rules}");
    }
}

#[test]
fn low_levels_do_not_die_alone() {
    for level in 1..=7 {
        let queue = Queue::with_colors(level, 5).unwrap();
        play(&mut beam(&format!("level={level}")), Rules::TSU, &queue, 300, false);
    }
}

#[test]
fn it_lives_under_a_fatal_hidden_row() {
    for seed in 1..=4 {
        play(
            &mut beam("level=8"),
            "tsu,hidden-row=fatal".parse().unwrap(),
            &Queue::new(seed),
            500,
            false,
        );
    }
}

#[test]
fn it_digs_as_fast_as_it_rains() {
    for seed in 1..=3 {
        play(&mut beam(SMALL), Rules::TSU, &Queue::new(seed), 200, true);
    }
}

#[test]
fn a_later_death_ranks_above_an_earlier_one() {
    let position = case("buried-at-once");
    let survives_the_drop = |candidate: &Candidate| {
        let mut field = position.rules.resolve(&candidate.after).field;
        position.rules.drop_nuisance(&mut field, 30, &mut Rng::new(0));
        !position.rules.is_dead(&field)
    };
    for options in ["", "effort=frame", "level=4", "level=7"] {
        let decision = decide(&mut beam(options), &position, &Stop::never()).unwrap();
        let scored =
            decision.ranked().into_iter().filter(|it| matches!(it.verdict, Verdict::Scored(_)));
        let survivals: Vec<_> = scored.map(|it| survives_the_drop(&it.candidate)).collect();
        assert!(survivals[0] && survivals.is_sorted_by(|a, b| a >= b), "{options}: {survivals:?}");
    }
}

#[test]
fn a_buried_field_fires_what_it_has() {
    let position = case("buried-and-building");
    assert_eq!(position.rules.resolve(&choice(&mut beam(""), &position).after).steps, 8);
}

#[test]
fn it_searches_past_a_wall_where_the_host_says_that_it_can() {
    // Only a move that is searched on, and not just evaluated, is seen to lead to the red pop.
    let text = format!("{}/RR.O..\nqueue: GB,RR", ["...O.."; 12].join("/"));
    let mut position: Position = text.parse().unwrap();
    position.landings = Some(["6U".parse().unwrap()].into_iter().collect());
    let mut ai = beam("target=40");
    let best = choice(&mut ai, &position);
    let planned = ai.explain(&position, &best).unwrap().unwrap().chain.unwrap();
    assert_eq!((planned.steps, planned.moves_ahead), (1, 1));
}

#[test]
fn it_uses_all_eight_pairs() {
    // Nothing can pop before the eighth pair, which guessed pairs would not have waited for.
    let position: Position = "......\nqueue: RG,BY,PR,GB,YP,RG,BY,RP".parse().unwrap();
    let mut ai = beam("target=40");
    let best = choice(&mut ai, &position);
    let planned = ai.explain(&position, &best).unwrap().unwrap().chain.unwrap();
    assert_eq!((planned.steps, planned.moves_ahead), (1, 7));
}

/// A settled field of up to `puyos` on which nothing pops.
fn random_field(rules: &Rules, puyos: usize, rng: &mut Rng) -> Field {
    let mut field = Field::EMPTY;
    for _ in 0..puyos {
        let mut next = field;
        rules.push(&mut next, rng.below(COLUMNS), Color::ALL[rng.below(3)].into());
        if rules.resolve(&next).steps == 0 && !rules.is_dead(&next) {
            field = next;
        }
    }
    field
}

#[test]
fn a_chain_that_is_planned_for_now_is_the_one_that_the_move_fires() {
    let (mut rng, mut ai, mut said_now) = (Rng::new(1), beam(SMALL), 0);
    let random = (0..150).map(|seed| {
        let mut position =
            Position::new(Field::EMPTY, Queue::with_colors(seed, 3).unwrap().pairs(0, 3));
        position.field = random_field(&position.rules, rng.below(70), &mut rng);
        position.standing.committed = [0, 0, 3, 12][rng.below(4)];
        position
    });
    for position in random.chain([case("false-now")]) {
        for judged in decide(&mut ai, &position, &Stop::never()).unwrap().candidates {
            let fired = position.rules.resolve(&judged.candidate.after);
            let planned = ai.explain(&position, &judged.candidate).unwrap().unwrap().chain;
            if let Some(now) = planned.filter(|planned| planned.moves_ahead == 0) {
                assert_eq!((now.steps, now.score), (fired.steps, fired.score), "{position}");
                said_now += 1;
            }
        }
    }
    assert!(said_now > 100, "{said_now}");
}

#[test]
fn every_instruction_set_decides_alike_under_random_rules() {
    let mut rng = Rng::new(2);
    for (seed, pop) in (0..20).zip((2..=6).cycle()) {
        let mut position = Position::new(Field::EMPTY, Queue::new(seed).pairs(0, 2));
        position.rules = random_rules(pop, 6, &mut rng);
        position.field = random_field(&position.rules, rng.below(70), &mut rng);
        position.standing.pending = rng.below(8) as u32;
        let text = |simd| snapshot(&mut beam(&format!("{SMALL},simd={simd}")), &position).unwrap();
        let texts: Vec<_> = Simd::available().map(text).collect();
        assert!(texts.iter().all(|text| *text == texts[0]), "{position}");
    }
}

#[test]
fn the_probe_finds_the_pops_and_chains_that_the_simulator_does() {
    let network = include_str!("../../src/puyo/beam/eval/networks/tsu.network");
    let (mut teacher, mut rng, mut chains) = (Teacher::new(network).unwrap(), Rng::new(3), 0);
    for pop in [2, 3, 5, 6].into_iter().cycle().take(600) {
        let mut rules = random_rules(pop, 6, &mut rng);
        (rules.spawn, rules.death) = (2, 0);
        let field = random_field(&rules, rng.below(90), &mut rng);
        // The fewest puyos of `color` in `column` that pop, and the steps that follow.
        let trigger = |column: usize, color: Color| {
            let mut field = field;
            (1..=3).take(rules.grouping_rows().saturating_sub(field.height(column))).find_map(
                |keys| {
                    field.push(column, color.into());
                    Some((keys, rules.resolve(&field).steps)).filter(|it| it.1 > 0)
                },
            )
        };
        let is_open =
            |&column: &usize| rules.reachable(&field).iter().any(|it| it.column() == column);
        let places =
            (0..COLUMNS).filter(is_open).flat_map(|at| [0, 1, 2].map(|it| (at, Color::ALL[it])));
        let triggers: Vec<_> =
            places.filter_map(|(column, color)| trigger(column, color)).collect();

        teacher.start(&rules, Color::ALL[..3].iter().copied().collect(), false, Aim::Usual);
        let inputs = teacher.inputs(&field);
        let input = |name: &str| usize::from(inputs[Inputs::row(name).unwrap()]);
        for keys in 1..=3 {
            let pops = triggers.iter().filter(|it| it.0 <= keys).count();
            assert_eq!(input(&format!("pops_by_{keys}")), pops, "{rules} {field}");
        }
        let chaining = triggers.iter().filter(|it| it.1 > 1).count();
        assert_eq!(input("triggers"), chaining, "{rules} {field}");
        chains += chaining;
    }
    assert!(chains > 100, "{chains}");
}
