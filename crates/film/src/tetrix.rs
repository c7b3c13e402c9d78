//! The shots of a game of tetrix. The game has turns and no clock, so the pace is ours.

use tumi_game::tetrix::Locked;
use tumi_game::{Event, Record, TetrixReferee, Turn};
use tumi_rules::tetromino::{Board, Move, Placement, Pose};
use tumi_search::tetrix::{Position, Tetrix};

use crate::filmed::{Filmed, Stage};
use crate::shot::{Action, Incoming, Shot, in_a_row};
use crate::well::{self, PLACE_FRAMES, Well};

impl Filmed for Tetrix {
    type Camera = Well;
    type Hand = ();

    fn stage(Position { board, hold, .. }: &Position) -> Stage {
        let spawn = |piece| Pose::spawn(&Board::default(), piece).map(Pose::placement);
        let stage = well::stage(board.width(), board.height(), board.height(), spawn);
        Stage { has_hold: hold.is_some(), ..stage }
    }

    fn camera(position: &Position, seat: usize) -> Well {
        Well::new(seat, position.board.height(), &position.board)
    }

    fn placed(position: &Position, chosen: Option<Placement>) -> (String, Vec<usize>) {
        well::placed(&position.board, position.piece(false), chosen)
    }

    fn incoming(position: &Position) -> Incoming {
        [position.pending_garbage, 0]
    }

    fn see(
        well: &mut Well,
        number: usize,
        position: &Position,
        event: &Event<Locked>,
    ) -> Vec<Shot> {
        let Locked { placement, lock, board } = event.kind;
        let mut shots = vec![well.place(number, position, placement.into(), PLACE_FRAMES)];
        if let Some(lock) = lock.filter(|lock| lock.cleared > 0) {
            shots.extend(well.clear(lock.cleared, [lock.attacks; 2], Vec::new()));
        }
        if let Some(lock) = lock.filter(|lock| lock.garbage_rows > 0) {
            shots.push(well.raise(lock.garbage_rows, &board));
        }
        in_a_row(shots, 0)
    }

    fn shoot(_: &Record, turns: &[Turn<TetrixReferee>], mut wells: Vec<Well>) -> (Vec<Shot>, u32) {
        let mut shots: Vec<_> = wells.iter().map(Well::rest).collect();
        for (number, Turn { played, position, events, .. }) in (1..).zip(turns) {
            let well = &mut wells[played.seat];
            shots.extend(events.iter().flat_map(|event| Self::see(well, number, position, event)));
        }
        let mut incoming = vec![[0; 2]; wells.len()];
        for shot in &mut shots {
            match (shot.action, incoming.get_mut(1 - shot.seat)) {
                (Action::Pop, Some([garbage, _])) => *garbage += shot.sent,
                (Action::Nuisance, _) => incoming[shot.seat] = [0; 2],
                _ => {}
            }
            shot.incoming.clone_from(&incoming);
        }
        let shots = in_a_row(shots, 0);
        let end = shots.last().map_or(0, Shot::end);
        (shots, end)
    }

    fn rehearse(start: &Position, line: &[(Position, Move)], _: bool) -> Vec<Shot> {
        let mut well = Self::camera(start, 0);
        let mut shots = vec![well.opening(start)];
        for (number, (position, chosen)) in (1..).zip(line) {
            shots.push(well.place(number, position, *chosen, PLACE_FRAMES));
            if let rows @ 1.. = position.after(*chosen).1 {
                shots.extend(well.clear(rows, [position.attack(*chosen); 2], Vec::new()));
            }
        }
        in_a_row(shots, 0)
    }
}
