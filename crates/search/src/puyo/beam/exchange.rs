//! The positions that would follow if either player attacked now.
//!
//! No line of a search has the enemy attack or answer, and the match network cannot see the pairs.
//! So these positions are searched too, each for the player who is attacked.

use tumi_rules::puyo::{Chain, Field, Placement, Rules};

use super::strike;
use super::timing::Timing;
use super::units::{MAIN_STEPS, rate};
use crate::puyo::{Enemy, EnemyState, Position, RunningChain};

/// A chain that the enemy can fire, with the pair that starts it just `landed`.
#[derive(Clone, Copy)]
struct Shot {
    landed: Field,
    chain: Chain,
    /// The moves that it must make first.
    wait: usize,
}

/// `position` once `enemy` has started its best quick attack, and its best main chain, as far as its
/// next two pairs fire either.
pub fn attacked(position: &Position, enemy: &Enemy) -> impl Iterator<Item = Position> {
    let (rules, shots) = (&position.rules, shots(&position.rules, enemy));
    let bonus = if enemy.state.standing.all_clear { rules.all_clear.min(1 << 16) } else { 0 };
    let sting = |shot: &Shot| {
        strike::power(shot.chain.steps, shot.chain.score as i32 / rate(rules) + bonus as i32)
    };
    // Of two that are as good, the earlier is kept.
    let quick = shots.iter().rev().filter(|shot| sting(shot).is_some()).max_by_key(|it| sting(it));
    let long = shots.iter().rev().filter(|shot| shot.chain.steps + 1 >= MAIN_STEPS);
    let chosen = [quick, long.max_by_key(|shot| shot.chain.score)].map(Option::<&Shot>::copied);
    chosen.into_iter().flatten().map(move |Shot { landed, wait, .. }| {
        // It is halfway through its move, on average.
        let frames = Timing::of(rules, &enemy.field).move_frames * (2 * wait as u32 + 1) / 2;
        let state = EnemyState {
            queue: enemy.state.queue[wait + 1..].to_vec(),
            standing: enemy.state.standing,
            chain: chain_after(rules, &landed, frames),
        };
        Position { enemies: vec![Enemy { field: landed, state }], ..position.clone() }
    })
}

/// `position` as `enemy` will see it, if the player makes `placement`.
pub fn turned(position: &Position, enemy: &Enemy, placement: Placement) -> Position {
    let Position { field, queue, rules, standing, .. } = position;
    let landed = rules.land(field, queue[0], placement).0;
    let chain = chain_after(rules, &landed, Timing::of(rules, field).move_frames);
    let state = EnemyState { queue: queue[1..].to_vec(), standing: *standing, chain };
    Position {
        rules: *rules,
        standing: enemy.state.standing,
        enemies: vec![Enemy { field: landed, state }],
        ..Position::new(enemy.field, enemy.state.queue.clone())
    }
}

/// The chain, if any, that starts on `landed` in so many `frames`.
fn chain_after(rules: &Rules, landed: &Field, frames: u32) -> Option<RunningChain> {
    let steps = rules.trace(landed, 0);
    let frames_left = Some(frames + rules.chain_frames(&steps));
    (!steps.is_empty()).then_some(RunningChain { steps_scored: Some(0), frames_left })
}

/// Every chain that the enemy's next two pairs fire, the earlier ones first.
fn shots(rules: &Rules, enemy: &Enemy) -> Vec<Shot> {
    let (mut shots, mut fields) = (Vec::new(), vec![enemy.field]);
    for (wait, &pair) in enemy.state.queue.iter().take(2).enumerate() {
        for field in std::mem::take(&mut fields) {
            for placement in rules.reachable(&field).iter() {
                let landed = rules.land(&field, pair, placement).0;
                match rules.resolve(&landed) {
                    Chain { steps: 0, .. } => fields.push(landed),
                    chain => shots.push(Shot { landed, chain, wait }),
                }
            }
        }
    }
    shots
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The enemy's second pair pops the reds, and then the nine greens that they kept apart.
    const LOADED: &str = "R.....\nqueue: YY,BG\nrules: tsu,clock=frames\nenemy:\n  G.....\n  \
        GG....\n  RR.G..\n  GRYGG.\n  GGYYB.\nenemy-queue: BB,RB,YG";

    #[test]
    fn an_attack_that_the_second_pair_fires_is_running_with_the_time_of_both_moves() {
        let position: Position = LOADED.parse().unwrap();
        let (rules, enemy) = (&position.rules, &position.enemies[0]);
        let [attacked] = &attacked(&position, enemy).collect::<Vec<_>>()[..] else { panic!() };
        let Enemy { field, state } = &attacked.enemies[0];
        assert_eq!(field.puyo_count(), enemy.field.puyo_count() + 4);
        assert_eq!((rules.resolve(field).steps, &state.queue[..]), (2, &enemy.state.queue[2..]));
        let wait =
            state.chain.unwrap().frames_left.unwrap() - rules.chain_frames(&rules.trace(field, 0));
        assert_eq!(wait, 3 * Timing::of(rules, &enemy.field).move_frames / 2);
    }

    #[test]
    fn the_enemy_sees_the_move_and_the_pairs_after_it() {
        let position: Position = LOADED.parse().unwrap();
        let turned = turned(&position, &position.enemies[0], "1U".parse().unwrap());
        assert_eq!(turned.check(), Ok(()));
        assert_eq!(turned.field, position.enemies[0].field);
        let Enemy { field, state } = &turned.enemies[0];
        assert_eq!((field.height(0), state.chain), (3, None));
        assert_eq!(state.queue, position.queue[1..]);
    }
}
