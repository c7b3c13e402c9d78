//! How much nuisance is coming, and when.

use tumi_rules::puyo::{COLUMNS, Chain, Field, Rules, frames};

use super::scale::Scale;
use super::units::{MOST_POINTS, rate};
use crate::puyo::{Enemy, Position};

/// Nuisance on its way to a player, in points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threat {
    /// What falls after this move.
    pub committed: i32,
    /// What the running chains have sent and will send.
    pub later: i32,
    /// The last move, from 0, before that falls.
    pub last_ply: usize,
    /// The frames, from the start of this turn, until the first of those chains ends.
    pub frames: Option<u32>,
}

impl Threat {
    pub fn of(position: &Position) -> Self {
        let outlooks = position.enemies.iter().map(|enemy| Outlook::of(enemy, position));
        let running: Vec<_> = outlooks.filter(|outlook| outlook.frames > 0).collect();
        let unscored: i32 = running.iter().map(|outlook| outlook.surplus.max(0)).sum();
        let frames = running.iter().map(|it| it.frames.saturating_add(frames::NEW_PAIR)).min();
        Self {
            committed: points(position.standing.committed, position),
            later: (points(position.standing.pending, position) + unscored).min(MOST_POINTS as i32),
            // With no chain in sight, pending nuisance may be committed at any moment.
            last_ply: frames.map_or(1, |frames| {
                (frames / frames_a_move(&position.field, &position.rules)) as usize
            }),
            frames,
        }
    }
}

/// How an enemy will stand once its chain, if any, is over.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub field: Field,
    /// The frames until then.
    pub frames: u32,
    /// The points that it will still send; if negative, those that it will owe.
    pub surplus: i32,
    pub all_clear: bool,
}

impl Outlook {
    pub fn of(enemy: &Enemy, position: &Position) -> Self {
        let (rules, standing) = (&position.rules, &enemy.state.standing);
        let owed = points(standing.incoming(), position);
        let chain = enemy.state.chain.unwrap_or_default();
        let scored = chain
            .steps_scored
            .unwrap_or_else(|| steps_behind(points(position.standing.incoming(), position), rules));
        let Chain { score, field, .. } = rules.resolve_from(&enemy.field, scored);
        if enemy.state.chain.is_none() {
            return Self { field, frames: 0, surplus: -owed, all_clear: standing.all_clear };
        }

        let bonus = if standing.all_clear && score > 0 { rules.all_clear } else { 0 };
        let score = score.saturating_add(standing.leftover_points);
        // A field caught between steps is, on average, halfway through one.
        let estimate = || frames::chain(&rules.trace(&enemy.field, scored)) + frames::POP / 2;
        let made =
            points(bonus.saturating_add(score.min(MOST_POINTS) / rate(rules) as u32), position);
        Self {
            field,
            frames: chain.frames_left.unwrap_or_else(estimate).max(1),
            surplus: if rules.offsetting || made == 0 { made - owed } else { made },
            all_clear: field.is_empty(),
        }
    }
}

fn points(puyos: u32, position: &Position) -> i32 {
    puyos.saturating_mul(rate(&position.rules) as u32).min(MOST_POINTS) as i32
}

/// How many steps a chain has probably scored, when `points` of it have arrived.
fn steps_behind(points: i32, rules: &Rules) -> u32 {
    // The points come in whole puyos, so up to one is missing.
    if points > 0 { Scale::of(rules).steps_for(points + rate(rules) - 1) } else { 0 }
}

/// The usual length of a turn on `field`, with a split in about every other one.
pub fn frames_a_move(field: &Field, rules: &Rules) -> u32 {
    frames_a_level_move(field, rules) + frames::split(2) / 2
}

/// The same with no split.
pub fn frames_a_level_move(field: &Field, rules: &Rules) -> u32 {
    let height = (field.puyo_count() / COLUMNS).min(rules.visible_rows().saturating_sub(3));
    frames::NEW_PAIR + 26 + 2 * (rules.visible_rows() - height) as u32
}
