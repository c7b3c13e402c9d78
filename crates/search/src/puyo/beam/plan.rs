//! The search's findings, in words.

use tumi_rules::puyo::{Chain, Field};

use super::account::Account;
use super::goal::Goal;
use super::opening::Opening;
use super::units::{BIT, MAIN_STEPS, lethal};
use crate::PlannedChain;

/// From this logit of winning on, a large attack is called a kill.
const NEARLY_WON: i32 = 3 * BIT;

/// What a move that leads to `chain` on `field` is for. Its best line ends with `account`.
pub fn describe(
    goal: &Goal,
    field: &Field,
    chain: &Chain,
    account: &Account,
    is_in_danger: bool,
    opening: Option<&Opening>,
) -> String {
    let rules = &goal.setting.rules;
    let is_crowded = 2 * field.puyo_count() >= lethal(rules) as usize
        || rules.death_columns().any(|column| 3 * field.height(column) >= 2 * rules.visible_rows());
    let is_in_danger = is_in_danger && is_crowded;
    let due = goal.puyos(goal.opening_account.owed);
    let clears_nuisance = chain.field.nuisance_count() < field.nuisance_count();
    if goal.setting.rules.is_dead(&chain.field) {
        return "lose: this move fills a death cell".into();
    }
    if chain.steps > 0
        && let Some(plan) = firing(goal, chain, clears_nuisance, opening)
    {
        return plan;
    }

    let planned = planned_chain(chain, account).unwrap_or_default();
    let (steps, ply) = (planned.steps, planned.moves_ahead as usize);
    let last_ply = if goal.threat.committed > 0 { 0 } else { goal.threat.last_ply };
    let answers = steps > 0 && 2 * goal.puyos(planned.score as i32) >= due;
    match due {
        0 if clears_nuisance => "dig: this clears nuisance".into(),
        0 if field.nuisance_count() >= 12 => {
            "dig: the field is buried, so it builds towards clearing it".into()
        }
        0 if chain.field.is_empty() => match goal.setting.rules.all_clear {
            0 => "all clear: it earns no bonus under these rules".into(),
            bonus => format!("all clear: the next chain sends {bonus} more"),
        },
        0 if is_in_danger && chain.steps > 0 => {
            format!("make room: a chain of {} eases a crowded field", chain.steps)
        }
        0 if chain.steps > 0 => {
            format!("tidy up: a chain of {} leaves a better field to build on", chain.steps)
        }
        0 if is_in_danger => "build with care: the field is crowded, so it keeps a way out".into(),
        0 if goal.duel.is_some() && steps > 0 && planned.score as i32 >= 6 * goal.rate() => {
            format!(
                "prepare: its best line attacks with a chain of {steps} at its move {}",
                ply + 1
            )
        }
        0 => "build: nothing threatens, and a larger chain is worth the wait".into(),
        1..6 => format!("build: {due} nuisance does too little harm to answer"),
        _ if answers && ply <= last_ply => {
            format!(
                "build, then answer: {due} nuisance falls in {} moves, and a chain of {steps} can fire before",
                last_ply + 1
            )
        }
        _ if answers => format!(
            "counter after the drop: the trigger of a chain of {steps} stays within reach as {due} nuisance falls"
        ),
        _ => format!("endure: no answer to {due} nuisance is worth its cost"),
    }
}

/// The chain that a move fires or builds towards, if it leads to `chain` and then to `account`.
pub fn planned_chain(chain: &Chain, account: &Account) -> Option<PlannedChain> {
    // First moves that reach one field share an account, which may tell of another's first chain.
    let later = (account.steps > 0 && account.ply > 0)
        .then(|| PlannedChain::new(account.steps.into(), account.score, account.ply.into()));
    let now = (chain.steps > 0).then(|| PlannedChain::new(chain.steps, chain.score, 0));
    if chain.steps > 1 { now } else { later.or(now) }
}

/// The plan of a move that fires, unless it only tidies up.
fn firing(
    goal: &Goal,
    chain: &Chain,
    clears_nuisance: bool,
    opening: Option<&Opening>,
) -> Option<String> {
    let Chain { steps, score, .. } = *chain;
    let all_clear = if goal.opening_account.all_clear { ", with the all clear" } else { "" };
    let (due, points) =
        (goal.puyos(goal.opening_account.owed), goal.points(&goal.opening_account, score));
    let made = points / goal.rate();
    let sends = format!("a chain of {steps} sends {made}{all_clear}");
    let exchange = goal.duel.as_ref().zip(opening).map(|(duel, opening)| {
        let moves = duel.enemy.quarters_to_answer(0, steps) as usize / 4;
        (opening, duel.enemy.shots_within(0, moves).main / goal.rate())
    });
    Some(match exchange {
        _ if due > 0 && made > 0 && steps < MAIN_STEPS && goal.setting.rules.offsetting => {
            format!("offset: a chain of {steps} makes {made} against {due} nuisance{all_clear}")
        }
        _ if due >= 6 && steps >= MAIN_STEPS => {
            format!("counter: a chain of {steps} makes {made} against {due} nuisance{all_clear}")
        }
        _ if score >= goal.target => {
            format!("fire: {score} points reach the target of {}", goal.target)
        }
        Some((opening, answer))
            if opening.finish.is_enough
                || made >= answer + 24 && i32::from(opening.logit) >= NEARLY_WON =>
        {
            format!("kill: {sends}, and the enemy can answer with about {answer}")
        }
        Some(_) if steps >= MAIN_STEPS => {
            format!("strike: {sends}, which promises more than to build on")
        }
        Some((_, answer)) if made >= 4 && !clears_nuisance => {
            format!("harass: {sends}, and the enemy can soon make about {answer}")
        }
        _ if steps >= MAIN_STEPS => {
            format!("fire: {score} points are the best that the room left allows")
        }
        _ => return None,
    })
}
