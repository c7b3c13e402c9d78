//! Both tetromino games as numbers. A cell is 0 or 1, and a piece is its id and one more.

use tumi_game::guideline::GuidelineEvent;
use tumi_game::tetrix::Locked;
use tumi_rules::tetromino::{Board, Move, Piece, Placement};
use tumi_search::Game;
use tumi_search::guideline::{self, Guideline};
use tumi_search::tetrix::{self, Tetrix};
use tumi_search::tetromino::Position;

use super::observed::{Layout, Learned, Observations};

const STATUS: &[&str] = &["hold", "garbage", "incoming", "combo", "back_to_back", "enemy_garbage"];
const ROTATIONS: usize = 4;

fn code(piece: Piece) -> u8 {
    piece.id() + 1
}

/// Adds the code of each cell of `board`.
pub fn add_board(board: &Board, codes: &mut Vec<u8>) {
    for row in 0..board.height() {
        codes.extend(board.columns().iter().map(|column| (column >> row & 1) as u8));
    }
}

/// The place of a move in an array of `[hold][rotation][row][column]`. Its spin plays no part.
fn action(board: &Board, Move { placement, hold, .. }: Move) -> usize {
    let turned = usize::from(hold) * ROTATIONS + placement.rotation();
    let left = usize::from(placement.cells()[0].x);
    (turned * board.height() + placement.bottom()) * board.width() + left
}

fn layout(position: &Position) -> Layout {
    let (rows, columns) = (position.board.height(), position.board.width());
    Layout {
        grid: [rows, columns],
        queue: vec![position.queue.len()],
        last_cell: 1,
        last_piece: code(Piece::Z),
        status: STATUS,
        actions: (1 + usize::from(position.hold.is_some())) * ROTATIONS * rows * columns,
    }
}

fn observe(position: &Position, arrays: &mut Observations) {
    add_board(&position.board, &mut arrays.grids);
    position.enemies.iter().for_each(|enemy| add_board(&enemy.board, &mut arrays.enemy_grids));
    arrays.queues.extend(position.queue.iter().copied().map(code));
    arrays.add_status([
        position.hold.and_then(|hold| hold.piece).map_or(0, code).into(),
        position.pending_garbage,
        position.incoming.iter().map(|attack| u32::from(attack.rows)).sum(),
        position.combo,
        (position.hard_clears > 0).into(),
        position.enemies.first().map_or(0, |enemy| enemy.pending_garbage),
    ]);
}

impl Learned for Guideline {
    fn layout(position: &guideline::Position) -> Layout {
        layout(&Self::in_family(position))
    }

    fn observe(position: &guideline::Position, arrays: &mut Observations) {
        observe(&Self::in_family(position), arrays);
    }

    /// The moves onto the same cells come with the greatest spin first.
    fn actions(position: &guideline::Position) -> impl Iterator<Item = (usize, Move)> {
        let board = position.state.matrix.into();
        position.moves().into_iter().map(move |it| (action(&board, it), it))
    }

    fn reward(event: &GuidelineEvent) -> u32 {
        if let GuidelineEvent::Locked { lock, .. } = event { lock.cleared } else { 0 }
    }
}

impl Learned for Tetrix {
    fn layout(position: &tetrix::Position) -> Layout {
        layout(&Self::in_family(position))
    }

    fn observe(position: &tetrix::Position, arrays: &mut Observations) {
        observe(&Self::in_family(position), arrays);
    }

    fn actions(position: &tetrix::Position) -> impl Iterator<Item = (usize, Placement)> {
        position.moves().into_iter().map(|it| (action(&position.board, it), it.placement))
    }

    fn reward(event: &Locked) -> u32 {
        event.lock.map_or(0, |lock| lock.cleared)
    }
}
