//! What `beam` sees of the ends of a chain, and how it builds against time.

use tumi_rules::puyo::{COLUMNS, Chain, ChainStep, Clock, Color, Field, Queue, Rules, frames};
use tumi_search::puyo::teacher::{Aim, Inputs, Teacher};
use tumi_search::puyo::{Beam, Enemy, Position, RunningChain};
use tumi_search::{Ai, Stop, decide};

/// Makes move number `turn` on `field`, in a position that `prepare` may add to.
fn play(
    ai: &mut Beam,
    field: Field,
    (queue, turn): (&Queue, usize),
    prepare: impl Fn(&mut Position),
) -> Chain {
    let mut position = Position::new(field, queue.pairs(turn, 3));
    position.rules.colors = queue.colors();
    prepare(&mut position);
    Rules::TSU.resolve(&decide(ai, &position, &Stop::never()).unwrap().best().unwrap().after)
}

/// The field before each of the first `moves` moves of a solo game.
fn built_fields(queue: &Queue, moves: usize) -> Vec<Field> {
    let (mut ai, mut fields) = (Beam::with_options("level=8").unwrap(), vec![Field::EMPTY]);
    for turn in 0..moves - 1 {
        fields.push(play(&mut ai, fields[turn], (queue, turn), |_| ()).field);
    }
    fields
}

/// Every chain of two or more steps that up to three puyos of one colour would start.
fn triggered(field: &Field) -> Vec<Vec<ChainStep>> {
    let trigger = |(column, color): (usize, Color)| {
        let mut field = *field;
        let mut chains = (0..3).map(|_| {
            field.push(column, color.into());
            Rules::TSU.trace(&field, 0)
        });
        chains.find(|steps| !steps.is_empty()).filter(|steps| steps.len() > 1)
    };
    let places = (0..COLUMNS).flat_map(|column| Color::ALL.map(|color| (column, color)));
    places.filter_map(trigger).collect()
}

fn cells(step: &ChainStep) -> impl Iterator<Item = (usize, usize)> {
    step.groups.iter().flat_map(|group| group.cells.iter().copied())
}

/// The score without its bonuses, in units of 80 points.
fn tally(steps: &[ChainStep]) -> usize {
    let power = |step: &ChainStep| Rules::TSU.power_of_step(step.number) as usize;
    steps.iter().map(|step| cells(step).count() * power(step) / 8).sum()
}

#[test]
fn it_sees_the_short_chains_and_the_tail_that_the_simulator_does() {
    let network = include_str!("../../src/puyo/beam/eval/networks/tsu.network");
    let (mut teacher, mut tails) = (Teacher::new(network).unwrap(), 0);
    teacher.start(&Rules::TSU, Color::ALL.into_iter().collect(), false, Aim::Usual);
    let fields = (0..24).flat_map(|seed| built_fields(&Queue::new(seed), 24));
    // On these, every column is within reach and has room for three keys.
    for field in fields.filter(|field| field.heights().iter().all(|&height| height <= 9)) {
        let (inputs, chains) = (teacher.inputs(&field), triggered(&field));
        let input = |name: &str| usize::from(inputs[Inputs::row(name).unwrap()]);
        for steps in 2..=4 {
            let richest = chains.iter().filter(|it| it.len() == steps).map(|it| tally(it)).max();
            let expected = richest.unwrap_or(0) >> (steps - 2);
            assert_eq!(input(&format!("quick_{steps}")), expected, "{field}");
        }

        let Some(most) = chains.iter().map(|it| tally(it)).max() else { continue };
        let tail = |steps: &Vec<ChainStep>| {
            let (columns, rows): (Vec<_>, Vec<_>) = cells(steps.last().unwrap()).unzip();
            [columns.iter().min(), columns.iter().max(), rows.iter().min()].map(|it| *it.unwrap())
        };
        let seen = ["tail_first", "tail_last", "tail_row"].map(input);
        assert!(chains.iter().any(|it| tally(it) == most && tail(it) == seen), "{field}");
        tails += 1;
    }
    assert!(tails > 100, "{tails}");
}

#[test]
fn it_uses_the_time_of_a_running_chain_to_pass_it() {
    const FIRST: usize = 16;
    const LAST: usize = 27;
    let answers = |seed: &u16| {
        let (queue, mut ai) =
            (Queue::new(*seed), Beam::with_options("level=9,overlook=0").unwrap());
        let mut field = built_fields(&queue, FIRST + 1)[FIRST];
        (FIRST..=LAST).any(|turn| {
            let chain = play(&mut ai, field, (&queue, turn), |position| {
                let (mut enemy, mut running) = (Enemy::default(), RunningChain::default());
                running.steps_scored = Some(10);
                running.frames_left = Some(66 * (LAST - turn) as u32 + 20);
                enemy.state.chain = Some(running);
                position.enemies.push(enemy);
                position.standing.pending = 400;
                position.rules.clock = Clock::Frames;
            });
            field = chain.field;
            chain.score >= 400 * 70
        })
    };
    // Its 32 puyos could make at most 20,200 points when the chain began.
    assert!((0..8).filter(answers).count() >= 6);
}

/// The frames that `options` lose to splits in the first 16 moves of six games.
fn split_frames(options: &str, clock: Clock, has_enemy: bool) -> u32 {
    let game = |seed| {
        let (queue, mut ai) = (Queue::new(seed), Beam::with_options(options).unwrap());
        let (mut field, mut lost) = (Field::EMPTY, 0);
        for turn in 0..16 {
            let mut position = Position::new(field, queue.pairs(turn, 3));
            position.rules.clock = clock;
            position.enemies.extend(has_enemy.then(Enemy::default));
            let decision = decide(&mut ai, &position, &Stop::never()).unwrap();
            let best = decision.best().unwrap();
            let [axis, child] = [best.placement.column(), best.placement.child_column()];
            lost += frames::split(field.height(axis).abs_diff(field.height(child)));
            field = Rules::TSU.resolve(&best.after).field;
        }
        lost
    };
    (0..6).map(game).sum()
}

#[test]
fn it_avoids_splits_only_in_a_duel_where_they_take_time() {
    let both = |clock, has_enemy| {
        ["level=9,overlook=0", "level=9,overlook=0,haste=0"]
            .map(|it| split_frames(it, clock, has_enemy))
    };
    let [hasty, idle] = both(Clock::Frames, true);
    assert!(2 * hasty < idle);
    for [hasty, idle] in [both(Clock::Frames, false), both(Clock::Turns, true)] {
        assert_eq!(hasty, idle);
    }
}
