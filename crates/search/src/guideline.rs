//! Guideline: the tetromino game with kicks, hold and spins.

use tumi_rules::guideline::{Bag, Incoming, Lock, Matrix, Queue, Rules, State};
use tumi_rules::tetromino::{Key, Move as Candidate, Piece};

use crate::tetrix::Enemy;

/// The guideline game, as a [`Game`](crate::Game).
///
/// ```
/// use tumi_search::guideline::{Guideline, Position};
/// use tumi_search::{Stop, decide, open_builtin};
///
/// let mut ai = open_builtin::<Guideline>(&"spinner,level=3".parse()?)?;
/// let position: Position = "rules: tetrio\nqueue: TSZ\nboard: ####..####".parse()?;
/// let decision = decide(&mut *ai, &position, &Stop::never())?;
/// assert!(position.moves().contains(decision.best().unwrap()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guideline;

/// Everything that a guideline player sees before a move.
///
/// ```
/// use tumi_rules::guideline::{Rules, State};
/// use tumi_rules::tetromino::Piece;
/// use tumi_search::guideline::Position;
///
/// let state = State::new("####..####/####..####".parse()?, &[Piece::O, Piece::T]);
/// let mut position = Position::new(Rules::PPT, state);
/// assert!(position.advance("e1e2f1f2".parse()?, 0).is_perfect_clear);
/// assert_eq!((position.lines, position.state.queue.get(0)), (2, Some(Piece::T)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The rules of the game.
    pub rules: Rules,
    /// The player's board, pieces, runs and waiting garbage.
    pub state: State,
    /// The pieces in sight that the state's queue has no room for, and the bag after them.
    pub(crate) overflow: (Vec<Piece>, Option<Bag>),
    /// Whether hold has been used for this move already, and is shut until the next.
    pub is_hold_used: bool,
    /// The host's own count of the rows up to the top of a new piece, for AIs that know no rules.
    pub playable_rows: Option<usize>,
    /// The rows removed so far.
    pub lines: u32,
    /// The rows of attack made so far, before cancelling.
    pub attacks: u32,
    /// How many locks have removed each number of rows, if the host counts that.
    pub line_counts: [u32; 5],
    /// The rows that the last lock removed, if the host says.
    pub last_deleted: u32,
    /// The opponents.
    pub enemies: Vec<Enemy>,
    /// The moves that the host allows, in place of those that the rules give.
    pub candidates: Option<Vec<Candidate>>,
    /// The most boards that a search should look at, if the host limits it.
    pub node_budget: Option<u64>,
}

impl Position {
    /// What the player of `state` sees, alone. The attacks that have arrived look like one.
    pub fn new(rules: Rules, state: State) -> Self {
        let mut position = Self { rules, state, ..Self::default() };
        position.join_arrived_attacks();
        position
    }

    /// The piece to place, then the previews.
    pub fn queue(&self) -> Vec<Piece> {
        self.state.queue.iter().chain(self.overflow.0.iter().copied()).collect()
    }

    /// What the bag of seven holds after the whole [queue](Self::queue), if that is known.
    pub fn bag(&self) -> Option<Bag> {
        self.state.bag.or(self.overflow.1)
    }

    /// Replaces the [queue](Self::queue) and the [bag](Self::bag) after it.
    pub fn set_queue(&mut self, pieces: &[Piece], bag: Option<Bag>) {
        let (near, far) = pieces.split_at(pieces.len().min(Queue::CAPACITY));
        self.state.queue = Queue::default();
        near.iter().for_each(|&piece| self.state.queue.push(piece));
        self.state.bag = bag.filter(|_| far.is_empty());
        self.overflow = (far.to_vec(), bag.filter(|_| !far.is_empty()));
    }

    /// The host's candidates; or else every move that the keys of the game reach, first without
    /// hold and then with it.
    pub fn moves(&self) -> Vec<Candidate> {
        self.candidates.clone().unwrap_or_else(|| {
            let mut moves = self.state.moves(&self.rules);
            moves.retain(|&candidate| self.allows_hold_of(candidate));
            moves
        })
    }

    /// The fewest key presses that make `candidate` from the spawn, hold included, if any do.
    pub fn keys(&self, candidate: Candidate) -> Option<Vec<Key>> {
        self.state.keys(&self.rules, candidate).filter(|_| self.allows_hold_of(candidate))
    }

    /// The rows of attack that `candidate` makes, before any cancelling.
    pub fn attack(&self, candidate: Candidate) -> u32 {
        self.play_in_peace(candidate).0.attack
    }

    /// Whether `candidate` loses, once the garbage that is due by then has risen: the next piece is
    /// in sight and could not spawn, or the rules call it a lock-out.
    pub fn is_fatal(&self, candidate: Candidate) -> bool {
        !self.garbage_after(candidate).1
    }

    /// All that `candidate` does when it is played by its [keys](Self::keys), and the state that it
    /// leaves. Any garbage that rises there has its holes in the first column.
    pub fn play(&self, candidate: Candidate) -> (Lock, State) {
        let mut state = self.state;
        (state.advance(&self.rules, candidate, self.steering_frames(candidate), |_| 0), state)
    }

    /// Plays `candidate`, and becomes the next position. Garbage rises with its holes in the
    /// column `hole`, which must be below [`Matrix::WIDTH`].
    pub fn advance(&mut self, candidate: Candidate, hole: usize) -> Lock {
        debug_assert!(hole < Matrix::WIDTH);
        let (steering, bag) = (self.steering_frames(candidate), self.bag());
        let lock = self.state.advance(&self.rules, candidate, steering, |_| hole);
        self.set_queue(&self.queue(), bag);
        self.join_arrived_attacks();
        (self.is_hold_used, self.candidates, self.last_deleted) = (false, None, lock.cleared);
        self.lines = self.lines.saturating_add(lock.cleared);
        self.attacks = self.attacks.saturating_add(lock.attack);
        if let Some(count) = self.line_counts.get_mut(lock.cleared as usize)
            && lock.cleared > 0
        {
            *count = count.saturating_add(1);
        }
        lock
    }

    /// How many garbage rows rise after `candidate`, and whether the game then goes on.
    pub fn garbage_after(&self, candidate: Candidate) -> (usize, bool) {
        let is_calm = self.state.waiting.rows() == 0;
        let (lock, state) =
            if is_calm { self.play_in_peace(candidate) } else { self.play(candidate) };
        (lock.rose as usize, !lock.tops_out && !state.is_blocked(&self.rules))
    }

    fn allows_hold_of(&self, candidate: Candidate) -> bool {
        !(candidate.hold && self.is_hold_used)
    }

    fn steering_frames(&self, candidate: Candidate) -> u32 {
        let keys = self.rules.pace.is_none().then(|| self.state.keys(&self.rules, candidate));
        self.rules.steering_frames(&keys.flatten().unwrap_or_default())
    }

    /// Like [`play`](Self::play), but with no garbage waiting, which spares the search for keys.
    fn play_in_peace(&self, candidate: Candidate) -> (Lock, State) {
        let mut state = self.state;
        state.waiting = Default::default();
        (state.advance(&self.rules, candidate, 0, |_| 0), state)
    }

    fn join_arrived_attacks(&mut self) {
        let waiting = std::mem::take(&mut self.state.waiting);
        let attacks = waiting.attacks();
        let (arrived, later) =
            attacks.split_at(attacks.iter().take_while(|it| it.frames == 0).count());
        let joined = Incoming::new(arrived.iter().map(|it| u32::from(it.rows)).sum(), 0);
        [joined].iter().chain(later).for_each(|&attack| self.state.waiting.push(attack));
    }
}
