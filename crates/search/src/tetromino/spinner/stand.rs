//! Where a player stands after some moves that it has imagined.

use tumi_rules::guideline::{Falling, Lock, Matrix, Rules, State};
use tumi_rules::tetromino::{Move, Piece, Spin};

use crate::tetromino::Enemy;

/// The rows that a player stacks by choice. An enemy has to dig out the rest.
const OWN_ROWS: i32 = 5;
/// The rows that an enemy who is out of sight is thought to have yet to dig out.
const USUAL_PRESSURE: i32 = 5;
/// The rows that it is thought to have ready.
const USUAL_THREAT: u8 = 3;
/// [`Stand::pressure`] counts in rows over this.
pub const PRESSURE_UNIT: i32 = 16;
/// No enemy lives under more rows than this.
pub const MOST_PRESSURE: i32 = 20;
/// The columns in which pieces appear.
pub const MIDDLE: std::ops::Range<usize> = 3..7;

/// A state of the game, and what the search keeps beside it.
#[derive(Clone, Copy)]
pub struct Stand {
    pub state: State,
    /// The garbage rows that have risen in the search. Their holes cannot be known, so no piece
    /// may enter them, and the network is told only their number.
    pub risen: u8,
    /// The rows that the enemy is thought to have yet to dig out. It digs an eighth in each move.
    pub pressure: i32,
    /// About how many rows the enemy's board was ready to send when the search began.
    pub threat: u8,
}

impl Stand {
    /// The stand of `state`, against the one of `enemies` that has the most to dig out.
    pub fn facing(state: State, enemies: &[Enemy]) -> Self {
        let threat = enemies.iter().map(threat).max().unwrap_or(USUAL_THREAT);
        let loads = enemies.iter().map(|enemy| {
            let cells: u32 = enemy.board.columns().iter().map(|column| column.count_ones()).sum();
            let rows = cells / (enemy.board.width() as u32 - 1);
            rows.saturating_add(enemy.pending_garbage).min(100) as i32 - OWN_ROWS
        });
        let rows = loads.max().unwrap_or(USUAL_PRESSURE);
        Self { state, risen: 0, threat, pressure: rows.clamp(0, MOST_PRESSURE) * PRESSURE_UNIT }
    }

    /// The lowest rows, which no move of the search can clear.
    pub fn floor(&self) -> usize {
        (self.state.matrix.solid_rows() + usize::from(self.risen)).min(Matrix::HEIGHT)
    }

    /// Plays a move. Gives nothing if that loses, or might with a piece that is out of sight.
    pub fn play(&mut self, rules: &Rules, Step { chosen, frames }: Step) -> Option<Lock> {
        // Under the highest column a hole is in the way of no piece.
        let columns = *self.state.matrix.columns();
        let hole = |_| (0..Matrix::WIDTH).max_by_key(|&x| columns[x]).unwrap_or(0);
        let lock = self.state.advance(rules, chosen, frames.into(), hole);
        self.risen = self.risen.saturating_add(lock.rose as u8);
        let sent = rows_sent(&lock);
        let pressure = (self.pressure + sent * PRESSURE_UNIT).min(MOST_PRESSURE * PRESSURE_UNIT);
        self.pressure = pressure * 7 / 8;

        let State { matrix, queue, combo, .. } = &self.state;
        let is_blocked = match queue.is_empty() {
            true => Falling::new(rules, Piece::T).after_clear(*combo > 0).spawn(matrix).is_none(),
            false => self.state.is_blocked(rules),
        };
        (!lock.tops_out && !is_blocked).then_some(lock)
    }

    /// A number that is the same for stands that have the same future, nearly always only for those.
    pub fn key(&self) -> u64 {
        let State { matrix, held, combo, hard_clears, waiting, .. } = &self.state;
        let held = held.map_or(7, Piece::id);
        let rest = u64::from(held) | u64::from(*combo) << 8 | u64::from(*hard_clears) << 24;
        let words = matrix.columns().iter().copied().chain([rest, waiting.rows().into()]);
        words.fold(0, |key: u64, word| (key.rotate_left(23) ^ word).wrapping_mul(MIXER))
    }
}

const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// The rows that `lock` sends, cut to far more than any enemy survives so that no product overflows.
#[inline]
pub fn rows_sent(lock: &Lock) -> i32 {
    lock.sent.iter().sum::<u32>().min(10_000) as i32
}

/// The height of the stack where pieces appear.
#[inline]
pub fn middle_height(matrix: &Matrix) -> i32 {
    let rows = matrix.columns()[MIDDLE].iter().fold(0, |rows, column| rows | column);
    (u64::BITS - rows.leading_zeros()) as i32
}

/// The rows of `enemy` that lack one cell which is open to the sky, and two for an overhang that
/// may be a spin's roof.
fn threat(enemy: &Enemy) -> u8 {
    let (mut once, mut twice, mut open, mut covered) = (0, 0, 0, 0);
    for &column in enemy.board.columns() {
        let sky = u64::MAX.checked_shl(u64::BITS - column.leading_zeros()).unwrap_or(0);
        (once, twice) = (once | !column, twice | once & !column);
        (open, covered) = (open | sky, covered | !column & !sky);
    }
    (open & !twice).count_ones().min(8) as u8 + 2 * u8::from(open & covered != 0)
}

/// A move, and the time from its piece's appearance to its lock.
#[derive(Clone, Copy)]
pub struct Step {
    pub chosen: Move,
    pub frames: u16,
}

impl Step {
    /// `chosen`, in no time.
    pub fn instant(chosen: Move) -> Self {
        Self { chosen, frames: 0 }
    }

    /// `chosen` with about the time of its keys. Finding them for every move would cost too much.
    #[inline]
    pub fn estimated(rules: &Rules, matrix: &Matrix, chosen: Move) -> Self {
        if let Some(frames) = rules.pace {
            return Self { chosen, frames };
        }
        let presses = 1 + chosen.placement.left().abs_diff(rules.spawn_column.into()) as u32;
        let is_tucked = chosen.placement.columns().any(|(x, cells)| matrix.columns()[x] > cells);
        let rows = match is_tucked || chosen.spin != Spin::None {
            true => usize::from(rules.spawn_row).saturating_sub(chosen.placement.top()) as u32,
            false => 0,
        };
        let frames = presses * u32::from(rules.move_delay)
            + rows * u32::from(rules.soft_drop_delay)
            + u32::from(rules.hard_drop_delay);
        Self { chosen, frames: frames.try_into().unwrap_or(u16::MAX) }
    }
}
