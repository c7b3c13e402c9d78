//! Attacks on their way to a player, and the holes of the rows that they become.

use super::matrix::Matrix;
use super::rules::Rules;
use crate::rng::Rng;

/// One attack that has not yet risen.
///
/// ```
/// use tumi_rules::guideline::{Incoming, State};
///
/// let mut state = State::default();
/// state.waiting.push(Incoming::new(4, 12)); // Four rows that can rise in twelve frames.
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Incoming {
    /// Its rows.
    pub rows: u16,
    /// How long it still travels, counted from when the falling piece appeared.
    pub frames: u16,
}

impl Incoming {
    /// An attack of `rows` that can rise in `frames`. Either is cut to 65,535.
    pub fn new(rows: u32, frames: u32) -> Self {
        let cut = |number: u32| number.try_into().unwrap_or(u16::MAX);
        Self { rows: cut(rows), frames: cut(frames) }
    }
}

/// The attacks that wait for one player, oldest first.
///
/// ```
/// use tumi_rules::guideline::{Incoming, Waiting};
///
/// let mut waiting = Waiting::default();
/// waiting.push(Incoming::new(4, 0));
/// waiting.push(Incoming::new(1, 20));
/// assert_eq!((waiting.rows(), waiting.attacks().len()), (5, 2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Waiting {
    /// Those in use come first; the others are all zero.
    attacks: [Incoming; Self::CAPACITY],
    /// Whether some rows of the first attack have risen already.
    has_begun: bool,
}

impl Waiting {
    /// The most attacks that are kept apart. Any more join the last.
    pub const CAPACITY: usize = 8;

    /// The attacks.
    #[inline]
    pub fn attacks(&self) -> &[Incoming] {
        &self.attacks[..self.attacks.iter().take_while(|attack| attack.rows > 0).count()]
    }

    /// All their rows.
    #[inline]
    pub fn rows(&self) -> u32 {
        self.attacks.iter().map(|attack| u32::from(attack.rows)).sum()
    }

    /// Adds an attack behind the others.
    pub fn push(&mut self, attack: Incoming) {
        if attack.rows > 0 {
            let last = &mut self.attacks[self.attacks().len().min(Self::CAPACITY - 1)];
            last.rows = last.rows.saturating_add(attack.rows);
            last.frames = last.frames.max(attack.frames);
        }
    }

    /// Lets time pass.
    #[inline]
    pub(super) fn wait(&mut self, frames: u32) {
        let frames = frames.try_into().unwrap_or(u16::MAX);
        self.attacks.iter_mut().for_each(|it| it.frames = it.frames.saturating_sub(frames));
    }

    /// Removes up to `rows` of the oldest rows, and tells how many there were.
    #[inline]
    pub(super) fn cancel(&mut self, rows: u32) -> u32 {
        let mut left = rows;
        while left > 0 && self.attacks[0].rows > 0 {
            let taken = left.min(self.attacks[0].rows.into());
            self.shorten(taken as u16);
            left -= taken;
        }
        rows - left
    }

    /// Takes the oldest row if it has arrived, and tells whether it is the first of its attack.
    #[inline]
    pub(super) fn take_row(&mut self) -> Option<bool> {
        let Incoming { rows: 1.., frames: 0 } = self.attacks[0] else { return None };
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        self.shorten(1);
        Some(is_first)
    }

    fn shorten(&mut self, rows: u16) {
        self.attacks[0].rows -= rows;
        if self.attacks[0].rows == 0 {
            self.attacks[0] = Incoming::default();
            self.attacks.rotate_left(1);
            self.has_begun = false;
        }
    }
}

/// The seeded stream of the columns that garbage rows leave open.
///
/// ```
/// use tumi_rules::guideline::{Holes, Matrix, Rules};
///
/// let mut holes = Holes::new(1, 0, &Rules::PPT);
/// assert!(holes.next(true) < Matrix::WIDTH);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holes {
    rng: Rng,
    column: usize,
    messiness: usize,
    repeats: bool,
}

impl Holes {
    /// The stream of one `seat` in the match with this `seed`. All such streams are unrelated.
    pub fn new(seed: u64, seat: u64, rules: &Rules) -> Self {
        let mut rng = Rng::stream(seed, seat);
        let (messiness, repeats) = (rules.messiness.into(), rules.hole_repeats);
        Self { column: rng.below(Matrix::WIDTH), rng, messiness, repeats }
    }

    /// The hole of the next row. It is always drawn anew for a row that `starts_attack`.
    pub fn next(&mut self, starts_attack: bool) -> usize {
        if starts_attack || self.rng.below(100) < self.messiness {
            let choices = Matrix::WIDTH - usize::from(!self.repeats);
            self.column = (self.column + 1 + self.rng.below(choices)) % Matrix::WIDTH;
        }
        self.column
    }
}
