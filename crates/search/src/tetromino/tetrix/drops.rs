//! The tutorial's candidates: turn, shift and drop.

use tumi_rules::tetromino::{Board, Key, Placement, Pose};

/// Visits the landings in the tutorial's order, repeats included.
///
/// The room to each side is measured before turning, so turned pieces miss some columns. The
/// published results depend on that.
#[inline]
pub(super) fn for_each(board: &Board, spawn: Pose, mut visit: impl FnMut(Placement)) {
    let room = |key| std::iter::successors(Some(spawn), |pose| pose.moved(board, key)).count() - 1;
    let (left, right) = (room(Key::Left), room(Key::Right));
    let press = |pose: Pose, key| pose.moved(board, key).unwrap_or(pose);
    let mut turned = spawn;
    for _ in 0..spawn.placement().piece().rotations() {
        let mut pose = turned;
        for _ in 0..left {
            pose = press(pose, Key::Left);
            visit(pose.landing(board));
        }
        pose = turned;
        for _ in 0..=right {
            visit(pose.landing(board));
            pose = press(pose, Key::Right);
        }
        turned = press(turned, Key::Rotate);
    }
}

#[cfg(test)]
mod tests {
    use tumi_rules::tetromino::{Board, Piece, Pose};

    #[test]
    fn an_empty_board_has_the_tutorials_counts() {
        let board = Board::default();
        let counts = Piece::ALL.map(|piece| {
            let mut count = 0;
            super::for_each(&board, Pose::spawn(&board, piece).unwrap(), |_| count += 1);
            count
        });
        assert_eq!(counts, [14, 32, 32, 9, 16, 32, 16]);
    }
}
