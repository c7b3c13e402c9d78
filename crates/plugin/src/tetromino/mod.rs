//! The tetromino game at the boundary.

mod caller;
mod convert;
mod thunks;

use tumi_rules::tetromino::{Board, Key};
use tumi_search::tetromino::{Candidate, Position, Tetromino, TetrominoDecider};
use tumi_search::{Explanation, Stop};

pub use convert::{read_board, read_candidate, read_pieces, write_board, write_candidate};
pub use thunks::TETROMINO;
pub(crate) use thunks::{explain, set_context};

use crate::abi::*;
use crate::fault::Result;
use crate::foreign::Foreign;
use crate::game::{Calls, Mark, Wire};
use crate::served::Player;
use crate::session::Session;
use crate::storage::Storage;

impl Wire for Tetromino {
    const CODE: u32 = TUMI_GAME_TETROMINO;
    type Context = ();
    type Start = Position;
    type Step<'a> = Candidate;
    type CPosition = TumiTetrominoPosition;
    type CMove = TumiTetrominoMove;

    fn player(session: Session<Self>) -> Player {
        Player::Tetromino(Box::new(session))
    }

    fn session(player: &mut Player) -> Option<&mut Session<Self>> {
        if let Player::Tetromino(session) = player { Some(session) } else { None }
    }

    fn caller(foreign: Foreign) -> Box<dyn Calls<Self>> {
        Box::new(caller::Caller::new(foreign))
    }

    fn start(position: &Position) -> Position {
        position.clone()
    }

    fn step(_: &Position, candidate: &Candidate) -> Candidate {
        *candidate
    }

    unsafe fn read_position(position: &TumiTetrominoPosition) -> Result<Position> {
        // SAFETY: the caller's promise.
        unsafe { convert::read_position(position) }
    }

    fn write_position(position: &Position, storage: &mut impl Storage) -> TumiTetrominoPosition {
        convert::write_position(position, storage)
    }

    fn index(place: usize, _: &Candidate) -> usize {
        place
    }

    fn write_move(position: &Position, candidate: &Candidate, mark: Mark) -> TumiTetrominoMove {
        let written = convert::write_candidate(candidate);
        TumiTetrominoMove {
            index: mark.index,
            score: mark.score,
            verdict: mark.verdict,
            pruned_in_pass: mark.pruned_in_pass,
            flags: mark.flags | written.flags,
            cleared_rows: position.after(*candidate).1,
            cells: written.cells,
            ..TumiTetrominoMove::default()
        }
    }

    fn keys(position: &Position, candidate: &Candidate) -> Option<Vec<u8>> {
        let code = |key| match key {
            Key::Left => Some(TUMI_KEY_LEFT),
            Key::Right => Some(TUMI_KEY_RIGHT),
            Key::Rotate => Some(TUMI_KEY_TURN_RIGHT),
            Key::Tick => Some(TUMI_KEY_DOWN),
            Key::Drop => Some(TUMI_KEY_DROP),
            _ => None,
        };
        // Pieces spawn at the top of the playable rows.
        let rows = position.playable_rows.unwrap_or(position.board.height());
        let board = Board::from_columns(position.board.columns(), rows).ok()?;
        let keys = board.keys(candidate.placement)?.into_iter().map(code);
        candidate.hold.then_some(Some(TUMI_KEY_HOLD)).into_iter().chain(keys).collect()
    }
}

/// A tetromino AI written in Rust, as the thunks call it.
pub(crate) struct Native<A>(A);

impl<A> From<A> for Native<A> {
    fn from(ai: A) -> Self {
        Self(ai)
    }
}

impl<A: TetrominoDecider> Calls<Tetromino> for Native<A> {
    fn last_pass(&mut self) -> Result<i64> {
        Ok(self.0.max_pass().into())
    }

    fn init(&mut self, position: &Position, stop: &Stop) -> Result<()> {
        self.0.init_evaluator(position, stop);
        Ok(())
    }

    fn prepare(&mut self, pass: u32, position: &Position, it: &Candidate) -> Result<bool> {
        Ok(self.0.prepare_evaluate(pass, position, it))
    }

    fn evaluate(&mut self, position: &Position, it: &Candidate) -> Result<i64> {
        Ok(self.0.evaluate_tumi(position, it))
    }

    fn explain(&mut self, position: &Position, it: &Candidate) -> Result<Option<Explanation>> {
        Ok(self.0.explain_tumi(position, it))
    }
}
