//! A position of either tetromino game, as the C struct and a file hold it.

use std::ops::{Deref, DerefMut};

use tumi_rules::guideline::{Incoming, Lock, Matrix, Rules, State};
use tumi_rules::tetromino::{Board, Key, Move as Candidate, Piece};

use crate::guideline;
use crate::tetrix::{self, Hold};

/// The Rust twin of `TumiTetrominoPosition`, and what a
/// [`TetrominoDecider`](super::TetrominoDecider) is shown.
///
/// It dereferences to the members that every host gives, such as `board` and `queue`. With `rules`
/// it stands for a [`guideline::Position`], and its methods follow those rules.
///
/// ```
/// use tumi_search::tetromino::Position;
///
/// let position: Position = "rules: ppt\nqueue: OT\nboard: ####..####".parse()?;
/// assert_eq!((position.board.height(), position.queue.len()), (40, 2));
/// let (rules, state) = position.state().unwrap();
/// assert_eq!(state.moves(rules), position.moves());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// What shows to an AI that knows nothing of guideline rules.
    pub plain: tetrix::Position,
    /// The guideline rules, as [`set_rules`](Self::set_rules) has given them.
    pub rules: Option<Rules>,
    /// The attacks that are still on their way, oldest first. They come behind the
    /// `pending_garbage`, which has arrived.
    pub incoming: Vec<Incoming>,
    /// How many of the lowest rows, solid ones aside, came as garbage.
    pub garbage_rows: usize,
    /// The rows sent to enemies so far, after cancelling.
    pub sent_rows: u32,
    /// The time since the game began, for rules under which gravity or attacks grow.
    pub frame: u32,
}

clone_reusing!(Position: plain, incoming);

impl Deref for Position {
    type Target = tetrix::Position;

    fn deref(&self) -> &tetrix::Position {
        &self.plain
    }
}

impl DerefMut for Position {
    fn deref_mut(&mut self) -> &mut tetrix::Position {
        &mut self.plain
    }
}

impl From<tetrix::Position> for Position {
    fn from(plain: tetrix::Position) -> Self {
        Self { plain, ..Self::default() }
    }
}

impl From<&guideline::Position> for Position {
    fn from(given: &guideline::Position) -> Self {
        let state = &given.state;
        let (arrived, incoming) = match state.waiting.attacks() {
            [first, later @ ..] if first.frames == 0 => (first.rows, later),
            attacks => (0, attacks),
        };
        let mut plain = tetrix::Position {
            board: state.matrix.into(),
            queue: given.queue(),
            hold: Some(Hold { piece: state.held, used: given.is_hold_used }),
            bag: given.bag(),
            pending_garbage: arrived.into(),
            combo: state.combo.into(),
            hard_clears: state.hard_clears.into(),
            enemies: given.enemies.clone(),
            candidates: given.candidates.clone(),
            node_budget: given.node_budget,
            ..tetrix::Position::default()
        };
        let counters = &mut plain.counters;
        (counters.placed, counters.lines) = (state.placed, given.lines);
        (counters.attacks, counters.last_deleted) = (given.attacks, given.last_deleted);
        counters.line_counts = given.line_counts;
        let (incoming, garbage_rows) = (incoming.to_vec(), state.garbage_rows.into());
        let mut position = Self {
            plain,
            rules: None,
            incoming,
            garbage_rows,
            sent_rows: state.sent,
            frame: state.frame,
        };
        position.set_rules(given.rules);
        position.playable_rows = given.playable_rows.or(position.playable_rows);
        position
    }
}

impl Position {
    /// A tetrix board and a queue, with no hold, no garbage and no enemy.
    pub fn new(board: Board, queue: &[Piece]) -> Self {
        tetrix::Position::new(board, queue).into()
    }

    /// A board of 10 by 40 and a queue under `rules`, with an empty hold box if they have one.
    pub fn guideline(rules: Rules, board: Board, queue: &[Piece]) -> Self {
        let mut position = Self::new(board, queue);
        position.set_rules(rules);
        position
    }

    /// What the player of `state` sees under `rules`.
    pub fn of_guideline(rules: Rules, state: &State) -> Self {
        Self::from(&guideline::Position::new(rules, *state))
    }

    /// Puts the position under `rules`. The hold box, the playable rows and the solid rows follow
    /// them, so that an AI that knows nothing of rules sees those too.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = Some(rules);
        self.hold = rules.hold.then(|| self.hold.unwrap_or_default());
        self.playable_rows = self.playable_rows_by_rules();
        self.solid_rows = self.solid_rows.max(self.full_rows_on_floor());
    }

    /// The guideline position that it stands for, if it has rules and its board is 10 by 40.
    pub fn to_guideline(&self) -> Option<guideline::Position> {
        let (enemies, candidates) = (self.enemies.clone(), self.candidates.clone());
        Some(guideline::Position { enemies, candidates, ..self.alone()? })
    }

    /// The rules and the state of [that position](Self::to_guideline).
    pub fn state(&self) -> Option<(&Rules, State)> {
        Some((self.rules.as_ref()?, self.alone()?.state))
    }

    /// The host's candidates; or else every move that the keys of the game reach, first without
    /// hold and then with it.
    pub fn moves(&self) -> Vec<Candidate> {
        let by_rules = self.candidates.is_none().then(|| self.alone()).flatten();
        by_rules.map_or_else(|| self.plain.moves(), |it| it.moves())
    }

    /// The fewest key presses that make `candidate` from the spawn, hold included, if any do.
    pub fn keys(&self, candidate: Candidate) -> Option<Vec<Key>> {
        self.alone().map_or_else(|| self.plain.keys(candidate), |it| it.keys(candidate))
    }

    /// The rows of attack that `candidate` makes, before any cancelling.
    pub fn attack(&self, candidate: Candidate) -> u32 {
        self.alone().map_or_else(|| self.plain.attack(candidate), |it| it.attack(candidate))
    }

    /// Whether `candidate` loses. Under guideline rules, the garbage that rises after it counts.
    pub fn is_fatal(&self, candidate: Candidate) -> bool {
        self.alone().map_or_else(|| self.plain.is_fatal(candidate), |it| it.is_fatal(candidate))
    }

    /// What [`guideline::Position::play`] gives, if it has rules.
    pub fn play(&self, candidate: Candidate) -> Option<(Lock, State)> {
        Some(self.alone()?.play(candidate))
    }

    /// How many garbage rows rise after `candidate`, and whether the game then goes on.
    pub(super) fn garbage_after(&self, it: Candidate) -> (usize, bool) {
        self.alone().map_or_else(|| self.plain.garbage_after(it), |own| own.garbage_after(it))
    }

    /// The rows up to the top of a piece that has spawned, one row higher if it may rise.
    pub(super) fn playable_rows_by_rules(&self) -> Option<usize> {
        let rules = self.rules.as_ref()?;
        let rows = usize::from(rules.spawn_row) + 1 + usize::from(rules.spawn_rise.min(1));
        Some(rows.clamp(Board::MIN_SIDE, self.board.height()))
    }

    /// The guideline position without its lists, which are slow to copy.
    fn alone(&self) -> Option<guideline::Position> {
        let cut = |count: u32| count.try_into().unwrap_or(u16::MAX);
        let (hold, counters) = (self.hold.unwrap_or_default(), self.counters);
        let mut position = guideline::Position {
            rules: self.rules?,
            state: State::new(Matrix::try_from(&self.board).ok()?, &[]),
            overflow: Default::default(),
            is_hold_used: hold.used,
            playable_rows: self
                .playable_rows
                .filter(|&it| Some(it) != self.playable_rows_by_rules()),
            lines: counters.lines,
            attacks: counters.attacks,
            line_counts: counters.line_counts,
            last_deleted: counters.last_deleted,
            enemies: Vec::new(),
            candidates: None,
            node_budget: self.node_budget,
        };
        position.set_queue(&self.queue, self.bag);
        let state = &mut position.state;
        (state.held, state.placed, state.sent) = (hold.piece, counters.placed, self.sent_rows);
        (state.combo, state.hard_clears) = (cut(self.combo), cut(self.hard_clears));
        state.frame = self.frame;
        state.garbage_rows = self.garbage_rows.min(Matrix::HEIGHT) as u8;
        state.waiting.push(Incoming::new(self.pending_garbage, 0));
        self.incoming.iter().for_each(|&attack| state.waiting.push(attack));
        Some(position)
    }
}
