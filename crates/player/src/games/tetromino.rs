//! Tetrix and guideline, as a player meets them.

use tumi_rules::guideline::{Falling, HalfTurn, Kicks, Matrix};
use tumi_rules::puyo;
use tumi_rules::tetromino::{self, Board, Move, Piece, Placement, Spin};
use tumi_search::DeciderError;
use tumi_search::tetromino::{Position, Tetromino};

use super::game::{Learned, MOVES, Queue, Stage, Steered};
use crate::key::Key;
use crate::steering::body::{Body, Cell, FACINGS, KINDS, Pose};
use crate::steering::course::{Controls, Course, Trust, Turn, Turns, Well};
use crate::steering::routes::{Landing, TICKS};

/// The pieces in the order of their ids, each first as it appears in a guideline game.
const BODIES: [Body; KINDS] = [
    Body::new(0, [(0, 0), (1, 0), (2, 0), (3, 0)], 2),
    Body::new(1, [(0, 0), (1, 0), (2, 0), (0, 1)], 4),
    Body::new(2, [(0, 0), (1, 0), (2, 0), (2, 1)], 4),
    Body::new(3, [(0, 0), (1, 0), (0, 1), (1, 1)], 1),
    Body::new(4, [(0, 0), (1, 0), (1, 1), (2, 1)], 2),
    Body::new(5, [(0, 0), (1, 0), (2, 0), (1, 1)], 4),
    Body::new(6, [(1, 0), (2, 0), (0, 1), (1, 1)], 2),
];

impl Steered for Tetromino {
    type Move = Move;

    fn move_of(candidate: &Move) -> Move {
        *candidate
    }

    fn key_name(key: Key) -> &'static str {
        match key {
            Key::Left => "left",
            Key::Right => "right",
            Key::TurnRight => "rotate",
            Key::TurnLeft => "rotate-back",
            Key::Down => "tick",
            Key::Drop => "drop",
            Key::Hold => "hold",
            Key::HalfTurn => "rotate-180",
        }
    }
}

fn placement(body: &Body, pose: Pose) -> Option<Placement> {
    let cell = |Cell { row, column }| tetromino::Cell { x: column as u8, y: row as u8 };
    Placement::from_cells(body.cells(pose).map(cell))
}

fn pose(body: &Body, placement: Placement) -> Option<Pose> {
    body.locate(&placement.cells().map(|it| Cell { row: it.y.into(), column: it.x.into() }), 0)
}

/// Turns a piece full circle on an empty board, to see what tetrix's only turn key does.
fn tetrix_turns(body: &Body) -> Option<Turns> {
    let (board, mut turns) = (Board::default(), Turns::default());
    let spawn = tetromino::Pose::spawn(&board, Piece::ALL[body.kind])?;
    let mut falling = spawn.moved(&board, tetromino::Key::Tick)?;
    for _ in 0..body.period {
        let from = pose(body, falling.placement())?;
        falling = falling.moved(&board, tetromino::Key::Rotate)?;
        let to = pose(body, falling.placement())?;
        for facing in (from.facing..FACINGS).step_by(body.period) {
            turns[facing][0] = Turn::new(&[((to.x - from.x) as i8, (to.y - from.y) as i8)]);
        }
    }
    Some(turns)
}

fn playable_rows(position: &Position) -> usize {
    position.playable_rows.unwrap_or(usize::MAX).min(position.board.height())
}

impl Stage<Position, Move> for Tetromino {
    type Board = Board;

    fn check(position: &Position) -> Result<(), DeciderError> {
        position.check()
    }

    fn board(position: &Position) -> Board {
        position.board.with_solid_rows(0)
    }

    fn well(position: &Position) -> Well {
        let board = &position.board;
        let rows = if position.rules.is_some() { board.height() } else { playable_rows(position) };
        let mut well = Well { width: board.width(), ceilings: [rows as i32; _], ..Well::default() };
        well.columns[..board.width()].copy_from_slice(board.columns());
        well
    }

    fn piece(position: &Position, hold: bool) -> Option<Body> {
        let piece = position.piece(hold)?;
        // A swap for the same piece changes nothing, so it could not be seen to work.
        let is_idle = hold && position.hold.is_some_and(|it| it.piece == position.piece(false));
        (!is_idle).then_some(BODIES[usize::from(piece.id())])
    }

    fn piece_name(position: &Position) -> String {
        format!("the {} with which the queue starts", position.queue[0])
    }

    fn spawn(position: &Position, body: &Body) -> Pose {
        let (piece, board) = (Piece::ALL[body.kind], &position.board);
        let placement = match &position.rules {
            Some(rules) => Falling::new(rules, piece).spawn(&Matrix::default()),
            None => Board::new(board.width(), playable_rows(position))
                .ok()
                .and_then(|empty| Some(tetromino::Pose::spawn(&empty, piece)?.placement())),
        };
        placement.and_then(|it| pose(body, it)).unwrap_or_default()
    }

    fn controls<'a>(position: &Position, body: &Body) -> Controls<'a> {
        let Some(rules) = &position.rules else {
            let turns = tetrix_turns(body).unwrap_or_default();
            return Controls { turns, soft_drop: true, ..Controls::default() };
        };
        let falling = Falling::new(rules, Piece::ALL[body.kind]);
        let turn = |facing, key| Turn::new(falling.turn_tests(facing, key));
        let turns = std::array::from_fn(|facing| std::array::from_fn(|key| turn(facing, key)));
        Controls { turns, soft_drop: rules.soft_drop, ..Controls::default() }
    }

    fn row_ticks(position: &Position) -> u32 {
        let thousandths = position.rules.map_or(0, |rules| rules.gravity.into());
        (1000 * TICKS).checked_div(thousandths).map_or(0, |ticks| ticks.max(1))
    }

    fn add_moves(at: &Position, body: &Body, hold: bool, landings: &[Landing], to: &mut Vec<Move>) {
        let (first, mut spins) = (to.len(), [None; 16]);
        let mut free_slots = spins.iter_mut();
        if let Some(rules) = at.rules.as_ref().filter(|_| landings.iter().any(|it| it.is_spun)) {
            let matrix = Matrix::try_from(&at.board).unwrap_or_default();
            Falling::new(rules, Piece::ALL[body.kind]).for_each_landing(
                &matrix,
                |placement, spin| {
                    if let Some(slot) = (spin != Spin::None).then(|| free_slots.next()).flatten() {
                        *slot = Some((placement, spin));
                    }
                },
            );
        }
        for landing in landings {
            let Some(placement) = placement(body, landing.pose) else { continue };
            // Where only the last kick makes a full spin, a route may take another.
            let here = spins.iter().flatten().filter(|it| landing.is_spun && it.0 == placement);
            let chosen = Move::new(placement, hold, here.map(|it| it.1).min().unwrap_or_default());
            let is_allowed = at.candidates.as_ref().is_none_or(|listed| listed.contains(&chosen));
            if is_allowed && placement.top() < at.board.height() && !to[first..].contains(&chosen) {
                to.push(chosen);
            }
        }
    }

    fn goal(course: &Course, chosen: Move) -> Option<Landing> {
        let pose = pose(&course.body, chosen.placement).filter(|_| !chosen.hold)?;
        Some(Landing { pose, is_spun: chosen.spin != Spin::None })
    }

    fn after_hold(chosen: Move) -> Option<Move> {
        chosen.hold.then(|| Move::new(chosen.placement, false, chosen.spin))
    }

    fn after(position: &Position, chosen: Move) -> (Board, u32) {
        let (board, cleared) = position.after(chosen);
        (board.with_solid_rows(0), cleared.min(1))
    }

    fn loses(position: &Position, chosen: Move) -> bool {
        position.is_fatal(chosen)
    }

    fn has_only_garbage_more(board: &Board, later: &Board) -> bool {
        let solid = board.full_rows().trailing_ones().min(63);
        let columns = || board.columns().iter().zip(later.columns());
        let is_raised_by = |rows: u32| {
            let kept = u64::MAX >> (64 - later.height()) >> solid >> rows;
            columns().all(|(old, new)| old >> solid & kept == new >> solid >> rows)
        };
        // A row of garbage has more cells than a piece could have left in it.
        let is_garbage = |row: u32| {
            let cells = later.columns().iter().filter(|&column| column >> row & 1 == 1).count();
            cells > 4 || cells + 1 >= later.width()
        };
        let risen = (solid..later.height() as u32 - 1).take_while(|&row| is_garbage(row)).count();
        board.width() == later.width() && (0..=risen as u32).any(is_raised_by)
    }

    fn queue(earlier: &Position, position: &Position) -> Queue {
        let held = |position: &Position| position.hold.and_then(|hold| hold.piece);
        match held(position) {
            now if now != held(earlier) && now == earlier.piece(false) => Queue::Held,
            _ if earlier.queue.first() == position.queue.first() => Queue::Same,
            _ => Queue::Other,
        }
    }

    fn threat(position: &Position) -> (u32, bool) {
        let on_the_way = position.incoming.iter().map(|attack| u32::from(attack.rows));
        (position.pending_garbage.saturating_add(on_the_way.sum()), false)
    }

    fn rival(_: &Position) -> Option<(&puyo::Field, &puyo::Rules)> {
        None
    }

    fn landed(position: &Position, chosen: Move) -> Board {
        let mut board = position.board;
        for cell in chosen.placement.cells() {
            if usize::from(cell.y) < board.height() && usize::from(cell.x) < board.width() {
                board.set(cell.x.into(), cell.y.into(), true);
            }
        }
        board
    }

    fn sample(landed: &Board, result: &Board) -> String {
        format!("# {landed} became {result}")
    }

    fn foresee(next: &mut Position, earlier: &Position, _: Move, board: Board) {
        if !next.queue.starts_with(&earlier.queue[1..]) {
            next.queue.clear();
            next.queue.extend_from_slice(&earlier.queue[1..]);
            next.bag = earlier.bag;
        }
        next.hold.iter_mut().for_each(|hold| hold.used = false);
        (next.board, next.candidates) = (board, None);
    }

    fn can_think_of(next: &Position) -> bool {
        !next.queue.is_empty()
    }

    fn tell(to: &mut Position, position: &Position, learned: &Learned, moves: Option<&[Move]>) {
        let mut list = to.candidates.take().unwrap_or_default();
        to.clone_from(position);
        if let Some(moves) = moves {
            list.clear();
            list.reserve(MOVES);
            list.extend_from_slice(moves);
            to.candidates = Some(list);
        }
        let movement = &learned.movement;
        to.hold.iter_mut().for_each(|hold| hold.used |= !learned.may_hold);
        let t = movement.spawns[usize::from(Piece::T.id())];
        let Some(mut rules) = position.rules else {
            // A host whose pieces appear lower than tetrix's has less room.
            let seen = t.map(|pose| BODIES[5].top(pose) as usize + 1);
            let rows =
                seen.filter(|&rows| (Board::MIN_SIDE..position.board.height()).contains(&rows));
            to.playable_rows = position.playable_rows.or(rows);
            return;
        };
        if let Some(Pose { x, y, .. }) = t {
            rules.spawn_column = x.min(7) as u8;
            // A piece may have fallen, or have been lifted, by the time that it is first seen.
            let is_low = y + 2 < rules.spawn_row.into() && learned.row_ticks == 0;
            rules.spawn_row = if is_low { (y + 1).max(4) as u8 } else { rules.spawn_row };
        }
        if movement.trust < Trust::Kicks {
            rules.kicks = Kicks::None;
        }
        if !movement.has(Key::HalfTurn) {
            rules.half_turn = HalfTurn::None;
        }
        rules.turn_keys = movement.turn_keys(rules.turn_keys);
        rules.hold &= movement.has(Key::Hold);
        rules.soft_drop &= movement.has(Key::Down) && learned.haste.can_tuck();
        if let Some(thousandths) = (1000 * TICKS * learned.fps / 60).checked_div(learned.row_ticks)
        {
            (rules.gravity, rules.gravity_growth) = (thousandths.min(20_000) as u16, 0);
            rules.move_delay = learned.sixtieths(learned.haste.key).min(255);
        }
        to.set_rules(rules);
    }
}
