//! One search of one position: what it is for, and what it finds.

use std::sync::Arc;

use tumi_rules::puyo::PlacementSet;

use super::config::Config;
use super::eval::{Evaluator, built_in_match_network, has_network_for};
use super::goal::{Duel, Goal};
use super::levels::Size;
use super::opening::openings;
use super::scale::Scale;
use super::scout::scout;
use super::search::{depth, is_in_danger, search, widest};
use super::setting::{Aim, Setting};
use super::thought::Thought;
use super::threat::{Outlook, Threat};
use super::timing::Timing;
use super::workspace::Workspace;
use crate::Stop;
use crate::puyo::Position;

/// From this much nuisance on, a player who has no enemy expects more.
const RAIN: u32 = 6;
/// From this target on, in standard points, the usual networks seldom build enough.
const HIGH_TARGET: u32 = 112_000;

/// A position, and the moves that its host has offered so far.
pub type Asked<'a> = (&'a Position, PlacementSet);

/// The options and the buffers of one player.
pub struct Planner {
    pub config: Config,
    /// One for each thread.
    pub spaces: Vec<Workspace>,
}

impl Planner {
    pub fn new(config: Config) -> Self {
        let space = |_| {
            let evaluator = Evaluator::new(config.simd, config.networks.clone());
            Workspace::new(config.simd, widest(config.size), evaluator)
        };
        Self { spaces: (0..config.threads).map(space).collect(), config }
    }

    /// Searches one position, in which any enemy goes on as it does now.
    pub fn plan(&mut self, asked: Asked, size: Size, stop: &Stop) -> Thought {
        let (position, timing) = (asked.0, Timing::of(&asked.0.rules, &asked.0.field));
        let outlooks: Vec<_> =
            position.enemies.iter().map(|it| Outlook::of(it, position)).collect();
        let threat = Threat::of(position, &outlooks, &timing);
        let mut goal = self.goal_alone(position).under(threat, &position.standing, &timing);
        let Self { config, spaces } = self;
        let is_in_danger = is_in_danger(&goal, &mut spaces[0], &position.field);
        let (mut nodes, mut first_moves) = (0, Vec::new());
        if let Some(main) = main_enemy(position) {
            let depth = depth(config, size, &goal, is_in_danger);
            let (enemy, outlook) = (&position.enemies[main].state, &outlooks[main]);
            let forecast;
            (forecast, nodes) = scout((enemy, outlook), (&goal, depth), &mut spaces[0]);
            let given = config.networks.as_ref().and_then(|networks| networks.winning.clone());
            let network = given.unwrap_or_else(|| Arc::clone(built_in_match_network()));
            let (style, skill) = (config.style, config.size.skill());
            goal = goal.against(Duel { enemy: forecast, network, style, skill }, &timing);
            first_moves = openings(&goal, &mut spaces[0], &position.field, position.queue[0]);
            let quiet = first_moves.iter().filter(|it| it.finish.attack.steps == 0);
            goal.anchor = quiet.map(|it| it.value).max().unwrap_or(0);
        }

        // A small search that ends is worth more than a large one that is cut short.
        let sizes = size.smaller().filter(|_| stop.is_armed()).chain([size]);
        let mut findings = None;
        for size in sizes {
            let found = search((config, size), spaces, (goal.clone(), is_in_danger), asked, stop);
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
        Thought { goal, findings, openings: first_moves, shifts: [0; _], is_in_danger, nodes }
    }

    /// What the decision is for, but for any enemy and nuisance. It tells the evaluators.
    fn goal_alone(&mut self, position: &Position) -> Goal {
        let (config, due) = (&self.config, position.standing.incoming());
        let is_alone = position.enemies.is_empty();
        // With no enemy to read, nuisance that has come is the only sign of more to come.
        let rain = is_alone && due.saturating_add(position.field.nuisance_count() as u32) >= RAIN;
        let mut setting = Setting::new(&position.rules, position.colors(), rain);
        let scale = Scale::of(&position.rules);
        setting.aim = aim(config, position, &setting, scale.standard(config.target));
        let weights =
            if setting.aim == Aim::Long { config.weights.aiming_high() } else { config.weights };
        self.spaces.iter_mut().for_each(|space| space.evaluator.start(&setting));

        let target = if is_alone { config.target } else { config.match_target };
        let mut goal = Goal::solo(setting, scale, target, weights);
        goal.visible = position.queue.len();
        // With no preview either, the pair that fires may be long in coming.
        if goal.visible == 1 && setting.colors.len() >= 5 {
            goal.caution *= 4;
        }
        goal
    }
}

/// What to build for, with a `target` in standard points.
fn aim(config: &Config, position: &Position, setting: &Setting, target: u32) -> Aim {
    let wanted = match target {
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

/// Which enemy to mind: of several, the one with the most to fire.
pub fn main_enemy(position: &Position) -> Option<usize> {
    (0..position.enemies.len()).max_by_key(|&at| {
        let enemy = &position.enemies[at];
        let is_alive = enemy.state.chain.is_some() || !position.rules.is_dead(&enemy.field);
        (is_alive, enemy.field.colored_count())
    })
}

#[test]
fn five_colours_with_no_preview_call_for_the_most_caution() {
    let settings = Default::default();
    let options = crate::Options::new(super::config::OPTIONS, &settings).unwrap();
    let mut planner = Planner::new(Config::new(&options).unwrap());
    let cautions = ["RGBY..\nqueue: RG", "RGBYP.\nqueue: RG,BY", "RGBYP.\nqueue: RG"]
        .map(|text| planner.goal_alone(&text.parse().unwrap()).caution);
    assert_eq!(cautions, [1, 4, 16].map(|times| times * planner.config.weights.caution));
}
