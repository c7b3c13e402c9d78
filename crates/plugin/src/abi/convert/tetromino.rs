//! Tetromino values to and from their C structs. Reading checks them.

use std::fmt::Display;

use tumi_rules::guideline::Incoming;
use tumi_rules::tetromino::{Board, Cell, Key, Piece, Placement};
use tumi_search::tetromino::{Candidate, Enemy, Hold, MAX_QUEUE, Position, Spin, Tetromino};

use super::error::{CallError, Result};
use super::guideline::{read_bag, read_guideline_rules, unusual_keys, write_bag, write_incoming};
use super::memory::{check_count, read, read_each, refilled};
use super::rules_twin::RulesTwin;
use super::storage::Storage;
use super::wire::{Mark, Wire, flag};
use crate::abi::growable::Growable;
use crate::abi::*;

/// The positions of the set bits, from the lowest.
fn ones(bits: u64) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
    rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
}

/// Reads a board.
///
/// # Safety
/// `board` is null, or has as many bytes as its `struct_size` says.
pub unsafe fn read_board(board: *const TumiTetrominoBoard) -> Result<Board> {
    // SAFETY: `read` needs null or `struct_size` readable bytes, as this function does.
    let given = unsafe { read(board, "board") }?;
    let (width, height) = (given.width.into(), given.height.into());
    let mut board = Board::new(width, height).map_err(CallError::invalid)?;
    for (y, &row) in given.rows[..height].iter().enumerate() {
        if u32::from(row) >> width != 0 {
            let message = format!("board: rows[{y}] is {row:#x}, but there are {width} columns");
            return Err(CallError::invalid(message));
        }
        ones(row.into()).for_each(|x| board.set(x, y, true));
    }
    Ok(board)
}

/// A board as C sees it.
pub fn write_board(board: &Board) -> TumiTetrominoBoard {
    let (width, height) = (board.width() as u16, board.height() as u16);
    let mut written = TumiTetrominoBoard { width, height, ..TumiTetrominoBoard::default() };
    for (x, &column) in board.columns().iter().enumerate() {
        ones(column).for_each(|y| written.rows[y] |= 1 << x);
    }
    written
}

/// Reads a candidate, which may still not fit its board.
pub fn read_candidate(given: &TumiTetrominoCandidate) -> Result<Candidate> {
    let placement = Placement::from_cells(given.cells.map(|[x, y]| Cell { x, y }));
    let mut candidate = Candidate::from(placement.ok_or_else(|| {
        CallError::invalid(format_args!("the cells {:?} are no tetromino on a board", given.cells))
    })?);
    candidate.hold = given.flags & TUMI_MOVE_HOLD != 0;
    candidate.spin = match given.flags & (TUMI_MOVE_SPIN | TUMI_MOVE_MINI_SPIN) {
        0 => Spin::None,
        TUMI_MOVE_SPIN => Spin::Full,
        TUMI_MOVE_MINI_SPIN => Spin::Mini,
        _ => return Err(CallError::invalid("a candidate cannot be both a spin and a mini spin")),
    };
    Ok(candidate)
}

/// A candidate as C sees it.
pub fn write_candidate(candidate: &Candidate) -> TumiTetrominoCandidate {
    TumiTetrominoCandidate {
        flags: flag(candidate.hold, TUMI_MOVE_HOLD)
            | flag(candidate.spin == Spin::Mini, TUMI_MOVE_MINI_SPIN)
            | flag(candidate.spin == Spin::Full, TUMI_MOVE_SPIN),
        cells: candidate.placement.cells().map(|Cell { x, y }| [x, y]),
        ..TumiTetrominoCandidate::default()
    }
}

/// A legal candidate as C sees it, with what it does in `position`.
pub(crate) fn describe_candidate(position: &Position, it: &Candidate) -> TumiTetrominoCandidate {
    let (attack_rows, cleared_rows) = (position.attack(*it), position.after(*it).1);
    TumiTetrominoCandidate { attack_rows, cleared_rows, ..write_candidate(it) }
}

fn read_piece(code: u32, what: impl Display) -> Result<Piece> {
    let piece = u8::try_from(code).ok().and_then(Piece::from_id);
    piece.ok_or_else(|| CallError::invalid(format_args!("{what} is {code}: pieces are 0 to 6")))
}

/// Reads `TUMI_PIECE_` codes.
pub fn read_pieces(codes: &[u8], what: &str) -> impl Iterator<Item = Result<Piece>> {
    let piece = move |(index, &code)| read_piece(u32::from(code), format_args!("{what}[{index}]"));
    codes.iter().enumerate().map(piece)
}

impl Wire for Tetromino {
    const CODE: u32 = TUMI_GAME_TETROMINO;
    type CPosition = TumiTetrominoPosition;
    type CMove = TumiTetrominoMove;

    unsafe fn read_into(given: &TumiTetrominoPosition, position: &mut Position) -> Result<()> {
        let mut old = std::mem::take(position);
        let has = |bits| given.flags & bits != 0;
        let queue =
            &given.queue[..check_count(given.queue_count, TUMI_TETROMINO_MAX_QUEUE, "queue")?];
        position.queue = refilled(&mut old.queue, read_pieces(queue, "queue"))?;
        // SAFETY: the board is null or valid, like every pointer in `given`.
        position.board = unsafe { read_board(given.board) }?;
        if has(TUMI_TETROMINO_HAS_HOLD | TUMI_TETROMINO_HAS_HELD_PIECE | TUMI_TETROMINO_HOLD_USED) {
            let is_filled = has(TUMI_TETROMINO_HAS_HELD_PIECE);
            let piece =
                is_filled.then(|| read_piece(given.held_piece, "held_piece")).transpose()?;
            position.hold = Some(Hold { piece, used: has(TUMI_TETROMINO_HOLD_USED) });
        }
        position.solid_rows = given.solid_rows as usize;
        // SAFETY: the rules are null or valid, like every pointer in `given`.
        if let Some(rules) = unsafe { read_guideline_rules(given.rules) }? {
            position.set_rules(rules);
        }
        if given.playable_rows > 0 {
            position.playable_rows = Some(given.playable_rows as usize);
        }
        position.pending_garbage = given.pending_garbage_rows;
        position.combo = given.combo;
        position.hard_clears = match given.back_to_back_count {
            0 => has(TUMI_TETROMINO_BACK_TO_BACK).into(),
            bonuses => bonuses.saturating_add(1),
        };
        position.counters.placed = given.placed_pieces;
        position.counters.lines = given.cleared_rows;
        position.counters.attacks = given.attacks;
        position.counters.last_deleted = given.last_cleared_rows;
        position.counters.line_counts = given.clear_counts;
        position.bag = read_bag(given.bag_mask)?;
        position.garbage_rows = given.garbage_rows as usize;
        position.sent_rows = given.sent_rows;
        position.frame = given.frame;
        position.node_budget = Some(given.node_budget.into()).filter(|&nodes| nodes > 0);

        let incoming = (given.incoming_size, given.incoming_count, TUMI_TETROMINO_MAX_INCOMING);
        let enemies = (given.enemy_size, given.enemy_count, TUMI_TETROMINO_MAX_ENEMIES);
        let candidates =
            (given.candidate_size, given.candidate_count, TUMI_TETROMINO_MAX_CANDIDATES);
        // SAFETY: the arrays and the enemies' boards are null or valid, like every pointer in
        // `given`, and each array is read with the count and the size that come with it.
        unsafe {
            let enemies = read_each(given.enemies, enemies, "enemies", |enemy| {
                Ok(Enemy::new(read_board(enemy.board)?, enemy.pending_garbage_rows))
            })?;
            position.enemies = refilled(&mut old.enemies, enemies)?;
            let incoming = read_each(given.incoming, incoming, "incoming", |attack| {
                Ok(Incoming::new(attack.rows, attack.frames))
            })?;
            position.incoming = refilled(&mut old.incoming, incoming)?;
            let candidates = read_each(given.candidates, candidates, "candidates", read_candidate)?;
            let candidates = refilled(old.candidates.get_or_insert_default(), candidates)?;
            position.candidates =
                Some(candidates).filter(|it| !it.is_empty() || has(TUMI_TETROMINO_HAS_CANDIDATES));
        }
        Ok(())
    }

    fn to_c(position: &Position, storage: &mut impl Storage) -> TumiTetrominoPosition {
        let enemy = |enemy: &Enemy| TumiTetrominoEnemy {
            struct_size: TumiTetrominoEnemy::SIZE,
            pending_garbage_rows: enemy.pending_garbage,
            board: storage.keep(&[write_board(&enemy.board)]),
        };
        let enemies: Vec<_> = position.enemies.iter().map(enemy).collect();
        let candidates = position.candidates.iter().flatten();
        let candidates: Vec<_> = candidates.map(|it| describe_candidate(position, it)).collect();
        let incoming: Vec<_> = position.incoming.iter().map(write_incoming).collect();
        let (hold, counters) = (position.hold.unwrap_or_default(), position.counters);
        TumiTetrominoPosition {
            struct_size: TumiTetrominoPosition::SIZE,
            flags: flag(position.hold.is_some(), TUMI_TETROMINO_HAS_HOLD)
                | flag(hold.piece.is_some(), TUMI_TETROMINO_HAS_HELD_PIECE)
                | flag(hold.used, TUMI_TETROMINO_HOLD_USED)
                | flag(position.hard_clears > 0, TUMI_TETROMINO_BACK_TO_BACK)
                | flag(position.candidates.is_some(), TUMI_TETROMINO_HAS_CANDIDATES),
            board: storage.keep(&[write_board(&position.board)]),
            queue: std::array::from_fn(|index| position.queue.get(index).map_or(0, |it| it.id())),
            queue_count: position.queue.len().min(MAX_QUEUE) as u32,
            held_piece: hold.piece.map_or(0, |piece| piece.id().into()),
            playable_rows: position.playable_rows.unwrap_or(0) as u32,
            pending_garbage_rows: position.pending_garbage,
            combo: position.combo,
            placed_pieces: counters.placed,
            cleared_rows: counters.lines,
            attacks: counters.attacks,
            last_cleared_rows: counters.last_deleted,
            clear_counts: counters.line_counts,
            enemies: storage.keep(&enemies),
            enemy_size: TumiTetrominoEnemy::SIZE,
            enemy_count: enemies.len() as u32,
            candidates: storage.keep(&candidates),
            candidate_size: TumiTetrominoCandidate::SIZE,
            candidate_count: candidates.len() as u32,
            rules: storage
                .keep(position.rules.as_ref().map(TumiGuidelineRules::of_rules).as_slice()),
            incoming: storage.keep(&incoming),
            incoming_size: TumiTetrominoIncoming::SIZE,
            incoming_count: incoming.len() as u32,
            bag_mask: position.bag.map_or(0, write_bag),
            back_to_back_count: position.hard_clears.saturating_sub(1),
            solid_rows: position.solid_rows as u32,
            garbage_rows: position.garbage_rows as u32,
            sent_rows: position.sent_rows,
            frame: position.frame,
            padding: 0,
            node_budget: position.node_budget.map_or(0, |it| it.clamp(1, u32::MAX.into()) as u32),
        }
    }

    fn index(place: usize, _: &Candidate) -> usize {
        place
    }

    fn write_move(position: &Position, candidate: &Candidate, mark: Mark) -> TumiTetrominoMove {
        let written = describe_candidate(position, candidate);
        TumiTetrominoMove {
            index: mark.index,
            score: mark.score,
            verdict: mark.verdict,
            pruned_in_pass: mark.pruned_in_pass,
            flags: mark.flags | written.flags,
            cleared_rows: written.cleared_rows,
            attack_rows: written.attack_rows,
            cells: written.cells,
            ..TumiTetrominoMove::default()
        }
    }

    fn read_mark(given: &TumiTetrominoMove) -> Mark {
        let TumiTetrominoMove { index, score, verdict, pruned_in_pass, flags, .. } = *given;
        Mark { index, score, verdict, pruned_in_pass, flags }
    }

    fn keys(position: &Position, candidate: &Candidate) -> Option<Vec<u8>> {
        let code = |key| match key {
            Key::Left => Some(TUMI_KEY_LEFT),
            Key::Right => Some(TUMI_KEY_RIGHT),
            Key::Rotate => Some(TUMI_KEY_TURN_RIGHT),
            Key::RotateBack => Some(TUMI_KEY_TURN_LEFT),
            Key::Rotate180 => Some(TUMI_KEY_TURN_180),
            Key::Tick => Some(TUMI_KEY_DOWN),
            Key::Drop => Some(TUMI_KEY_DROP),
            Key::Hold => Some(TUMI_KEY_HOLD),
            _ => None,
        };
        position.keys(*candidate)?.into_iter().map(code).collect()
    }

    fn unusual_rules(position: &Position) -> Vec<&'static str> {
        position.rules.as_ref().map(unusual_keys).unwrap_or_default()
    }
}
