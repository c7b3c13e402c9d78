//! How much nuisance is coming, and when.

use tumi_rules::puyo::{Chain, Clock, Field, frames};

use super::account::Account;
use super::scale::Scale;
use super::timing::Timing;
use super::units::{MOST_POINTS, rate};
use crate::puyo::{Enemy, Position};

/// How much earlier a chain is answered on an unknown clock, whose moves may be slower than Tsu's.
const SPARE_FRAMES: u32 = frames::PER_SECOND;

/// Nuisance on its way to a player, in points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threat {
    /// What falls after this move.
    pub committed: i32,
    /// What the running chains have sent and will send.
    pub later: i32,
    /// The frames until that can fall, from just before the pair appeared.
    pub deadline: u32,
    /// The last move, from 0, before it does, if the player loses no time.
    pub last_ply: usize,
    /// The frames of such a move.
    move_frames: u32,
}

impl Threat {
    /// The threat from enemies with these `outlooks`, to a player whose moves take `timing`.
    pub fn of(position: &Position, outlooks: &[Outlook], timing: &Timing) -> Self {
        let running = outlooks.iter().filter(|outlook| outlook.frames > 0);
        let unscored: i32 = running.clone().map(|outlook| outlook.surplus.max(0)).sum();
        let first = running.min_by_key(|outlook| outlook.frames);
        let (until_end, move_frames) = (first.map(|outlook| outlook.frames), timing.move_frames);
        let clock = match timing.clock {
            Clock::Unknown if first.is_some_and(|outlook| outlook.is_like_tsu) => Clock::Frames,
            clock => clock,
        };
        let frames = match (clock, until_end) {
            (Clock::Turns, _) | (Clock::Unknown, None) => 0,
            (Clock::Unknown, Some(frames)) => frames.saturating_sub(SPARE_FRAMES),
            (_, Some(frames)) => {
                // A host's one time for every move is a mean, which some moves will pass.
                let spare = position.rules.move_frames.map_or(0, |mean| u32::from(mean) / 4);
                frames.saturating_add(position.rules.new_pair_frames()).saturating_sub(spare)
            }
            // With no chain in sight, pending nuisance may be committed at any moment.
            (_, None) => 3 * move_frames / 2,
        };
        Self {
            committed: points(position.standing.committed, position),
            later: (points(position.standing.pending, position) + unscored).min(MOST_POINTS as i32),
            last_ply: (frames / move_frames) as usize,
            deadline: frames,
            move_frames,
        }
    }

    /// The moves that can still be made before more of what `account` owes falls.
    #[inline]
    pub fn moves_left(&self, account: &Account) -> usize {
        let deadline = if account.owed > self.later { 0 } else { self.deadline };
        1 + (deadline.saturating_sub(account.frames) / self.move_frames.max(1)).min(1 << 10)
            as usize
    }
}

/// How an enemy will stand once its chain, if any, is over.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub field: Field,
    /// The frames until then.
    pub frames: u32,
    /// Whether the host has told them, and they are about what Tsu would take. A host with Tsu's
    /// chains is taken to have its moves too.
    pub is_like_tsu: bool,
    /// The points that it will still send; if negative, those that it will owe.
    pub surplus: i32,
    pub all_clear: bool,
}

impl Outlook {
    pub fn of(enemy: &Enemy, position: &Position) -> Self {
        let (rules, standing) = (&position.rules, &enemy.state.standing);
        let owed = points(standing.incoming(), position);
        let chain = enemy.state.chain.unwrap_or_default();
        let scored = chain.steps_scored.unwrap_or_else(|| steps_behind(position));
        let Chain { score, field, .. } = rules.resolve_from(&enemy.field, scored);
        if enemy.state.chain.is_none() {
            let all_clear = standing.all_clear;
            return Self { field, frames: 0, is_like_tsu: false, surplus: -owed, all_clear };
        }

        let bonus = if standing.all_clear && score > 0 { rules.all_clear } else { 0 };
        let score = score.saturating_add(standing.leftover_points);
        let steps = rules.trace(&enemy.field, scored);
        // A field caught between steps is, on average, halfway through one.
        let estimate = rules.chain_frames(&steps) + rules.pop_frames() / 2;
        let least_in_tsu = 3 * frames::chain(&steps).saturating_sub(frames::POP) / 4;
        let made =
            points(bonus.saturating_add(score.min(MOST_POINTS) / rate(rules) as u32), position);
        Self {
            field,
            frames: chain.frames_left.unwrap_or(estimate).max(1),
            is_like_tsu: chain.frames_left.is_some_and(|frames| frames >= least_in_tsu),
            surplus: if rules.offsetting || made == 0 { made - owed } else { made },
            all_clear: field.is_empty(),
        }
    }
}

fn points(puyos: u32, position: &Position) -> i32 {
    puyos.saturating_mul(rate(&position.rules) as u32).min(MOST_POINTS) as i32
}

/// How many steps an enemy's chain has probably scored, by the nuisance that has arrived.
pub fn steps_behind(position: &Position) -> u32 {
    let (points, rules) = (points(position.standing.incoming(), position), &position.rules);
    // The points come in whole puyos, so up to one is missing.
    if points > 0 { Scale::of(rules).steps_for(points + rate(rules) - 1) } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The deadline that a running chain of two steps sets, which Tsu ends in about 130 frames.
    fn deadline(rules: &str, frames_left: u32) -> u32 {
        let text =
            format!("R.....\nqueue: YY\nrules: {rules}\nenemy:\n  G.....\n  RRRR..\n  GGGB..");
        let mut position: Position = text.parse().unwrap();
        position.enemies[0].state.chain.get_or_insert_default().frames_left = Some(frames_left);
        let outlook = Outlook::of(&position.enemies[0], &position);
        Threat::of(&position, &[outlook], &Timing::of(&position.rules, &position.field)).deadline
    }

    #[test]
    fn a_chain_that_takes_the_time_of_tsu_shows_an_unknown_clock_to_be_that() {
        assert_eq!(deadline("tsu", 125), deadline("tsu,clock=frames", 125));
        assert_eq!((deadline("tsu", 40), deadline("tsu,clock=frames", 40)), (0, 52));
    }
}
