//! The facings of each piece, and the shifts that a turn tries.

use crate::TurnKeys;
use crate::guideline::rules::{HalfTurn, Kicks, LastKick, Rules};
use crate::tetromino::{Key, Piece};

/// A shift to the right and up.
pub(super) type Shift = (i8, i8);

/// North, east, south and west, as 0 to 3. Pieces appear facing north.
pub(super) const FACINGS: usize = 4;

/// The kicks of a clockwise turn from each facing. Turning back tries the opposite shifts.
const SRS: [[Shift; 4]; FACINGS] = [
    [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(1, 0), (1, -1), (0, 2), (1, 2)],
    [(1, 0), (1, 1), (0, -2), (1, -2)],
    [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const SRS_I: [[Shift; 4]; FACINGS] = [
    [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const SRS_PLUS_I: [[Shift; 4]; FACINGS] =
    [[(1, 0), (-2, 0), (-2, -1), (1, 2)], SRS_I[1], SRS_I[2], SRS_I[3]];
/// Under SRS+, turning an I back has kicks of its own.
const SRS_PLUS_I_BACK: [[Shift; 4]; FACINGS] = [
    [(-1, 0), (2, 0), (2, -1), (-1, 2)],
    [(-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(1, 0), (-2, 0), (1, 2), (-2, -1)],
];
/// The kicks of a half turn from each facing. An I tries only the first.
const HALF: [[Shift; 5]; FACINGS] = [
    [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// Where each facing's bounding box lies in the square that the piece turns in.
const CORNERS: [Shift; FACINGS] = [(0, 1), (1, 0), (0, 0), (0, 0)];
const CORNERS_I: [Shift; FACINGS] = [(0, 2), (2, 0), (0, 1), (1, 0)];

/// The keys that turn, with the clockwise quarters of each.
const TURNING_KEYS: [(Key, usize); 3] =
    [(Key::Rotate, 1), (Key::RotateBack, 3), (Key::Rotate180, 2)];

/// Each turning key's shifts from each facing, the turn in place first.
type Tests = [[[Shift; 6]; TURNING_KEYS.len()]; FACINGS];

const TESTS: Tests = tests(CORNERS, SRS, turned_back(SRS));
static TESTS_I: Tests = tests(CORNERS_I, SRS_I, turned_back(SRS_I));
static TESTS_PLUS_I: Tests = tests(CORNERS_I, SRS_PLUS_I, SRS_PLUS_I_BACK);
static TESTS_O: Tests = [[[(0, 0); 6]; TURNING_KEYS.len()]; FACINGS];

const fn turned_back(clockwise: [[Shift; 4]; FACINGS]) -> [[Shift; 4]; FACINGS] {
    let mut back = clockwise;
    let mut entry = 0;
    while entry < 4 * FACINGS {
        let (facing, kick) = (entry / 4, entry % 4);
        let (dx, dy) = clockwise[(facing + 3) % FACINGS][kick];
        back[facing][kick] = (-dx, -dy);
        entry += 1;
    }
    back
}

/// Restates kicks as shifts of the bounding box.
const fn tests(
    corners: [Shift; FACINGS],
    clockwise: [[Shift; 4]; FACINGS],
    back: [[Shift; 4]; FACINGS],
) -> Tests {
    let mut tests = TESTS_O;
    let mut entry = 0;
    while entry < FACINGS * TURNING_KEYS.len() {
        let (facing, key) = (entry % FACINGS, entry / FACINGS);
        let (from, to) = (corners[facing], corners[(facing + TURNING_KEYS[key].1) % FACINGS]);
        let kicks: [&[Shift]; 3] = [&clockwise[facing], &back[facing], &HALF[facing]];
        let mut test = 0;
        while test <= kicks[key].len() {
            let (dx, dy) = if test == 0 { (0, 0) } else { kicks[key][test - 1] };
            tests[facing][key][test] = (to.0 - from.0 + dx, to.1 - from.1 + dy);
            test += 1;
        }
        entry += 1;
    }
    tests
}

/// What one key does to a piece in one facing.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub key: Key,
    /// The facing before the turn.
    pub from: usize,
    /// The facing after it.
    pub to: usize,
    /// The first of these shifts that fits is taken.
    pub tests: &'static [Shift],
    /// Whether the last of them makes any T-spin a full one.
    pub last_test_upgrades: bool,
}

/// The turns of one piece under some rules.
#[derive(Clone, Copy)]
pub(super) struct Turns {
    tests: &'static Tests,
    /// How many tests each turning key has: none if the game lacks it.
    counts: [usize; TURNING_KEYS.len()],
    last_kick: LastKick,
    are_usual: bool,
}

impl Turns {
    /// The quarter turns of J, L, S, T and Z in a game with kicks.
    pub const USUAL: Self =
        Self { tests: &TESTS, counts: [5, 5, 0], last_kick: LastKick::Always, are_usual: true };

    #[inline]
    pub fn new(rules: &Rules, piece: Piece) -> Self {
        let (tests, most_in_half_turn) = match piece {
            Piece::O => (&TESTS_O, 1),
            Piece::I if rules.kicks == Kicks::SrsPlus => (&TESTS_PLUS_I, 2),
            Piece::I => (&TESTS_I, 2),
            _ => (&TESTS, 6),
        };
        let has_kicks = piece != Piece::O && rules.kicks != Kicks::None;
        let quarter = if has_kicks { 5 } else { 1 };
        let half = match rules.half_turn {
            HalfTurn::None => 0,
            HalfTurn::InPlace => 1,
            HalfTurn::Kicks => most_in_half_turn,
        };
        let last_kick = if has_kicks { rules.last_kick } else { LastKick::Never };
        let are_usual = has_kicks && piece != Piece::I && rules.turn_keys == TurnKeys::Both;
        let tests_if = |has_key| if has_key { quarter } else { 0 };
        let counts =
            [tests_if(rules.turn_keys.has_right()), tests_if(rules.turn_keys.has_left()), half];
        Self { tests, counts, last_kick, are_usual }
    }

    /// Whether the quarter turns have the tests of [`USUAL`](Self::USUAL).
    #[inline(always)]
    pub fn are_usual(&self) -> bool {
        self.are_usual
    }

    /// The turn by which the turning key with this `index` leads to `facing`.
    #[inline(always)]
    pub fn ending_in(&self, facing: usize, index: usize) -> Turn {
        self.starting_in((facing + FACINGS - TURNING_KEYS[index].1) % FACINGS, index)
    }

    /// How many turning keys the game has.
    #[inline(always)]
    pub fn keys(&self) -> usize {
        if self.counts[2] == 0 { 2 } else { 3 }
    }

    /// The turn that the turning key with this `index` makes from `facing`.
    #[inline(always)]
    pub fn starting_in(&self, facing: usize, index: usize) -> Turn {
        let (key, quarters) = TURNING_KEYS[index];
        let upgrades = match self.last_kick {
            LastKick::Always => true,
            LastKick::FromFlat => facing.is_multiple_of(2),
            LastKick::Never => false,
        };
        Turn {
            key,
            from: facing,
            to: (facing + quarters) % FACINGS,
            tests: &self.tests[facing][index][..self.counts[index]],
            last_test_upgrades: upgrades && quarters != 2,
        }
    }
}

/// The shape of `piece` in `facing`, as a placement names it.
#[inline(always)]
pub(super) fn shape(piece: Piece, facing: usize) -> u8 {
    // Shapes are numbered from tetrix's spawn, where J and L point down.
    piece.shape(facing as u8 + if matches!(piece, Piece::J | Piece::L) { 2 } else { 0 })
}
