//! One search: a line for each guessed queue, and their verdicts put together.

use tumi_rules::puyo::{Field, Pair, Placement, PlacementSet};

use super::children::add_nuisance;
use super::config::Config;
use super::credit::Worth;
use super::eval::CERTAIN;
use super::goal::Goal;
use super::guess;
use super::levels::Size;
use super::line::{Line, Task};
use super::units::MAX_DEPTH;
use super::workspace::Workspace;
use crate::Stop;
use crate::puyo::{MAX_QUEUE, Position};

/// From this risk on, the known pairs are searched more thoroughly, at every level.
const DANGER: u32 = CERTAIN / 4096;
/// The width of that search, which holds nearly every way to place two pairs on a crowded field.
const DANGER_WIDTH: usize = 192;
/// The same where nuisance is on its way, and each guess has to make that search for itself.
const DANGER_WIDTH_APART: usize = 48;

/// The hundredths of its width that the beam keeps with each guessed pair.
const TAPER: usize = 70;

/// Alone, where a move is cheap, it narrows no further than this.
const NARROW: usize = 24;

/// What a search found.
pub struct Findings {
    /// Each first move's mean value over the guesses, with the account of its best one.
    pub worths: [Worth; Placement::COUNT],
    /// One bit for each first move that was searched.
    pub searched: u32,
    /// How many fields were evaluated.
    pub nodes: u64,
    /// Whether it ended before a stop.
    pub is_whole: bool,
}

/// Searches `position`, whose host has `offered` these moves so far.
pub fn search(
    (config, size): (&Config, Size),
    spaces: &mut [Workspace],
    (mut goal, is_in_danger): (Goal, bool),
    (position, offered): (&Position, PlacementSet),
    stop: &Stop,
) -> Findings {
    let (depth, known) = (depth(config, size, &goal, is_in_danger), position.queue.len());
    goal.edge = Some(known.min(depth) - 1);
    let widths = &widths((config, size), (&goal, is_in_danger), depth);
    let task = Task { goal: &goal, widths, offered, stop };
    let guesses = if depth > known || goal.may_drop() { size.guesses } else { 1 };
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
    let nodes = lines.iter().map(|line| line.nodes).sum();
    Findings { worths, searched: lines[0].searched, nodes, is_whole: !stop.is_set() }
}

/// The most fields that a search of `size` keeps.
pub fn widest(size: Size) -> usize {
    size.known_width().max(DANGER_WIDTH)
}

/// The fields to keep after each of `depth` moves.
fn widths(
    (config, size): (&Config, Size),
    (goal, is_in_danger): (&Goal, bool),
    depth: usize,
) -> Vec<usize> {
    let width = match config.is_steady && goal.may_drop() {
        true => (size.width * (size.depth - 1) / depth).max(1),
        false => size.width,
    };
    let known_width = match (is_in_danger, goal.may_drop()) {
        (false, false) if goal.duel.is_some() => size.known_width(),
        (false, _) => width,
        (true, false) => widest(size),
        (true, true) => width.max(DANGER_WIDTH_APART),
    };
    // A field far down the beam needs several more moves to take the lead, so the beam narrows. An
    // answer to a threat is fired at the far end, where it must still be wide.
    let least = (width / 4).max(if goal.duel.is_none() { width.min(NARROW) } else { 0 });
    let narrower = |&kept: &usize| match goal.may_drop() {
        true => Some(kept),
        false => Some((kept * TAPER).div_ceil(100).max(least)),
    };
    let known = std::iter::repeat_n(known_width, goal.visible.min(depth) - 1);
    known.chain(std::iter::successors(Some(width), narrower)).take(depth).collect()
}

/// Whether the field runs a risk, once the nuisance that is due now has fallen on it.
pub fn is_in_danger(goal: &Goal, space: &mut Workspace, field: &Field) -> bool {
    let (mut entry, mut account) = (field.to_entry(), goal.opening_account);
    add_nuisance(&mut entry, goal.take_drop(&mut account), 0, goal.setting.shape);
    let field = Field::from_entry(entry);
    goal.setting.rules.is_dead(&field) || space.evaluator.risk(&field) > DANGER
}

/// How many moves to search.
pub fn depth(config: &Config, size: Size, goal: &Goal, is_in_danger: bool) -> usize {
    let extra_pairs = if config.follows_queue { goal.visible.saturating_sub(MAX_QUEUE) } else { 0 };
    let for_danger = if is_in_danger { goal.visible.min(MAX_QUEUE) } else { 0 };
    // Under a real threat it looks up to twice as far, to see the drop and the move after it.
    let full_drop = goal.setting.rules.drop_cap.min(30) as i32;
    let is_threatened = goal.puyos(goal.opening_account.owed) >= full_drop;
    let for_threat = if is_threatened { goal.threat.last_ply.saturating_add(2) } else { 0 };
    let depth = (size.depth + extra_pairs).max(for_danger);
    depth.max(for_threat.min(2 * size.depth - 1)).min(MAX_DEPTH)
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
