//! One player's game, stepped by key presses or by whole placements.

use super::{Board, Garbage, Key, Piece, Placement, Pose, Script};

/// Whether a game goes on.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A piece is falling.
    Running,
    /// The script ran out.
    Finished,
    /// A piece could not spawn, or the player conceded.
    Lost,
}

/// What a player has done so far.
///
/// ```
/// let mut counters = tumi_rules::tetromino::Counters::default();
/// counters.lines = 12;
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// The pieces locked.
    pub placed: u32,
    /// Entry `n` counts the locks that removed `n` rows; entry 0 stays 0. Full garbage rows can
    /// take a lock past four, and those count in `lines` and `attacks` only.
    pub line_counts: [u32; 5],
    /// The rows removed: the tutorial's `lineCount`.
    pub lines: u32,
    /// The attacks made: the tutorial's `attackCount`.
    pub attacks: u32,
    /// The rows removed by the last lock, or 0 once the next piece has moved.
    pub last_deleted: u32,
}

/// What one lock did.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// The rows removed.
    pub cleared: u32,
    /// The attacks to hand to the opponent: one fewer than the rows removed.
    pub attacks: u32,
    /// The garbage rows that rose afterwards.
    pub garbage_rows: u32,
}

/// A move that the rules do not allow. The game is left as it was.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game is not running.
    #[error("the game is over")]
    GameOver,
    /// No key presses bring the falling piece there.
    #[error("the falling {piece} cannot land on {placement}")]
    Unreachable {
        /// The falling piece.
        piece: Piece,
        /// What was asked for.
        placement: Placement,
    },
}

/// One player's game of tetrix.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct State {
    board: Board,
    script: Script,
    /// `None` once the game has ended.
    falling: Option<Pose>,
    lost: bool,
    counters: Counters,
    pending: u32,
    garbage: Garbage,
}

impl State {
    /// A game on the empty 10x23 board.
    pub fn new(script: Script) -> Self {
        Self::on_board(Board::default(), script)
    }

    /// A game that starts from `board`.
    pub fn on_board(board: Board, script: Script) -> Self {
        let mut state = Self {
            board,
            script,
            falling: None,
            lost: false,
            counters: Counters::default(),
            pending: 0,
            garbage: Garbage::default(),
        };
        state.spawn();
        state
    }

    /// Takes garbage rows from `garbage` instead of the tutorial's stream.
    #[must_use]
    pub fn with_garbage(self, garbage: Garbage) -> Self {
        Self { garbage, ..self }
    }

    /// Goes on with a `longer` script that starts with its own.
    pub fn lengthen(&mut self, longer: Script) {
        self.script = longer;
    }

    /// The settled cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The falling piece, while the game runs.
    pub fn falling(&self) -> Option<Pose> {
        self.falling
    }

    /// The falling piece and those after it: `visible` in all, or fewer near the script's end.
    pub fn queue(&self, visible: usize) -> &[Piece] {
        let rest = self.script.pieces().get(self.counters.placed as usize..).unwrap_or(&[]);
        &rest[..visible.min(rest.len())]
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        match (self.falling, self.lost) {
            (Some(_), _) => Status::Running,
            (None, true) => Status::Lost,
            (None, false) => Status::Finished,
        }
    }

    /// What the player has done so far.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The garbage rows that will rise at the next lock.
    pub fn pending(&self) -> u32 {
        self.pending
    }

    /// Adds an opponent's attacks to the pending garbage. They never cancel.
    pub fn receive(&mut self, attacks: u32) {
        self.pending = self.pending.saturating_add(attacks);
    }

    /// Plays one key press, and says so if it locked the piece. Blocked moves are ignored.
    pub fn press(&mut self, key: Key) -> Option<Lock> {
        let pose = self.falling?;
        match (key, pose.moved(&self.board, key)) {
            (Key::Drop, _) | (Key::Tick, None) => Some(self.lock(pose.landing(&self.board))),
            (_, Some(moved)) => {
                self.falling = Some(moved);
                self.counters.last_deleted = 0;
                None
            }
            (_, None) => None,
        }
    }

    /// Locks the falling piece at `placement`, which key presses must be able to reach.
    pub fn place(&mut self, placement: Placement) -> Result<Lock, MoveError> {
        let pose = self.falling.ok_or(MoveError::GameOver)?;
        let mut reachable = false;
        pose.for_each_placement(&self.board, |other| reachable |= other == placement);
        if !reachable {
            return Err(MoveError::Unreachable { piece: pose.placement().piece(), placement });
        }
        Ok(self.lock(placement))
    }

    /// Whether the next piece could not spawn after `placement`, pending garbage aside.
    pub fn is_fatal(&self, placement: Placement) -> bool {
        let mut board = self.board;
        board.lock(placement);
        self.queue(2).get(1).is_some_and(|&next| Pose::spawn(&board, next).is_none())
    }

    /// Loses a running game. The falling piece counts as placed, but clears nothing.
    pub fn concede(&mut self) {
        if self.falling.take().is_some() {
            self.counters.placed += 1;
            self.lost = true;
        }
    }

    fn lock(&mut self, placement: Placement) -> Lock {
        let cleared = self.board.lock(placement);
        let attacks = cleared.saturating_sub(1);
        let counters = &mut self.counters;
        counters.placed += 1;
        counters.lines += cleared;
        counters.attacks += attacks;
        counters.last_deleted = cleared;
        if (1..=4).contains(&cleared) {
            counters.line_counts[cleared as usize] += 1;
        }
        let garbage_rows = std::mem::take(&mut self.pending);
        for _ in 0..garbage_rows {
            self.board.push_row(self.garbage.row(self.board.width()));
        }
        self.spawn();
        Lock { cleared, attacks, garbage_rows }
    }

    fn spawn(&mut self) {
        let next = self.queue(1).first().copied();
        self.falling = next.and_then(|piece| Pose::spawn(&self.board, piece));
        self.lost = next.is_some() && self.falling.is_none();
    }
}
