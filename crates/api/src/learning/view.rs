//! What one seat sees of many games.

use tumi_game::{Ending, Referee, SeatSummary};

use super::observed::{Layout, Learned, Observations, cut};
use super::table::Table;

/// Flat arrays with an entry for each game, whose sizes are those of a [`Layout`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// The positions.
    pub seen: Observations,
    /// 1 for each legal action, and only 0 where the player has no move to make.
    pub masks: Vec<i8>,
    /// What the last step has earned.
    pub rewards: Vec<f64>,
    /// Whether the game has been won, lost or drawn by its rules.
    pub terminated: Vec<bool>,
    /// Whether its turns have run out.
    pub truncated: Vec<bool>,
    /// The numbers that [`View::TOTALS`] names.
    pub totals: Vec<i32>,
}

impl View {
    /// What the player has done so far, as in a [`SeatSummary`], and 1 after its illegal action.
    pub const TOTALS: [&str; 6] = ["moves", "chains", "score", "lines", "attacks", "illegal"];

    pub(super) fn add<G: Learned>(&mut self, table: &Table<G>, seat: usize, layout: &Layout) {
        let position = table.log.referee().position(seat);
        let end = self.seen.queues.len() + layout.queue.iter().product::<usize>();
        G::observe(&position, &mut self.seen);
        self.seen.queues.resize(end, 0);

        let start = self.masks.len();
        self.masks.resize(start + layout.actions, 0);
        if table.log.to_move() == Some(seat) {
            G::actions(&position).for_each(|(action, _)| self.masks[start + action] = 1);
        }

        self.rewards.push(table.reward(seat));
        let result = table.log.result();
        let is_truncated = result.as_ref().is_some_and(|result| result.ending == Ending::Limit);
        self.truncated.push(is_truncated);
        self.terminated.push(result.is_some() && !is_truncated);
        let SeatSummary { moves, chains, score, lines, attacks, .. } =
            table.log.referee().seats()[seat];
        let forfeit = result.and_then(|result| result.forfeit);
        let illegal = forfeit.is_some_and(|forfeit| forfeit.seat == seat).into();
        self.totals.extend([moves, chains, score, lines, attacks, illegal].map(cut));
    }
}
