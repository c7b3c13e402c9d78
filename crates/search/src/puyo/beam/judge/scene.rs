//! Both players after each first move, as the inputs of a match network.

use tumi_rules::Simd;
use tumi_rules::puyo::batch::FIELD_ROWS;
use tumi_rules::puyo::{COLUMNS, Field, Pair, Placement, frames};
use tumi_rules::vector::LaneTable;

use super::arsenal::{Choice, PLIES};
use super::names::{EXCHANGE_INPUTS, FIELD_NAMES, MATCH_INPUTS, PLAYER_INPUTS, SEARCH_INPUTS};
use super::survey::{Opening, Survey, Surveyor};
use crate::Stop;
use crate::puyo::beam::account::Account;
use crate::puyo::beam::credit::Worth;
use crate::puyo::beam::eval::{Inputs, Learned};
use crate::puyo::beam::evaluator::Evaluator;
use crate::puyo::beam::goal::Goal;
use crate::puyo::beam::guess;
use crate::puyo::beam::search::Findings;
use crate::puyo::beam::setting::{Aim, Setting};
use crate::puyo::beam::threat::{Outlook, Threat, frames_a_move};
use crate::puyo::beam::units::{MAIN_STEPS, ONE, STEP_FRAMES};
use crate::puyo::beam::weights::Weights;
use crate::puyo::{Enemy, Ledger, Position};

/// The inputs for one first move. Each fits a byte, so that games are small to store.
pub type MatchInputs = [u8; MATCH_INPUTS];

/// Looks at positions, in buffers that it keeps.
pub struct Observer {
    surveyor: Surveyor,
    /// Always the built-in networks, since a match network has learned what their values mean.
    evaluator: Learned,
    fields: LaneTable<FIELD_ROWS>,
}

/// A duel, as far as it can be told without the search.
pub struct Scene {
    goal: Goal,
    pub mine: Survey,
    theirs: Survey,
    outlook: Outlook,
    /// The field after each first move, and then the enemy's.
    sights: Vec<Sight>,
    /// How many pairs are known of each player.
    pairs: [usize; 2],
}

/// What the evaluator sees in a field.
struct Sight {
    counts: [u16; FIELD_NAMES.len()],
    value: i32,
    risk: u32,
    /// The puyos that its best chain would leave.
    left_puyos: u16,
}

/// One player after a first move.
struct Player<'a> {
    sight: &'a Sight,
    choice: Choice<'a>,
    all_clear: bool,
    pairs: usize,
    /// The points that it owes.
    owed: i32,
    /// The last ply at which it can offset them.
    last_ply: usize,
}

impl Observer {
    pub fn new(simd: Simd) -> Self {
        let (surveyor, evaluator) = (Surveyor::new(simd), Learned::new(simd, None));
        Self { surveyor, evaluator, fields: LaneTable::new(Placement::COUNT + 1) }
    }

    /// Looks at a duel with `enemy`, unless stopped first.
    pub fn observe(
        &mut self,
        position: &Position,
        enemy: &Enemy,
        weights: Weights,
        stop: &Stop,
    ) -> Option<Scene> {
        let setting = Setting::new(&position.rules, position.colors(), false);
        self.evaluator.start(&setting);
        let outlook = Outlook::of(enemy, position);
        let debt = Threat { committed: (-outlook.surplus).max(0), ..Threat::default() };
        let its_standing = Ledger { all_clear: outlook.all_clear, ..enemy.state.standing };
        let goal =
            |threat, standing| Goal::solo(setting, u32::MAX, weights).under(threat, standing);
        let mut survey = |goal: &Goal, field: &Field, known: &[Pair]| {
            let queue = guess::queues(known, setting.colors, 1, PLIES).pop()?;
            self.surveyor.survey(goal, (field, &queue), &mut self.evaluator, stop)
        };
        let theirs = survey(&goal(debt, &its_standing), &outlook.field, &enemy.state.queue)?;
        let goal = goal(Threat::of(position), &position.standing);
        let mine = survey(&goal, &position.field, &position.queue)?;

        self.fields.set_len(0);
        let fields = mine.openings.iter().map(|opening| &opening.field).chain([&outlook.field]);
        fields.for_each(|field| self.fields.push(field.to_entry()));
        let pairs = [position.queue.len(), enemy.state.queue.len()].map(|known| known.min(PLIES));
        Some(Scene { goal, mine, theirs, outlook, sights: self.sights(), pairs })
    }

    fn sights(&mut self) -> Vec<Sight> {
        let estimates = self.evaluator.estimate(&self.fields, 0, Aim::Usual).to_vec();
        let risks = self.evaluator.risks(&self.fields, 0).to_vec();
        let inputs = self.evaluator.all_inputs(&self.fields);
        let row = |name| Inputs::row(name).expect("a match input names a field's input");
        let (rows, left_heights) = (FIELD_NAMES.map(row), row("left_height_1"));
        let sight = |at: usize| Sight {
            counts: rows.map(|row| inputs.row(row)[at]),
            value: estimates[at].value,
            risk: risks[at],
            left_puyos: (0..COLUMNS).map(|column| inputs.row(left_heights + column)[at]).sum(),
        };
        (0..self.fields.len()).map(sight).collect()
    }
}

impl Scene {
    /// What the enemy can fire, whichever first move it makes.
    pub fn enemy_choice(&self) -> Choice<'_> {
        Choice { arsenals: &self.theirs.arsenals, first: 0 }
    }

    /// The inputs for first move `root`.
    pub fn inputs(&self, root: usize, findings: &Findings) -> MatchInputs {
        let (goal, opening) = (&self.goal, &self.mine.openings[root]);
        let Opening { account, sent, placing_frames, steps, .. } = *opening;
        let rules = &goal.setting.rules;
        let debt = (-self.outlook.surplus).max(0);
        let my_moves_left = goal.moves_until_drop(&account);
        // The enemy moves on until this move's chain is over, and once more after that.
        let its_time =
            (placing_frames + steps * STEP_FRAMES as u32).saturating_sub(self.outlook.frames);
        let its_quarters =
            4 * (its_time + frames::NEW_PAIR) / frames_a_move(&self.outlook.field, rules);
        let me = Player {
            sight: &self.sights[root],
            choice: Choice { arsenals: &self.mine.arsenals[root..=root], first: 1 },
            all_clear: account.all_clear,
            pairs: self.pairs[0],
            owed: account.owed,
            last_ply: my_moves_left,
        };
        let it = Player {
            sight: &self.sights[Placement::COUNT],
            choice: self.enemy_choice(),
            all_clear: self.outlook.all_clear,
            pairs: self.pairs[1],
            owed: debt + sent,
            last_ply: if sent > 0 { (its_quarters as usize + 2) / 4 } else { 0 },
        };
        let is_threatened = account.owed > 0;
        let exchange: [i32; EXCHANGE_INPUTS] = [
            steps as i32,
            placing_frames as i32 / 4,
            self.size(sent),
            opening.fallen as i32,
            8 * i32::from(rules.is_dead(&opening.field)),
            if is_threatened { my_moves_left.min(20) as i32 } else { 0 },
            if sent > 0 { its_quarters.min(100) as i32 } else { 0 },
            self.outlook.frames.min(1600) as i32 / 20,
            self.size(debt),
            self.size(it.choice.most(0)),
            goal.rate().min(120) / 4,
            4 * goal.setting.colors.len() as i32,
            4 * i32::from(rules.offsetting),
            4 * i32::from(rules.continuous_offsetting),
            4 * rules.death_columns().count() as i32,
        ];
        let mut inputs = [0; MATCH_INPUTS];
        let all = self.player_inputs(&me).chain(self.player_inputs(&it)).chain(exchange);
        let all = all.chain(self.search_inputs(root, findings));
        inputs.iter_mut().zip(all).for_each(|(input, count)| *input = count.clamp(0, 160) as u8);
        inputs
    }

    fn search_inputs(&self, root: usize, findings: &Findings) -> [i32; SEARCH_INPUTS] {
        let Opening { steps, sent, account: Account { owed, .. }, .. } = self.mine.openings[root];
        let Worth { value, account: plan } = findings.worths[root];
        let rival = findings.goal.rival.as_ref();
        let reply = |ply, steps| rival.map_or(0, |rival| rival.reach(ply, steps).main);
        let its_reply = reply(0, steps);
        // 80 is a draw, and each 16 nuisance puyos either way add or take 1.
        let lead = |points: i32| 80 + (points / self.goal.rate() / 16).clamp(-40, 40);
        let planned = plan.score as i32;
        let planned_surplus = planned - self.goal.opening_account.owed;
        [
            findings.best.saturating_sub(value).clamp(0, 3 * ONE).isqrt() / 2,
            (-value / (ONE / 8)).min(48),
            (value + 2 * ONE).min(5 * ONE) / (ONE / 16),
            self.size(planned),
            plan.ply.min(16).into(),
            lead(planned_surplus - reply(plan.ply.into(), plan.steps.into())),
            self.size(its_reply),
            self.size(rival.and_then(|rival| rival.shots.last()).map_or(0, |shots| shots.main)),
            if steps >= MAIN_STEPS { lead(sent - owed - its_reply) } else { lead(0) },
            // No network has met a larger search than the default one.
            findings.size.clamp(3, 9) as i32,
            4 * i32::from(findings.goal.setting.aim == Aim::Strike),
            4 * i32::from(findings.goal.setting.aim == Aim::Answer),
        ]
    }

    fn player_inputs(&self, player: &Player) -> impl Iterator<Item = i32> + use<> {
        let Player { sight, choice, owed, last_ply, .. } = *player;
        let (rate, last) = (self.goal.rate(), PLIES - 1);
        let ease = |points, ply| choice.ease(points, ply, sight.value);
        let more: [i32; PLAYER_INPUTS] = [
            sight.value * 100 / ONE,
            sight.risk.isqrt() as i32 / 32,
            sight.left_puyos.into(),
            4 * i32::from(player.all_clear),
            2 * player.pairs as i32,
            self.size(owed),
            (owed / rate).min(36),
            owed / rate / 16,
            self.size(choice.most(1)),
            self.size(choice.most(last)),
            choice.most(last) / rate / 16,
            (choice.quickest(1) / rate).min(36),
            (choice.quickest(last) / rate).min(36),
            ease(4 * rate, last),
            ease(10 * rate, last),
            ease(20 * rate, last),
            // A few puyos may be left to fall.
            if owed > 0 { ease(owed - 3 * rate, last_ply) } else { 0 },
            if owed > 0 { self.size(choice.most(last_ply)) } else { 0 },
        ];
        sight.counts.map(i32::from).into_iter().chain(more)
    }

    /// Three times the root of the nuisance that `points` make, so that small attacks differ most.
    fn size(&self, points: i32) -> i32 {
        (9 * i64::from(points.max(0)) / i64::from(self.goal.rate())).isqrt() as i32
    }
}
