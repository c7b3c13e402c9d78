//! One player's game, and the function that advances it.

use super::attack::Clear;
use super::bag::Bag;
use super::garbage::Waiting;
use super::matrix::Matrix;
use super::moves::Falling;
use super::queue::Queue;
use super::rules::{LockOut, Rules};
use crate::order::sort_by_key;
use crate::tetromino::{Key, Move, Piece};

/// One player's game at the moment when a piece appears. It holds nothing that the player cannot
/// see, so a search and a referee use the same value.
///
/// ```
/// use tumi_rules::guideline::{Matrix, Rules, State};
/// use tumi_rules::tetromino::Piece;
///
/// let mut state = State::new(Matrix::default(), &[Piece::O, Piece::T]);
/// let chosen = state.moves(&Rules::PPT)[0];
/// state.advance(&Rules::PPT, chosen, 0, |_| 0);
/// assert_eq!((state.placed, state.queue.get(0)), (1, Some(Piece::T)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// The settled cells.
    pub matrix: Matrix,
    /// The piece to place, then the previews.
    pub queue: Queue,
    /// The piece in the hold box.
    pub held: Option<Piece>,
    /// What the bag holds after the whole queue, if that is known.
    pub bag: Option<Bag>,
    /// How many locks in a row, up to the last, have cleared something.
    pub combo: u16,
    /// How many clears in a row, up to the last, were hard: four rows, or a spin.
    pub hard_clears: u16,
    /// The attacks that have not yet risen.
    pub waiting: Waiting,
    /// How many of the lowest rows, solid ones aside, came as garbage.
    pub garbage_rows: u8,
    /// The pieces locked.
    pub placed: u32,
    /// The rows sent to the opponent, after cancelling.
    pub sent: u32,
    /// The time since the game began.
    pub frame: u32,
}

/// What one move did.
///
/// ```
/// use tumi_rules::guideline::{Rules, State};
/// use tumi_rules::tetromino::Piece;
///
/// let mut state = State::new("######....".parse()?, &[Piece::I]);
/// let lock = state.advance(&Rules::PPT, "g1h1i1j1".parse()?, 0, |_| 0);
/// assert_eq!((lock.cleared, lock.is_perfect_clear), (1, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// The rows removed.
    pub cleared: u32,
    /// Whether that emptied the board.
    pub is_perfect_clear: bool,
    /// Whether it was a hard clear that followed another.
    pub is_back_to_back: bool,
    /// The rows of attack, before cancelling.
    pub attack: u32,
    /// The waiting rows that the attack removed.
    pub cancelled: u32,
    /// The attacks that go on to the opponent, in order: the three parts of a surge, the clear's
    /// own, and that of a perfect clear if it is apart. Most are 0.
    pub sent: [u32; 5],
    /// The points that it scores.
    pub points: u32,
    /// The garbage rows that rose afterwards.
    pub rose: u32,
    /// The time from this piece's appearance to the next one's.
    pub frames: u32,
    /// Whether the game is lost by a lock-out, or by a cell pushed off the board. A player also
    /// loses when [`State::is_blocked`].
    pub tops_out: bool,
}

impl State {
    /// A game on `matrix`, with the first [`Queue::CAPACITY`] of `pieces` in sight.
    pub fn new(matrix: Matrix, pieces: &[Piece]) -> Self {
        let mut state = Self { matrix, ..Self::default() };
        pieces.iter().for_each(|&piece| state.reveal(piece));
        state
    }

    /// Brings one more piece into sight, out of the bag.
    #[inline]
    pub fn reveal(&mut self, piece: Piece) {
        self.queue.push(piece);
        self.bag = self.bag.map(|bag| bag.without(piece));
    }

    /// The piece that falls with or without pressing hold, if there is one in sight.
    #[inline]
    pub fn falling<'a>(&self, rules: &'a Rules, hold: bool) -> Option<Falling<'a>> {
        let first = self.queue.get(0)?;
        let piece =
            if hold { self.held.or(self.queue.get(1)).filter(|_| rules.hold)? } else { first };
        Some(Falling::new(rules, piece).after_clear(self.combo > 0).at_frame(self.frame))
    }

    /// Every legal move: first without hold, then by cells, and then from the greater spin down.
    pub fn moves(&self, rules: &Rules) -> Vec<Move> {
        let mut moves = Vec::with_capacity(96);
        for hold in [false, true] {
            if let Some(falling) = self.falling(rules, hold) {
                let add = |placement, spin| moves.push(Move { placement, hold, spin });
                falling.for_each_landing(&self.matrix, add);
            }
        }
        sort_by_key(&mut moves, |it| (it.hold, it.placement, std::cmp::Reverse(it.spin)));
        moves
    }

    /// The fewest key presses that make `chosen`, or `None` if it is not legal.
    pub fn keys(&self, rules: &Rules, chosen: Move) -> Option<Vec<Key>> {
        let falling = self.falling(rules, chosen.hold)?;
        let keys = falling.keys(&self.matrix, chosen.placement, chosen.spin)?;
        Some(chosen.hold.then_some(Key::Hold).into_iter().chain(keys).collect())
    }

    /// Whether there is a piece to place, but it has no room, and hold cannot save it.
    #[inline]
    pub fn is_blocked(&self, rules: &Rules) -> bool {
        let has_room =
            |hold| self.falling(rules, hold).is_some_and(|it| it.spawn(&self.matrix).is_some());
        !(self.queue.is_empty() || has_room(false) || rules.hold_saves && has_room(true))
    }

    /// Plays `chosen`, which should be one of the legal [`moves`](Self::moves): locks, clears,
    /// attacks, cancels, and lets garbage rise.
    ///
    /// `steering` is the [time of its keys](Rules::steering_frames), which a search may estimate.
    /// `hole` gives the open column of each row that rises, and is told whether that row is the
    /// first of its attack.
    pub fn advance(
        &mut self,
        rules: &Rules,
        chosen: Move,
        steering: u32,
        hole: impl FnMut(bool) -> usize,
    ) -> Lock {
        let first = self.queue.pop();
        if chosen.hold && std::mem::replace(&mut self.held, first).is_none() {
            self.queue.pop();
        }
        let tops_out = match rules.lock_out {
            LockOut::No => false,
            LockOut::Yes => chosen.placement.bottom() >= rules.spawn_row.into(),
            LockOut::Any => chosen.placement.top() >= rules.visible_rows.into(),
        };
        let mut lock = Lock { tops_out, ..Lock::default() };
        match self.matrix.lock(chosen.placement) {
            0 => self.combo = 0,
            rows => {
                self.score(rules, chosen, (rows, self.frame.saturating_add(steering)), &mut lock)
            }
        }
        self.placed = self.placed.saturating_add(1);

        let (until_rise, after_rise) = rules.timing(steering, lock.cleared, lock.is_perfect_clear);
        lock.frames = until_rise.saturating_add(after_rise);
        self.waiting.wait(until_rise);
        if lock.cleared == 0 || rules.garbage_on_clear {
            self.raise_garbage(rules, hole, &mut lock);
        }
        self.waiting.wait(after_rise);
        self.frame = self.frame.saturating_add(lock.frames);
        lock
    }

    /// Counts the clear of `rows`, one bit each, at this `frame`, and spends its attack.
    fn score(&mut self, rules: &Rules, chosen: Move, (rows, frame): (u64, u32), lock: &mut Lock) {
        let garbage_top = self.matrix.solid_rows() + usize::from(self.garbage_rows);
        let dug = (rows & ((1 << garbage_top.min(Matrix::HEIGHT)) - 1)).count_ones() as u8;
        let clear = Clear {
            rows: rows.count_ones() as usize,
            spin: chosen.spin,
            is_perfect: self.matrix.is_clear(),
            removes_garbage: dug > 0,
            combo: self.combo,
            hard_clears: self.hard_clears,
            scale: rules.attack_scale(frame),
        };
        self.garbage_rows = self.garbage_rows.saturating_sub(dug);
        self.combo = self.combo.saturating_add(1);
        self.hard_clears =
            if clear.is_hard(rules) { self.hard_clears.saturating_add(1) } else { 0 };

        lock.sent = clear.attacks(rules);
        lock.points = clear.points(rules);
        lock.attack = lock.sent.iter().sum();
        lock.cleared = rows.count_ones();
        lock.is_perfect_clear = clear.is_perfect;
        lock.is_back_to_back = self.hard_clears > 1;
        if rules.cancel {
            self.cancel(rules, lock);
        }
        self.sent = self.sent.saturating_add(lock.sent.iter().sum());
    }

    fn cancel(&mut self, rules: &Rules, lock: &mut Lock) {
        let is_double =
            |state: &Self| state.placed < rules.opener.into() && state.waiting.rows() >= state.sent;
        let are_all_double = !rules.opener_each_attack && is_double(self);
        for part in lock.sent.iter_mut().filter(|part| **part > 0) {
            let extra = if rules.opener_each_attack && is_double(self) { *part } else { 0 };
            let spent = self.waiting.cancel(*part + extra);
            *part = part.saturating_sub(spent);
            lock.cancelled += spent;
        }
        if are_all_double {
            lock.cancelled += self.waiting.cancel(lock.attack);
        }
    }

    fn raise_garbage(
        &mut self,
        rules: &Rules,
        mut hole: impl FnMut(bool) -> usize,
        lock: &mut Lock,
    ) {
        while !lock.tops_out
            && rules.garbage_cap.is_none_or(|cap| lock.rose < cap.into())
            && let Some(starts_attack) = self.waiting.take_row()
        {
            lock.tops_out = !self.matrix.push_garbage(hole(starts_attack));
            lock.rose += 1;
            self.garbage_rows = self.garbage_rows.saturating_add(1);
        }
        if rules.lock_out == LockOut::Any && lock.rose > 0 {
            lock.tops_out |= self.matrix.stack_height() > rules.visible_rows.into();
        }
    }
}
