//! What the match network makes of each first move, before any search.

use tumi_rules::puyo::batch::FIELD_ROWS;
use tumi_rules::puyo::{Field, Pair, Placement};
use tumi_rules::vector::LaneTable;

use super::children::add_nuisance;
use super::duel::MatchInputs;
use super::finish::Finish;
use super::goal::Goal;
use super::workspace::Workspace;

/// A first move in a duel, with the nuisance that then falls.
#[derive(Clone, Copy)]
pub struct Opening {
    /// What the network was told.
    pub inputs: MatchInputs,
    /// The base 2 logit of winning, in 1024ths.
    pub logit: i16,
    /// The same as a value of the search.
    pub value: i32,
    /// The attack that it makes, or the default.
    pub finish: Finish,
}

/// The opening of each placement of `pair` on `field`, or none if `goal` has no enemy.
pub fn openings(goal: &Goal, space: &mut Workspace, field: &Field, pair: Pair) -> Vec<Opening> {
    let Some(scene) = goal.scene() else { return Vec::new() };
    let (rules, mut fields) = (&goal.setting.rules, LaneTable::<FIELD_ROWS>::new(Placement::COUNT));
    let moves = Placement::ALL.map(|placement| {
        let chain = rules.resolve(&rules.land(field, pair, placement).0);
        let mut account = goal.account_after(field, placement);
        let finish = goal.fire(&mut account, 0, (chain.steps, chain.score), &chain.field);
        let mut entry = chain.field.to_entry();
        add_nuisance(&mut entry, goal.take_drop(&mut account), 0, goal.setting.shape);
        fields.push(entry);
        let is_dead = rules.is_dead(&Field::from_entry(entry));
        (account, finish.filter(|_| !is_dead).unwrap_or_default(), is_dead)
    });
    let made = moves.iter().map(|(account, finish, _)| (account, finish.attack));
    let logits = space.judge.weigh(&mut space.evaluator, (&fields, 0), (scene, 0), made).logits;
    let opening = |root: usize| {
        let (_, finish, is_dead) = moves[root];
        let logit = if is_dead { i16::MIN } else { logits[root] };
        Opening { inputs: space.judge.told(root), logit, value: finish.worth(logit), finish }
    };
    (0..Placement::COUNT).map(opening).collect()
}
