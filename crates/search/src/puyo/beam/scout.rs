//! Forecasts an enemy by playing its side with a narrow beam.

use tumi_rules::puyo::{Placement, PlacementSet};

use super::duel::Forecast;
use super::goal::Goal;
use super::guess;
use super::line::{Line, Task};
use super::threat::{Outlook, Threat};
use super::timing::Timing;
use super::workspace::Workspace;
use crate::Stop;
use crate::puyo::{EnemyState, Ledger, MAX_QUEUE};

/// The width after each known pair, and from then on. It is the same at every level, since a match
/// network learns what a forecast of this quality means.
const WIDTHS: [usize; MAX_QUEUE] = [Placement::COUNT, Placement::COUNT, 2];

/// The forecast for a search of `depth` moves by a player who would have `solo` for its goal, and
/// how many fields that took.
pub fn scout(
    (enemy, outlook): (&EnemyState, &Outlook),
    (solo, depth): (&Goal, usize),
    space: &mut Workspace,
) -> (Forecast, u64) {
    let standing = Ledger { all_clear: outlook.all_clear, ..enemy.standing };
    let timing = Timing::of(&solo.setting.rules, &outlook.field).assumed(enemy.chain.is_some());
    let alone = Goal::solo(solo.setting, solo.scale.clone(), u32::MAX, solo.weights);
    let goal = alone.under(Threat::default(), &standing, &timing);
    let (pairs, moves) = (enemy.queue.len().min(MAX_QUEUE), depth + MAX_QUEUE - 1);
    let queue = &guess::queues(&enemy.queue, goal.setting.colors, 1, moves)[0];
    let (widths, stop) = (&WIDTHS[MAX_QUEUE - pairs.max(1)..], &Stop::never());
    let task = Task { goal: &goal, widths, offered: PlacementSet::default(), stop };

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
