//! Telling landings apart however a host numbers and orders them.

use tumi_rules::order::sort_by_key;
use tumi_rules::puyo::{Landing, ROWS};

/// A number below 10,000 that two landings on one field share only if they leave the same field.
fn signature(landing: &Landing) -> i64 {
    let mut puyos = [landing.axis, landing.child];
    sort_by_key(&mut puyos, |puyo| (puyo.column, puyo.row));
    let kept = puyos.iter().filter(|puyo| puyo.row < ROWS);
    kept.fold(0, |number, puyo| {
        number * 100 + puyo.column as i64 * 10 + i64::from(puyo.color.code())
    })
}

/// A score that orders landings by `value`, and never ties two that leave different fields.
///
/// The last four digits break the tie, so that the choice does not depend on a host's numbering.
#[doc(hidden)]
pub fn break_ties(value: i64, landing: &Landing) -> i64 {
    const ROOM: i64 = 10_000;
    let limit = i64::MAX / ROOM - 1;
    value.clamp(-limit, limit) * ROOM + (ROOM - 1 - signature(landing))
}

/// The landings that a host has shown in one move.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Shown(Vec<(i64, usize, Landing)>);

impl Shown {
    /// Forgets them, for a new move.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Notes a candidate, and says whether an earlier one leaves the same field.
    pub fn is_duplicate(&mut self, tumi_index: usize, landing: &Landing) -> bool {
        let entry = (signature(landing), tumi_index, *landing);
        let first = self.0.iter().find(|earlier| earlier.0 == entry.0).copied();
        if first.is_none() {
            self.0.push(entry);
        }
        first.is_some_and(|first| first != entry)
    }
}
