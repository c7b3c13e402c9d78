//! What a host's lists of moves have shown that it cannot do, whatever its rules say.

use tumi_rules::guideline::{HalfTurn, Kicks, Rules, Spins, State};
use tumi_rules::tetromino::{Move, Spin};

/// Takes one ability out of the rules.
type Cut = fn(&mut Rules);

const CUTS: [Cut; 5] = [
    |rules| rules.soft_drop = false,
    |rules| rules.kicks = Kicks::None,
    |rules| rules.half_turn = HalfTurn::None,
    |rules| rules.spins = Spins::None,
    |rules| rules.hold = false,
];

/// Which of [`CUTS`] hold. Most boards have no move that tells, so this outlives a decision.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Limits([bool; CUTS.len()]);

impl Limits {
    /// Compares the moves that the host `offered` with those that the rules `allow`. An ability is
    /// missing if the list has none of the moves that need it, and is back once a list has one.
    pub fn learn(&mut self, rules: &Rules, state: &State, allowed: &[Move], offered: &[Move]) {
        if *self == Self::default() && allowed.iter().all(|it| offered.contains(it)) {
            return;
        }
        // A host that asks about a few moves says nothing of the others.
        let cells = |moves: &[Move]| {
            let mut cells: Vec<_> =
                moves.iter().filter(|it| !it.hold).map(|it| it.placement).collect();
            cells.sort_unstable();
            cells.dedup();
            cells.len()
        };
        let mut straight = *rules;
        straight.soft_drop = false;
        let is_whole = 3 * cells(offered) >= 2 * cells(&state.moves(&straight));
        let lists_holds = offered.iter().any(|it| it.hold);
        for (is_missing, cut) in self.0.iter_mut().zip(CUTS) {
            let mut without = *rules;
            cut(&mut without);
            let left = state.moves(&without);
            let needs_it = |it: &&Move| {
                if without.hold != rules.hold {
                    // Hosts leave out a hold that only swaps two pieces of a kind.
                    it.hold && state.queue.get(0) != Some(it.placement.piece())
                } else if without.spins != rules.spins {
                    it.spin != Spin::None && (lists_holds || !it.hold)
                } else {
                    let is_left = left.iter().any(|other| other.placement == it.placement);
                    !is_left && (lists_holds || !it.hold)
                }
            };
            let telling: Vec<_> = allowed.iter().filter(needs_it).collect();
            let is_like = |one: &Move, other: &Move| {
                one.placement == other.placement
                    && (without.spins == rules.spins || other.spin != Spin::None)
            };
            if telling.iter().any(|one| offered.iter().any(|other| is_like(one, other))) {
                *is_missing = false;
            } else if is_whole && !telling.is_empty() {
                *is_missing = true;
            }
        }
    }

    /// The rules to plan by.
    pub fn applied_to(self, mut rules: Rules) -> Rules {
        let cuts = CUTS.into_iter().zip(self.0).filter(|&(_, is_missing)| is_missing);
        cuts.for_each(|(cut, _)| cut(&mut rules));
        rules
    }
}
