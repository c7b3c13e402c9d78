//! One decision, from a position to the score of each move.

use std::sync::Arc;

use tumi_rules::puyo::{Placement, PlacementSet};
use tumi_rules::rng::Rng;
use tumi_rules::vector::set_bits;

use super::config::Config;
use super::credit::Worth;
use super::eval::{CERTAIN, Evaluator, built_in_match_network, has_network_for, risk_of};
use super::goal::{Duel, Goal};
use super::opening::{Opening, openings};
use super::scale::Scale;
use super::scout::scout;
use super::search::{DANGER_WIDTH, Findings, depth, is_in_danger, search};
use super::setting::{Aim, Setting};
use super::threat::Threat;
use super::timing::Timing;
use super::units::{BIT, ONE, share};
use super::workspace::Workspace;
use crate::Stop;
use crate::puyo::{Enemy, Position};

/// From this much nuisance on, a player who has no enemy expects more.
const RAIN: u32 = 6;
/// From this target on, in standard points, the usual networks seldom build enough.
const HIGH_TARGET: u32 = 112_000;

/// What the built-in match network still adds to the logit of an even game, from its weaker opponents.
const LEAGUE_LEAD: i32 = 3 * BIT / 4;
/// What an overlooked move loses, which is more than any death costs.
const OVERLOOKED: i32 = 64 * ONE;

/// The options and the buffers of one player.
pub struct Thinker {
    pub config: Config,
    /// One for each thread.
    pub spaces: Vec<Workspace>,
}

/// What a decision found.
pub struct Thought {
    pub goal: Goal,
    findings: Findings,
    /// In a duel, one for each placement.
    openings: Vec<Opening>,
    /// One bit for each first move that a low level has overlooked.
    overlooked: u32,
    /// Whether the field was at risk before the move.
    pub is_in_danger: bool,
    /// How many fields were evaluated.
    pub nodes: u64,
}

impl Thinker {
    pub fn new(config: Config) -> Self {
        let space = |_| {
            let evaluator = Evaluator::new(config.simd, config.networks.clone());
            Workspace::new(config.simd, config.size.width.max(DANGER_WIDTH), evaluator)
        };
        Self { spaces: (0..config.threads).map(space).collect(), config }
    }

    /// Thinks about `position`, whose host has `offered` these moves so far.
    pub fn think(&mut self, position: &Position, offered: PlacementSet, stop: &Stop) -> Thought {
        let timing = Timing::of(&position.rules, &position.field);
        let mut goal = self.goal_alone(position, timing);
        let Self { config, spaces } = self;
        let size = if position.enemies.is_empty() { config.size } else { config.match_size };
        let is_in_danger = is_in_danger(&goal, &mut spaces[0], &position.field);
        let (mut nodes, mut first_moves) = (0, Vec::new());
        if let Some(enemy) = main_enemy(position) {
            let depth = depth(config, size, &goal, is_in_danger);
            let forecast;
            (forecast, nodes) = scout(enemy, position, (&goal, depth), &mut spaces[0]);
            let given = config.networks.as_ref().and_then(|networks| networks.winning.clone());
            let network = given.unwrap_or_else(|| Arc::clone(built_in_match_network()));
            let duel = Duel { enemy: forecast, network, style: config.style };
            goal = goal.against(duel, &timing);
            first_moves = openings(&goal, &mut spaces[0], &position.field, position.queue[0]);
            let quiet = first_moves.iter().filter(|it| it.finish.attack.steps == 0);
            goal.anchor = quiet.map(|it| it.value).max().unwrap_or(0);
        }

        // A small search that ends is worth more than a large one that is cut short.
        let sizes = size.smaller().filter(|_| stop.is_armed()).chain([size]);
        let mut findings = None;
        for size in sizes {
            let found = search(
                (config, size),
                spaces,
                (goal.clone(), is_in_danger),
                (position, offered),
                stop,
            );
            nodes += found.nodes;
            let is_whole = found.is_whole;
            if is_whole || findings.is_none() {
                findings = Some(found);
            }
            if !is_whole {
                break;
            }
        }
        let findings = findings.expect("there is at least one size");
        let overlooked =
            if goal.duel.is_some() { overlooked(position, self.config.overlook) } else { 0 };
        Thought { overlooked, goal, findings, openings: first_moves, is_in_danger, nodes }
    }

    /// What the decision is for, but for any enemy. It tells the evaluators.
    fn goal_alone(&mut self, position: &Position, timing: Timing) -> Goal {
        let (config, due) = (&self.config, position.standing.incoming());
        let is_alone = position.enemies.is_empty();
        // With no enemy to read, nuisance that has come is the only sign of more to come.
        let rain = is_alone && due.saturating_add(position.field.nuisance_count() as u32) >= RAIN;
        let mut setting = Setting::new(&position.rules, position.colors(), rain);
        setting.aim = aim(config, position, &setting);
        let weights =
            if setting.aim == Aim::Long { config.weights.aiming_high() } else { config.weights };
        self.spaces.iter_mut().for_each(|space| space.evaluator.start(&setting));

        let target = if is_alone { config.target } else { config.match_target };
        let mut goal = Goal::solo(setting, target, weights).under(
            Threat::of(position),
            &position.standing,
            &timing,
        );
        goal.visible = position.queue.len();
        goal
    }
}

/// What to build for.
fn aim(config: &Config, position: &Position, setting: &Setting) -> Aim {
    let wanted = match Scale::of(&setting.rules).standard(config.target) {
        _ if !position.enemies.is_empty() => config.style.aim,
        _ if setting.rain || position.standing.incoming() > 0 => Aim::Usual,
        HIGH_TARGET.. if config.is_target_given => Aim::Long,
        _ => Aim::Usual,
    };
    let has_network = match config.networks.as_deref() {
        Some(given) if given.builder(wanted).is_some() => true,
        // Whoever gives a value network wants it used for every aim.
        Some(given) if given.value.is_some() => false,
        _ => has_network_for(setting, wanted),
    };
    if has_network { wanted } else { Aim::Usual }
}

/// The moves that a player misses, each with a chance of `chance`. They are the same whenever it meets
/// this position.
fn overlooked(position: &Position, chance: i32) -> u32 {
    let pair = position.queue[0];
    let codes = [pair.axis, pair.child].map(|color| u16::from(color.code()));
    let stir = |seed: u64, bits: u16| Rng::stream(seed, bits.into()).next_u64();
    let mut rng = Rng::new(position.field.to_entry().into_iter().chain(codes).fold(0, stir));
    (0..Placement::COUNT)
        .map(|root| u32::from((rng.below(ONE as usize) as i32) < chance) << root)
        .sum()
}

/// Of several enemies, the one with the most to fire is the one to mind.
fn main_enemy(position: &Position) -> Option<&Enemy> {
    position.enemies.iter().max_by_key(|Enemy { field, state }| {
        let is_alive = state.chain.is_some() || !position.rules.is_dead(field);
        (is_alive, field.puyo_count() - field.nuisance_count())
    })
}

impl Thought {
    /// What the search found for first move `root`.
    pub fn worth(&self, root: usize) -> Worth {
        self.findings.worths[root]
    }

    /// What the match network makes of that move itself, in a duel.
    pub fn opening(&self, root: usize) -> Option<&Opening> {
        self.openings.get(root)
    }

    /// What first move `root` is chosen by.
    ///
    /// No line of the search has the enemy attack, so the state that the move leaves counts too.
    pub fn score(&self, root: usize) -> i32 {
        let found = self.worth(root).value;
        let mixed =
            |now: &Opening| now.value + share(found - now.value, self.goal.weights.foresight);
        self.opening(root).map_or(found, mixed) - OVERLOOKED * (self.overlooked >> root & 1) as i32
    }

    /// In a duel, the chance of winning against an equal after first move `root`, from 0 to 1.
    pub fn chance(&self, root: usize) -> Option<f64> {
        let best = self.best()?;
        // The search's values are hopeful, so they only say how far a move trails the best.
        let logit = i32::from(self.opening(best)?.even_logit) - LEAGUE_LEAD + self.score(root)
            - self.score(best);
        let risk = risk_of(logit.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        Some(1.0 - f64::from(risk) / f64::from(CERTAIN))
    }

    /// The best of the moves that were searched.
    pub fn best(&self) -> Option<usize> {
        set_bits(self.findings.searched).max_by_key(|&root| self.score(root))
    }
}
