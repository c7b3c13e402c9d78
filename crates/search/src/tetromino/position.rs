//! What a player sees before a move, and the moves that it may make.

use std::fmt::{self, Display, Formatter};

use tumi_rules::tetromino::{Board, Counters, Piece, Placement, Pose, State};

/// Everything that a decision may depend on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The settled cells.
    pub board: Board,
    /// The piece to place, then the previews.
    pub queue: Vec<Piece>,
    /// The hold box, in a game that has one.
    pub hold: Option<Hold>,
    /// The rows from the floor up to the top of a piece that has just spawned, if the board is
    /// taller than that: 22 for a 10x40 board whose pieces enter in rows 21 and 22.
    pub playable_rows: Option<usize>,
    /// The garbage rows that will rise after this move.
    pub pending_garbage: u32,
    /// What the player has done so far.
    pub counters: Counters,
    /// How many locks in a row, up to the last, have cleared something.
    pub combo: u32,
    /// Whether the last clear was one that starts or continues a back-to-back run.
    pub back_to_back: bool,
    /// The opponents.
    pub enemies: Vec<Enemy>,
    /// The moves that the host allows, if it has its own rotation system.
    pub candidates: Option<Vec<Candidate>>,
}

/// A hold box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hold {
    /// The piece in it.
    pub piece: Option<Piece>,
    /// Whether it has been used for this move already, and is shut until the next.
    pub used: bool,
}

/// An opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Enemy {
    /// Its settled cells.
    pub board: Board,
    /// The garbage rows that will rise after its next move.
    pub pending_garbage: u32,
}

impl Enemy {
    /// An opponent with this board and pending garbage.
    pub fn new(board: Board, pending_garbage: u32) -> Self {
        Self { board, pending_garbage }
    }
}

/// Whether a piece was turned into its place, in a game that rewards it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// The lesser kind of spin.
    Mini,
    /// A full spin.
    Full,
}

/// One move. It prints as its cells, then any of `+hold`, `+mini` and `+spin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Candidate {
    /// The four cells where the piece locks.
    pub placement: Placement,
    /// Whether hold is pressed first, so that the piece is the held one, or the first preview if
    /// the box is empty.
    pub hold: bool,
    /// The spin that the host would award.
    pub spin: Spin,
}

impl From<Placement> for Candidate {
    fn from(placement: Placement) -> Self {
        Self { placement, hold: false, spin: Spin::None }
    }
}

impl Display for Candidate {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let hold = if self.hold { "+hold" } else { "" };
        let spin = match self.spin {
            Spin::None => "",
            Spin::Mini => "+mini",
            Spin::Full => "+spin",
        };
        f.pad(&format!("{}{hold}{spin}", self.placement))
    }
}

impl Position {
    /// A board and a queue, with no hold, no garbage and no enemy.
    pub fn new(board: Board, queue: &[Piece]) -> Self {
        Self { board, queue: queue.to_vec(), ..Self::default() }
    }

    /// What the player of `state` sees, with `visible` pieces counting the falling one.
    pub fn of(state: &State, visible: usize) -> Self {
        Self {
            pending_garbage: state.pending(),
            counters: state.counters(),
            ..Self::new(*state.board(), state.queue(visible))
        }
    }

    /// The piece that is placed with or without pressing hold, if there is one.
    pub fn piece(&self, hold: bool) -> Option<Piece> {
        if !hold {
            return self.queue.first().copied();
        }
        let hold = self.hold.filter(|hold| !hold.used && !self.queue.is_empty())?;
        hold.piece.or(self.queue.get(1).copied())
    }

    /// The piece that spawns after `candidate`, if it is in sight.
    pub fn piece_after(&self, candidate: Candidate) -> Option<Piece> {
        let takes_two = candidate.hold && self.hold.is_some_and(|hold| hold.piece.is_none());
        self.queue.get(1 + usize::from(takes_two)).copied()
    }

    /// The host's candidates; or else every placement that the keys of tetrix reach, first without
    /// hold and then with it.
    pub fn moves(&self) -> Vec<Candidate> {
        if let Some(candidates) = &self.candidates {
            return candidates.clone();
        }
        let board = self.below_ceiling(&self.board, 0);
        let with = |hold| {
            let placements = self.piece(hold).map(|piece| board.placements(piece));
            placements
                .into_iter()
                .flatten()
                .map(move |placement| Candidate { hold, ..placement.into() })
        };
        with(false).chain(with(true)).collect()
    }

    /// The board after `candidate` has locked and full rows have gone, and how many those were.
    pub fn after(&self, candidate: Candidate) -> (Board, u32) {
        let mut board = self.board;
        let cleared = board.lock(candidate.placement);
        (board, cleared)
    }

    /// Whether the next piece is in sight and could not spawn after `candidate`, garbage aside.
    pub fn is_fatal(&self, candidate: Candidate) -> bool {
        let board = self.below_ceiling(&self.after(candidate).0, 0);
        self.piece_after(candidate).is_some_and(|next| Pose::spawn(&board, next).is_none())
    }

    /// `board` cut down to the playable rows, less `lowered` more.
    pub(super) fn below_ceiling(&self, board: &Board, lowered: usize) -> Board {
        let playable = self.playable_rows.map_or(board.height(), |rows| rows.min(board.height()));
        let height = playable.saturating_sub(lowered).max(Board::MIN_SIDE);
        Board::from_columns(board.columns(), height).unwrap_or(*board)
    }
}
