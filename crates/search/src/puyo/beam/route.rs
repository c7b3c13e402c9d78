//! The moves that a plan makes with the known pairs.

use tumi_rules::puyo::{Field, Pair, Placement, Rules};

use super::account::Account;
use crate::puyo::Position;

/// The moves of the line that ends with `account`, from `first` on, as far as their pairs are known.
pub fn route(position: &Position, first: Placement, account: &Account) -> Vec<Placement> {
    let (rules, queue) = (&position.rules, &position.queue);
    let kept: Vec<_> = account.first_moves().take(queue.len()).collect();
    let land =
        |field: &Field, (&pair, &placement)| rules.land(&settled(rules, field), pair, placement).0;
    let goal = queue.iter().zip(&kept).fold(position.field, |field, made| land(&field, made));
    // Lines that transpose share one account, which may have come by another first move.
    let start = rules.land(&position.field, queue[0], first).0;
    let rest = way(rules, start, &queue[1..kept.len().max(1)], &goal);
    [first].into_iter().chain(rest.into_iter().flatten()).collect()
}

fn settled(rules: &Rules, field: &Field) -> Field {
    rules.resolve(field).field
}

/// Some placements of `pairs` that lead from one field to the other, each with a pair just landed.
fn way(rules: &Rules, from: Field, pairs: &[Pair], to: &Field) -> Option<Vec<Placement>> {
    let Some((&pair, rest)) = pairs.split_first() else { return (from == *to).then(Vec::new) };
    let field = settled(rules, &from);
    rules.reachable(&field).iter().find_map(|placement| {
        let later = way(rules, rules.land(&field, pair, placement).0, rest, to)?;
        Some([vec![placement], later].concat())
    })
}
