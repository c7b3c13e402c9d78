//! One decision: a line for each guessed queue, and their verdicts put together.

use tumi_rules::puyo::{Field, Landing, Pair, Placement, PlacementSet};
use tumi_rules::vector::set_bits;

use super::children::add_nuisance;
use super::config::{Awareness, Config};
use super::credit::Worth;
use super::eval::has_network_for;
use super::evaluator::CERTAIN;
use super::goal::Goal;
use super::guess;
use super::line::{Line, Task};
use super::scale::Scale;
use super::scout::scout;
use super::setting::{Aim, Setting};
use super::threat::Threat;
use super::units::{MAX_DEPTH, lethal, rate};
use super::workspace::Workspace;
use crate::Stop;
use crate::puyo::{MAX_QUEUE, Position};

/// From this much nuisance on, a player who has no enemy expects more.
const RAIN: u32 = 6;
/// This much nuisance does not stop a player from building a quick attack.
const SLIGHT_NUISANCE: u32 = 3;
/// From this target on, in standard points, the usual networks seldom build enough.
const HIGH_TARGET: u32 = 112_000;
/// From this risk on, the known pairs are searched more thoroughly, at every level.
const DANGER: u32 = CERTAIN / 4096;
/// The width of that search, which holds nearly every way to place two pairs on a crowded field.
pub const DANGER_WIDTH: usize = 192;
/// The same where nuisance is on its way, and each guess has to make that search for itself.
const DANGER_WIDTH_APART: usize = 48;

/// What the search found.
pub struct Findings {
    pub goal: Goal,
    pair: Pair,
    /// Each first move's mean value over the guesses, with the account of its best one.
    pub worths: [Worth; Placement::COUNT],
    /// One bit for each first move that was searched.
    searched: u32,
    /// The value of the best of those.
    pub best: i32,
    /// Whether the field was at risk before the move.
    pub is_in_danger: bool,
    /// How many fields were evaluated.
    pub nodes: u64,
    /// The size of the search, as the whole doublings of its width times its guesses.
    pub size: u32,
}

impl Findings {
    /// The indices of the first moves that were searched.
    pub fn searched(&self) -> impl Iterator<Item = usize> + use<> {
        set_bits(self.searched)
    }

    /// The index of the first move that lands like this.
    pub fn root_of(&self, landing: &Landing) -> Option<usize> {
        let swapped = Landing { axis: landing.child, child: landing.axis };
        let landing = if landing.pair() == self.pair { landing } else { &swapped };
        Some(landing.placement()?.index())
    }
}

/// Searches `position`, whose host has `offered` these moves so far.
pub fn search(
    config: &Config,
    spaces: &mut [Workspace],
    position: &Position,
    offered: PlacementSet,
    stop: &Stop,
) -> Findings {
    let mut goal = goal(config, spaces, position, stop);
    let is_in_danger = is_in_danger(&goal, &mut spaces[0], &position.field);
    let (depth, known) = (depth(config, &goal, is_in_danger), position.queue.len());
    goal.edge = Some(known.min(depth) - 1);
    let width = match config.is_steady && goal.may_drop() {
        true => (config.width * (config.depth - 1) / depth).max(1),
        false => config.width,
    };
    let early_width = match (is_in_danger, goal.may_drop()) {
        (false, _) => width,
        (true, false) => width.max(DANGER_WIDTH),
        (true, true) => width.max(DANGER_WIDTH_APART),
    };
    let task = Task { goal: &goal, width, early_width, offered, stop };
    let guesses = if depth > known || goal.may_drop() { config.guesses } else { 1 };
    let queues = guess::queues(&position.queue, goal.setting.colors, guesses, depth);

    // Lines are the same until their pairs differ, or their nuisance falls differently.
    let mut start =
        |number| Line::start(&task, &mut spaces[0], number, &position.field, position.queue[0]);
    let mut lines: Vec<Line> = if goal.may_drop() {
        (0..guesses).map(start).collect()
    } else {
        let mut trunk = start(0);
        deepen(&task, &mut spaces[0], std::slice::from_mut(&mut trunk), &queues, known.min(depth));
        (0..guesses).map(|number| trunk.branch(number, &task)).collect()
    };
    deepen_on_threads(&task, spaces, &mut lines, &queues, depth);

    let worths: [Worth; Placement::COUNT] = std::array::from_fn(|root| {
        let worths = lines.iter().map(|line| line.credit.worth(root));
        let best = worths.clone().rev().max_by_key(|worth| worth.value);
        let value = worths.map(|worth| worth.value).sum::<i32>() / guesses as i32;
        Worth { value, account: best.map(|worth| worth.account).unwrap_or_default() }
    });
    let searched = lines[0].searched;
    let best = set_bits(searched).map(|root| worths[root].value).max().unwrap_or(i32::MIN / 2);
    let nodes = lines
        .iter()
        .map(|line| line.nodes)
        .chain(goal.rival.as_ref().map(|rival| rival.nodes))
        .sum();
    let size = (config.width * config.guesses).ilog2();
    Findings { goal, pair: position.queue[0], worths, searched, best, is_in_danger, nodes, size }
}

/// Whether the field runs a risk, once the nuisance that is due now has fallen on it.
fn is_in_danger(goal: &Goal, space: &mut Workspace, field: &Field) -> bool {
    let (mut entry, mut account) = (field.to_entry(), goal.opening_account);
    add_nuisance(&mut entry, goal.take_drop(&mut account, 0), 0, goal.setting.shape);
    let field = Field::from_entry(entry);
    goal.setting.rules.is_dead(&field) || space.evaluator.risk(&field) > DANGER
}

/// How many moves to search.
fn depth(config: &Config, goal: &Goal, is_in_danger: bool) -> usize {
    let extra_pairs = if config.follows_queue { goal.visible.saturating_sub(MAX_QUEUE) } else { 0 };
    let for_danger = if is_in_danger { goal.visible.min(MAX_QUEUE) } else { 0 };
    // Under a real threat it looks up to twice as far, to see the drop and the move after it.
    let full_drop = goal.setting.rules.drop_cap.min(30) as i32;
    let is_threatened = goal.puyos(goal.opening_account.owed) >= full_drop;
    let for_threat = if is_threatened { goal.threat.last_ply.saturating_add(2) } else { 0 };
    let depth = (config.depth + extra_pairs).max(for_danger);
    depth.max(for_threat.min(2 * config.depth - 1)).min(MAX_DEPTH)
}

/// Works out what the decision is for, and tells the evaluators.
fn goal(config: &Config, spaces: &mut [Workspace], position: &Position, stop: &Stop) -> Goal {
    let is_alone = position.enemies.is_empty();
    // With no enemy to read, nuisance that has come is the only sign of more to come.
    let due =
        if config.awareness >= Awareness::Nuisance { position.standing.incoming() } else { 0 };
    let rain = is_alone && due.saturating_add(position.field.nuisance_count() as u32) >= RAIN;
    let threat = Threat::of(position);
    let mut setting = Setting::new(&position.rules, position.colors(), rain);
    setting.aim = aim(config, position, &setting, (due, threat));
    spaces.iter_mut().for_each(|space| space.evaluator.start(&setting));

    let target = if is_alone { config.target } else { config.match_target };
    let weights =
        if setting.aim == Aim::Long { config.weights.aiming_high() } else { config.weights };
    let mut goal = Goal::solo(setting, target, weights);
    goal.visible = position.queue.len();
    if config.awareness >= Awareness::Nuisance {
        goal = goal.under(threat, &position.standing);
    }
    // Of several enemies, the one with the most to fire is the one to mind.
    let alive = position
        .enemies
        .iter()
        .filter(|enemy| enemy.state.chain.is_some() || !position.rules.is_dead(&enemy.field));
    let strongest =
        alive.max_by_key(|enemy| enemy.field.puyo_count() - enemy.field.nuisance_count());
    if let Some(enemy) = strongest.filter(|_| config.awareness >= Awareness::Enemy) {
        goal = goal.against(scout(enemy, position, config, &mut spaces[0], stop), &position.field);
    }
    goal.caution = if goal.rival.is_some() { weights.match_caution } else { weights.caution };
    goal
}

/// What to build for, with `due` nuisance on its way.
fn aim(
    config: &Config,
    position: &Position,
    setting: &Setting,
    (due, threat): (u32, Threat),
) -> Aim {
    let is_deadly = threat.later / rate(&setting.rules) >= lethal(&setting.rules);
    let is_high = || Scale::of(&setting.rules).standard(config.target) >= HIGH_TARGET;
    let wanted = match &position.enemies[..] {
        [] if due == 0 && !setting.rain && config.is_target_given && is_high() => Aim::Long,
        // Where nothing is offset, no chain is an answer, and the first large one wins.
        _ if !config.is_judged || !setting.rules.offsetting => Aim::Usual,
        [_, ..] if is_deadly && threat.committed == 0 => Aim::Answer,
        [enemy]
            if config.style.builds_strikes
                && due <= SLIGHT_NUISANCE
                && enemy.state.chain.is_none() =>
        {
            Aim::Strike
        }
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

fn deepen_on_threads(
    task: &Task,
    spaces: &mut [Workspace],
    lines: &mut [Line],
    queues: &[Vec<Pair>],
    depth: usize,
) {
    // Alone, it leaves the thread library be, which would keep a block for the host's thread.
    if let [space] = spaces {
        return deepen(task, space, lines, queues, depth);
    }
    let mut shares = lines.chunks_mut(lines.len().div_ceil(spaces.len())).zip(&mut *spaces);
    let own_share = shares.next();
    std::thread::scope(|scope| {
        for (lines, space) in shares {
            _ = std::thread::Builder::new()
                .spawn_scoped(scope, || deepen(task, space, lines, queues, depth));
        }
        if let Some((lines, space)) = own_share {
            deepen(task, space, lines, queues, depth);
        }
    });
    // This has work only if the system refused a thread.
    deepen(task, &mut spaces[0], lines, queues, depth);
}

/// Takes the lines a ply at a time in turn, so that a stop finds them equally deep.
fn deepen(
    task: &Task,
    space: &mut Workspace,
    lines: &mut [Line],
    queues: &[Vec<Pair>],
    depth: usize,
) {
    for ply in 1..depth {
        for line in lines.iter_mut().filter(|line| line.ply == ply && !line.is_over) {
            if task.stop.is_set() {
                return;
            }
            line.advance(task, space, queues[line.number][line.ply]);
        }
    }
}
