//! The state of a duel around a field, as the inputs of a match network.

use std::array::from_fn;

use tumi_rules::puyo::{COLUMNS, Clock, HiddenRow};

use super::forecast::{Attack, Forecast};
use crate::network::Network;
use crate::puyo::beam::match_inputs::{
    EXCHANGE_INPUTS, FORECAST_INPUTS, HOST_INPUTS, STANDING_INPUTS, YES,
};
use crate::puyo::beam::scale::Scale;
use crate::puyo::beam::setting::Setting;
use crate::puyo::beam::threat::Threat;
use crate::puyo::beam::units::{lethal, rate};

/// Three times the root of each count of nuisance puyos, so that small attacks differ most.
static SIZES: [u8; 2845] = {
    let (mut sizes, mut puyos) = ([0; 2845], 0);
    while puyos < sizes.len() {
        sizes[puyos] = (9 * puyos).isqrt() as u8;
        puyos += 1;
    }
    sizes
};

/// All of a duel that is the same for every field of a decision.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub setting: &'a Setting,
    pub scale: &'a Scale,
    pub threat: &'a Threat,
    pub enemy: &'a Forecast,
    pub network: &'a Network,
    /// How many of the player's pairs are known.
    pub pairs: usize,
    /// How large its search is.
    pub skill: i32,
}

/// One player's nuisance, and what it has to meet that with. Amounts are in points.
#[derive(Default)]
pub struct Standing {
    pub owed: i32,
    pub all_clear: bool,
    /// Its chain that is nearly ready.
    pub power: i32,
    pub headroom: i32,
    /// What it must answer: the nuisance that it owes, or else the other's likely next chain.
    pub blow: i32,
    /// The time that it has for that, in the unit of its input.
    pub time_left: u32,
    /// What the answer network expects it to fire in that time.
    pub answer: i32,
}

impl Scene<'_> {
    /// Whether the player builds at `ply` against the end of a chain that would bury it.
    pub fn is_racing(&self, ply: usize) -> bool {
        let is_large = 2 * self.puyos(self.threat.later) >= lethal(&self.setting.rules);
        is_large && ply < self.threat.last_ply && self.setting.builds_like_tsu()
    }

    /// The points that the enemy is likely to send after `attack` at `ply`, if it fires its main
    /// chain, and the moves that the player then has to answer.
    pub fn next_blow(&self, ply: usize, attack: Attack) -> (i32, usize) {
        let (glimpse, timing) = (self.enemy.glimpse_at(ply), &self.enemy.timing);
        let fired = match attack.sent {
            0 => glimpse.power,
            _ => glimpse.answer(self.enemy.quarters_to_answer(ply, attack.steps)),
        };
        let steps = if attack.sent > 0 { self.scale.steps_for(fired) } else { glimpse.steps };
        let moves = 1 + timing.quarter_moves(steps * timing.step_frames) as usize / 4;
        (fired - self.enemy.debt - attack.sent, moves)
    }

    #[inline]
    fn puyos(&self, points: i32) -> i32 {
        points / rate(&self.setting.rules)
    }

    /// The [`size`] of so many points.
    #[inline]
    pub fn size_of(&self, points: i32) -> i32 {
        size(self.puyos(points))
    }

    #[inline]
    pub fn standing_inputs(&self, standing: &Standing) -> [i32; STANDING_INPUTS] {
        let Standing { owed, all_clear, power, headroom, blow, time_left, answer } = *standing;
        let [owed, power, blow, answer] = [owed, power, blow, answer].map(|it| self.puyos(it));
        let drop = owed.min(self.setting.rules.drop_cap.min(72) as i32);
        let [counter, margin] = counter(size(answer), size(blow));
        let if_owing = |input| if owed > 0 { input } else { 0 };
        [
            size(owed),
            owed.min(36),
            (owed / 16).min(160),
            YES * i32::from(all_clear),
            lead(if_owing(power - owed)),
            if_owing((drop - COLUMNS as i32 * (headroom - 2)).clamp(0, 24)),
            if_owing(time_left.min(100) as i32),
            counter,
            margin,
            if_owing(lead(answer - owed)),
        ]
    }

    pub fn forecast_inputs(&self, ply: usize) -> [i32; FORECAST_INPUTS] {
        let [now, second, third] = from_fn(|more| self.enemy.shots_within(ply, more + 1));
        let count = |points, most| self.puyos(points).min(most);
        [
            2 * self.enemy.pairs.saturating_sub(self.enemy.moves_by(ply)) as i32,
            size(self.puyos(now.main)),
            size(self.puyos(second.main)),
            size(self.puyos(third.main)),
            count(now.short, 36),
            count(second.short, 36),
            count(third.short, 36),
            count(third.side, 120) / 2,
            self.enemy.busy_at(ply).min(1600) as i32 / 20,
        ]
    }

    /// The enemy's standing after `attack`, and then the inputs of the exchange. The player is left
    /// with a chain of `ready` steps and points.
    pub fn exchange_inputs(
        &self,
        ply: usize,
        Attack { steps, sent }: Attack,
        ready: (u32, i32),
    ) -> [i32; STANDING_INPUTS + EXCHANGE_INPUTS] {
        let (enemy, glimpse) = (self.enemy, self.enemy.glimpse_at(ply));
        let owed = enemy.debt + sent;
        let (blow, quarter_moves) = match (sent, owed) {
            (1.., _) => (owed, enemy.quarters_to_answer(ply, steps)),
            (_, 1..) => (owed, 4),
            _ => (ready.1, enemy.quarters_to_answer(ply, ready.0)),
        };
        let standing = self.standing_inputs(&Standing {
            owed,
            all_clear: enemy.all_clear,
            power: glimpse.power,
            headroom: glimpse.headroom,
            blow,
            time_left: quarter_moves,
            answer: glimpse.answer(quarter_moves),
        });
        let moves = if owed > 0 { (quarter_moves as usize / 4).min(3) } else { 0 };
        let reply = enemy.shots_within(ply, moves);
        let exchange: [_; EXCHANGE_INPUTS] = [
            steps as i32,
            size(self.puyos(sent)),
            size(self.puyos(reply.main)),
            size(self.puyos(reply.side)),
            lead(self.puyos(owed - reply.main)),
            self.puyos(owed - reply.side).clamp(0, 36),
        ];
        from_fn(|at| standing.get(at).copied().unwrap_or_else(|| exchange[at - STANDING_INPUTS]))
    }

    /// Rules beyond those of the training games count as the nearest of those.
    pub fn host_inputs(&self) -> [i32; HOST_INPUTS] {
        let (rules, timing) = (&self.setting.rules, &self.enemy.timing);
        let flag = |is_so| YES * i32::from(is_so);
        let deadly_columns = (0..COLUMNS)
            .filter(|&place| self.setting.is_deadly(place) || rules.hidden_row == HiddenRow::Fatal)
            .count();
        [
            rate(rules).min(120) / 4,
            4 * self.setting.colors.len().clamp(3, 5) as i32,
            flag(rules.offsetting),
            flag(rules.continuous_offsetting),
            4 * deadly_columns.min(3) as i32,
            rules.visible_rows().max(8) as i32,
            YES * i32::from(rules.pop.clamp(3, 5)),
            rules.drop_cap.min(60) as i32 / 6,
            rules.all_clear.min(30) as i32 / 6,
            2 * self.pairs.clamp(2, 3) as i32,
            flag(timing.clock == Clock::Turns),
            flag(timing.clock == Clock::Unknown),
            timing.quarter_moves(2 * timing.step_frames).min(16) as i32,
            self.skill,
        ]
    }
}

/// The place of [`counter`]'s inputs among those of a standing.
pub const COUNTER: usize = 7;

/// The inputs for an `answer` to a `blow`, both as sizes.
#[inline]
pub fn counter(answer: i32, blow: i32) -> [i32; 2] {
    [answer, 80 + (answer - blow).clamp(-80, 80)]
}

/// Three times the root of a count of nuisance puyos.
#[inline]
pub fn size(puyos: i32) -> i32 {
    SIZES[(puyos.max(0) as usize).min(SIZES.len() - 1)].into()
}

#[inline]
fn lead(puyos: i32) -> i32 {
    80 + puyos.signum() * size(puyos.abs()).min(80)
}
