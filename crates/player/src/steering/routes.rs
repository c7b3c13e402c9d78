//! Everywhere that a falling piece can still be brought, and the safest short way there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::body::{COLUMNS, FACINGS, Pose};
use super::course::Course;
use crate::key::Key;

/// The parts of a frame in which the time of a row is counted.
pub const TICKS: u32 = 16;

const PRESS_COST: u32 = 4;
/// Hosts differ most in their kicks, so a kick must save more than one press.
const KICK_COST: u32 = 5;
const SINK_COST: u32 = 8;
/// With this many presses to a row, a piece can be caught at any height.
const LEISURE: u32 = 6;
/// Enough for any board of 10 by 40, so that a search allocates nothing.
const ROOM: usize = 8192;

/// How fast a piece falls, against how fast it is steered. All but `row_ticks` are in frames.
#[derive(Clone, Copy, Debug, Default)]
pub struct Haste {
    /// The [`TICKS`] in which it sinks a row; 0 if it waits.
    pub row_ticks: u32,
    /// How long it has been in its row.
    pub in_row: u32,
    /// The time until the first key takes effect.
    pub first_key: u32,
    /// The time of each later key.
    pub key: u32,
    /// How long it can be steered once it rests.
    pub on_ground: u32,
    /// How much of that it has used.
    pub rested: u32,
}

impl Haste {
    /// For a piece that waits for its keys.
    pub const NONE: Self =
        Self { row_ticks: 0, in_row: 0, first_key: 0, key: 0, on_ground: u32::MAX, rested: 0 };

    /// Whether a piece can still be moved after it has touched down.
    pub fn can_tuck(&self) -> bool {
        self.on_ground >= self.key
    }

    /// The rows that it sinks in so many frames from now.
    pub fn rows_by(&self, frames: u32) -> i32 {
        let in_row = self.in_row.saturating_mul(TICKS).min(self.row_ticks.saturating_sub(1));
        let ticks = frames.saturating_mul(TICKS).saturating_add(in_row);
        ticks.checked_div(self.row_ticks).unwrap_or(0).min(i32::MAX as u32) as i32
    }

    fn is_leisurely(&self) -> bool {
        self.row_ticks == 0 || self.row_ticks >= self.key.saturating_mul(LEISURE * TICKS)
    }
}

/// One part of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A shift or a turn.
    Press(Key),
    /// Two presses of this turn key, which turn a pair upside down.
    QuickTurn(Key),
    /// Letting the piece down by this many rows.
    Sink(i32),
}

/// Where a piece comes to rest. Facings that land alike are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub pose: Pose,
    /// Whether its last move is a turn, which may earn a spin.
    pub is_spun: bool,
}

impl Landing {
    /// Where a drop from `pose` ends.
    pub fn below(course: &Course, pose: Pose, is_spun: bool) -> Self {
        let facing = pose.facing % course.body.landing_period;
        Self { pose: Pose { facing, ..course.sunk(pose, i32::MAX) }, is_spun }
    }

    /// Whether it is all that `goal` asks for.
    pub fn meets(self, goal: Self) -> bool {
        self.pose == goal.pose && self.is_spun >= goal.is_spun
    }
}

/// A pose that the search has reached.
#[derive(Clone, Copy)]
struct Node {
    pose: Pose,
    is_spun: bool,
    cost: u32,
    /// The time since the start.
    frames: u32,
    rested: u32,
    /// The node before and the step from there; none at the start.
    from: Option<(usize, Step)>,
}

/// A set of poses, each with or without a spin.
#[derive(Default)]
struct Poses([[[u64; COLUMNS]; FACINGS]; 2]);

impl Poses {
    fn contains(&self, pose: Pose, is_spun: bool) -> bool {
        self.0[usize::from(is_spun)][pose.facing][pose.x as usize] >> pose.y & 1 == 1
    }

    /// Says whether it is new.
    fn insert(&mut self, pose: Pose, is_spun: bool) -> bool {
        let is_new = !self.contains(pose, is_spun);
        self.0[usize::from(is_spun)][pose.facing][pose.x as usize] |= 1 << pose.y;
        is_new
    }
}

/// A search by least cost, which keeps its memory from one use to the next.
pub struct Routes {
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<u32>>,
    /// The node at which the last search was ended.
    end: usize,
}

impl Default for Routes {
    fn default() -> Self {
        Self { nodes: Vec::with_capacity(ROOM), open: BinaryHeap::with_capacity(ROOM), end: 0 }
    }
}

impl Routes {
    /// Shows `is_wanted` each landing in reach once, the nearest first, until it says yes.
    /// `start` must fit, and `is_spun` says whether a turn brought the piece there.
    pub fn search(
        &mut self,
        course: &Course,
        haste: &Haste,
        (start, is_spun): (Pose, bool),
        mut is_wanted: impl FnMut(Landing) -> bool,
    ) -> bool {
        let (mut seen, mut landed) = (Poses::default(), Poses::default());
        self.nodes.clear();
        self.open.clear();
        let rested = haste.rested;
        self.push(Node { pose: start, is_spun, cost: 0, frames: 0, rested, from: None });
        while let Some(Reverse(entry)) = self.open.pop() {
            self.end = (entry & 0xffff) as usize;
            let node = self.nodes[self.end];
            if !seen.insert(node.pose, node.is_spun) {
                continue;
            }
            let landing = Landing::below(course, node.pose, node.is_spun);
            if landed.insert(landing.pose, landing.is_spun) && is_wanted(landing) {
                return true;
            }
            let at = self.end;
            for_each_step(course, haste, &node, |step, next| {
                if !seen.contains(next.pose, next.is_spun) {
                    self.push(Node { from: Some((at, step)), ..next });
                }
            });
        }
        false
    }

    /// The steps to the landing that was wanted, from the last to the first.
    pub fn steps_back(&self) -> impl Iterator<Item = Step> {
        let before = |&(at, _): &(usize, Step)| self.nodes[at].from;
        std::iter::successors(self.nodes[self.end].from, before).map(|(_, step)| step)
    }

    /// The cost and the number of a node share one word, so ties go to the older.
    fn push(&mut self, node: Node) {
        if let Ok(number) = u16::try_from(self.nodes.len()) {
            self.open.push(Reverse(node.cost.min(0xffff) << 16 | u32::from(number)));
            self.nodes.push(node);
        }
    }
}

/// Of two equal routes the earlier key wins. A tetromino turns first, where it appeared and has
/// room. A pair shifts first, since an upright one may stick out over the top.
fn for_each_step(course: &Course, haste: &Haste, node: &Node, mut visit: impl FnMut(Step, Node)) {
    let mut keys = [Key::TurnRight, Key::TurnLeft, Key::HalfTurn, Key::Left, Key::Right];
    keys.rotate_right(if course.body.is_pair { 2 } else { 0 });
    for key in keys {
        let step = Step::Press(key);
        pressed(course, haste, node, step).into_iter().for_each(|next| visit(step, next));
    }
    if course.controls.quick_turn {
        let has_right = course.controls.turns[0][0].count > 0;
        let step = Step::QuickTurn(if has_right { Key::TurnRight } else { Key::TurnLeft });
        pressed(course, haste, node, step).into_iter().for_each(|next| visit(step, next));
    }

    let (pose, room) = (node.pose, course.room(node.pose));
    if room == 0 || !course.controls.soft_drop && haste.is_leisurely() {
        return;
    }
    let mut sink = |rows: i32| {
        let (cost, frames) = (node.cost + SINK_COST + rows as u32, node.frames + haste.key);
        let pose = pose.shifted(0, -rows);
        visit(Step::Sink(rows), Node { pose, is_spun: false, cost, frames, rested: 0, from: None });
    };
    let is_refused = |&(_, at): &(Key, Pose)| at == pose;
    // An I may need the three rows above its own to stand up.
    let is_cramped = pose.y + 3 >= course.ceiling && !course.body.is_pair
        || course.controls.refused.iter().flatten().any(is_refused);
    let can_tuck = !course.body.is_pair && haste.can_tuck();
    if is_cramped {
        sink(1);
    } else if haste.is_leisurely() && can_tuck {
        sink((pose.y - course.stack_height).clamp(1, room));
    }
    if can_tuck {
        sink(room);
    }
}

/// The node after a shift or a turn. The key must do the same wherever the piece has sunk to.
fn pressed(course: &Course, haste: &Haste, node: &Node, step: Step) -> Option<Node> {
    let (key, presses) = match step {
        Step::Press(key) => (key, 1),
        Step::QuickTurn(key) => (key, 2),
        Step::Sink(_) => return None,
    };
    let press = |pose| match step {
        Step::Press(_) => course.press(pose, key),
        _ => course.quick_turn(pose).map(|to| (to, true)),
    };
    let high = press(node.pose).filter(|_| !course.is_refused(node.pose, key))?;
    let wait = if node.from.is_none() { haste.first_key } else { haste.key };
    let frames = node.frames + wait + (presses - 1) * haste.key;
    let from = course.sunk(node.pose, haste.rows_by(frames) - haste.rows_by(node.frames));
    let (to, is_kicked) = if from == node.pose { high } else { press(from)? };

    let is_resting = course.room(from) == 0;
    let rested = match from == node.pose {
        _ if !is_resting => 0,
        true => node.rested + frames - node.frames,
        false => {
            let fall = (node.pose.y - from.y - 1) as u32 * haste.row_ticks / TICKS;
            (frames - node.frames).saturating_sub(fall)
        }
    };
    // A gap in a wall cannot be hit while the piece falls past it.
    let is_gamble = !is_resting && !haste.is_leisurely() && !course.is_open(to);
    if (to.facing, to.x) != (high.0.facing, high.0.x) || is_gamble || rested > haste.on_ground {
        return None;
    }
    let is_spun = to.facing != from.facing && !course.body.is_pair && course.room(to) == 0;
    let cost = node.cost + presses * PRESS_COST + if is_kicked { KICK_COST } else { 0 };
    Some(Node { pose: to, is_spun, cost, frames, rested, from: None })
}
