//! Tetrix: the tetromino game of the tutorial, and of any host whose rules Tumi is not told.

use tumi_rules::guideline::Bag;
use tumi_rules::tetromino::{Board, Counters, Key, Move as Candidate, Piece, Pose, State};

/// Tetrix, as a [`Game`](crate::Game).
///
/// ```
/// use tumi_rules::tetromino::Piece;
/// use tumi_search::tetrix::{Position, Tetrix};
/// use tumi_search::{Stop, decide, open_builtin};
///
/// let mut ai = open_builtin::<Tetrix>(&"stacker".parse()?)?;
/// let position = Position::new("####..####/####..####".parse()?, &[Piece::O]);
/// let decision = decide(&mut *ai, &position, &Stop::never())?;
/// assert!(position.moves().contains(decision.best().unwrap()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tetrix;

/// Everything that a tetrix player sees before a move.
///
/// ```
/// use tumi_search::tetrix::Position;
///
/// let position: Position = "queue: OT\nboard: ####..####".parse()?;
/// assert_eq!(position.after("e1e2f1f2".parse()?).1, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The settled cells.
    pub board: Board,
    /// The piece to place, then the previews.
    pub queue: Vec<Piece>,
    /// The hold box, in a game that has one.
    pub hold: Option<Hold>,
    /// What the bag of seven holds after the whole queue, if that is known.
    pub bag: Option<Bag>,
    /// The rows from the floor up to the top of a piece that has just spawned, if the board is
    /// taller than that: 22 for a 10x40 board whose pieces enter in rows 21 and 22.
    pub playable_rows: Option<usize>,
    /// How many of the full rows on the floor are never cleared.
    pub solid_rows: usize,
    /// The garbage rows that will rise after this move.
    pub pending_garbage: u32,
    /// What the player has done so far.
    pub counters: Counters,
    /// How many locks in a row, up to the last, have cleared something.
    pub combo: u32,
    /// How many clears in a row, up to the last, were of four rows or a spin. The second and later
    /// ones are back-to-back.
    pub hard_clears: u32,
    /// The opponents.
    pub enemies: Vec<Enemy>,
    /// The moves that the host allows, if it has its own rotation system.
    pub candidates: Option<Vec<Candidate>>,
    /// The most boards that a search should look at, if the host limits it. Unlike a deadline, this
    /// gives the same move on every machine.
    pub node_budget: Option<u64>,
}

clone_reusing!(Position: queue, enemies, candidates);

/// A hold box.
///
/// ```
/// use tumi_search::tetrix::{Hold, Position};
///
/// let position: Position = "queue: O\nhold: empty\nboard: ..........".parse()?;
/// assert_eq!(position.hold, Some(Hold { piece: None, used: false }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hold {
    /// The piece in it.
    pub piece: Option<Piece>,
    /// Whether it has been used for this move already, and is shut until the next.
    pub used: bool,
}

/// An opponent, in either tetromino game.
///
/// ```
/// use tumi_search::tetrix::{Enemy, Position};
///
/// let mut position = Position::default();
/// position.enemies.push(Enemy::new("#########.".parse()?, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Enemy {
    /// Its settled cells.
    pub board: Board,
    /// The garbage rows that will rise after its next move. Under guideline rules, all that wait.
    pub pending_garbage: u32,
}

impl Enemy {
    /// An opponent with this board and pending garbage.
    pub fn new(board: Board, pending_garbage: u32) -> Self {
        Self { board, pending_garbage }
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

    /// The board after `candidate` has locked and full rows have gone, and how many those were.
    pub fn after(&self, candidate: Candidate) -> (Board, u32) {
        let mut board = self.board.with_solid_rows(self.solid_rows);
        let cleared = board.lock(candidate.placement);
        (board, cleared)
    }

    /// The host's candidates; or else every move that the keys of the game reach, first without
    /// hold and then with it.
    pub fn moves(&self) -> Vec<Candidate> {
        if let Some(candidates) = &self.candidates {
            return candidates.clone();
        }
        let board = self.below_ceiling(&self.board, 0);
        let with = |hold| {
            let placements = self.piece(hold).map(|piece| board.placements(piece));
            let placements = placements.into_iter().flatten();
            placements.map(move |at| Candidate::new(at, hold, Default::default()))
        };
        with(false).chain(with(true)).collect()
    }

    /// The fewest key presses that make `candidate` from the spawn, hold included, if any do.
    pub fn keys(&self, candidate: Candidate) -> Option<Vec<Key>> {
        let keys = self.below_ceiling(&self.board, 0).keys(candidate.placement)?;
        Some(candidate.hold.then_some(Key::Hold).into_iter().chain(keys).collect())
    }

    /// The rows of attack that `candidate` makes.
    pub fn attack(&self, candidate: Candidate) -> u32 {
        self.after(candidate).1.saturating_sub(1)
    }

    /// Whether `candidate` loses, garbage aside: the next piece is in sight and could not spawn.
    pub fn is_fatal(&self, candidate: Candidate) -> bool {
        self.blocks_next(candidate, 0)
    }

    /// How many garbage rows rise after `candidate`, and whether the game then goes on.
    pub fn garbage_after(&self, candidate: Candidate) -> (usize, bool) {
        let rows = self.pending_garbage as usize;
        (rows, !self.blocks_next(candidate, rows))
    }

    /// `board` cut down to the playable rows, less `lowered` more, with the solid rows marked.
    pub(crate) fn below_ceiling(&self, board: &Board, lowered: usize) -> Board {
        let playable = self.playable_rows.map_or(board.height(), |rows| rows.min(board.height()));
        let height = playable.saturating_sub(lowered).max(Board::MIN_SIDE);
        let cut = Board::from_columns(board.columns(), height).unwrap_or(*board);
        cut.with_solid_rows(self.solid_rows)
    }

    pub(crate) fn full_rows_on_floor(&self) -> usize {
        self.board.full_rows().trailing_ones() as usize
    }

    fn blocks_next(&self, candidate: Candidate, risen_rows: usize) -> bool {
        let board = self.below_ceiling(&self.after(candidate).0, risen_rows);
        self.piece_after(candidate).is_some_and(|next| Pose::spawn(&board, next).is_none())
    }
}
