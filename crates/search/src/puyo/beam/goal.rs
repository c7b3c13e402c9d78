//! What one decision is for, and what time, nuisance and death cost in it.

use std::sync::Arc;

use tumi_rules::puyo::{Clock, Field, Placement, Rules};

use super::account::Account;
use super::duel::{Forecast, Scene, Style};
use super::eval::CERTAIN;
use super::scale::Scale;
use super::setting::{Aim, Setting};
use super::threat::Threat;
use super::timing::{Pace, Timing};
use super::units::{DECIDED, MAX_DEPTH, MOST_POINTS, ONE, all_clear_points, lethal, rate, share};
use super::weights::Weights;
use crate::network::Network;
use crate::puyo::Ledger;

/// The value of dying along a guessed queue, where a wiser move might have been found.
const DEAD: i32 = -4 * ONE;
/// What each move of living longer adds to that.
const REPRIEVE: i32 = ONE / 64;
/// The standard points that are worth [`ONE`] to a player who aims high.
const LONG_POINTS: i64 = 130_000;

/// What firing `score` standard points is worth to a solo player, and so what the network predicts.
pub fn utility(score: u32, setting: &Setting) -> i32 {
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

/// The powers of a share of [`ONE`], in 4096ths.
fn powers(factor: i32) -> [i32; MAX_DEPTH + 1] {
    let mut powers = [1 << 12; MAX_DEPTH + 1];
    (1..=MAX_DEPTH).for_each(|at| powers[at] = powers[at - 1] * factor / ONE);
    powers
}

/// What a goal has only against an enemy.
#[derive(Clone)]
pub struct Duel {
    pub enemy: Forecast,
    pub network: Arc<Network>,
    pub style: Style,
    /// How large the player's search is; see [`Size::skill`](super::levels::Size::skill).
    pub skill: i32,
}

/// Alone, values count a chain that uses the whole field as [`ONE`]. In a duel they are base 2
/// logits of winning, in [`BIT`](super::units::BIT)s.
#[derive(Clone)]
pub struct Goal {
    pub setting: Setting,
    pub scale: Scale,
    pub threat: Threat,
    pub pace: Pace,
    pub duel: Option<Duel>,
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
    pub ends_lines: bool,
    /// Whether a quick attack ends a line though there is no enemy, as it does in training.
    pub rewards_strikes: bool,
    pub weights: Weights,
    /// Alone, the value of reaching the target, which no unfired field passes.
    pub prize: i32,
    /// What a value keeps after each count of moves, in 4096ths.
    discounts: [i32; MAX_DEPTH + 1],
    /// What it shrinks towards: nothing alone, and in a duel the value of building on as things are.
    pub anchor: i32,
}

impl Goal {
    /// The goal of a player who is alone and owes nothing.
    pub fn solo(setting: Setting, scale: Scale, target: u32, weights: Weights) -> Self {
        Self {
            setting,
            threat: Threat::default(),
            pace: Pace::default(),
            duel: None,
            leftover: 0,
            opening_account: Account::default(),
            visible: 0,
            edge: None,
            // With five colours the guessed queues are kinder still, beside real ones.
            caution: weights.caution * if setting.colors.len() >= 5 { 4 } else { 1 },
            ends_lines: true,
            rewards_strikes: false,
            target,
            weights,
            prize: utility(scale.standard(target), &setting).max(ONE) + weights.eagerness,
            scale,
            discounts: powers(weights.patience),
            anchor: 0,
        }
    }

    /// The same with nuisance on its way, to a player whose moves take `timing`.
    pub fn under(self, threat: Threat, standing: &Ledger, timing: &Timing) -> Self {
        let opening_account = Account {
            owed: threat.committed + threat.later,
            all_clear: standing.all_clear,
            ..Account::default()
        };
        let leftover = standing.leftover_points.min(MOST_POINTS) as i32;
        let pace = Pace::new(timing, 0, self.race(&threat));
        Self { threat, opening_account, leftover, pace, ..self }
    }

    /// The same in a duel, where the player's moves take `timing`.
    pub fn against(self, duel: Duel, timing: &Timing) -> Self {
        let Weights { haste, trust, turn_trust, .. } = self.weights;
        let pace = Pace::new(timing, haste, self.race(&self.threat));
        Self {
            duel: Some(duel),
            pace,
            caution: self.weights.match_caution,
            discounts: powers(if timing.clock == Clock::Turns { turn_trust } else { trust }),
            ..self
        }
    }

    fn race(&self, threat: &Threat) -> Option<Rules> {
        (threat.later > 0 && threat.deadline > 0).then_some(self.setting.rules)
    }

    /// The same for a search that takes the evaluator's word for everything, chains included.
    pub fn never_ending(self) -> Self {
        Self { prize: i32::MAX, ends_lines: false, discounts: [1 << 12; _], ..self }
    }

    /// What the match network is told, in a duel.
    pub fn scene(&self) -> Option<Scene<'_>> {
        let (Self { setting, scale, threat, .. }, duel) = (self, self.duel.as_ref()?);
        let (enemy, network, skill) = (&duel.enemy, &*duel.network, duel.skill);
        Some(Scene { setting, scale, threat, enemy, network, skill, pairs: self.visible })
    }

    /// The account once the first pair has landed on `field` by `placement`.
    pub fn account_after(&self, field: &Field, placement: Placement) -> Account {
        let (mut account, columns) =
            (self.opening_account, [placement.column(), placement.child_column()]);
        self.pace.book_landing(
            &mut account,
            placement,
            columns.map(|column| field.height(column) as u8),
        );
        account.note_move(placement);
        account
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
        let cost = match self.duel {
            _ if self.is_certain(ply) => DEAD - self.caution,
            // One guess that dies is one lost game among the others.
            Some(_) => -DECIDED - ONE / 2 - account.peril,
            None => DEAD - account.peril,
        };
        // Among deaths at one move, the time that chains took may let the enemy die first.
        cost + ply as i32 * REPRIEVE + (account.frames / 64).min(15) as i32 * (REPRIEVE / 32)
    }

    /// The value of living through the move at `ply`, but not through the nuisance after it.
    pub fn burial(&self, ply: usize, account: &Account) -> i32 {
        self.death(ply, account) + REPRIEVE / 2
    }

    /// What `value` is worth now, if it comes at `ply`.
    pub fn discounted(&self, value: i32, ply: usize) -> i32 {
        let change = i64::from(value - self.anchor) * i64::from(self.discounts[ply]);
        self.anchor + (change >> 12) as i32
    }

    /// The points of one nuisance puyo.
    pub fn rate(&self) -> i32 {
        rate(&self.setting.rules)
    }

    /// The nuisance puyos that `owed` points leave to fall.
    pub fn puyos(&self, owed: i32) -> i32 {
        (owed.max(0) + self.rate() - 1) / self.rate()
    }

    /// What a chain of `score` counts for, with leftover points and any all clear.
    pub fn points(&self, account: &Account, score: u32) -> i32 {
        let all_clear = i32::from(account.all_clear) * all_clear_points(&self.setting.rules);
        score as i32 + all_clear + if account.has_fired { 0 } else { self.leftover }
    }

    /// The value alone of a field that its network gives `value`.
    #[inline]
    pub fn worth_alone(&self, value: i16) -> i32 {
        // A quick attack comes on top of the main chain.
        if self.setting.aim == Aim::Strike { value.into() } else { self.prize.min(value.into()) }
    }

    /// Whether any nuisance is on its way.
    pub fn may_drop(&self) -> bool {
        self.opening_account.owed > 0
    }

    /// Takes from `account` the nuisance that falls after its last move.
    pub fn take_drop(&self, account: &mut Account) -> u32 {
        if std::mem::take(&mut account.is_shielded) {
            return 0;
        }
        let held_back = if account.frames < self.threat.deadline { self.threat.later } else { 0 };
        let count = (self.puyos(account.owed - held_back) as u32)
            .min(self.setting.rules.drop_cap)
            .min(2 * lethal(&self.setting.rules) as u32);
        account.owed = (account.owed - count as i32 * self.rate()).max(0);
        count
    }
}
