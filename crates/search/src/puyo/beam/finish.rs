//! Which chains end a line of the search, and what they are worth.

use tumi_rules::puyo::{ALL_CLEAR_BONUS, COLUMNS, Field};

use super::account::Account;
use super::duel::{Attack, Forecast};
use super::goal::{Duel, Goal, utility};
use super::setting::Aim;
use super::strike;
use super::units::{BIT, DECIDED, all_clear_points, lethal, share};

/// Alone, a chain this long spoils the one being built, so the search does not look past it.
const SOLO_MAIN_STEPS: u32 = 4;
/// In a duel, a chain that makes this much nuisance changes the enemy's play, so the same holds.
/// Less does if the enemy is near the top.
const ATTACK_PUYOS: i32 = 12;

/// A chain that the search does not look past.
#[derive(Clone, Copy, Debug, Default)]
pub struct Finish {
    /// Its value alone, or in a duel what it adds to the logit of winning.
    pub value: i32,
    /// Whether no later chain could be worth more.
    pub is_enough: bool,
    pub attack: Attack,
}

impl Finish {
    /// Its value in a duel, if it leaves a field with this `logit` of winning. The default stands
    /// for a move that ends no line.
    #[inline]
    pub fn worth(self, logit: i16) -> i32 {
        let logit = i32::from(logit).clamp(-DECIDED, DECIDED);
        self.value + if self.is_enough { DECIDED + BIT } else { logit }
    }
}

/// A chain once it has been booked.
#[derive(Clone, Copy)]
struct Shot {
    attack: Attack,
    /// What it counts for before offsetting.
    points: i32,
    is_provoked: bool,
    is_on_target: bool,
    clears_all: bool,
}

impl Goal {
    /// Books a move's chain of `steps` and `score`, which leaves the field `left`. Gives its finish
    /// if the line ends there.
    pub fn fire(
        &self,
        account: &mut Account,
        ply: usize,
        (steps, score): (u32, u32),
        left: &Field,
    ) -> Option<Finish> {
        if steps == 0 || !self.ends_lines {
            return None;
        }
        if score > account.score {
            (account.score, account.steps, account.ply) = (score, steps as u8, ply as u8);
        }
        let (points, was_owed) = (self.points(account, score), account.owed);
        let offset = if self.setting.rules.offsetting { points.min(was_owed) } else { 0 };
        self.pace.book_chain(account, steps);
        if self.duel.is_some() || self.may_drop() {
            account.owed -= offset;
            (account.all_clear, account.has_fired) = (left.is_empty(), true);
            account.is_shielded = self.setting.rules.continuous_offsetting && account.owed > 0;
        }
        let is_on_target = score >= self.target && offset == was_owed;
        let Some(duel) = &self.duel else {
            return self.finish_alone(account, (steps, score), is_on_target);
        };
        let (attack, is_provoked) = (Attack { steps, sent: points - offset }, was_owed > 0);
        let shot = Shot { attack, points, is_provoked, is_on_target, clears_all: left.is_empty() };
        self.finish_in_duel(duel, account, ply, shot)
    }

    fn finish_in_duel(
        &self,
        duel: &Duel,
        account: &mut Account,
        ply: usize,
        shot: Shot,
    ) -> Option<Finish> {
        let (Shot { attack, is_on_target, .. }, weights) = (shot, &self.weights);
        // Guessed pairs would promise an all clear far more often than real ones bring it.
        let bonus = self.setting.rules.all_clear.min(ALL_CLEAR_BONUS) as i32;
        let all_clears = i32::from(shot.clears_all && ply < self.visible);
        let reward = all_clears * weights.all_clear * bonus / ALL_CLEAR_BONUS as i32;
        let least = ATTACK_PUYOS.min(duel.enemy.glimpse_at(ply).headroom.max(1).pow(2));
        if shot.points < least * self.rate() && !is_on_target {
            account.bonus += reward - self.pace.chain_cost(attack.steps);
            return None;
        }
        let kills = |attack| account.owed == 0 && self.is_doomed(&duel.enemy, ply, attack);
        let is_kill = kills(attack);
        if is_kill && !shot.is_provoked && !is_on_target && kills(Attack::default()) {
            // The enemy is lost already, so the chain is better kept.
            return Some(Finish { value: -DECIDED / 2, is_enough: false, attack });
        }
        if is_on_target || is_kill {
            // A kill cannot be too large, while a player with a target wants no more than that.
            let size = (4 * (attack.sent / self.rate())).min(BIT);
            let value = if is_on_target { -size / 4 } else { size };
            return Some(Finish { value, is_enough: true, attack });
        }
        let roughness = (account.roughness - share(account.bonus, weights.polish)).max(0);
        let doubt = if ply > 0 { weights.doubt + roughness } else { 0 };
        let value = duel.style.liking(attack, shot.is_provoked) + reward - doubt;
        Some(Finish { value, is_enough: false, attack })
    }

    fn finish_alone(
        &self,
        account: &mut Account,
        (steps, score): (u32, u32),
        is_enough: bool,
    ) -> Option<Finish> {
        if self.rewards_strikes
            && let Some(value) = strike::power(steps, score as i32 / self.rate())
        {
            return Some(Finish {
                value,
                attack: Attack { steps, sent: score as i32 },
                ..Finish::default()
            });
        }
        if !is_enough && (steps < SOLO_MAIN_STEPS || account.owed > 0) {
            return None;
        }
        let utility = utility(self.scale.standard(score), &self.setting);
        // A near miss leaves no time for another long chain. Training has no target to miss.
        let is_near_miss = self.setting.aim == Aim::Long && self.target < u32::MAX;
        let value = match is_enough {
            true => self.prize + utility / 64,
            false => utility / (1 + i32::from(is_near_miss)),
        };
        Some(Finish { value, is_enough, ..Finish::default() })
    }

    /// Whether `attack` at `ply` buries `enemy`, even if it chains every puyo that it has or gets,
    /// or twice what it is expected to fire.
    fn is_doomed(&self, enemy: &Forecast, ply: usize, attack: Attack) -> bool {
        let (rules, glimpse) = (&self.setting.rules, enemy.glimpse_at(ply));
        let (owed, room) = (enemy.debt + attack.sent, COLUMNS as i32 * glimpse.headroom);
        if owed < room * self.rate() {
            return false;
        }
        let drops = (room - 1).max(0) / rules.drop_cap.clamp(1, 1 << 16) as i32;
        let quarters = enemy.quarters_to_answer(ply, attack.steps).min(1 << 10) + 4 * drops as u32;
        let puyos = glimpse.puyos + (2 * (quarters as i32 / 4)).min(glimpse.room + 2);
        let mut answer = 3 * self.scale.plain_score(puyos / i32::from(rules.pop.max(2))) / 2;
        if self.setting.builds_like_tsu() {
            answer = answer.min(2 * glimpse.answer(quarters).max(enemy.shots_within(ply, 3).main));
        }
        answer += i32::from(enemy.all_clear) * all_clear_points(rules);
        let answer = if rules.offsetting { answer } else { 0 };
        // A chain also makes room, with the nuisance that it clears.
        (owed - answer) / self.rate() >= lethal(rules).min(room + 2 * puyos)
    }
}
