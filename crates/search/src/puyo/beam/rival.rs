//! What an enemy could fire, and so what an attack on it is worth.

use tumi_rules::puyo::{ALL_CLEAR_BONUS, Field, SPAWN_COLUMN, VISIBLE_ROWS};

use super::config::{Config, Weights};
use super::goal::{Goal, LETHAL, rate, share};
use super::guess;
use super::line::{Line, Shots, Task, Workspace};
use super::threat::{Outlook, Threat, frames_a_move, plain_score, steps_for};
use crate::Stop;
use crate::puyo::{Enemy, Position, Standing};

/// How many of an enemy's moves are searched. A 15-chain lasts about this long.
const HORIZON: usize = 18;
const GUESSES: usize = 2;
/// The moves that it takes to find the last puyos of a trigger.
const READY_MOVES: usize = 2;

/// An enemy may hurry, or take the first drop and then answer.
const SPARE_MOVES: usize = 1;
/// The frames of a usual chain step, its fall included.
const STEP_FRAMES: i32 = 76;

pub struct Rival {
    /// The most that it could fire by each of its moves.
    shots: Vec<Shots>,
    /// How much of its value it gives up by firing its main chain.
    stake: i32,
    /// The nuisance that would kill it as it stands.
    room: i32,
    /// The points that it owes already.
    debt: i32,
    /// The frames until it moves again.
    busy_frames: i32,
    its_move_frames: i32,
    my_move_frames: i32,
    rate: i32,
    weights: Weights,
    pub nodes: u64,
}

impl Rival {
    /// Plays the enemy's side with a narrow beam.
    pub fn scout(
        enemy: &Enemy,
        position: &Position,
        config: &Config,
        space: &mut Workspace,
        stop: &Stop,
    ) -> Self {
        let outlook = Outlook::of(enemy, position);
        let (debt, rate, colors) =
            ((-outlook.surplus).max(0), rate(&position.rules), position.colors());
        let threat = Threat { committed: debt, ..Threat::default() };
        let goal = Goal::solo(position.rules, colors, u32::MAX, config.weights)
            .under(threat, &Standing::default());
        let task = Task {
            goal: &goal,
            network: &config.network,
            width: config.width.min(4 + config.width / 8),
            stop,
        };

        let mut shots = vec![Shots::default(); HORIZON];
        let (mut value, mut nodes) = (0, 0);
        // A player under attack finds side chains that a search for the main one passes by.
        let within_reach =
            outlook.field.puyo_count().saturating_sub(3 * outlook.field.nuisance_count());
        let usual_side = config.weights.side_points * within_reach as i32;
        let bonus = i32::from(outlook.all_clear) * ALL_CLEAR_BONUS as i32 * rate;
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
        Self {
            shots,
            stake: (value - config.weights.fresh_start).max(0),
            room: 6 * VISIBLE_ROWS.saturating_sub(outlook.field.height(SPAWN_COLUMN)).max(1) as i32,
            debt,
            busy_frames: outlook.frames.min(1 << 16) as i32,
            its_move_frames: frames_a_move(&outlook.field) as i32,
            my_move_frames: frames_a_move(&position.field) as i32,
            rate,
            weights: config.weights,
            nodes,
        }
    }

    /// The most that it could fire against a chain of `steps` fired at `ply`.
    pub fn answer(&self, ply: usize, steps: u32) -> Shots {
        let frames =
            (ply as i32 + 1) * self.my_move_frames + steps as i32 * STEP_FRAMES - self.busy_frames;
        let shots = self.shots
            [((frames.max(0) / self.its_move_frames) as usize + SPARE_MOVES).min(HORIZON - 1)];
        let expected = |points| share(points, self.weights.respect);
        Shots { main: expected(shots.main), side: expected(shots.side) }
    }

    /// The value of sending `points` with a chain that leaves the field `left`, and whether it kills.
    pub fn attack(&self, points: i32, ply: usize, steps: u32, left: &Field) -> (i32, bool) {
        let answer = self.answer(ply, steps);
        // While its answer runs, what is left and the pairs that come make a second chain.
        let answer_steps = steps_for(answer.main) as i32;
        let puyos = left.puyo_count() as i32 + 2 * answer_steps * STEP_FRAMES / self.my_move_frames;
        let comeback = plain_score((puyos / self.weights.puyos_a_step).min(15));
        let outcome = |points: i32| {
            // The enemy takes the nuisance, or offsets it with a side chain or with its main one.
            let offset_cost = self.weights.cost(steps_for(points.min(answer.side)));
            let after_side = self.damage(points - answer.side, self.room, 0) + offset_cost;
            let doubt = answer.main / 8 / self.rate;
            let after_main = match points - answer.main {
                surplus @ 0.. => self.damage(surplus, LETHAL, doubt),
                short => -self.damage(-short - comeback, LETHAL, doubt),
            };
            let stake = self.stake + self.weights.cost(answer_steps as u32);
            self.damage(points, self.room, 0).min(after_side).min(stake + after_main)
        };
        let kill = self.weights.kill;
        let (before, after) = (outcome(self.debt).max(0), outcome(self.debt + points));
        // The nearer to a kill, the less it matters what the chain used up.
        let cost = self.weights.cost(steps) * (kill - (after - before).clamp(0, kill)) / kill;
        (after - before - cost, after >= kill && before < kill / 2)
    }

    /// The value of `points` falling on a field that `room` nuisance kill, give or take `doubt`.
    fn damage(&self, points: i32, room: i32, doubt: i32) -> i32 {
        let (puyos, lethal) =
            (i64::from(points.max(0) / self.rate), i64::from(room.max(24) + doubt));
        // Less than a row does little.
        let felt = (puyos - puyos.min(6) / 2).min(lethal);
        (felt * i64::from(self.weights.kill) / lethal) as i32
    }
}
