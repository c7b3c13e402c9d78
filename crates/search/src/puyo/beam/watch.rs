//! What to take the times for that the host has not told.

use std::borrow::Cow;

use tumi_rules::puyo::{Clock, Field, Pair, Placement, Rules};

use super::planner::main_enemy;
use super::threat::Outlook;
use crate::puyo::{Enemy, Position};

/// The frames of a chain step until the game shows otherwise. A plan that counts on slow chains is
/// lost where they are quick, while one for quick chains is only weaker where they are slow.
const QUICK_STEP_FRAMES: u16 = 38;

/// Looks out for a chain of the enemy that is as slow as those of Tsu.
#[derive(Default)]
pub struct Watch {
    last: Option<Sight>,
    has_slow_chains: bool,
}

/// What is kept of a position.
#[derive(Clone, Copy)]
struct Sight {
    field: Field,
    pair: Pair,
    /// The steps that the enemy's chain has still to make.
    steps: u32,
}

impl Watch {
    /// Takes in the next position, and gives it with the times to play by.
    ///
    /// A position that does not follow from the last one starts a new game, so the order of
    /// unrelated questions changes no answer.
    pub fn timed<'a>(&mut self, position: &'a Position) -> Cow<'a, Position> {
        let (mut timed, last) = (Cow::Borrowed(position), self.last.take());
        let Some(enemy) = main_enemy(position).map(|at| &position.enemies[at]) else {
            return timed;
        };
        if position.rules.known_clock() == Clock::Unknown {
            self.observe(last, position, enemy);
            if self.has_slow_chains {
                timed.to_mut().rules.clock = Clock::Frames;
            } else if enemy.state.chain.is_none() && position.standing.incoming() == 0 {
                // Nuisance on its way is still answered early, as on any unknown clock.
                timed.to_mut().rules.step_frames = Some(QUICK_STEP_FRAMES);
            }
        }
        for (at, enemy) in position.enemies.iter().enumerate() {
            if let Some(frames) = least_frames_left(enemy, &timed.rules) {
                timed.to_mut().enemies[at].state.chain.get_or_insert_default().frames_left =
                    Some(frames);
            }
        }
        timed
    }

    fn observe(&mut self, last: Option<Sight>, position: &Position, enemy: &Enemy) {
        let Position { field, rules, .. } = position;
        let steps = rules.resolve(&enemy.field).steps;
        self.last = Some(Sight { field: *field, pair: position.queue[0], steps });
        let before = last.filter(|last| last.leads_to(field, rules));
        // Hosts ask again when nuisance comes.
        self.has_slow_chains &= before.is_some() || last.is_some_and(|last| last.field == *field);
        match (enemy.state.chain, before) {
            (Some(chain), _) if chain.frames_left.is_some() => {
                self.has_slow_chains = Outlook::of(enemy, position).is_like_tsu;
            }
            // In Tsu a step takes longer than a move.
            (Some(_), Some(before)) if before.steps > 0 && steps > 0 => {
                self.has_slow_chains = steps + 1 >= before.steps;
            }
            _ => {}
        }
    }
}

/// The frames to count on for a chain whose end the host has not told, while one of its groups shows.
///
/// Many hosts show a group until its step is over. An answer that is early costs a move, and one
/// that is late costs the game.
fn least_frames_left(Enemy { field, state }: &Enemy, rules: &Rules) -> Option<u32> {
    let is_open = state.chain?.frames_left.is_none() && rules.known_clock() == Clock::Frames;
    let steps = (is_open && field.check_settled().is_ok()).then(|| rules.trace(field, 0))?;
    Some(rules.chain_frames(steps.get(1..)?))
}

impl Sight {
    /// Whether one move, and any nuisance after it, leaves `field`.
    fn leads_to(&self, field: &Field, rules: &Rules) -> bool {
        let left = |at| rules.resolve(&rules.land(&self.field, self.pair, at).0).field;
        Placement::ALL.into_iter().any(|at| left(at).without_nuisance() == field.without_nuisance())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CALM: &str = "B.....";
    const TWO_STEPS: &str = "B.....\n  G.....\n  R.....\n  RRRB..\n  GGGBB.";
    const ONE_STEP: &str = "B..B..\n  G..B..\n  GGGB.Y";

    /// The clock and the step that `watch` plays by once `moves` yellow and red pairs are down.
    fn seen(watch: &mut Watch, moves: usize, enemy: &str) -> (Clock, Option<u16>) {
        let field = ["YR....\n".repeat(moves), "..G...".into()].concat();
        let position: Position = format!("{field}\nqueue: YR\nenemy:\n  {enemy}")
            .replace("YR....\n..G...", "YRG...")
            .parse()
            .unwrap();
        let rules = watch.timed(&position).rules;
        (rules.known_clock(), rules.step_frames)
    }

    #[test]
    fn chains_count_as_quick_until_one_of_this_game_is_slow() {
        let (quick, tsu) = ((Clock::Frames, Some(QUICK_STEP_FRAMES)), (Clock::Frames, None));
        let watch = &mut Watch::default();
        assert_eq!(seen(watch, 0, TWO_STEPS), (Clock::Unknown, None));
        assert_eq!(seen(watch, 1, ONE_STEP), tsu);
        assert_eq!([seen(watch, 2, CALM), seen(watch, 2, CALM)], [tsu; 2]);
        assert_eq!(seen(watch, 0, CALM), quick);

        seen(watch, 1, TWO_STEPS);
        assert_eq!(seen(watch, 2, CALM), quick);
    }

    #[test]
    fn a_group_that_still_shows_may_be_at_the_end_of_its_step() {
        let frames_left = |rules: &str, told: &str| {
            let text = format!("R.....\nqueue: YY\nrules: {rules}\nenemy:\n  {TWO_STEPS}\n{told}");
            let position: Position = text.parse().unwrap();
            Watch::default().timed(&position).enemies[0].state.chain.unwrap().frames_left
        };
        assert_eq!(frames_left("tsu,step-frames=70", ""), Some(70));
        assert_eq!(frames_left("tsu,step-frames=70", "enemy-frames-left: 200"), Some(200));
        assert_eq!(frames_left("tsu", ""), None);
    }
}
