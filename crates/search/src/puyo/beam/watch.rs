//! What to take the clock and the enemy's chain for, where the host has not told them.

use std::borrow::Cow;

use tumi_rules::puyo::{Chain, Clock, Field, Pair, Placement, Rules};

use super::planner::main_enemy;
use super::threat::{Outlook, steps_behind};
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
    /// The enemy's coloured puyos.
    puyos: u32,
    /// Its field once any chain is over.
    result: Field,
    /// The steps that the enemy's chain has still to make, and those that it has made.
    steps: u32,
    scored: u32,
}

impl Watch {
    /// Takes in the next position, and gives it with what the host left open filled in.
    ///
    /// A position that does not follow from the last one starts a new game, so the order of
    /// unrelated questions changes no answer.
    pub fn complete<'a>(&mut self, position: &'a Position) -> Cow<'a, Position> {
        let (mut full, last) = (Cow::Borrowed(position), self.last.take());
        let Some(main) = main_enemy(position) else { return full };
        let (Position { field, rules, .. }, enemy) = (position, &position.enemies[main]);
        let before = last.filter(|last| last.leads_to(field, rules));
        // Hosts ask again when nuisance comes.
        let earlier = before.or(last.filter(|last| last.field == *field));
        let sight = self.last.insert(Sight::of(position, enemy, earlier, before.is_some()));
        let (steps, scored) = (sight.steps, sight.scored);

        self.has_slow_chains &= earlier.is_some();
        if rules.known_clock() == Clock::Unknown {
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
            if self.has_slow_chains {
                full.to_mut().rules.clock = Clock::Frames;
            } else if enemy.state.chain.is_none() && position.standing.incoming() == 0 {
                // Nuisance on its way is still answered early, as on any unknown clock.
                full.to_mut().rules.step_frames = Some(QUICK_STEP_FRAMES);
            }
        }
        for (at, enemy) in position.enemies.iter().enumerate() {
            let Some(mut chain) = enemy.state.chain else { continue };
            chain.frames_left =
                chain.frames_left.or_else(|| least_frames_left(&enemy.field, &full.rules));
            chain.steps_scored = chain.steps_scored.or((at == main).then_some(scored));
            full.to_mut().enemies[at].state.chain = Some(chain);
        }
        full
    }
}

/// The frames to count on for a chain whose end the host has not told, while one of its groups shows.
///
/// Many hosts show a group until its step is over. An answer that is early costs a move, and one
/// that is late costs the game.
fn least_frames_left(field: &Field, rules: &Rules) -> Option<u32> {
    let is_bounded = rules.known_clock() == Clock::Frames && field.check_settled().is_ok();
    Some(rules.chain_frames(is_bounded.then(|| rules.trace(field, 0))?.get(1..)?))
}

impl Sight {
    fn of(position: &Position, enemy: &Enemy, earlier: Option<Self>, has_moved: bool) -> Self {
        let (rules, puyos) = (&position.rules, enemy.field.colored_count() as u32);
        let Chain { steps, field: result, .. } = rules.resolve(&enemy.field);
        // A chain that offsets sends nothing, so by its nuisance it would seem to have just begun.
        let followed = match earlier.filter(|_| enemy.state.chain.is_some()) {
            Some(last) if last.result == result && last.steps >= steps => {
                last.scored + last.steps - steps
            }
            // It has placed a pair since, and a step takes a group or a little more.
            Some(last) if has_moved => {
                (last.puyos + 3).saturating_sub(puyos) / u32::from(rules.pop)
            }
            _ => 0,
        };
        let scored = followed.max(steps_behind(position));
        Self { field: position.field, pair: position.queue[0], puyos, result, steps, scored }
    }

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

    /// A position in which `moves` yellow and red pairs are down.
    fn after(moves: usize, enemy: &str) -> Position {
        let field = ["YR....\n".repeat(moves), "..G...".into()].concat();
        format!("{field}\nqueue: YR\nenemy:\n  {enemy}")
            .replace("YR....\n..G...", "YRG...")
            .parse()
            .unwrap()
    }

    /// The clock and the step that `watch` plays by there.
    fn seen(watch: &mut Watch, moves: usize, enemy: &str) -> (Clock, Option<u16>) {
        let rules = watch.complete(&after(moves, enemy)).rules;
        (rules.known_clock(), rules.step_frames)
    }

    #[test]
    fn the_steps_of_a_chain_that_sends_nothing_are_counted() {
        let watch = &mut Watch::default();
        let mut scored = |moves, enemy| {
            watch.complete(&after(moves, enemy)).enemies[0].state.chain?.steps_scored
        };
        // With one more pair these are 20 puyos, of which 12 are left: two groups have gone.
        assert_eq!(scored(0, "RGBYRG\n  BYRGBY\n  RGBYRG"), None);
        assert_eq!(scored(1, TWO_STEPS), Some(2));
        assert_eq!(scored(2, "B.....\n  G..B..\n  GGGBB."), Some(3));
        // Another question about the same field of the player's.
        assert_eq!(scored(2, "RRRR.."), Some(0));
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
            Watch::default().complete(&position).enemies[0].state.chain.unwrap().frames_left
        };
        assert_eq!(frames_left("tsu,step-frames=70", ""), Some(70));
        assert_eq!(frames_left("tsu,step-frames=70", "enemy-frames-left: 200"), Some(200));
        assert_eq!(frames_left("tsu", ""), None);
    }
}
