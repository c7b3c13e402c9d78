//! Choosing among the best lines by how they fare with pieces that are not yet in sight.

use tumi_rules::guideline::Bag;
use tumi_rules::rng::Rng;
use tumi_rules::tetromino::Piece;

use super::children::Workspace;
use super::line::{Line, MAX_DEPTH};
use super::search::{BRANCHES, Findings, Search};

impl Search<'_> {
    /// Goes on from `beam` with several guessed queues, and scores its first moves by the mean.
    pub fn guess(&self, spaces: &mut [Workspace], mut beam: Vec<Line>, found: &mut Findings) {
        let Some(&Line { stand, depth, .. }) = beam.first() else { return };
        let firsts: Vec<_> = stand.state.bag.unwrap_or(Bag::FULL).pieces().collect();
        let length = self.sight.guess_depth.min(MAX_DEPTH - depth);
        // Each piece of the bag comes first equally often.
        let rounds = if length > 1 { (self.sight.guesses / firsts.len()).max(1) } else { 1 };
        let count = rounds * firsts.len();
        self.narrow(&mut beam, self.sight.guess_width, found, (count * length) as u64 * BRANCHES);
        if beam.is_empty() || found.is_settled(&beam) {
            return;
        }
        let mut sums = vec![0; found.lines.len()];
        for (number, &first) in (0..).zip(firsts.iter().cycle().take(count)) {
            let queue = guessed(stand.state.bag, first, Rng::stream(stand.key(), number));
            let Some(scores) = self.follow(spaces, beam.clone(), queue.take(length), found) else {
                return;
            };
            sums.iter_mut().zip(scores).for_each(|(sum, score)| *sum += i64::from(score));
        }
        for line in &beam {
            let score = (sums[line.root] / count as i64) as i32;
            found.offer(Line { depth: depth + 1, score, ..*line });
        }
    }

    /// The score of each first move of `beam` if `queue` follows, unless the search is stopped.
    /// A first move whose lines drop out keeps its distance from the best.
    fn follow(
        &self,
        spaces: &mut [Workspace],
        mut beam: Vec<Line>,
        queue: impl Iterator<Item = Piece>,
        found: &mut Findings,
    ) -> Option<Vec<i32>> {
        let (mut regrets, mut best) = (vec![0; found.lines.len()], 0);
        for piece in queue {
            if beam.is_empty() {
                break;
            }
            beam.iter_mut().for_each(|line| line.stand.state.reveal(piece));
            let children = self.expand(spaces, &beam, self.sight.guess_width, found)?;
            let mut scores = vec![None; regrets.len()];
            for line in &beam {
                scores[line.root] = scores[line.root].max(Some(line.score_if_lost()));
            }
            for child in children {
                let parent = &beam[usize::from(child.parent)];
                let score = Some(parent.score_after(child.gain, child.value));
                scores[parent.root] = scores[parent.root].max(score);
            }
            best = scores.iter().max().copied()??;
            for (regret, score) in regrets.iter_mut().zip(scores) {
                *regret = score.map_or(*regret, |score| best - score);
            }
            beam = self.choose(&beam, children, self.sight.guess_width, None);
        }
        Some(regrets.into_iter().map(|regret| best - regret).collect())
    }
}

/// `first`, and then pieces as they might follow it out of `bag`.
fn guessed(mut bag: Option<Bag>, first: Piece, mut rng: Rng) -> impl Iterator<Item = Piece> {
    std::iter::successors(Some(first), move |&last| {
        bag = bag.map(|bag| bag.without(last));
        let pieces = || bag.unwrap_or(Bag::FULL).pieces();
        pieces().nth(rng.below(pieces().count()))
    })
}
