//! Forecasts an enemy by playing its side with a narrow beam.

use tumi_rules::puyo::Placement;

use super::duel::Forecast;
use super::goal::Goal;
use super::guess;
use super::line::{Line, Task};
use super::threat::{Outlook, Threat};
use super::timing::Timing;
use super::workspace::Workspace;
use crate::Stop;
use crate::puyo::{Enemy, Ledger, MAX_QUEUE, Position};

/// The width after the known pairs. It is the same at every level, since a match network learns
/// what a forecast of this quality means.
const WIDTH: usize = 2;

/// The forecast for a search of `depth` moves by a player who would have `solo` for its goal, and
/// how many fields that took.
pub fn scout(
    enemy: &Enemy,
    position: &Position,
    (solo, depth): (&Goal, usize),
    space: &mut Workspace,
) -> (Forecast, u64) {
    let outlook = Outlook::of(enemy, position);
    let standing = Ledger { all_clear: outlook.all_clear, ..enemy.state.standing };
    let timing = Timing::of(&position.rules, &outlook.field).assumed(enemy.state.chain.is_some());
    let goal = Goal::solo(solo.setting, u32::MAX, solo.weights).under(
        Threat::default(),
        &standing,
        &timing,
    );
    let (pairs, moves) = (enemy.state.queue.len().min(MAX_QUEUE), depth + MAX_QUEUE - 1);
    let queue = &guess::queues(&enemy.state.queue, goal.setting.colors, 1, moves)[0];
    let (never, wide_plies) = (Stop::never(), pairs.saturating_sub(1));
    let task =
        Task { early_width: Placement::COUNT, wide_plies, ..Task::new(&goal, WIDTH, &never) };

    let mut line = Line::start(&task, space, 0, &outlook.field, queue[0]);
    let (mut fields, mut shots) = (vec![outlook.field], vec![line.shots]);
    while line.ply < moves && !line.is_over {
        fields.push(line.leader());
        line.advance(&task, space, queue[line.ply]);
        shots.push(line.shots);
    }
    fields.truncate(depth);

    let forecast = Forecast {
        glimpses: space.judge.glimpses(&mut space.evaluator, &fields, &goal.scale),
        shots,
        pairs,
        debt: (-outlook.surplus).max(0),
        all_clear: outlook.all_clear,
        busy_frames: outlook.frames.min(1 << 16),
        timing,
    };
    (forecast, line.nodes)
}
