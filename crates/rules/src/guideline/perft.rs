//! Counting the games that a queue allows, to check and time the move generator.

use super::matrix::Matrix;
use super::moves::Falling;
use super::rules::Rules;
use crate::Simd;
use crate::tetromino::Piece;

/// How many boards are gathered before the next piece is tried on them.
const BATCH: usize = 512;

/// The number of ways to place all of `queue` in order on `matrix`, without hold or clutch.
///
/// With `simd`, each piece is tried on many boards at once; otherwise on one at a time.
#[doc(hidden)]
pub fn perft(rules: &Rules, matrix: &Matrix, queue: &[Piece], simd: Option<Simd>) -> u64 {
    match simd {
        Some(simd) => count_on_many(simd, rules, &[*matrix], queue),
        None => count_on_one(rules, matrix, queue),
    }
}

fn count_on_one(rules: &Rules, matrix: &Matrix, queue: &[Piece]) -> u64 {
    let Some((&piece, later)) = queue.split_first() else { return 1 };
    let falling = Falling::new(rules, piece);
    if later.is_empty() {
        return falling.count_landings(matrix);
    }
    let mut count = 0;
    falling.for_each_landing(matrix, |placement, _| {
        let mut child = *matrix;
        child.lock(placement);
        count += count_on_one(rules, &child, later);
    });
    count
}

fn count_on_many(simd: Simd, rules: &Rules, boards: &[Matrix], queue: &[Piece]) -> u64 {
    let Some((&piece, later)) = queue.split_first() else { return boards.len() as u64 };
    let falling = Falling::new(rules, piece);
    if later.is_empty() {
        return falling.count_landings_on(simd, boards);
    }
    let (mut count, mut children) = (0, Vec::with_capacity(BATCH));
    falling.for_each_landing_on(simd, boards, |index, placement, _| {
        let mut child = boards[index];
        child.lock(placement);
        children.push(child);
        if children.len() == BATCH {
            count += count_on_many(simd, rules, &children, later);
            children.clear();
        }
    });
    count + count_on_many(simd, rules, &children, later)
}
