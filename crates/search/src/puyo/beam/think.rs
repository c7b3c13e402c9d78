//! One decision, from a position to the score of each move.

use tumi_rules::puyo::{Clock, Placement, PlacementSet};
use tumi_rules::rng::Rng;

use super::exchange;
use super::planner::{Asked, Planner, main_enemy};
use super::thought::Thought;
use super::units::{BIT, DECIDED, ONE, share};
use crate::Stop;
use crate::puyo::{Enemy, Position};

/// What an overlooked move loses, which is more than any death costs.
const OVERLOOKED: i32 = 64 * ONE;
/// An attack that is this far ahead of the best quiet move, or behind it, needs no second look.
const CLEAR_LEAD: i32 = 2 * BIT;
/// The most that the small search of an exchange is believed to show, either way.
const MOST_SWING: i32 = 4 * BIT;

/// Thinks about `position`, whose host has `offered` these moves so far.
pub fn think(
    planner: &mut Planner,
    position: &Position,
    offered: PlacementSet,
    stop: &Stop,
) -> Thought {
    let mut thought = planner.plan((position, offered), planner.config.size, stop);
    let Some(enemy) = main_enemy(position) else { return thought };
    let (Enemy { field, state }, rules) = (&position.enemies[enemy], &position.rules);
    // A host may show a chain on the enemy's field before it says that one is running.
    let is_still = state.chain.is_none() && rules.resolve(field).field == *field;
    let is_calm = is_still && !thought.goal.may_drop() && state.standing.incoming() == 0;
    // In turns an attack lands before any answer can be built, which the network can tell alone.
    if is_calm && rules.known_clock() != Clock::Turns && !state.queue.is_empty() {
        mind_attacks(planner, &mut thought, (position, offered), enemy, stop);
        mind_reply(planner, &mut thought, position, enemy, stop);
    }
    overlook(&mut thought, position, planner.config.overlook);
    thought
}

/// Charges each move with what it would lose if the enemy fired what it can.
fn mind_attacks(
    planner: &mut Planner,
    thought: &mut Thought,
    (position, offered): Asked,
    enemy: usize,
    stop: &Stop,
) {
    let mut losses = [0; Placement::COUNT];
    for attacked in exchange::attacked(position, &position.enemies[enemy]) {
        let Some(answer) = glance(planner, thought, (&attacked, offered), stop) else { return };
        for (root, loss) in losses.iter_mut().enumerate() {
            *loss = (thought.score(root) - answer.score(root)).clamp(*loss, MOST_SWING);
        }
    }
    thought.shifts = losses.map(|loss| -share(loss, planner.config.weights.defence));
}

/// Compares the best attack with the best quiet move once more, from the enemy's side.
fn mind_reply(
    planner: &mut Planner,
    thought: &mut Thought,
    position: &Position,
    enemy: usize,
    stop: &Stop,
) {
    let [Some(attack), Some(quiet)] =
        [true, false].map(|attacks| thought.best_of(|root| thought.attacks(root) == attacks))
    else {
        return;
    };
    let lead = thought.score(attack) - thought.score(quiet);
    if lead.abs() >= CLEAR_LEAD || thought.openings[attack].finish.is_enough {
        return;
    }
    let [Some(after_attack), Some(after_quiet)] = [attack, quiet].map(|root| {
        let turned = exchange::turned(position, &position.enemies[enemy], Placement::ALL[root]);
        let reply = glance(planner, thought, (&turned, PlacementSet::default()), stop)?;
        Some(reply.best().map_or(-DECIDED, |best| reply.score(best)))
    }) else {
        return;
    };
    let its_lead = (after_quiet - after_attack).clamp(-MOST_SWING, MOST_SWING);
    for root in 0..Placement::COUNT {
        if thought.attacks(root) {
            thought.shifts[root] += share(its_lead - lead, planner.config.weights.reply);
        }
    }
}

/// A small search for the sake of `thought`, if the player makes those and has the time.
fn glance(
    planner: &mut Planner,
    thought: &mut Thought,
    asked: Asked,
    stop: &Stop,
) -> Option<Thought> {
    let size = planner.config.size.for_exchanges().filter(|_| !stop.is_set())?;
    let found = planner.plan(asked, size, stop);
    thought.nodes += found.nodes;
    found.findings.is_whole.then_some(found)
}

/// Makes a low level miss each move with a chance of `chance`, and the same ones whenever it meets
/// this position.
fn overlook(thought: &mut Thought, position: &Position, chance: i32) {
    let pair = position.queue[0];
    let codes = [pair.axis, pair.child].map(|color| u16::from(color.code()));
    let stir = |seed: u64, bits: u16| Rng::stream(seed, bits.into()).next_u64();
    let mut rng = Rng::new(position.field.to_entry().into_iter().chain(codes).fold(0, stir));
    for shift in &mut thought.shifts {
        *shift -= OVERLOOKED * i32::from((rng.below(ONE as usize) as i32) < chance);
    }
}
