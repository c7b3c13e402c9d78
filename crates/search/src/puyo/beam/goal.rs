//! What chains and nuisance are worth in one decision.

use tumi_rules::puyo::{ALL_CLEAR_BONUS, Field};

use super::account::Account;
use super::evaluator::{CERTAIN, Estimate};
use super::pace::Pace;
use super::rival::Rival;
use super::scale::Scale;
use super::setting::{Aim, Setting};
use super::strike;
use super::threat::{Threat, frames_a_level_move};
use super::units::{
    MAIN_STEPS, MAX_DEPTH, MOST_POINTS, ONE, all_clear_points, lethal, rate, share,
};
use super::weights::Weights;
use crate::puyo::Ledger;

/// Alone, a chain this long spoils the one being built, so the search does not look past it.
const SOLO_MAIN_STEPS: u32 = 4;
/// The value of dying along a guessed queue, where a wiser move might have been found.
const DEAD: i32 = -4 * ONE;
/// What each move of living longer adds to that.
const REPRIEVE: i32 = ONE / 64;
/// The standard points that are worth [`ONE`] to a player who aims high.
const LONG_POINTS: i64 = 130_000;

/// What a move's chain means for the search.
pub enum Fired {
    GoesOn,
    /// The search stops here. It `is_enough` if no later chain could be worth more.
    Ends {
        value: i32,
        is_enough: bool,
    },
}

/// What firing `score` standard points is worth to a solo player, and so what the network predicts.
fn utility(score: u32, setting: &Setting) -> i32 {
    let share_of = |whole| (i64::from(score.min(200_000)) * i64::from(ONE) / whole) as i32;
    if setting.aim == Aim::Answer {
        // By the root, one more step is worth about as much to a short chain as to a long one.
        return (share_of(100_000) * ONE).isqrt();
    }
    if setting.aim == Aim::Long {
        // A usual main chain counts for under half of a long one, so the long one is worth a risk.
        // The straight part lets training start from small chains.
        let part = share_of(LONG_POINTS);
        let square = share(part, part);
        return if part >= ONE { 2 * part - ONE } else { (part + 3 * share(square, square)) / 4 };
    }
    let part = share_of(100_000);
    if part >= ONE { ONE + (part - ONE) / 4 } else { part * 3 / 4 }
}

pub struct Goal {
    pub setting: Setting,
    pub scale: Scale,
    pub threat: Threat,
    pub pace: Pace,
    pub rival: Option<Rival>,
    leftover: i32,
    pub opening_account: Account,
    /// How many plies have pairs that are known.
    pub visible: usize,
    /// The last ply that is searched with a known pair. The guessed pairs after it come more evenly
    /// than real ones may, so it is there that each field is charged for its risk.
    pub edge: Option<usize>,
    /// What a sure death costs there.
    pub caution: i32,
    pub target: u32,
    /// Whether a long chain ends a line.
    ends_lines: bool,
    weights: Weights,
    /// The value of reaching the target.
    prize: i32,
    /// The value that no unfired field passes.
    top: i32,
    /// What a value keeps after each count of moves, in 4096ths.
    discounts: Vec<i32>,
}

impl Goal {
    /// The goal of a player who is alone and owes nothing.
    pub fn solo(setting: Setting, target: u32, mut weights: Weights) -> Self {
        let scale = Scale::of(&setting.rules);
        let bonus = setting.rules.all_clear.min(2 * ALL_CLEAR_BONUS);
        weights.all_clear = weights.all_clear * bonus as i32 / ALL_CLEAR_BONUS as i32;
        let prize = utility(scale.standard(target), &setting).max(ONE) + weights.eagerness;
        let discounts =
            std::iter::successors(Some(1 << 12), |factor| Some(factor * weights.patience / ONE));
        Self {
            setting,
            threat: Threat::default(),
            pace: Pace::default(),
            rival: None,
            leftover: 0,
            opening_account: Account::default(),
            visible: 0,
            edge: None,
            caution: 0,
            ends_lines: true,
            target,
            weights,
            prize,
            // In a duel a quick attack, or an answer, can be worth more than the target.
            top: if matches!(setting.aim, Aim::Strike | Aim::Answer) { i32::MAX } else { prize },
            scale,
            discounts: discounts.take(MAX_DEPTH + 1).collect(),
        }
    }

    /// The same with nuisance on its way.
    pub fn under(self, threat: Threat, standing: &Ledger) -> Self {
        let owed = threat.committed + threat.later;
        let opening_account = Account { owed, all_clear: standing.all_clear, ..Account::default() };
        Self {
            threat,
            opening_account,
            leftover: standing.leftover_points.min(MOST_POINTS) as i32,
            ..self
        }
    }

    /// The same against `rival`. Time then counts, so each line books its own splits on `field`.
    pub fn against(mut self, rival: Rival, field: &Field) -> Self {
        let move_frames = frames_a_level_move(field, &self.setting.rules);
        if let Some(frames) = self.threat.frames {
            self.threat.last_ply = (frames / move_frames) as usize;
            self.opening_account.lag = (move_frames - 1 - frames % move_frames) as u8;
        }
        let pace = Pace::new(self.weights.haste, self.threat.frames.map(|_| move_frames as u8));
        Self { rival: Some(rival), pace, ..self }
    }

    /// The same for a search that takes the evaluator's word for everything, chains included.
    pub fn never_ending(mut self) -> Self {
        self.discounts.fill(1 << 12);
        Self { top: i32::MAX, ends_lines: false, ..self }
    }

    /// Whether the move at `ply` is searched with a known pair, and its risk is minded.
    pub fn is_certain(&self, ply: usize) -> bool {
        self.edge.is_some_and(|edge| ply <= edge)
    }

    /// The cost of running `risk`.
    pub fn peril(&self, risk: u32) -> i32 {
        (i64::from(self.caution) * i64::from(risk) / i64::from(CERTAIN)) as i32
    }

    /// The value of having no move to live through at `ply`. A later death is a little better.
    pub fn death(&self, ply: usize, account: &Account) -> i32 {
        let peril = if self.is_certain(ply) { self.caution } else { account.peril };
        // Among deaths at one move, the time that chains took may let the enemy die first.
        let stalled = i32::from(account.delay.min(15)) * (REPRIEVE / 32);
        DEAD - peril + ply as i32 * REPRIEVE + stalled
    }

    /// The value of living through the move at `ply`, but not through the nuisance after it.
    pub fn burial(&self, ply: usize, account: &Account) -> i32 {
        self.death(ply, account) + REPRIEVE / 2
    }

    /// About the points of the chain that is nearly ready on a field.
    #[inline]
    pub fn ready(&self, estimate: Estimate) -> i32 {
        self.scale.rescore(estimate.ready_steps, estimate.ready)
    }

    pub fn discounted(&self, value: i32, ply: usize) -> i32 {
        ((i64::from(value) * i64::from(self.discounts[ply])) >> 12) as i32
    }

    /// The points of one nuisance puyo.
    pub fn rate(&self) -> i32 {
        rate(&self.setting.rules)
    }

    /// The nuisance puyos that `owed` points leave to fall.
    pub fn puyos(&self, owed: i32) -> i32 {
        (owed.max(0) + self.rate() - 1) / self.rate()
    }

    /// Whether there is no enemy and no nuisance to think of.
    pub fn is_solo(&self) -> bool {
        self.rival.is_none() && self.opening_account.owed == 0
    }

    /// What a chain of `score` counts for, with leftover points and any all clear.
    pub fn points(&self, account: &Account, score: u32) -> i32 {
        let all_clear = i32::from(account.all_clear) * all_clear_points(&self.setting.rules);
        score as i32 + all_clear + if account.has_fired { 0 } else { self.leftover }
    }

    /// How many of `points` go to cancel what is owed.
    pub fn offset(&self, account: &Account, points: i32) -> i32 {
        if self.setting.rules.offsetting { points.min(account.owed) } else { 0 }
    }

    /// Books a chain that leaves the field `left`, and gives the points that it sends.
    pub fn book(&self, account: &mut Account, steps: u32, score: u32, left: &Field) -> i32 {
        let points = self.points(account, score);
        let offset = self.offset(account, points);
        account.owed -= offset;
        (account.all_clear, account.has_fired) = (left.is_empty(), true);
        account.is_shielded = self.setting.rules.continuous_offsetting && account.owed > 0;
        account.delay = account.delay.saturating_add((steps + steps / 4) as u8);
        points - offset
    }

    /// Values a chain at `ply` that leaves the field `left`, and books it.
    pub fn fire(
        &self,
        account: &mut Account,
        ply: usize,
        steps: u32,
        score: u32,
        left: &Field,
    ) -> Fired {
        if steps == 0 || !self.ends_lines {
            return Fired::GoesOn;
        }
        if score > account.score {
            (account.score, account.steps, account.ply) = (score, steps as u8, ply as u8);
        }
        let utility = || utility(self.scale.standard(score), &self.setting);
        let on_target = || self.prize + utility() / 64;
        if self.is_solo() {
            return match steps {
                _ if score >= self.target => Fired::Ends { value: on_target(), is_enough: true },
                // A near miss leaves no time for another long chain. Training has no target to miss.
                SOLO_MAIN_STEPS.. if self.setting.aim == Aim::Long && self.target < u32::MAX => {
                    Fired::Ends { value: utility() / 2, is_enough: false }
                }
                SOLO_MAIN_STEPS.. => Fired::Ends { value: utility(), is_enough: false },
                _ => Fired::GoesOn,
            };
        }

        let was_safe = self.puyos(account.owed) < 6;
        let sent = self.book(account, steps, score, left);
        let attack = self.rival.as_ref().map(|rival| rival.attack(sent, ply, steps, left));
        let (gain, is_kill) = attack.unwrap_or_default();
        let spent = self.weights.fresh_start - self.loss(account.owed)
            + i32::from(account.all_clear) * self.weights.all_clear;
        let ending = spent + account.bonus + gain;
        if score >= self.target && was_safe {
            Fired::Ends { value: (on_target() + account.bonus).max(ending), is_enough: true }
        } else if steps >= MAIN_STEPS || is_kill {
            Fired::Ends { value: ending, is_enough: is_kill && account.owed == 0 }
        } else {
            // Pairs that are only guessed would always promise some side chain.
            let cost = self.weights.cost(steps);
            let damage = (gain + cost).max(0);
            account.bonus += gain - damage
                + if ply < self.visible { share(damage, self.weights.harass) } else { 0 };
            Fired::GoesOn
        }
    }

    /// What the fields after the move at `ply` are judged for.
    pub fn aim_at(&self, ply: usize) -> Aim {
        let is_late = self.setting.aim == Aim::Answer && ply >= self.threat.last_ply;
        if is_late { Aim::Usual } else { self.setting.aim }
    }

    /// The moves after the one at `ply` that come before the running chains' nuisance.
    pub fn moves_left(&self, ply: usize, account: &Account) -> usize {
        self.threat.last_ply.saturating_sub(ply + usize::from(account.delay))
    }

    /// The power of a chain as a quick attack, if it is one and the player builds for those.
    pub fn strike_power(&self, account: &Account, steps: u32, score: u32) -> Option<i32> {
        if self.setting.aim != Aim::Strike {
            return None;
        }
        strike::power(steps, (self.points(account, score) - account.owed) / self.rate())
    }

    /// The value of a field, reached with `account`.
    #[inline]
    pub fn worth(&self, estimate: Estimate, account: &Account) -> i32 {
        let mut worth = estimate.value.min(self.top) + account.bonus;
        if !self.is_solo() {
            // A chain that is nearly ready is partly an answer.
            let ready = self.points(account, self.ready(estimate) as u32);
            let ready = self.offset(account, ready);
            let (all, unanswered) = (self.loss(account.owed), self.loss(account.owed - ready));
            worth -= all - share(all - unanswered, self.weights.readiness);
            // Under a high death column, the smallest attack kills before anything can be fired.
            worth -= (4 - estimate.headroom).max(0).pow(2) * self.weights.headroom;
            worth += i32::from(account.all_clear) * self.weights.all_clear;
        }
        worth
    }

    /// The cost of taking `points` of nuisance.
    #[inline]
    fn loss(&self, points: i32) -> i32 {
        // Past what kills, offsetting a little more gains almost nothing.
        let puyos = self.puyos(points);
        puyos.min(lethal(&self.setting.rules)) * (self.weights.looming + self.weights.hurt)
            + puyos.min(4096) / 2
    }

    /// Whether any nuisance is on its way.
    pub fn may_drop(&self) -> bool {
        self.opening_account.owed > 0
    }

    /// The moves after the first that can be made on `account` before more nuisance falls.
    pub fn moves_until_drop(&self, account: &Account) -> usize {
        let waiting = if account.owed > self.threat.later { 0 } else { self.threat.last_ply };
        waiting.saturating_sub(account.delay.into()).max(1)
    }

    /// Takes from `account` the nuisance that falls after the move at `ply`.
    pub fn take_drop(&self, account: &mut Account, ply: usize) -> u32 {
        if std::mem::take(&mut account.is_shielded) {
            return 0;
        }
        let held_back = if ply + usize::from(account.delay) < self.threat.last_ply {
            self.threat.later
        } else {
            0
        };
        let count = (self.puyos(account.owed - held_back) as u32)
            .min(self.setting.rules.drop_cap)
            .min(2 * lethal(&self.setting.rules) as u32);
        account.owed = (account.owed - count as i32 * self.rate()).max(0);
        account.bonus -= count as i32 * self.weights.hurt;
        count
    }
}
