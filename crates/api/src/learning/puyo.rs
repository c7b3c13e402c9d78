//! Puyo as numbers: the cell codes of the C API, and a placement's index as its action.

use tumi_game::puyo::PuyoEvent;
use tumi_rules::puyo::{COLUMNS, Cell, Color, Ledger, Placement, ROWS};
use tumi_search::puyo::{Position, Puyo};

use super::observed::{Layout, Learned, Observations};

const STATUS: &[&str] = &[
    "committed",
    "pending",
    "all_clear",
    "enemy_committed",
    "enemy_pending",
    "enemy_all_clear",
    "enemy_frames_left",
    "points_per_nuisance",
];

impl Learned for Puyo {
    fn layout(position: &Position) -> Layout {
        Layout {
            grid: [ROWS, COLUMNS],
            queue: vec![position.queue.len(), 2],
            last_cell: Cell::Nuisance.code(),
            last_piece: Color::Purple.code(),
            status: STATUS,
            actions: Placement::COUNT,
        }
    }

    fn observe(position: &Position, arrays: &mut Observations) {
        arrays.grids.extend_from_slice(position.field.to_codes().as_flattened());
        for enemy in &position.enemies {
            arrays.enemy_grids.extend_from_slice(enemy.field.to_codes().as_flattened());
        }
        arrays
            .queues
            .extend(position.queue.iter().flat_map(|it| [it.axis.code(), it.child.code()]));

        let account = |it: Ledger| [it.committed, it.pending, it.all_clear.into()];
        let enemy = position.enemies.first().map(|enemy| &enemy.state);
        let frames_left = enemy.and_then(|state| state.chain?.frames_left).unwrap_or(0);
        let accounts = [position.standing, enemy.map(|state| state.standing).unwrap_or_default()];
        arrays.add_status(accounts.into_iter().flat_map(account));
        arrays.add_status([frames_left, position.rules.points_per_nuisance]);
    }

    fn actions(position: &Position) -> impl Iterator<Item = (usize, Placement)> {
        position.legal().iter().map(|placement| (placement.index(), placement))
    }

    fn reward(event: &PuyoEvent) -> u32 {
        if let PuyoEvent::ChainEnded { score, .. } = event { *score } else { 0 }
    }
}
