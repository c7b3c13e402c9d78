//! A line in words, and the terms of its score.
//!
//! A candidate's score is 256,000,000 times the sum of its terms, less a tie-break. The term `nodes`
//! is apart from those, and counts the boards that were judged.

use tumi_rules::guideline::Lock;
use tumi_rules::tetromino::{Move, Spin};

use super::goal::{Gain, Goal, part};
use super::line::Line;
use super::pay::ROW;
use super::stand::Stand;
use crate::Explanation;

/// Explains `line`, which starts at `start`. Its terms add up to its score, in rows.
pub fn explain(goal: &Goal, start: &Stand, line: &Line) -> Explanation {
    let (mut so_far, mut paid) = (Line::new(*start), [0; 4]);
    let mut steps = Vec::new();
    for &step in line.moves.iter().flatten() {
        let mut stand = so_far.stand;
        let Some((lock, gain)) = goal.play(&mut stand, step) else { break };
        let Gain { attack, clear, time, risk } = gain;
        for (sum, worth) in paid.iter_mut().zip([attack, clear, time, risk]) {
            *sum += part(worth, so_far.share);
        }
        steps.push((step.chosen, lock));
        so_far = so_far.then(goal, step, 0, 0);
    }
    let words: Vec<_> = steps.iter().map(|(chosen, lock)| describe(*chosen, lock)).collect();
    let plan = format!("{}: {}", aim(start, &steps), words.join(", then "));
    let boards = ("boards", line.score - paid.iter().sum::<i32>());
    let terms = ["attack", "clears", "time", "risk"].into_iter().zip(paid).chain([boards]);
    terms.filter(|&(_, worth)| worth != 0).fold(Explanation::new(plan), |so_far, (name, worth)| {
        so_far.term(name, in_rows(worth.into()))
    })
}

/// `worth` in rows, to three places.
pub fn in_rows(worth: i64) -> f64 {
    (worth as f64 * 1000.0 / f64::from(ROW)).round() / 1000.0
}

fn aim(start: &Stand, steps: &[(Move, Lock)]) -> &'static str {
    let sum = |count: fn(&Lock) -> u32| steps.iter().map(|(_, lock)| count(lock)).sum::<u32>();
    let runs = steps.split(|(_, lock)| lock.cleared == 0);
    let combo = runs.map(<[_]>::len).max().unwrap_or(0);
    let has_holes = start.state.matrix.columns().iter().any(|column| column & (column + 1) != 0);
    match sum(|lock| lock.attack) {
        _ if sum(|lock| lock.is_perfect_clear.into()) > 0 => "perfect clear",
        attack if attack > 0 && sum(|lock| lock.cancelled) == attack => "cancel",
        1.. if combo > 2 => "combo",
        2.. => "attack",
        _ if combo > 0 && has_holes => "dig",
        _ if combo > 0 => "clear",
        _ => "build",
    }
}

fn describe(chosen: Move, lock: &Lock) -> String {
    let (piece, placement) = (chosen.placement.piece(), chosen.placement);
    let hold = if chosen.hold { "hold, " } else { "" };
    let spin = match chosen.spin {
        _ if lock.cleared == 0 => "",
        Spin::None => "",
        Spin::Mini => "-spin mini",
        _ => "-spin",
    };
    let counts = [
        ("clears", lock.cleared),
        ("cancels", lock.cancelled),
        ("sends", lock.sent.iter().sum()),
        ("takes", lock.rose),
    ];
    let deeds = counts.iter().filter(|(_, rows)| *rows > 0);
    let deeds: Vec<_> = deeds.map(|(verb, rows)| format!(" {verb} {rows}")).collect();
    format!("{hold}{piece}{spin} at {placement}{}", deeds.join(" and"))
}
