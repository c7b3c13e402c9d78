//! Finds out what an enemy could fire, by playing its side.

use tumi_rules::puyo::COLUMNS;

use super::config::Config;
use super::goal::Goal;
use super::guess;
use super::line::{Line, Task};
use super::rival::{Rival, Shots};
use super::setting::Setting;
use super::threat::{Outlook, Threat, frames_a_move};
use super::units::all_clear_points;
use super::workspace::Workspace;
use crate::Stop;
use crate::puyo::{Enemy, Ledger, Position};

/// How many of an enemy's moves are searched. A 15-chain lasts about this long.
const HORIZON: usize = 18;
const GUESSES: usize = 2;
/// The moves that it takes to find the last puyos of a trigger.
const READY_MOVES: usize = 2;

/// Plays the enemy's side with a narrow beam.
pub fn scout(
    enemy: &Enemy,
    position: &Position,
    config: &Config,
    space: &mut Workspace,
    stop: &Stop,
) -> Rival {
    let outlook = Outlook::of(enemy, position);
    let (debt, rules, colors) = ((-outlook.surplus).max(0), &position.rules, position.colors());
    let threat = Threat { committed: debt, ..Threat::default() };
    let goal = Goal::solo(Setting::new(rules, colors, false), u32::MAX, config.weights)
        .under(threat, &Ledger::default());
    let task = Task::new(&goal, config.width.min(2 + config.width / 6), stop);

    let mut shots = vec![Shots::default(); HORIZON];
    let (mut value, mut nodes) = (0, 0);
    // A player under attack finds side chains that a search for the main one passes by.
    let within_reach =
        outlook.field.puyo_count().saturating_sub(3 * outlook.field.nuisance_count());
    let usual_side = config.weights.side_points * within_reach as i32;
    let bonus = i32::from(outlook.all_clear) * all_clear_points(rules);
    for (number, queue) in
        guess::queues(&enemy.state.queue, colors, GUESSES, HORIZON).iter().enumerate()
    {
        let mut line = Line::start(&task, space, number, &outlook.field, queue[0]);
        value += line.credit.leader().max(0) / GUESSES as i32;
        // A narrow beam seldom fires what it has, so a chain that is nearly ready counts too.
        let mut ready = [0; HORIZON + READY_MOVES];
        for (ply, mean) in shots.iter_mut().enumerate() {
            if ply > 0 && !line.is_over {
                line.advance(&task, space, queue[ply]);
            }
            ready[ply + READY_MOVES] = line.ready;
            let part = |score| if score > 0 { (score + bonus) / GUESSES as i32 } else { 0 };
            mean.main += part(line.shots.main.max(ready[ply]));
            mean.side += part(line.shots.side.max(usual_side));
        }
        nodes += line.nodes;
    }
    let tallest = rules.death_columns().map(|column| outlook.field.height(column)).max();
    Rival {
        shots,
        stake: (value - config.weights.fresh_start).max(0),
        room: (COLUMNS * rules.visible_rows().saturating_sub(tallest.unwrap_or(0)).max(1)) as i32,
        debt,
        busy_frames: outlook.frames.min(1 << 16) as i32,
        its_move_frames: frames_a_move(&outlook.field, rules) as i32,
        my_move_frames: frames_a_move(&position.field, rules) as i32,
        rules: *rules,
        scale: goal.scale.clone(),
        weights: config.weights,
        nodes,
    }
}
